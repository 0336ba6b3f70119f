//! The Rain Dance's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(2, 5, 15, 50);
pub const MOVES: Extent<usize> = Extent::new(1, 6, 30, 100);
pub const MAX_WATER: i32 = 100;
pub const MAX_DISTANCE: i32 = 50;
/// Direction 1. The others follow clockwise.
const FIRST_WAY: Dir8 = Dir8::Left;
pub const DIAGONALS: [Pos; 4] = [
    Pos::new(-1, -1),
    Pos::new(-1, 1),
    Pos::new(1, -1),
    Pos::new(1, 1),
];

#[derive(Clone)]
pub struct Input {
    pub water: Grid<i32>,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub dir: Dir8,
    pub distance: i32,
}

impl Move {
    /// The change of row and column, before it wraps.
    pub fn drift(self) -> Pos {
        let Pos { row, col } = self.dir.offset();
        Pos::new(row * self.distance, col * self.distance)
    }
}

impl Input {
    pub fn side(&self) -> i32 {
        self.water.rows()
    }

    /// Row by row.
    pub fn first_clouds(&self) -> Vec<Pos> {
        let corner = Pos::new(self.side() - 2, 0);
        positions(2, 2).map(|cell| corner + cell).collect()
    }
}

fields! {
    BOARD: SIDE, "side", "the board's side N", "격자의 크기 N";
    COUNT: COUNT, "moves", "the number of moves M", "이동 횟수 M";
    WATER: AMOUNT, "water", "a cell's water", "칸의 물의 양";
    WAY: CHOICE, "direction", "the direction d", "방향 d";
    DISTANCE: AMOUNT, "distance", "the distance s", "거리 s";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&BOARD, SIDE.all())?;
    let count = reader.count(&COUNT, MOVES.all())?;
    let water = reader.grid((side, side), |reader, _| reader.int(&WATER, 0..=MAX_WATER))?;
    let moves = reader.list(count, |reader, _| {
        Ok(Move {
            dir: FIRST_WAY.turned(reader.int(&WAY, 1..=8)? - 1),
            distance: reader.int(&DISTANCE, 1..=MAX_DISTANCE)?,
        })
    })?;
    Ok(Input { water, moves })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.side()).line([input.moves.len()]);
    out.grid(&input.water, |cell| input.water[cell]);
    for &Move { dir, distance } in &input.moves {
        out.line([dir.turned(-(FIRST_WAY as i32)) as i32 + 1, distance]);
    }
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.side()).max(MOVES.size(input.moves.len()))
}
