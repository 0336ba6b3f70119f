//! The Blizzard's input: how it is read, and how it is written.

use super::*;

/// The rings of cells around the centre.
pub const RINGS: Extent<i32> = Extent::new(1, 3, 8, 24);
pub const SPELLS: Extent<usize> = Extent::new(1, 8, 30, 100);
/// The shortest run that explodes.
pub const CRITICAL: usize = 4;
/// By their numbers in the input, from 1.
const HEADINGS: [Dir; 4] = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];

#[derive(Clone)]
pub struct Input {
    pub rings: i32,
    /// The marbles, from spiral cell 1 on.
    pub line: Vec<u8>,
    pub spells: Vec<Spell>,
}

#[derive(Clone, Copy)]
pub struct Spell {
    pub dir: Dir,
    pub reach: i32,
}

impl Input {
    /// The board on which a line lies.
    pub fn board(&self, line: &[u8]) -> Grid<u8> {
        let mut board = Grid::filled(2 * self.rings + 1, 2 * self.rings + 1, 0);
        for (cell, &marble) in spiral(self.rings).into_iter().zip(line) {
            board[cell] = marble;
        }
        board
    }
}

/// How many marbles fit on a board.
pub fn capacity(rings: i32) -> usize {
    (4 * rings * (rings + 1)) as usize
}

/// The cells in their order, without the centre.
pub fn spiral(rings: i32) -> Vec<Pos> {
    let (mut cell, mut dir) = (Pos::new(rings, rings), Dir::Left);
    let mut cells = Vec::with_capacity(capacity(rings) + 1);
    for leg in 0..=4 * rings {
        for _ in 0..=leg / 2 {
            cell = cell.step(dir);
            cells.push(cell);
        }
        dir = dir.counter_clockwise();
    }
    // The last leg ends one cell off the board.
    cells.pop();
    cells
}

fields! {
    BOARD: SIDE, "side", "the board's side N", "격자의 크기 N";
    COUNT: COUNT, "spells", "the number of spells M", "마법의 수 M";
    MARBLE: AMOUNT, "marble", "a cell's value", "칸의 값";
    WAY: CHOICE, "direction", "the direction d", "방향 d";
    REACH: AMOUNT, "reach", "the reach s", "거리 s";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&BOARD, 3..=2 * RINGS.max + 1)?;
    require! { reader, side % 2 == 1,
    "the board's side N must be odd", "격자의 크기 N은 홀수여야 합니다" }
    let (rings, count) = (side / 2, reader.count(&COUNT, SPELLS.all())?);
    let board = reader.grid((side, side), |reader, cell| {
        let marble: u8 = reader.int(&MARBLE, 0..=3)?;
        require! { reader, marble == 0 || cell != Pos::new(rings, rings),
        "the centre is the shark's cell, and must hold 0",
        "한가운데는 상어의 칸이므로 0이어야 합니다" }
        Ok((marble, reader.mark()))
    })?;
    let mut line = Vec::new();
    for (place, cell) in spiral(rings).into_iter().enumerate() {
        let (marble @ 1.., mark) = board[cell] else {
            continue;
        };
        let fault = if place > line.len() {
            text! {
                "this marble follows an empty cell on the spiral, but the line must have no gap",
                "나선에서 이 구슬보다 앞에 빈칸이 있습니다. 구슬은 빈틈없이 놓여야 합니다"
            }
        } else if line.ends_with(&[marble; CRITICAL - 1]) {
            text! {
                "this is the fourth equal marble in a row on the spiral, but at most three may be",
                "나선에서 같은 구슬이 네 개째 이어집니다. 세 개까지만 연속할 수 있습니다"
            }
        } else {
            line.push(marble);
            continue;
        };
        return Err(reader.reject_at(mark, fault));
    }
    let spells = reader.list(count, |reader, _| {
        Ok(Spell {
            dir: HEADINGS[reader.int(&WAY, 1..=4_usize)? - 1],
            reach: reader.int(&REACH, 1..=rings)?,
        })
    })?;
    Ok(Input {
        rings,
        line,
        spells,
    })
}

pub fn write(input: &Input, out: &mut Writer) {
    let board = input.board(&input.line);
    out.put(board.rows()).line([input.spells.len()]);
    out.grid(&board, |cell| board[cell]);
    for spell in &input.spells {
        let before = HEADINGS.iter().take_while(|&&dir| dir != spell.dir).count();
        out.put(before + 1).line([spell.reach]);
    }
}

pub fn size(input: &Input) -> Size {
    RINGS.size(input.rings).max(SPELLS.size(input.spells.len()))
}
