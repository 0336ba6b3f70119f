//! Baby Shark's input: how it is read, and how it is written.

use std::fmt;

use crate::grid::{Grid, Pos};
use crate::reader::{InputError, Reader};
use crate::tape::{Field, Role};
use crate::text;
use crate::text::Text;

pub(super) const MAX_SIDE: i32 = 20;
pub(super) const MAX_FISH: u8 = 6;
/// How the input marks the shark.
pub(super) const MARKER: u8 = 9;

pub(crate) struct Input {
    /// 0 is water, as on the shark's cell.
    pub fish: Grid<u8>,
    pub start: Pos,
}

impl Input {
    /// Whatever lies on `start` gives way to the shark.
    pub fn new(mut fish: Grid<u8>, start: Pos) -> Self {
        fish[start] = 0;
        Self { fish, start }
    }

    pub fn side(&self) -> i32 {
        self.fish.rows()
    }
}

static SIDE: Field = Field::new("side", "the side N", "공간의 크기 N", Role::Side(None));
static CELL: Field = Field::new("cell", "a cell's value", "칸의 값", Role::Amount);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let side = reader.int(&SIDE, 2..=MAX_SIDE)?;
    let mut start: Option<Pos> = None;
    let fish = reader.grid(side, side, |reader, pos| {
        let value = reader.one_of(&CELL, &[0, 1, 2, 3, 4, 5, MAX_FISH, MARKER])?;
        if value == MARKER
            && let Some(first) = start.replace(pos)
        {
            let first = first.label(1);
            return Err(reader.reject(text!(
                "there must be exactly one shark (9), and {first} already has it",
                "상어(9)는 정확히 한 마리여야 하는데 {first}에 이미 있습니다"
            )));
        }
        Ok(value)
    })?;
    match start {
        Some(start) => Ok(Input::new(fish, start)),
        None => Err(reader.reject(Text::new(
            "the board has no shark (9)",
            "공간에 상어(9)가 없습니다",
        ))),
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut cells = self.fish.clone();
        cells[self.start] = MARKER;
        writeln!(f, "{}", self.side())?;
        cells.write(f, " ")
    }
}
