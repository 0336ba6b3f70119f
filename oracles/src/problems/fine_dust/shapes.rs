//! Fine Dust's shapes. Only dust that reaches the purifier shows in the answer, so the steered ones
//! last about a lap of the wind: long enough for a slip to arrive, and no longer.

use super::FineDust;
use super::input::{Input, MARGIN, MAX_DUST, MAX_SECONDS, MAX_SIDE, MIN_SIDE};
use super::reference::winds;
use crate::choices::{Choices, Size};
use crate::grid::{Dir, Grid, Pos};
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<FineDust>] = &[
    Shape {
        id: "uniform",
        text: Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다"),
        make: uniform,
    },
    Shape {
        id: "lap",
        text: Text::new(
            "a dusty room, for as long as the wind takes to go round",
            "먼지가 많은 방에서 바람이 한 바퀴 돌 만큼 진행합니다",
        ),
        make: lap,
    },
    Shape {
        id: "specks",
        text: Text::new(
            "a few dusty cells, at the corners and around the purifier",
            "모서리와 공기청정기 주변 몇 칸에만 먼지를 놓습니다",
        ),
        make: specks,
    },
    Shape {
        id: "thin",
        text: Text::new(
            "dust that barely spreads, and is only blown along",
            "거의 확산하지 않고 바람에 밀리기만 하는 적은 먼지입니다",
        ),
        make: thin,
    },
    Shape {
        id: "choking",
        text: Text::new(
            "1000 or nearly so on every cell, for the largest answers",
            "모든 칸에 1000 가까이 채워 답을 가장 크게 만듭니다",
        ),
        make: choking,
    },
    Shape {
        id: "marathon",
        text: Text::new(
            "the longest time, mostly in a smaller room",
            "주로 작은 방에서 가장 오래 진행합니다",
        ),
        make: marathon,
    },
];

fn most_seconds(size: Size) -> u32 {
    size.of(30, 120, MAX_SECONDS)
}

/// A clean room, and the time that its longer loop takes, or a little more.
fn room(choices: &mut Choices<'_>, size: Size) -> Input {
    let (long, short) = match size {
        Size::Small => [(); 2].map(|()| choices.pick(&[6, 6, 6, 7, 8])).into(),
        Size::Medium => (choices.range(9..=20), choices.edgy(MIN_SIDE..=20)),
        Size::Max => (MAX_SIDE, choices.edgy(MIN_SIDE..=MAX_SIDE)),
    };
    let (rows, cols) = choices.pick(&[(long, short), (short, long)]);
    let mut input = clean(choices, rows, cols);
    let lap = winds(&input).map(|wind| wind.path.len() as u32);
    input.seconds = most_seconds(size).min(lap[0].max(lap[1]) + choices.scaled(0..=8));
    input
}

fn clean(choices: &mut Choices<'_>, rows: i32, cols: i32) -> Input {
    let upper = choices.edgy(MARGIN..=rows - 2 - MARGIN);
    Input::new(Grid::filled(rows, cols, 0), upper, 1)
}

fn dusted(room: &Input, amount: impl FnMut(Pos) -> i32) -> Input {
    let dust = Grid::from_fn(room.dust.rows(), room.dust.cols(), amount);
    Input::new(dust, room.upper, room.seconds)
}

fn uniform(choices: &mut Choices<'_>, size: Size) -> Input {
    let [rows, cols] = [(); 2].map(|()| choices.range(MIN_SIDE..=size.of(8, 20, MAX_SIDE)));
    let dust = Grid::from_fn(rows, cols, |_| choices.range(0..=MAX_DUST));
    let upper = choices.range(MARGIN..=rows - 2 - MARGIN);
    Input::new(dust, upper, choices.range(1..=most_seconds(size)))
}

fn lap(choices: &mut Choices<'_>, size: Size) -> Input {
    let room = room(choices, size);
    let (density, most) = (choices.edgy(2..=8), choices.pick(&[30, 99, MAX_DUST]));
    dusted(&room, |_| {
        i32::from(choices.chance(density, 8)) * choices.range(0..=most)
    })
}

fn specks(choices: &mut Choices<'_>, size: Size) -> Input {
    let mut input = room(choices, size);
    let winds = winds(&input);
    for speck in 0..choices.range(1..=size.of(3, 6, 12)) {
        let wind = &winds[choices.below(2)];
        let [first, second, third] = wind.corners;
        let place = choices.pick(&[wind.path.len() - 1, third, second, first, 0]);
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

fn thin(choices: &mut Choices<'_>, size: Size) -> Input {
    let mut room = room(choices, size);
    room.seconds = choices.edgy(1..=room.seconds);
    let (density, most) = (choices.edgy(0..=16), choices.pick(&[4, 5, 6, 9]));
    dusted(&room, |_| {
        i32::from(choices.chance(density, 16)) * choices.range(1..=most)
    })
}

fn choking(choices: &mut Choices<'_>, size: Size) -> Input {
    let mut room = match size {
        Size::Max => clean(choices, MAX_SIDE, MAX_SIDE),
        _ => room(choices, size),
    };
    room.seconds = choices.scaled(1..=8);
    let dips = choices.pick(&[0, 1, 4]);
    dusted(&room, |_| MAX_DUST - i32::from(choices.chance(dips, 8)))
}

fn marathon(choices: &mut Choices<'_>, size: Size) -> Input {
    // In a room of side 6, the last dust is gone long before second 1000.
    let sides = size.of(MIN_SIDE..=8, MIN_SIDE..=12, 12..=20);
    let [rows, cols] = if size == Size::Max && choices.chance(1, 6) {
        [MAX_SIDE; 2]
    } else {
        [(); 2].map(|()| choices.range(sides.clone()))
    };
    let mut room = clean(choices, rows, cols);
    room.seconds = most_seconds(size) - choices.pick(&[0, 0, 0, 1]);
    dusted(&room, |_| choices.edgy(100..=MAX_DUST))
}

/// The room upside down, with its purifier moved, or with its dust scaled down.
pub(super) fn vary(input: &Input, choices: &mut Choices<'_>) -> Input {
    let (rows, cols) = (input.dust.rows(), input.dust.cols());
    let (dust, upper) = match choices.below(3) {
        0 => {
            let upended = |pos: Pos| input.dust[Pos::new(rows - 1 - pos.row, pos.col)];
            (Grid::from_fn(rows, cols, upended), rows - 2 - input.upper)
        }
        1 => (input.dust.clone(), clean(choices, rows, cols).upper),
        _ => {
            let divisor = choices.pick(&[2, 5, 10]);
            return dusted(input, |pos| input.dust[pos] / divisor);
        }
    };
    Input::new(dust, upper, input.seconds)
}

const FAMILY_AMOUNTS: [i32; 4] = [4, 5, 29, MAX_DUST];
const FAMILY_SECONDS: [u32; 4] = [1, 2, 5, 16];
const FAMILY_ROOM: (i32, i32) = (7, 6);
const FAMILY_CELLS: usize = (FAMILY_ROOM.0 * FAMILY_ROOM.1) as usize;

pub(super) const FAMILY: Family<FineDust> = Family {
    text: Text::new(
        "rooms of 7 by 6 with 4, 5, 29 or 1000 on each of two cells, for 1, 2, 5 or 16 seconds",
        "7×6 방의 두 칸에 4, 5, 29, 1000 중 하나씩을 놓고 1, 2, 5, 16초 진행하는 모든 경우",
    ),
    len: (2 * FAMILY_SECONDS.len() * (FAMILY_CELLS * FAMILY_AMOUNTS.len()).pow(2)) as u64,
    member,
};

fn member(mut digits: Digits) -> Option<Input> {
    let (rows, cols) = FAMILY_ROOM;
    let upper = MARGIN + digits.take(2) as i32;
    let seconds = FAMILY_SECONDS[digits.take(FAMILY_SECONDS.len())];
    let mut cells = vec![0; FAMILY_CELLS];
    let specks = [(); 2].map(|()| digits.take(FAMILY_CELLS));
    for speck in specks {
        cells[speck] = FAMILY_AMOUNTS[digits.take(FAMILY_AMOUNTS.len())];
    }
    let input = Input::new(Grid::from_cells(rows, cols, cells), upper, seconds);
    let kept = specks.iter().all(|&speck| input.dust.cells()[speck] > 0);
    (kept && specks[0] < specks[1]).then_some(input)
}
