//! Both New Games on intrusive stacks, stopping as soon as a position comes round again.
//!
//! Cells and pieces are nodes of one byte. The board has a blue rim, and the pieces take the
//! numbers of its top row, so one table says what stands on a cell and what rides on a piece.

use super::*;

const WIDTH: u8 = 16;
const NONE: u8 = 0;
/// What each heading adds to a cell, wrapping.
const STRIDES: [u8; 5] = [0, 1, 1u8.wrapping_neg(), WIDTH.wrapping_neg(), WIDTH];

pub struct Table {
    colour: [Colour; 256],
    /// The piece that stands on each node.
    above: [u8; 256],
    /// By piece: the node that it stands on, its cell, and its direction.
    below: [u8; 16],
    cell: [u8; 16],
    stride: [u8; 16],
    pub pieces: u8,
}

/// How a game turns out within a number of turns.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Ends { turn: u32, step: u32 },
    Repeats,
    GoesOn,
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    match run(input, LAST_TURN, seen) {
        Fate::Ends { turn, .. } => turn.into(),
        Fate::Repeats | Fate::GoesOn => -1,
    }
}

pub fn fate(input: &Input, turns: u32) -> Fate {
    run(input, turns, &mut Silent)
}

fn run(input: &Input, turns: u32, seen: &mut impl Checkpoints<State>) -> Fate {
    match input.edition {
        Edition::First => run_edition::<false>(input, turns, seen),
        Edition::Second => run_edition::<true>(input, turns, seen),
    }
}

/// Compiled once for each edition, so that no go tests which it is.
fn run_edition<const SPLITS: bool>(
    input: &Input,
    turns: u32,
    seen: &mut impl Checkpoints<State>,
) -> Fate {
    let mut table = Table::new(input);
    // Brent's method: each position is compared with one that is renewed ever more rarely.
    let (mut earlier, mut renewal) = (table.position(), 4);
    for turn in 1..=turns {
        for piece in 1..table.pieces + 1 {
            let over = table.act(piece, SPLITS);
            let step = (turn - 1) * u32::from(table.pieces) + u32::from(piece);
            seen.checkpoint(step.into(), || table.state());
            if over {
                return Fate::Ends { turn, step };
            }
        }
        let position = table.position();
        if position == earlier {
            return Fate::Repeats;
        }
        if turn == renewal {
            (earlier, renewal) = (position, renewal * 2 + 8);
        }
    }
    Fate::GoesOn
}

fn node(cell: Pos) -> u8 {
    (cell.row as u8 + 1) * WIDTH + cell.col as u8 + 1
}

/// A piece's index in the short tables. The mask spares a bounds check.
fn slot(piece: u8) -> usize {
    usize::from(piece % 16)
}

impl Table {
    pub fn new(input: &Input) -> Self {
        let mut table = Self {
            colour: [Blue; 256],
            above: [NONE; 256],
            below: [NONE; 16],
            cell: [NONE; 16],
            stride: [0; 16],
            pieces: input.pieces.len() as u8,
        };
        for (row, colours) in (0..).zip(input.board.cells().chunks(input.side() as usize)) {
            let first = usize::from(node(Pos::new(row, 0)));
            table.colour[first..first + colours.len()].copy_from_slice(colours);
        }
        for (piece, start) in (1..).zip(&input.pieces) {
            table.cell[slot(piece)] = node(start.cell);
            table.stride[slot(piece)] = STRIDES[usize::from(start.heading.0)];
            table.link(node(start.cell), piece);
        }
        table
    }

    /// Gives a piece, counted from 1, its go. Says whether that ends the game.
    #[inline(always)]
    pub fn act(&mut self, piece: u8, splits: bool) -> bool {
        let (from, base) = (self.cell[slot(piece)], self.below[slot(piece)]);
        if !splits && base != from {
            return false;
        }
        let stride = self.stride[slot(piece)];
        let bounces = self.colour[usize::from(from.wrapping_add(stride))] == Blue;
        let stride = std::hint::select_unpredictable(bounces, stride.wrapping_neg(), stride);
        self.stride[slot(piece)] = stride;
        let to = from.wrapping_add(stride);
        let colour = self.colour[usize::from(to)];
        if colour == Blue {
            return false;
        }
        self.above[usize::from(base)] = NONE;
        if self.on(piece) | self.on(to) == NONE {
            self.cell[slot(piece)] = to;
            self.link(to, piece);
            return false;
        }
        self.pile(piece, to, colour == Red) >= 4
    }

    /// Puts a piece and its riders on top of a cell's stack, and gives the new height.
    #[inline(always)]
    fn pile(&mut self, piece: u8, to: u8, reversed: bool) -> u32 {
        let (mut top, mut height) = (to, 0);
        while self.on(top) != NONE {
            (top, height) = (self.on(top), height + 1);
        }
        let mut rider = self.on(piece);
        self.cell[slot(piece)] = to;
        let mut lowest = piece;
        if reversed {
            self.above[usize::from(piece)] = NONE;
        }
        while rider != NONE {
            let next = self.on(rider);
            self.cell[slot(rider)] = to;
            if reversed {
                self.link(rider, lowest);
                lowest = rider;
            }
            (rider, height) = (next, height + 1);
        }
        self.link(top, lowest);
        height + 1
    }

    fn on(&self, node: u8) -> u8 {
        self.above[usize::from(node)]
    }

    fn link(&mut self, node: u8, piece: u8) {
        self.above[usize::from(node)] = piece;
        self.below[slot(piece)] = node;
    }

    /// All that decides the rest of the game.
    fn position(&self) -> [[u8; 16]; 2] {
        [self.below, self.stride]
    }

    pub fn state(&self) -> State {
        let mut state = State::default();
        for (piece, place) in (1..=self.pieces).zip(&mut state.0) {
            let (cell, stride) = (self.cell[slot(piece)], self.stride[slot(piece)]);
            let (mut node, mut level) = (self.below[slot(piece)], 0);
            while node != cell {
                (node, level) = (self.below[slot(node)], level + 1);
            }
            let heading = STRIDES.iter().position(|&other| other == stride);
            *place = heading.map(|heading| Place {
                cell: Pos::new(i32::from(cell / WIDTH) - 1, i32::from(cell % WIDTH) - 1),
                level,
                heading: Heading(heading as u8),
            });
        }
        state
    }
}
