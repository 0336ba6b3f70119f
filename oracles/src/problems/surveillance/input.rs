//! The input of Surveillance: how it is read, and how it is written.

use super::{Dir::*, *};

pub const SIDE: Extent<i32> = Extent::new(1, 5, 7, 8);
pub const CAMERAS: Extent<usize> = Extent::new(0, 4, 6, 8);
pub const EMPTY: u8 = 0;
pub const WALL: u8 = 6;

/// Between `EMPTY` and `WALL`, a value is a camera's type.
pub type Input = Grid<u8>;

pub fn is_camera(value: u8) -> bool {
    value != EMPTY && value != WALL
}

/// In reading order.
pub fn cameras(office: &Input) -> Vec<Pos> {
    office.find(|&value| is_camera(value)).collect()
}

/// The ways in which a camera of this type looks, for each of its settings.
pub fn settings(kind: u8) -> &'static [&'static [Dir]] {
    match kind {
        1 => &[&[Up], &[Right], &[Down], &[Left]],
        2 => &[&[Up, Down], &[Left, Right]],
        3 => &[&[Up, Right], &[Right, Down], &[Down, Left], &[Left, Up]],
        4 => &[
            &[Left, Up, Right],
            &[Up, Right, Down],
            &[Right, Down, Left],
            &[Down, Left, Up],
        ],
        _ => &[&Dir::ALL],
    }
}

fields! {
    ROWS: ROWS, "rows", "the number of rows N", "행의 수 N";
    COLS: COLS, "columns", "the number of columns M", "열의 수 M";
    CELL: CHOICE, "cell", "a cell's value", "칸의 값";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let sides = reader.sides([&ROWS, &COLS], SIDE.all())?;
    let mut cameras = 0;
    reader.grid(sides, |reader, _| {
        let value = reader.int(&CELL, EMPTY..=WALL)?;
        cameras += usize::from(is_camera(value));
        require! { reader, cameras <= CAMERAS.max,
        "this is a ninth camera, but there are at most 8",
        "CCTV는 최대 8대인데 이것이 아홉 번째입니다" }
        Ok(value)
    })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.rows(), input.cols()]);
    out.grid(input, |cell| input[cell]);
}

pub fn size(input: &Input) -> Size {
    let cameras = input.find(|&value| is_camera(value)).count();
    SIDE.size(input.rows().max(input.cols()))
        .max(CAMERAS.size(cameras))
}
