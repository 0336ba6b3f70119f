//! The input of both Monomino Dominoes: how it is read, and how it is written.

use super::*;

pub const LENGTH: Extent<usize> = Extent::new(1, 24, 200, 10_000);

#[derive(Clone)]
pub struct Input {
    pub edition: Edition,
    pub blocks: Vec<Block>,
}

/// A block on the red board.
#[derive(Clone, Copy)]
pub struct Block {
    /// As the green well sees it.
    pub form: Form,
    pub row: u8,
    pub col: u8,
}

/// In the order of t.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Single,
    /// Two lanes of one line.
    Lying,
    /// Two lines of one lane.
    Standing,
}

/// A block as one well sees it.
#[derive(Clone, Copy)]
pub struct Piece {
    pub form: Form,
    /// The lower one, if it has two.
    pub lane: usize,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Single, Self::Lying, Self::Standing];

    pub const fn transposed(self) -> Self {
        [Self::Single, Self::Standing, Self::Lying][self as usize]
    }

    /// Its lines and lanes.
    pub const fn sides(self) -> (usize, usize) {
        [(1, 1), (1, 2), (2, 1)][self as usize]
    }

    /// The last row and column that it can have on the red board.
    pub const fn last_cell(self) -> (u8, u8) {
        let (rows, cols) = self.sides();
        ((LANES - rows) as u8, (LANES - cols) as u8)
    }
}

impl Piece {
    pub const fn new(form: Form, lane: u8) -> Self {
        let lane = lane as usize;
        Self { form, lane }
    }
}

impl Block {
    /// For the green well, and for the blue one.
    #[inline]
    pub const fn pieces(self) -> [Piece; 2] {
        [
            Piece::new(self.form, self.col),
            Piece::new(self.form.transposed(), self.row),
        ]
    }
}

fields! {
    BLOCKS: COUNT, "blocks", "the number of blocks N", "블록의 개수 N";
    FORM: CHOICE, "kind", "a block's kind t", "블록의 종류 t";
    ROW: AMOUNT, "row", "a block's row x", "블록의 행 x";
    COL: AMOUNT, "column", "a block's column y", "블록의 열 y";
}

pub fn read(reader: &mut Reader, edition: Edition) -> Read<Input> {
    let count = reader.count(&BLOCKS, LENGTH.all())?;
    let blocks = reader.list(count, |reader, _| {
        let form = Form::ALL[reader.int(&FORM, 1..=3_usize)? - 1];
        let (last_row, last_col) = form.last_cell();
        let (row, col) = (
            reader.int(&ROW, 0..=last_row)?,
            reader.int(&COL, 0..=last_col)?,
        );
        Ok(Block { form, row, col })
    })?;
    Ok(Input { edition, blocks })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.blocks.len()]);
    for block in &input.blocks {
        out.line([block.form as u8 + 1, block.row, block.col]);
    }
}

pub fn size(input: &Input) -> Size {
    LENGTH.size(input.blocks.len())
}
