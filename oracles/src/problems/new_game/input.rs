//! The input of both New Games: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(4, 6, 9, 12);
pub const MIN_PIECES: usize = 4;
pub const MAX_PIECES: usize = 10;
pub const LAST_TURN: u32 = 1000;

#[derive(Clone, PartialEq)]
pub struct Input {
    pub edition: Edition,
    pub board: Grid<Colour>,
    pub pieces: Vec<Piece>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    pub cell: Pos,
    pub heading: Heading,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Colour {
    White,
    Red,
    Blue,
    /// What lies beyond the board.
    Edge,
}

pub const COLOURS: [Colour; 3] = [White, Red, Blue];

/// The pieces on each cell, bottom first.
pub type Stacks = Grid<Vec<usize>>;

/// A direction by its number in the input. Wrong arithmetic on it can give 0, which leads nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading(pub u8);

impl Heading {
    const DIRS: [Dir; 4] = [Dir::Right, Dir::Left, Dir::Up, Dir::Down];

    pub fn dir(self) -> Option<Dir> {
        Self::DIRS.get(usize::from(self.0).checked_sub(1)?).copied()
    }

    pub fn opposite(self) -> Self {
        Self([0, 2, 1, 4, 3][usize::from(self.0)])
    }

    pub fn step(self, from: Pos) -> Pos {
        const STEPS: [(i32, i32); 5] = [(0, 0), (0, 1), (0, -1), (-1, 0), (1, 0)];
        let (rows, cols) = STEPS[usize::from(self.0)];
        Pos::new(from.row + rows, from.col + cols)
    }
}

impl From<Dir> for Heading {
    fn from(dir: Dir) -> Self {
        Self([3, 1, 4, 2][dir as usize])
    }
}

impl Input {
    pub fn side(&self) -> i32 {
        self.board.rows()
    }

    pub fn colour(&self, cell: Pos) -> Colour {
        self.board.get(cell).copied().unwrap_or(Edge)
    }

    pub fn stacks(&self) -> Stacks {
        let mut stacks = self.board.map(|_| Vec::new());
        for (number, piece) in self.pieces.iter().enumerate() {
            stacks[piece.cell].push(number);
        }
        stacks
    }

    pub fn is_free(&self, cell: Pos) -> bool {
        self.board.contains(cell) && self.pieces.iter().all(|piece| piece.cell != cell)
    }

    /// Whether the pieces are all on the board and on different cells, as an input needs.
    pub fn is_valid(&self) -> bool {
        self.pieces.iter().enumerate().all(|(index, piece)| {
            let earlier = &self.pieces[..index];
            self.board.contains(piece.cell) && earlier.iter().all(|other| other.cell != piece.cell)
        })
    }
}

fields! {
    N: SIDE, "side", "the side N", "체스판의 크기 N";
    PIECES: COUNT, "pieces", "the number of pieces K", "말의 개수 K";
    COLOUR: CHOICE, "colour", "a cell's colour", "칸의 색";
    ROW: ROW, "piece-row", "a piece's row", "말의 행";
    COL: COL, "piece-column", "a piece's column", "말의 열";
    DIRECTION: CHOICE, "piece-direction", "a piece's direction", "말의 이동 방향";
}

pub fn read(reader: &mut Reader, edition: Edition) -> Read<Input> {
    let side = reader.int(&N, SIDE.all())?;
    let count = reader.count(&PIECES, MIN_PIECES..=MAX_PIECES)?;
    let board = reader.grid((side, side), |reader, _| {
        Ok(COLOURS[reader.int(&COLOUR, 0..=2_usize)?])
    })?;
    let pieces = reader.list(count, |reader, earlier: &[Piece]| {
        let cell = reader.cell([&ROW, &COL], (side, side), 1)?;
        if let Some(index) = earlier.iter().position(|piece| piece.cell == cell) {
            let (other, cell) = (index + 1, cell.label(1));
            return Err(reader.reject(text! {
                "piece {other} already starts on {cell}", "{cell}에는 이미 {other}번 말이 있습니다"
            }));
        }
        let heading = Heading(reader.int(&DIRECTION, 1..=4)?);
        Ok(Piece { cell, heading })
    })?;
    Ok(Input {
        edition,
        board,
        pieces,
    })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.side()).put(input.pieces.len()).end();
    out.grid(&input.board, |cell| input.board[cell] as u8);
    for piece in &input.pieces {
        out.cell(piece.cell, 1).put(piece.heading.0).end();
    }
}

pub fn size(input: &Input) -> Size {
    SIDE.size(input.side())
}
