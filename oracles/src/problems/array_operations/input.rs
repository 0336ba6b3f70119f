//! The input of Array Operations: how it is read, and how it is written.

use super::*;

/// The largest value, the longest line and the last second.
pub const LIMIT: u8 = 100;
/// The text is always short, so the target's place stands for how far the array has to grow.
pub const REACH: Extent<i32> = Extent::new(1, 10, 16, LIMIT as i32);

#[derive(Clone)]
pub struct Input {
    pub target: Pos,
    pub wanted: u8,
    pub start: Grid<u8>,
}

fields! {
    ROW: AMOUNT, "row", "the row r", "행 r";
    COL: AMOUNT, "column", "the column c", "열 c";
    WANTED: AMOUNT, "wanted", "the value k", "기다리는 값 k";
    VALUE: AMOUNT, "value", "a value of the array", "배열의 값";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    Ok(Input {
        target: reader.cell([&ROW, &COL], (REACH.max, REACH.max), 1)?,
        wanted: reader.int(&WANTED, 1..=LIMIT)?,
        start: reader.table((3, 3), |it, _| it.int(&VALUE, 1..=LIMIT))?,
    })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.cell(input.target, 1).line([input.wanted]);
    out.grid(&input.start, |cell| input.start[cell]);
}

pub fn size(input: &Input) -> Size {
    REACH.size(input.target.row.max(input.target.col) + 1)
}
