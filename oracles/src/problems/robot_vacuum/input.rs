//! Robot Vacuum's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(3, 9, 25, 50);

#[derive(Clone)]
pub struct Input {
    /// No cell is clean yet.
    pub floor: Grid<Floor>,
    pub start: Pos,
    pub heading: Dir,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Floor {
    Dirty,
    Wall,
    Clean,
}

fields! {
    ROWS: ROWS, "rows", "the number of rows N", "행의 수 N";
    COLS: COLS, "columns", "the number of columns M", "열의 수 M";
    ROW: ROW, "start-row", "the robot's row r", "로봇의 행 r";
    COL: COL, "start-column", "the robot's column c", "로봇의 열 c";
    HEADING: CHOICE, "heading", "the robot's heading d", "로봇의 방향 d";
    CELL: CHOICE, "cell", "a cell of the room", "방의 칸";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let (rows, cols) = reader.sides([&ROWS, &COLS], SIDE.all())?;
    // The robot stands inside the outer ring.
    let start = reader.cell([&ROW, &COL], (rows - 2, cols - 2), 1)? + Pos::new(1, 1);
    let heading = Dir::ALL[reader.int(&HEADING, 0..=3_usize)?];
    let floor = reader.grid((rows, cols), |reader, cell @ Pos { row, col }| {
        match reader.int(&CELL, 0..=1)? {
            1 if cell == start => Err(reader.reject(text! {
                "the robot starts on ({row},{col}), so that cell must be 0", "로봇이 출발하는 ({row},{col}) 칸은 0이어야 합니다"
            })),
            0 if cell.is_rim((rows, cols)) => Err(reader.reject(text! {
                "({row},{col}) is on the outer ring, so it must be a wall, 1", "({row},{col}) 칸은 가장자리이므로 벽(1)이어야 합니다"
            })),
            0 => Ok(Dirty),
            _ => Ok(Wall),
        }
    })?;
    Ok(Input {
        floor,
        start,
        heading,
    })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.floor.rows(), input.floor.cols()]);
    out.cell(input.start, 0).put(input.heading as u8).end();
    out.grid(&input.floor, |cell| u8::from(input.floor[cell] == Wall));
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.floor.rows().max(input.floor.cols()))
}
