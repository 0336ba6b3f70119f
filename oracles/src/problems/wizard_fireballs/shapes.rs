//! The shapes of Wizard Shark and Fireballs. Only a merge changes the mass, so a wrong flight shows
//! where fireballs meet, and a wrong split where its pieces meet again.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "crowded" => |choices, size| crowded(choices, size, MAX_MASS),
            "a well-filled board, for a few rounds",
            "파이어볼이 많은 격자에서 몇 번만 이동합니다";
        "embers" => |choices, size| crowded(choices, size, 12),
            "masses so small that many merges leave nothing",
            "질량이 작아서 합쳐지면 사라지는 일이 많습니다";
        "aimed" => aimed,
            "fireballs aimed to land on the same cells in the same round",
            "같은 이동에서 같은 칸에 도착하도록 겨냥한 파이어볼입니다";
        "convoy" => convoy,
            "fireballs that fly in step and never meet, at times with a stray one",
            "나란히 날아 서로 만나지 않는 파이어볼들이며, 가끔 하나만 따로 날아갑니다";
    }
    list.vary(vary);
    let family = (
        "three fireballs of mass 9 on a 4 by 4 board, two of them on (1,1) and (1,3), with speeds 1, 2 or 7, for 3 rounds",
        "4×4 격자에서 질량 9, 속력 1, 2, 7 중 하나인 파이어볼 세 개(둘은 (1,1)과 (1,3))가 3번 이동하는 모든 경우",
    );
    list.family(family, 16 * 24_u64.pow(3), member);
}

/// So many fireballs, on different cells.
fn scatter(
    choices: &mut Choices,
    side: i32,
    count: usize,
    most_mass: i32,
    most_speed: i32,
) -> Vec<Ball> {
    let cells = choices.sample(positions(side, side).collect(), count);
    let ball = |pos| Ball {
        pos,
        mass: choices.range(1..=most_mass),
        speed: choices.range(1..=most_speed),
        dir: choices.pick(&Dir8::ALL),
    };
    cells.into_iter().map(ball).collect()
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let side = choices.range(SIDE.up_to(size));
    let count = choices.range(0..=BALLS.most(size).min((side * side) as usize));
    let balls = scatter(choices, side, count, MAX_MASS, MAX_SPEED);
    let rounds = choices.range(ROUNDS.up_to(size));
    Input {
        side,
        balls,
        rounds,
    }
}

fn crowded(choices: &mut Choices, size: Size, most_mass: i32) -> Input {
    let side = match size {
        Size::Small => choices.pick(&[4, 4, 5, 5, 6]),
        Size::Medium => choices.range(5..=10),
        Size::Max => choices.pick(&[16, 17, 20, 25, 49, SIDE.max]),
    };
    let count = choices.range(size.of(3..=9, 13..=50, 101..=400));
    let most_speed = choices.pick(&[3, 2 * side, MAX_SPEED]);
    let balls = scatter(choices, side, count, most_mass, most_speed);
    let rounds = 1 + choices.scaled(size.of(1..=6, 1..=24, 1..=ROUNDS.max - 1));
    Input {
        side,
        balls,
        rounds,
    }
}

fn aimed(choices: &mut Choices, size: Size) -> Input {
    let side = size.of(
        choices.range(4..=7),
        choices.range(SIDE.of(Size::Medium)),
        SIDE.max,
    );
    let (meeting, is_heavy) = (choices.pick(&[1, 1, 1, 2, 3]), choices.chance(1, 2));
    // Pairs all over the board make the most pieces, and one target makes the largest heap.
    let (targets, each) = match choices.below(size.of(3, 3, 4)) {
        0 => (1, choices.edgy(2..=size.of(12, 40, 250))),
        3 if choices.chance(1, 4) => (1000, 2),
        _ => (choices.range(1..=size.of(3, 12, 40)), choices.range(2..=4)),
    };
    let (first_dir, every) = choices.pick(&[(0, 1), (0, 1), (0, 2), (1, 2)]);
    let (mut balls, mut taken) = (Vec::new(), Grid::filled(side, side, false));
    for target in 0..targets {
        let pos = match target {
            0 => choices.edgy_cell((side, side)),
            _ => choices.cell((side, side)),
        };
        for _ in 0..each {
            let dir = Dir8::Up.turned(first_dir + every * choices.range(0..=7));
            let most_speed = choices.pick(&[side, MAX_SPEED, MAX_SPEED]);
            let speed = choices.edgy(1..=most_speed);
            let mass = if is_heavy {
                choices.range(900..=MAX_MASS)
            } else {
                choices.scaled(1..=200)
            };
            let mut ball = Ball {
                pos,
                mass,
                speed,
                dir,
            };
            ball.pos = ball.ahead(-speed * meeting).wrapped((side, side));
            if !replace(&mut taken[ball.pos], true) {
                balls.push(ball);
            }
        }
    }
    let rounds = meeting as u32 + choices.scaled(0..=side as u32);
    Input {
        side,
        balls,
        rounds,
    }
}

fn convoy(choices: &mut Choices, size: Size) -> Input {
    let is_full = size == Size::Max && choices.chance(1, 24);
    let (side, count) = match is_full {
        true => (SIDE.max, BALLS.max),
        false => (
            choices.edgy(SIDE.of(size)),
            choices.scaled(0..=size.of(6, 20, 60)),
        ),
    };
    // The full board has one-digit masses, to keep its text short.
    let mut balls = scatter(choices, side, count, if is_full { 9 } else { MAX_MASS }, 9);
    let strays = usize::from(!is_full && choices.chance(2, 3));
    for ball in strays + 1..balls.len() {
        (balls[ball].speed, balls[ball].dir) = (balls[strays].speed, balls[strays].dir);
    }
    let rounds = ROUNDS.most(size);
    Input {
        side,
        balls,
        rounds,
    }
}

/// The board turned or shifted, which changes no merge, or all speeds raised by whole laps.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let (mut varied, sides) = (input.clone(), input.sides());
    let (kind, shift) = (choices.below(3), choices.cell(sides));
    let fastest = input.balls.iter().map(|ball| ball.speed).max()?;
    let laps = choices.edgy(0..=(MAX_SPEED - fastest) / input.side);
    for ball in &mut varied.balls {
        match kind {
            0 => {
                (ball.pos, ball.dir) = (
                    Symmetry::CLOCKWISE.cell(ball.pos, sides),
                    ball.dir.turned(2),
                )
            }
            1 => ball.pos = (ball.pos + shift).wrapped(sides),
            _ => ball.speed += laps * input.side,
        }
    }
    Some(varied)
}

fn member(mut digits: Digits) -> Option<Input> {
    let third = Pos::new(digits.take(4) as i32, digits.take(4) as i32);
    let cells = [Pos::new(0, 0), Pos::new(0, 2), third];
    let balls = cells.map(|pos| Ball {
        pos,
        mass: 9,
        speed: digits.pick(&[1, 2, 7]),
        dir: digits.pick(&Dir8::ALL),
    });
    let (side, balls, rounds) = (4, balls.to_vec(), 3);
    (!cells[..2].contains(&third)).then_some(Input {
        side,
        balls,
        rounds,
    })
}
