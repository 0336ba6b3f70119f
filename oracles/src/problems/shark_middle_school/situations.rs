//! What can happen in a round of Shark Middle School.

use super::*;

static FALLS: [Word<bool>; 2] = [
    Word::new(false, "before-turn", "before the turn", "돌기 전에"),
    Word::new(true, "after-turn", "after the turn", "돈 뒤에"),
];

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("rainbows-decide", "the rainbow count beats a later anchor", "기준 블록의 위치로는 밀리는 그룹이 무지개 블록 수로 뽑힙니다", |_, e| tie(e, |a, b| a.rainbows > b.rainbows && a.anchor < b.anchor));
    list.at("row-decides", "the anchor's row beats a larger column", "기준 블록의 열은 작지만 행이 더 큰 그룹이 뽑힙니다", |_, e| tie(e, |a, b| a.rainbows == b.rainbows && a.anchor.col < b.anchor.col));
    list.at("column-decides", "the anchors' columns decide", "기준 블록의 열로 정해집니다", |_, e| tie(e, |a, b| a.rainbows == b.rainbows && a.anchor.row == b.anchor.row));
    list.at("rainbow-before-anchor", "in a tie, a rainbow block lies before the winner's anchor", "동점에서 이긴 그룹의 기준 블록보다 앞에 무지개 블록이 있습니다", |_, e| tie(e, |a, b| a.rainbows == b.rainbows && a.cells.iter().any(|&cell| cell < b.anchor)));
    list.at("loser-ends-later", "in a tie, the loser's last block lies after the winner's", "동점에서 진 그룹의 마지막 블록이 더 뒤에 있습니다", |_, e| tie(e, |a, b| a.rainbows == b.rainbows && a.last_normal < b.last_normal));
    list.at("size-beats-rainbows", "a larger group beats one with more rainbow blocks", "무지개 블록은 적지만 크기가 더 큰 그룹이 뽑힙니다", |_, e| rival(e, |a, b| b.rainbows > a.rainbows));
    list.at("rainbow-shared", "the chosen group shares a rainbow block with an earlier one", "고른 그룹이 앞선 그룹과 무지개 블록을 함께 씁니다", |_, e| rival(e, |a, b| a.rainbows > 0 && b.rainbows > 0 && b.anchor < a.anchor && b.cells.iter().any(|cell| a.cells.contains(cell))));
    list.at("one-normal-one-rainbow", "one normal and one rainbow block are removed", "일반 블록 하나와 무지개 블록 하나를 없앱니다", |_, e| removes(e, |a| (a.cells.len(), a.rainbows) == (2, 1)));
    list.at("anchor-is-last-cell", "the anchor is the board's last cell", "기준 블록이 격자의 마지막 칸입니다", |i, e| removes(e, |a| a.anchor == Pos::new(i.board.rows() - 1, i.board.cols() - 1)));
    list.at("anchor-not-leftmost", "a group reaches left of its anchor", "그룹이 기준 블록보다 왼쪽으로 뻗습니다", |_, e| tie(e, |a, _| a.last_normal.col < a.anchor.col));
    list.at("fifth-colour", "a group of colour 5 is removed", "색이 5인 그룹을 없앱니다", |_, e| removes(e, |a| a.colour == MAX_COLOURS));
    list.at_each(&FALLS, "lands-on-black-{}", "a block lands on a black one {}", "{} 블록이 검은색 블록 위에 떨어집니다", |_, e, second| falls(e, |f| f.is_second == second && f.onto_black));
    list.at_each(&FALLS, "black-hangs-{}", "a black block hangs over an empty cell {}", "{} 검은색 블록이 빈칸 위에 떠 있습니다", |_, e, second| falls(e, |f| f.is_second == second && f.black_hangs));
    list.at("rainbow-falls", "a rainbow block falls", "무지개 블록이 떨어집니다", |_, e| falls(e, |f| f.rainbow_falls));
    list.at("falls-from-top", "a block falls from the top row", "맨 윗행의 블록이 떨어집니다", |_, e| falls(e, |f| f.from_top));
    list.at("falls-all-the-way", "a block falls from the top row to the bottom one", "블록이 맨 윗행에서 맨 아랫행까지 떨어집니다", |i, e| falls(e, |f| f.longest > 2 && f.longest == i.board.rows() - 1));
    list.at("rainbows-left-over", "touching rainbow blocks are left at the end", "맞닿은 무지개 블록이 끝까지 남습니다", |_, e| matches!(e, Event::Ends(_, true)));
    list.over("one-cell", "the board is one normal block", "격자가 일반 블록 하나뿐입니다", |g| matches!(g.input.board.cells(), [1..=MAX_COLOURS]));
    list.over("no-normal-block", "there is no normal block", "일반 블록이 하나도 없습니다", |g| matches!(g.events[..], [Event::Ends(0, true)]));
    list.over("no-group", "there are normal blocks, but no group", "일반 블록은 있지만 그룹이 없습니다", |g| matches!(g.events[..], [Event::Ends(2.., _)]));
    list.over("board-cleared", "several rounds clear the whole board", "여러 차례에 걸쳐 격자가 모두 비워집니다", |g| g.events.len() > 9 && g.events.iter().map(removed).sum::<usize>() == g.input.board.cells().len());
    list.over("over-300-pieces", "a group is found among over 300 separate pieces", "300개가 넘는 조각 사이에서 그룹을 찾습니다", |g| matches!(&g.events[0], Event::Removes(_, others) if others.len() > 300));
    list.over("highest-score", "the largest board is one group", "가장 큰 격자 전체가 한 그룹입니다", |g| g.answer == SIDE.max.pow(4).into());
    list.goal("slowest", |input| fast::score_and_rounds(input, &mut Silent).1 * input.board.cells().len() as i64);
    list.answer_bound("The score is from 0 to the square of the number of cells.", "점수는 0 이상이고 칸 수의 제곱 이하입니다.", |i, n| (0..=i.board.rows().pow(4).into()).contains(&n));
    list.cure("Search each group once a round, and mark a block as it enters the queue. End the game when no group has 2 blocks.", "한 차례에 그룹마다 한 번만 탐색하고, 방문 표시는 큐에 넣을 때 하세요. 블록이 2개 이상인 그룹이 없으면 끝내세요.");
}

fn removed(event: &Event) -> usize {
    match event {
        Event::Removes(best, _) => best.cells.len(),
        _ => 0,
    }
}

fn removes(event: &Event, holds: impl Fn(&Group) -> bool) -> bool {
    matches!(event, Event::Removes(best, _) if holds(best))
}

/// Whether it holds of the chosen group and some other.
fn rival(event: &Event, holds: impl Fn(&Group, &Group) -> bool) -> bool {
    matches!(event, Event::Removes(best, others) if others.iter().any(|other| holds(best, other)))
}

fn tie(event: &Event, holds: impl Fn(&Group, &Group) -> bool) -> bool {
    rival(event, |best, other| {
        best.cells.len() == other.cells.len() && holds(best, other)
    })
}

fn falls(event: &Event, holds: impl Fn(&Fall) -> bool) -> bool {
    matches!(event, Event::Falls(fall) if holds(fall))
}
