//! What can happen in the search for a way out. Those of one tilt count only where the answer
//! depends on that tilt, which for most means that it lies on every best line.

use std::collections::HashMap;

use super::input::{Input, MAX_SIDE, Tile};
use super::story::line;
use super::{Event, LIMIT, MarbleEscape, NO_WAY, Verdict, fast};
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::grid::Pos;
use crate::probe::Silent;
use crate::problem::{Game, Goal, Situation};

type S = Situation<MarbleEscape>;
type Search<'a> = Game<'a, MarbleEscape>;

/// The last inner row or column of the largest board.
const FAR: i32 = MAX_SIDE - 2;

#[rustfmt::skip]
pub(super) const SITUATIONS: &[S] = &[
    S::at("wins-up", "red drops in a tilt up", "위로 기울여 빨간 구슬을 빼냅니다", |_, e| wins(e) && e.dir == Up),
    S::at("wins-right", "red drops in a tilt to the right", "오른쪽으로 기울여 빨간 구슬을 빼냅니다", |_, e| wins(e) && e.dir == Right),
    S::at("wins-down", "red drops in a tilt down", "아래로 기울여 빨간 구슬을 빼냅니다", |_, e| wins(e) && e.dir == Down),
    S::at("wins-left", "red drops in a tilt to the left", "왼쪽으로 기울여 빨간 구슬을 빼냅니다", |_, e| wins(e) && e.dir == Left),
    S::at("wins-in-passing", "red drops though no wall is behind the hole", "구멍 뒤에 벽이 없는데 빨간 구슬이 지나가다 빠집니다", |i, e| wins(e) && i.board[i.hole.step(e.dir)] != Tile::Wall),
    S::at("wins-from-next-cell", "red drops from the cell next to the hole", "구멍 바로 옆 칸에서 빨간 구슬이 빠집니다", |_, e| wins(e) && red_rolls(e) == 1),
    S::at("wins-with-blue-beyond", "red drops while blue is just beyond the hole", "파란 구슬이 구멍 바로 너머에 있을 때 빨간 구슬이 빠집니다", |i, e| wins(e) && [e.from.blue, e.to.blue].contains(&i.hole.step(e.dir))),
    S::at("wins-with-blue-walled-off", "red drops, and a wall keeps blue from following", "빨간 구슬이 빠지고 같은 줄의 파란 구슬은 벽에 막힙니다", |_, e| wins(e) && distance(e.from.blue, e.from.red, e.dir) > 0),
    S::at("wins-in-far-corner", "red drops into a hole on (8,8)", "(8,8)의 구멍으로 빨간 구슬이 빠집니다", |i, e| wins(e) && i.hole == Pos::new(FAR, FAR)),
    S::at("red-stops-blue-up", "red stops blue in a tilt up", "위로 기울일 때 빨간 구슬이 파란 구슬을 막습니다", |_, e| red_leads(e) && e.dir == Up),
    S::at("red-stops-blue-right", "red stops blue in a tilt to the right", "오른쪽으로 기울일 때 빨간 구슬이 파란 구슬을 막습니다", |_, e| red_leads(e) && e.dir == Right),
    S::at("red-stops-blue-down", "red stops blue in a tilt down", "아래로 기울일 때 빨간 구슬이 파란 구슬을 막습니다", |_, e| red_leads(e) && e.dir == Down),
    S::at("red-stops-blue-left", "red stops blue in a tilt to the left", "왼쪽으로 기울일 때 빨간 구슬이 파란 구슬을 막습니다", |_, e| red_leads(e) && e.dir == Left),
    S::at("blue-stops-red-up", "blue stops red in a tilt up", "위로 기울일 때 파란 구슬이 빨간 구슬을 막습니다", |_, e| blue_leads(e) && e.dir == Up),
    S::at("blue-stops-red-right", "blue stops red in a tilt to the right", "오른쪽으로 기울일 때 파란 구슬이 빨간 구슬을 막습니다", |_, e| blue_leads(e) && e.dir == Right),
    S::at("blue-stops-red-down", "blue stops red in a tilt down", "아래로 기울일 때 파란 구슬이 빨간 구슬을 막습니다", |_, e| blue_leads(e) && e.dir == Down),
    S::at("blue-stops-red-left", "blue stops red in a tilt to the left", "왼쪽으로 기울일 때 파란 구슬이 빨간 구슬을 막습니다", |_, e| blue_leads(e) && e.dir == Left),
    S::at("roll-side-by-side", "touching marbles roll on together", "맞붙은 두 구슬이 함께 구릅니다", |_, e| e.collide && e.is_new && red_rolls(e) == blue_rolls(e)),
    S::at("meet-from-afar", "one marble stops the other from five cells away or more", "다섯 칸 이상 떨어져 있던 두 구슬이 만납니다", |_, e| e.collide && (red_rolls(e) - blue_rolls(e)).abs() >= 4),
    S::at("only-red-moves", "a tilt moves red and not blue", "빨간 구슬만 움직입니다", |_, e| e.is_new && blue_rolls(e) == 0),
    S::at("only-blue-moves", "a tilt moves blue and not red", "파란 구슬만 움직입니다", |_, e| e.is_new && red_rolls(e) == 0),
    S::at("red-crosses-largest", "red rolls right across the largest board", "빨간 구슬이 가장 큰 보드의 끝에서 끝까지 구릅니다", |_, e| red_rolls(e) == FAR - 1),
    S::at("blue-crosses-largest", "blue rolls right across the largest board", "파란 구슬이 가장 큰 보드의 끝에서 끝까지 구릅니다", |_, e| blue_rolls(e) == FAR - 1),
    S::at("meet-in-far-corner", "the marbles meet at (8,8)", "두 구슬이 (8,8)에서 만납니다", |_, e| e.collide && [e.to.red, e.to.blue].contains(&Pos::new(FAR, FAR))),
    S::at("red-crosses-blue-start", "red rolls over the cell on which blue started", "빨간 구슬이 파란 구슬의 출발 칸을 지나갑니다", |i, e| e.tilts > 1 && (1..=red_rolls(e)).contains(&distance(e.from.red, i.start.blue, e.dir))),
    S::at("blue-crosses-red-start", "blue rolls over the cell on which red started", "파란 구슬이 빨간 구슬의 출발 칸을 지나갑니다", |i, e| e.tilts > 1 && (1..=blue_rolls(e)).contains(&distance(e.from.blue, i.start.red, e.dir))),
    S::at("red-returns-to-start", "red comes back to its start cell", "빨간 구슬이 출발 칸으로 돌아옵니다", |i, e| e.is_new && red_rolls(e) > 0 && e.to.red == i.start.red),
    S::at("blue-drops-alone", "a tilt drops blue and not red", "파란 구슬만 빠지는 경우가 있습니다", |i, e| e.to.blue == i.hole && e.to.red != i.hole),
    S::at("blue-drops-in-passing", "blue drops though no wall is behind the hole", "구멍 뒤에 벽이 없는데 파란 구슬이 지나가다 빠집니다", |i, e| e.to.blue == i.hole && i.board[i.hole.step(e.dir)] != Tile::Wall),
    S::at("blue-follows-up", "blue follows red into the hole in a tilt up", "위로 기울일 때 파란 구슬이 뒤따라 빠집니다", |_, e| blue_follows(e) && e.dir == Up),
    S::at("blue-follows-right", "blue follows red into the hole in a tilt to the right", "오른쪽으로 기울일 때 파란 구슬이 뒤따라 빠집니다", |_, e| blue_follows(e) && e.dir == Right),
    S::at("blue-follows-down", "blue follows red into the hole in a tilt down", "아래로 기울일 때 파란 구슬이 뒤따라 빠집니다", |_, e| blue_follows(e) && e.dir == Down),
    S::at("blue-follows-left", "blue follows red into the hole in a tilt to the left", "왼쪽으로 기울일 때 파란 구슬이 뒤따라 빠집니다", |_, e| blue_follows(e) && e.dir == Left),
    S::at("blue-follows-from-afar", "blue follows red into the hole from three cells behind or more", "세 칸 이상 뒤에 있던 파란 구슬이 뒤따라 빠집니다", |_, e| both_drop(e) && blue_rolls(e) - red_rolls(e) >= 3),
    S::at("red-follows", "red follows blue into the hole", "파란 구슬을 뒤따라 빨간 구슬도 빠집니다", |_, e| both_drop(e) && !blue_follows(e)),
    S::at("both-drop-in-tenth", "both marbles drop in a tenth tilt", "10번째 기울이기에서 두 구슬이 함께 빠집니다", |_, e| both_drop(e) && e.tilts == LIMIT),
    S::over("wins-in-1", "one tilt is enough", "한 번 만에 성공합니다", |g| g.answer == 1),
    S::over("wins-in-2", "two tilts are needed", "두 번 기울여야 합니다", |g| g.answer == 2),
    S::over("wins-in-5", "five tilts are needed", "다섯 번 기울여야 합니다", |g| g.answer == 5),
    S::over("wins-in-9", "exactly 9 tilts are needed", "정확히 9번 기울여야 합니다", |g| g.answer == LIMIT - 1),
    S::over("wins-in-10", "exactly 10 tilts are needed", "정확히 10번 기울여야 합니다", |g| g.answer == LIMIT),
    S::over("needs-11", "exactly 11 tilts would be needed", "정확히 11번 기울여야 해서 답이 -1입니다", |g| beyond_limit(g) == LIMIT + 1),
    S::over("needs-12", "exactly 12 tilts would be needed", "정확히 12번 기울여야 해서 답이 -1입니다", |g| beyond_limit(g) == LIMIT + 2),
    S::over("nothing-moves", "no tilt moves either marble", "어느 쪽으로 기울여도 구슬이 움직이지 않습니다", |g| g.events.iter().all(|e| e.to == e.from)),
    S::over("hole-out-of-reach", "the marbles move, but neither can drop", "구슬은 움직이지만 어느 것도 구멍에 닿지 못합니다", |g| g.answer == NO_WAY && g.events.len() > 4 && g.count(|e| e.verdict == Verdict::DeadEnd) == 0),
    S::over("only-together", "red can drop only together with blue", "빨간 구슬은 파란 구슬과 함께만 빠질 수 있습니다", |g| g.answer == NO_WAY && g.count(both_drop) > 0),
    S::over("wins-after-both-drop", "a tilt drops both marbles before a longer way succeeds", "두 구슬이 함께 빠지는 경우를 지나 더 긴 방법으로 성공합니다", |g| g.count(|e| both_drop(e) && e.tilts < g.answer) > 0),
    S::over("wins-after-blue-drops-first", "a first tilt can lose blue, and there is still a way", "첫 기울이기에 파란 구슬이 빠질 수 있지만 성공하는 방법이 있습니다", |g| g.answer > 1 && g.count(|e| e.verdict == Verdict::DeadEnd && e.tilts == 1) > 0),
    S::over("red-visits-cell-twice", "on the best way red rolls back to a cell that it has rested on", "최선의 방법에서 빨간 구슬이 머물렀던 칸으로 되돌아옵니다", |g| revisits(g, |e| [e.from.red, e.to.red])),
    S::over("blue-visits-cell-twice", "on the best way blue rolls back to a cell that it has rested on", "최선의 방법에서 파란 구슬이 머물렀던 칸으로 되돌아옵니다", |g| revisits(g, |e| [e.from.blue, e.to.blue])),
    S::over("marbles-trade-places", "on the best way the marbles come to lie on each other's cells", "최선의 방법에서 두 구슬의 자리가 서로 뒤바뀝니다", |g| best(g).any(|e| e.to.red == g.input.start.blue && e.to.blue == g.input.start.red)),
    S::over("meet-three-times", "on the best way the marbles meet three times", "최선의 방법에서 두 구슬이 세 번 만납니다", |g| best(g).filter(|e| e.collide).count() >= 3),
    S::over("wins-in-one-row", "the board is one cell high inside, and there is a way", "안쪽이 한 행뿐인 보드에서 성공합니다", |g| g.answer > 0 && g.input.board.rows() == 3),
    S::over("wins-in-one-column", "the board is one cell wide inside, and there is a way", "안쪽이 한 열뿐인 보드에서 성공합니다", |g| g.answer > 0 && g.input.board.cols() == 3),
    S::over("wins-below-square", "on the best way red reaches a row whose number is M or more", "최선의 방법에서 빨간 구슬이 번호가 M 이상인 행에 갑니다", |g| best(g).any(|e| e.to.red.row >= g.input.board.cols())),
    S::over("wins-beside-square", "on the best way red reaches a column whose number is N or more", "최선의 방법에서 빨간 구슬이 번호가 N 이상인 열에 갑니다", |g| best(g).any(|e| e.to.red.col >= g.input.board.rows())),
    S::over("wins-after-wide-search", "there is a way, but the search meets over 128 positions first", "128개가 넘는 상태를 탐색한 뒤에야 성공합니다", |g| g.answer > 0 && g.events.len() > 4 * 128),
];

pub(super) const GOALS: &[Goal<MarbleEscape>] = &[
    Goal {
        id: "slowest",
        // Each tilt that is tried, and each cell that a marble rolls in it.
        height: |input| {
            let work = |tilt: &Event| i64::from(2 + red_rolls(tilt) + blue_rolls(tilt));
            Search::play(input).events.iter().map(work).sum()
        },
    },
    Goal {
        id: "deepest",
        height: depth,
    },
    Goal {
        id: "most-lines",
        height: work_without_memory,
    },
];

/// The fewest tilts with no limit, or -1.
fn depth(input: &Input) -> i64 {
    fast::search(input, i64::MAX, &mut Silent)
}

/// The cells rolled by a search that keeps no visited set, and only skips tilts that move nothing.
fn work_without_memory(input: &Input) -> i64 {
    let search = Search::play(input);
    let (mut lines, mut work) = (HashMap::from([(input.start, 1)]), 0);
    for _ in 0..search
        .events
        .last()
        .map_or(0, |last| if wins(last) { last.tilts } else { LIMIT })
    {
        let mut longer = HashMap::new();
        for tilt in search.events.iter().filter(|tilt| tilt.to != tilt.from) {
            let count = lines.get(&tilt.from).copied().unwrap_or(0);
            work += count * i64::from(red_rolls(tilt) + blue_rolls(tilt));
            *longer.entry(tilt.to).or_default() += count;
        }
        lines = longer;
    }
    work
}

fn beyond_limit(search: &Search<'_>) -> i64 {
    let is_cut_off = search.events.last().is_some_and(|last| last.tilts == LIMIT);
    if search.answer == NO_WAY && is_cut_off {
        depth(search.input)
    } else {
        NO_WAY
    }
}

/// The tilts of the way that the search finds, last first. Without a way there are none.
fn best<'a>(search: &'a Search<'_>) -> impl Iterator<Item = &'a Event> {
    line(if search.answer == NO_WAY {
        &[]
    } else {
        &search.events
    })
}

fn revisits(search: &Search<'_>, cells: fn(&Event) -> [Pos; 2]) -> bool {
    let mut later = Vec::new();
    best(search)
        .map(cells)
        .filter(|[from, to]| from != to)
        .any(|[from, to]| {
            later.push(to);
            later.contains(&from)
        })
}

/// How many cells along `dir` it is from one cell to the other, or 0 if they are not in line.
fn distance(from: Pos, to: Pos, dir: Dir) -> i32 {
    let (rows, cols) = dir.offset();
    let cells = (to.row - from.row) * rows + (to.col - from.col) * cols;
    if from.ahead(dir, cells) == to {
        cells
    } else {
        0
    }
}

fn red_rolls(tilt: &Event) -> i32 {
    distance(tilt.from.red, tilt.to.red, tilt.dir)
}

fn blue_rolls(tilt: &Event) -> i32 {
    distance(tilt.from.blue, tilt.to.blue, tilt.dir)
}

fn wins(tilt: &Event) -> bool {
    tilt.verdict == Verdict::Wins
}

fn red_leads(tilt: &Event) -> bool {
    tilt.collide && tilt.is_new && tilt.to.blue.step(tilt.dir) == tilt.to.red
}

fn blue_leads(tilt: &Event) -> bool {
    tilt.collide && tilt.is_new && !red_leads(tilt)
}

fn both_drop(tilt: &Event) -> bool {
    tilt.to.red == tilt.to.blue
}

fn blue_follows(tilt: &Event) -> bool {
    both_drop(tilt) && blue_rolls(tilt) > red_rolls(tilt)
}
