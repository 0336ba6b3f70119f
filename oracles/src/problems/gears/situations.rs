//! What can happen in a game of Gears.

use super::input::{GEARS, LEFT_TOOTH, MAX_COMMANDS, RIGHT_TOOTH, TEETH};
use super::{Event, Gears};
use crate::problem::{Game, Goal, Situation};

type S = Situation<Gears>;

#[rustfmt::skip]
pub(super) const SITUATIONS: &[S] = &[
    S::at("gear-1-alone", "gear 1 turns alone", "1번 바퀴만 돕니다", |_, e| spreads(e, 1, 1, 1)),
    S::at("gear-1-turns-1-to-2", "gear 1 turns gear 2 only", "1번 바퀴가 2번만 돌립니다", |_, e| spreads(e, 1, 1, 2)),
    S::at("gear-1-turns-1-to-3", "gear 1 turns gears 2 and 3", "1번 바퀴가 2번과 3번을 돌립니다", |_, e| spreads(e, 1, 1, 3)),
    S::at("gear-1-turns-all", "gear 1 turns all the others", "1번 바퀴가 나머지를 모두 돌립니다", |_, e| spreads(e, 1, 1, 4)),
    S::at("gear-2-alone", "gear 2 turns alone", "2번 바퀴만 돕니다", |_, e| spreads(e, 2, 2, 2)),
    S::at("gear-2-turns-1-to-2", "gear 2 turns gear 1 only", "2번 바퀴가 1번만 돌립니다", |_, e| spreads(e, 2, 1, 2)),
    S::at("gear-2-turns-2-to-3", "gear 2 turns gear 3 only", "2번 바퀴가 3번만 돌립니다", |_, e| spreads(e, 2, 2, 3)),
    S::at("gear-2-turns-1-to-3", "gear 2 turns gears 1 and 3", "2번 바퀴가 1번과 3번을 돌립니다", |_, e| spreads(e, 2, 1, 3)),
    S::at("gear-2-turns-2-to-4", "gear 2 turns gears 3 and 4", "2번 바퀴가 3번과 4번을 돌립니다", |_, e| spreads(e, 2, 2, 4)),
    S::at("gear-2-turns-all", "gear 2 turns all the others", "2번 바퀴가 나머지를 모두 돌립니다", |_, e| spreads(e, 2, 1, 4)),
    S::at("gear-3-alone", "gear 3 turns alone", "3번 바퀴만 돕니다", |_, e| spreads(e, 3, 3, 3)),
    S::at("gear-3-turns-2-to-3", "gear 3 turns gear 2 only", "3번 바퀴가 2번만 돌립니다", |_, e| spreads(e, 3, 2, 3)),
    S::at("gear-3-turns-3-to-4", "gear 3 turns gear 4 only", "3번 바퀴가 4번만 돌립니다", |_, e| spreads(e, 3, 3, 4)),
    S::at("gear-3-turns-1-to-3", "gear 3 turns gears 1 and 2", "3번 바퀴가 1번과 2번을 돌립니다", |_, e| spreads(e, 3, 1, 3)),
    S::at("gear-3-turns-2-to-4", "gear 3 turns gears 2 and 4", "3번 바퀴가 2번과 4번을 돌립니다", |_, e| spreads(e, 3, 2, 4)),
    S::at("gear-3-turns-all", "gear 3 turns all the others", "3번 바퀴가 나머지를 모두 돌립니다", |_, e| spreads(e, 3, 1, 4)),
    S::at("gear-4-alone", "gear 4 turns alone", "4번 바퀴만 돕니다", |_, e| spreads(e, 4, 4, 4)),
    S::at("gear-4-turns-3-to-4", "gear 4 turns gear 3 only", "4번 바퀴가 3번만 돌립니다", |_, e| spreads(e, 4, 3, 4)),
    S::at("gear-4-turns-2-to-4", "gear 4 turns gears 2 and 3", "4번 바퀴가 2번과 3번을 돌립니다", |_, e| spreads(e, 4, 2, 4)),
    S::at("gear-4-turns-all", "gear 4 turns all the others", "4번 바퀴가 나머지를 모두 돌립니다", |_, e| spreads(e, 4, 1, 4)),
    S::at("clockwise", "a command is clockwise", "시계 방향 명령을 수행합니다", |_, e| e.command.spin == 1),
    S::at("counter-clockwise", "a command is counter-clockwise", "반시계 방향 명령을 수행합니다", |_, e| e.command.spin == -1),
    S::at("still-pair-on-left", "two gears with different poles stay still, left of those that turn", "도는 바퀴의 왼쪽에서 극이 다른 두 바퀴가 가만히 있습니다", |_, e| (0..e.command.gear).any(|left| is_idle_link(e, left))),
    S::at("still-pair-on-right", "two gears with different poles stay still, right of those that turn", "도는 바퀴의 오른쪽에서 극이 다른 두 바퀴가 가만히 있습니다", |_, e| (e.command.gear..GEARS - 1).any(|left| is_idle_link(e, left))),
    S::at("stops-at-two-zeros", "the turn stops at two poles 0", "0인 두 극 사이에서 회전이 끊깁니다", |_, e| stops_at(e, 0)),
    S::at("stops-at-two-ones", "the turn stops at two poles 1", "1인 두 극 사이에서 회전이 끊깁니다", |_, e| stops_at(e, 1)),
    S::at("turn-makes-link", "equal poles differ once the gears have turned", "같던 두 극이 회전한 뒤에 달라집니다", |_, e| (0..GEARS - 1).any(|left| !is_linked(e, left) && will_link(e, left))),
    S::at("turn-breaks-link", "different poles are equal once the gears have turned", "다르던 두 극이 회전한 뒤에 같아집니다", |_, e| (0..GEARS - 1).any(|left| is_linked(e, left) && !will_link(e, left))),
    S::at("ends-would-link", "an end gear turns alone, and the outer poles of gears 1 and 4 differ", "끝 바퀴 혼자 도는데 1번과 4번 바퀴의 바깥쪽 극이 다릅니다", |_, e| (spreads(e, 1, 1, 1) || spreads(e, 4, 4, 4)) && e.before[0][LEFT_TOOTH] != e.before[GEARS - 1][RIGHT_TOOTH]),
    S::at("repeats-command", "a command is given twice running", "같은 명령이 연달아 나옵니다", |i, e| e.index > 0 && i.commands[e.index - 1] == e.command),
    S::at("undoes-command", "a gear is turned back at once", "방금 돌린 바퀴를 바로 반대로 돌립니다", |i, e| i.commands[..e.index].last().is_some_and(|last| last.gear == e.command.gear && last.spin != e.command.spin)),
    S::at("first-command", "the first of several commands matters", "여러 명령 중 첫 명령이 답에 영향을 줍니다", |i, e| e.index == 0 && i.commands.len() > 1),
    S::at("last-command", "the last of several commands matters", "여러 명령 중 마지막 명령이 답에 영향을 줍니다", |i, e| e.index > 0 && e.index + 1 == i.commands.len()),
    S::at("hundredth-command", "a hundredth command matters", "100번째 명령이 답에 영향을 줍니다", |_, e| e.index + 1 == MAX_COMMANDS),
    S::over("turns-then-rests", "a gear turns in one command and stays still in the next", "어떤 바퀴가 한 명령에서 돌고 다음 명령에서는 가만히 있습니다", |g| g.events.windows(2).any(|pair| (0..GEARS).any(|gear| pair[0].spins[gear] != 0 && pair[1].spins[gear] == 0))),
    S::over("gear-never-turns", "a gear never turns, and scores", "한 번도 돌지 않은 바퀴가 점수를 냅니다", |g| (0..GEARS).any(|gear| g.input.gears[gear][0] == 1 && g.count(|e| e.spins[gear] != 0) == 0)),
    S::over("full-circle-clockwise", "a gear ends more than a full circle clockwise", "어떤 바퀴가 시계 방향으로 한 바퀴 넘게 돕니다", |g| windings(g).iter().any(|&teeth| teeth > 8)),
    S::over("full-circle-counter-clockwise", "a gear ends more than a full circle counter-clockwise", "어떤 바퀴가 반시계 방향으로 한 바퀴 넘게 돕니다", |g| windings(g).iter().any(|&teeth| teeth < -8)),
    S::over("always-clockwise", "a gear turns clockwise 100 times", "어떤 바퀴가 시계 방향으로 100번 돕니다", |g| windings(g).contains(&100)),
    S::over("always-counter-clockwise", "a gear turns counter-clockwise 100 times", "어떤 바퀴가 반시계 방향으로 100번 돕니다", |g| windings(g).contains(&-100)),
    S::over("gear-of-zeros", "a gear is 00000000", "00000000인 바퀴가 있습니다", |g| g.input.gears.contains(&[0; TEETH])),
    S::over("gear-of-ones", "a gear is 11111111", "11111111인 바퀴가 있습니다", |g| g.input.gears.contains(&[1; TEETH])),
    S::over("twin-gears", "two gears with both poles start alike", "두 극을 모두 가진 두 바퀴의 처음 상태가 같습니다", |g| (1..GEARS).any(|gear| { let twin = g.input.gears[gear]; twin.contains(&(1 - twin[0])) && g.input.gears[..gear].contains(&twin) })),
    S::over("scores-0", "the score is 0", "점수가 0입니다", |g| g.answer == 0),
    S::over("scores-1", "only gear 1 scores", "1번 바퀴만 점수를 냅니다", |g| g.answer == 1),
    S::over("scores-2", "only gear 2 scores", "2번 바퀴만 점수를 냅니다", |g| g.answer == 2),
    S::over("scores-4", "only gear 3 scores", "3번 바퀴만 점수를 냅니다", |g| g.answer == 4),
    S::over("scores-8", "only gear 4 scores", "4번 바퀴만 점수를 냅니다", |g| g.answer == 8),
    S::over("scores-15", "the score is 15", "점수가 15입니다", |g| g.answer == 15),
];

pub(super) const GOALS: &[Goal<Gears>] = &[Goal {
    id: "slowest",
    // Every gear that turns has its teeth moved one by one.
    height: |input| {
        let events = Game::<Gears>::play(input).events;
        let spins = events.iter().flat_map(|event| event.spins);
        spins.filter(|&spin| spin != 0).count() as i64
    },
}];

/// The command is for gear `driver`, and turns just the gears `first..=last`, all counted from 1.
fn spreads(event: &Event, driver: usize, first: usize, last: usize) -> bool {
    let is_right = |gear: usize| (event.spins[gear - 1] != 0) == (first..=last).contains(&gear);
    event.command.gear + 1 == driver && (1..=GEARS).all(is_right)
}

fn is_linked(event: &Event, left: usize) -> bool {
    event.before[left][RIGHT_TOOTH] != event.before[left + 1][LEFT_TOOTH]
}

fn will_link(event: &Event, left: usize) -> bool {
    let coming =
        |gear: usize, tooth: usize| event.before[gear][(tooth as i32 - event.spins[gear]) as usize];
    coming(left, RIGHT_TOOTH) != coming(left + 1, LEFT_TOOTH)
}

fn is_idle_link(event: &Event, left: usize) -> bool {
    is_linked(event, left) && event.spins[left] == 0
}

fn stops_at(event: &Event, pole: u8) -> bool {
    (0..GEARS - 1).any(|left| {
        event.spins[left].abs() != event.spins[left + 1].abs()
            && event.before[left][RIGHT_TOOTH] == Some(pole)
    })
}

/// How many teeth clockwise of its start each gear ends.
fn windings(game: &Game<'_, Gears>) -> [i32; GEARS] {
    std::array::from_fn(|gear| game.events.iter().map(|event| event.spins[gear]).sum())
}
