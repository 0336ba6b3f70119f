//! Baby Shark's shapes. On a uniform board the shark is soon shut in or starves, so the rest feed
//! it what it needs to grow, and make it choose and travel.

use super::BabyShark;
use super::input::{Input, MAX_FISH, MAX_SIDE};
use super::reference::flood;
use crate::choices::{Choices, Size};
use crate::grid::{Dir, Grid, Pos};
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<BabyShark>] = &[
    Shape {
        id: "uniform",
        text: Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다"),
        make: uniform,
    },
    Shape {
        id: "ladder",
        text: Text::new(
            "just enough fish of each size to keep growing, among larger ones",
            "큰 물고기 사이에 계속 자랄 만큼의 먹이만 크기별로 놓습니다",
        ),
        make: ladder,
    },
    Shape {
        id: "ties",
        text: Text::new(
            "several fish equally far away, meal after meal",
            "먹을 때마다 거리가 같은 물고기가 여럿 있습니다",
        ),
        make: ties,
    },
    Shape {
        id: "maze",
        text: Text::new(
            "winding corridors, with prey at alternate ends",
            "구불구불한 통로의 양 끝에 번갈아 먹이를 놓습니다",
        ),
        make: maze,
    },
    Shape {
        id: "feast",
        text: Text::new(
            "a crowded board that is eaten bare, for the largest sharks",
            "가득 찬 공간을 모두 먹어 상어가 가장 크게 자랍니다",
        ),
        make: feast,
    },
    Shape {
        id: "famine",
        text: Text::new(
            "hardly any prey, or none, far away or walled off",
            "먹이가 없거나, 몇 마리뿐이고 멀리 있거나 막혀 있습니다",
        ),
        make: famine,
    },
];

fn side(choices: &mut Choices<'_>, size: Size) -> i32 {
    match size {
        Size::Small => choices.pick(&[2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7]),
        Size::Medium => choices.range(8..=13),
        Size::Max => MAX_SIDE - choices.pick(&[0, 0, 0, 0, 0, 1, 3, 4]),
    }
}

fn any_cell(choices: &mut Choices<'_>, side: i32) -> Pos {
    let [row, col] = [(); 2].map(|()| choices.edgy(0..=side - 1));
    Pos::new(row, col)
}

/// Water, with a fish of at least size `smallest` on so many cells in 16.
fn reef(choices: &mut Choices<'_>, side: i32, density: usize, smallest: u8) -> Grid<u8> {
    Grid::from_fn(side, side, |_| {
        u8::from(choices.chance(density, 16)) * choices.range(smallest..=MAX_FISH)
    })
}

/// For each meal in turn, the largest fish that the shark can eat by then.
fn menu() -> impl Iterator<Item = u8> {
    (2..).flat_map(|size: usize| std::iter::repeat_n((size - 1).min(MAX_FISH.into()) as u8, size))
}

fn uniform(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = choices.range(size.of(2..=7, 8..=13, 14..=MAX_SIDE));
    let fish = Grid::from_fn(side, side, |_| choices.range(0..=MAX_FISH));
    let [row, col] = [(); 2].map(|()| choices.range(0..=side - 1));
    Input::new(fish, Pos::new(row, col))
}

fn ladder(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = side(choices, size);
    let (density, smallest) = (choices.range(0..=6), choices.range(3..=MAX_FISH));
    let mut fish = reef(choices, side, density, smallest);
    let start = any_cell(choices, side);
    let cells: Vec<Pos> = fish.positions().filter(|&cell| cell != start).collect();
    let meals = choices.range(3..=cells.len().min(size.of(24, 50, 60)));
    let lenient = choices.pick(&[0, 0, 1, 4]);
    for (cell, largest) in choices.sample(cells, meals).into_iter().zip(menu()) {
        fish[cell] = (largest - u8::from(choices.chance(lenient, 8))).max(1);
    }
    Input::new(fish, start)
}

/// Each course lies on one ring round the place where the last one began.
fn ties(choices: &mut Choices<'_>, size: Size) -> Input {
    let (side, density) = (side(choices, size), choices.range(0..=4));
    let mut fish = reef(choices, side, density, MAX_FISH);
    let start = any_cell(choices, side);
    let mut centre = start;
    for course in 1..=choices.range(1..=MAX_FISH - 1) {
        let open = |fish: u32| fish < MAX_FISH.into();
        let mut free = flood(&fish, centre, Dir::ALL, open);
        free.retain(|free| fish[free.cell] == 0 && free.cell != start);
        if free.is_empty() {
            break;
        }
        let distance = free[choices.below(free.len())].distance;
        free.retain(|free| free.distance == distance);
        let count = usize::from(course) + choices.range(1..=2);
        // Neighbours in reading order make the closest ties: the end of a row, and the next's start.
        free.sort_by_key(|free| free.cell);
        let ring = if choices.chance(1, 2) {
            let first = choices.range(0..=free.len().saturating_sub(count));
            free.into_iter().skip(first).take(count).collect()
        } else {
            choices.sample(free, count)
        };
        for prey in &ring {
            fish[prey.cell] = course;
        }
        centre = ring.iter().map(|prey| prey.cell).min().unwrap_or(centre);
    }
    Input::new(fish, start)
}

fn maze(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = side(choices, size).max(3);
    let mut fish = if choices.chance(1, 3) {
        serpentine(side)
    } else {
        corridors(choices, side)
    };
    let far_end = flood(&fish, Pos::default(), Dir::ALL, |fish| fish == 0).pop();
    let far_end = far_end.map_or(Pos::default(), |end| end.cell);
    let cells = flood(&fish, far_end, Dir::ALL, |fish| fish == 0);
    let mut cells: Vec<Pos> = cells.iter().map(|free| free.cell).collect();
    // The courses lie at each end in turn, the later ones behind, so that the shark must cross
    // the maze to grow again.
    let meals = choices.edgy(1..=20.min(cells.len() - 1));
    let meals: Vec<u8> = menu().take(meals).collect();
    for course in meals.chunk_by(u8::eq).rev() {
        cells.reverse();
        for cell in cells.split_off(cells.len() - course.len()) {
            fish[cell] = course[0];
        }
    }
    let start = cells[choices.edgy(0..=cells.len() - 1)];
    turned(&Input::new(fish, start), choices)
}

/// One corridor that runs to and fro from the top left.
fn serpentine(side: i32) -> Grid<u8> {
    Grid::from_fn(side, side, |Pos { row, col }| {
        let door = if row % 4 == 1 { side - 1 } else { 0 };
        MAX_FISH * u8::from(row % 2 == 1 && col != door)
    })
}

/// Corridors dug depth first from the top left, which never touch each other.
fn corridors(choices: &mut Choices<'_>, side: i32) -> Grid<u8> {
    let mut fish = Grid::filled(side, side, MAX_FISH);
    let mut trail = vec![Pos::default()];
    while let Some(&cell) = trail.last() {
        fish[cell] = 0;
        let mut dirs = Dir::ALL;
        choices.shuffle(&mut dirs);
        let can_dig = |&next: &Pos| {
            let around = Dir::ALL.iter().map(|&dir| fish.get(next.step(dir)));
            fish.get(next) == Some(&MAX_FISH) && around.filter(|&at| at == Some(&0)).count() == 1
        };
        match dirs.into_iter().map(|dir| cell.step(dir)).find(can_dig) {
            Some(next) => trail.push(next),
            None => trail.truncate(trail.len() - 1),
        }
    }
    fish
}

fn feast(choices: &mut Choices<'_>, size: Size) -> Input {
    // It takes 44 meals to pass size 9, and so a side of 7.
    let side = side(choices, size).max(choices.pick(&[2, 7]));
    let (density, largest) = (choices.pick(&[16, 16, 15, 10]), choices.edgy(1..=MAX_FISH));
    let start = any_cell(choices, side);
    let mut fish = Grid::filled(side, side, 0);
    let outwards = flood(&fish, start, Dir::ALL, |_| true);
    let cells = outwards[1..].iter().map(|free| free.cell);
    let cells: Vec<Pos> = cells.filter(|_| choices.chance(density, 16)).collect();
    for (cell, edible) in cells.into_iter().zip(menu()) {
        fish[cell] = choices.range(1..=largest.min(edible));
    }
    Input::new(fish, start)
}

fn famine(choices: &mut Choices<'_>, size: Size) -> Input {
    let (side, density) = (side(choices, size), choices.edgy(0..=9));
    let mut fish = reef(choices, side, density, 2);
    for _ in 0..choices.range(0..=4) {
        let cell = any_cell(choices, side);
        fish[cell] = 1;
    }
    Input::new(fish, any_cell(choices, side))
}

/// One of the board's eight turned or mirrored images.
fn turned(input: &Input, choices: &mut Choices<'_>) -> Input {
    let side = input.side();
    let [transposed, upended, mirrored] = [(); 3].map(|()| choices.chance(1, 2));
    let flip = |at: i32, flipped: bool| if flipped { side - 1 - at } else { at };
    redrawn(input, side, |pos| {
        let (row, col) = (flip(pos.row, upended), flip(pos.col, mirrored));
        if transposed {
            Pos::new(col, row)
        } else {
            Pos::new(row, col)
        }
    })
}

/// A board of water, with each cell of the input carried to its `image`.
fn redrawn(input: &Input, side: i32, image: impl Fn(Pos) -> Pos) -> Input {
    let mut fish = Grid::filled(side, side, 0);
    for pos in input.fish.positions() {
        fish[image(pos)] = input.fish[pos];
    }
    Input::new(fish, image(input.start))
}

/// The board turned, started from elsewhere, or set in the far corner of a larger one.
pub(super) fn vary(input: &Input, choices: &mut Choices<'_>) -> Input {
    let side = input.side();
    match choices.below(4) {
        0 => Input::new(input.fish.clone(), any_cell(choices, side)),
        1 => {
            let by = choices.edgy(0..=MAX_SIDE - side);
            redrawn(input, side + by, |pos| Pos::new(pos.row + by, pos.col + by))
        }
        _ => turned(input, choices),
    }
}

pub(super) const FAMILY: Family<BabyShark> = Family {
    text: Text::new(
        "every board of side 3 with fish of sizes 1 to 3",
        "물고기 크기가 1~3인 크기 3의 모든 공간",
    ),
    len: 9 * 4u64.pow(8),
    member,
};

fn member(mut digits: Digits) -> Option<Input> {
    let start = Pos::new(digits.take(3) as i32, digits.take(3) as i32);
    let value = |pos| {
        if pos == start {
            0
        } else {
            digits.take(4) as u8
        }
    };
    Some(Input::new(Grid::from_fn(3, 3, value), start))
}
