//! Fine Dust's shapes. Only dust that reaches the purifier shows in the answer, so the steered ones
//! last about a lap of the wind: long enough for a slip to arrive, and no longer.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "lap" => lap,
            "a dusty room, for as long as the wind takes to go round",
            "먼지가 많은 방에서 바람이 한 바퀴 돌 만큼 진행합니다";
        "specks" => specks,
            "a few dusty cells, at the corners and around the purifier",
            "모서리와 공기청정기 주변 몇 칸에만 먼지를 놓습니다";
        "thin" => thin,
            "dust that barely spreads, and is only blown along",
            "거의 확산하지 않고 바람에 밀리기만 하는 적은 먼지입니다";
        "choking" => choking,
            "1000 or nearly so on every cell, for the largest answers",
            "모든 칸에 1000 가까이 채워 답을 가장 크게 만듭니다";
        "marathon" => longest,
            "the longest time, mostly in a smaller room",
            "주로 작은 방에서 가장 오래 진행합니다";
    }
    list.vary(vary);
    let family = (
        "rooms of 7 by 6 with 4, 5, 29 or 1000 on each of two cells, for 1, 2, 5 or 16 seconds",
        "7×6 방의 두 칸에 4, 5, 29, 1000 중 하나씩을 놓고 1, 2, 5, 16초 진행하는 모든 경우",
    );
    list.family(family, 2 * 4 * (7 * 6 * 4_u64).pow(2), member);
}

/// A clean room, and the time that its longer loop takes, or a little more.
fn room(choices: &mut Choices, size: Size) -> Input {
    let (long, short) = match size {
        Size::Small => [(); 2].map(|()| choices.pick(&[6, 6, 6, 7, 8])).into(),
        Size::Medium => (choices.range(SIDE.of(size)), choices.edgy(SIDE.up_to(size))),
        Size::Max => (SIDE.max, choices.edgy(SIDE.all())),
    };
    let (rows, cols) = choices.pick(&[(long, short), (short, long)]);
    let mut input = clean(choices, rows, cols);
    let lap = winds(&input).map(|wind| wind.path.len() as u32);
    input.seconds = TIME
        .most(size)
        .min(lap[0].max(lap[1]) + choices.scaled(0..=8));
    input
}

fn clean(choices: &mut Choices, rows: i32, cols: i32) -> Input {
    let upper = choices.edgy(MARGIN..=rows - 2 - MARGIN);
    Input::new(Grid::filled(rows, cols, 0), upper, 1)
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let [rows, cols] = [(); 2].map(|()| choices.range(SIDE.up_to(size)));
    let dust = Grid::from_fn(rows, cols, |_| choices.range(0..=MAX_DUST));
    let upper = choices.range(MARGIN..=rows - 2 - MARGIN);
    Input::new(dust, upper, choices.range(TIME.up_to(size)))
}

fn lap(choices: &mut Choices, size: Size) -> Input {
    let room = room(choices, size);
    let (density, most) = (choices.edgy(2..=8), choices.pick(&[30, 99, MAX_DUST]));
    let dust = choices.sprinkle(room.dust.sides(), (density, 8), |it| it.range(0..=most));
    Input::new(dust, room.upper, room.seconds)
}

fn specks(choices: &mut Choices, size: Size) -> Input {
    let mut input = room(choices, size);
    let winds = winds(&input);
    for speck in 0..choices.range(1..=size.of(3, 6, 12)) {
        let wind = &winds[choices.below(2)];
        let place = wind.landmarks[4 - choices.below(5)];
        let beside = wind.path[place].step(choices.pick(&Dir::ALL));
        let moved = choices.chance(1, 3) && input.dust.contains(beside);
        let amount = choices.scaled(4..=MAX_DUST);
        input.dust[if moved { beside } else { wind.path[place] }] = amount;
        if speck == 0 && choices.chance(2, 3) {
            // The game ends just as this speck is due at the purifier.
            let due = (wind.path.len() - place) as u32;
            input.seconds = input.seconds.min(due + choices.range(0..=2)).max(2) - 1;
        }
    }
    Input::new(input.dust, input.upper, input.seconds)
}

fn thin(choices: &mut Choices, size: Size) -> Input {
    let room = room(choices, size);
    let seconds = choices.edgy(1..=room.seconds);
    let (density, most) = (choices.edgy(0..=16), choices.pick(&[4, 5, 6, 9]));
    let dust = choices.sprinkle(room.dust.sides(), (density, 16), |it| it.range(1..=most));
    Input::new(dust, room.upper, seconds)
}

fn choking(choices: &mut Choices, size: Size) -> Input {
    let room = match size {
        Size::Max => clean(choices, SIDE.max, SIDE.max),
        _ => room(choices, size),
    };
    let (seconds, dips) = (choices.scaled(1..=8), choices.pick(&[0, 1, 4]));
    let amount = |_: &i32| MAX_DUST - i32::from(choices.chance(dips, 8));
    Input::new(room.dust.map(amount), room.upper, seconds)
}

fn longest(choices: &mut Choices, size: Size) -> Input {
    // In a room of side 6, the last dust is gone long before second 1000.
    let sides = size.of(SIDE.min..=8, SIDE.min..=12, 12..=20);
    let [rows, cols] = if size == Size::Max && choices.chance(1, 6) {
        [SIDE.max; 2]
    } else {
        [(); 2].map(|()| choices.range(sides.clone()))
    };
    let room = clean(choices, rows, cols);
    let seconds = TIME.most(size) - choices.pick(&[0, 0, 0, 1]);
    let dust = room.dust.map(|_| choices.edgy(100..=MAX_DUST));
    Input::new(dust, room.upper, seconds)
}

/// The room upside down, with its purifier moved, or with its dust scaled down.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let (dust, (rows, cols)) = (&input.dust, input.dust.sides());
    let (dust, upper) = match choices.below(3) {
        0 => (Symmetry::UPEND.grid(dust), rows - 2 - input.upper),
        1 => (dust.clone(), clean(choices, rows, cols).upper),
        _ => {
            let divisor = choices.pick(&[2, 5, 10]);
            (dust.map(|amount| amount / divisor), input.upper)
        }
    };
    Some(Input::new(dust, upper, input.seconds))
}

fn member(mut digits: Digits) -> Option<Input> {
    let (upper, seconds) = (MARGIN + digits.take(2) as i32, digits.pick(&[1, 2, 5, 16]));
    let (mut cells, specks) = (vec![0; 7 * 6], [(); 2].map(|()| digits.take(7 * 6)));
    for speck in specks {
        cells[speck] = digits.pick(&[4, 5, 29, MAX_DUST]);
    }
    let input = Input::new(Grid::from_cells(7, 6, cells), upper, seconds);
    let are_kept = specks.iter().all(|&speck| input.dust.cells()[speck] > 0);
    (are_kept && specks[0] < specks[1]).then_some(input)
}
