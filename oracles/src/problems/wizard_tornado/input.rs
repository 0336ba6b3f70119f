//! The tornado's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(3, 7, 21, 499);
pub const MAX_SAND: i32 = 1000;
/// The states of one game hold about so many cells at most.
const CELLS_SHOWN: u64 = 6_000_000;

pub struct Input {
    pub sand: Grid<i32>,
}

impl Input {
    /// Whatever lies on the centre becomes 0.
    pub fn new(mut sand: Grid<i32>) -> Self {
        let middle = sand.rows() / 2;
        sand[Pos::new(middle, middle)] = 0;
        Self { sand }
    }

    pub fn side(&self) -> i32 {
        self.sand.rows()
    }

    pub fn centre(&self) -> Pos {
        Pos::new(self.side() / 2, self.side() / 2)
    }

    pub fn moves(&self) -> u64 {
        self.sand.cells().len() as u64 - 1
    }

    /// The moves from one state to the next: 1 up to a side of 49. A state after every move of the
    /// largest board would take 250 GB.
    pub fn moves_per_state(&self) -> u64 {
        self.moves().pow(2).div_ceil(CELLS_SHOWN)
    }

    /// Whether the state after this move is reported.
    pub fn shows(&self, step: u64) -> bool {
        step.is_multiple_of(self.moves_per_state()) || step == self.moves()
    }
}

fields! {
    SIZE: COUNT, "side", "the side N", "격자의 크기 N";
    SAND: AMOUNT, "sand", "a cell's sand", "칸의 모래 양";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&SIZE, SIDE.all())?;
    require! { reader, side % 2 == 1,
    "the side N must be odd, but is {side}",
    "격자의 크기 N은 홀수여야 합니다 (입력된 값: {side})" }
    // Cutting lines would move the centre, so `shapes::smaller` crops the board instead.
    let sand = reader.table((side, side), |reader, cell| {
        let amount = reader.int(&SAND, 0..=MAX_SAND)?;
        require! { reader, amount == 0 || cell != Pos::new(side / 2, side / 2),
        "the centre cell must hold 0, but holds {amount}",
        "가운데 칸의 모래는 0이어야 합니다 (입력된 값: {amount})" }
        Ok(amount)
    })?;
    Ok(Input { sand })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.side()]);
    out.grid(&input.sand, |cell| input.sand[cell]);
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.side())
}
