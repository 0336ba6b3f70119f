//! Fishing King's shapes. Only a shark that is caught shows in the answer, so the steered ones are
//! planned backwards: from the hook, or from a fight on the way to it.

use super::{situations::room_ahead, *};

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "hooked" => |choices, size| planned(choices, size, 0),
            "sharks that bounce about, and reach a column just as the angler does",
            "벽을 오가던 상어가 낚시왕과 동시에 같은 열에 도착합니다";
        "ambush" => |choices, size| planned(choices, size, 3),
            "sharks that meet others on their way to the hook",
            "잡히러 가는 길에 다른 상어와 마주칩니다";
        "crowd" => crowd,
            "a shark on every cell, or nearly",
            "거의 모든 칸에 상어가 있습니다";
        "walls" => walls,
            "a few sharks or none, which start or stop exactly at the walls",
            "상어가 없거나 몇 마리뿐이고, 정확히 벽에서 출발하거나 멈춥니다";
        "stampede" => stampede,
            "a full pool of fast sharks that never meet: the most steps",
            "서로 만나지 않는 빠른 상어로 가득 채워 이동 횟수가 가장 많습니다";
    }
    list.vary(vary);
    let family = (
        "every two sharks of speed 0 to 7 in a pool of 3 by 4",
        "3×4 격자에 속력 0~7인 상어 두 마리를 놓는 모든 경우",
    );
    list.family(family, (3 * 4 * 8 * 4_u64).pow(2), member);
}

fn empty(rows: i32, cols: i32) -> Input {
    let sharks = Vec::new();
    Input { rows, cols, sharks }
}

fn pool(choices: &mut Choices, size: Size) -> Input {
    let (long, other) = match size {
        Size::Small => (choices.range(2..=7), choices.range(2..=5)),
        Size::Medium => (choices.range(8..=25), choices.edgy(2..=25)),
        Size::Max => (SIDE.max, choices.edgy(SIDE.all())),
    };
    let (rows, cols) = choices.pick(&[(other, long), (other, long), (long, other)]);
    empty(rows, cols)
}

/// A shark on `pos`. Its speed is often slow, or ends its swim at or beside a wall or its own cell.
fn shark(choices: &mut Choices, pool: &Input, pos: Pos) -> Shark {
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
    sizeless(pos, speed, dir)
}

/// A shark whose size `stocked` will deal.
fn sizeless(pos: Pos, speed: i32, dir: Dir) -> Shark {
    Shark {
        pos,
        speed,
        dir,
        size: 0,
    }
}

/// Where a shark was so many rounds ago.
fn rewound(pool: &Input, shark: Shark, rounds: i32) -> Shark {
    let mut reversed = shark;
    (reversed.dir, reversed.speed) = (shark.dir.opposite(), shark.speed * rounds);
    let mut earlier = reference::swum(pool, reversed);
    (earlier.dir, earlier.speed) = (earlier.dir.opposite(), shark.speed);
    earlier
}

/// Drops sharks that start on a taken cell, and deals the rest their sizes and their order.
fn stocked(choices: &mut Choices, pool: Input, mut sharks: Vec<Shark>) -> Input {
    let mut taken = Grid::filled(pool.rows, pool.cols, false);
    sharks.retain(|shark| !replace(&mut taken[shark.pos], true));
    choices.shuffle(&mut sharks);
    // Uneven gaps, so that different catches rarely have the same sum.
    let widest = MAX_SIZE / sharks.len().max(1) as u16;
    let gap = widest.min(choices.pick(&[3, 20, widest]));
    let from_top = choices.chance(1, 4);
    let mut size = 1;
    for shark in &mut sharks {
        shark.size = if from_top { MAX_SIZE + 1 - size } else { size };
        size += choices.range(1..=gap);
    }
    choices.shuffle(&mut sharks);
    Input { sharks, ..pool }
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let [rows, cols] = [(); 2].map(|()| choices.range(SIDE.up_to(size)));
    let count = choices.range(0..=SHARKS.most(size).min((rows * cols) as usize));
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
fn planned(choices: &mut Choices, size: Size, rivals: usize) -> Input {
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
    sharks.truncate(SHARKS.most(size));
    stocked(choices, pool, sharks)
}

fn crowd(choices: &mut Choices, size: Size) -> Input {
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

fn walls(choices: &mut Choices, size: Size) -> Input {
    let pool = pool(choices, size);
    let count = choices.range(0..=size.of(5, 12, 40));
    let by_wall = |_| {
        let cell = choices.edgy_cell(pool.sides());
        shark(choices, &pool, cell)
    };
    let sharks = (0..count).map(by_wall).collect();
    stocked(choices, pool, sharks)
}

/// Every shark swims whole trips, as many as it may, and so is home at the end of each round.
fn stampede(choices: &mut Choices, size: Size) -> Input {
    let pool = match size {
        Size::Small => empty(choices.range(2..=3), choices.range(2..=4)),
        Size::Medium => empty(choices.range(8..=12), choices.range(8..=12)),
        Size::Max => empty(SIDE.max, SIDE.max),
    };
    let homing = |pos| {
        let dir = choices.pick(&DIRS);
        sizeless(pos, MAX_SPEED - MAX_SPEED % pool.period(dir), dir)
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
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let (mut sharks, way) = (input.sharks.clone(), choices.below(3));
    for shark in &mut sharks {
        if way == 1 {
            shark.speed %= input.period(shark.dir);
        } else if way == 2 {
            shark.pos = Symmetry::UPEND.cell(shark.pos, input.sides());
            shark.dir = Symmetry::UPEND.dir(shark.dir);
        }
    }
    if way == 0 {
        choices.shuffle(&mut sharks);
    }
    Some(Input { sharks, ..*input })
}

fn member(mut digits: Digits) -> Option<Input> {
    let mut input = empty(3, 4);
    input.sharks.extend([1, 2].map(|size| Shark {
        pos: Pos::new(digits.take(3) as i32, digits.take(4) as i32),
        speed: digits.take(8) as i32,
        dir: digits.pick(&DIRS),
        size,
    }));
    (input.sharks[0].pos != input.sharks[1].pos).then_some(input)
}

#[test]
fn a_stampede_loses_no_shark_but_those_caught() {
    let input = stampede(&mut Choices::seeded(1), Size::Max);
    let game = Game::play(&input, &RULES, model::play);
    assert_eq!(input.sharks.len(), 10_000);
    assert!(!game.has(|event| matches!(event, Event::Eats(_))));
}
