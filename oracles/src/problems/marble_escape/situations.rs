//! What can happen in the search for a way out. Those of one tilt count only where the answer
//! depends on that tilt, which for most means that it lies on every best line.

use std::collections::HashMap;

use super::*;

type Search<'a> = Game<'a, Input, Event>;

/// The last inner row or column of the largest board.
const FAR: i32 = MAX_SIDE - 2;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&WAYS, "wins-{}", "red drops in a tilt {}", "{}으로 기울여 빨간 구슬을 빼냅니다", |_, e, dir| wins(e) && e.dir == dir);
    list.at("wins-in-passing", "red drops though no wall is behind the hole", "구멍 뒤에 벽이 없는데 빨간 구슬이 지나가다 빠집니다", |i, e| wins(e) && !i.walls[i.hole.step(e.dir)]);
    list.at("wins-from-next-cell", "red drops from the cell next to the hole", "구멍 바로 옆 칸에서 빨간 구슬이 빠집니다", |_, e| wins(e) && red_rolls(e) == 1);
    list.at("wins-with-blue-beyond", "red drops while blue is just beyond the hole", "파란 구슬이 구멍 바로 너머에 있을 때 빨간 구슬이 빠집니다", |i, e| wins(e) && [e.from.blue, e.to.blue].contains(&i.hole.step(e.dir)));
    list.at("wins-with-blue-walled-off", "red drops, and a wall keeps blue from following", "빨간 구슬이 빠지고 같은 줄의 파란 구슬은 벽에 막힙니다", |_, e| wins(e) && distance(e.from.blue, e.from.red, e.dir) > 0);
    list.at("wins-in-far-corner", "red drops into a hole on (8,8)", "(8,8)의 구멍으로 빨간 구슬이 빠집니다", |i, e| wins(e) && i.hole == Pos::new(FAR, FAR));
    list.at_each(&WAYS, "red-stops-blue-{}", "red stops blue in a tilt {}", "{}으로 기울일 때 빨간 구슬이 파란 구슬을 막습니다", |_, e, dir| red_leads(e) && e.dir == dir);
    list.at_each(&WAYS, "blue-stops-red-{}", "blue stops red in a tilt {}", "{}으로 기울일 때 파란 구슬이 빨간 구슬을 막습니다", |_, e, dir| e.collide && e.is_new && !red_leads(e) && e.dir == dir);
    list.at("roll-side-by-side", "touching marbles roll on together", "맞붙은 두 구슬이 함께 구릅니다", |_, e| e.collide && e.is_new && red_rolls(e) == blue_rolls(e));
    list.at("meet-from-afar", "one marble stops the other from five cells away or more", "다섯 칸 이상 떨어져 있던 두 구슬이 만납니다", |_, e| e.collide && (red_rolls(e) - blue_rolls(e)).abs() >= 4);
    list.at("only-red-moves", "a tilt moves red and not blue", "빨간 구슬만 움직입니다", |_, e| e.is_new && blue_rolls(e) == 0);
    list.at("only-blue-moves", "a tilt moves blue and not red", "파란 구슬만 움직입니다", |_, e| e.is_new && red_rolls(e) == 0);
    list.at("red-crosses-largest", "red rolls right across the largest board", "빨간 구슬이 가장 큰 보드의 끝에서 끝까지 구릅니다", |_, e| red_rolls(e) == FAR - 1);
    list.at("blue-crosses-largest", "blue rolls right across the largest board", "파란 구슬이 가장 큰 보드의 끝에서 끝까지 구릅니다", |_, e| blue_rolls(e) == FAR - 1);
    list.at("meet-in-far-corner", "the marbles meet at (8,8)", "두 구슬이 (8,8)에서 만납니다", |_, e| e.collide && [e.to.red, e.to.blue].contains(&Pos::new(FAR, FAR)));
    list.at("red-crosses-blue-start", "red rolls over the cell on which blue started", "빨간 구슬이 파란 구슬의 출발 칸을 지나갑니다", |i, e| e.tilts > 1 && (1..=red_rolls(e)).contains(&distance(e.from.red, i.start.blue, e.dir)));
    list.at("blue-crosses-red-start", "blue rolls over the cell on which red started", "파란 구슬이 빨간 구슬의 출발 칸을 지나갑니다", |i, e| e.tilts > 1 && (1..=blue_rolls(e)).contains(&distance(e.from.blue, i.start.red, e.dir)));
    list.at("red-returns-to-start", "red comes back to its start cell", "빨간 구슬이 출발 칸으로 돌아옵니다", |i, e| e.is_new && red_rolls(e) > 0 && e.to.red == i.start.red);
    list.at("blue-drops-alone", "a tilt drops blue and not red", "파란 구슬만 빠지는 경우가 있습니다", |i, e| e.to.blue == i.hole && e.to.red != i.hole);
    list.at("blue-drops-in-passing", "blue drops though no wall is behind the hole", "구멍 뒤에 벽이 없는데 파란 구슬이 지나가다 빠집니다", |i, e| e.to.blue == i.hole && !i.walls[i.hole.step(e.dir)]);
    list.at_each(&WAYS, "blue-follows-{}", "blue follows red into the hole in a tilt {}", "{}으로 기울일 때 파란 구슬이 뒤따라 빠집니다", |_, e, dir| blue_follows(e) && e.dir == dir);
    list.at("blue-follows-from-afar", "blue follows red into the hole from three cells behind or more", "세 칸 이상 뒤에 있던 파란 구슬이 뒤따라 빠집니다", |_, e| both_drop(e) && blue_rolls(e) - red_rolls(e) >= 3);
    list.at("red-follows", "red follows blue into the hole", "파란 구슬을 뒤따라 빨간 구슬도 빠집니다", |_, e| both_drop(e) && !blue_follows(e));
    list.at("both-drop-in-tenth", "both marbles drop in a tenth tilt", "10번째 기울이기에서 두 구슬이 함께 빠집니다", |_, e| both_drop(e) && e.tilts == LIMIT);
    list.over("wins-in-1", "one tilt is enough", "한 번 만에 성공합니다", |g| g.answer == 1);
    list.over_each(&numbers([2, 5, LIMIT - 1, LIMIT]), "wins-in-{}", "exactly {} tilts are needed", "정확히 {}번 기울여야 합니다", |g, tilts| g.answer == tilts);
    list.over_each(&numbers([LIMIT + 1, LIMIT + 2]), "needs-{}", "exactly {} tilts would be needed", "정확히 {}번 기울여야 해서 답이 -1입니다", |g, tilts| is_cut_off(g) && depth(g.input) == tilts);
    list.over("nothing-moves", "no tilt moves either marble", "어느 쪽으로 기울여도 구슬이 움직이지 않습니다", |g| g.events.iter().all(|e| e.to == e.from));
    list.over("hole-out-of-reach", "the marbles move, but neither can drop", "구슬은 움직이지만 어느 것도 구멍에 닿지 못합니다", |g| g.answer == NO_WAY && g.events.len() > 4 && !g.has(|e| e.verdict == Verdict::DeadEnd));
    list.over("only-together", "red can drop only together with blue", "빨간 구슬은 파란 구슬과 함께만 빠질 수 있습니다", |g| g.answer == NO_WAY && g.has(both_drop));
    list.over("wins-after-both-drop", "a tilt drops both marbles before a longer way succeeds", "두 구슬이 함께 빠지는 경우를 지나 더 긴 방법으로 성공합니다", |g| g.has(|e| both_drop(e) && e.tilts < g.answer));
    list.over("wins-after-blue-drops-first", "a first tilt can lose blue, and there is still a way", "첫 기울이기에 파란 구슬이 빠질 수 있지만 성공하는 방법이 있습니다", |g| g.answer > 1 && g.has(|e| e.verdict == Verdict::DeadEnd && e.tilts == 1));
    list.over("red-visits-cell-twice", "on the best way red rolls back to a cell that it has rested on", "최선의 방법에서 빨간 구슬이 머물렀던 칸으로 되돌아옵니다", |g| revisits(g, |e| [e.from.red, e.to.red]));
    list.over("blue-visits-cell-twice", "on the best way blue rolls back to a cell that it has rested on", "최선의 방법에서 파란 구슬이 머물렀던 칸으로 되돌아옵니다", |g| revisits(g, |e| [e.from.blue, e.to.blue]));
    list.over("marbles-trade-places", "on the best way the marbles come to lie on each other's cells", "최선의 방법에서 두 구슬의 자리가 서로 뒤바뀝니다", |g| best(g).any(|e| e.to.red == g.input.start.blue && e.to.blue == g.input.start.red));
    list.over("meet-three-times", "on the best way the marbles meet three times", "최선의 방법에서 두 구슬이 세 번 만납니다", |g| best(g).filter(|e| e.collide).count() >= 3);
    list.over("wins-in-one-row", "the board is one cell high inside, and there is a way", "안쪽이 한 행뿐인 보드에서 성공합니다", |g| g.answer > 0 && g.input.walls.rows() == 3);
    list.over("wins-in-one-column", "the board is one cell wide inside, and there is a way", "안쪽이 한 열뿐인 보드에서 성공합니다", |g| g.answer > 0 && g.input.walls.cols() == 3);
    list.over("wins-below-square", "on the best way red reaches a row whose number is M or more", "최선의 방법에서 빨간 구슬이 번호가 M 이상인 행에 갑니다", |g| best(g).any(|e| e.to.red.row >= g.input.walls.cols()));
    list.over("wins-beside-square", "on the best way red reaches a column whose number is N or more", "최선의 방법에서 빨간 구슬이 번호가 N 이상인 열에 갑니다", |g| best(g).any(|e| e.to.red.col >= g.input.walls.rows()));
    list.over("wins-after-wide-search", "there is a way, but the search meets over 128 positions first", "128개가 넘는 상태를 탐색한 뒤에야 성공합니다", |g| g.answer > 0 && g.events.len() > 4 * 128);
    // Each tilt that is tried, and each cell that a marble rolls in it.
    list.game_goal("slowest", |g| g.events.iter().map(|e| i64::from(2 + red_rolls(e) + blue_rolls(e))).sum());
    list.goal("deepest", depth);
    list.game_goal("most-lines", work_without_memory);
    list.answer_bound("The answer is 1 to 10, or -1.", "답은 1 이상 10 이하이거나 -1입니다.", |_, tilts| tilts == NO_WAY || (1..=LIMIT).contains(&tilts));
    list.cure("Search breadth first over the two marbles' cells, and never enter a pair of cells twice. The board need not be copied.", "두 구슬의 위치를 상태로 BFS를 하고, 한 번 본 상태는 다시 보지 마세요. 보드를 복사할 필요는 없습니다.");
}

/// The fewest tilts with no limit, or -1.
fn depth(input: &Input) -> i64 {
    fast::search(input, i64::MAX, &mut Silent)
}

/// The cells rolled by a search that keeps no visited set, and only skips tilts that move nothing.
fn work_without_memory(search: &Search) -> i64 {
    let (mut lines, mut work) = (HashMap::from([(search.input.start, 1)]), 0);
    let winning = search.events.last().filter(|last| wins(last));
    for _ in 0..winning.map_or(LIMIT, |last| last.tilts) {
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

/// Whether the limit ended the search.
fn is_cut_off(search: &Search) -> bool {
    search.answer == NO_WAY && search.events.last().is_some_and(|last| last.tilts == LIMIT)
}

/// The tilts of the way that the search finds, last first. Without a way there are none.
fn best<'a>(search: &'a Search) -> impl Iterator<Item = &'a Event> {
    line::back_from_last(&search.events).take_while(|_| search.answer != NO_WAY)
}

fn revisits(search: &Search, cells: fn(&Event) -> [Pos; 2]) -> bool {
    let mut later = Vec::new();
    let mut moves = best(search).map(cells).filter(|[from, to]| from != to);
    moves.any(|[from, to]| {
        later.push(to);
        later.contains(&from)
    })
}

/// How many cells along `dir` it is from one cell to the other, or 0 if they are not in line.
fn distance(from: Pos, to: Pos, dir: Dir) -> i32 {
    let (rows, cols) = dir.offset();
    let cells = (to.row - from.row) * rows + (to.col - from.col) * cols;
    let is_in_line = from.ahead(dir, cells) == to;
    if is_in_line { cells } else { 0 }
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

fn both_drop(tilt: &Event) -> bool {
    tilt.to.red == tilt.to.blue
}

fn blue_follows(tilt: &Event) -> bool {
    both_drop(tilt) && blue_rolls(tilt) > red_rolls(tilt)
}
