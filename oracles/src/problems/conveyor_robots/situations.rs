//! What can happen on the conveyor belt.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("rides-off", "the turn carries a robot to position N", "회전으로 로봇이 N번 위치에 닿습니다", |_, e| matches!(e, Event::Turns { unloads: true }));
    list.at("walks-off", "a robot walks to position N", "로봇이 스스로 N번 위치로 이동합니다", |_, e| walks(e, |w| w.unloads));
    list.at("walks-off-and-wears-out", "a robot wears out the plate at position N", "로봇이 N번 위치에 있는 칸의 내구도를 0으로 만듭니다", |_, e| walks(e, |w| w.wears_out_exit));
    list.at("held-before-exit", "a worn-out plate at position N stops a robot", "N번 위치의 내구도 0인 칸이 로봇을 막습니다", |i, e| walks(e, |w| w.held >> (i.length() - 2) == 1));
    list.at("held-at-entrance", "a worn-out plate stops the newest robot, at position 2", "방금 올린 로봇이 2번 위치에서 내구도 0인 칸에 막힙니다", |_, e| walks(e, |w| w.held & 2 != 0));
    list.at("queues", "a robot that has been stopped stops the one behind it", "멈춘 로봇이 뒤의 로봇을 막습니다", |_, e| walks(e, |w| w.queued != 0));
    list.at("three-queue", "three robots stand in a queue", "로봇 셋이 줄지어 멈춰 있습니다", |_, e| walks(e, |w| w.queued & w.queued >> 1 != 0));
    list.at("follows", "a robot walks onto the plate that another has just left", "앞의 로봇이 방금 떠난 칸으로 이동합니다", |_, e| walks(e, |w| w.walked & w.walked >> 1 != 0));
    list.at("walks-behind-held", "a robot walks although an older one is stopped", "먼저 올린 로봇은 멈췄지만 뒤의 로봇은 이동합니다", |_, e| walks(e, |w| w.walked != 0 && w.held >> w.walked.trailing_zeros() != 0));
    list.at("leaves-worn-plate", "a robot walks off a worn-out plate", "내구도가 0인 칸에 있던 로봇이 다음 칸으로 이동합니다", |_, e| walks(e, |w| w.leaves_worn_plate));
    list.at("walk-wears-out", "a walk wears out a plate", "로봇의 이동으로 내구도가 0이 됩니다", |_, e| walks(e, |w| w.wears_out == 1));
    list.at("walk-wears-out-several", "one walk wears out several plates", "한 단계의 이동으로 여러 칸의 내구도가 0이 됩니다", |_, e| walks(e, |w| w.wears_out > 1));
    list.at("walks-past-64", "a robot walks beyond position 64", "로봇이 64번보다 뒤의 위치에서 이동합니다", |_, e| walks(e, |w| w.walked >> 64 != 0));
    list.at("queues-past-64", "robots queue beyond position 64", "64번보다 뒤의 위치에서 로봇이 줄을 섭니다", |_, e| walks(e, |w| w.queued >> 64 != 0));
    list.at("walks-off-longest", "a robot walks to position 100", "로봇이 스스로 100번 위치로 이동합니다", |i, e| i.length() == LENGTH.max && walks(e, |w| w.unloads));
    list.at("load-wears-out", "loading wears out a plate", "로봇을 올려서 내구도가 0이 됩니다", |_, e| matches!(e, Event::Loads(Some(0))));
    list.at("load-refused", "the plate at position 1 is worn out", "1번 위치에 있는 칸의 내구도가 0입니다", |_, e| matches!(e, Event::Loads(None)));
    list.at("one-short", "the count of worn-out plates reaches K-1", "내구도가 0인 칸이 K-1개가 됩니다", |i, e| matches!(e, Event::Counts { now, .. } if now + 1 == i.quota));
    list.at("lands-on-k", "the count of worn-out plates reaches exactly K", "내구도가 0인 칸이 정확히 K개가 됩니다", |i, e| matches!(e, Event::Counts { now, .. } if *now == i.quota));
    list.at("jumps-past-k", "the count of worn-out plates jumps past K", "내구도가 0인 칸의 수가 K를 건너뜁니다", |i, e| matches!(e, Event::Counts { now, .. } if *now > i.quota));
    list.at("jumps-by-three", "three or more plates wear out in the last step", "마지막 단계에 세 칸 이상의 내구도가 0이 됩니다", |i, e| matches!(e, Event::Counts { before, now } if *now >= i.quota && now - before >= 3));
    list.over("stops-in-step-1", "the belt stops in step 1", "1단계에서 벨트가 멈춥니다", |g| g.answer == 1);
    list.over("nobody-walks", "N is 2, and the belt goes round more than once", "N이 2이고 벨트가 한 바퀴 넘게 돕니다", |g| g.input.length() == 2 && g.answer > 4);
    list.over("all-wear-out", "every plate wears out, and robots queue on the way", "로봇이 줄을 서기도 하면서 모든 칸의 내구도가 0이 됩니다", |g| g.input.quota == g.input.durability.len() && g.has(|e| walks(e, |w| w.queued != 0)));
    list.over("all-200-wear-out", "all 200 plates wear out", "200칸의 내구도가 모두 0이 됩니다", |g| g.input.quota == 2 * LENGTH.max);
    list.over("strongest-wears-out", "a plate of durability 1000 wears out", "내구도가 1000이던 칸이 0이 됩니다", |g| g.input.quota == g.input.durability.len() && g.input.durability.contains(&STRENGTH.max));
    list.over("runs-empty", "the belt makes most of a lap with no robot loaded", "로봇을 올리지 못한 채 벨트가 반 바퀴 넘게 돕니다", |g| longest_pause(g) > g.input.length());
    list.over("answer-over-65535", "the answer does not fit in 16 bits", "답이 16비트 범위를 넘습니다", |g| g.answer > u16::MAX.into());
    // A naive solution visits every plate in every round, so the longest game is the slowest too.
    list.goal("slowest", |input| fast::play(input, &mut Silent) * input.length() as i64);
    list.answer_bound("The belt stops in a step from 1 to 2N times the largest durability.", "벨트가 멈추는 단계는 1 이상이고, 가장 큰 내구도의 2N배 이하입니다.", |i, step| step >= 1 && i.durability.iter().any(|&left| step <= i64::from(left) * i.durability.len() as i64));
    list.cure("If it never ends, test for K or more worn-out plates among all 2N. Otherwise a game can take 200,000 steps: keep a count of the worn-out plates instead of counting them in every step, and turn the belt by moving an index or with a deque.", "끝나지 않는다면 2N개의 칸 전체에서 내구도가 0인 칸이 K개 이상인지 검사하세요. 올바르게 검사해도 단계는 200,000번까지 이어집니다. 내구도가 0인 칸을 매번 세지 말고 0이 될 때마다 개수를 늘리고, 벨트는 시작 인덱스를 옮기거나 덱으로 회전시키세요.");
}

fn walks(event: &Event, holds: impl Fn(&Walk) -> bool) -> bool {
    matches!(event, Event::Walks(walk) if holds(walk))
}

/// The most rounds in a row in which no robot is loaded.
fn longest_pause(game: &Game<Input, Event>) -> usize {
    let pauses = game
        .events
        .split(|event| matches!(event, Event::Loads(Some(_))));
    let rounds = |pause: &[Event]| {
        let refusals = pause
            .iter()
            .filter(|event| matches!(event, Event::Loads(_)));
        refusals.count()
    };
    pauses.map(rounds).fold(0, usize::max)
}
