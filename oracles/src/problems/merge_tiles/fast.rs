//! Merge Tiles on exponents, searching only boards that could still beat the best tile.
//!
//! A move at most doubles a tile, so only tiles within that many doublings of a target can be part
//! of it, and they must add up to it. The last move is never played: it only needs two of the best
//! tiles to see each other.

use super::*;

/// A power of two above the most cells, so that a masked index needs no bounds check.
const CELLS: usize = ((SIDE.max * SIDE.max) as usize).next_power_of_two();

/// Exponents, row by row. 0 is an empty cell.
type Board = [u8; CELLS];

struct Search<'a, P> {
    side: usize,
    best: u8,
    seen: &'a mut P,
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    search(input, MOVES, seen)
}

pub fn search(input: &Input, moves: usize, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut board = [0; CELLS];
    for (exponent, &tile) in board.iter_mut().zip(input.cells()) {
        *exponent = tile.max(1).ilog2() as u8;
    }
    let (side, best) = (input.rows() as usize, 0);
    let mut search = Search { side, best, seen };
    search.visit(&board, 0, moves as u8);
    1 << search.best
}

impl<P: Checkpoints<State>> Search<'_, P> {
    fn visit(&mut self, board: &Board, step: u64, left: u8) {
        let side = self.side;
        let cells = &board[..side * side];
        let state = || State(values(cells, side as i32), last_move(step));
        self.seen.checkpoint(step, state);
        let largest = cells.iter().fold(0, |largest, &cell| largest.max(cell));
        self.best = self.best.max(largest);
        if left == 1 {
            self.best += u8::from(largest == self.best && self.pair_meets(cells));
            return;
        }
        let ceiling = ceiling(cells, largest, left, self.best);
        for dir in Dir::ALL {
            if ceiling <= self.best {
                return;
            }
            let mut next = [0; CELLS];
            self.shift(board, dir, &mut next);
            if next[..cells.len()] != *cells {
                self.visit(&next, 4 * step + 1 + dir as u64, left - 1);
            }
        }
    }

    fn shift(&self, board: &Board, dir: Dir, next: &mut Board) {
        let side = self.side;
        let (edge, across, along) = match dir {
            Dir::Up => (0, 1, side),
            Dir::Right => (side - 1, side, 1usize.wrapping_neg()),
            Dir::Down => (side * (side - 1), 1, side.wrapping_neg()),
            Dir::Left => (0, side, 1),
        };
        for line in 0..side {
            let mut from = edge + line * across;
            // The last tile written, and its exponent while it can still merge.
            let (mut to, mut open) = (from.wrapping_sub(along), 0);
            for _ in 0..side {
                let tile = board[from % CELLS];
                from = from.wrapping_add(along);
                if tile != 0 {
                    let merges = tile == open;
                    to = to.wrapping_add(if merges { 0 } else { along });
                    next[to % CELLS] = tile + u8::from(merges);
                    open = if merges { 0 } else { tile };
                }
            }
        }
    }

    /// Whether two of the best tiles have nothing between them in a row or a column.
    fn pair_meets(&self, cells: &[u8]) -> bool {
        let mut above = 0;
        cells.chunks_exact(self.side).any(|row| {
            let (mut bests, mut tiles) = (0u32, 0u32);
            for &cell in row {
                bests = bests << 1 | u32::from(cell == self.best);
                tiles = tiles << 1 | u32::from(cell != 0);
            }
            // The carry runs from each best tile, over the empty cells, to the next tile.
            let met = ((bests << 1).wrapping_add(!tiles) | above) & bests;
            above = above & !tiles | bests;
            met != 0
        })
    }
}

/// No tile can pass this exponent in `left` moves, unless it is no better than `best`.
fn ceiling(cells: &[u8], largest: u8, left: u8, best: u8) -> u8 {
    let adds_up = |&target: &u8| {
        let lowest = target.saturating_sub(left).max(1);
        let worth = |exponent: u8| {
            let count: u16 = cells.iter().map(|&cell| u16::from(cell == exponent)).sum();
            u32::from(count) << exponent
        };
        (lowest..=largest).map(worth).sum::<u32>() >= 1 << target
    };
    let targets = best + 1..=largest + left;
    targets.take_while(adds_up).last().unwrap_or(best)
}

fn values(cells: &[u8], side: i32) -> Grid<u32> {
    Grid::from_cells(side, side, cells.to_vec()).map(|&exponent| (1 << exponent) & !1)
}
