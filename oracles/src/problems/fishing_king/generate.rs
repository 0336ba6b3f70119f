//! Fishing King's shapes. Only a shark that is caught shows in the answer, so the steered ones are
//! planned backwards: from the hook, or from a fight on the way to it.

use super::FishingKing;
use super::input::{DIRS, Input, MAX_SIDE, MAX_SIZE, MAX_SPEED, Shark, is_upright};
use super::reference::{RULES, swum};
use super::situations::room_ahead;
use crate::choices::{Choices, Size};
use crate::grid::{Grid, Pos, positions};
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<FishingKing>] = &[
    Shape {
        id: "uniform",
        text: Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다"),
        make: uniform,
    },
    Shape {
        id: "hooked",
        text: Text::new(
            "sharks that bounce about, and reach a column just as the angler does",
            "벽을 오가던 상어가 낚시왕과 동시에 같은 열에 도착합니다",
        ),
        make: |choices, size| planned(choices, size, 0),
    },
    Shape {
        id: "ambush",
        text: Text::new(
            "sharks that meet others on their way to the hook",
            "잡히러 가는 길에 다른 상어와 마주칩니다",
        ),
        make: |choices, size| planned(choices, size, 3),
    },
    Shape {
        id: "crowd",
        text: Text::new(
            "a shark on every cell, or nearly",
            "거의 모든 칸에 상어가 있습니다",
        ),
        make: crowd,
    },
    Shape {
        id: "walls",
        text: Text::new(
            "a few sharks or none, which start or stop exactly at the walls",
            "상어가 없거나 몇 마리뿐이고, 정확히 벽에서 출발하거나 멈춥니다",
        ),
        make: walls,
    },
    Shape {
        id: "stampede",
        text: Text::new(
            "a full pool of fast sharks that never meet: the most steps",
            "서로 만나지 않는 빠른 상어로 가득 채워 이동 횟수가 가장 많습니다",
        ),
        make: stampede,
    },
];

fn most_sharks(size: Size) -> usize {
    size.of(12, 150, MAX_SIZE.into())
}

fn empty(rows: i32, cols: i32) -> Input {
    let sharks = Vec::new();
    Input { rows, cols, sharks }
}

fn pool(choices: &mut Choices<'_>, size: Size) -> Input {
    let (long, other) = match size {
        Size::Small => (choices.range(2..=7), choices.range(2..=5)),
        Size::Medium => (choices.range(8..=25), choices.edgy(2..=25)),
        Size::Max => (MAX_SIDE, choices.edgy(2..=MAX_SIDE)),
    };
    let (rows, cols) = choices.pick(&[(other, long), (other, long), (long, other)]);
    empty(rows, cols)
}

/// A shark on `pos`. Its speed is often slow, or ends its swim at or beside a wall or its own cell.
fn shark(choices: &mut Choices<'_>, pool: &Input, pos: Pos) -> Shark {
    let dir = choices.pick(&DIRS);
    let (period, room) = (pool.period(dir), room_ahead(pool, pos, dir));
    let speed = match choices.below(8) {
        0..3 => choices.range(0..=period + 1),
        3..5 => choices.edgy(0..=MAX_SPEED),
        _ => {
            let rest = choices.pick(&[room, room + period / 2, 2 * room, period / 2, period]);
            let trips = choices.scaled(0..=MAX_SPEED / period - 1);
            (trips * period + rest + choices.pick(&[0, 0, 1, -1])).clamp(0, MAX_SPEED)
        }
    };
    Shark {
        pos,
        speed,
        dir,
        size: 0,
    }
}

/// Where a shark was so many rounds ago.
fn rewound(pool: &Input, shark: Shark, rounds: i32) -> Shark {
    let reversed = Shark {
        dir: shark.dir.opposite(),
        speed: shark.speed * rounds,
        ..shark
    };
    let Shark { pos, dir, .. } = swum(pool, reversed, &RULES);
    let dir = dir.opposite();
    Shark { pos, dir, ..shark }
}

/// Drops sharks that start on a taken cell, and deals the rest their sizes and their order.
fn stocked(choices: &mut Choices<'_>, pool: Input, mut sharks: Vec<Shark>) -> Input {
    let mut taken = Grid::filled(pool.rows, pool.cols, false);
    sharks.retain(|shark| !std::mem::replace(&mut taken[shark.pos], true));
    choices.shuffle(&mut sharks);
    // Uneven gaps, so that different catches rarely have the same sum.
    let widest = MAX_SIZE / sharks.len().max(1) as u16;
    let (gap, from_top) = (
        widest.min(choices.pick(&[3, 20, widest])),
        choices.chance(1, 4),
    );
    let mut size = 1;
    for shark in &mut sharks {
        shark.size = if from_top { MAX_SIZE + 1 - size } else { size };
        size += choices.range(1..=gap);
    }
    choices.shuffle(&mut sharks);
    Input { sharks, ..pool }
}

fn uniform(choices: &mut Choices<'_>, size: Size) -> Input {
    let [rows, cols] = [(); 2].map(|()| choices.range(2..=size.of(7, 25, MAX_SIDE)));
    let count = choices.range(0..=most_sharks(size).min((rows * cols) as usize));
    let cells = choices.sample(positions(rows, cols).collect(), count);
    let sizes = choices.sample((1..=MAX_SIZE).collect(), count);
    let sharks = cells.into_iter().zip(sizes).map(|(pos, size)| Shark {
        pos,
        speed: choices.range(0..=MAX_SPEED),
        dir: choices.pick(&DIRS),
        size,
    });
    let sharks = sharks.collect();
    Input { rows, cols, sharks }
}

/// Each shark that is bound for the hook meets up to so many `rivals`.
fn planned(choices: &mut Choices<'_>, size: Size, rivals: usize) -> Input {
    let pool = pool(choices, size);
    let (mut sharks, wanted) = (Vec::new(), choices.edgy(1..=pool.cols));
    for col in (pool.cols - wanted..pool.cols).rev() {
        let hook = Pos::new(choices.edgy(0..=pool.rows - 1), col);
        let hooked = shark(choices, &pool, hook);
        sharks.push(rewound(&pool, hooked, col));
        if choices.chance(1, 3) {
            let beside = Pos::new(choices.range(0..=pool.rows - 1), col);
            sharks.push(rewound(&pool, shark(choices, &pool, beside), col));
        }
        // A rival comes in the same round, to fight, or one round off, and narrowly misses.
        let round = choices.edgy(col.min(1)..=col);
        let meeting = rewound(&pool, hooked, col - round).pos;
        for _ in 0..choices.range(rivals.min(1)..=rivals) {
            let arrival = (round + choices.pick(&[0, 0, 0, 0, 1, -1])).max(0);
            sharks.push(rewound(&pool, shark(choices, &pool, meeting), arrival));
        }
    }
    sharks.truncate(most_sharks(size));
    stocked(choices, pool, sharks)
}

fn crowd(choices: &mut Choices<'_>, size: Size) -> Input {
    let pool = match size {
        Size::Small => empty(choices.range(2..=3), choices.range(2..=4)),
        Size::Medium => empty(choices.range(4..=12), choices.range(4..=12)),
        Size::Max => pool(choices, size),
    };
    let density = choices.pick(&[8, 8, 7, 5]);
    let mut sharks = Vec::new();
    for pos in positions(pool.rows, pool.cols) {
        if choices.chance(density, 8) {
            sharks.push(shark(choices, &pool, pos));
        }
    }
    stocked(choices, pool, sharks)
}

fn walls(choices: &mut Choices<'_>, size: Size) -> Input {
    let pool = pool(choices, size);
    let count = choices.range(0..=size.of(5, 12, 40));
    let by_wall = |_| {
        let [row, col] = [pool.rows, pool.cols].map(|side| choices.edgy(0..=side - 1));
        shark(choices, &pool, Pos::new(row, col))
    };
    let sharks = (0..count).map(by_wall).collect();
    stocked(choices, pool, sharks)
}

/// Every shark swims whole trips, as many as it may, and so is home at the end of each round.
fn stampede(choices: &mut Choices<'_>, size: Size) -> Input {
    let pool = match size {
        Size::Small => empty(choices.range(2..=3), choices.range(2..=4)),
        Size::Medium => empty(choices.range(8..=12), choices.range(8..=12)),
        Size::Max => empty(MAX_SIDE, MAX_SIDE),
    };
    let homing = |pos| {
        let dir = choices.pick(&DIRS);
        Shark {
            pos,
            speed: MAX_SPEED - MAX_SPEED % pool.period(dir),
            dir,
            size: 0,
        }
    };
    let sharks = positions(pool.rows, pool.cols).map(homing).collect();
    let mut input = stocked(choices, pool, sharks);
    if choices.chance(1, 2) {
        // The largest sharks lie at the top, for the largest answer.
        let rank = |pos: Pos| (pos.row * input.cols + pos.col) as u16;
        for shark in &mut input.sharks {
            shark.size = MAX_SIZE - rank(shark.pos);
        }
    }
    input
}

/// The pool upside down, listed in another order, or with the whole trips taken out of its speeds.
pub(super) fn vary(input: &Input, choices: &mut Choices<'_>) -> Input {
    let mut sharks = input.sharks.clone();
    match choices.below(3) {
        0 => choices.shuffle(&mut sharks),
        1 => {
            for shark in &mut sharks {
                shark.speed %= input.period(shark.dir);
            }
        }
        _ => {
            for shark in &mut sharks {
                shark.pos.row = input.rows - 1 - shark.pos.row;
                if is_upright(shark.dir) {
                    shark.dir = shark.dir.opposite();
                }
            }
        }
    }
    Input { sharks, ..*input }
}

const FAMILY_POOL: (usize, usize) = (3, 4);
const FAMILY_SPEEDS: usize = 8;

pub(super) const FAMILY: Family<FishingKing> = Family {
    text: Text::new(
        "every two sharks of speed 0 to 7 in a pool of 3 by 4",
        "3×4 격자에 속력 0~7인 상어 두 마리를 놓는 모든 경우",
    ),
    len: (FAMILY_POOL.0 * FAMILY_POOL.1 * FAMILY_SPEEDS * DIRS.len()).pow(2) as u64,
    member,
};

fn member(mut digits: Digits) -> Option<Input> {
    let (rows, cols) = FAMILY_POOL;
    let sharks = [1, 2].map(|size| Shark {
        pos: Pos::new(digits.take(rows) as i32, digits.take(cols) as i32),
        speed: digits.take(FAMILY_SPEEDS) as i32,
        dir: DIRS[digits.take(DIRS.len())],
        size,
    });
    (sharks[0].pos != sharks[1].pos).then(|| Input {
        sharks: sharks.into(),
        ..empty(rows as i32, cols as i32)
    })
}
