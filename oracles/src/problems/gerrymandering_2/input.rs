//! The input of Gerrymandering 2: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(5, 7, 12, 20);
pub const MAX_PEOPLE: i32 = 100;

/// Each cell's population.
pub type Input = Grid<i32>;

fields! {
    CITY: SIDE, "side", "the city's side N", "도시의 크기 N";
    PEOPLE: AMOUNT, "population", "a cell's population", "칸의 인구";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&CITY, SIDE.all())?;
    reader.grid((side, side), |reader, _| {
        reader.int(&PEOPLE, 1..=MAX_PEOPLE)
    })
}

pub fn write(city: &Input, out: &mut Writer) {
    out.line([city.rows()]);
    out.grid(city, |cell| city[cell]);
}

pub fn size(city: &Input) -> Size {
    SIDE.size(city.rows())
}
