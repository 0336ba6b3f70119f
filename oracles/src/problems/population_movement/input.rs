//! Population Movement's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(1, 5, 15, 50);
pub const MAX_PEOPLE: i32 = 100;
pub const MAX_DAYS: i64 = 2000;

#[derive(Clone)]
pub struct Input {
    pub people: Grid<i32>,
    /// L and R.
    pub low: i32,
    pub high: i32,
}

impl Input {
    /// Whether the border between two such populations opens.
    pub fn opens(&self, one: i32, other: i32) -> bool {
        (self.low..=self.high).contains(&(one - other).abs())
    }
}

fields! {
    BOARD: SIDE, "side", "the board's side N", "땅의 크기 N";
    LOW: AMOUNT, "least-difference", "the least difference L", "인구 차이의 최솟값 L";
    HIGH: AMOUNT, "greatest-difference", "the greatest difference R", "인구 차이의 최댓값 R";
    PEOPLE: AMOUNT, "population", "a cell's population", "칸의 인구";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&BOARD, SIDE.all())?;
    let low = reader.int(&LOW, 1..=MAX_PEOPLE)?;
    let high = reader.int(&HIGH, low..=MAX_PEOPLE)?;
    let people = reader.grid((side, side), |it, _| it.int(&PEOPLE, 0..=MAX_PEOPLE))?;
    let input = Input { people, low, high };
    require! { reader, fast::play(&input, &mut Silent) <= MAX_DAYS,
    "people move for more than {MAX_DAYS} days on this board",
    "이 땅에서는 인구 이동이 {MAX_DAYS}일을 넘습니다" }
    Ok(input)
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.people.rows(), input.low, input.high]);
    out.grid(&input.people, |cell| input.people[cell]);
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.people.rows())
}
