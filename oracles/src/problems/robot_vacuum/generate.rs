//! Robot Vacuum's shapes. Among even odds of walls the robot stops within a few moves, so the rest
//! thin the walls out, and move them until the game goes on and still leaves dirt behind.

use super::RobotVacuum;
use super::fast::{self, Ending};
use super::input::{Floor, Input, MAX_SIDE, is_rim};
use crate::choices::{Choices, Size};
use crate::grid::{Dir, Grid, Pos, positions};
use crate::probe::Silent;
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<RobotVacuum>] = &[
    Shape {
        id: "uniform",
        text: Text::new(
            "each inner cell is a wall or floor at even odds",
            "안쪽 칸을 반반의 확률로 벽이나 바닥으로 정합니다",
        ),
        make: |choices, size| {
            let sides = [(); 2].map(|()| choices.range(size.of(3..=9, 10..=25, 26..=MAX_SIDE)));
            scatter(choices, sides, 32)
        },
    },
    Shape {
        id: "cluttered",
        text: Text::new(
            "scattered walls, moved so that the robot cleans for long",
            "로봇이 오래 청소하도록 흩어진 벽을 옮깁니다",
        ),
        make: |choices, size| furnished(choices, size, |ending| ending.cleaned as u64),
    },
    Shape {
        id: "dead-ends",
        text: Text::new(
            "scattered walls, moved so that the robot reverses often and far",
            "로봇이 자주, 멀리 후진하도록 흩어진 벽을 옮깁니다",
        ),
        make: |choices, size| {
            furnished(choices, size, |ending| {
                2 * ending.moves + 1 - ending.cleaned as u64
            })
        },
    },
    Shape {
        id: "open",
        text: Text::new(
            "an empty room or nearly so, for the largest answers",
            "벽이 없거나 거의 없는 방에서 가장 큰 답을 만듭니다",
        ),
        make: open,
    },
    Shape {
        id: "pillars",
        text: Text::new(
            "even rows of pillars, for games with more moves than the room has cells",
            "기둥을 규칙적으로 세워 방의 칸 수보다 많이 움직이게 합니다",
        ),
        make: pillars,
    },
    Shape {
        id: "corridors",
        text: Text::new(
            "long passages joined by a few doors",
            "긴 복도들을 몇 개의 문으로 잇습니다",
        ),
        make: corridors,
    },
    Shape {
        id: "narrow",
        text: Text::new(
            "a room one to three cells wide",
            "폭이 한 칸에서 세 칸인 방을 만듭니다",
        ),
        make: narrow,
    },
];

fn sides(choices: &mut Choices<'_>, size: Size) -> [i32; 2] {
    let longest = choices.pick(&[5, 6, 7, 9]);
    [(); 2].map(|()| match size {
        Size::Small => choices.range(4..=longest),
        Size::Medium => choices.range(10..=25),
        Size::Max => MAX_SIDE - choices.pick(&[0, 0, 0, 0, 0, 0, 1, 17]),
    })
}

/// A room with the robot anywhere in it, most often near the outer wall.
fn build(
    choices: &mut Choices<'_>,
    [rows, cols]: [i32; 2],
    mut is_wall: impl FnMut(&mut Choices<'_>, Pos) -> bool,
) -> Input {
    let start = Pos::new(choices.edgy(1..=rows - 2), choices.edgy(1..=cols - 2));
    let heading = choices.pick(&Dir::ALL);
    let floor = Grid::from_fn(rows, cols, |cell| {
        if is_rim(cell, rows, cols) || (cell != start && is_wall(choices, cell)) {
            Floor::Wall
        } else {
            Floor::Dirty
        }
    });
    Input {
        floor,
        start,
        heading,
    }
}

/// `walls` of 64 inner cells are walls.
fn scatter(choices: &mut Choices<'_>, sides: [i32; 2], walls: usize) -> Input {
    build(choices, sides, |choices, _| choices.chance(walls, 64))
}

fn furnished(choices: &mut Choices<'_>, size: Size, merit: fn(&Ending) -> u64) -> Input {
    let sides = sides(choices, size);
    let walls = choices.range(size.of(4..=18, 2..=14, 1..=10));
    let input = scatter(choices, sides, walls);
    let rounds = choices.range(size.of(2..=12, 10..=80, 40..=400));
    prolong(choices, input, rounds, merit)
}

/// Builds or removes a wall near the end of the game, whenever that raises the game's merit.
fn prolong(
    choices: &mut Choices<'_>,
    mut input: Input,
    rounds: usize,
    merit: fn(&Ending) -> u64,
) -> Input {
    let (rows, cols) = (input.floor.rows(), input.floor.cols());
    let mut best = fast::play(&input, &mut Silent);
    for _ in 0..rounds {
        let centre = choices.pick(&best.last_cells);
        let reach = choices.scaled(1..=rows.max(cols) / 2);
        let mut near =
            |at: i32, side: i32| choices.range((at - reach).max(1)..=(at + reach).min(side - 2));
        let cell = Pos::new(near(centre.row, rows), near(centre.col, cols));
        toggle(&mut input, cell);
        let ending = fast::play(&input, &mut Silent);
        if merit(&ending) > merit(&best) {
            best = ending;
        } else {
            toggle(&mut input, cell);
        }
    }
    input
}

fn toggle(input: &mut Input, cell: Pos) {
    let opens = input.floor[cell] == Floor::Wall || cell == input.start;
    input.floor[cell] = if opens { Floor::Dirty } else { Floor::Wall };
}

fn open(choices: &mut Choices<'_>, size: Size) -> Input {
    let sides = sides(choices, size);
    let mut input = scatter(choices, sides, 0);
    for _ in 0..choices.pick(&[0, 0, 1, 1, 2, 4]) {
        let [row, col] = sides.map(|side| choices.edgy(1..=side - 2));
        toggle(&mut input, Pos::new(row, col));
    }
    input
}

/// From the top right corner the robot sweeps such a room, and reverses out from between the pillars.
fn pillars(choices: &mut Choices<'_>, size: Size) -> Input {
    let sides = sides(choices, size);
    let (down, across) = (choices.range(3..=6), choices.pick(&[2, 2, 3]));
    let rooms = positions(down, across).map(|first| {
        let mut input = build(choices, sides, |_, cell| {
            Pos::new(cell.row % down, cell.col % across) == first
        });
        (input.start, input.heading) = (Pos::new(2, sides[1] - 2), Dir::Left);
        input.floor[input.start] = Floor::Dirty;
        input
    });
    let longest = rooms.max_by_key(|input| fast::play(input, &mut Silent).moves);
    let input = longest.expect("the pillars have a first cell");
    (0..choices.below(4)).fold(input, |input, _| turned(&input))
}

fn corridors(choices: &mut Choices<'_>, size: Size) -> Input {
    let [rows, cols] = sides(choices, size);
    let (pitch, extra_doors) = (choices.range(2..=3), choices.pick(&[0, 0, 2, 12]));
    let winds = choices.chance(1, 2);
    let door = |row: i32| match (winds, row / pitch % 2) {
        (true, 0) => 1,
        (true, _) => cols - 2,
        (false, _) => choices.edgy(1..=cols - 2),
    };
    let doors: Vec<i32> = (0..rows).map(door).collect();
    let mut input = build(choices, [rows, cols], |choices, cell| {
        cell.row % pitch == 0
            && cell.col != doors[cell.row as usize]
            && !choices.chance(extra_doors, 64)
    });
    if choices.chance(1, 2) {
        input = turned(&input);
    }
    prolong(choices, input, size.of(2, 20, 60), |ending| ending.moves)
}

fn narrow(choices: &mut Choices<'_>, size: Size) -> Input {
    let long = choices.edgy(size.of(3..=9, 10..=25, 45..=MAX_SIDE));
    let mut sides = [choices.range(3..=5), long];
    choices.shuffle(&mut sides);
    let walls = choices.pick(&[0, 4, 8]);
    let input = scatter(choices, sides, walls);
    let rounds = choices.range(0..=size.of(3, 12, 30));
    prolong(choices, input, rounds, |ending| ending.moves)
}

/// The same game, a quarter turn clockwise.
fn turned(input: &Input) -> Input {
    let (rows, cols) = (input.floor.rows(), input.floor.cols());
    let source = |cell: Pos| input.floor[Pos::new(rows - 1 - cell.col, cell.row)];
    Input {
        floor: Grid::from_fn(cols, rows, source),
        start: Pos::new(input.start.col, rows - 1 - input.start.row),
        heading: input.heading.clockwise(),
    }
}

pub(super) fn vary(input: &Input, choices: &mut Choices<'_>) -> Input {
    if choices.chance(1, 2) {
        return prolong(choices, input.clone(), 16, |ending| ending.moves);
    }
    (0..choices.below(3)).fold(turned(input), |input, _| turned(&input))
}

pub(super) const FAMILY: Family<RobotVacuum> = Family {
    text: Text::new(
        "every room of 6 by 6 cells, with every start and heading",
        "6x6 크기의 모든 방에서 가능한 모든 출발 위치와 방향",
    ),
    len: (4 * 16) << 15,
    member,
};

fn member(mut digits: Digits) -> Option<Input> {
    let heading = Dir::ALL[digits.take(4)];
    let start = Pos::new(digits.take(4) as i32 + 1, digits.take(4) as i32 + 1);
    let floor = Grid::from_fn(6, 6, |cell| {
        let is_wall = is_rim(cell, 6, 6) || (cell != start && digits.take(2) == 1);
        if is_wall { Floor::Wall } else { Floor::Dirty }
    });
    Some(Input {
        floor,
        start,
        heading,
    })
}
