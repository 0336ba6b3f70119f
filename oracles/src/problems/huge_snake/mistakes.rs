//! The ways in which people misread Huge Snake.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "last-leg-walls-only",
    does: "After the last turn only the walls are tested.",
          "마지막 방향 전환 뒤에는 벽과의 충돌만 검사합니다.",
    hint: "Treat the run after the last turn like any other: it can meet the body before the wall.",
          "마지막 방향 전환 뒤의 직진도 다른 구간과 똑같이 처리하세요. 벽보다 몸에 먼저 부딪힐 수 있습니다." }
    list.variant(|rules| rules.reach = |run| if run.last { 0 } else { run.cells });
    mistake! { list, "stops-at-last-turn",
    does: "The game ends when the turns do.",
          "방향 전환이 끝나면 게임도 끝냅니다.",
    hint: "After the last turn, and when N is 0, the snake goes straight on: add a last leg of 2L + 1 cells.",
          "마지막 방향 전환 뒤에도, N이 0일 때도 뱀은 계속 직진합니다. 길이가 2L + 1인 구간을 끝에 추가하세요." }
    list.variant(|rules| rules.last_leg = |_| 0);
    list.variant(|rules| (rules.last_leg, rules.survives) = (|_| 0, |second| second + 1));
    // The answer is only ever set by a collision.
    list.variant(|rules| (rules.last_leg, rules.survives) = (|_| 0, |_| 0));
    mistake! { list, "fatal-step-not-counted",
    does: "The fatal second is left out.",
          "부딪히는 마지막 1초를 세지 않습니다.",
    hint: "Count the step into the fatal cell. At a wall that is coordinate L + 1, not L.",
          "부딪히는 칸에 들어가는 1초도 세세요. 벽에서는 좌표가 L이 아니라 L + 1이 될 때 죽습니다." }
    list.variant(|rules| rules.counts_fatal = |_, _| false);
    list.variant(|rules| rules.counts_fatal = |_, bites| bites);
    list.variant(|rules| rules.counts_fatal = |_, bites| !bites);
    list.variant(|rules| rules.counts_fatal = |run, _| !run.last);
    list.variant(|rules| rules.counts_fatal = |run, bites| bites || !run.last);
    mistake! { list, "collinear-missed",
    does: "Only crossing segments are tested, not a head-on run.",
          "수직으로 만나는 선분만 검사하고 같은 직선 위의 선분은 놓칩니다.",
    hint: "Test parallel segments too: coming from the left, the snake meets (0,0) head-on, and no segment crosses there.",
          "평행한 선분도 검사하세요. 왼쪽에서 (0,0)으로 들어올 때는 그 자리를 가로지르는 선분이 없습니다." }
    list.variant(|rules| rules.is_fatal = |hit| !hit.head_on);
    mistake! { list, "wrong-crossing",
    does: "Of several crossings on one run, not the nearest is taken.",
          "한 구간에서 몸과 여러 번 만날 때 가장 가까운 곳을 고르지 않습니다.",
    hint: "Go through all earlier segments and keep the least distance; do not stop at the first that crosses.",
          "처음 찾은 교차점에서 멈추지 말고, 이전 선분을 모두 확인해 가장 가까운 거리를 구하세요." }
    list.variant(|rules| rules.rank = |hit| (order(hit), 0));
    list.variant(|rules| rules.rank = |hit| (-order(hit), 0));
    list.variant(|rules| rules.rank = |hit| (-hit.distance, 0));
    // Crossing and parallel segments are in two lists, searched one after the other.
    list.variant(|rules| rules.rank = |hit| (hit.head_on.into(), order(hit)));
    list.variant(|rules| rules.rank = |hit| (hit.head_on.into(), -order(hit)));
    list.variant(|rules| rules.rank = |hit| ((!hit.head_on).into(), order(hit)));
    list.variant(|rules| rules.rank = |hit| ((!hit.head_on).into(), -order(hit)));
    // The least coordinate wins whichever way the snake runs, with y upwards or downwards.
    list.variant(|rules| rules.rank = |hit| (hit.cell.col, -hit.cell.row));
    list.variant(|rules| rules.rank = |hit| (hit.cell.col, hit.cell.row));
    mistake! { list, "time-overflows",
    does: "Elapsed time is held in 32 bits.",
          "흐른 시간을 32비트 정수에 저장합니다.",
    hint: "The answer can exceed 10^11: keep the clock, and print it, as long long (long in Java).",
          "답이 10^11을 넘을 수 있습니다. 시간을 long long(Java는 long)으로 저장하고 출력하세요." }
    list.variant(|rules| (rules.tick, rules.print) = (signed, signed));
    // Only the clock is narrow: the last distance is added to it in 64 bits.
    list.variant(|rules| rules.tick = signed);
    list.variant(|rules| (rules.tick, rules.print) = (unsigned, unsigned));
    list.variant(|rules| rules.tick = unsigned);

    list.nudge(|rules| rules.last_leg = |half| half + 1);
    list.nudge(|rules| rules.last_leg = |half| 2 * half);
    list.nudge(|rules| rules.last_leg = |_| MAX_CELLS);
    list.nudge(|rules| rules.to_wall = |half, from, way| to_wall(half - 1, from, way));
    list.nudge(|rules| rules.to_wall = |half, from, way| to_wall(half + 1, from, way));
    list.nudge(|rules| rules.to_wall = |half, from, way| to_wall(half, from, way.opposite()));
    list.nudge(|rules| rules.reach = |_| 0);
    list.nudge(|rules| rules.reach = |run| run.cells - 1);
    list.nudge(|rules| rules.reach = |run| run.cells + 1);
    list.nudge(|rules| rules.width = 1);
    list.nudge(|rules| rules.is_fatal = |hit| hit.cell != START);
    list.nudge(|rules| rules.is_fatal = |hit| !hit.at_end);
    list.nudge(|rules| rules.is_fatal = |hit| hit.head_on);
    list.nudge(|rules| rules.is_fatal = |hit| hit.leg > 0);
    list.nudge(|rules| rules.is_fatal = |hit| hit.distance > 1);
    list.nudge(|rules| rules.rank = |hit| (-order(hit), 0));
    list.nudge(|rules| rules.rank = |hit| (-hit.distance, 0));
    list.nudge(|rules| rules.wall_first = true);
    list.nudge(|rules| rules.rotate = |_, heading| heading);
    list.nudge(|rules| rules.rotate = |hand, heading| hand.other().of(heading));
    list.nudge(|rules| rules.tick = |second| second + 1);
    list.nudge(|rules| rules.print = unsigned);
    list.nudge(|rules| rules.print = |second| second.min(1_000_000_000));
    list.nudge(|rules| rules.print = |second| second as f32 as i64);
}

/// The older the leg, the lower.
fn order(hit: &Hit) -> i32 {
    hit.leg as i32
}

fn signed(second: i64) -> i64 {
    (second as i32).into()
}

fn unsigned(second: i64) -> i64 {
    (second as u32).into()
}
