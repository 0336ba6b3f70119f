//! The input of both New Games: how it is read, and how it is written.

use std::fmt;

use crate::grid::{Dir, Grid, Pos};
use crate::reader::{InputError, Reader};
use crate::tape::{Axis, Field, Role};
use crate::text;

pub(crate) const MIN_SIDE: i32 = 4;
pub(crate) const MAX_SIDE: i32 = 12;
pub(crate) const MIN_PIECES: usize = 4;
pub(crate) const MAX_PIECES: usize = 10;
pub(crate) const LAST_TURN: u32 = 1000;

#[derive(Clone, PartialEq)]
pub(crate) struct Input {
    pub board: Grid<Ground>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Piece {
    pub cell: Pos,
    pub heading: Heading,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ground {
    White,
    Red,
    Blue,
    /// What lies beyond the board.
    Edge,
}

pub(crate) const COLOURS: [Ground; 3] = [Ground::White, Ground::Red, Ground::Blue];

/// A direction by its number in the input. Wrong arithmetic on it can give 0, which leads nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Heading(pub u8);

impl Heading {
    const DIRS: [Dir; 4] = [Dir::Right, Dir::Left, Dir::Up, Dir::Down];

    pub fn dir(self) -> Option<Dir> {
        Self::DIRS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    pub fn opposite(self) -> Self {
        Self([0, 2, 1, 4, 3][usize::from(self.0)])
    }

    pub fn step(self, from: Pos) -> Pos {
        let (rows, cols) = [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)][usize::from(self.0)];
        Pos::new(from.row + rows, from.col + cols)
    }
}

impl From<Dir> for Heading {
    fn from(dir: Dir) -> Self {
        Self([3, 1, 4, 2][dir as usize])
    }
}

impl Input {
    pub fn side(&self) -> i32 {
        self.board.rows()
    }

    pub fn ground(&self, cell: Pos) -> Ground {
        self.board.get(cell).copied().unwrap_or(Ground::Edge)
    }

    /// Whether the pieces are all on the board and on different cells, as an input needs.
    pub fn is_valid(&self) -> bool {
        self.pieces.iter().enumerate().all(|(index, piece)| {
            let earlier = &self.pieces[..index];
            self.board.contains(piece.cell) && earlier.iter().all(|other| other.cell != piece.cell)
        })
    }
}

static SIDE: Field = Field::new("side", "the side N", "체스판의 크기 N", Role::Side(None));
static PIECES: Field = Field::new(
    "pieces",
    "the number of pieces K",
    "말의 개수 K",
    Role::Count,
);
static COLOUR: Field = Field::new("colour", "a cell's colour", "칸의 색", Role::Choice);
static ROW: Field = Field::new(
    "piece-row",
    "a piece's row",
    "말의 행",
    Role::Coordinate(Axis::Rows),
);
static COL: Field = Field::new(
    "piece-column",
    "a piece's column",
    "말의 열",
    Role::Coordinate(Axis::Cols),
);
static DIRECTION: Field = Field::new(
    "piece-direction",
    "a piece's direction",
    "말의 이동 방향",
    Role::Choice,
);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let side = reader.int(&SIDE, MIN_SIDE..=MAX_SIDE)?;
    let count = reader.count(&PIECES, MIN_PIECES..=MAX_PIECES)?;
    let board = reader.grid(side, side, |reader, _| {
        reader.int(&COLOUR, 0..=2).map(|code: usize| COLOURS[code])
    })?;
    let pieces = reader.list(count, |reader, earlier| read_piece(reader, side, earlier))?;
    Ok(Input { board, pieces })
}

fn read_piece(reader: &mut Reader<'_>, side: i32, earlier: &[Piece]) -> Result<Piece, InputError> {
    let row = reader.int(&ROW, 1..=side)?;
    let mark = reader.mark();
    let col = reader.int(&COL, 1..=side)?;
    let cell = Pos::new(row - 1, col - 1);
    if let Some(index) = earlier.iter().position(|piece| piece.cell == cell) {
        let other = index + 1;
        let cause = text!(
            "piece {other} already starts on ({row},{col})",
            "({row},{col})에는 이미 {other}번 말이 있습니다"
        );
        return Err(reader.reject_at(mark, cause));
    }
    let heading = Heading(reader.int(&DIRECTION, 1..=4)?);
    Ok(Piece { cell, heading })
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.side(), self.pieces.len())?;
        self.board.write(f, " ")?;
        for Piece { cell, heading } in &self.pieces {
            writeln!(f, "{} {} {}", cell.row + 1, cell.col + 1, heading.0)?;
        }
        Ok(())
    }
}
