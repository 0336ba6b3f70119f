//! The conveyor belt's shapes. Robots block each other only behind a worn-out plate, so the steered
//! ones have weak plates among strong ones, and stop the belt late.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "brittle" => brittle,
            "weak plates, of which several wear out in one step",
            "내구도가 낮아 한 단계에 여러 칸이 0이 됩니다";
        "queues" => queues,
            "a few plates wear out at once, and robots queue behind them",
            "몇 칸이 곧바로 0이 되어 그 뒤에 로봇이 줄을 섭니다";
        "level" => level,
            "all plates are about equally strong",
            "모든 칸의 내구도가 거의 같습니다";
        "last-plates" => last_plates,
            "a few strong plates keep a worn-out belt running",
            "거의 다 닳은 벨트가 튼튼한 몇 칸 때문에 계속 돕니다";
        "sturdy" => sturdy,
            "the longest belt, with plates up to the strongest",
            "가장 긴 벨트에 내구도를 최대까지 채웁니다";
    }
    list.vary(vary);
    list.smaller(smaller);
    let family = (
        "belts with N = 4 and durabilities of 1, 2, 3 or 5, with every K",
        "N = 4이고 내구도가 1, 2, 3, 5 중 하나인 모든 벨트와 모든 K",
    );
    list.family(family, 8 * 4_u64.pow(8), |mut digits| {
        let durability = (0..8).map(|_| digits.pick(&[1, 2, 3, 5])).collect();
        let quota = 1 + digits.take(8);
        Some(Input { durability, quota })
    });
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let plates = 2 * choices.range(LENGTH.up_to(size));
    let durability = (0..plates).map(|_| choices.range(STRENGTH.up_to(size)));
    Input {
        durability: durability.collect(),
        quota: choices.range(1..=plates),
    }
}

/// A belt of this size, which stops late more often than not.
fn belt(choices: &mut Choices, size: Size, mut plate: impl FnMut(&mut Choices) -> i16) -> Input {
    let plates = 2 * match size {
        Size::Small => choices.range(3..=LENGTH.small),
        _ => choices.edgy(LENGTH.of(size)),
    };
    Input {
        durability: (0..plates).map(|_| plate(choices)).collect(),
        quota: choices.edgy(1..=plates).max(choices.range(1..=plates)),
    }
}

fn brittle(choices: &mut Choices, size: Size) -> Input {
    let most = choices.range(1..=5);
    belt(choices, size, |it| it.range(1..=most))
}

fn queues(choices: &mut Choices, size: Size) -> Input {
    let (weak, most) = (choices.range(1..=4), size.of(12, 20, 40));
    belt(choices, size, |it| {
        let is_weak = it.chance(weak, 8);
        it.range(if is_weak { 1..=2 } else { most / 3..=most })
    })
}

fn level(choices: &mut Choices, size: Size) -> Input {
    let most = choices.scaled(2..=STRENGTH.most(size));
    let dips = choices.pick(&[0, 1, 4]);
    belt(choices, size, |it| most - i16::from(it.chance(dips, 8)))
}

fn last_plates(choices: &mut Choices, size: Size) -> Input {
    let mut input = belt(choices, size, |it| it.range(1..=2));
    if size == Size::Max && choices.chance(7, 8) {
        // The game takes up to 2N rounds for each unit of a strong plate.
        input.durability.truncate(2 * choices.range(2..=6));
    }
    let (plates, most) = (input.durability.len(), STRENGTH.most(size));
    for _ in 0..choices.range(1..=3) {
        input.durability[choices.edgy(0..=plates - 1)] = choices.edgy(most / 2..=most);
    }
    input.quota = plates - choices.pick(&[0, 0, 0, 1]);
    input
}

fn sturdy(choices: &mut Choices, size: Size) -> Input {
    let (plates, most) = (2 * LENGTH.most(size), STRENGTH.most(size));
    // One in eight is the slowest kind: every other plate holds up a robot, until all are worn out.
    let is_slowest = choices.chance(1, 8);
    let durability = (0..plates).map(|plate| match is_slowest {
        true => [most, 1][plate % 2],
        false => choices.edgy(most / 2..=most),
    });
    Input {
        durability: durability.collect(),
        quota: match is_slowest {
            true => plates,
            false => choices.scaled(1..=plates),
        },
    }
}

/// The belt turned on, with every plate one stronger, or stopped at another count.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let (mut input, plates) = (input.clone(), input.durability.len());
    match choices.below(3) {
        0 => input.durability.rotate_right(choices.below(plates)),
        1 => {
            for left in &mut input.durability {
                *left = STRENGTH.max.min(*left + 1);
            }
        }
        _ => input.quota = choices.edgy(1..=plates),
    }
    Some(input)
}

/// Shorter belts whose K falls with them, which dropping plates alone would leave too large.
fn smaller(input: &Input) -> Vec<Input> {
    let plates = input.durability.len();
    let without = |start: usize, count: usize| {
        let mut durability = input.durability.clone();
        durability.drain(start..start + count);
        let quota = input.quota.saturating_sub(count).max(1);
        Input { durability, quota }
    };
    let counts = [plates / 4 * 2, 2].into_iter();
    let counts = counts.filter(|count| plates - count >= 2 * LENGTH.min);
    let cuts = |count| {
        (0..=plates - count)
            .step_by(count)
            .map(move |start| without(start, count))
    };
    counts.flat_map(cuts).collect()
}
