//! What can happen in a Blizzard.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&WAYS, "ice-{}", "ice that goes {} destroys two marbles or more", "{}으로 쏜 얼음이 구슬을 둘 이상 파괴합니다", |_, e, dir| ice(e, |it| it.spell.dir == dir && it.destroyed >= 2));
    list.at_each(&WAYS, "farthest-ice-{}", "ice that goes {} destroys 24 marbles", "{}으로 쏜 얼음이 구슬 24개를 파괴합니다", |_, e, dir| ice(e, |it| it.spell.dir == dir && it.destroyed == RINGS.max as usize));
    list.at("ice-beyond-line", "ice reaches past the end of the line", "얼음이 구슬이 없는 칸까지 닿습니다", |_, e| ice(e, |it| (1..it.spell.reach as usize).contains(&it.destroyed)));
    list.at("ice-misses", "ice destroys nothing", "얼음이 아무것도 파괴하지 않습니다", |_, e| ice(e, |it| it.destroyed == 0));
    list.at("ice-takes-last-marble", "ice destroys the line's last marble", "얼음이 맨 끝의 구슬을 파괴합니다", |_, e| ice(e, |it| it.takes_last));
    list.at_each(&numbers(1..=3_usize), "number-{}-explodes", "marbles of number {} explode", "{}번 구슬이 폭발합니다", |_, e, number| wave(e, |w| w.numbers[number]));
    list.at_each(&numbers(4..=6_usize), "run-of-{}-explodes", "a run of {} explodes", "구슬 {}개짜리 그룹이 폭발합니다", |_, e, length| wave(e, |w| w.longest == length));
    list.at("run-over-6-explodes", "a run of 7 or more, joined at two places, explodes", "두 군데에서 이어진 7개 이상의 그룹이 폭발합니다", |_, e| wave(e, |w| w.longest > 6));
    list.at("run-of-3-stays", "a run of 3 is left", "구슬 3개짜리 그룹이 남습니다", |_, e| matches!(e, Event::Settles(3)));
    list.at("first-marble-explodes", "the marble on the first cell explodes", "첫 칸의 구슬이 폭발합니다", |_, e| wave(e, |w| w.takes_first));
    list.at("last-marble-explodes", "the line's last marble explodes", "맨 끝의 구슬이 폭발합니다", |_, e| wave(e, |w| w.takes_last.is_some()));
    list.at("full-board-explodes-at-end", "the last marble of a full board explodes in the first wave", "가득 찬 격자의 마지막 구슬이 첫 폭발에 들어갑니다", |_, e| wave(e, |w| w.takes_last == Some(0) && w.number == 1));
    list.at("largest-board-explodes-at-end", "the last marble of a full board of side 49 explodes", "가득 찬 49×49 격자의 마지막 구슬이 폭발합니다", |i, e| wave(e, |w| w.takes_last == Some(0) && i.rings == RINGS.max));
    list.at("runs-explode-together", "two runs explode in one wave", "두 그룹이 동시에 폭발합니다", |_, e| wave(e, |w| w.runs >= 2));
    list.at("neighbours-explode", "two runs that lie side by side explode in one wave", "맞닿은 두 그룹이 동시에 폭발합니다", |_, e| wave(e, |w| w.has_neighbours));
    list.at_each(&numbers([2, 3, 6, 20_u64]), "chain-of-{}", "one spell sets off {} waves or more", "마법 한 번에 폭발이 {}번 이상 이어집니다", |_, e, number| wave(e, |w| w.number == number));
    list.at("line-is-empty", "no marble is left to transform", "바꿀 구슬이 하나도 없습니다", |_, e| change(e, |c| c.runs == 0));
    list.at("single-run", "the whole line is one run", "남은 구슬 전체가 한 그룹입니다", |_, e| change(e, |c| c.runs == 1));
    list.at("fits-exactly", "the new marbles just fill the board", "새 구슬이 격자에 딱 맞게 들어갑니다", |i, e| change(e, |c| 2 * c.runs == capacity(i.rings)));
    list.at("overflows", "some new marbles do not fit", "격자에 들어가지 못하는 구슬이 있습니다", |_, e| change(e, |c| c.lost > 0));
    list.over("overflows-most", "over 4700 new marbles are made", "새 구슬이 4700개 넘게 생깁니다", |g| g.has(|e| change(e, |c| 2 * c.runs > 4700)));
    list.over("starts-empty", "there is no marble at the start", "처음부터 구슬이 없습니다", |g| g.input.line.is_empty());
    list.over("long-empty-after-score", "the line explodes to nothing, and 20 spells or more follow", "구슬이 모두 폭발한 뒤에도 마법이 20번 이상 남습니다", |g| g.answer > 0 && g.count(|e| change(e, |c| c.runs == 0)) > 20);
    list.over("scores-in-last-spell-of-100", "the hundredth spell scores", "100번째 마법에서 점수가 납니다", |g| g.input.spells.len() == SPELLS.max && matches!(g.events.iter().nth_back(2), Some(Event::Explodes(_))));
    list.game_goal("slowest", |g| (g.events.len() * capacity(g.input.rings)) as i64);
    list.answer_bound("The answer is never negative.", "답은 음수가 될 수 없습니다.", |_, answer| answer >= 0);
    list.cure(
        "Keep the marbles as one list in spiral order, and close all the gaps in one pass over it.",
        "구슬을 나선 순서의 1차원 리스트로 두고, 빈칸은 한 번 훑으면서 모두 메우세요.",
    );
}

fn ice(event: &Event, holds: impl Fn(&Ice) -> bool) -> bool {
    matches!(event, Event::Freezes(ice) if holds(ice))
}

fn wave(event: &Event, holds: impl Fn(&Wave) -> bool) -> bool {
    matches!(event, Event::Explodes(wave) if holds(wave))
}

fn change(event: &Event, holds: impl Fn(&Change) -> bool) -> bool {
    matches!(event, Event::Transforms(change) if holds(change))
}
