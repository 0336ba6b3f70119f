//! Fishing King's input: how it is read, and how it is written.

use std::fmt;

use crate::grid::{Dir, Grid, Pos};
use crate::reader::{InputError, Reader};
use crate::tape::{Axis, Field, Role};
use crate::text;

pub(super) const MAX_SIDE: i32 = 100;
pub(super) const MAX_SPEED: i32 = 1000;
pub(super) const MAX_SIZE: u16 = 10_000;
/// In the order in which the input numbers them, from 1.
pub(super) const DIRS: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Right, Dir::Left];

pub(crate) struct Input {
    pub rows: i32,
    pub cols: i32,
    pub sharks: Vec<Shark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shark {
    pub pos: Pos,
    pub speed: i32,
    pub dir: Dir,
    pub size: u16,
}

pub(super) fn is_upright(dir: Dir) -> bool {
    matches!(dir, Dir::Up | Dir::Down)
}

impl Input {
    /// The pool's length along a direction.
    pub fn length(&self, dir: Dir) -> i32 {
        if is_upright(dir) {
            self.rows
        } else {
            self.cols
        }
    }

    /// The steps that take a shark to both walls and back to where it was.
    pub fn period(&self, dir: Dir) -> i32 {
        2 * (self.length(dir) - 1)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        (0..self.rows).contains(&pos.row) && (0..self.cols).contains(&pos.col)
    }
}

static ROWS: Field = Field::new(
    "rows",
    "the number of rows R",
    "행의 수 R",
    Role::Side(Some(Axis::Rows)),
);
static COLS: Field = Field::new(
    "columns",
    "the number of columns C",
    "열의 수 C",
    Role::Side(Some(Axis::Cols)),
);
static SHARKS: Field = Field::new(
    "sharks",
    "the number of sharks M",
    "상어의 수 M",
    Role::Count,
);
static ROW: Field = Field::new(
    "shark-row",
    "a shark's row r",
    "상어의 행 r",
    Role::Coordinate(Axis::Rows),
);
static COL: Field = Field::new(
    "shark-column",
    "a shark's column c",
    "상어의 열 c",
    Role::Coordinate(Axis::Cols),
);
static SPEED: Field = Field::new("speed", "a shark's speed s", "상어의 속력 s", Role::Amount);
static DIRECTION: Field = Field::new(
    "direction",
    "a shark's direction d",
    "상어의 방향 d",
    Role::Choice,
);
static SIZE: Field = Field::new("size", "a shark's size z", "상어의 크기 z", Role::Amount);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let rows = reader.int(&ROWS, 2..=MAX_SIDE)?;
    let cols = reader.int(&COLS, 2..=MAX_SIDE)?;
    let count = reader.count(&SHARKS, 0..=(rows * cols) as usize)?;
    let mut cell_taken = Grid::filled(rows, cols, false);
    let mut size_taken = [false; MAX_SIZE as usize + 1];
    let sharks = reader.list(count, |reader, _| {
        let row = reader.int(&ROW, 1..=rows)?;
        let mark = reader.mark();
        let col = reader.int(&COL, 1..=cols)?;
        let pos = Pos::new(row - 1, col - 1);
        if std::mem::replace(&mut cell_taken[pos], true) {
            let cause = text!(
                "there is already a shark on ({row},{col})",
                "({row},{col})에는 이미 상어가 있습니다"
            );
            return Err(reader.reject_at(mark, cause));
        }
        let speed = reader.int(&SPEED, 0..=MAX_SPEED)?;
        let dir = DIRS[reader.int(&DIRECTION, 1..=DIRS.len())? - 1];
        let size = reader.int(&SIZE, 1..=MAX_SIZE)?;
        if std::mem::replace(&mut size_taken[usize::from(size)], true) {
            return Err(reader.reject(text!(
                "there is already a shark of size {size}",
                "크기가 {size}인 상어가 이미 있습니다"
            )));
        }
        Ok(Shark {
            pos,
            speed,
            dir,
            size,
        })
    })?;
    Ok(Input { rows, cols, sharks })
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {} {}", self.rows, self.cols, self.sharks.len())?;
        for shark in &self.sharks {
            let (row, col) = (shark.pos.row + 1, shark.pos.col + 1);
            let dir = 1 + DIRS.iter().take_while(|&&dir| dir != shark.dir).count();
            writeln!(f, "{row} {col} {} {dir} {}", shark.speed, shark.size)?;
        }
        Ok(())
    }
}
