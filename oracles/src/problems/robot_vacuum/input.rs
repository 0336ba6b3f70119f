//! Robot Vacuum's input: how it is read, and how it is written.

use std::fmt;

use crate::grid::{Dir, Grid, Pos};
use crate::reader::{InputError, Reader};
use crate::tape::{Axis, Field, Role};
use crate::text;

pub(super) const MAX_SIDE: i32 = 50;

#[derive(Clone)]
pub(crate) struct Input {
    /// No cell is clean yet.
    pub floor: Grid<Floor>,
    pub start: Pos,
    pub heading: Dir,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Floor {
    Dirty,
    Wall,
    Clean,
}

static ROWS: Field = Field::new(
    "rows",
    "the number of rows N",
    "행의 수 N",
    Role::Side(Some(Axis::Rows)),
);
static COLS: Field = Field::new(
    "columns",
    "the number of columns M",
    "열의 수 M",
    Role::Side(Some(Axis::Cols)),
);
static ROW: Field = Field::new(
    "start-row",
    "the robot's row r",
    "로봇의 행 r",
    Role::Coordinate(Axis::Rows),
);
static COL: Field = Field::new(
    "start-column",
    "the robot's column c",
    "로봇의 열 c",
    Role::Coordinate(Axis::Cols),
);
static HEADING: Field = Field::new(
    "heading",
    "the robot's heading d",
    "로봇의 방향 d",
    Role::Choice,
);
static CELL: Field = Field::new("cell", "a cell of the room", "방의 칸", Role::Choice);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let rows = reader.int(&ROWS, 3..=MAX_SIDE)?;
    let cols = reader.int(&COLS, 3..=MAX_SIDE)?;
    let row = reader.int(&ROW, 1..=rows - 2)?;
    let start = Pos::new(row, reader.int(&COL, 1..=cols - 2)?);
    let heading = Dir::ALL[reader.int(&HEADING, 0..=3_usize)?];
    let floor = reader.grid(rows, cols, |reader, cell| {
        let is_wall = reader.int(&CELL, 0..=1)? == 1;
        let Pos { row, col } = cell;
        if is_wall && cell == start {
            return Err(reader.reject(text!(
                "the robot starts on ({row},{col}), so that cell must be 0",
                "로봇이 출발하는 ({row},{col}) 칸은 0이어야 합니다"
            )));
        }
        if !is_wall && is_rim(cell, rows, cols) {
            return Err(reader.reject(text!(
                "({row},{col}) is on the outer ring, so it must be a wall, 1",
                "({row},{col}) 칸은 가장자리이므로 벽(1)이어야 합니다"
            )));
        }
        Ok(if is_wall { Floor::Wall } else { Floor::Dirty })
    })?;
    Ok(Input {
        floor,
        start,
        heading,
    })
}

pub(super) fn is_rim(cell: Pos, rows: i32, cols: i32) -> bool {
    cell.row.min(cell.col) == 0 || cell.row == rows - 1 || cell.col == cols - 1
}

impl fmt::Display for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Wall { "1" } else { "0" })
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Pos { row, col } = self.start;
        writeln!(f, "{} {}", self.floor.rows(), self.floor.cols())?;
        writeln!(f, "{row} {col} {}", self.heading as usize)?;
        self.floor.write(f, " ")
    }
}
