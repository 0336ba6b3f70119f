//! The input of Merge Tiles: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(1, 6, 12, 20);
pub const MOVES: usize = 5;
pub const MAX_TILE: u32 = 1024;
pub const VALUES: [u32; 11] = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, MAX_TILE];

/// A square board, on which 0 is an empty cell.
pub type Input = Grid<u32>;

pub fn largest(tiles: &Grid<u32>) -> u32 {
    tiles.cells().iter().copied().max().unwrap_or(0)
}

/// The cells of row or column `line`, starting from the edge that `dir` points at.
pub fn line_cells(side: i32, dir: Dir, line: i32) -> impl Iterator<Item = Pos> {
    let edge = match dir {
        Dir::Up => Pos::new(0, line),
        Dir::Right => Pos::new(line, side - 1),
        Dir::Down => Pos::new(side - 1, line),
        Dir::Left => Pos::new(line, 0),
    };
    (0..side).map(move |place| edge.ahead(dir, -place))
}

fields! {
    BOARD_SIDE: SIDE, "side", "the side N", "보드의 크기 N";
    TILE: AMOUNT, "tile", "a cell's value", "칸의 값";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&BOARD_SIDE, SIDE.all())?;
    let tiles = reader.grid((side, side), |reader, _| reader.one_of(&TILE, &VALUES))?;
    require! { reader, largest(&tiles) > 0, "the board must hold at least one tile", "보드에 블록이 적어도 하나 있어야 합니다" }
    Ok(tiles)
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.rows()]);
    out.grid(input, |cell| input[cell]);
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.rows())
}
