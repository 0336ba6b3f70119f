//! The input of Rolling a Die: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(1, 6, 12, 20);
pub const LENGTH: Extent<usize> = Extent::new(1, 24, 200, 1000);

#[derive(Clone)]
pub struct Input {
    pub map: Grid<u8>,
    pub start: Pos,
    /// North is up.
    pub commands: Vec<Dir>,
}

impl Input {
    /// Whatever the map holds under the die becomes 0.
    pub fn new(mut map: Grid<u8>, start: Pos, commands: Vec<Dir>) -> Self {
        map[start] = 0;
        Self {
            map,
            start,
            commands,
        }
    }
}

fields! {
    ROWS: ROWS, "rows", "the map's height N", "지도의 세로 크기 N";
    COLS: COLS, "columns", "the map's width M", "지도의 가로 크기 M";
    ROW: ROW, "start-row", "the die's row x", "주사위의 행 x";
    COL: COL, "start-column", "the die's column y", "주사위의 열 y";
    COMMANDS: COUNT, "commands", "the number of commands K", "명령의 수 K";
    CELL: AMOUNT, "cell", "a number of the map", "지도에 쓰인 수";
    COMMAND: CHOICE, "command", "a command", "이동 명령";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let sides = reader.sides([&ROWS, &COLS], SIDE.all())?;
    let start @ Pos { row, col } = reader.cell([&ROW, &COL], sides, 0)?;
    let count = reader.count(&COMMANDS, LENGTH.all())?;
    let map = reader.grid(sides, |reader, cell| match reader.int(&CELL, 0..=9)? {
        1.. if cell == start => Err(reader.reject(text! {
            "the die starts on ({row},{col}), so that cell must be 0", "주사위가 놓인 ({row},{col}) 칸은 0이어야 합니다"
        })),
        number => Ok(number),
    })?;
    let commands = reader.list(count, |reader, _| {
        Ok([Right, Left, Up, Down][reader.int(&COMMAND, 1..=4_usize)? - 1])
    })?;
    Ok(Input::new(map, start, commands))
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.map.rows()).put(input.map.cols());
    out.cell(input.start, 0).put(input.commands.len()).end();
    out.grid(&input.map, |cell| input.map[cell]);
    out.line(input.commands.iter().map(|&dir| [3, 1, 4, 2][dir as usize]));
}

pub fn size(input: &Input) -> Size {
    let side = input.map.rows().max(input.map.cols());
    SIDE.size(side).max(LENGTH.size(input.commands.len()))
}
