//! What can happen in a game of Huge Snake.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("bites-start-head-on", "the snake runs into (0,0) from the left", "왼쪽에서 (0,0)에 부딪힙니다", |_, e| bites_where(e, |hit| hit.cell == START) && e.run.heading == Dir::Right);
    list.at("bites-start-from-above", "the snake runs into (0,0) from above", "위에서 (0,0)에 부딪힙니다", |_, e| bites_where(e, |hit| hit.cell == START) && e.run.heading == Dir::Down);
    list.at("bites-start-from-below", "the snake runs into (0,0) from below", "아래에서 (0,0)에 부딪힙니다", |_, e| bites_where(e, |hit| hit.cell == START) && e.run.heading == Dir::Up);
    list.at_each(&WAYS, "bites-corner-moving-{}", "the snake bites a corner of its body moving {}", "{}으로 가다가 몸이 꺾인 칸에 부딪힙니다", |_, e, way| bites_where(e, |hit| hit.at_end && hit.cell != START) && e.run.heading == way);
    list.at_each(&WAYS, "crosses-moving-{}", "the snake bites the middle of a leg moving {}", "{}으로 가다가 선분의 중간에 부딪힙니다", |_, e, way| bites_where(e, |hit| !hit.at_end) && e.run.heading == way);
    list.at("bites-first-leg", "the snake bites the middle of its first leg", "첫 선분의 중간에 부딪힙니다", |_, e| bites_where(e, |hit| hit.leg == 0 && !hit.at_end));
    list.at("bites-third-last-leg", "the snake bites the newest leg that it can reach", "닿을 수 있는 가장 최근 선분에 부딪힙니다", |_, e| bites_where(e, |hit| hit.leg + 3 == e.run.index));
    list.at("bites-much-older-leg", "the snake bites a leg that is over 500 turns old", "방향 전환 500번보다 더 전에 만든 선분에 부딪힙니다", |_, e| bites_where(e, |hit| hit.leg + 500 < e.run.index));
    list.at("bites-very-late-leg", "the snake bites a leg that it made after turn 900", "900번째 방향 전환 뒤에 만든 선분에 부딪힙니다", |_, e| bites_where(e, |hit| hit.leg > 900));
    list.at("bites-after-last-turn", "the snake bites itself after its last turn", "마지막 방향 전환 뒤에 몸에 부딪힙니다", |_, e| bites(e) && e.run.last);
    list.at("bites-right-after-turn", "the snake bites itself one second after a turn", "방향을 바꾸고 1초 만에 몸에 부딪힙니다", |_, e| bites(e) && e.cells == 1);
    list.at("bites-as-turn-is-due", "the snake bites itself in the last cell of a leg", "방향을 바꾸기로 한 바로 그 칸에서 몸에 부딪힙니다", |_, e| bites(e) && e.cells == e.run.cells);
    list.at("bites-on-way-off-board", "a listed leg that would leave the board meets the body first", "판 밖까지 이어지는 구간에서 몸에 먼저 부딪힙니다", |i, e| bites(e) && !e.run.last && wall(i, e) <= e.run.cells);
    list.at("bites-at-edge", "the snake bites itself in the last cell before the wall", "벽 바로 앞 칸에서 몸에 부딪힙니다", |i, e| bites(e) && wall(i, e) == e.cells + 1);
    list.at("bites-from-afar", "the snake bites itself after a run of more than 10^8 cells", "10^8칸 넘게 직진한 끝에 몸에 부딪힙니다", |_, e| bites(e) && e.cells > HALF.max);
    list.at("nearest-is-oldest", "of several legs in the way, the oldest is nearest", "앞을 막은 여러 선분 중 가장 오래된 것이 가장 가깝습니다", |_, e| nearest_of_several(e) == Some((true, false)));
    list.at("nearest-is-newest", "of several legs in the way, the newest is nearest", "앞을 막은 여러 선분 중 가장 최근 것이 가장 가깝습니다", |_, e| nearest_of_several(e) == Some((false, true)));
    list.at("nearest-is-neither", "of several legs in the way, neither the oldest nor the newest is nearest", "앞을 막은 여러 선분 중 중간에 만든 것이 가장 가깝습니다", |_, e| nearest_of_several(e) == Some((false, false)));
    list.at("several-on-listed-leg", "several legs are in the way before the next turn", "다음 방향 전환 전에 여러 선분이 앞을 막고 있습니다", |_, e| nearest_of_several(e).is_some() && !e.run.last);
    list.at_each(&SIDES, "hits-{}-wall", "the snake leaves the board at the {} edge", "판의 {}으로 벗어납니다", |_, e, way| hits_wall(e) && e.run.heading == way);
    list.at("hits-wall-after-last-turn", "the snake leaves the board after its last turn", "마지막 방향 전환 뒤에 판을 벗어납니다", |_, e| hits_wall(e) && e.run.last && e.run.index > 0);
    list.at("hits-wall-as-turn-is-due", "the last cell of a leg is just off the board", "방향을 바꾸기로 한 칸이 판의 바로 바깥입니다", |_, e| hits_wall(e) && !e.run.last && e.cells == e.run.cells);
    list.at("hits-wall-right-after-turn", "the snake leaves the board one second after a turn", "방향을 바꾸고 1초 만에 판을 벗어납니다", |_, e| hits_wall(e) && e.cells == 1);
    list.at("dies-before-first-turn", "the snake leaves the board before its first turn", "첫 방향 전환 전에 판을 벗어납니다", |_, e| hits_wall(e) && e.run.index == 0 && !e.run.last);
    list.at("never-turns", "there is no turn at all", "방향 전환이 하나도 없습니다", |_, e| e.run.index == 0 && e.run.last);
    list.at("last-leg-spans-board", "the last leg crosses the whole board", "마지막 직진이 판의 끝에서 끝까지 이어집니다", |i, e| e.run.last && e.cells > 2 * i.half);
    list.at("last-leg-spans-largest-board", "the last leg is longer than any t", "마지막 직진이 t의 최댓값보다 깁니다", |_, e| e.cells > MAX_CELLS);
    list.at_each(&SIDES, "turns-at-{}-wall", "the snake turns just before the {} wall", "{} 벽 바로 앞에서 방향을 바꿉니다", |i, e, way| turn(e).is_some() && wall(i, e) == e.cells + 1 && e.run.heading == way);
    list.at("turns-before-body", "the snake turns just before its body", "몸에 부딪히기 직전에 방향을 바꿉니다", |_, e| matches!(e.what, What::Turns { body_ahead: true, .. }));
    list.at("grazes-along-row", "the snake passes right above or below its body", "몸의 바로 위나 아래를 스쳐 지나갑니다", |_, e| grazes(e) && !e.run.heading.is_upright());
    list.at("grazes-along-column", "the snake passes right beside its body", "몸의 바로 옆을 스쳐 지나갑니다", |_, e| grazes(e) && e.run.heading.is_upright());
    list.at("leaves-start-behind", "the snake runs along row or column 0, away from the start", "(0,0)과 같은 줄에서 그 반대쪽으로 달립니다", |i, e| e.run.index > 0 && runs_on_axis(e) && wall(i, e) <= i.half);
    list.at("lives-longest-leg", "the snake lives through a leg of the greatest t", "t가 최댓값인 구간을 끝까지 지나갑니다", |_, e| turn(e).is_some() && e.cells == MAX_CELLS);
    list.at("takes-thousandth-turn", "the snake lives to take a thousandth turn", "1000번째 방향 전환까지 수행합니다", |_, e| turn(e).is_some() && e.run.index + 1 == TURNS.max);
    list.at("bites-after-thousandth-turn", "the snake bites itself after a thousand turns", "1000번 방향을 바꾼 뒤에 몸에 부딪힙니다", |_, e| bites(e) && e.run.index == TURNS.max);
    list.at("bites-past-32-bits", "the snake bites itself after second 2^32", "2^32초가 지난 뒤에 몸에 부딪힙니다", |_, e| bites(e) && e.second > 1 << 32);
    list.at("hits-wall-past-32-bits", "the snake leaves the board after second 2^32", "2^32초가 지난 뒤에 판을 벗어납니다", |_, e| hits_wall(e) && e.second > 1 << 32);
    list.at("fatal-leg-passes-31-bits", "second 2^31 passes in the fatal leg", "마지막 구간에서 2^31초를 넘깁니다", |_, e| turn(e).is_none() && (0..e.cells.into()).contains(&(e.second - (1 << 31))));
    list.at_each(&WAYS, "left-from-{}", "a left turn while moving {}", "{}으로 가다가 좌회전합니다", |_, e, way| turn(e) == Some(Hand::Left) && e.run.heading == way);
    list.at_each(&WAYS, "right-from-{}", "a right turn while moving {}", "{}으로 가다가 우회전합니다", |_, e, way| turn(e) == Some(Hand::Right) && e.run.heading == way);
    list.over("ends-just-under-31-bits", "the answer is 2^31 - 1", "답이 2^31 - 1입니다", |g| g.answer == (1 << 31) - 1);
    list.over("ends-just-over-31-bits", "the answer is 2^31", "답이 2^31입니다", |g| g.answer == 1 << 31);
    list.over("ends-just-under-32-bits", "the answer is 2^32 - 1", "답이 2^32 - 1입니다", |g| g.answer == (1 << 32) - 1);
    list.over("ends-just-over-32-bits", "the answer is 2^32", "답이 2^32입니다", |g| g.answer == 1 << 32);
    list.over("ends-after-ten-to-the-11", "the answer exceeds 10^11", "답이 10^11을 넘습니다", |g| g.answer > 100_000_000_000);
    list.over("fills-board", "the snake fills the whole board", "뱀이 판을 가득 채웁니다", |g| g.answer == i64::from(2 * g.input.half + 1).pow(2));
    // A naive solution walks cell by cell.
    list.goal("slowest", |input| fast::play(input, &mut Silent));
    // On the smallest board, where a solution with a grid can follow them too.
    list.game_goal("most-turns", |g| g.steps as i64 * i64::from(HALF.max) - i64::from(g.input.half));
    list.answer_bound("The snake dies in second 1 or later. A negative time is the mark of a 32-bit overflow.", "뱀은 1초 이후에 죽습니다. 음수가 나왔다면 32비트 정수가 넘친 것입니다.", |_, second| second >= 1);
    list.cure("Do not walk cell by cell. Keep the body as segments, and find the nearest one, or the wall, ahead of each leg.", "한 칸씩 움직이지 마세요. 몸을 선분으로 저장하고, 직진할 때마다 가장 먼저 만나는 선분이나 벽을 구하세요.");
}

fn bites(event: &Event) -> bool {
    matches!(event.what, What::Bites(..))
}

fn bites_where(event: &Event, wanted: impl Fn(Hit) -> bool) -> bool {
    matches!(event.what, What::Bites(hit, _) if wanted(hit))
}

/// If legs lie in the way at different distances: whether the oldest is nearest, and the newest.
fn nearest_of_several(event: &Event) -> Option<(bool, bool)> {
    let What::Bites(_, hits) = &event.what else {
        return None;
    };
    let is_nearest = |hit: &Hit| hit.distance == event.cells;
    let ends = (is_nearest(hits.first()?), is_nearest(hits.last()?));
    (!hits.iter().all(is_nearest)).then_some(ends)
}

fn hits_wall(event: &Event) -> bool {
    event.what == What::HitsWall
}

/// How far from the start of the run the wall is.
fn wall(input: &Input, event: &Event) -> i32 {
    to_wall(input.half, event.run.from, event.run.heading)
}

fn turn(event: &Event) -> Option<Hand> {
    match event.what {
        What::Turns { hand, .. } => Some(hand),
        _ => None,
    }
}

fn grazes(event: &Event) -> bool {
    matches!(event.what, What::Turns { grazed: true, .. })
}

fn runs_on_axis(event: &Event) -> bool {
    progress(START, event.run.heading.clockwise(), event.run.from) == 0
}
