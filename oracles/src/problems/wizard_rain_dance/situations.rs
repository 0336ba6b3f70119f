//! What can happen in a Rain Dance.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&WAYS8, "drifts-{}", "clouds drift {}", "구름이 {}으로 움직입니다", |i, e, dir| rain(e, |r| r.order.dir == dir && r.order.distance % i.side() > 0 && i.side() > 2));
    list.at_each(&SIDES, "crosses-{}-edge", "a cloud leaves over the {} edge", "구름이 {} 가장자리를 넘어갑니다", |_, e, side| rain(e, |r| r.crossed[side as usize]));
    list.at_each(&SIDES, "farthest-over-{}-edge", "clouds drift 50 cells over the {} edge of a board of side 2 or 3", "크기가 2나 3인 격자에서 구름이 {}으로 50칸 움직입니다", |i, e, side| rain(e, |r| r.crossed[side as usize] && r.order.distance == MAX_DISTANCE && i.side() <= 3));
    list.at("drifts-whole-laps", "the distance is a multiple of N, so clouds land where they were", "거리가 N의 배수여서 구름이 제자리에 내립니다", |i, e| rain(e, |r| r.order.distance % i.side() == 0));
    list.at_each(&numbers(0..5_usize), "bonus-of-{}", "a wet cell gets a bonus of {}", "물복사로 물이 {}만큼 늘어나는 칸이 있습니다", |_, e, amount| bonus(e, |b| b.amounts[amount]));
    list.at_each(&SIDES, "water-beyond-{}-edge", "a wet cell at the {} edge would find water if diagonals wrapped", "{} 가장자리의 비 온 칸에서 대각선 반대쪽에 물이 있습니다", |_, e, side| bonus(e, |b| b.water_beyond[side as usize]));
    list.at("bonus-from-fresh-rain", "a diagonal neighbour holds only this move's rain", "대각선 칸에 이번에 내린 비만 있습니다", |_, e| bonus(e, |b| b.from_rain));
    list.at("cloud-from-two", "a cloud takes a cell's last 2", "물이 정확히 2인 칸에 구름이 생깁니다", |_, e| forms(e, |v| v.from_two));
    list.at("one-stays", "a cell holds 1, too little for a cloud", "물이 1이어서 구름이 생기지 않는 칸이 있습니다", |_, e| forms(e, |v| v.one_stays));
    list.at("wet-cell-spared", "a wet cell holds enough for a cloud", "물이 충분하지만 비가 와서 제외되는 칸이 있습니다", |_, e| forms(e, |v| v.spared > 0));
    list.at("cloud-where-one-left", "a cloud forms where one has just left", "구름이 방금 떠난 칸에 새 구름이 생깁니다", |_, e| forms(e, |v| v.where_one_left));
    list.at("cloud-where-it-rained", "a cloud forms where it rained in the move before", "직전 이동에서 비가 온 칸에 구름이 생깁니다", |_, e| forms(e, |v| v.where_it_rained));
    list.at("cloud-in-far-corner", "a cloud forms on (N,N)", "(N,N)에 구름이 생깁니다", |_, e| forms(e, |v| v.in_far_corner));
    list.at("cloud-on-50-50", "a cloud forms on (50,50)", "(50,50)에 구름이 생깁니다", |i, e| forms(e, |v| v.in_far_corner && i.side() == SIDE.max));
    list.at("no-cloud-forms", "no cloud forms", "구름이 하나도 생기지 않습니다", |_, e| forms(e, |v| v.clouds == 0));
    list.at("clouds-everywhere", "clouds form on every cell", "모든 칸에 구름이 생깁니다", |i, e| forms(e, |v| v.clouds == i.water.cells().len()));
    list.over("clouds-return", "on a board larger than 2 by 2, clouds form in a move that had none", "2×2보다 큰 격자에서 구름 없이 이동한 뒤 다시 구름이 생깁니다", |g| g.input.side() > 2 && g.events.chunks(3).any(|it| clouds(&it[0]) == 0 && clouds(&it[2]) > 0));
    list.over("sky-stays-clear", "two moves in a row form no cloud", "두 번 연속으로 구름이 생기지 않습니다", |g| g.events.chunks(3).any(|it| clouds(&it[0]) + clouds(&it[2]) == 0));
    list.over("most-clouds", "2496 clouds or more drift at once", "구름 2496개 이상이 한꺼번에 움직입니다", |g| g.has(|e| rain(e, |r| r.clouds + 4 >= SIDE.max.pow(2) as usize)));
    list.over("cell-passes-255", "a cell comes to hold more than 255", "한 칸의 물이 255를 넘습니다", |g| g.has(|e| forms(e, |v| v.deepest > 255)));
    list.over("answer-over-65535", "the answer does not fit in 16 bits", "답이 16비트 범위를 넘습니다", |g| g.answer > u16::MAX.into());
    list.game_goal("slowest", work);
    list.goal("largest-answer", |input| fast::play(input, &mut Silent));
    list.answer_bound("The answer is never negative.", "답은 음수가 될 수 없습니다.", |_, answer| answer >= 0);
    list.cure(
        "Mark the wet cells on a grid or in a set, and do not search a list of them for every cell.",
        "비가 온 칸은 2차원 배열이나 집합에 표시하세요. 칸마다 리스트를 뒤지면 느립니다.",
    );
}

/// A naive solution looks for each cell in a list of the wet ones.
fn work(game: &Game<Input, Event>) -> i64 {
    let cells = game.input.water.cells().len();
    let wet = game.events.iter().step_by(3).map(clouds);
    wet.map(|wet| (cells + wet * (cells - wet / 2)) as i64)
        .sum()
}

/// How many clouds rain, or form.
fn clouds(event: &Event) -> usize {
    match event {
        Event::Rains(Rain { clouds, .. }) | Event::Forms(Vapour { clouds, .. }) => *clouds,
        Event::Bonus(_) => 0,
    }
}

fn rain(event: &Event, holds: impl Fn(&Rain) -> bool) -> bool {
    matches!(event, Event::Rains(rain) if rain.clouds > 0 && holds(rain))
}

fn bonus(event: &Event, holds: impl Fn(&Bonus) -> bool) -> bool {
    matches!(event, Event::Bonus(bonus) if holds(bonus))
}

fn forms(event: &Event, holds: impl Fn(&Vapour) -> bool) -> bool {
    matches!(event, Event::Forms(vapour) if holds(vapour))
}
