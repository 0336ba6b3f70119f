//! Tree Investment's shapes. A tree older than 5 starves in the first spring, so the steered ones
//! plant young trees, on soil that runs out while the game lasts.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "grove" => |choices, size| planted(choices, size, 4..=20),
            "young trees on middling soil, which their seedlings exhaust",
            "보통 땅에 어린 나무를 심어, 번식한 나무들이 양분을 다 쓰게 합니다";
        "famine" => |choices, size| planted(choices, size, 1..=5),
            "poor soil, on which trees starve narrowly and may die out",
            "척박한 땅이어서 나무가 아슬아슬하게 굶어 죽고, 모두 죽기도 합니다";
        "patchy" => |choices, size| planted(choices, size, 1..=MAX_GAIN),
            "rich cells beside poor ones",
            "기름진 칸과 척박한 칸이 섞여 있습니다";
        "forest" => forest,
            "the richest soil for the longest time, for the most and the oldest trees",
            "가장 기름진 땅에서 가장 오래 길러 나무의 수와 나이를 키웁니다";
    }
    list.vary(vary);
    let family = (
        "fields of 2 by 2 with A out of 1, 3, 4 and 9, and trees of age 1 to 6 in the top row, for 1 to 12 years",
        "A가 1, 3, 4, 9 중 하나인 2×2 땅의 윗행에 1~6살 나무 둘을 심고 1~12년 기르는 모든 경우",
    );
    list.family(family, 4_u64.pow(4) * 6 * 6 * 12, member);
}

fn plant(choices: &mut Choices, side: i32, count: i32, ages: &[i64]) -> Vec<(Pos, i64)> {
    let cells = choices.sample(positions(side, side).collect(), count as usize);
    cells
        .into_iter()
        .map(|cell| (cell, choices.pick(ages)))
        .collect()
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let side = choices.range(SIDE.up_to(size));
    let gains = Grid::from_fn(side, side, |_| choices.range(1..=MAX_GAIN));
    let count = choices.range(1..=side * side);
    let trees = plant(choices, side, count, &Vec::from_iter(1..=MAX_AGE));
    let years = choices.range(YEARS.up_to(size));
    Input {
        gains,
        trees,
        years,
    }
}

fn planted(choices: &mut Choices, size: Size, soil: RangeInclusive<i64>) -> Input {
    let side = match size {
        Size::Small => choices.pick(&[2, 2, 2, 3, 3, 4]),
        _ => choices.edgy(SIDE.of(size)),
    };
    let gains = Grid::from_fn(side, side, |_| choices.edgy(soil.clone()));
    let count = choices.scaled(1..=side * side);
    let trees = plant(
        choices,
        side,
        count,
        &[4, 4, 4, 3, 3, 2, 1, 1, 5, 6, MAX_AGE],
    );
    let years = size.of(
        choices.range(1..=YEARS.small),
        choices.range(5..=50),
        choices.scaled(10..=200),
    );
    Input {
        gains,
        trees,
        years,
    }
}

fn forest(choices: &mut Choices, size: Size) -> Input {
    let side = match size {
        Size::Max => choices.pick(&[1, 2, 3, SIDE.max]),
        _ => choices.range(1..=size.of(3, 4, 0)),
    };
    let dips = choices.pick(&[0, 1, 8]);
    let gains = choices.sprinkle((side, side), (dips, 8), |it| it.range(0..=9));
    let gains = gains.map(|dip| MAX_GAIN - dip);
    let count = choices.edgy(1..=side * side);
    let trees = plant(choices, side, count, &[1, 2, 3, 4, 5]);
    // A lone tree eats the winters' 100 until it is about 200.
    let years = match side {
        1 => choices.range(1..=YEARS.most(size).min(250)),
        _ => YEARS.most(size) - choices.pick(&[0, 0, 1, 2]),
    };
    Input {
        gains,
        trees,
        years,
    }
}

/// The field turned or mirrored, or with half the soil.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let mut varied = input.clone();
    if choices.chance(1, 4) {
        varied.gains = input.gains.map(|gain| (gain + 1) / 2);
    } else {
        let symmetry = Symmetry::any(choices);
        varied.gains = symmetry.grid(&input.gains);
        for (cell, _) in &mut varied.trees {
            *cell = symmetry.cell(*cell, input.gains.sides());
        }
    }
    Some(varied)
}

fn member(mut digits: Digits) -> Option<Input> {
    let gains = Grid::from_fn(2, 2, |_| digits.pick(&[1, 3, 4, 9]));
    let trees = [0, 1].map(|col| (Pos::new(0, col), 1 + digits.take(6) as i64));
    let (trees, years) = (trees.to_vec(), 1 + digits.take(12) as u32);
    Some(Input {
        gains,
        trees,
        years,
    })
}
