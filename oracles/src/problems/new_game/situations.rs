//! What can happen in either New Game, and what mining climbs.

use super::fast::{self, Fate};
use super::input::{Ground, Input, LAST_TURN, MAX_PIECES, MAX_SIDE};
use super::{Edition, Event, Stacking, What};
use crate::grid::{Dir, Pos};
use crate::problem::{Game, Goal};

/// How far past the cut-off a game is followed.
pub(super) const HORIZON: u32 = 10 * LAST_TURN;

/// The situations of both editions, followed by an edition's own.
#[rustfmt::skip]
macro_rules! situations {
    ($problem:ty; $($own:expr,)*) => {{
        use $crate::grid::Dir::{Down, Left, Right, Up};
        use $crate::problems::new_game::input::Ground::{Blue, Edge, Red, White};
        use $crate::problems::new_game::input::{MAX_PIECES, MAX_SIDE};
        type S = $crate::problem::Situation<$problem>;
        &[
            S::at("bounces-off-top", "a piece bounces off the top edge", "말이 위쪽 끝에서 방향을 바꿉니다", |_, e| e.bounces(Edge, Up)),
            S::at("bounces-off-right", "a piece bounces off the right edge", "말이 오른쪽 끝에서 방향을 바꿉니다", |_, e| e.bounces(Edge, Right)),
            S::at("bounces-off-bottom", "a piece bounces off the bottom edge", "말이 아래쪽 끝에서 방향을 바꿉니다", |_, e| e.bounces(Edge, Down)),
            S::at("bounces-off-left", "a piece bounces off the left edge", "말이 왼쪽 끝에서 방향을 바꿉니다", |_, e| e.bounces(Edge, Left)),
            S::at("bounces-off-blue-above", "a piece bounces off a blue cell above it", "말이 위쪽의 파란색 칸 앞에서 방향을 바꿉니다", |_, e| e.bounces(Blue, Up)),
            S::at("bounces-off-blue-right", "a piece bounces off a blue cell to its right", "말이 오른쪽의 파란색 칸 앞에서 방향을 바꿉니다", |_, e| e.bounces(Blue, Right)),
            S::at("bounces-off-blue-below", "a piece bounces off a blue cell below it", "말이 아래쪽의 파란색 칸 앞에서 방향을 바꿉니다", |_, e| e.bounces(Blue, Down)),
            S::at("bounces-off-blue-left", "a piece bounces off a blue cell to its left", "말이 왼쪽의 파란색 칸 앞에서 방향을 바꿉니다", |_, e| e.bounces(Blue, Left)),
            S::at("stack-bounces-off-edge-onto-red", "a stack bounces off the edge onto red", "더미가 판 끝에서 방향을 바꿔 빨간색 칸에 들어갑니다", |_, e| e.carries() && e.bounce == Some(Edge) && e.reversed),
            S::at("stack-bounces-off-edge-onto-white", "a stack bounces off the edge onto white", "더미가 판 끝에서 방향을 바꿔 흰색 칸에 들어갑니다", |_, e| e.carries() && e.bounce == Some(Edge) && !e.reversed),
            S::at("stack-bounces-off-blue-onto-red", "a stack bounces off blue onto red", "더미가 파란색 칸 앞에서 방향을 바꿔 빨간색 칸에 들어갑니다", |_, e| e.carries() && e.bounce == Some(Blue) && e.reversed),
            S::at("stack-bounces-off-blue-onto-white", "a stack bounces off blue onto white", "더미가 파란색 칸 앞에서 방향을 바꿔 흰색 칸에 들어갑니다", |_, e| e.carries() && e.bounce == Some(Blue) && !e.reversed),
            S::at("bounces-onto-pieces", "a piece bounces and lands on others", "말이 방향을 바꾼 뒤 다른 말 위에 올라갑니다", |_, e| e.bounce.is_some() && e.onto > 0),
            S::at("stuck-between-blues", "a piece has blue ahead and behind", "말의 앞뒤가 모두 파란색 칸입니다", |i, e| e.stays() && e.bounce == Some(Blue) && i.ground(e.to) == Blue),
            S::at("stuck-blue-then-edge", "a piece has blue ahead and the edge behind", "말의 앞은 파란색 칸이고 뒤는 판 밖입니다", |i, e| e.stays() && i.ground(e.to) == Edge),
            S::at("stuck-edge-then-blue", "a piece has the edge ahead and blue behind", "말의 앞은 판 밖이고 뒤는 파란색 칸입니다", |_, e| e.stays() && e.bounce == Some(Edge)),
            S::at("stack-stuck-on-red", "a stack on red is blocked on both sides", "빨간색 칸의 더미가 양쪽 모두 막혀 있습니다", |i, e| e.stays() && e.load > 1 && i.ground(e.from) == Red),
            S::at("stack-stuck-on-white", "a stack on white is blocked on both sides", "흰색 칸의 더미가 양쪽 모두 막혀 있습니다", |i, e| e.stays() && e.load > 1 && i.ground(e.from) == White),
            S::at("leaves-blue-start", "a piece leaves the blue cell on which it started", "파란색 칸에서 시작한 말이 그 칸을 떠납니다", |i, e| e.moves() && i.ground(e.from) == Blue),
            S::at("bounces-on-blue-start", "a piece that started on blue bounces at once", "파란색 칸에서 시작한 말이 바로 방향을 바꿉니다", |i, e| e.moves() && e.bounce.is_some() && i.ground(e.from) == Blue),
            S::at("stuck-on-blue-start", "a piece that started on blue cannot leave", "파란색 칸에서 시작한 말이 그 칸을 떠나지 못합니다", |i, e| e.stays() && i.ground(e.from) == Blue),
            S::at("bounces-off-blue-start", "a piece bounces off a blue cell on which a piece started", "다른 말이나 자신이 시작했던 파란색 칸 앞에서 방향을 바꿉니다", |i, e| e.bounce == Some(Blue) && i.pieces.iter().any(|piece| piece.cell == e.heading.step(e.from))),
            S::at("two-onto-white", "a stack of two moves onto white", "말 2개가 함께 흰색 칸에 들어갑니다", |_, e| e.moves() && e.load == 2 && !e.reversed),
            S::at("two-onto-red", "a stack of two is reversed on red", "말 2개가 빨간색 칸에서 뒤집힙니다", |_, e| e.load == 2 && e.reversed),
            S::at("three-onto-white", "a stack of three moves onto white", "말 3개가 함께 흰색 칸에 들어갑니다", |_, e| e.moves() && e.load == 3 && !e.reversed),
            S::at("three-onto-red", "a stack of three is reversed on red", "말 3개가 빨간색 칸에서 뒤집힙니다", |_, e| e.load == 3 && e.reversed),
            S::at("red-to-red", "a stack goes from one red cell to another", "더미가 빨간색 칸에서 빨간색 칸으로 이동합니다", |i, e| e.carries() && e.reversed && i.ground(e.from) == Red),
            S::at("one-joins-two-on-red", "a piece lands on two others on red", "말 하나가 빨간색 칸의 말 2개 위에 올라갑니다", |_, e| e.lands(1, 2) && e.reversed),
            S::at("one-joins-two-on-white", "a piece lands on two others on white", "말 하나가 흰색 칸의 말 2개 위에 올라갑니다", |_, e| e.lands(1, 2) && !e.reversed),
            S::at("two-join-one-on-red", "two pieces land on another on red", "말 2개가 빨간색 칸의 말 하나 위에 올라갑니다", |_, e| e.lands(2, 1) && e.reversed),
            S::at("two-join-one-on-white", "two pieces land on another on white", "말 2개가 흰색 칸의 말 하나 위에 올라갑니다", |_, e| e.lands(2, 1) && !e.reversed),
            S::at("acts-after-being-carried", "a piece moves in a turn in which it has been carried", "같은 턴에 업혀서 이동한 말이 자기 차례에 또 움직입니다", |_, e| e.moves() && e.carried),
            S::at("tenth-piece-carries", "the tenth piece carries others", "10번 말이 다른 말을 업고 이동합니다", |_, e| e.carries() && e.piece + 1 == MAX_PIECES),
            S::at("stack-in-twelfth-row", "a stack moves into row 12", "더미가 12행의 칸에 들어갑니다", |_, e| e.carries() && e.to.row == MAX_SIDE - 1),
            S::at("stack-in-twelfth-column", "a stack moves into column 12", "더미가 12열의 칸에 들어갑니다", |_, e| e.carries() && e.to.col == MAX_SIDE - 1),
            S::at("ends-one-onto-three", "one piece lands on three", "말 하나가 3개 위에 올라가 게임이 끝납니다", |_, e| e.lands(1, 3)),
            S::at("ends-two-onto-two", "two pieces land on two", "말 2개가 2개 위에 올라가 게임이 끝납니다", |_, e| e.lands(2, 2)),
            S::at("ends-three-onto-one", "three pieces land on one", "말 3개가 하나 위에 올라가 게임이 끝납니다", |_, e| e.lands(3, 1)),
            S::at("ends-with-five", "the game ends with a stack of five", "말 5개가 쌓이며 게임이 끝납니다", |_, e| e.lands(2, 3) || e.lands(3, 2)),
            S::at("ends-with-six", "the game ends with a stack of six", "말 6개가 쌓이며 게임이 끝납니다", |_, e| e.lands(3, 3)),
            S::at("ends-straight-onto-white", "the last move goes straight onto white", "방향을 바꾸지 않고 흰색 칸에 들어가며 게임이 끝납니다", |_, e| e.ends_after(None, White)),
            S::at("ends-straight-onto-red", "the last move goes straight onto red", "방향을 바꾸지 않고 빨간색 칸에 들어가며 게임이 끝납니다", |_, e| e.ends_after(None, Red)),
            S::at("ends-off-edge-onto-white", "the last move bounces off the edge onto white", "판 끝에서 방향을 바꿔 흰색 칸에 들어가며 게임이 끝납니다", |_, e| e.ends_after(Some(Edge), White)),
            S::at("ends-off-edge-onto-red", "the last move bounces off the edge onto red", "판 끝에서 방향을 바꿔 빨간색 칸에 들어가며 게임이 끝납니다", |_, e| e.ends_after(Some(Edge), Red)),
            S::at("ends-off-blue-onto-white", "the last move bounces off blue onto white", "파란색 칸 앞에서 방향을 바꿔 흰색 칸에 들어가며 게임이 끝납니다", |_, e| e.ends_after(Some(Blue), White)),
            S::at("ends-off-blue-onto-red", "the last move bounces off blue onto red", "파란색 칸 앞에서 방향을 바꿔 빨간색 칸에 들어가며 게임이 끝납니다", |_, e| e.ends_after(Some(Blue), Red)),
            S::at("ends-by-first-piece", "the first piece ends the game", "1번 말의 이동으로 게임이 끝납니다", |_, e| e.ends() && e.piece == 0),
            S::at("ends-by-last-piece", "the last piece ends the game", "마지막 말의 이동으로 게임이 끝납니다", |i, e| e.ends() && e.piece + 1 == i.pieces.len()),
            S::at("ends-in-first-corner", "the game ends on (1,1)", "(1,1)에서 게임이 끝납니다", |_, e| e.ends() && e.to.row + e.to.col == 0),
            S::at("ends-in-last-corner", "the game ends on (N,N)", "(N,N)에서 게임이 끝납니다", |i, e| e.ends() && e.to.row.min(e.to.col) == i.side() - 1),
            S::at("ends-in-first-turn", "the game ends in turn 1", "첫 턴에 게임이 끝납니다", |_, e| e.ends() && e.turn == 1),
            S::over("ends-after-hundreds", "the game ends between turns 256 and 998", "256~998번째 턴에 게임이 끝납니다", |g| (256..999).contains(&g.answer)),
            S::over("ends-999-by-first", "the first piece ends the game in turn 999", "999번째 턴에 1번 말이 게임을 끝냅니다", |g| g.first_piece_ends(999)),
            S::over("ends-999-by-last", "the last piece ends the game in turn 999", "999번째 턴에 마지막 말이 게임을 끝냅니다", |g| g.last_piece_ends(999)),
            S::over("ends-1000-by-first", "the first piece ends the game in turn 1000", "1000번째 턴에 1번 말이 게임을 끝냅니다", |g| g.first_piece_ends(1000)),
            S::over("ends-1000-by-last", "the last piece ends the game in turn 1000", "1000번째 턴에 마지막 말이 게임을 끝냅니다", |g| g.last_piece_ends(1000)),
            S::over("ends-1001-by-first", "the first piece would end the game in turn 1001", "계속하면 1001번째 턴에 1번 말이 게임을 끝냅니다", |g| g.first_piece_ends(1001)),
            S::over("ends-1001-by-last", "the last piece would end the game in turn 1001", "계속하면 1001번째 턴에 마지막 말이 게임을 끝냅니다", |g| g.last_piece_ends(1001)),
            S::over("ends-1002-by-first", "the first piece would end the game in turn 1002", "계속하면 1002번째 턴에 1번 말이 게임을 끝냅니다", |g| g.first_piece_ends(1002)),
            S::over("ends-1002-by-last", "the last piece would end the game in turn 1002", "계속하면 1002번째 턴에 마지막 말이 게임을 끝냅니다", |g| g.last_piece_ends(1002)),
            S::over("ends-far-later", "the game would end, but only after turn 1100", "계속하면 1100번째 턴이 지난 뒤에야 게임이 끝납니다", |g| g.ends_after_turn(1100)),
            S::over("endless", "the pieces move for ever", "말들이 끝없이 움직입니다", |g| g.is_endless() && g.last_move().is_some_and(|e| e.turn == 1000)),
            S::over("endless-with-three", "a stack of three moves for ever", "말 3개의 더미가 끝없이 움직입니다", |g| g.is_endless() && g.events.iter().rev().take(200).any(|e| e.moves() && e.load == 3)),
            S::over("back-at-start-then-ends", "every piece is back on its start cell, and yet the game ends", "모든 말이 시작 칸으로 돌아온 뒤에도 게임이 끝납니다", |g| g.ends_though_cells_recur(|r| r.earlier == 0)),
            S::over("cells-recur-then-ends", "all pieces are where they were some turns ago, and yet the game ends", "모든 말이 몇 턴 전과 같은 칸에 놓인 뒤에도 게임이 끝납니다", |g| g.ends_though_cells_recur(|r| r.earlier > 0)),
            S::over("frozen-from-start", "no piece can ever move", "처음부터 어느 말도 움직이지 못합니다", |g| g.last_move().is_none()),
            S::over("freezes", "the pieces move for a while, and then none can", "말들이 움직이다가 어느 말도 움직이지 못하게 됩니다", |g| g.answer < 0 && g.last_move().is_some_and(|e| e.turn < 1000)),
            $($own,)*
        ]
    }};
}
pub(crate) use situations;

impl Event {
    pub fn moves(&self) -> bool {
        self.what == What::Moves
    }

    pub fn stays(&self) -> bool {
        self.what == What::Stays
    }

    pub fn carries(&self) -> bool {
        self.moves() && self.load > 1
    }

    pub fn bounces(&self, off: Ground, dir: Dir) -> bool {
        self.bounce == Some(off) && self.moves() && self.heading == dir.into()
    }

    pub fn lands(&self, load: usize, onto: usize) -> bool {
        self.onto == onto && self.load == load
    }

    pub fn ends(&self) -> bool {
        self.load + self.onto >= 4
    }

    pub fn ends_after(&self, bounce: Option<Ground>, onto: Ground) -> bool {
        self.ends() && self.bounce == bounce && self.reversed == (onto == Ground::Red)
    }
}

/// Two turns after which all pieces are on the same cells. Turn 0 is the start.
pub(crate) struct Recurrence {
    pub earlier: usize,
    pub later: usize,
    /// Then only the order within stacks differs.
    pub same_directions: bool,
}

impl<E: Edition> Game<'_, Stacking<E>> {
    pub fn first_piece_ends(&self, turn: u32) -> bool {
        self.ends_by(turn, 1)
    }

    pub fn last_piece_ends(&self, turn: u32) -> bool {
        self.ends_by(turn, self.input.pieces.len() as u32)
    }

    fn ends_by(&self, turn: u32, piece: u32) -> bool {
        let answer = if turn > LAST_TURN { -1 } else { turn.into() };
        let step = (turn - 1) * self.input.pieces.len() as u32 + piece;
        self.answer == answer && fast::fate::<E>(self.input, turn) == Fate::Ends { turn, step }
    }

    pub fn ends_after_turn(&self, turn: u32) -> bool {
        self.answer < 0 && fast::length::<E>(self.input, HORIZON) > turn
    }

    pub fn is_endless(&self) -> bool {
        self.answer < 0 && fast::fate::<E>(self.input, LAST_TURN) == Fate::Repeats
    }

    /// Whether a game that ends could pass for a cycle, in the way `wanted`.
    pub fn ends_though_cells_recur(&self, wanted: fn(Recurrence) -> bool) -> bool {
        if !(2..=60).contains(&self.answer) {
            return false;
        }
        let mut cells: Vec<Pos> = self.input.pieces.iter().map(|piece| piece.cell).collect();
        // Within a cell, bottom first.
        let mut order: Vec<usize> = (0..cells.len()).collect();
        let mut turned = 0u16;
        let mut history = vec![(cells.clone(), turned)];
        for turn in self
            .events
            .chunks(cells.len())
            .take(self.answer as usize - 1)
        {
            turn.iter()
                .for_each(|go| turned ^= u16::from(go.bounce.is_some()) << go.piece);
            for go in turn.iter().filter(|go| go.moves()) {
                let stack = order
                    .iter()
                    .copied()
                    .filter(|&piece| cells[piece] == go.from);
                let mut load: Vec<usize> = stack.skip(go.level).collect();
                if go.reversed {
                    load.reverse();
                }
                load.iter().for_each(|&piece| cells[piece] = go.to);
                order.retain(|piece| !load.contains(piece));
                order.extend(load);
            }
            let recurs = |(earlier, then): (usize, &(Vec<Pos>, u16))| {
                then.0 == cells
                    && wanted(Recurrence {
                        earlier,
                        later: history.len(),
                        same_directions: then.1 == turned,
                    })
            };
            if history.iter().enumerate().any(recurs) {
                return true;
            }
            history.push((cells.clone(), turned));
        }
        false
    }

    pub fn last_move(&self) -> Option<&Event> {
        self.events.iter().rfind(|event| event.moves())
    }
}

impl<E: Edition> Stacking<E> {
    pub(super) const ALL_GOALS: &'static [Goal<Self>] = &[
        Goal {
            id: "slowest",
            // A naive solution searches the whole board in every go.
            height: |input| {
                let steps = match fast::fate::<E>(input, LAST_TURN) {
                    Fate::Ends { step, .. } => step,
                    Fate::Repeats | Fate::GoesOn => LAST_TURN * input.pieces.len() as u32,
                };
                i64::from(steps) * i64::from(input.side().pow(2))
            },
        },
        Goal {
            id: "longest-game",
            height: |input| fast::length::<E>(input, HORIZON).into(),
        },
        Goal {
            id: "longest-small-game",
            height: |input| i64::from(fast::length::<E>(input, HORIZON)) * 1000 / bulk(input),
        },
        Goal {
            id: "tallest-stack",
            // Of equally tall ones, the earliest: an edit is less likely to spoil it.
            height: |input| {
                if fast::length::<E>(input, 100) == 0 {
                    return 0;
                }
                let game = Game::<Self>::play(input);
                let last = game.last_move().filter(|event| event.ends());
                last.map_or(0, |event| {
                    1000 * (event.load + event.onto) as i64 - i64::from(event.turn)
                })
            },
        },
        Goal {
            id: "longest-full-game",
            // The most pieces on the largest board, and still an answer other than -1.
            height: |input| {
                let missing = (MAX_SIDE - input.side()) as usize + MAX_PIECES - input.pieces.len();
                i64::from(fast::length::<E>(input, LAST_TURN)) - 1000 * missing as i64
            },
        },
    ];
}

/// Grows so steeply with the input that a longer game seldom makes up for a larger board.
fn bulk(input: &Input) -> i64 {
    let tokens = i64::from(input.side().pow(2)) + 3 * input.pieces.len() as i64;
    (tokens / 4).pow(4) / 1000
}
