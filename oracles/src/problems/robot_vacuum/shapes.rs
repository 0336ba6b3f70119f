//! Robot Vacuum's shapes. Among even odds of walls the robot stops within a few moves, so the rest
//! thin the walls out, and move them until the game goes on and still leaves dirt behind.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    shapes! { list;
        "uniform" => uniform,
            "each inner cell is a wall or floor at even odds",
            "안쪽 칸을 반반의 확률로 벽이나 바닥으로 정합니다";
        "cluttered" => |choices, size| furnished(choices, size, |ending| ending.cleaned as u64),
            "scattered walls, moved so that the robot cleans for long",
            "로봇이 오래 청소하도록 흩어진 벽을 옮깁니다";
        "dead-ends" => |choices, size| furnished(choices, size, |ending| 2 * ending.moves + 1 - ending.cleaned as u64),
            "scattered walls, moved so that the robot reverses often and far",
            "로봇이 자주, 멀리 후진하도록 흩어진 벽을 옮깁니다";
        "open" => open,
            "an empty room or nearly so, for the largest answers",
            "벽이 없거나 거의 없는 방에서 가장 큰 답을 만듭니다";
        "pillars" => pillars,
            "even rows of pillars, for games with more moves than the room has cells",
            "기둥을 규칙적으로 세워 방의 칸 수보다 많이 움직이게 합니다";
        "corridors" => corridors,
            "long passages joined by a few doors",
            "긴 복도들을 몇 개의 문으로 잇습니다";
        "narrow" => narrow,
            "a room one to three cells wide",
            "폭이 한 칸에서 세 칸인 방을 만듭니다";
    }
    list.vary(|input, choices| Some(vary(input, choices)));
    let family = (
        "every room of 6 by 6 cells, with every start and heading",
        "6x6 크기의 모든 방에서 가능한 모든 출발 위치와 방향",
    );
    list.family(family, (4 * 16) << 15, |mut digits| {
        let heading = digits.pick(&Dir::ALL);
        let start = Pos::new(digits.take(4) as i32 + 1, digits.take(4) as i32 + 1);
        Some(room([6, 6], start, heading, |_| digits.take(2) == 1))
    });
}

fn uniform(choices: &mut Choices, size: Size) -> Input {
    let sides = [(); 2].map(|()| choices.range(SIDE.of(size)));
    scatter(choices, sides, 32)
}

fn sides(choices: &mut Choices, size: Size) -> [i32; 2] {
    let longest = choices.pick(&[5, 6, 7, 9]);
    [(); 2].map(|()| match size {
        Size::Small => choices.range(4..=longest),
        Size::Medium => choices.range(SIDE.of(size)),
        Size::Max => SIDE.max - choices.pick(&[0, 0, 0, 0, 0, 0, 1, 17]),
    })
}

/// `is_wall` is asked about every inner cell but the start.
fn room(sides: [i32; 2], start: Pos, heading: Dir, mut is_wall: impl FnMut(Pos) -> bool) -> Input {
    let floor = Grid::from_fn(sides[0], sides[1], |cell| {
        let is_wall = cell.is_rim(sides.into()) || (cell != start && is_wall(cell));
        if is_wall { Wall } else { Dirty }
    });
    Input {
        floor,
        start,
        heading,
    }
}

/// A cell inside the outer wall, most often near it.
fn inner_cell(choices: &mut Choices, [rows, cols]: [i32; 2]) -> Pos {
    Pos::new(choices.edgy(1..=rows - 2), choices.edgy(1..=cols - 2))
}

/// `walls` of 64 inner cells are walls.
fn scatter(choices: &mut Choices, sides: [i32; 2], walls: usize) -> Input {
    let (start, heading) = (inner_cell(choices, sides), choices.pick(&Dir::ALL));
    room(sides, start, heading, |_| choices.chance(walls, 64))
}

/// What `prolong` raises.
type Merit = fn(&fast::Ending) -> u64;

fn furnished(choices: &mut Choices, size: Size, merit: Merit) -> Input {
    let sides = sides(choices, size);
    let walls = choices.range(size.of(4..=18, 2..=14, 1..=10));
    let input = scatter(choices, sides, walls);
    let rounds = choices.range(size.of(2..=12, 10..=80, 40..=400));
    prolong(choices, input, rounds, merit)
}

/// Builds or removes a wall near the end of the game, whenever that raises the game's merit.
fn prolong(choices: &mut Choices, mut input: Input, rounds: usize, merit: Merit) -> Input {
    let (rows, cols) = input.floor.sides();
    let mut best = fast::ending(&input);
    for _ in 0..rounds {
        let centre = choices.pick(&best.last_cells);
        let reach = choices.scaled(1..=rows.max(cols) / 2);
        let mut near =
            |at: i32, side: i32| choices.range((at - reach).max(1)..=(at + reach).min(side - 2));
        let cell = Pos::new(near(centre.row, rows), near(centre.col, cols));
        toggle(&mut input, cell);
        let ending = fast::ending(&input);
        if merit(&ending) > merit(&best) {
            best = ending;
        } else {
            toggle(&mut input, cell);
        }
    }
    input
}

fn toggle(input: &mut Input, cell: Pos) {
    let opens = input.floor[cell] == Wall || cell == input.start;
    input.floor[cell] = if opens { Dirty } else { Wall };
}

fn open(choices: &mut Choices, size: Size) -> Input {
    let sides = sides(choices, size);
    let mut input = scatter(choices, sides, 0);
    for _ in 0..choices.pick(&[0, 0, 1, 1, 2, 4]) {
        toggle(&mut input, inner_cell(choices, sides));
    }
    input
}

/// From the top right corner the robot sweeps such a room, and reverses out from between the pillars.
fn pillars(choices: &mut Choices, size: Size) -> Input {
    let sides = sides(choices, size);
    let (down, across) = (choices.range(3..=6), choices.pick(&[2, 2, 3]));
    let rooms = positions(down, across).map(|first| {
        let is_pillar = |cell: Pos| Pos::new(cell.row % down, cell.col % across) == first;
        let mut input = room(
            sides,
            inner_cell(choices, sides),
            choices.pick(&Dir::ALL),
            is_pillar,
        );
        (input.start, input.heading) = (Pos::new(2, sides[1] - 2), Left);
        input.floor[input.start] = Dirty;
        input
    });
    let longest = rooms.max_by_key(|input| fast::ending(input).moves);
    turned(
        longest.expect("the pillars have a first cell"),
        choices.below(4),
    )
}

fn corridors(choices: &mut Choices, size: Size) -> Input {
    let sides @ [rows, cols] = sides(choices, size);
    let (pitch, extra_doors) = (choices.range(2..=3), choices.pick(&[0, 0, 2, 12]));
    let winds = choices.chance(1, 2);
    let door = |row: i32| match (winds, row / pitch % 2) {
        (true, 0) => 1,
        (true, _) => cols - 2,
        (false, _) => choices.edgy(1..=cols - 2),
    };
    let doors: Vec<i32> = (0..rows).map(door).collect();
    let (start, heading) = (inner_cell(choices, sides), choices.pick(&Dir::ALL));
    let input = room(sides, start, heading, |Pos { row, col }| {
        row % pitch == 0 && col != doors[row as usize] && !choices.chance(extra_doors, 64)
    });
    let input = turned(input, choices.below(2));
    prolong(choices, input, size.of(2, 20, 60), |ending| ending.moves)
}

fn narrow(choices: &mut Choices, size: Size) -> Input {
    let long = choices.edgy(size.of(3..=9, 10..=25, 45..=SIDE.max));
    let mut sides = [choices.range(3..=5), long];
    choices.shuffle(&mut sides);
    let walls = choices.pick(&[0, 4, 8]);
    let input = scatter(choices, sides, walls);
    let rounds = choices.range(0..=size.of(3, 12, 30));
    prolong(choices, input, rounds, |ending| ending.moves)
}

/// The same game, so many quarter turns clockwise.
fn turned(mut input: Input, quarters: usize) -> Input {
    for _ in 0..quarters {
        input.start = Symmetry::CLOCKWISE.cell(input.start, input.floor.sides());
        input.floor = Symmetry::CLOCKWISE.grid(&input.floor);
        input.heading = input.heading.clockwise();
    }
    input
}

fn vary(input: &Input, choices: &mut Choices) -> Input {
    if choices.chance(1, 2) {
        return prolong(choices, input.clone(), 16, |ending| ending.moves);
    }
    turned(input.clone(), choices.range(1..=3))
}
