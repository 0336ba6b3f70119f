//! The input of Rolling a Die 2: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(2, 5, 10, 20);
pub const MOVES: Extent<u32> = Extent::new(1, 20, 150, 1000);
pub const MAX_NUMBER: u8 = 9;

#[derive(Clone)]
pub struct Input {
    pub map: Grid<u8>,
    pub moves: u32,
}

fields! {
    ROWS: ROWS, "rows", "the map's height N", "지도의 세로 크기 N";
    COLS: COLS, "columns", "the map's width M", "지도의 가로 크기 M";
    LENGTH: AMOUNT, "moves", "the number of moves K", "이동 횟수 K";
    CELL: AMOUNT, "cell", "a number of the map", "지도에 쓰인 수";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let sides = reader.sides([&ROWS, &COLS], SIDE.all())?;
    let moves = reader.int(&LENGTH, MOVES.all())?;
    let map = reader.grid(sides, |reader, _| reader.int(&CELL, 1..=MAX_NUMBER))?;
    Ok(Input { map, moves })
}

pub fn write(Input { map, moves }: &Input, out: &mut Writer) {
    out.put(map.rows()).put(map.cols()).line([*moves]);
    out.grid(map, |cell| map[cell]);
}

pub fn size(Input { map, moves }: &Input) -> Size {
    SIDE.size(map.rows().max(map.cols()))
        .max(MOVES.size(*moves))
}
