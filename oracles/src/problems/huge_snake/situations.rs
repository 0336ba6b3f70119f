//! What can happen in a game of Huge Snake.

use super::input::{Input, MAX_CELLS, MAX_HALF, MAX_TURNS, START, Side, to_wall};
use super::reference::Hit;
use super::{Event, HugeSnake, What, fast};
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::probe::Silent;
use crate::problem::{Game, Goal, Situation};

type S = Situation<HugeSnake>;

#[rustfmt::skip]
pub(super) const SITUATIONS: &[S] = &[
    S::at("bites-start-head-on", "the snake runs into (0,0) from the left", "왼쪽에서 (0,0)에 부딪힙니다", |_, e| bites_start(e, Right)),
    S::at("bites-start-from-above", "the snake runs into (0,0) from above", "위에서 (0,0)에 부딪힙니다", |_, e| bites_start(e, Down)),
    S::at("bites-start-from-below", "the snake runs into (0,0) from below", "아래에서 (0,0)에 부딪힙니다", |_, e| bites_start(e, Up)),
    S::at("bites-corner-moving-up", "the snake bites a corner of its body moving up", "위로 가다가 몸이 꺾인 칸에 부딪힙니다", |_, e| bites_corner(e, Up)),
    S::at("bites-corner-moving-right", "the snake bites a corner of its body moving right", "오른쪽으로 가다가 몸이 꺾인 칸에 부딪힙니다", |_, e| bites_corner(e, Right)),
    S::at("bites-corner-moving-down", "the snake bites a corner of its body moving down", "아래로 가다가 몸이 꺾인 칸에 부딪힙니다", |_, e| bites_corner(e, Down)),
    S::at("bites-corner-moving-left", "the snake bites a corner of its body moving left", "왼쪽으로 가다가 몸이 꺾인 칸에 부딪힙니다", |_, e| bites_corner(e, Left)),
    S::at("crosses-moving-up", "the snake bites the middle of a leg moving up", "위로 가다가 선분의 중간에 부딪힙니다", |_, e| crosses(e, Up)),
    S::at("crosses-moving-right", "the snake bites the middle of a leg moving right", "오른쪽으로 가다가 선분의 중간에 부딪힙니다", |_, e| crosses(e, Right)),
    S::at("crosses-moving-down", "the snake bites the middle of a leg moving down", "아래로 가다가 선분의 중간에 부딪힙니다", |_, e| crosses(e, Down)),
    S::at("crosses-moving-left", "the snake bites the middle of a leg moving left", "왼쪽으로 가다가 선분의 중간에 부딪힙니다", |_, e| crosses(e, Left)),
    S::at("bites-first-leg", "the snake bites the middle of its first leg", "첫 선분의 중간에 부딪힙니다", |_, e| bite(e).is_some_and(|hit| hit.leg == 0 && !hit.at_end)),
    S::at("bites-third-last-leg", "the snake bites the newest leg that it can reach", "닿을 수 있는 가장 최근 선분에 부딪힙니다", |_, e| bite(e).is_some_and(|hit| hit.leg + 3 == e.run.index)),
    S::at("bites-much-older-leg", "the snake bites a leg that is over 500 turns old", "방향 전환 500번보다 더 전에 만든 선분에 부딪힙니다", |_, e| bite(e).is_some_and(|hit| hit.leg + 500 < e.run.index)),
    S::at("bites-very-late-leg", "the snake bites a leg that it made after turn 900", "900번째 방향 전환 뒤에 만든 선분에 부딪힙니다", |_, e| bite(e).is_some_and(|hit| hit.leg > 900)),
    S::at("bites-after-last-turn", "the snake bites itself after its last turn", "마지막 방향 전환 뒤에 몸에 부딪힙니다", |_, e| bite(e).is_some() && e.run.last),
    S::at("bites-right-after-turn", "the snake bites itself one second after a turn", "방향을 바꾸고 1초 만에 몸에 부딪힙니다", |_, e| bite(e).is_some() && e.cells == 1),
    S::at("bites-as-turn-is-due", "the snake bites itself in the last cell of a leg", "방향을 바꾸기로 한 바로 그 칸에서 몸에 부딪힙니다", |_, e| bite(e).is_some() && e.cells == e.run.cells),
    S::at("bites-on-way-off-board", "a listed leg that would leave the board meets the body first", "판 밖까지 이어지는 구간에서 몸에 먼저 부딪힙니다", |i, e| bite(e).is_some() && !e.run.last && wall(i, e) <= e.run.cells),
    S::at("bites-at-edge", "the snake bites itself in the last cell before the wall", "벽 바로 앞 칸에서 몸에 부딪힙니다", |i, e| bite(e).is_some() && wall(i, e) == e.cells + 1),
    S::at("bites-from-afar", "the snake bites itself after a run of more than 10^8 cells", "10^8칸 넘게 직진한 끝에 몸에 부딪힙니다", |_, e| bite(e).is_some() && e.cells > MAX_HALF),
    S::at("nearest-is-oldest", "of several legs in the way, the oldest is nearest", "앞을 막은 여러 선분 중 가장 오래된 것이 가장 가깝습니다", |_, e| nearest_of_several(e) == Some((true, false))),
    S::at("nearest-is-newest", "of several legs in the way, the newest is nearest", "앞을 막은 여러 선분 중 가장 최근 것이 가장 가깝습니다", |_, e| nearest_of_several(e) == Some((false, true))),
    S::at("nearest-is-neither", "of several legs in the way, neither the oldest nor the newest is nearest", "앞을 막은 여러 선분 중 중간에 만든 것이 가장 가깝습니다", |_, e| nearest_of_several(e) == Some((false, false))),
    S::at("several-on-listed-leg", "several legs are in the way before the next turn", "다음 방향 전환 전에 여러 선분이 앞을 막고 있습니다", |_, e| nearest_of_several(e).is_some() && !e.run.last),
    S::at("hits-top-wall", "the snake leaves the board at the top", "판의 위쪽으로 벗어납니다", |_, e| hits_wall(e) && e.run.heading == Up),
    S::at("hits-right-wall", "the snake leaves the board on the right", "판의 오른쪽으로 벗어납니다", |_, e| hits_wall(e) && e.run.heading == Right),
    S::at("hits-bottom-wall", "the snake leaves the board at the bottom", "판의 아래쪽으로 벗어납니다", |_, e| hits_wall(e) && e.run.heading == Down),
    S::at("hits-left-wall", "the snake leaves the board on the left", "판의 왼쪽으로 벗어납니다", |_, e| hits_wall(e) && e.run.heading == Left),
    S::at("hits-wall-after-last-turn", "the snake leaves the board after its last turn", "마지막 방향 전환 뒤에 판을 벗어납니다", |_, e| hits_wall(e) && e.run.last && e.run.index > 0),
    S::at("hits-wall-as-turn-is-due", "the last cell of a leg is just off the board", "방향을 바꾸기로 한 칸이 판의 바로 바깥입니다", |_, e| hits_wall(e) && !e.run.last && e.cells == e.run.cells),
    S::at("hits-wall-right-after-turn", "the snake leaves the board one second after a turn", "방향을 바꾸고 1초 만에 판을 벗어납니다", |_, e| hits_wall(e) && e.cells == 1),
    S::at("dies-before-first-turn", "the snake leaves the board before its first turn", "첫 방향 전환 전에 판을 벗어납니다", |_, e| hits_wall(e) && e.run.index == 0 && !e.run.last),
    S::at("never-turns", "there is no turn at all", "방향 전환이 하나도 없습니다", |_, e| e.run.index == 0 && e.run.last),
    S::at("last-leg-spans-board", "the last leg crosses the whole board", "마지막 직진이 판의 끝에서 끝까지 이어집니다", |i, e| e.run.last && e.cells > 2 * i.half),
    S::at("last-leg-spans-largest-board", "the last leg is longer than any t", "마지막 직진이 t의 최댓값보다 깁니다", |_, e| e.cells > MAX_CELLS),
    S::at("turns-at-top-wall", "the snake turns just before the top wall", "위쪽 벽 바로 앞에서 방향을 바꿉니다", |i, e| turns_at_wall(i, e, Up)),
    S::at("turns-at-right-wall", "the snake turns just before the right wall", "오른쪽 벽 바로 앞에서 방향을 바꿉니다", |i, e| turns_at_wall(i, e, Right)),
    S::at("turns-at-bottom-wall", "the snake turns just before the bottom wall", "아래쪽 벽 바로 앞에서 방향을 바꿉니다", |i, e| turns_at_wall(i, e, Down)),
    S::at("turns-at-left-wall", "the snake turns just before the left wall", "왼쪽 벽 바로 앞에서 방향을 바꿉니다", |i, e| turns_at_wall(i, e, Left)),
    S::at("turns-before-body", "the snake turns just before its body", "몸에 부딪히기 직전에 방향을 바꿉니다", |_, e| matches!(e.what, What::Turns { body_ahead: true, .. })),
    S::at("grazes-along-row", "the snake passes right above or below its body", "몸의 바로 위나 아래를 스쳐 지나갑니다", |_, e| grazes(e) && matches!(e.run.heading, Left | Right)),
    S::at("grazes-along-column", "the snake passes right beside its body", "몸의 바로 옆을 스쳐 지나갑니다", |_, e| grazes(e) && matches!(e.run.heading, Up | Down)),
    S::at("leaves-start-behind", "the snake runs along row or column 0, away from the start", "(0,0)과 같은 줄에서 그 반대쪽으로 달립니다", |i, e| e.run.index > 0 && runs_on_axis(e) && wall(i, e) <= i.half),
    S::at("lives-longest-leg", "the snake lives through a leg of the greatest t", "t가 최댓값인 구간을 끝까지 지나갑니다", |_, e| turn(e).is_some() && e.cells == MAX_CELLS),
    S::at("takes-thousandth-turn", "the snake lives to take a thousandth turn", "1000번째 방향 전환까지 수행합니다", |_, e| turn(e).is_some() && e.run.index + 1 == MAX_TURNS),
    S::at("bites-after-thousandth-turn", "the snake bites itself after a thousand turns", "1000번 방향을 바꾼 뒤에 몸에 부딪힙니다", |_, e| bite(e).is_some() && e.run.index == MAX_TURNS),
    S::at("bites-past-32-bits", "the snake bites itself after second 2^32", "2^32초가 지난 뒤에 몸에 부딪힙니다", |_, e| bite(e).is_some() && e.second > 1 << 32),
    S::at("hits-wall-past-32-bits", "the snake leaves the board after second 2^32", "2^32초가 지난 뒤에 판을 벗어납니다", |_, e| hits_wall(e) && e.second > 1 << 32),
    S::at("fatal-leg-passes-31-bits", "second 2^31 passes in the fatal leg", "마지막 구간에서 2^31초를 넘깁니다", |_, e| turn(e).is_none() && (0..e.cells.into()).contains(&(e.second - (1 << 31)))),
    S::at("left-from-up", "a left turn while moving up", "위로 가다가 좌회전합니다", |_, e| turn(e) == Some((Side::Left, Up))),
    S::at("left-from-down", "a left turn while moving down", "아래로 가다가 좌회전합니다", |_, e| turn(e) == Some((Side::Left, Down))),
    S::at("left-from-left", "a left turn while moving left", "왼쪽으로 가다가 좌회전합니다", |_, e| turn(e) == Some((Side::Left, Left))),
    S::at("left-from-right", "a left turn while moving right", "오른쪽으로 가다가 좌회전합니다", |_, e| turn(e) == Some((Side::Left, Right))),
    S::at("right-from-up", "a right turn while moving up", "위로 가다가 우회전합니다", |_, e| turn(e) == Some((Side::Right, Up))),
    S::at("right-from-down", "a right turn while moving down", "아래로 가다가 우회전합니다", |_, e| turn(e) == Some((Side::Right, Down))),
    S::at("right-from-left", "a right turn while moving left", "왼쪽으로 가다가 우회전합니다", |_, e| turn(e) == Some((Side::Right, Left))),
    S::at("right-from-right", "a right turn while moving right", "오른쪽으로 가다가 우회전합니다", |_, e| turn(e) == Some((Side::Right, Right))),
    S::over("ends-just-under-31-bits", "the answer is 2^31 - 1", "답이 2^31 - 1입니다", |g| g.answer == (1 << 31) - 1),
    S::over("ends-just-over-31-bits", "the answer is 2^31", "답이 2^31입니다", |g| g.answer == 1 << 31),
    S::over("ends-just-under-32-bits", "the answer is 2^32 - 1", "답이 2^32 - 1입니다", |g| g.answer == (1 << 32) - 1),
    S::over("ends-just-over-32-bits", "the answer is 2^32", "답이 2^32입니다", |g| g.answer == 1 << 32),
    S::over("ends-after-ten-to-the-11", "the answer exceeds 10^11", "답이 10^11을 넘습니다", |g| g.answer > 100_000_000_000),
    S::over("fills-board", "the snake fills the whole board", "뱀이 판을 가득 채웁니다", |g| g.answer == i64::from(2 * g.input.half + 1).pow(2)),
];

pub(super) const GOALS: &[Goal<HugeSnake>] = &[
    Goal {
        id: "slowest",
        // A naive solution walks cell by cell.
        height: |input| fast::play(input, &mut Silent),
    },
    Goal {
        id: "most-turns",
        // On the smallest board, where a solution with a grid can follow them too.
        height: |input| {
            let steps = Game::<HugeSnake>::play(input).steps as i64;
            steps * i64::from(MAX_HALF) - i64::from(input.half)
        },
    },
];

fn bite(event: &Event) -> Option<Hit> {
    match event.what {
        What::Bites { hit, .. } => Some(hit),
        _ => None,
    }
}

fn bites_start(event: &Event, heading: Dir) -> bool {
    event.run.heading == heading && bite(event).is_some_and(|hit| hit.cell == START)
}

fn bites_corner(event: &Event, heading: Dir) -> bool {
    event.run.heading == heading && bite(event).is_some_and(|hit| hit.at_end && hit.cell != START)
}

fn crosses(event: &Event, heading: Dir) -> bool {
    event.run.heading == heading && bite(event).is_some_and(|hit| !hit.at_end)
}

/// If legs lie in the way at different distances: whether the oldest is nearest, and the newest.
fn nearest_of_several(event: &Event) -> Option<(bool, bool)> {
    match event.what {
        What::Bites {
            oldest,
            newest,
            farthest,
            ..
        } if farthest > event.cells => Some((
            oldest.distance == event.cells,
            newest.distance == event.cells,
        )),
        _ => None,
    }
}

fn hits_wall(event: &Event) -> bool {
    event.what == What::HitsWall
}

/// How far from the start of the run the wall is.
fn wall(input: &Input, event: &Event) -> i32 {
    to_wall(input.half, event.run.from, event.run.heading)
}

fn turn(event: &Event) -> Option<(Side, Dir)> {
    match event.what {
        What::Turns { side, .. } => Some((side, event.run.heading)),
        _ => None,
    }
}

fn turns_at_wall(input: &Input, event: &Event, heading: Dir) -> bool {
    event.run.heading == heading && turn(event).is_some() && wall(input, event) == event.cells + 1
}

fn grazes(event: &Event) -> bool {
    matches!(event.what, What::Turns { grazed: true, .. })
}

fn runs_on_axis(event: &Event) -> bool {
    match event.run.heading {
        Left | Right => event.run.from.row == 0,
        Up | Down => event.run.from.col == 0,
    }
}
