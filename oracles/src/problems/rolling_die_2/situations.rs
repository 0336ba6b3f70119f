//! What can happen in a game of Rolling a Die 2.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&COMPASS, "clockwise-from-{}", "the die rolls {} and turns clockwise", "{}으로 구른 뒤 시계 방향으로 돕니다", |_, e, dir| rolls(e, |r| r.dir == dir && r.face > r.number));
    list.at_each(&COMPASS, "counter-clockwise-from-{}", "the die rolls {} and turns counter-clockwise", "{}으로 구른 뒤 반시계 방향으로 돕니다", |_, e, dir| rolls(e, |r| r.dir == dir && r.face < r.number));
    list.at_each(&COMPASS, "keeps-{}", "the die rolls {} and keeps its heading", "{}으로 구른 뒤 방향을 그대로 둡니다", |_, e, dir| rolls(e, |r| r.dir == dir && r.face == r.number));
    list.at_each(&COMPASS, "reverses-at-{}-edge", "the die reverses at the {} edge", "{} 끝에서 방향을 반대로 바꿉니다", |_, e, dir| rolls(e, |r| r.has_reversed && r.dir == dir.opposite()));
    list.at("reverses-and-keeps", "the die reverses, and keeps the reversed heading", "반대로 바꾼 방향을 구른 뒤에도 그대로 둡니다", |_, e| rolls(e, |r| r.has_reversed && r.face == r.number));
    list.at("reverses-at-largest-east", "the die reverses at the east edge of a map 20 wide", "가로 20인 지도의 동쪽 끝에서 방향을 반대로 바꿉니다", |i, e| i.map.cols() == SIDE.max && matches!(e, Event::Reverses { from: Right, .. }));
    list.at("reverses-at-largest-south", "the die reverses at the south edge of a map 20 high", "세로 20인 지도의 남쪽 끝에서 방향을 반대로 바꿉니다", |i, e| i.map.rows() == SIDE.max && matches!(e, Event::Reverses { from: Down, .. }));
    list.at_each(&numbers(1..=6), "equal-{}", "the bottom face and the cell are both {}", "바닥 면과 칸의 수가 모두 {}입니다", |_, e, face| rolls(e, |r| (r.face, r.number) == (face, face)));
    list.at("number-over-6", "the die enters a number that no face has", "주사위에 없는 수가 쓰인 칸에 도착합니다", |_, e| rolls(e, |r| r.number > 6));
    list.at("returns-to-start", "the die enters the cell that it started on", "출발한 칸에 다시 도착합니다", |_, e| rolls(e, |r| r.cell == START.cell));
    list.at("reaches-far-corner", "the die enters (20,20)", "(20,20)에 도착합니다", |_, e| rolls(e, |r| r.cell == Pos::new(SIDE.max - 1, SIDE.max - 1)));
    list.at("rolls-below-square", "the die reaches a row beyond row M", "M행보다 아래의 행에 도착합니다", |i, e| rolls(e, |r| r.cell.row >= i.map.cols()));
    list.at("rolls-beside-square", "the die reaches a column beyond column N", "N열보다 오른쪽의 열에 도착합니다", |i, e| rolls(e, |r| r.cell.col >= i.map.rows()));
    list.at("lone-cell", "a region is a single cell", "영역이 한 칸뿐입니다", |_, e| rolls(e, |r| r.counted == 1));
    list.at("region-again", "a region of several cells scores again", "여러 칸으로 된 영역에서 다시 점수를 얻습니다", |_, e| rolls(e, |r| r.counted > 1 && r.is_known_region));
    list.at("region-over-255", "a region has more than 255 cells", "영역이 255칸보다 큽니다", |_, e| rolls(e, |r| r.counted > 255));
    list.at("touches-at-corner", "the cell touches another region of its number at a corner", "도착한 칸이 같은 수의 다른 영역과 대각선으로 닿아 있습니다", |i, e| rolls(e, |r| r.counted == 1 && Dir::ALL.iter().any(|&dir| i.map.get(r.cell.step(dir).step(dir.clockwise())) == Some(&r.number))));
    list.at_each(&COMPASS, "region-leads-{}", "the cell's region goes on only to the {}", "도착한 칸의 영역이 {}으로만 이어집니다", |i, e, way| rolls(e, |r| r.counted > 2 && Dir::ALL.iter().all(|&dir| (i.map.get(r.cell.step(dir)) == Some(&r.number)) == (dir == way))));
    list.over("highest-score", "the score is the highest possible, 3,600,000", "점수가 가능한 최댓값인 3,600,000입니다", |g| g.answer == 3_600_000);
    // A naive solution searches the region again in every move.
    list.game_goal("slowest", |g| all_rolls(g).map(|r| r.counted as i64).sum());
    // For solutions that take a cell which they meet again for the end of a cycle.
    list.game_goal("most-regions", |g| all_rolls(g).filter(|r| !r.is_known_region).count() as i64);
    list.answer_bound("Each of the K moves scores at least 1, and at most 9*N*M.", "K번의 이동은 각각 1점 이상 9*N*M점 이하를 얻습니다.", |i, score| (1..=9 * i.map.cells().len() as i64).contains(&(score / i64::from(i.moves))));
    list.cure("Mark a cell as visited when it joins the queue, so that a search meets each cell once. The map never changes, so each cell's score can also be worked out once.", "칸을 큐에 넣을 때 방문 표시를 해서 한 탐색에서 각 칸을 한 번만 보세요. 지도는 바뀌지 않으므로 칸마다 점수를 한 번만 구해 두어도 됩니다.");
}

fn rolls(event: &Event, holds: impl Fn(&Roll) -> bool) -> bool {
    matches!(event, Event::Rolls(roll) if holds(roll))
}

fn all_rolls<'a>(game: &'a Game<Input, Event>) -> impl Iterator<Item = &'a Roll> {
    game.events.iter().filter_map(|event| match event {
        Event::Rolls(roll) => Some(roll),
        Event::Reverses { .. } => None,
    })
}
