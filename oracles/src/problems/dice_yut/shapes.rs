//! Dice Yut Game's shapes. The fine points are where routes meet, so the steered ones send several
//! pieces over the blue cells.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let rolls = std::array::from_fn(|_| choices.range(1..=FACES));
        fitted(choices, rolls, DISTANCE.up_to(size))
    });
    shapes! { list;
        "fives" => fives,
            "many fives, which lead straight to the first shortcut",
            "첫 지름길로 곧장 이어지는 5가 많이 나옵니다";
        "shortcuts" => shortcuts,
            "runs of rolls that add up to the distance of a blue cell",
            "연달아 나오는 눈의 합이 파란 칸까지의 거리와 같습니다";
        "two-faces" => two_faces,
            "mostly two values, so that the pieces get in each other's way",
            "주로 두 가지 눈만 나와서 말들이 서로를 막습니다";
    }
    list.vary(|&(mut rolls), choices| {
        rolls[choices.below(ROLLS - 1)..].rotate_left(1);
        Some(rolls)
    });
    let family = (
        "every input whose rolls are 2, 3 or 5",
        "눈이 2, 3, 5로만 이루어진 모든 입력",
    );
    list.family(family, 3_u64.pow(ROLLS as u32), |mut digits| {
        Some(std::array::from_fn(|_| digits.pick(&[2, 3, 5])))
    });
}

/// Raises or lowers rolls until their sum is in range. Fives are lowered last.
fn fitted(choices: &mut Choices, mut rolls: Input, sums: RangeInclusive<usize>) -> Input {
    loop {
        let sum = rolls.iter().sum::<usize>();
        if sums.contains(&sum) {
            return rolls;
        }
        let is_short = sum < *sums.start();
        let among = |values: RangeInclusive<usize>| -> Vec<usize> {
            let turns = (0..ROLLS).filter(|&turn| values.contains(&rolls[turn]));
            turns.collect()
        };
        let mut turns = among(if is_short { 1..=4 } else { 2..=4 });
        if turns.is_empty() {
            turns = among(5..=5);
        }
        let roll = &mut rolls[choices.pick(&turns)];
        *roll = if is_short { *roll + 1 } else { *roll - 1 };
    }
}

fn fives(choices: &mut Choices, size: Size) -> Input {
    let mut rolls: Input = std::array::from_fn(|_| choices.range(1..=FACES));
    let (count, span) = (choices.range(2..=5), choices.pick(&[5, 7, ROLLS]));
    for turn in choices.sample((0..span).collect(), count) {
        rolls[turn] = FACES;
    }
    fitted(choices, rolls, DISTANCE.of(size))
}

fn shortcuts(choices: &mut Choices, size: Size) -> Input {
    let (mut left, mut rolls) = (0, [0; ROLLS]);
    for roll in &mut rolls {
        if left == 0 {
            left = choices.pick(&[5, 10, 10, 15, 1, 2, 3, 4]);
        }
        *roll = choices.range(size.of(1, 3, 4)..=FACES).min(left);
        left -= *roll;
    }
    fitted(choices, rolls, DISTANCE.of(size))
}

fn two_faces(choices: &mut Choices, size: Size) -> Input {
    let faces = [
        choices.range(1..=4),
        choices.range(size.of(1, 4, 5)..=FACES),
    ];
    let rolls = std::array::from_fn(|_| choices.pick(&faces));
    fitted(choices, rolls, DISTANCE.of(size))
}
