//! Fishing King's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(2, 7, 25, 100);
pub const SHARKS: Extent<usize> = Extent::new(0, 12, 150, 10_000);
pub const MAX_SPEED: i32 = 1000;
pub const MAX_SIZE: u16 = 10_000;
/// In the order in which the input numbers them, from 1.
pub const DIRS: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Right, Dir::Left];

pub struct Input {
    pub rows: i32,
    pub cols: i32,
    pub sharks: Vec<Shark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shark {
    pub pos: Pos,
    pub speed: i32,
    pub dir: Dir,
    pub size: u16,
}

impl Input {
    pub fn sides(&self) -> (i32, i32) {
        (self.rows, self.cols)
    }

    /// The pool's length along a direction.
    pub fn length(&self, dir: Dir) -> i32 {
        [self.cols, self.rows][usize::from(dir.is_upright())]
    }

    /// The steps that take a shark to both walls and back to where it was.
    pub fn period(&self, dir: Dir) -> i32 {
        2 * (self.length(dir) - 1)
    }
}

fields! {
    ROWS: ROWS, "rows", "the number of rows R", "행의 수 R";
    COLS: COLS, "columns", "the number of columns C", "열의 수 C";
    COUNT: COUNT, "sharks", "the number of sharks M", "상어의 수 M";
    ROW: ROW, "shark-row", "a shark's row r", "상어의 행 r";
    COL: COL, "shark-column", "a shark's column c", "상어의 열 c";
    SPEED: AMOUNT, "speed", "a shark's speed s", "상어의 속력 s";
    DIRECTION: CHOICE, "direction", "a shark's direction d", "상어의 방향 d";
    SIZE: AMOUNT, "size", "a shark's size z", "상어의 크기 z";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let (rows, cols) = reader.sides([&ROWS, &COLS], SIDE.all())?;
    let count = reader.count(&COUNT, 0..=(rows * cols) as usize)?;
    let mut cell_taken = Grid::filled(rows, cols, false);
    let mut size_taken = [false; MAX_SIZE as usize + 1];
    let sharks = reader.list(count, |reader, _| {
        let pos = reader.cell([&ROW, &COL], (rows, cols), 1)?;
        let Pos { row, col } = pos + Pos::new(1, 1);
        require! { reader, !replace(&mut cell_taken[pos], true),
        "there is already a shark on ({row},{col})", "({row},{col})에는 이미 상어가 있습니다" }
        let speed = reader.int(&SPEED, 0..=MAX_SPEED)?;
        let dir = DIRS[reader.int(&DIRECTION, 1..=DIRS.len())? - 1];
        let size = reader.int(&SIZE, 1..=MAX_SIZE)?;
        require! { reader, !replace(&mut size_taken[usize::from(size)], true),
        "there is already a shark of size {size}", "크기가 {size}인 상어가 이미 있습니다" }
        Ok(Shark {
            pos,
            speed,
            dir,
            size,
        })
    })?;
    Ok(Input { rows, cols, sharks })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.rows)
        .put(input.cols)
        .line([input.sharks.len()]);
    for shark in &input.sharks {
        let dir = 1 + DIRS.iter().take_while(|&&dir| dir != shark.dir).count();
        out.cell(shark.pos, 1).put(shark.speed).put(dir);
        out.put(shark.size).end();
    }
}

pub fn size(input: &Input) -> Size {
    let side = input.rows.max(input.cols);
    SIDE.size(side).max(SHARKS.size(input.sharks.len()))
}
