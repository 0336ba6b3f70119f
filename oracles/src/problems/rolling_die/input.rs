//! The input of Rolling a Die: how it is read, and how it is written.

use std::fmt;

use crate::grid::{Dir, Grid, Pos, write_line};
use crate::reader::{InputError, Reader};
use crate::tape::{Axis, Field, Role};
use crate::text;

pub(super) const MAX_SIDE: i32 = 20;
pub(super) const MAX_COMMANDS: usize = 1000;

#[derive(Clone)]
pub(crate) struct Input {
    pub map: Grid<u8>,
    pub start: Pos,
    /// North is up.
    pub commands: Vec<Dir>,
}

static ROWS: Field = Field::new(
    "rows",
    "the map's height N",
    "지도의 세로 크기 N",
    Role::Side(Some(Axis::Rows)),
);
static COLS: Field = Field::new(
    "columns",
    "the map's width M",
    "지도의 가로 크기 M",
    Role::Side(Some(Axis::Cols)),
);
static ROW: Field = Field::new(
    "start-row",
    "the die's row x",
    "주사위의 행 x",
    Role::Coordinate(Axis::Rows),
);
static COL: Field = Field::new(
    "start-column",
    "the die's column y",
    "주사위의 열 y",
    Role::Coordinate(Axis::Cols),
);
static COMMANDS: Field = Field::new(
    "commands",
    "the number of commands K",
    "명령의 수 K",
    Role::Count,
);
static CELL: Field = Field::new(
    "cell",
    "a number of the map",
    "지도에 쓰인 수",
    Role::Amount,
);
static COMMAND: Field = Field::new("command", "a command", "이동 명령", Role::Choice);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let rows = reader.int(&ROWS, 1..=MAX_SIDE)?;
    let cols = reader.int(&COLS, 1..=MAX_SIDE)?;
    let row = reader.int(&ROW, 0..=rows - 1)?;
    let col = reader.int(&COL, 0..=cols - 1)?;
    let start = Pos::new(row, col);
    let count = reader.count(&COMMANDS, 1..=MAX_COMMANDS)?;
    let map = reader.grid(rows, cols, |reader, cell| {
        match reader.int(&CELL, 0..=9)? {
            1.. if cell == start => Err(reader.reject(text!(
                "the die starts on ({row},{col}), so that cell must be 0",
                "주사위가 놓인 ({row},{col}) 칸은 0이어야 합니다"
            ))),
            number => Ok(number),
        }
    })?;
    let commands = reader.list(count, |reader, _| {
        let code = reader.int(&COMMAND, 1..=4_usize)?;
        Ok([Dir::Right, Dir::Left, Dir::Up, Dir::Down][code - 1])
    })?;
    Ok(Input {
        map,
        start,
        commands,
    })
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols, Pos { row, col }) = (self.map.rows(), self.map.cols(), self.start);
        writeln!(f, "{rows} {cols} {row} {col} {}", self.commands.len())?;
        self.map.write(f, " ")?;
        let codes = self.commands.iter().map(|&dir| [3, 1, 4, 2][dir as usize]);
        write_line(f, codes, " ")
    }
}
