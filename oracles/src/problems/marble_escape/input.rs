//! Marble Escape's input: how it is read, and how it is written.

use std::fmt;

use super::Marbles;
use crate::grid::{Grid, Pos};
use crate::reader::{InputError, Reader};
use crate::tape::{Axis, Field, Role};
use crate::text;
use crate::text::Text;

pub(super) const MAX_SIDE: i32 = 10;

#[derive(Clone)]
pub(crate) struct Input {
    /// The marbles start on floor.
    pub board: Grid<Tile>,
    pub hole: Pos,
    pub start: Marbles,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tile {
    Floor,
    Wall,
    Hole,
}

impl Input {
    /// From a valid picture in the input's own characters.
    pub(super) fn drawn(picture: &Grid<char>) -> Option<Self> {
        let find = |symbol: char| picture.positions().find(|&cell| picture[cell] == symbol);
        let (hole, red, blue) = (find('O')?, find('R')?, find('B')?);
        let board = Grid::from_fn(picture.rows(), picture.cols(), |cell| match picture[cell] {
            '#' => Tile::Wall,
            'O' => Tile::Hole,
            _ => Tile::Floor,
        });
        let start = Marbles { red, blue };
        Some(Self { board, hole, start })
    }

    pub(super) fn picture(&self) -> Grid<char> {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let mut picture = Grid::from_fn(rows, cols, |cell| {
            ['.', '#', 'O'][self.board[cell] as usize]
        });
        (picture[self.start.red], picture[self.start.blue]) = ('R', 'B');
        picture
    }
}

static ROWS: Field = Field::new(
    "rows",
    "the board's height N",
    "보드의 세로 크기 N",
    Role::Side(Some(Axis::Rows)),
);
static COLS: Field = Field::new(
    "columns",
    "the board's width M",
    "보드의 가로 크기 M",
    Role::Side(Some(Axis::Cols)),
);
static CELL: Field = Field::new("cell", "a cell of the board", "보드의 칸", Role::Choice);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let rows = reader.int(&ROWS, 3..=MAX_SIDE)?;
    let cols = reader.int(&COLS, 3..=MAX_SIDE)?;
    if (rows - 2) * (cols - 2) < 3 {
        return Err(reader.reject(text!(
            "a board of {rows} by {cols} has no room for O, R and B inside its walls",
            "{rows}x{cols} 보드는 벽 안쪽에 O, R, B를 놓을 자리가 없습니다"
        )));
    }
    let mut missing = vec!['O', 'R', 'B'];
    let picture = reader.char_grid(&CELL, (rows, cols), ".#ORB", |reader, cell, symbol| {
        let is_inside = (1..rows - 1).contains(&cell.row) && (1..cols - 1).contains(&cell.col);
        let cause = match symbol {
            '#' => return Ok(()),
            _ if !is_inside => Text::new(
                "the outer ring must be all `#`",
                "가장자리는 모두 `#`이어야 합니다",
            ),
            _ if symbol == '.' || missing.contains(&symbol) => {
                missing.retain(|&other| other != symbol);
                return Ok(());
            }
            _ => text!(
                "this is a second `{symbol}`, but there must be exactly one",
                "`{symbol}` 문자는 하나만 있어야 하는데 또 나옵니다"
            ),
        };
        Err(reader.reject(cause))
    })?;
    Input::drawn(&picture).ok_or_else(|| {
        let symbol = missing[0];
        reader.reject(text!(
            "the board has no `{symbol}`, but must have exactly one",
            "보드에 `{symbol}` 문자가 하나 있어야 하는데 없습니다"
        ))
    })
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.board.rows(), self.board.cols())?;
        self.picture().write(f, "")
    }
}
