//! Merge Tiles' input: how it is read, and how it is written.

use std::fmt;

use crate::grid::{Dir, Grid, Pos};
use crate::reader::{InputError, Reader};
use crate::tape::{Field, Role};
use crate::text::Text;

pub(super) const MAX_SIDE: i32 = 20;
pub(super) const MOVES: usize = 5;
pub(super) const MAX_TILE: u32 = 1024;
pub(super) const VALUES: [u32; 11] = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, MAX_TILE];

pub(crate) struct Input {
    /// 0 is an empty cell.
    pub tiles: Grid<u32>,
}

impl Input {
    pub fn side(&self) -> i32 {
        self.tiles.rows()
    }

    pub fn largest(&self) -> u32 {
        self.tiles.cells().iter().copied().max().unwrap_or(0)
    }

    pub fn count(&self) -> usize {
        self.tiles.cells().iter().filter(|&&tile| tile > 0).count()
    }
}

/// The cells of row or column `line`, starting from the edge that `dir` points at.
pub(super) fn line_cells(side: i32, dir: Dir, line: i32) -> impl Iterator<Item = Pos> {
    let edge = match dir {
        Dir::Up => Pos::new(0, line),
        Dir::Right => Pos::new(line, side - 1),
        Dir::Down => Pos::new(side - 1, line),
        Dir::Left => Pos::new(line, 0),
    };
    (0..side).map(move |place| edge.ahead(dir, -place))
}

static SIDE: Field = Field::new("side", "the side N", "보드의 크기 N", Role::Side(None));
static TILE: Field = Field::new("tile", "a cell's value", "칸의 값", Role::Amount);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let side = reader.int(&SIDE, 1..=MAX_SIDE)?;
    let tiles = reader.grid(side, side, |reader, _| reader.one_of(&TILE, &VALUES))?;
    let input = Input { tiles };
    if input.largest() == 0 {
        return Err(reader.reject(Text::new(
            "the board must hold at least one tile",
            "보드에 블록이 적어도 하나 있어야 합니다",
        )));
    }
    Ok(input)
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.side())?;
        self.tiles.write(f, " ")
    }
}
