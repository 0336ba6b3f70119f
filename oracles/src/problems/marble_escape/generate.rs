//! Marble Escape's shapes. Most random boards are hopeless or won in two tilts, so the steered
//! shapes work out the answer for every start, and place the marbles where it is the one they want.

use std::ops::RangeInclusive;

use super::depths::{Start, starts};
use super::input::{Input, MAX_SIDE, Tile};
use super::{MarbleEscape, Marbles};
use crate::choices::{Choices, Size};
use crate::grid::{Grid, Pos, positions};
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<MarbleEscape>] = &[
    Shape {
        id: "uniform",
        text: Text::new(
            "each inner cell is a wall or floor at even odds",
            "안쪽 칸을 반반의 확률로 벽이나 바닥으로 정합니다",
        ),
        make: |choices, size| {
            let sides = sides(choices, size);
            scatter(choices, sides, 8)
        },
    },
    Shape {
        id: "teamwork",
        text: Text::new(
            "the blue marble changes the answer, as a stopper or by being in the way",
            "파란 구슬이 받침이 되거나 길을 막아서 답이 달라집니다",
        ),
        make: |choices, size| {
            let input = cluttered(choices, size);
            placed(choices, input, |start| match start.depth {
                1..=10 if start.depth != start.alone => 20 + i32::from(start.depth),
                depth @ ..=10 => depth.into(),
                _ => 0,
            })
        },
    },
    Shape {
        id: "at-the-limit",
        text: Text::new(
            "needs 9, 10, 11 or 12 tilts",
            "9번, 10번, 11번 또는 12번 기울여야 하는 보드를 만듭니다",
        ),
        make: at_the_limit,
    },
    Shape {
        id: "near-miss",
        text: Text::new(
            "red alone would get out, but blue makes it impossible",
            "빨간 구슬만 있으면 탈출할 수 있지만 파란 구슬 때문에 불가능합니다",
        ),
        make: |choices, size| {
            let input = cluttered(choices, size);
            placed(choices, input, |start| {
                let is_spoilt = start.depth == 0 && start.alone > 0;
                i32::from(start.depth.min(4)) + 5 * i32::from(is_spoilt)
            })
        },
    },
    Shape {
        id: "any-depth",
        text: Text::new(
            "aims at each answer from 1 to 10 alike",
            "1부터 10까지의 답을 고르게 노립니다",
        ),
        make: |choices, size| {
            let (input, depth) = (cluttered(choices, size), choices.range(1..=10));
            deepened(choices, input, depth, 0..=size.of(3, 6, 6))
        },
    },
    Shape {
        id: "open",
        text: Text::new(
            "few walls, so that the marbles roll far and a search has most to do",
            "벽이 적어 구슬이 멀리 구르고 탐색할 경우가 가장 많습니다",
        ),
        make: |choices, size| {
            let (sides, walls) = (sides(choices, size), choices.range(0..=2));
            scatter(choices, sides, walls)
        },
    },
];

/// The insides of boards that are unusually deep for their size. Trying every board of up to 36
/// cells shows that 9 and 10 tilts first fit in 5 by 6 cells, and 11 and 12 in 5 by 7.
pub(super) const KNOTS: &[(u8, &str)] = &[
    (10, "#..B O.#R ...#"),
    (10, "O... BR#. #..#"),
    (10, "O.#B #.#R ...."),
    (10, "O#.# B#.. R..#"),
    (10, "RBO#.# ......"),
    (12, "OBR#. ##..# ....."),
    (12, "....# #O.#B ##..R"),
    (13, "#..#B #.O#R ....."),
    (13, "#O#RB ....# ##..."),
    (14, "O.B#. #.... .#.R#"),
    (14, "BO##. R#... ...#."),
    (15, "##O#. #.... BR#.."),
    (14, "#O#.... RB..#.#"),
    (16, "BO#. R#.. ..#. #..."),
    (17, "...# #OB# ...R .#.."),
];

fn sides(choices: &mut Choices<'_>, size: Size) -> [i32; 2] {
    let mut sides = match size {
        Size::Small => {
            let rows = choices.pick(&[3, 4, 4, 4, 5, 5, 5, 6, 6, 7]);
            let widest = choices.pick(&[6, 7, MAX_SIDE]).min(49 / rows);
            [rows, choices.range(if rows == 3 { 5 } else { 4 }..=widest)]
        }
        Size::Medium => choices.pick(&[[7, 8], [8, 8], [8, 9], [9, 9], [5, 10], [6, 10], [8, 10]]),
        Size::Max => [MAX_SIDE, choices.pick(&[10, 10, 10, 9])],
    };
    choices.shuffle(&mut sides);
    sides
}

fn inner_cells(rows: i32, cols: i32) -> impl Iterator<Item = Pos> {
    positions(rows - 2, cols - 2).map(|cell| Pos::new(cell.row + 1, cell.col + 1))
}

fn furnish(mut board: Grid<Tile>, [hole, red, blue]: [Pos; 3]) -> Input {
    (board[hole], board[red], board[blue]) = (Tile::Hole, Tile::Floor, Tile::Floor);
    let start = Marbles { red, blue };
    Input { board, hole, start }
}

/// `walls` of 16 inner cells are walls.
fn scatter(choices: &mut Choices<'_>, [rows, cols]: [i32; 2], walls: usize) -> Input {
    let mut board = Grid::filled(rows, cols, Tile::Wall);
    for cell in inner_cells(rows, cols) {
        if !choices.chance(walls, 16) {
            board[cell] = Tile::Floor;
        }
    }
    let things = choices.sample(inner_cells(rows, cols).collect(), 3);
    furnish(board, [things[0], things[1], things[2]])
}

fn cluttered(choices: &mut Choices<'_>, size: Size) -> Input {
    let (sides, walls) = (sides(choices, size), choices.range(2..=5));
    scatter(choices, sides, walls)
}

/// Any of the starts with the greatest merit, and that merit.
fn best_start(
    choices: &mut Choices<'_>,
    input: &Input,
    merit: impl Fn(&Start) -> i32,
) -> (Marbles, i32) {
    let mut starts = starts(input);
    let best = starts.iter().map(&merit).max().unwrap_or(0);
    starts.retain(|start| merit(start) == best);
    (choices.pick(&starts).marbles, best)
}

fn placed(choices: &mut Choices<'_>, mut input: Input, merit: impl Fn(&Start) -> i32) -> Input {
    input.start = best_start(choices, &input, merit).0;
    input
}

/// Places the marbles as near to `depth` tilts from success as can be, and tries changes of the
/// board, keeping those that take it no farther from that: the fewest `rounds` that get there.
fn deepened(
    choices: &mut Choices<'_>,
    mut input: Input,
    depth: u8,
    rounds: RangeInclusive<usize>,
) -> Input {
    let merit = |start: &Start| -i32::from(start.depth.abs_diff(depth));
    let mut best;
    (input.start, best) = best_start(choices, &input, merit);
    for round in 0..*rounds.end() {
        if best == 0 && round >= *rounds.start() {
            break;
        }
        let mut other = input.clone();
        change_cell(choices, &mut other);
        let (start, reached) = best_start(choices, &other, merit);
        if reached >= best {
            (input, best) = (Input { start, ..other }, reached);
        }
    }
    input
}

/// Builds or removes a wall, or moves the hole, on a cell that holds nothing else.
fn change_cell(choices: &mut Choices<'_>, input: &mut Input) {
    let Input { board, hole, start } = input;
    let cell = Pos::new(
        choices.range(1..=board.rows() - 2),
        choices.range(1..=board.cols() - 2),
    );
    if [*hole, start.red, start.blue].contains(&cell) {
        return;
    }
    board[cell] = if choices.chance(1, 4) {
        board[std::mem::replace(hole, cell)] = Tile::Floor;
        Tile::Hole
    } else if board[cell] == Tile::Wall {
        Tile::Floor
    } else {
        Tile::Wall
    };
}

/// A knot with its ring of walls, in the top left corner of a board of at least these sides.
pub(super) fn tied(knot: &str, [rows, cols]: [i32; 2]) -> Input {
    let lines: Vec<&str> = knot.split(' ').collect();
    let (height, width) = (lines.len() as i32, lines[0].len() as i32);
    let mut picture = Grid::filled(rows.max(height + 2), cols.max(width + 2), '#');
    for (cell, symbol) in inner_cells(height + 2, width + 2).zip(lines.concat().chars()) {
        picture[cell] = symbol;
    }
    Input::drawn(&picture).expect("a knot has a hole and both marbles")
}

fn at_the_limit(choices: &mut Choices<'_>, size: Size) -> Input {
    let depth = choices.pick(&[10, 11, 10, 11, 9, 12]);
    if size != Size::Small && choices.chance(2, 3) {
        let input = cluttered(choices, size);
        return deepened(choices, input, depth, 0..=16);
    }
    let deep_enough: Vec<_> = KNOTS.iter().filter(|knot| knot.0 >= depth).collect();
    let side = size.of(0, 9, MAX_SIDE);
    let input = mirrored(
        &tied(choices.pick(&deep_enough).1, [side; 2]),
        choices.below(8),
    );
    let rounds = choices.range(size.of(0..=2, 10..=40, 20..=80));
    deepened(choices, input, depth, rounds..=rounds)
}

/// One of the eight symmetries of a square.
fn mirrored(input: &Input, symmetry: usize) -> Input {
    let (rows, cols) = (input.board.rows(), input.board.cols());
    let [flips_rows, flips_cols, transposes] = [1, 2, 4].map(|bit| symmetry & bit != 0);
    let place = |Pos { row, col }: Pos| {
        let row = if flips_rows { rows - 1 - row } else { row };
        let col = if flips_cols { cols - 1 - col } else { col };
        if transposes {
            Pos::new(col, row)
        } else {
            Pos::new(row, col)
        }
    };
    let (height, width) = if transposes {
        (cols, rows)
    } else {
        (rows, cols)
    };
    let mut board = Grid::filled(height, width, Tile::Wall);
    for cell in inner_cells(rows, cols) {
        board[place(cell)] = input.board[cell];
    }
    furnish(
        board,
        [input.hole, input.start.red, input.start.blue].map(place),
    )
}

/// A mirror image, a changed cell, or the marbles put elsewhere: none is the edit of one token.
pub(super) fn vary(input: &Input, choices: &mut Choices<'_>) -> Input {
    let mut other = input.clone();
    match choices.below(5) {
        0 => return mirrored(input, choices.range(1..=7)),
        1 => return placed(choices, other, |start| start.depth.into()),
        2 => {
            let depth = choices.range(1..=12);
            return deepened(choices, other, depth, 0..=0);
        }
        3 => change_cell(choices, &mut other),
        _ => {
            let Marbles { red, blue } = input.start;
            let keeps_red = choices.chance(1, 2);
            return placed(choices, other, |start| match keeps_red {
                true => (start.marbles.red == red).into(),
                false => (start.marbles.blue == blue).into(),
            });
        }
    }
    other
}

pub(super) const FAMILY: Family<MarbleEscape> = Family {
    text: Text::new("every board of 5 by 6 cells", "5x6 크기의 모든 보드"),
    len: (12 * 11 * 10) << 9,
    member,
};

fn member(mut digits: Digits) -> Option<Input> {
    let mut cells: Vec<Pos> = inner_cells(5, 6).collect();
    let things = [(); 3].map(|()| cells.remove(digits.take(cells.len())));
    let mut board = Grid::filled(5, 6, Tile::Wall);
    for cell in cells {
        board[cell] = [Tile::Floor, Tile::Wall][digits.take(2)];
    }
    Some(furnish(board, things))
}
