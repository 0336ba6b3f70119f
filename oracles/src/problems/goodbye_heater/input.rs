//! The input of Goodbye, Heater!: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(2, 6, 11, 20);
pub const MAX_GOAL: i32 = 1000;
pub const ROUNDS: i64 = 100;
/// The ways of the heaters, in the order in which the input numbers them from 1.
pub const HEADINGS: [Dir; 4] = [Dir::Right, Dir::Left, Dir::Up, Dir::Down];
pub const WATCHED: u8 = 5;

/// A cell, and its upper or its right side.
pub type Wall = (Pos, Dir);

#[derive(Clone)]
pub struct Input {
    /// The input's own numbers.
    pub room: Grid<u8>,
    pub goal: i32,
    pub walls: Vec<Wall>,
}

impl Input {
    pub fn heaters(&self) -> impl Iterator<Item = (Pos, Dir)> {
        self.room
            .positions()
            .filter_map(|cell| Some((cell, heading(self.room[cell])?)))
    }

    pub fn watched(&self) -> Vec<Pos> {
        self.room.find(|&code| code == WATCHED).collect()
    }
}

fn heading(code: u8) -> Option<Dir> {
    HEADINGS.get(usize::from(code).wrapping_sub(1)).copied()
}

pub fn code(heading: Dir) -> u8 {
    1 + HEADINGS.iter().take_while(|&&dir| dir != heading).count() as u8
}

/// Whether a wall would stand right in front of a heater. Both its cells must be in the room.
pub fn smothers(room: &Grid<u8>, (cell, side): Wall) -> bool {
    room[cell] == code(side) || room[cell.step(side)] == code(side.opposite())
}

fields! {
    ROWS: ROWS, "rows", "the number of rows R", "행의 수 R";
    COLS: COLS, "columns", "the number of columns C", "열의 수 C";
    GOAL: AMOUNT, "temperature", "the temperature K", "기준 온도 K";
    CELL: CHOICE, "cell", "a cell's value", "칸의 값";
    WALLS: COUNT, "walls", "the number of walls W", "벽의 수 W";
    ROW: ROW, "wall-row", "a wall's row x", "벽의 행 x";
    COL: COL, "wall-column", "a wall's column y", "벽의 열 y";
    KIND: CHOICE, "wall-kind", "a wall's kind t", "벽의 종류 t";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let sides = reader.sides([&ROWS, &COLS], SIDE.all())?;
    let goal = reader.int(&GOAL, 1..=MAX_GOAL)?;
    let room = reader.grid(sides, |reader, cell| {
        let code = reader.int(&CELL, 0..=WATCHED)?;
        require! { reader, heading(code).is_none_or(|dir| cell.step(dir).is_on(sides)),
        "this heater blows out of the room", "이 온풍기는 방 밖을 향합니다" }
        Ok(code)
    })?;
    require! { reader, room.cells().iter().any(|&code| heading(code).is_some()),
    "the room has no heater (1 to 4)", "방에 온풍기(1~4)가 없습니다" }
    require! { reader, room.cells().contains(&WATCHED),
    "the room has no watched cell (5)", "방에 조사하는 칸(5)이 없습니다" }
    let count = reader.count(&WALLS, 0..=room.cells().len())?;
    let mut listed = room.map(|_| [false; 2]);
    let walls = reader.list(count, |reader, _| {
        let cell = reader.cell([&ROW, &COL], sides, 1)?;
        let side = [Dir::Up, Dir::Right][reader.one_of(&KIND, &[0_usize, 1])?];
        require! { reader, cell.step(side).is_on(sides),
        "this wall is not between two cells of the room", "이 벽은 방 안의 두 칸 사이에 있지 않습니다" }
        require! { reader, !replace(&mut listed[cell][side as usize], true),
        "this wall is listed twice", "같은 벽이 두 번 나옵니다" }
        require! { reader, !smothers(&room, (cell, side)),
        "this wall is right in front of a heater", "이 벽은 온풍기 바로 앞을 막습니다" }
        Ok((cell, side))
    })?;
    Ok(Input { room, goal, walls })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.room.rows(), input.room.cols(), input.goal]);
    out.grid(&input.room, |cell| input.room[cell]);
    out.line([input.walls.len()]);
    for &(cell, side) in &input.walls {
        out.cell(cell, 1).line([side as u8]);
    }
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.room.rows().max(input.room.cols()))
}
