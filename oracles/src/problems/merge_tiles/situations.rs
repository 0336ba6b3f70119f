//! What can happen on the way to the largest tile.

use super::input::{Input, MAX_SIDE, MAX_TILE, MOVES, line_cells};
use super::reference::{Position, RULES, Slot};
use super::{Event, MergeTiles, fast};
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::probe::Silent;
use crate::problem::{Game, Goal, Situation};

type S = Situation<MergeTiles>;

#[rustfmt::skip]
pub(super) const SITUATIONS: &[S] = &[
    S::at("wins-moving-up", "a move up makes the largest tile", "위로 밀어 가장 큰 블록을 만듭니다", |_, e| e.wins && e.dir == Up),
    S::at("wins-moving-right", "a move right makes the largest tile", "오른쪽으로 밀어 가장 큰 블록을 만듭니다", |_, e| e.wins && e.dir == Right),
    S::at("wins-moving-down", "a move down makes the largest tile", "아래로 밀어 가장 큰 블록을 만듭니다", |_, e| e.wins && e.dir == Down),
    S::at("wins-moving-left", "a move left makes the largest tile", "왼쪽으로 밀어 가장 큰 블록을 만듭니다", |_, e| e.wins && e.dir == Left),
    S::at("prepares-up", "a move up prepares a later merge", "위로 밀어 나중의 합치기를 준비합니다", |_, e| !e.wins && e.dir == Up),
    S::at("prepares-right", "a move right prepares a later merge", "오른쪽으로 밀어 나중의 합치기를 준비합니다", |_, e| !e.wins && e.dir == Right),
    S::at("prepares-down", "a move down prepares a later merge", "아래로 밀어 나중의 합치기를 준비합니다", |_, e| !e.wins && e.dir == Down),
    S::at("prepares-left", "a move left prepares a later merge", "왼쪽으로 밀어 나중의 합치기를 준비합니다", |_, e| !e.wins && e.dir == Left),
    S::at("three-equal-up", "three equal tiles move up", "같은 블록 세 개를 위로 밉니다", |_, e| e.lines.three_equal && e.dir == Up),
    S::at("three-equal-right", "three equal tiles move right", "같은 블록 세 개를 오른쪽으로 밉니다", |_, e| e.lines.three_equal && e.dir == Right),
    S::at("three-equal-down", "three equal tiles move down", "같은 블록 세 개를 아래로 밉니다", |_, e| e.lines.three_equal && e.dir == Down),
    S::at("three-equal-left", "three equal tiles move left", "같은 블록 세 개를 왼쪽으로 밉니다", |_, e| e.lines.three_equal && e.dir == Left),
    S::at("two-merges-in-line", "two pairs merge in one line", "한 줄에서 두 쌍이 합쳐집니다", |_, e| e.lines.two_merges),
    S::at("merges-across-gap", "tiles merge across empty cells", "빈칸을 사이에 둔 블록이 합쳐집니다", |_, e| e.lines.across_gap),
    S::at("stops-beside-equal", "a new tile lies beside an equal one, and must wait", "방금 합쳐진 블록이 같은 값의 블록 옆에서 멈춥니다", |_, e| e.lines.waits),
    S::at("pair-kept-apart", "a different tile keeps two equal ones apart", "다른 블록이 같은 두 블록 사이를 막습니다", |_, e| e.lines.kept_apart),
    S::at("merges-again-next-move", "a tile made by the last move merges", "직전 이동에서 만든 블록이 다시 합쳐집니다", |_, e| e.lines.merges_again),
    S::at("merges-in-last-line", "tiles merge in the last row or column", "마지막 행이나 열에서 블록이 합쳐집니다", |_, e| e.lines.in_last_line),
    S::at("far-tile-merges", "the tile at the far end of a line merges", "줄의 반대쪽 끝에 있던 블록이 합쳐집니다", |_, e| e.lines.from_far_end),
    S::at("far-tile-merges-on-largest-board", "the twentieth tile of a line merges", "줄의 스무 번째 블록이 합쳐집니다", |i, e| e.lines.from_far_end && i.side() == MAX_SIDE),
    S::at("full-line-stays", "a full line has nothing to merge", "가득 찬 줄에서 아무것도 합쳐지지 않습니다", |_, e| e.lines.stuck),
    S::at("only-slides", "a move merges nothing, and only lines tiles up", "아무것도 합치지 않고 자리만 옮기는 이동이 있습니다", |_, e| e.lines.merges == 0),
    S::at("repeats-direction", "a direction is taken twice running", "같은 방향으로 연달아 이동합니다", |_, e| e.previous == Some(e.dir)),
    S::at("reverses-direction", "a move goes back the way the last one came", "직전 이동의 반대 방향으로 이동합니다", |_, e| e.previous == Some(e.dir.opposite())),
    S::over("needs-up", "the answer needs a move up", "위로 밀어야만 답이 나옵니다", |g| always(g, |e| e.used[Up as usize])),
    S::over("needs-right", "the answer needs a move right", "오른쪽으로 밀어야만 답이 나옵니다", |g| always(g, |e| e.used[Right as usize])),
    S::over("needs-down", "the answer needs a move down", "아래로 밀어야만 답이 나옵니다", |g| always(g, |e| e.used[Down as usize])),
    S::over("needs-left", "the answer needs a move left", "왼쪽으로 밀어야만 답이 나옵니다", |g| always(g, |e| e.used[Left as usize])),
    S::over("needs-all-directions", "the answer needs all four directions", "네 방향을 모두 써야만 답이 나옵니다", |g| always(g, |e| e.used == [true; 4])),
    S::over("must-start-up", "the first move must be up", "첫 이동이 위쪽이어야만 답이 나옵니다", |g| must_start(g, Up)),
    S::over("must-start-right", "the first move must be right", "첫 이동이 오른쪽이어야만 답이 나옵니다", |g| must_start(g, Right)),
    S::over("must-start-down", "the first move must be down", "첫 이동이 아래쪽이어야만 답이 나옵니다", |g| must_start(g, Down)),
    S::over("must-start-left", "the first move must be left", "첫 이동이 왼쪽이어야만 답이 나옵니다", |g| must_start(g, Left)),
    S::over("needs-fifth-move", "the answer needs all five moves", "다섯 번을 모두 이동해야 답이 나옵니다", needs_fifth_move),
    S::over("needs-fifth-move-on-largest-board", "the answer needs all five moves on a board of side 20", "크기 20인 보드에서 다섯 번을 모두 이동해야 답이 나옵니다", |g| g.input.side() == MAX_SIDE && needs_fifth_move(g)),
    S::over("one-way-to-win", "only one choice of the first four moves reaches the answer", "처음 네 번의 이동이 단 한 가지일 때만 답이 나옵니다", |g| needs_fifth_move(g) && g.count(|e| e.number == MOVES - 1) == 1),
    S::over("sixth-move-would-gain", "a sixth move would make a larger tile", "여섯 번째 이동이 있다면 더 큰 블록이 나옵니다", |g| fast::search(g.input, MOVES + 1, &mut Silent) > g.answer),
    S::over("doubles-every-move", "the largest tile doubles in every move", "이동할 때마다 가장 큰 블록이 두 배가 됩니다", |g| g.answer == i64::from(g.input.largest()) << MOVES),
    S::over("largest-never-merges", "no move makes a tile larger than the input's", "어떻게 이동해도 입력보다 큰 블록이 나오지 않습니다", |g| g.events.is_empty()),
    S::over("nothing-moves", "the board is full, and no move changes it", "보드가 가득 차서 어느 쪽으로도 움직이지 않습니다", |g| g.input.side() > 1 && is_frozen(g.input)),
    S::over("single-cell", "the board is one cell", "보드가 한 칸입니다", |g| g.input.side() == 1),
    S::over("single-tile", "one tile has a larger board to itself", "넓은 보드에 블록이 하나뿐입니다", |g| g.input.side() > 1 && g.input.count() == 1),
    S::over("answer-2", "the answer is 2", "답이 2입니다", |g| g.answer == 2),
    S::over("answer-2048", "the answer is 2048", "답이 2048입니다", |g| g.answer == 2048),
    S::over("answer-4096", "the answer is 4096", "답이 4096입니다", |g| g.answer == 4096),
    S::over("answer-16384", "the answer is 16384", "답이 16384입니다", |g| g.answer == 16384),
    S::over("answer-32768", "the answer is 32768, the largest possible", "답이 가능한 최댓값인 32768입니다", |g| g.answer == i64::from(MAX_TILE) << MOVES),
];

pub(super) const GOALS: &[Goal<MergeTiles>] = &[
    Goal {
        id: "slowest",
        // A naive solution walks every tile along its line, in every move of the search.
        height: |input| {
            let mut position = Position::start(input);
            let mut work = 0;
            for dir in Dir::ALL {
                position = position.after(dir, &RULES);
                let slots = position.slots.cells().iter();
                work += slots.map(|slot| 1 + i64::from(slot.tile > 0)).sum::<i64>();
            }
            work * i64::from(input.side())
        },
    },
    Goal {
        id: "largest-answer",
        height: |input| fast::search(input, MOVES, &mut Silent),
    },
];

/// What one move meets in its rows or columns.
#[derive(Default)]
pub(crate) struct Lines {
    pub merges: usize,
    two_merges: bool,
    three_equal: bool,
    across_gap: bool,
    waits: bool,
    kept_apart: bool,
    merges_again: bool,
    in_last_line: bool,
    from_far_end: bool,
    stuck: bool,
}

impl Lines {
    pub(super) fn of(before: &Position, after: &Position, dir: Dir) -> Self {
        let side = before.slots.rows();
        let mut lines = Self::default();
        let mut tiles = Vec::with_capacity(side as usize);
        for line in 0..side {
            let slots = line_cells(side, dir, line).map(|pos| before.slots[pos]);
            tiles.clear();
            tiles.extend((0..).zip(slots).filter(|(_, slot)| slot.tile > 0));
            let value = |index: usize| tiles.get(index).map(|(_, slot)| slot.tile);
            let (mut index, mut merges) = (0, 0);
            while let Some(&[(place, front), (behind, back)]) = tiles.get(index..index + 2) {
                let third_equal = value(index + 2) == Some(front.tile);
                if front.tile == back.tile {
                    lines.three_equal |= third_equal && value(index + 3) != Some(front.tile);
                    lines.across_gap |= behind > place + 1;
                    lines.merges_again |= front.merged || back.merged;
                    lines.from_far_end |= behind == side - 1;
                    merges += 1;
                    index += 2;
                } else {
                    lines.kept_apart |= third_equal;
                    index += 1;
                }
            }
            lines.two_merges |= merges > 1;
            lines.in_last_line |= merges > 0 && line == side - 1;
            lines.stuck |= merges == 0 && tiles.len() == side as usize;
            lines.merges += tiles.len();
            let mut front = Slot::default();
            for slot in line_cells(side, dir, line).map(|pos| after.slots[pos]) {
                lines.waits |= slot.tile == front.tile && (slot.merged || front.merged);
                // Counted from the boards, since a replay by wrong rules tells this number.
                lines.merges -= usize::from(slot.tile > 0);
                front = slot;
            }
        }
        lines
    }
}

/// Whether the answer takes a merge, and every way to it ends in such a move.
fn always(game: &Game<'_, MergeTiles>, holds: impl Fn(&Event) -> bool) -> bool {
    !game.events.is_empty() && game.events.iter().all(|event| !event.wins || holds(event))
}

fn needs_fifth_move(game: &Game<'_, MergeTiles>) -> bool {
    always(game, |event| event.number == MOVES)
}

fn must_start(game: &Game<'_, MergeTiles>, dir: Dir) -> bool {
    let firsts = game.events.iter().filter(|event| event.number == 1);
    firsts.map(|event| event.dir).eq([dir])
}

fn is_frozen(input: &Input) -> bool {
    let start = Position::start(input);
    let changes = |dir| start.after(dir, &RULES).changed;
    !Dir::ALL.into_iter().any(changes)
}
