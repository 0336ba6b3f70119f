//! Shark Middle School's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(1, 5, 10, 20);
pub const MAX_COLOURS: i8 = 5;
/// What a cell holds, beside the colours from 1. No input has an empty one.
pub const RAINBOW: i8 = 0;
pub const BLACK: i8 = -1;
pub const EMPTY: i8 = -2;

#[derive(Clone)]
pub struct Input {
    pub colours: i8,
    pub board: Grid<i8>,
}

fields! {
    BOARD: SIDE, "side", "the board's side N", "격자의 크기 N";
    COLOURS: AMOUNT, "colours", "the number of colours M", "색의 수 M";
    BLOCK: CHOICE, "block", "a block", "블록";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&BOARD, SIDE.all())?;
    let colours = reader.int(&COLOURS, 1..=MAX_COLOURS)?;
    // A black block takes no part, which makes it the simplest.
    let blocks: Vec<i8> = (BLACK..=colours).collect();
    let board = reader.grid((side, side), |it, _| it.one_of(&BLOCK, &blocks))?;
    Ok(Input { colours, board })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.board.rows()).line([input.colours]);
    out.grid(&input.board, |cell| input.board[cell]);
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.board.rows())
}
