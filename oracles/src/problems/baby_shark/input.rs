//! Baby Shark's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(2, 7, 13, 20);
pub const MAX_FISH: u8 = 6;
/// How the input marks the shark.
pub const MARKER: u8 = 9;

pub struct Input {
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

fields! {
    N: SIDE, "side", "the side N", "공간의 크기 N";
    CELL: AMOUNT, "cell", "a cell's value", "칸의 값";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&N, SIDE.all())?;
    let mut start: Option<Pos> = None;
    let fish = reader.grid((side, side), |reader, pos| {
        let value = reader.one_of(&CELL, &[0, 1, 2, 3, 4, 5, MAX_FISH, MARKER])?;
        if value == MARKER
            && let Some(first) = start.replace(pos).map(|first| first.label(1))
        {
            return Err(reader.reject(text! {
                "there must be exactly one shark (9), and {first} already has it", "상어(9)는 정확히 한 마리여야 하는데 {first}에 이미 있습니다"
            }));
        }
        Ok(value)
    })?;
    let no_shark = Text::new("the board has no shark (9)", "공간에 상어(9)가 없습니다");
    let start = start.ok_or_else(|| reader.reject(no_shark))?;
    Ok(Input::new(fish, start))
}

pub fn write(input: &Input, out: &mut Writer) {
    let mut cells = input.fish.clone();
    cells[input.start] = MARKER;
    out.put(input.side()).end();
    out.grid(&cells, |cell| cells[cell]);
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.side())
}
