//! The shapes of both New Games. Most uniform games never end, and -1 hides a bug, so the others
//! try a few games and keep one that ends.

use std::ops::RangeInclusive;

use super::input::{
    self, COLOURS, Ground, Heading, Input, LAST_TURN, MAX_PIECES, MAX_SIDE, MIN_PIECES, MIN_SIDE,
    Piece,
};
use super::{Edition, Stacking, fast, vary};
use crate::choices::{Choices, Size};
use crate::grid::{Grid, Pos, positions};
use crate::problem::{Digits, Family, Shape};
use crate::reader::Reader;
use crate::text::Text;

impl<E: Edition> Stacking<E> {
    pub(super) const ALL_SHAPES: &'static [Shape<Self>] = &[
        Shape {
            id: "uniform",
            text: Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다"),
            make: uniform,
        },
        Shape {
            id: "lively",
            text: Text::new(
                "stacks bounce and reverse for a while, and the game ends",
                "더미가 한동안 튕기고 뒤집히다가 게임이 끝납니다",
            ),
            make: |choices, size| ending::<E>(choices, size, 1..=9, 1..=3),
        },
        Shape {
            id: "plain",
            text: Text::new(
                "few pieces and hardly a coloured cell",
                "말이 적고 색칠된 칸이 거의 없습니다",
            ),
            make: plain::<E>,
        },
        Shape {
            id: "red",
            text: Text::new(
                "nearly every move reverses a stack",
                "거의 모든 이동에서 더미가 뒤집힙니다",
            ),
            make: |choices, size| ending::<E>(choices, size, 11..=16, 0..=2),
        },
        Shape {
            id: "walled",
            text: Text::new(
                "much blue, so that pieces start on it and get stuck",
                "파란색 칸이 많아 말이 그 위에서 시작하거나 갇힙니다",
            ),
            make: |choices, size| ending::<E>(choices, size, 3..=9, 4..=6),
        },
        Shape {
            id: "corridors",
            text: Text::new(
                "stacks pass between a blue cell and the edge, where a piece can get stuck",
                "더미가 파란색 칸과 판 끝 사이의 좁은 길을 지나다가 말이 막힙니다",
            ),
            make: corridors::<E>,
        },
        Shape {
            id: "crowded",
            text: Text::new(
                "many pieces close together, for the tallest stacks",
                "많은 말이 모여 있어 더미가 가장 높이 쌓입니다",
            ),
            make: crowded::<E>,
        },
        Shape {
            id: "long",
            text: Text::new(
                "edited again and again so that the game ends late",
                "게임이 늦게 끝나도록 입력을 거듭 고칩니다",
            ),
            make: long::<E>,
        },
        Shape {
            id: "cut-off",
            text: Text::new(
                "the game ends in turn 999, 1000, 1001, 1002 or later",
                "999, 1000, 1001, 1002번째 턴이나 그 뒤에 게임이 끝납니다",
            ),
            make: cut_off::<E>,
        },
        Shape {
            id: "frozen",
            text: Text::new(
                "pieces are blocked on both sides, at once or after a move",
                "말들이 처음부터, 또는 조금 움직인 뒤에 양쪽 모두 막힙니다",
            ),
            make: frozen,
        },
    ];

    pub(super) const TINY_GAMES: Family<Self> = Family {
        text: Text::new(
            "60 placements of four pieces on a board of side 4, with all 256 directions and at most one coloured cell",
            "크기 4인 체스판에 말 4개를 놓는 60가지 배치에서, 256가지 방향 전부와 색칠된 칸이 하나 이하인 모든 경우",
        ),
        len: 256 * 33 * (PLACEMENTS.len() * ORDERS.len()) as u64,
        member,
    };
}

fn draw_side(choices: &mut Choices<'_>, size: Size) -> i32 {
    choices.pick(size.of(
        &[4, 4, 4, 4, 5, 5, 6][..],
        &[7, 8, 9],
        &[12, 12, 12, 11, 10],
    ))
}

fn draw_count(choices: &mut Choices<'_>, size: Size) -> usize {
    match size {
        Size::Small => choices.pick(&[4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 10]),
        Size::Medium => choices.range(MIN_PIECES..=MAX_PIECES),
        Size::Max => MAX_PIECES - choices.pick(&[0, 0, 0, 0, 1, 3]),
    }
}

fn draw_heading(choices: &mut Choices<'_>) -> Heading {
    Heading(choices.range(1..=4))
}

fn draw_cell(choices: &mut Choices<'_>, side: i32) -> Pos {
    Pos::new(choices.range(0..=side - 1), choices.range(0..=side - 1))
}

/// A board on which so many cells in 16 are red, and so many blue.
fn paint(choices: &mut Choices<'_>, side: i32, red: usize, blue: usize) -> Grid<Ground> {
    Grid::from_fn(side, side, |_| match 15 - choices.below(16) {
        lot if lot < blue => Ground::Blue,
        lot if lot < blue + red => Ground::Red,
        _ => Ground::White,
    })
}

fn scatter(choices: &mut Choices<'_>, cells: Vec<Pos>, count: usize) -> Vec<Piece> {
    let cells = choices.sample(cells, count).into_iter();
    let piece = |cell: Pos| Piece {
        cell,
        heading: draw_heading(choices),
    };
    cells.map(piece).collect()
}

fn populate(choices: &mut Choices<'_>, board: Grid<Ground>, count: usize) -> Input {
    let pieces = scatter(choices, board.positions().collect(), count);
    Input { board, pieces }
}

fn uniform(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = choices.range(size.of(MIN_SIDE..=6, 7..=9, 10..=MAX_SIDE));
    let count = choices.range(MIN_PIECES..=MAX_PIECES);
    let board = Grid::from_fn(side, side, |_| choices.pick(&COLOURS));
    populate(choices, board, count)
}

/// Edits the input up to `tries` times, until its game ends no earlier than turn `wanted`.
/// An edit stays unless it shortens the game; one that does not end counts as the shortest.
fn steer<E: Edition>(
    choices: &mut Choices<'_>,
    mut input: Input,
    wanted: u32,
    tries: usize,
    edit: fn(&mut Choices<'_>, &mut Input),
) -> Input {
    let turns = (wanted * 8 + 100).min(LAST_TURN);
    let mut length = fast::length::<E>(&input, turns);
    for _ in 0..tries {
        if length >= wanted {
            break;
        }
        let mut edited = input.clone();
        edit(choices, &mut edited);
        let edited_length = fast::length::<E>(&edited, turns);
        if edited_length >= length {
            (input, length) = (edited, edited_length);
        }
    }
    input
}

/// Puts one piece in another's row or column, where the two are likely to meet.
fn move_piece(choices: &mut Choices<'_>, input: &mut Input) {
    let (piece, other) = (
        choices.below(input.pieces.len()),
        choices.pick(&input.pieces),
    );
    let mut cell = draw_cell(choices, input.side());
    if other.heading.step(other.cell).row == other.cell.row {
        cell.row = other.cell.row;
    } else {
        cell.col = other.cell.col;
    }
    if input.pieces.iter().all(|piece| piece.cell != cell) {
        input.pieces[piece].cell = cell;
    }
    input.pieces[piece].heading = draw_heading(choices);
}

fn move_piece_or_paint(choices: &mut Choices<'_>, input: &mut Input) {
    if choices.chance(1, 2) {
        let cell = draw_cell(choices, input.side());
        input.board[cell] = choices.pick(&COLOURS);
    } else {
        move_piece(choices, input);
    }
}

fn ending<E: Edition>(
    choices: &mut Choices<'_>,
    size: Size,
    red: RangeInclusive<usize>,
    blue: RangeInclusive<usize>,
) -> Input {
    let (side, count) = (draw_side(choices, size), draw_count(choices, size));
    let (red, blue) = (choices.range(red), choices.range(blue));
    let board = paint(choices, side, red, blue);
    let (input, wanted) = (populate(choices, board, count), choices.scaled(3..=20));
    steer::<E>(choices, input, wanted, size.of(30, 50, 60), move_piece)
}

fn plain<E: Edition>(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = size.of(MIN_SIDE, draw_side(choices, size), MAX_SIDE);
    let mut board = Grid::filled(side, side, Ground::White);
    for _ in 0..choices.range(0..=side) {
        let cell = draw_cell(choices, side);
        board[cell] = choices.pick(&[Ground::Red, Ground::Blue]);
    }
    let count = MIN_PIECES + choices.pick(&[0, 0, 0, 1]);
    let (input, wanted) = (populate(choices, board, count), choices.scaled(1..=8));
    steer::<E>(choices, input, wanted, 30, move_piece)
}

fn corridors<E: Edition>(choices: &mut Choices<'_>, size: Size) -> Input {
    let (side, count) = (draw_side(choices, size), draw_count(choices, size));
    let red = choices.range(0..=10);
    let mut board = paint(choices, side, red, 0);
    for _ in 0..choices.range(1..=side - 2) {
        let mut cell = [choices.pick(&[1, side - 2]), choices.range(1..=side - 2)];
        choices.shuffle(&mut cell);
        board[Pos::new(cell[0], cell[1])] = Ground::Blue;
    }
    let (input, wanted) = (populate(choices, board, count), choices.range(8..=40));
    steer::<E>(choices, input, wanted, 40, move_piece)
}

fn crowded<E: Edition>(choices: &mut Choices<'_>, size: Size) -> Input {
    let side = draw_side(choices, size);
    let (red, blue) = (choices.range(0..=10), choices.range(0..=3));
    let board = paint(choices, side, red, blue);
    let (rows, cols) = choices.pick(&[(3, 3), (2, 4), (4, 2), (3, 4), (1, side), (side, 1)]);
    let (top, left) = (choices.edgy(0..=side - rows), choices.edgy(0..=side - cols));
    let cells = positions(rows, cols).map(|cell| Pos::new(cell.row + top, cell.col + left));
    let count = choices.edgy(5..=MAX_PIECES);
    let pieces = scatter(choices, cells.collect(), count);
    steer::<E>(choices, Input { board, pieces }, 1, 12, |choices, input| {
        let piece = choices.below(input.pieces.len());
        input.pieces[piece].heading = draw_heading(choices);
    })
}

fn long<E: Edition>(choices: &mut Choices<'_>, size: Size) -> Input {
    let input = ending::<E>(choices, size, 3..=9, 0..=2);
    let wanted = choices.range(size.of(20..=120, 100..=500, 300..=900));
    let tries = size.of(25, 60, 100);
    steer::<E>(choices, input, wanted, tries, move_piece_or_paint)
}

pub(super) fn marathon(text: &str) -> Input {
    input::read(&mut Reader::of_text(text)).expect("a marathon is a valid input")
}

fn cut_off<E: Edition>(choices: &mut Choices<'_>, size: Size) -> Input {
    let mut input = marathon(choices.pick(E::MARATHONS));
    if !choices.chance(1, 8) {
        input = vary::to_cut_off::<E>(&input, choices).unwrap_or(input);
    }
    let side = match size {
        Size::Small => input.side(),
        _ => draw_side(choices, size),
    };
    vary::reflected(&vary::embedded(&input, side, choices), choices)
}

fn frozen(choices: &mut Choices<'_>, size: Size) -> Input {
    let (side, count) = (draw_side(choices, size), draw_count(choices, size));
    let red = choices.range(0..=8);
    let board = paint(choices, side, red, 0);
    let mut input = populate(choices, board, count);
    let free = choices.pick(&[0, 0, 1, 2]);
    for index in free..count {
        let Piece { cell, heading } = input.pieces[index];
        for wall in [heading.step(cell), heading.opposite().step(cell)] {
            if input.board.contains(wall) {
                input.board[wall] = Ground::Blue;
            }
        }
    }
    // A free piece starts beside a stuck one, on its wall, and walks onto it.
    for index in 0..free {
        let host = choices.pick(&input.pieces[free..]);
        let (cell, heading) = (host.heading.step(host.cell), host.heading.opposite());
        if input.board.contains(cell) && input.pieces.iter().all(|piece| piece.cell != cell) {
            input.pieces[index] = Piece { cell, heading };
        }
    }
    choices.shuffle(&mut input.pieces);
    input
}

/// Cells of a board of side 4, numbered row by row: lines, blocks, corners and hooks.
const PLACEMENTS: [[i32; 4]; 15] = [
    [0, 1, 2, 3],
    [4, 5, 6, 7],
    [3, 7, 11, 15],
    [0, 1, 4, 5],
    [5, 6, 9, 10],
    [0, 3, 12, 15],
    [0, 5, 10, 15],
    [1, 4, 6, 9],
    [4, 5, 6, 9],
    [7, 11, 14, 15],
    [1, 2, 5, 13],
    [0, 2, 8, 10],
    [1, 7, 8, 14],
    [2, 6, 9, 13],
    [5, 12, 13, 15],
];

/// Which piece takes which cell of a placement.
const ORDERS: [[usize; 4]; 4] = [[0, 1, 2, 3], [3, 2, 1, 0], [1, 3, 0, 2], [2, 0, 1, 3]];

fn member(mut digits: Digits) -> Option<Input> {
    let cell = |number: i32| Pos::new(number / 4, number % 4);
    let mut board = Grid::filled(4, 4, Ground::White);
    if let Some(coloured) = digits.take(33).checked_sub(1) {
        board[cell(coloured as i32 / 2)] = [Ground::Red, Ground::Blue][coloured % 2];
    }
    let placement = PLACEMENTS[digits.take(PLACEMENTS.len())];
    let pieces = ORDERS[digits.take(ORDERS.len())].map(|index| Piece {
        cell: cell(placement[index]),
        heading: Heading(digits.take(4) as u8 + 1),
    });
    let pieces = pieces.to_vec();
    Some(Input { board, pieces })
}
