//! What can happen in a room of Goodbye, Heater! A wind is the same in every round, so its
//! situations are of the whole game, and count only where one degree decides the answer.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.over_each(&WAYS, "full-wind-{}", "a wind blows {} for all five ranks", "바람이 {}으로 다섯 칸을 다 갑니다", |g, dir| gusts(g, |w| w.full_length[dir as usize]));
    list.over_each(&WAYS, "wind-{}-meets-wall", "a wind that blows {} meets a wall", "{}으로 부는 바람이 벽을 만납니다", |g, dir| gusts(g, |w| w.meets_wall[dir as usize]));
    list.over_each(&SIDES, "wind-along-{}-edge", "a wind runs along the {} edge", "바람이 {} 가장자리를 따라 붑니다", |g, side| gusts(g, |w| w.scrapes[side as usize]));
    list.over_each(&SIDES, "wind-along-{}-of-largest", "a wind runs along the {} edge of the largest room", "가장 큰 방에서 바람이 {} 가장자리를 따라 붑니다", |g, side| g.input.room.sides() == (SIDE.max, SIDE.max) && gusts(g, |w| w.scrapes[side as usize]) && last(g).cell.is_rim(g.input.room.sides()) && !g.input.room.contains(last(g).cell.step(side.opposite())));
    list.over("winds-overlap", "two winds warm one cell", "두 바람이 같은 칸을 데웁니다", |g| gusts(g, |w| w.overlap));
    list.over("wind-crosses-heater", "a wind passes over another heater", "바람이 다른 온풍기를 지나갑니다", |g| gusts(g, |w| w.warms_heater));
    list.at("ends-exactly", "the coldest watched cell is exactly at K", "가장 차가운 조사 칸이 정확히 K도입니다", |i, e| reads(e, |r| r.least == i.goal));
    list.at("one-degree-short", "the coldest watched cell is one degree short", "가장 차가운 조사 칸이 1도 모자랍니다", |i, e| reads(e, |r| r.least + 1 == i.goal));
    list.over("some-are-warm", "some watched cells are warm enough before the others", "조사하는 칸 중 일부만 먼저 기준 온도에 도달합니다", |g| g.has(|e| reads(e, |r| r.ends.is_none() && r.most >= g.input.goal)) && g.answer <= ROUNDS);
    list.over("watched-cell-cools", "the coldest watched cell gets colder before the test ends", "끝나기 전에 가장 차가운 조사 칸의 온도가 내려갑니다", |g| g.answer <= ROUNDS && lows(g).zip(lows(g).skip(1)).any(|(a, b)| b < a));
    list.over("warm-by-turns", "each watched cell has reached K before all are there at once", "조사하는 칸이 모두 한 번씩은 K도에 도달했지만 동시에 도달하지는 않은 때가 있습니다", |g| g.has(|e| reads(e, |r| r.ends.is_none() && r.least_record >= g.input.goal)));
    list.over("corner-decides", "a corner decides by one degree", "모서리 칸의 1도가 답을 가릅니다", |g| is_tight(g) && last(g).cell.neighbours().iter().filter(|&&it| g.input.room.contains(it)).count() == 2);
    list.over("middle-decides", "a cell off the rim decides by one degree", "가장자리가 아닌 칸의 1도가 답을 가릅니다", |g| is_tight(g) && !last(g).cell.is_rim(g.input.room.sides()));
    list.over("wide-room", "one degree decides in a room of 2 by 20", "2×20 방에서 1도가 답을 가릅니다", |g| is_tight(g) && g.input.room.sides() == (SIDE.min, SIDE.max));
    list.over("tall-room", "one degree decides in a room of 20 by 2", "20×2 방에서 1도가 답을 가릅니다", |g| is_tight(g) && g.input.room.sides() == (SIDE.max, SIDE.min));
    list.over_each(&numbers([1, 99, 100]), "ends-in-round-{}", "the test ends in round {}", "{}라운드에 끝납니다", |g, round| g.answer == round);
    list.over("nearly-in-time", "round 100 falls one degree short", "100라운드에 1도가 모자랍니다", |g| last(g).least + 1 == g.input.goal);
    list.over("never-warm", "a watched cell stays at 0", "조사하는 칸이 끝까지 0도입니다", |g| lows(g).all(|least| least == 0));
    list.over("reaches-1000", "the watched cells reach 1000", "조사하는 칸이 1000도에 도달합니다", |g| g.input.goal == MAX_GOAL && g.answer <= ROUNDS);
    list.goal("slowest", |input| fast::play(input, &mut Silent).min(ROUNDS) * (input.room.cells().len() + 25 * input.heaters().count()) as i64);
    list.goal("longest-quiet-stretch", longest_quiet);
    list.answer_bound("The answer is 1 to 101.", "답은 1 이상 101 이하입니다.", |_, n| (1..=ROUNDS + 1).contains(&n));
    list.cure("Stop after round 100. The wind is the same in every round, so work it out once.", "100라운드가 지나면 멈추세요. 바람은 매 라운드 같으니 한 번만 계산하면 됩니다.");
}

fn reads(event: &Event, holds: impl Fn(&Reading) -> bool) -> bool {
    matches!(event, Event::Reads(reading) if holds(reading))
}

fn readings<'a>(game: &'a Game<Input, Event>) -> impl DoubleEndedIterator<Item = &'a Reading> {
    game.events.iter().filter_map(|event| match event {
        Event::Reads(reading) => Some(reading),
        _ => None,
    })
}

fn last<'a>(game: &'a Game<Input, Event>) -> &'a Reading {
    readings(game).next_back().expect("a round is played")
}

fn lows(game: &Game<Input, Event>) -> impl Iterator<Item = i32> {
    readings(game).map(|reading| reading.least)
}

/// After a few rounds, a degree less would change the answer, or a degree more.
fn is_tight(game: &Game<Input, Event>) -> bool {
    let mut latest = readings(game).rev().take(2);
    (3..=ROUNDS).contains(&game.answer)
        && latest.any(|it| matches!(game.input.goal - it.least, 0 | 1))
}

fn gusts(game: &Game<Input, Event>, holds: impl Fn(&Gusts) -> bool) -> bool {
    matches!(&game.events[0], Event::Winds(gusts) if holds(gusts)) && is_tight(game)
}

/// The most rounds for which the coldest watched cell sets no record, in a test that ends.
fn longest_quiet(input: &Input) -> i64 {
    let (mut record, mut since, mut longest) = (0, 0, 0);
    let answer = fast::run(input, &mut Silent, |round, least| {
        if least > record {
            (record, longest, since) = (least, longest.max(round - since), round);
        }
        least >= input.goal
    });
    if answer <= ROUNDS { longest } else { 0 }
}
