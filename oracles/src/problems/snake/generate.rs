//! Snake's shapes. Uniform inputs end at a wall, mostly before the first turn, so the rest steer.

use super::Snake;
use super::input::{Input, LAST_SECOND, MAX_APPLES, MAX_SIDE, MAX_TURNS, Side, Turn};
use super::walker::{Budget, Walker};
use crate::choices::{Choices, Size};
use crate::grid::{Pos, positions};
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<Snake>] = &[
    Shape {
        id: "uniform",
        text: Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다"),
        make: uniform,
    },
    Shape {
        id: "wander",
        text: Text::new(
            "dodges walls and itself for as long as it has turns",
            "방향 전환이 남아 있는 동안 벽과 몸을 피해 다닙니다",
        ),
        make: wander,
    },
    Shape {
        id: "coil",
        text: Text::new(
            "eats nearly every second and curls up tightly",
            "거의 매초 사과를 먹으며 몸을 빽빽하게 맙니다",
        ),
        make: coil,
    },
    Shape {
        id: "bite",
        text: Text::new(
            "grows, then loops back onto its tail or just behind it",
            "몸을 늘린 뒤 꼬리나 그 바로 뒤로 되돌아옵니다",
        ),
        make: bite,
    },
    Shape {
        id: "laps",
        text: Text::new(
            "runs from wall to wall, for the longest games",
            "벽에서 벽까지 달려 가장 오래 버팁니다",
        ),
        make: laps,
    },
    Shape {
        id: "cramped",
        text: Text::new(
            "the smallest boards, circled again and again",
            "가장 작은 보드를 계속 맴돕니다",
        ),
        make: cramped,
    },
];

fn budget(choices: &mut Choices<'_>, size: Size) -> Budget {
    let items = size.of(1..=12, 8..=40, MAX_TURNS..=MAX_TURNS);
    Budget {
        side: match size {
            Size::Small => choices.range(2..=8),
            Size::Medium => choices.range(9..=30),
            Size::Max => MAX_SIDE - choices.pick(&[0, 0, 0, 0, 1, 1, 36, 50]),
        },
        apples: choices.range(items.clone()).min(MAX_APPLES) - choices.pick(&[0, 0, 0, 1]),
        turns: choices.range(items),
    }
}

fn uniform(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = choices.range(size.of(2..=8, 9..=30, 31..=MAX_SIDE));
    let items = size.of(12, 40, MAX_TURNS);
    let count = choices.range(0..=items);
    let apples = choices.sample(positions(side, side).skip(1).collect(), count);
    let count = choices.range(1..=items);
    let mut seconds: Vec<u32> = (0..count).map(|_| choices.range(1..=LAST_SECOND)).collect();
    seconds.sort_unstable();
    seconds.dedup();
    let turn = |second: u32| Turn {
        second,
        side: choices.pick(&[Side::Right, Side::Left]),
    };
    let turns = seconds.into_iter().map(turn).collect();
    Input {
        side,
        apples,
        turns,
    }
}

/// Takes safe legs of up to `longest` cells until only `reserve` turns are left.
fn roam(walker: &mut Walker<'_, '_>, longest: i32, reserve: usize) {
    loop {
        let room = walker.room(None).clamp(1, longest);
        let steps = walker.choices.edgy(1..=room);
        walker.go(steps);
        if !walker.alive || walker.turns_left() <= reserve {
            return;
        }
        let side = walker.open_side();
        walker.turn(side);
    }
}

fn wander(choices: &mut Choices<'_>, size: Size) -> Input {
    let (budget, appetite) = (budget(choices, size), choices.scaled(0..=12));
    let mut walker = Walker::new(choices, budget, appetite);
    roam(&mut walker, budget.side, 0);
    walker.finish()
}

fn coil(choices: &mut Choices<'_>, size: Size) -> Input {
    let (budget, appetite) = (budget(choices, size), choices.edgy(8..=16));
    let longest = choices.range(1..=size.of(3, 4, 6));
    let mut walker = Walker::new(choices, budget, appetite);
    roam(&mut walker, longest, 1);
    let side = walker.choices.pick(&[Side::Right, Side::Left]);
    walker.turn(side);
    walker.finish()
}

fn bite(choices: &mut Choices<'_>, size: Size) -> Input {
    let (mut budget, appetite) = (budget(choices, size), choices.edgy(4..=16));
    budget.turns = budget.turns.max(4);
    let reserve = choices.edgy(4..=budget.turns);
    let mut walker = Walker::new(choices, budget, appetite);
    roam(&mut walker, budget.side, reserve);
    if walker.choices.chance(2, 3) {
        walker.appetite = 0;
    }
    while walker.alive && walker.turns_left() >= 3 {
        walker.close_loop();
    }
    walker.finish()
}

fn laps(choices: &mut Choices<'_>, size: Size) -> Input {
    let (budget, appetite) = (budget(choices, size), choices.scaled(0..=16));
    let (reserve, slips) = (choices.pick(&[0, 0, 4]), choices.pick(&[0, 0, 1, 8]));
    let mut walker = Walker::new(choices, budget, appetite);
    // A swerve at the start makes the laps run the other way round.
    if walker.choices.chance(1, 3) {
        for side in [Side::Right, Side::Right, Side::Left] {
            walker.go(1);
            walker.turn(side);
        }
    }
    loop {
        let short = i32::from(walker.choices.chance(slips, 64));
        walker.go((walker.room(None) - short).max(1));
        if !walker.alive || walker.turns_left() <= reserve {
            break;
        }
        let roomier = walker.room(Some(Side::Left)) > walker.room(Some(Side::Right));
        walker.turn(if roomier { Side::Left } else { Side::Right });
    }
    walker.close_loop();
    walker.finish()
}

fn cramped(choices: &mut Choices<'_>, size: Size) -> Input {
    let mut budget = budget(choices, size);
    budget.side = choices.range(2..=size.of(4, 5, 10));
    budget.apples = choices.range(0..=budget.apples.min(budget.side.pow(2) as usize - 1));
    let appetite = choices.edgy(4..=16);
    let mut walker = Walker::new(choices, budget, appetite);
    roam(&mut walker, budget.side, 0);
    walker.finish()
}

const FAMILY_SECONDS: u32 = 8;

pub(super) const FAMILY: Family<Snake> = Family {
    text: Text::new(
        "boards of side 2 and 3, with every set of apples and every list of turns in seconds 1 to 8",
        "크기 2와 3인 보드에서 가능한 모든 사과 배치와 1~8초의 모든 방향 전환 목록",
    ),
    len: (8 + 256) * 3u64.pow(FAMILY_SECONDS),
    member,
};

fn member(mut digits: Digits) -> Option<Input> {
    let turn = |second: u32| {
        let side = [None, Some(Side::Right), Some(Side::Left)][digits.take(3)]?;
        Some(Turn { second, side })
    };
    let turns: Vec<Turn> = (1..=FAMILY_SECONDS).filter_map(turn).collect();
    let (side, mut set) = match digits.take(8 + 256) {
        set @ ..8 => (2, Digits(set as u64)),
        set => (3, Digits(set as u64 - 8)),
    };
    let apples: Vec<Pos> = positions(side, side)
        .skip(1)
        .filter(|_| set.take(2) == 1)
        .collect();
    (!turns.is_empty()).then_some(Input {
        side,
        apples,
        turns,
    })
}
