//! The Rain Dance's shapes. Where every cell has plenty of water, the answer hardly depends on
//! where the clouds go, so most steered shapes keep the water shallow.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let side = choices.range(SIDE.of(size));
        let water = Grid::from_fn(side, side, |_| choices.range(0..=MAX_WATER));
        let order = |_| Move {
            dir: choices.pick(&Dir8::ALL),
            distance: choices.range(1..=MAX_DISTANCE),
        };
        let moves = (0..MOVES.most(size)).map(order).collect();
        Input { water, moves }
    });
    shapes! { list;
        "shallow" => |choices, size| shallow(choices, size, 8),
            "0 to 3 on every cell, so that each drop matters",
            "모든 칸의 물이 0~3이어서 한 방울에도 결과가 달라집니다";
        "parched" => |choices, size| { let share = choices.range(0..=3); shallow(choices, size, share) },
            "a nearly dry board, whose clouds die out and return",
            "물이 거의 없는 격자에서 구름이 없어졌다가 다시 생깁니다";
        "marathon" => marathon,
            "the most moves, on a small board",
            "작은 격자에서 가장 많이 이동합니다";
        "downpour" => downpour,
            "clouds that keep landing on the same cells",
            "구름이 계속 같은 칸에 내립니다";
        "overcast" => overcast,
            "the largest board under clouds, for the most work",
            "가장 큰 격자를 구름으로 덮어 계산량을 가장 크게 만듭니다";
    }
    list.vary(vary);
    let family = (
        "boards of 3 by 3 with 0 or 2 on each cell, and two moves of 1 to 3 cells",
        "각 칸이 0이나 2인 3×3 격자와, 1~3칸씩 움직이는 두 번의 이동",
    );
    list.family(family, 512 * 24 * 24, |mut digits| {
        let water = Grid::from_fn(3, 3, |_| digits.pick(&[0, 2]));
        let moves = [(); 2].map(|()| Move {
            dir: digits.pick(&Dir8::ALL),
            distance: digits.pick(&[1, 2, 3]),
        });
        let moves = moves.to_vec();
        Some(Input { water, moves })
    });
}

fn moves(choices: &mut Choices, side: i32, count: usize) -> Vec<Move> {
    let order = |_| {
        let laps = side * choices.edgy(1..=MAX_DISTANCE / side);
        let (near, any) = (choices.range(1..=side), choices.edgy(1..=MAX_DISTANCE));
        Move {
            dir: choices.pick(&Dir8::ALL),
            distance: choices.pick(&[near, near, any, any, any, laps]),
        }
    };
    (0..count).map(order).collect()
}

/// So many cells in eight draw their water from 0 to 3, and the others are dry.
fn shallow_on(choices: &mut Choices, side: i32, count: usize, share: usize) -> Input {
    Input {
        water: choices.sprinkle((side, side), (share, 8), |it| it.range(0..=3)),
        moves: moves(choices, side, count),
    }
}

fn shallow(choices: &mut Choices, size: Size, share: usize) -> Input {
    let side = choices.edgy(SIDE.of(size));
    let count = choices.scaled(1..=MOVES.most(size)).max(size.of(1, 3, 3));
    shallow_on(choices, side, count, share)
}

fn marathon(choices: &mut Choices, size: Size) -> Input {
    let side = choices.range(SIDE.min..=size.of(4, 6, 9));
    shallow_on(choices, side, MOVES.most(size), 8)
}

/// Clouds form on one half of the rows, and rain on the other half.
fn downpour(choices: &mut Choices, size: Size) -> Input {
    let half = choices.range(1..=size.of(2, 4, 5));
    let water = Grid::from_fn(2 * half, 2 * half, |_| MAX_WATER - choices.scaled(0..=9));
    let order = |_| Move {
        dir: choices.pick(&[Dir8::Up, Dir8::Down]),
        distance: half,
    };
    let moves = (0..MOVES.most(size)).map(order).collect();
    Input { water, moves }
}

fn overcast(choices: &mut Choices, size: Size) -> Input {
    let (side, share) = (SIDE.most(size), choices.pick(&[1, 2]));
    let count = choices.pick(&[1, 2, MOVES.most(size)]);
    Input {
        water: choices.sprinkle((side, side), (share, 2), |_| MAX_WATER),
        moves: moves(choices, side, count),
    }
}

/// Shallower water, the same landings from other distances, or the image that keeps the first clouds.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let (mut input, side) = (input.clone(), input.side());
    match choices.below(3) {
        0 => input.water = input.water.map(|amount| amount % 4),
        1 => {
            for order in &mut input.moves {
                let least = (order.distance - 1) % side + 1;
                order.distance = least + side * choices.edgy(0..=(MAX_DISTANCE - least) / side);
            }
        }
        _ => {
            input.water = Symmetry::numbered(7).grid(&input.water);
            for order in &mut input.moves {
                order.dir = Dir8::Right.turned(-(order.dir as i32));
            }
        }
    }
    Some(input)
}
