//! What can happen in a game of Gears.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&numbers(1..=GEARS), "gear-{}-alone", "gear {} turns alone", "{}번 톱니바퀴만 돕니다", |_, e, gear| spreads(e, gear, gear, gear));
    list.at_each(&numbers(1..=GEARS), "gear-{}-turns-all", "gear {} turns all the others", "{}번 톱니바퀴가 나머지를 모두 돌립니다", |_, e, gear| spreads(e, gear, 1, 4));
    list.at_each(&partial_spreads(), "gear-{}", "gear {}", "{}번만 돕니다", |_, e, (gear, first, last)| spreads(e, gear, first, last));
    list.at_each(&SPINS, "{}", "a command is {}", "{}으로 돌리는 명령이 있습니다", |_, e, spin| e.command.spin == spin);
    list.at("still-pair-on-left", "two gears with different poles stay still, left of those that turn", "도는 톱니바퀴의 왼쪽에서 극이 다른 두 톱니바퀴가 가만히 있습니다", |_, e| (0..e.command.gear).any(|left| is_idle_link(e, left)));
    list.at("still-pair-on-right", "two gears with different poles stay still, right of those that turn", "도는 톱니바퀴의 오른쪽에서 극이 다른 두 톱니바퀴가 가만히 있습니다", |_, e| (e.command.gear..GEARS - 1).any(|left| is_idle_link(e, left)));
    list.at("stops-at-two-zeros", "the turn stops at two poles 0", "0인 두 극 사이에서 회전이 끊깁니다", |_, e| stops_at(e, 0));
    list.at("stops-at-two-ones", "the turn stops at two poles 1", "1인 두 극 사이에서 회전이 끊깁니다", |_, e| stops_at(e, 1));
    list.at("turn-makes-link", "equal poles differ once the gears have turned", "같던 두 극이 회전한 뒤에 달라집니다", |_, e| (0..GEARS - 1).any(|left| !is_linked(e, left) && will_link(e, left)));
    list.at("turn-breaks-link", "different poles are equal once the gears have turned", "다르던 두 극이 회전한 뒤에 같아집니다", |_, e| (0..GEARS - 1).any(|left| is_linked(e, left) && !will_link(e, left)));
    list.at("ends-would-link", "an end gear turns alone, and the outer poles of gears 1 and 4 differ", "끝 톱니바퀴 혼자 도는데 1번과 4번 톱니바퀴의 바깥쪽 극이 다릅니다", |_, e| (spreads(e, 1, 1, 1) || spreads(e, 4, 4, 4)) && e.before[0][LEFT_TOOTH] != e.before[GEARS - 1][RIGHT_TOOTH]);
    list.at("repeats-command", "a command is given twice running", "같은 명령이 연달아 나옵니다", |i, e| e.index > 0 && i.commands[e.index - 1] == e.command);
    list.at("undoes-command", "a gear is turned back at once", "방금 돌린 톱니바퀴를 바로 반대로 돌립니다", |i, e| i.commands[..e.index].last().is_some_and(|last| last.gear == e.command.gear && last.spin != e.command.spin));
    list.at("first-command", "the first of several commands matters", "여러 명령 중 첫 명령이 답에 영향을 줍니다", |i, e| e.index == 0 && i.commands.len() > 1);
    list.at("last-command", "the last of several commands matters", "여러 명령 중 마지막 명령이 답에 영향을 줍니다", |i, e| e.index > 0 && e.index + 1 == i.commands.len());
    list.at("hundredth-command", "a hundredth command matters", "100번째 명령이 답에 영향을 줍니다", |_, e| e.index + 1 == LENGTH.max);
    list.over("turns-then-rests", "a gear turns in one command and stays still in the next", "어떤 톱니바퀴가 한 명령에서 돌고 다음 명령에서는 가만히 있습니다", |g| g.events.windows(2).any(|pair| (0..GEARS).any(|gear| pair[0].spins[gear] != 0 && pair[1].spins[gear] == 0)));
    list.over("gear-never-turns", "a gear never turns, and scores", "한 번도 돌지 않은 톱니바퀴가 점수를 얻습니다", |g| (0..GEARS).any(|gear| g.input.gears[gear][0] == 1 && g.count(|e| e.spins[gear] != 0) == 0));
    list.over_each(&SPINS, "full-circle-{}", "a gear ends more than a full circle {}", "어떤 톱니바퀴가 {}으로 여덟 칸 넘게 돕니다", |g, spin| windings(g).iter().any(|teeth| teeth * spin > 8));
    list.over_each(&SPINS, "always-{}", "a gear turns {} 100 times", "어떤 톱니바퀴가 {}으로 100번 돕니다", |g, spin| windings(g).contains(&(100 * spin)));
    list.over("gear-of-zeros", "a gear is 00000000", "00000000인 톱니바퀴가 있습니다", |g| g.input.gears.contains(&[0; TEETH]));
    list.over("gear-of-ones", "a gear is 11111111", "11111111인 톱니바퀴가 있습니다", |g| g.input.gears.contains(&[1; TEETH]));
    list.over("twin-gears", "two gears with both poles start alike", "두 극을 모두 가진 두 톱니바퀴의 처음 상태가 같습니다", |g| (1..GEARS).any(|gear| { let twin = g.input.gears[gear]; twin.contains(&(1 - twin[0])) && g.input.gears[..gear].contains(&twin) }));
    list.over("scores-0", "the score is 0", "점수가 0입니다", |g| g.answer == 0);
    list.over("scores-1", "only gear 1 scores", "1번 톱니바퀴만 점수를 얻습니다", |g| g.answer == 1);
    list.over("scores-2", "only gear 2 scores", "2번 톱니바퀴만 점수를 얻습니다", |g| g.answer == 2);
    list.over("scores-4", "only gear 3 scores", "3번 톱니바퀴만 점수를 얻습니다", |g| g.answer == 4);
    list.over("scores-8", "only gear 4 scores", "4번 톱니바퀴만 점수를 얻습니다", |g| g.answer == 8);
    list.over("scores-15", "the score is 15", "점수가 15입니다", |g| g.answer == 15);
    // Every gear that turns has its teeth moved one by one.
    list.game_goal("slowest", |g| g.events.iter().flat_map(|e| e.spins).map(|spin| i64::from(spin.abs())).sum());
    list.answer_bound("The score is 0 to 15.", "점수는 0 이상 15 이하입니다.", |_, score| (0..=15).contains(&score));
}

static SPINS: [Word<i32>; 2] = [
    Word::new(1, "clockwise", "clockwise", "시계 방향"),
    Word::new(-1, "counter-clockwise", "counter-clockwise", "반시계 방향"),
];

/// Each gear, with each run of two or three gears that it can turn.
fn partial_spreads() -> Vec<Word<(usize, usize, usize)>> {
    let mut words = Vec::new();
    for (first, last) in [(1, 2), (2, 3), (3, 4), (1, 3), (2, 4)] {
        for gear in first..=last {
            let id = format!("{gear}-turns-{first}-to-{last}").into();
            let en = format!("{gear} turns just gears {first} to {last}").into();
            let ko = format!("{gear}번 톱니바퀴를 돌릴 때 {first}~{last}").into();
            words.push(Word((gear, first, last), [id, en, ko]));
        }
    }
    words
}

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
fn windings(game: &Game<Input, Event>) -> [i32; GEARS] {
    array::from_fn(|gear| game.events.iter().map(|event| event.spins[gear]).sum())
}
