//! Huge Snake's shapes. A uniform input leaves the board within a few legs, so the rest steer.

use super::input::{Input, Leg, MAX_CELLS, MAX_HALF, MAX_TURNS, Side};
use super::walker::Walker;
use super::{HugeSnake, vary};
use crate::choices::{Choices, Size};
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<HugeSnake>] = &[
    Shape {
        id: "uniform",
        text: Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다"),
        make: uniform,
    },
    Shape {
        id: "tangle",
        text: Text::new(
            "short legs close together, then a run at a corner of the body",
            "짧은 구간으로 빽빽하게 얽힌 뒤 몸이 꺾인 곳을 향해 달립니다",
        ),
        make: tangle,
    },
    Shape {
        id: "stretched",
        text: Text::new(
            "a tangle pulled out to the walls, with near misses of one cell",
            "얽힌 경로를 벽까지 늘이되 한 칸 차이로 스치는 곳을 남깁니다",
        ),
        make: stretched,
    },
    Shape {
        id: "spiral",
        text: Text::new(
            "winds outwards, then cuts across its own rings",
            "바깥으로 감아 나가다가 자기 몸을 가로지릅니다",
        ),
        make: spiral,
    },
    Shape {
        id: "comb",
        text: Text::new(
            "runs to and fro, then hits a wall or cuts across its teeth",
            "지그재그로 오가다가 벽에 부딪히거나 지나온 줄을 가로지릅니다",
        ),
        make: comb,
    },
    Shape {
        id: "laps",
        text: Text::new(
            "every leg as long as it can be, for the largest answers",
            "매번 갈 수 있는 끝까지 달려 답이 가장 큽니다",
        ),
        make: laps,
    },
    Shape {
        id: "overflow",
        text: Text::new(
            "dies in a second next to a power of two, up to 2^32",
            "2^32까지의 2의 거듭제곱에 가까운 시각에 죽습니다",
        ),
        make: overflow,
    },
    Shape {
        id: "edges",
        text: Text::new(
            "a few legs that end at a wall or one cell either side of it",
            "몇 안 되는 구간이 벽이나 그 한 칸 앞뒤에서 끝납니다",
        ),
        make: edges,
    },
];

fn draw_half(choices: &mut Choices<'_>, size: Size) -> i32 {
    match size {
        Size::Small => choices.pick(&[1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8]),
        Size::Medium => choices.scaled(12..=1000),
        Size::Max => MAX_HALF - choices.pick(&[0, 0, 0, 0, 1, 7_654_321]),
    }
}

fn draw_turns(choices: &mut Choices<'_>, size: Size) -> usize {
    match size {
        Size::Small => choices.range(3..=16),
        Size::Medium => choices.range(17..=100),
        // Huge coordinates with few turns make counterexamples that can be read.
        Size::Max => choices.pick(&[MAX_TURNS, MAX_TURNS, MAX_TURNS, 999, 60, 24, 12, 6]),
    }
}

fn start<'c, 'b>(choices: &'c mut Choices<'b>, size: Size) -> Walker<'c, 'b> {
    let (half, turns) = (draw_half(choices, size), draw_turns(choices, size));
    Walker::new(choices, half, turns)
}

fn uniform(choices: &mut Choices<'_>, size: Size) -> Input {
    let half = choices.range(size.of(1..=8, 9..=1000, 1001..=MAX_HALF));
    let longest = size.of(2 * half, 2 * half, MAX_CELLS);
    let legs = (0..choices.range(0..=size.of(16, 100, MAX_TURNS))).map(|_| Leg {
        cells: choices.range(1..=longest),
        side: choices.pick(&Side::BOTH),
    });
    let legs = legs.collect();
    Input { half, legs }
}

fn entangle(mut walker: Walker<'_, '_>) -> Input {
    let (stride, reserve) = (walker.choices.range(1..=4), walker.choices.range(1..=4));
    while walker.can_go(reserve) {
        walker.stroll(stride);
    }
    walker.hunt(stride + 2);
    walker.finish()
}

fn tangle(choices: &mut Choices<'_>, size: Size) -> Input {
    entangle(start(choices, size))
}

fn stretched(choices: &mut Choices<'_>, size: Size) -> Input {
    let (half, turns) = (draw_half(choices, size), draw_turns(choices, size));
    let tight = half.min(turns as i32 / 2 + 1);
    let input = entangle(Walker::new(choices, tight, turns));
    vary::stretched(&input, half, choices)
}

fn spiral(choices: &mut Choices<'_>, size: Size) -> Input {
    let (half, turns) = (draw_half(choices, size), draw_turns(choices, size));
    let mut walker = Walker::new(choices, half, turns);
    let (side, reserve) = (
        walker.choices.pick(&Side::BOTH),
        walker.choices.range(1..=3),
    );
    let gap = walker.choices.edgy(1..=(4 * half / turns as i32).max(1));
    let mut lengths = [0, 0];
    while walker.can_go(reserve) {
        lengths = [lengths[1], lengths[0] + walker.choices.edgy(1..=gap)];
        if lengths[1] > walker.room() {
            break;
        }
        walker.go(lengths[1], side);
    }
    walker.hunt(half);
    walker.finish()
}

fn comb(choices: &mut Choices<'_>, size: Size) -> Input {
    let (half, turns) = (draw_half(choices, size), draw_turns(choices, size));
    let mut walker = Walker::new(choices, half, turns);
    // The turns before the first tooth decide which way the comb lies.
    for _ in 0..walker.choices.range(0..=1) {
        walker.stroll(half.min(1000));
    }
    let (mut side, reserve) = (
        walker.choices.pick(&Side::BOTH),
        walker.choices.range(0..=3),
    );
    let gap = walker.choices.edgy(1..=(2 * half / turns as i32).max(1));
    let ragged = walker.choices.chance(1, 2);
    for leg in 0.. {
        if !walker.can_go(reserve) {
            break;
        }
        let room = walker.room();
        let cells = match (leg % 2, ragged) {
            (0, false) => room,
            (0, true) => walker.choices.edgy(1..=room),
            _ => walker.choices.edgy(1..=gap.min(room)),
        };
        walker.go(cells, side);
        side = if leg % 2 == 0 { side } else { side.other() };
    }
    if reserve > 0 {
        walker.hunt(half);
    }
    walker.finish()
}

fn laps(choices: &mut Choices<'_>, size: Size) -> Input {
    let mut walker = start(choices, size);
    let (slack, reserve) = (walker.choices.pick(&[0, 0, 1, 3]), walker.choices.below(2));
    while walker.can_go(reserve) {
        let cells = (walker.room() - walker.choices.range(0..=slack)).max(1);
        walker.go(cells, walker.roomier_side(cells));
    }
    walker.hunt(MAX_CELLS);
    mirror_half(walker.finish(), choices)
}

fn overflow(choices: &mut Choices<'_>, size: Size) -> Input {
    let (half, bits) = match size {
        Size::Small => (choices.range(2..=8), choices.range(3..=5)),
        Size::Medium => (1000, choices.range(15..=16)),
        Size::Max => (MAX_HALF, choices.range(31..=32)),
    };
    let target = (1i64 << bits) + choices.pick(&[0, 0, -1, -1, 1, -2]);
    let mut walker = Walker::new(choices, half, size.of(16, 100, 100));
    while walker.can_go(0) {
        let (room, left) = (walker.room(), target - walker.second);
        if left <= i64::from(room) + 1 {
            // It is running along a wall or its body, so a turn that way kills in one second.
            let cells = (left as i32 - 1).max(1);
            walker.go(cells, walker.roomier_side(cells).other());
            break;
        }
        walker.go(room, walker.roomier_side(room));
    }
    mirror_half(walker.finish(), choices)
}

fn edges(choices: &mut Choices<'_>, size: Size) -> Input {
    let (half, turns) = (draw_half(choices, size), choices.range(0..=6));
    let mut walker = Walker::new(choices, half, turns);
    let reserve = walker.choices.below(2);
    while walker.can_go(reserve) {
        let room = walker.room();
        let cells = walker.choices.pick(&[room, room, room, room - 1, 1]).max(1);
        let side = walker.roomier_side(cells);
        let side = walker.choices.pick(&[side, side, side, side.other()]);
        walker.go(cells, side);
    }
    walker.finish()
}

/// The roomier side is the left one in a tie, so half of such games are mirrored.
fn mirror_half(input: Input, choices: &mut Choices<'_>) -> Input {
    if choices.chance(1, 2) {
        vary::mirrored(input)
    } else {
        input
    }
}

const FAMILY_TURNS: u32 = 6;

pub(super) const FAMILY: Family<HugeSnake> = Family {
    text: Text::new(
        "L from 1 to 3, with every list of up to 6 turns that are 1 to 4 seconds apart",
        "L이 1~3일 때 1~4초 간격으로 6번까지 방향을 바꾸는 모든 경우",
    ),
    len: 3 * (8u64.pow(FAMILY_TURNS + 1) - 1) / 7,
    member,
};

/// The rest of the number, in bijective base 8, spells the legs: each list has exactly one.
fn member(mut digits: Digits) -> Option<Input> {
    let (half, mut legs) = (digits.take(3) as i32 + 1, Vec::new());
    while digits.0 > 0 {
        digits.0 -= 1;
        let cells = digits.take(4) as i32 + 1;
        let side = Side::BOTH[digits.take(2)];
        legs.push(Leg { cells, side });
    }
    Some(Input { half, legs })
}
