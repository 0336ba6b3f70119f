//! The shapes of Array Operations. Nearly every uniform input answers -1, so the steered ones play
//! first, and then wait for a value that a cell takes for the first time.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "first-seen" => |choices, size| timed(choices, size, 9),
            "a value that its cell first holds at a chosen second",
            "정해 둔 시각에 그 칸에 처음 나오는 값을 기다립니다";
        "repeats" => |choices, size| timed(choices, size, 3),
            "the same, from few different values, so that lines shrink and counts tie",
            "같은 방식이되 값의 종류가 적어서 줄이 짧아지고 횟수가 같은 값이 많습니다";
        "large-values" => |choices, size| timed(choices, size, LIMIT),
            "the same, from values up to 100, which grow the largest arrays",
            "같은 방식이되 값이 100까지여서 배열이 가장 크게 자랍니다";
        "deadline" => deadline,
            "a value that first appears at either end of the wait: at second 0 or 1, or around second 100",
            "0초나 1초, 또는 100초 전후에 처음 나오는 값을 기다립니다";
    }
    list.vary(vary);
    let family = (
        "arrays of 1 and 2, waiting for 1 to 4 on a cell up to (6,6)",
        "1과 2로 된 배열에서 (6,6) 이내의 칸이 1~4가 되기를 기다리는 모든 경우",
    );
    list.family(family, 6 * 6 * 4 * 2_u64.pow(9), member);
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    Input {
        target: choices.cell((REACH.most(size), REACH.most(size))),
        wanted: choices.range(1..=LIMIT),
        start: Grid::from_fn(3, 3, |_| choices.range(1..=LIMIT)),
    }
}

fn timed(choices: &mut Choices, size: Size, most: u8) -> Input {
    let start = Grid::from_fn(3, 3, |_| choices.edgy(1..=most));
    let second = choices.range(size.of(0..=9, 8..=40, 30..=LIMIT));
    aim(choices, start, second, size)
}

fn deadline(choices: &mut Choices, size: Size) -> Input {
    let start = Grid::from_fn(3, 3, |_| choices.range(1..=LIMIT));
    // A small case should be cheap to make, and 100 operations are not.
    let second = if size == Size::Small && choices.chance(7, 8) {
        choices.range(0..=1)
    } else {
        choices.pick(&[LIMIT, LIMIT + 1, LIMIT - 1])
    };
    aim(choices, start, second, size)
}

/// Waits for a value that is new to its cell at this second, or at the latest before it that has
/// one. The cell is of this size if the array grows so far.
fn aim(choices: &mut Choices, start: Grid<u8>, second: u8, size: Size) -> Input {
    // No array has been seen to grow past this.
    let reach = REACH.most(size).min(48);
    let (mut array, mut held) = (
        fast::Array::new(&start),
        vec![0_u128; (reach * reach) as usize],
    );
    let mut latest = Vec::new();
    for now in 0..=second {
        if now > 0 {
            array.operate();
        }
        let mut new = Vec::new();
        for (row, (values, held)) in array
            .lines()
            .zip(held.chunks_mut(reach as usize))
            .enumerate()
        {
            for (col, (&value, held)) in values.iter().zip(held).enumerate() {
                if value != 0 && *held >> value & 1 == 0 {
                    *held |= 1 << value;
                    new.push((Pos::new(row as i32, col as i32), value));
                }
            }
        }
        if !new.is_empty() {
            latest = new;
        }
    }
    // The ends of the list are drawn most often, and so the last row, or the last column.
    if choices.chance(1, 2) {
        latest.sort_by_key(|(cell, _)| cell.col);
    }
    let (target, wanted) = first_of(
        8,
        || latest[choices.edgy(0..=latest.len() - 1)],
        |(cell, _)| REACH.size(cell.row.max(cell.col) + 1) == size,
    );
    Input {
        target,
        wanted,
        start,
    }
}

/// The same array with another target, or the same target a cell away.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    if choices.chance(1, 4) {
        let target = input.target.step(choices.pick(&Dir::ALL));
        return target.is_on((REACH.max, REACH.max)).then(|| Input {
            target,
            ..input.clone()
        });
    }
    let second = choices.scaled(0..=LIMIT + 1);
    Some(aim(choices, input.start.clone(), second, size(input)))
}

fn member(mut digits: Digits) -> Option<Input> {
    Some(Input {
        target: Pos::new(digits.take(6) as i32, digits.take(6) as i32),
        wanted: digits.pick(&[1, 2, 3, 4]),
        start: Grid::from_fn(3, 3, |_| digits.pick(&[1, 2])),
    })
}
