//! The input of Wizard Shark and Fireballs: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(4, 7, 15, 50);
pub const BALLS: Extent<usize> = Extent::new(0, 12, 100, 2500);
pub const ROUNDS: Extent<u32> = Extent::new(1, 12, 60, 1000);
pub const MAX_MASS: i32 = 1000;
pub const MAX_SPEED: i32 = 1000;

#[derive(Clone)]
pub struct Input {
    pub side: i32,
    pub balls: Vec<Ball>,
    pub rounds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ball {
    pub pos: Pos,
    pub mass: i32,
    pub speed: i32,
    pub dir: Dir8,
}

impl Input {
    pub fn sides(&self) -> (i32, i32) {
        (self.side, self.side)
    }
}

impl Ball {
    /// Where so many cells take it, before the board wraps.
    pub fn ahead(&self, cells: i32) -> Pos {
        let Pos { row, col } = self.dir.offset();
        self.pos + Pos::new(row * cells, col * cells)
    }
}

fields! {
    BOARD: SIDE, "side", "the board's side N", "격자의 크기 N";
    COUNT: COUNT, "fireballs", "the number of fireballs M", "파이어볼의 수 M";
    TIME: AMOUNT, "rounds", "the number of rounds K", "이동 횟수 K";
    ROW: ROW, "row", "a fireball's row r", "파이어볼의 행 r";
    COL: COL, "column", "a fireball's column c", "파이어볼의 열 c";
    MASS: AMOUNT, "mass", "a fireball's mass m", "파이어볼의 질량 m";
    SPEED: AMOUNT, "speed", "a fireball's speed s", "파이어볼의 속력 s";
    DIRECTION: CHOICE, "direction", "a fireball's direction d", "파이어볼의 방향 d";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&BOARD, SIDE.all())?;
    let count = reader.count(&COUNT, 0..=(side * side) as usize)?;
    let rounds = reader.int(&TIME, ROUNDS.all())?;
    let mut taken = Grid::filled(side, side, false);
    let balls = reader.list(count, |reader, _| {
        let pos = reader.cell([&ROW, &COL], (side, side), 1)?;
        let Pos { row, col } = pos + Pos::new(1, 1);
        require! { reader, !replace(&mut taken[pos], true),
        "there is already a fireball on ({row},{col})", "({row},{col})에는 이미 파이어볼이 있습니다" }
        Ok(Ball {
            pos,
            mass: reader.int(&MASS, 1..=MAX_MASS)?,
            speed: reader.int(&SPEED, 1..=MAX_SPEED)?,
            dir: Dir8::ALL[reader.int(&DIRECTION, 0..=7_usize)?],
        })
    })?;
    Ok(Input {
        side,
        balls,
        rounds,
    })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.side)
        .put(input.balls.len())
        .line([input.rounds]);
    for ball in &input.balls {
        out.cell(ball.pos, 1)
            .line([ball.mass, ball.speed, ball.dir as i32]);
    }
}

pub fn size(input: &Input) -> Size {
    let board = SIDE.size(input.side).max(BALLS.size(input.balls.len()));
    board.max(ROUNDS.size(input.rounds))
}
