//! Marble Escape with precomputed slides, and all four tilts of a position worked out at once.
//!
//! A cell is a byte below 128, and a word holds a marble's cell after each tilt, clockwise from up.

use std::hint::select_unpredictable;

use super::*;

pub const CELLS: usize = 128;
/// The top bit of each byte.
const FLAGS: u32 = 0x8080_8080;
const ONES: u32 = 0x0101_0101;
/// The bytes of the tilts towards lower cells: up and left.
const BACKWARDS: u32 = 0xff00_00ff;
/// Every pair of inner cells.
const POSITIONS: usize = 4096;

/// Where a lone marble ends, from each cell.
pub struct Slides {
    ends: [[u8; 4]; CELLS],
    /// How far one cell is in each direction.
    strides: u32,
    hole: u32,
    cols: i32,
}

/// The four tilts of one position.
pub struct Tilts {
    pub reds: [u8; 4],
    pub blues: [u8; 4],
    /// A flag in the byte of each tilt that drops red alone.
    pub wins: u32,
}

/// A flag in each byte in which the two words agree.
fn equal(first: u32, second: u32) -> u32 {
    FLAGS.wrapping_sub(first ^ second) & FLAGS
}

impl Slides {
    pub fn of(Input { walls, hole, .. }: &Input) -> Self {
        let (walls, cols) = (walls.cells(), walls.cols() as usize);
        let hole = hole.row as usize * cols + hole.col as usize;
        let mut ends = [[0; 4]; CELLS];
        let inner = cols + 1..walls.len() - cols - 1;
        // A marble ends where it would from the next cell, so sweep against each tilt.
        let end = |cell: usize, next: usize, beyond: u8| {
            let stays = walls[next] | (cell == hole);
            select_unpredictable(stays, cell as u8, beyond)
        };
        let (mut left, mut right) = (0, 0);
        for (cell, mirror) in inner.clone().zip(inner.rev()) {
            let (above, below) = (cell - cols, mirror + cols);
            (left, right) = (end(cell, cell - 1, left), end(mirror, mirror + 1, right));
            ends[cell % CELLS][0] = end(cell, above, ends[above % CELLS][0]);
            ends[mirror % CELLS][1] = right;
            ends[mirror % CELLS][2] = end(mirror, below, ends[below % CELLS][2]);
            ends[cell % CELLS][3] = left;
        }
        Self {
            ends,
            strides: u32::from_le_bytes([cols as u8, 1, cols as u8, 1]),
            hole: hole as u32 * ONES,
            cols: cols as i32,
        }
    }

    pub fn cell(&self, pos: Pos) -> u8 {
        (pos.row * self.cols + pos.col) as u8
    }

    pub fn marbles(&self, red: u8, blue: u8) -> Marbles {
        let [red, blue] = [red, blue]
            .map(|cell| Pos::new(i32::from(cell) / self.cols, i32::from(cell) % self.cols));
        Marbles { red, blue }
    }

    pub fn alone(&self, cell: u8) -> [u8; 4] {
        self.ends[usize::from(cell) % CELLS]
    }

    #[inline(always)]
    pub fn tilts(&self, red: u8, blue: u8) -> Tilts {
        let [reds, blues] = [red, blue].map(|cell| u32::from_le_bytes(self.alone(cell)));
        let losses = equal(blues, self.hole);
        let wins = equal(reds, self.hole) & !losses;
        let collisions = (equal(reds, blues) & !losses) >> 7;
        let shortfalls = (collisions * 0xff) & self.strides;
        let red_trails = select_unpredictable(red > blue, BACKWARDS, !BACKWARDS);
        let back_off =
            |ends: u32, by: u32| (ends + (by & BACKWARDS) - (by & !BACKWARDS)).to_le_bytes();
        Tilts {
            reds: back_off(reds, shortfalls & red_trails),
            blues: back_off(blues, shortfalls & !red_trails),
            wins,
        }
    }
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    search(input, LIMIT, seen)
}

pub fn search(input: &Input, limit: i64, seen: &mut impl Checkpoints<State>) -> i64 {
    let slides = Slides::of(input);
    let [red, blue] = [input.start.red, input.start.blue].map(|pos| slides.cell(pos));
    // For each cell of red, a bit for each cell of blue.
    // Positions with blue in the hole start as visited, so that a lost branch needs no test.
    let lost = 1_u128 << slides.cell(input.hole);
    let mut visited = [[lost as u64, (lost >> 64) as u64]; CELLS];
    let mut visit = |red: u8, blue: u8| {
        let word = &mut visited[usize::from(red) % CELLS][usize::from(blue / 64 % 2)];
        let bit = 1 << (blue % 64);
        std::mem::replace(word, *word | bit) & bit == 0
    };
    visit(red, blue);
    let mut queue = [[0_u8; 2]; POSITIONS];
    queue[0] = [red, blue];
    let (mut head, mut tail) = (0, 1);
    for tilts in 1..=limit {
        if head == tail {
            break;
        }
        let level = head..tail;
        head = tail;
        for next in level {
            let [red, blue] = queue[next % POSITIONS];
            let after = slides.tilts(red, blue);
            let mut report = |turn: usize| {
                seen.checkpoint((4 * next + turn + 1) as u64, || {
                    let tilt = (slides.marbles(red, blue), Dir::ALL[turn]);
                    let to = slides.marbles(after.reds[turn], after.blues[turn]);
                    State::at(to, Some(tilt))
                });
            };
            if after.wins != 0 {
                report(after.wins.trailing_zeros() as usize / 8);
                return tilts;
            }
            for turn in 0..4 {
                report(turn);
                let (red, blue) = (after.reds[turn], after.blues[turn]);
                queue[tail % POSITIONS] = [red, blue];
                tail += usize::from(visit(red, blue));
            }
        }
    }
    NO_WAY
}
