//! Huge Snake's shapes. A uniform input leaves the board within a few legs, so the rest steer.

use super::{walker::Walker, *};

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "tangle" => |choices, size| entangle(start(choices, size)),
            "short legs close together, then a run at a corner of the body",
            "짧은 구간으로 빽빽하게 얽힌 뒤 몸이 꺾인 곳을 향해 달립니다";
        "stretched" => stretched,
            "a tangle pulled out to the walls, with near misses of one cell",
            "얽힌 경로를 벽까지 늘이되 한 칸 차이로 스치는 곳을 남깁니다";
        "spiral" => spiral,
            "winds outwards, then cuts across its own rings",
            "바깥으로 감아 나가다가 자기 몸을 가로지릅니다";
        "comb" => comb,
            "runs to and fro, then hits a wall or cuts across its teeth",
            "지그재그로 오가다가 벽에 부딪히거나 지나온 줄을 가로지릅니다";
        "laps" => laps,
            "every leg as long as it can be, for the largest answers",
            "매번 갈 수 있는 끝까지 달려 답이 가장 큽니다";
        "overflow" => overflow,
            "dies in a second next to a power of two, up to 2^32",
            "2^32까지의 2의 거듭제곱에 가까운 시각에 죽습니다";
        "edges" => edges,
            "a few legs that end at a wall or one cell either side of it",
            "몇 안 되는 구간이 벽이나 그 한 칸 앞뒤에서 끝납니다";
    }
    list.vary(|input, choices| Some(vary::vary(input, choices)));
    let family = (
        "L from 1 to 3, with every list of up to 6 turns that are 1 to 4 seconds apart",
        "L이 1~3일 때 1~4초 간격으로 6번까지 방향을 바꾸는 모든 경우",
    );
    list.family(family, 3 * (8_u64.pow(7) - 1) / 7, |mut digits| {
        let half = digits.pick(&[1, 2, 3]);
        let choice = Hand::BOTH.map(|hand| [1, 2, 3, 4].map(|cells| Leg { cells, hand }));
        let legs = digits.rest(choice.as_flattened());
        Some(Input { half, legs })
    });
}

fn draw_half(choices: &mut Choices, size: Size) -> i32 {
    match size {
        Size::Small => choices.pick(&[1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8]),
        Size::Medium => choices.scaled(12..=1000),
        Size::Max => HALF.max - choices.pick(&[0, 0, 0, 0, 1, 7_654_321]),
    }
}

fn draw_turns(choices: &mut Choices, size: Size) -> usize {
    match size {
        Size::Small => choices.range(3..=16),
        Size::Medium => choices.range(TURNS.of(size)),
        // Huge coordinates with few turns make counterexamples that can be read.
        Size::Max => choices.pick(&[TURNS.max, TURNS.max, TURNS.max, 999, 60, 24, 12, 6]),
    }
}

fn start<'c, 'b>(choices: &'c mut Choices<'b>, size: Size) -> Walker<'c, 'b> {
    let (half, turns) = (draw_half(choices, size), draw_turns(choices, size));
    Walker::new(choices, half, turns)
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let half = choices.range(HALF.of(size));
    let longest = size.of(2 * half, 2 * half, MAX_CELLS);
    let legs = (0..choices.range(TURNS.up_to(size))).map(|_| Leg {
        cells: choices.range(1..=longest),
        hand: choices.pick(&Hand::BOTH),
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

fn stretched(choices: &mut Choices, size: Size) -> Input {
    let (half, turns) = (draw_half(choices, size), draw_turns(choices, size));
    let tight = half.min(turns as i32 / 2 + 1);
    let input = entangle(Walker::new(choices, tight, turns));
    vary::stretched(&input, half, choices)
}

fn spiral(choices: &mut Choices, size: Size) -> Input {
    let (half, turns) = (draw_half(choices, size), draw_turns(choices, size));
    let mut walker = Walker::new(choices, half, turns);
    let hand = walker.choices.pick(&Hand::BOTH);
    let reserve = walker.choices.range(1..=3);
    let gap = walker.choices.edgy(1..=(4 * half / turns as i32).max(1));
    let mut lengths = [0, 0];
    while walker.can_go(reserve) {
        lengths = [lengths[1], lengths[0] + walker.choices.edgy(1..=gap)];
        if lengths[1] > walker.room() {
            break;
        }
        walker.go(lengths[1], hand);
    }
    walker.hunt(half);
    walker.finish()
}

fn comb(choices: &mut Choices, size: Size) -> Input {
    let (half, turns) = (draw_half(choices, size), draw_turns(choices, size));
    let mut walker = Walker::new(choices, half, turns);
    // The turns before the first tooth decide which way the comb lies.
    for _ in 0..walker.choices.range(0..=1) {
        walker.stroll(half.min(1000));
    }
    let mut hand = walker.choices.pick(&Hand::BOTH);
    let reserve = walker.choices.range(0..=3);
    let gap = walker.choices.edgy(1..=(2 * half / turns as i32).max(1));
    let ragged = walker.choices.chance(1, 2);
    let mut is_tooth = true;
    while walker.can_go(reserve) {
        let room = walker.room();
        let cells = match (is_tooth, ragged) {
            (true, false) => room,
            (true, true) => walker.choices.edgy(1..=room),
            (false, _) => walker.choices.edgy(1..=gap.min(room)),
        };
        walker.go(cells, hand);
        hand = if is_tooth { hand } else { hand.other() };
        is_tooth = !is_tooth;
    }
    if reserve > 0 {
        walker.hunt(half);
    }
    walker.finish()
}

fn laps(choices: &mut Choices, size: Size) -> Input {
    let mut walker = start(choices, size);
    let (slack, reserve) = (walker.choices.pick(&[0, 0, 1, 3]), walker.choices.below(2));
    while walker.can_go(reserve) {
        let cells = (walker.room() - walker.choices.range(0..=slack)).max(1);
        walker.go(cells, walker.roomier_hand(cells));
    }
    walker.hunt(MAX_CELLS);
    mirror_half(walker.finish(), choices)
}

fn overflow(choices: &mut Choices, size: Size) -> Input {
    let (half, bits) = match size {
        Size::Small => (choices.range(2..=8), choices.range(3..=5)),
        Size::Medium => (1000, choices.range(15..=16)),
        Size::Max => (HALF.max, choices.range(31..=32)),
    };
    let target = (1i64 << bits) + choices.pick(&[0, 0, -1, -1, 1, -2]);
    let mut walker = Walker::new(choices, half, size.of(16, 100, 100));
    while walker.can_go(0) {
        let (room, left) = (walker.room(), target - walker.second);
        if left <= i64::from(room) + 1 {
            // It is running along a wall or its body, so a turn that way kills in one second.
            let cells = (left as i32 - 1).max(1);
            walker.go(cells, walker.roomier_hand(cells).other());
            break;
        }
        walker.go(room, walker.roomier_hand(room));
    }
    mirror_half(walker.finish(), choices)
}

fn edges(choices: &mut Choices, size: Size) -> Input {
    let (half, turns) = (draw_half(choices, size), choices.range(0..=6));
    let mut walker = Walker::new(choices, half, turns);
    let reserve = walker.choices.below(2);
    while walker.can_go(reserve) {
        let room = walker.room();
        let cells = walker.choices.pick(&[room, room, room, room - 1, 1]).max(1);
        let hand = walker.roomier_hand(cells);
        let hand = walker.choices.pick(&[hand, hand, hand, hand.other()]);
        walker.go(cells, hand);
    }
    walker.finish()
}

/// The roomier side is the left one in a tie, so half of such games are mirrored.
fn mirror_half(input: Input, choices: &mut Choices) -> Input {
    if choices.chance(1, 2) {
        vary::mirrored(input)
    } else {
        input
    }
}
