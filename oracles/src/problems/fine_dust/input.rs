//! Fine Dust's input: how it is read, and how it is written.

use std::fmt;

use crate::grid::{Grid, Pos};
use crate::reader::{InputError, Reader};
use crate::tape::{Axis, Field, Role};
use crate::text::Text;

pub(super) const MIN_SIDE: i32 = 6;
pub(super) const MAX_SIDE: i32 = 50;
pub(super) const MAX_SECONDS: u32 = 1000;
pub(super) const MAX_DUST: i32 = 1000;
/// The rows that must lie above the purifier, and below it.
pub(super) const MARGIN: i32 = 2;
/// How the input marks the purifier.
const MARKER: i32 = -1;

pub(crate) struct Input {
    /// 0 on the purifier's cells.
    pub dust: Grid<i32>,
    /// The row of the purifier's upper cell.
    pub upper: i32,
    pub seconds: u32,
}

impl Input {
    /// Whatever lies on the purifier's cells gives way to it.
    pub fn new(dust: Grid<i32>, upper: i32, seconds: u32) -> Self {
        let mut input = Self {
            dust,
            upper,
            seconds,
        };
        for cell in input.purifier() {
            input.dust[cell] = 0;
        }
        input
    }

    pub fn purifier(&self) -> [Pos; 2] {
        [Pos::new(self.upper, 0), Pos::new(self.upper + 1, 0)]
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
static SECONDS: Field = Field::new("seconds", "the time T", "시간 T", Role::Amount);
static DUST: Field = Field::new("dust", "a cell's value", "칸의 값", Role::Amount);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let rows = reader.int(&ROWS, MIN_SIDE..=MAX_SIDE)?;
    let cols = reader.int(&COLS, MIN_SIDE..=MAX_SIDE)?;
    let seconds = reader.int(&SECONDS, 1..=MAX_SECONDS)?;
    let mut upper = None;
    let dust = reader.grid(rows, cols, |reader, pos| {
        let value = reader.int(&DUST, MARKER..=MAX_DUST)?;
        if let Some(cause) = misplaced(pos, value == MARKER, upper, rows) {
            return Err(reader.reject(cause));
        }
        if value == MARKER {
            upper.get_or_insert(pos.row);
        }
        Ok(value)
    })?;
    match upper {
        Some(upper) => Ok(Input::new(dust, upper, seconds)),
        None => Err(reader.reject(Text::new(
            "the room has no purifier (-1)",
            "방에 공기청정기(-1)가 없습니다",
        ))),
    }
}

/// What is wrong with a cell being marked as the purifier, or with its not being marked.
fn misplaced(pos: Pos, marked: bool, upper: Option<i32>, rows: i32) -> Option<Text> {
    let is_lower = upper.is_some_and(|upper| pos == Pos::new(upper + 1, 0));
    if marked && pos.col > 0 {
        Some(Text::new(
            "the purifier (-1) must be in the first column",
            "공기청정기(-1)는 첫 열에 있어야 합니다",
        ))
    } else if upper.is_some() && marked != is_lower {
        Some(Text::new(
            "the purifier (-1) must take exactly two cells, one above the other",
            "공기청정기(-1)는 위아래로 붙은 정확히 두 칸이어야 합니다",
        ))
    } else if marked && !is_lower && !(MARGIN..rows - 1 - MARGIN).contains(&pos.row) {
        Some(Text::new(
            "the purifier (-1) needs at least two rows above it and two below",
            "공기청정기(-1)의 위와 아래에는 각각 두 행 이상이 있어야 합니다",
        ))
    } else {
        None
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.dust.clone();
        for cell in self.purifier() {
            cells[cell] = MARKER;
        }
        writeln!(f, "{} {} {}", cells.rows(), cells.cols(), self.seconds)?;
        cells.write(f, " ")
    }
}
