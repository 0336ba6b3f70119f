//! Baby Shark's shapes. On a uniform board the shark is soon shut in or starves, so the rest feed
//! it what it needs to grow, and make it choose and travel.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(uniform);
    shapes! { list;
        "ladder" => ladder,
            "just enough fish of each size to keep growing, among larger ones",
            "큰 물고기 사이에 계속 자랄 만큼의 먹이만 크기별로 놓습니다";
        "ties" => ties,
            "several fish equally far away, meal after meal",
            "먹을 때마다 거리가 같은 물고기가 여럿 있습니다";
        "maze" => maze,
            "winding corridors, with prey at alternate ends",
            "구불구불한 통로의 양 끝에 번갈아 먹이를 놓습니다";
        "feast" => feast,
            "a crowded board that is eaten bare, for the largest sharks",
            "가득 찬 공간을 모두 먹어 상어가 가장 크게 자랍니다";
        "famine" => famine,
            "hardly any prey, or none, far away or walled off",
            "먹이가 없거나, 몇 마리뿐이고 멀리 있거나 막혀 있습니다";
    }
    list.vary(|input, choices| Some(vary(input, choices)));
    let family = (
        "every board of side 3 with fish of sizes 1 to 3",
        "물고기 크기가 1~3인 모든 3×3 공간",
    );
    list.family(family, 9 * 4_u64.pow(8), |mut digits| {
        let start = Pos::new(digits.take(3) as i32, digits.take(3) as i32);
        let mut cells: Vec<u8> = (0..8).map(|_| digits.take(4) as u8).collect();
        cells.insert((start.row * 3 + start.col) as usize, 0);
        Some(Input::new(Grid::from_cells(3, 3, cells), start))
    });
}

fn side(choices: &mut Choices, size: Size) -> i32 {
    match size {
        Size::Small => choices.pick(&[2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7]),
        Size::Medium => choices.range(SIDE.of(size)),
        Size::Max => SIDE.max - choices.pick(&[0, 0, 0, 0, 0, 1, 3, 4]),
    }
}

/// Water, with a fish of at least size `smallest` on so many cells in 16.
fn reef(choices: &mut Choices, side: i32, density: usize, smallest: u8) -> Grid<u8> {
    Grid::from_fn(side, side, |_| {
        u8::from(choices.chance(density, 16)) * choices.range(smallest..=MAX_FISH)
    })
}

/// The water that is joined to `start`, the nearest first.
fn outwards(fish: &Grid<u8>, start: Pos) -> Vec<Pos> {
    let reached = flood(fish, start, Dir::ALL, |fish| fish == 0);
    reached.iter().map(|water| water.cell).collect()
}

/// For each meal in turn, the largest fish that the shark can eat by then.
fn menu() -> impl Iterator<Item = u8> {
    (2..).flat_map(|size: usize| std::iter::repeat_n((size - 1).min(MAX_FISH.into()) as u8, size))
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let side = choices.range(SIDE.of(size));
    let fish = Grid::from_fn(side, side, |_| choices.range(0..=MAX_FISH));
    Input::new(fish, choices.cell((side, side)))
}

fn ladder(choices: &mut Choices, size: Size) -> Input {
    let side = side(choices, size);
    let (density, smallest) = (choices.range(0..=6), choices.range(3..=MAX_FISH));
    let mut fish = reef(choices, side, density, smallest);
    let start = choices.edgy_cell((side, side));
    let cells: Vec<Pos> = fish.positions().filter(|&cell| cell != start).collect();
    let meals = choices.range(3..=cells.len().min(size.of(24, 50, 60)));
    let lenient = choices.pick(&[0, 0, 1, 4]);
    for (cell, largest) in choices.sample(cells, meals).into_iter().zip(menu()) {
        fish[cell] = (largest - u8::from(choices.chance(lenient, 8))).max(1);
    }
    Input::new(fish, start)
}

/// Each course lies on one ring round the place where the last one began.
fn ties(choices: &mut Choices, size: Size) -> Input {
    let (side, density) = (side(choices, size), choices.range(0..=4));
    let mut fish = reef(choices, side, density, MAX_FISH);
    let start = choices.edgy_cell((side, side));
    let mut centre = start;
    for course in 1..=choices.range(1..=MAX_FISH - 1) {
        let mut free = flood(&fish, centre, Dir::ALL, |fish| fish < MAX_FISH.into());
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

fn maze(choices: &mut Choices, size: Size) -> Input {
    let side = side(choices, size).max(3);
    let mut fish = if choices.chance(1, 3) {
        serpentine(side)
    } else {
        corridors(choices, side)
    };
    let far_end = outwards(&fish, Pos::default()).pop().unwrap_or_default();
    let mut cells = outwards(&fish, far_end);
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
fn corridors(choices: &mut Choices, side: i32) -> Grid<u8> {
    let mut fish = Grid::filled(side, side, MAX_FISH);
    let mut trail = vec![Pos::default()];
    while let Some(&cell) = trail.last() {
        fish[cell] = 0;
        let mut neighbours = cell.neighbours();
        choices.shuffle(&mut neighbours);
        let can_dig = |&next: &Pos| {
            let around = next.neighbours().into_iter().map(|at| fish.get(at));
            fish.get(next) == Some(&MAX_FISH) && around.filter(|&at| at == Some(&0)).count() == 1
        };
        match neighbours.into_iter().find(can_dig) {
            Some(next) => trail.push(next),
            None => trail.truncate(trail.len() - 1),
        }
    }
    fish
}

fn feast(choices: &mut Choices, size: Size) -> Input {
    // It takes 44 meals to pass size 9, and so a side of 7.
    let side = side(choices, size).max(choices.pick(&[2, 7]));
    let (density, largest) = (choices.pick(&[16, 16, 15, 10]), choices.edgy(1..=MAX_FISH));
    let start = choices.edgy_cell((side, side));
    let mut fish = Grid::filled(side, side, 0);
    let mut cells = outwards(&fish, start);
    cells.retain(|&cell| cell != start && choices.chance(density, 16));
    for (cell, edible) in cells.into_iter().zip(menu()) {
        fish[cell] = choices.range(1..=largest.min(edible));
    }
    Input::new(fish, start)
}

fn famine(choices: &mut Choices, size: Size) -> Input {
    let (side, density) = (side(choices, size), choices.edgy(0..=9));
    let mut fish = reef(choices, side, density, 2);
    for _ in 0..choices.range(0..=4) {
        fish[choices.edgy_cell((side, side))] = 1;
    }
    Input::new(fish, choices.edgy_cell((side, side)))
}

/// One of the board's eight turned or mirrored images.
fn turned(input: &Input, choices: &mut Choices) -> Input {
    let [transposes, flips_rows, flips_cols] = [(); 3].map(|()| choices.chance(1, 2));
    let symmetry = Symmetry {
        flips_rows,
        flips_cols,
        transposes,
    };
    let start = symmetry.cell(input.start, input.fish.sides());
    Input::new(symmetry.grid(&input.fish), start)
}

/// The board turned, started from elsewhere, or set in the far corner of a larger one.
fn vary(input: &Input, choices: &mut Choices) -> Input {
    let side = input.side();
    match choices.below(4) {
        0 => Input::new(input.fish.clone(), choices.edgy_cell((side, side))),
        1 => {
            let by = choices.edgy(0..=SIDE.max - side);
            let corner = Pos::new(by, by);
            let fish = input.fish.reframed((side + by, side + by), corner, |_| 0);
            Input::new(fish, input.start + corner)
        }
        _ => turned(input, choices),
    }
}
