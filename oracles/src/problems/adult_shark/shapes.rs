//! Adult Shark's shapes. An answer of -1 hides nearly every bug, so the steered ones put all sharks
//! on one colour of the chessboard, and look for games that end.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "meeting" => meeting,
            "a few sharks that meet in the end, after as long as can be found",
            "상어 몇 마리가 되도록 오래 돌아다니다가 결국 만납니다";
        "boxed-in" => boxed_in,
            "scents last long, so sharks fall back on their own before they meet",
            "냄새가 오래 남아 상어가 자기 냄새를 따라 되돌아가다가 만납니다";
        "funnel" => funnel,
            "many sharks head for one corner, and meet in threes and fours",
            "많은 상어가 한 모서리로 몰리며 서너 마리씩 만납니다";
        "deadline" => deadline,
            "the game ends in second 999 or 1000, or would in 1001",
            "999초나 1000초에 끝나거나, 1001초에야 끝날 경우를 만듭니다";
        "packed" => packed,
            "as many sharks as fit, for the largest numbers and the slowest runs",
            "상어를 최대한 채워 가장 큰 번호와 가장 느린 경우를 만듭니다";
    }
    list.vary(vary::vary);
    list.smaller(vary::smaller);
    let family = (
        "two sharks on a board of 3 by 3, each with one list of preferences, and k from 1 to 6",
        "3×3 격자에 우선순위가 한 가지씩인 상어 두 마리를 놓고 k가 1부터 6까지인 모든 경우",
    );
    list.family(family, 6 * (9 * 24_u64).pow(2), |mut digits| {
        let sharks = [(); 2].map(|()| {
            let cell = Pos::new(digits.take(3) as i32, digits.take(3) as i32);
            Shark {
                start: Place { cell, facing: Up },
                preferences: [digits.pick(&Dir::orders()); 4],
            }
        });
        let input = Input {
            side: 3,
            lifetime: 1 + digits.take(6) as u16,
            sharks: sharks.into(),
        };
        input.is_valid().then_some(input)
    });
}

pub fn any_order(choices: &mut Choices) -> [Dir; 4] {
    let mut order = Dir::ALL;
    choices.shuffle(&mut order);
    order
}

/// Sharks on these cells, with any facings and preferences.
fn populated(choices: &mut Choices, side: i32, lifetime: u16, cells: Vec<Pos>) -> Input {
    let shark = |cell| Shark {
        start: Place {
            cell,
            facing: choices.pick(&Dir::ALL),
        },
        preferences: [(); 4].map(|()| any_order(choices)),
    };
    let sharks = cells.into_iter().map(shark).collect();
    Input {
        side,
        lifetime,
        sharks,
    }
}

/// Up to so many cells of any colour, each with an empty cell beside it. Any board takes two.
fn scattered(choices: &mut Choices, side: i32, count: usize) -> Vec<Pos> {
    let (mut board, mut taken) = (Grid::filled(side, side, 0), Vec::new());
    for cell in choices.sample(positions(side, side).collect(), usize::MAX) {
        board[cell] = 1;
        let is_stuck = |cell: Pos| board.get(cell) == Some(&1) && !has_room(&board, cell);
        if taken.len() == count || is_stuck(cell) || cell.neighbours().into_iter().any(is_stuck) {
            board[cell] = 0;
        } else {
            taken.push(cell);
        }
    }
    taken
}

/// Up to so many sharks, all on one colour.
fn of_one_colour(choices: &mut Choices, side: i32, count: usize, lifetime: u16) -> Input {
    let wanted = choices.range(0..=1);
    let cells = positions(side, side).filter(|&cell| colour(cell) == wanted);
    let cells = choices.sample(cells.collect(), count);
    populated(choices, side, lifetime, cells)
}

fn side(choices: &mut Choices, size: Size) -> i32 {
    match size {
        Size::Small => choices.pick(&[3, 3, 4, 4, 5]),
        _ => choices.edgy(SIDE.of(size)),
    }
}

/// The second in which the game ends, if that is by `limit`.
fn end_by(input: &Input, limit: u32) -> Option<u32> {
    fast::end_by(input, limit, &mut Silent)
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let side = choices.range(SIDE.up_to(size));
    let count = choices.range(2..=MOST_SHARKS[size as usize].min((side * side) as usize));
    let (cells, lifetime) = (
        scattered(choices, side, count),
        choices.range(1..=MAX_LIFETIME),
    );
    populated(choices, side, lifetime, cells)
}

fn meeting(choices: &mut Choices, size: Size) -> Input {
    let (side, count) = (side(choices, size), choices.range(2..=size.of(4, 6, 4)));
    let (lifetime, limit) = (
        choices.scaled(1..=size.of(6, 12, 30)),
        size.of(40, 200, 600),
    );
    let make = || of_one_colour(choices, side, count, lifetime);
    best_of(size.of(4, 12, 20), make, |input| end_by(input, limit))
}

fn boxed_in(choices: &mut Choices, size: Size) -> Input {
    let (side, count) = (side(choices, size), choices.range(2..=size.of(5, 4, 3)));
    let lifetime = choices.range(size.of(4..=12, 12..=60, 40..=300));
    let limit = LAST_SECOND.min(6 * u32::from(lifetime));
    let make = || of_one_colour(choices, side, count, lifetime);
    first_of(20, make, |input| {
        end_by(input, limit) > Some(lifetime.into())
    })
}

fn funnel(choices: &mut Choices, size: Size) -> Input {
    let (side, count) = (
        side(choices, size),
        choices.edgy(3..=MOST_SHARKS[size as usize]),
    );
    let lifetime = choices.pick(&[1, 1, 2, 3]);
    let make = || {
        let mut input = of_one_colour(choices, side, count, lifetime);
        let towards = choices.pick(&Dir::ALL);
        // Every list begins with the two ways to the corner, except for the last shark's.
        let leading = input.sharks.len() - choices.below(2);
        for list in input.sharks[..leading]
            .iter_mut()
            .flat_map(|it| &mut it.preferences)
        {
            list.sort_by_key(|&dir| dir != towards && dir != towards.clockwise());
        }
        input
    };
    first_of(8, make, |input| end_by(input, 10 * side as u32).is_some())
}

/// Two sharks that scent has boxed in often meet a fixed time after second k, so k can be tuned.
fn deadline(choices: &mut Choices, size: Size) -> Input {
    let target = LAST_SECOND + 1 - choices.pick(&[0, 1, 0, 1, 2]);
    let side = choices.range(size.of(3..=4, 6..=6, 3..=8));
    let limit = LAST_SECOND + 50;
    let make = || {
        let mut input = of_one_colour(choices, side, 2, MAX_LIFETIME - 10);
        let late = end_by(&input, limit).filter(|&end| end > input.lifetime.into());
        let tuned = late.map(|end| (u32::from(input.lifetime) + target - end) as u16);
        input.lifetime = tuned.unwrap_or(MAX_LIFETIME).min(MAX_LIFETIME);
        input
    };
    first_of(30, make, |input| end_by(input, limit) == Some(target))
}

fn packed(choices: &mut Choices, size: Size) -> Input {
    let side = size.of(choices.range(2..=3), 6, SIDE.max);
    let cells = scattered(choices, side, MOST_SHARKS[size as usize]);
    let lifetime = choices.edgy(1..=MAX_LIFETIME);
    populated(choices, side, lifetime, cells)
}
