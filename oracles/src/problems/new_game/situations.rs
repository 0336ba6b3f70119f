//! What can happen in either New Game, and what mining climbs.

use super::{fast::Fate, *};

/// How far past the cut-off a game is followed.
pub const HORIZON: u32 = 10 * LAST_TURN;

static OPEN: [Word<Colour>; 2] = [
    Word::new(Red, "red", "red", "빨간색"),
    Word::new(White, "white", "white", "흰색"),
];
static BESIDE: [Word<Dir>; 4] = [
    Word::new(Dir::Up, "above", "above it", "위쪽"),
    Word::new(Dir::Right, "right", "to its right", "오른쪽"),
    Word::new(Dir::Down, "below", "below it", "아래쪽"),
    Word::new(Dir::Left, "left", "to its left", "왼쪽"),
];

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>, edition: Edition) {
    list.at_each(&SIDES, "bounces-off-{}", "a piece bounces off the {} edge", "말이 {} 끝에서 방향을 바꿉니다", |_, e, dir| e.bounces(Edge, dir));
    list.at_each(&BESIDE, "bounces-off-blue-{}", "a piece bounces off a blue cell {}", "말이 {}의 파란색 칸 앞에서 방향을 바꿉니다", |_, e, dir| e.bounces(Blue, dir));
    list.at_each(&OPEN, "stack-bounces-off-edge-onto-{}", "a stack bounces off the edge onto {}", "더미가 판 끝에서 방향을 바꿔 {} 칸에 들어갑니다", |_, e, onto| e.carries() && e.is_off(Edge) && e.enters(onto));
    list.at_each(&OPEN, "stack-bounces-off-blue-onto-{}", "a stack bounces off blue onto {}", "더미가 파란색 칸 앞에서 방향을 바꿔 {} 칸에 들어갑니다", |_, e, onto| e.carries() && e.is_off(Blue) && e.enters(onto));
    list.at("bounces-onto-pieces", "a piece bounces and lands on others", "말이 방향을 바꾼 뒤 다른 말 위에 올라갑니다", |_, e| e.bounce.is_some() && e.onto > 0);
    list.at("stuck-between-blues", "a piece has blue ahead and behind", "말의 앞뒤가 모두 파란색 칸입니다", |i, e| e.stays() && e.is_off(Blue) && i.colour(e.to) == Blue);
    list.at("stuck-blue-then-edge", "a piece has blue ahead and the edge behind", "말의 앞은 파란색 칸이고 뒤는 판 밖입니다", |i, e| e.stays() && i.colour(e.to) == Edge);
    list.at("stuck-edge-then-blue", "a piece has the edge ahead and blue behind", "말의 앞은 판 밖이고 뒤는 파란색 칸입니다", |_, e| e.stays() && e.is_off(Edge));
    list.at_each(&OPEN, "stack-stuck-on-{}", "a stack on {} is blocked on both sides", "{} 칸의 더미가 양쪽 모두 막혀 있습니다", |i, e, on| e.stays() && e.load > 1 && i.colour(e.from) == on);
    list.at("leaves-blue-start", "a piece leaves the blue cell on which it started", "파란색 칸에서 시작한 말이 그 칸을 떠납니다", |i, e| e.moves() && i.colour(e.from) == Blue);
    list.at("bounces-on-blue-start", "a piece that started on blue bounces at once", "파란색 칸에서 시작한 말이 바로 방향을 바꿉니다", |i, e| e.moves() && e.bounce.is_some() && i.colour(e.from) == Blue);
    list.at("stuck-on-blue-start", "a piece that started on blue cannot leave", "파란색 칸에서 시작한 말이 그 칸을 떠나지 못합니다", |i, e| e.stays() && i.colour(e.from) == Blue);
    list.at("bounces-off-blue-start", "a piece bounces off a blue cell on which a piece started", "다른 말이나 자신이 시작했던 파란색 칸 앞에서 방향을 바꿉니다", |i, e| e.is_off(Blue) && i.pieces.iter().any(|piece| piece.cell == e.heading.step(e.from)));
    list.at_each(&OPEN, "two-onto-{}", "a stack of two moves onto {}", "말 2개가 함께 {} 칸에 들어갑니다", |_, e, onto| e.load == 2 && e.enters(onto));
    list.at_each(&OPEN, "three-onto-{}", "a stack of three moves onto {}", "말 3개가 함께 {} 칸에 들어갑니다", |_, e, onto| e.load == 3 && e.enters(onto));
    list.at("red-to-red", "a stack goes from one red cell to another", "더미가 빨간색 칸에서 빨간색 칸으로 이동합니다", |i, e| e.carries() && e.reversed && i.colour(e.from) == Red);
    list.at_each(&OPEN, "one-joins-two-on-{}", "a piece lands on two others on {}", "말 하나가 {} 칸의 말 2개 위에 올라갑니다", |_, e, on| e.lands(1, 2) && e.enters(on));
    list.at_each(&OPEN, "two-join-one-on-{}", "two pieces land on another on {}", "말 2개가 {} 칸의 말 하나 위에 올라갑니다", |_, e, on| e.lands(2, 1) && e.enters(on));
    list.at("acts-after-being-carried", "a piece moves in a turn in which it has been carried", "같은 턴에 업혀서 이동한 말이 자기 차례에 또 움직입니다", |_, e| e.moves() && e.carried);
    list.at("tenth-piece-carries", "the tenth piece carries others", "10번 말이 다른 말을 업고 이동합니다", |_, e| e.carries() && e.piece + 1 == MAX_PIECES);
    list.at("stack-in-twelfth-row", "a stack moves into row 12", "더미가 12행의 칸에 들어갑니다", |_, e| e.carries() && e.to.row == SIDE.max - 1);
    list.at("stack-in-twelfth-column", "a stack moves into column 12", "더미가 12열의 칸에 들어갑니다", |_, e| e.carries() && e.to.col == SIDE.max - 1);
    list.at("ends-one-onto-three", "one piece lands on three", "말 하나가 3개 위에 올라가 게임이 끝납니다", |_, e| e.lands(1, 3));
    list.at("ends-two-onto-two", "two pieces land on two", "말 2개가 2개 위에 올라가 게임이 끝납니다", |_, e| e.lands(2, 2));
    list.at("ends-three-onto-one", "three pieces land on one", "말 3개가 하나 위에 올라가 게임이 끝납니다", |_, e| e.lands(3, 1));
    list.at("ends-with-five", "the game ends with a stack of five", "말 5개가 쌓이며 게임이 끝납니다", |_, e| e.lands(2, 3) || e.lands(3, 2));
    list.at("ends-with-six", "the game ends with a stack of six", "말 6개가 쌓이며 게임이 끝납니다", |_, e| e.lands(3, 3));
    list.at_each(&OPEN, "ends-straight-onto-{}", "the last move goes straight onto {}", "방향을 바꾸지 않고 {} 칸에 들어가며 게임이 끝납니다", |_, e, onto| e.ends() && e.bounce.is_none() && e.enters(onto));
    list.at_each(&OPEN, "ends-off-edge-onto-{}", "the last move bounces off the edge onto {}", "판 끝에서 방향을 바꿔 {} 칸에 들어가며 게임이 끝납니다", |_, e, onto| e.ends() && e.is_off(Edge) && e.enters(onto));
    list.at_each(&OPEN, "ends-off-blue-onto-{}", "the last move bounces off blue onto {}", "파란색 칸 앞에서 방향을 바꿔 {} 칸에 들어가며 게임이 끝납니다", |_, e, onto| e.ends() && e.is_off(Blue) && e.enters(onto));
    list.at("ends-by-first-piece", "the first piece ends the game", "1번 말의 이동으로 게임이 끝납니다", |_, e| e.ends() && e.piece == 0);
    list.at("ends-by-last-piece", "the last piece ends the game", "마지막 말의 이동으로 게임이 끝납니다", |i, e| e.ends() && e.piece + 1 == i.pieces.len());
    list.at("ends-in-first-corner", "the game ends on (1,1)", "(1,1)에서 게임이 끝납니다", |_, e| e.ends() && e.to.row + e.to.col == 0);
    list.at("ends-in-last-corner", "the game ends on (N,N)", "(N,N)에서 게임이 끝납니다", |i, e| e.ends() && e.to.row.min(e.to.col) == i.side() - 1);
    list.at("ends-in-first-turn", "the game ends in turn 1", "첫 턴에 게임이 끝납니다", |_, e| e.ends() && e.turn == 1);
    list.over("ends-after-hundreds", "the game ends between turns 256 and 998", "256~998번째 턴에 게임이 끝납니다", |g| (256..999).contains(&g.answer));
    let late = numbers(LAST_TURN - 1..=LAST_TURN + 2);
    list.over_each(&late, "ends-{}-by-first", "played on, the game is ended by the first piece in turn {}", "계속하면 {}번째 턴에 1번 말이 게임을 끝냅니다", |g, turn| ends_by(g, turn, 1));
    list.over_each(&late, "ends-{}-by-last", "played on, the game is ended by the last piece in turn {}", "계속하면 {}번째 턴에 마지막 말이 게임을 끝냅니다", |g, turn| ends_by(g, turn, g.input.pieces.len() as u32));
    list.over("ends-far-later", "the game would end, but only after turn 1100", "계속하면 1100번째 턴이 지난 뒤에야 게임이 끝납니다", |g| g.answer < 0 && preview::length(g.input, HORIZON) > 1100);
    list.over("endless", "the pieces move for ever", "말들이 끝없이 움직입니다", |g| is_endless(g) && last_move(g).is_some_and(|e| e.turn == 1000));
    list.over("endless-with-three", "a stack of three moves for ever", "말 3개의 더미가 끝없이 움직입니다", |g| is_endless(g) && g.events.iter().rev().take(200).any(|e| e.moves() && e.load == 3));
    list.over("back-at-start-then-ends", "every piece is back on its start cell, and yet the game ends", "모든 말이 시작 칸으로 돌아온 뒤에도 게임이 끝납니다", |g| ends_though_cells_recur(g, |r| r.earlier == 0));
    list.over("cells-recur-then-ends", "all pieces are where they were some turns ago, and yet the game ends", "모든 말이 몇 턴 전과 같은 칸에 놓인 뒤에도 게임이 끝납니다", |g| ends_though_cells_recur(g, |r| r.earlier > 0));
    list.over("frozen-from-start", "no piece can ever move", "처음부터 어느 말도 움직이지 못합니다", |g| last_move(g).is_none());
    list.over("freezes", "the pieces move for a while, and then none can", "말들이 움직이다가 어느 말도 움직이지 못하게 됩니다", |g| g.answer < 0 && last_move(g).is_some_and(|e| e.turn < 1000));
    if edition == Edition::First {
        list.at("top-piece-skipped", "a piece on top of a stack is skipped", "더미 맨 위의 말이 차례를 건너뜁니다", |_, e| e.what == What::Skips && e.load == 1);
        list.at("middle-piece-skipped", "a piece in the middle of a stack is skipped", "더미 가운데의 말이 차례를 건너뜁니다", |_, e| e.what == What::Skips && e.load == 2);
        list.at("skipped-facing-obstacle", "a piece that faces blue or the edge is skipped, and does not turn", "파란색 칸이나 판 밖을 향한 말이 방향을 바꾸지 않고 차례를 건너뜁니다", |i, e| e.what == What::Skips && matches!(i.colour(e.to), Blue | Edge));
    } else {
        list.over("still-turn-then-ends", "a whole turn leaves every piece on its cell, and yet the game ends", "한 턴이 지나도 모든 말이 제자리인데 그 뒤에 게임이 끝납니다", |g| ends_though_cells_recur(g, |r| r.earlier + 1 == r.later));
        list.over("only-order-differs-then-ends", "a position recurs but for the order within stacks, and yet the game ends", "쌓인 순서만 다른 상태가 다시 나온 뒤에 게임이 끝납니다", |g| ends_though_cells_recur(g, |r| r.same_directions));
        list.at("top-leaves-one", "a piece walks off another", "말이 다른 말 하나를 남겨 두고 떠납니다", |_, e| e.moves() && e.level == 1 && e.load == 1);
        list.at("top-leaves-two", "a piece walks off two others", "말이 다른 말 2개를 남겨 두고 떠납니다", |_, e| e.moves() && e.level == 2);
        list.at("middle-leaves-onto-white", "a middle piece carries the top one onto white", "가운데 말이 맨 위의 말을 업고 흰색 칸에 들어갑니다", |_, e| e.carries() && e.level > 0 && !e.reversed);
        list.at("middle-leaves-onto-red", "a middle piece carries the top one onto red", "가운데 말이 맨 위의 말을 업고 빨간색 칸에 들어갑니다", |_, e| e.carries() && e.level > 0 && e.reversed);
        list.at("rider-bounces", "a piece that stands on another bounces", "다른 말 위에 있는 말이 방향을 바꿔 이동합니다", |_, e| e.moves() && e.level > 0 && e.bounce.is_some());
        list.at("rider-stuck", "a piece that stands on another is blocked on both sides", "다른 말 위에 있는 말이 양쪽 모두 막혀 있습니다", |_, e| e.stays() && e.level > 0);
        list.at("ends-by-split", "a piece that leaves others behind ends the game", "더미에서 갈라져 나온 말이 게임을 끝냅니다", |_, e| e.ends() && e.level > 0);
    }
    goals(list);
    list.answer_bound("The answer is 1 to 1000, or -1.", "답은 1 이상 1000 이하이거나 -1입니다.", |_, turn| turn == -1 || (1..=1000).contains(&turn));
    list.cure("Stop after turn 1000, and keep each piece's cell, so that a move needs no search of the board.", "1000번째 턴이 끝나면 멈추고, 말의 위치를 따로 저장해 움직일 때마다 보드를 뒤지지 않게 하세요.");
}

fn goals(list: &mut Situations<Input, Event>) {
    // A naive solution searches the whole board in every go.
    list.goal("slowest", |input| {
        let steps = match fast::fate(input, LAST_TURN) {
            Fate::Ends { step, .. } => step,
            Fate::Repeats | Fate::GoesOn => LAST_TURN * input.pieces.len() as u32,
        };
        i64::from(steps) * i64::from(input.side().pow(2))
    });
    list.goal("longest-game", |input| {
        preview::length(input, HORIZON).into()
    });
    // The divisor grows so steeply that a longer game seldom makes up for a larger board.
    list.goal("longest-small-game", |input| {
        let tokens = i64::from(input.side().pow(2)) + 3 * input.pieces.len() as i64;
        i64::from(preview::length(input, HORIZON)) * 1000 / ((tokens / 4).pow(4) / 1000)
    });
    // Of equally tall ones, the earliest: an edit is less likely to spoil it.
    list.goal("tallest-stack", |input| {
        let height = |last: &Event| 1000 * (last.load + last.onto) as i64 - i64::from(last.turn);
        played_if_it_ends(input, 100)
            .and_then(|game| last_move(&game).map(height))
            .unwrap_or(0)
    });
    // The most pieces on the largest board, and still an answer other than -1.
    list.goal("longest-full-game", |input| {
        let missing = (SIDE.max - input.side()) as usize + MAX_PIECES - input.pieces.len();
        i64::from(preview::length(input, LAST_TURN)) - 1000 * missing as i64
    });
    // Catches a solution that gives up when no stacks have met for a while.
    list.goal("longest-quiet-stretch", |input| {
        let game = played_if_it_ends(input, LAST_TURN);
        game.map_or(0, |game| {
            game.longest_quiet(|e| e.onto > 0, |e| e.turn.into())
        })
    });
}

fn played_if_it_ends(input: &Input, turns: u32) -> Option<Game<'_, Input, Event>> {
    (preview::length(input, turns) > 0).then(|| Game::play(input, &RULES, model::play))
}

impl Event {
    pub fn moves(&self) -> bool {
        self.what == What::Moves
    }

    pub fn stays(&self) -> bool {
        self.what == What::Stays
    }

    /// Whether this obstacle turned the piece round.
    pub fn is_off(&self, obstacle: Colour) -> bool {
        self.bounce == Some(obstacle)
    }

    fn carries(&self) -> bool {
        self.moves() && self.load > 1
    }

    fn enters(&self, colour: Colour) -> bool {
        self.moves() && self.reversed == (colour == Red)
    }

    fn bounces(&self, off: Colour, dir: Dir) -> bool {
        self.is_off(off) && self.moves() && self.heading == dir.into()
    }

    fn lands(&self, load: usize, onto: usize) -> bool {
        self.onto == onto && self.load == load
    }

    fn ends(&self) -> bool {
        self.load + self.onto >= 4
    }
}

fn last_move<'a>(game: &'a Game<Input, Event>) -> Option<&'a Event> {
    game.events.iter().rfind(|event| event.moves())
}

fn ends_by(game: &Game<Input, Event>, turn: u32, piece: u32) -> bool {
    let answer = if turn > LAST_TURN { -1 } else { turn.into() };
    let step = (turn - 1) * game.input.pieces.len() as u32 + piece;
    game.answer == answer && fast::fate(game.input, turn) == Fate::Ends { turn, step }
}

fn is_endless(game: &Game<Input, Event>) -> bool {
    game.answer < 0 && fast::fate(game.input, LAST_TURN) == Fate::Repeats
}

/// Two turns after which all pieces are on the same cells. Turn 0 is the start.
struct Recurrence {
    earlier: usize,
    later: usize,
    /// If so, only the order within stacks differs.
    same_directions: bool,
}

/// Whether a game that ends could pass for a cycle, in the way `wanted`.
fn ends_though_cells_recur(game: &Game<Input, Event>, wanted: fn(Recurrence) -> bool) -> bool {
    if !(2..=60).contains(&game.answer) {
        return false;
    }
    let (mut table, count) = (fast::Table::new(game.input), game.input.pieces.len() as u32);
    let mut history = Vec::new();
    (0..game.answer as usize).any(|later| {
        let places = table.state().0;
        let cells = places.map(|place| place.map(|place| place.cell));
        let headings = places.map(|place| place.map(|place| place.heading));
        history.push((cells, headings));
        table.wind(count, game.input.edition);
        (0..later).any(|earlier| {
            let same_directions = history[earlier].1 == headings;
            history[earlier].0 == cells
                && wanted(Recurrence {
                    earlier,
                    later,
                    same_directions,
                })
        })
    })
}
