//! Tree Investment's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(1, 4, 7, 10);
pub const YEARS: Extent<u32> = Extent::new(1, 16, 80, 1000);
pub const MAX_GAIN: i64 = 100;
pub const MAX_AGE: i64 = 10;

#[derive(Clone)]
pub struct Input {
    /// The table A.
    pub gains: Grid<i64>,
    /// Each tree's cell and age.
    pub trees: Vec<(Pos, i64)>,
    pub years: u32,
}

fields! {
    FIELD: SIDE, "side", "the field's side N", "땅의 크기 N";
    COUNT: COUNT, "trees", "the number of trees M", "나무의 수 M";
    TIME: AMOUNT, "years", "the number of years K", "햇수 K";
    GAIN: AMOUNT, "gain", "a value of A", "A의 값";
    ROW: ROW, "row", "a tree's row x", "나무의 행 x";
    COL: COL, "column", "a tree's column y", "나무의 열 y";
    AGE: AMOUNT, "age", "a tree's age z", "나무의 나이 z";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&FIELD, SIDE.all())?;
    let count = reader.count(&COUNT, 1..=(side * side) as usize)?;
    let years = reader.int(&TIME, YEARS.all())?;
    let gains = reader.grid((side, side), |it, _| it.int(&GAIN, 1..=MAX_GAIN))?;
    let mut taken = gains.map(|_| false);
    let trees = reader.list(count, |reader, _| {
        let pos = reader.cell([&ROW, &COL], (side, side), 1)?;
        let Pos { row, col } = pos + Pos::new(1, 1);
        require! { reader, !replace(&mut taken[pos], true),
        "there is already a tree on ({row},{col})", "({row},{col})에는 이미 나무가 있습니다" }
        Ok((pos, reader.int(&AGE, 1..=MAX_AGE)?))
    })?;
    Ok(Input {
        gains,
        trees,
        years,
    })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.gains.rows())
        .put(input.trees.len())
        .line([input.years]);
    out.grid(&input.gains, |cell| input.gains[cell]);
    for &(pos, age) in &input.trees {
        out.cell(pos, 1).line([age]);
    }
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.gains.rows()).max(YEARS.size(input.years))
}
