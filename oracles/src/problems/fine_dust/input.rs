//! Fine Dust's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(6, 8, 20, 50);
pub const TIME: Extent<u32> = Extent::new(1, 30, 120, 1000);
pub const MAX_DUST: i32 = 1000;
/// The rows that must lie above the purifier, and below it.
pub const MARGIN: i32 = 2;
/// How the input marks the purifier.
const MARKER: i32 = -1;

pub struct Input {
    /// 0 on the purifier's cells.
    pub dust: Grid<i32>,
    /// The row of the purifier's upper cell.
    pub upper: i32,
    pub seconds: u32,
}

impl Input {
    /// Whatever lies on the purifier's cells gives way to it.
    pub fn new(mut dust: Grid<i32>, upper: i32, seconds: u32) -> Self {
        (dust[Pos::new(upper, 0)], dust[Pos::new(upper + 1, 0)]) = (0, 0);
        Self {
            dust,
            upper,
            seconds,
        }
    }

    pub fn purifier(&self) -> [Pos; 2] {
        [Pos::new(self.upper, 0), Pos::new(self.upper + 1, 0)]
    }
}

fields! {
    ROWS: ROWS, "rows", "the number of rows R", "행의 수 R";
    COLS: COLS, "columns", "the number of columns C", "열의 수 C";
    SECONDS: AMOUNT, "seconds", "the time T", "시간 T";
    DUST: AMOUNT, "dust", "a cell's value", "칸의 값";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let (rows, cols) = reader.sides([&ROWS, &COLS], SIDE.all())?;
    let seconds = reader.int(&SECONDS, TIME.all())?;
    let mut upper = None;
    let dust = reader.grid((rows, cols), |reader, pos| {
        let value = reader.int(&DUST, MARKER..=MAX_DUST)?;
        let is_marked = value == MARKER;
        let is_lower = upper.is_some_and(|upper| pos == Pos::new(upper + 1, 0));
        require! { reader, !is_marked || pos.col == 0,
        "the purifier (-1) must be in the first column",
        "공기청정기(-1)는 첫 열에 있어야 합니다" }
        require! { reader, upper.is_none() || is_marked == is_lower,
        "the purifier (-1) must take exactly two cells, one above the other",
        "공기청정기(-1)는 위아래로 붙은 정확히 두 칸이어야 합니다" }
        if is_marked && !is_lower {
            require! { reader, (MARGIN..rows - 1 - MARGIN).contains(&pos.row),
            "the purifier (-1) needs at least two rows above it and two below",
            "공기청정기(-1)의 위와 아래에는 각각 두 행 이상이 있어야 합니다" }
            upper = Some(pos.row);
        }
        Ok(value)
    })?;
    let missing = text! { "the room has no purifier (-1)", "방에 공기청정기(-1)가 없습니다" };
    let upper = upper.ok_or_else(|| reader.reject(missing))?;
    Ok(Input::new(dust, upper, seconds))
}

pub fn write(input: &Input, out: &mut Writer) {
    let (dust, purifier) = (&input.dust, input.purifier());
    out.put(dust.rows()).put(dust.cols()).line([input.seconds]);
    out.grid(dust, |cell| {
        if purifier.contains(&cell) {
            MARKER
        } else {
            dust[cell]
        }
    });
}

pub fn size(input: &Input) -> Size {
    let side = input.dust.rows().max(input.dust.cols());
    SIDE.size(side).max(TIME.size(input.seconds))
}
