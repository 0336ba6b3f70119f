//! Goodbye, Heater! as branchless passes over 16-bit cells, with walls as masks. A rank of the wind
//! is one word of bits.
//!
//! At most 84 heaters reach a cell, with 220 degrees a round in all, and mixing makes no cell warmer
//! than the warmest. So no cell passes 22000.

use super::*;

const MOST: usize = SIDE.max as usize;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    run(input, seen, |_, coldest| coldest >= input.goal)
}

/// Plays until `ends` holds of a round and its coldest watched cell.
pub fn run(
    input: &Input,
    seen: &mut impl Checkpoints<State>,
    mut ends: impl FnMut(i64, i32) -> bool,
) -> i64 {
    let (rows, cols) = (input.room.rows() as usize, input.room.cols() as usize);
    // A whole number of vectors, so that no loop has a slow end.
    let len = (rows * cols).next_multiple_of(16);
    let [mut open_right, mut open_down, mut rim] = [(); 3].map(|()| vec![0_i16; len]);
    // Hides the cells that are not watched from the minimum.
    let mut unwatched = vec![i16::MAX; len];
    for row in 0..rows {
        let line = row * cols..(row + 1) * cols;
        open_right[line.start..line.end - 1].fill(-1);
        open_down[line.clone()].fill(if row + 1 < rows { -1 } else { 0 });
        rim[line.clone()].fill((row == 0 || row + 1 == rows).into());
        (rim[line.start], rim[line.end - 1]) = (1, 1);
    }
    for (mask, &code) in unwatched.iter_mut().zip(input.room.cells()) {
        *mask *= i16::from(code != WATCHED);
    }
    for &(cell, side) in &input.walls {
        let at = cell.row as usize * cols + cell.col as usize;
        match side {
            Dir::Up => open_down[at - cols] = 0,
            _ => open_right[at] = 0,
        }
    }
    let wind = wind(input, len);
    let mut heat = vec![0_i16; len + cols];
    // What flows right and down from each cell. Both start a row late.
    let [mut rightwards, mut downwards] = [(); 2].map(|()| vec![0_i16; cols + len]);
    let (open_right, open_down) = (&open_right[..len], &open_down[..len]);
    let (rim, unwatched) = (&rim[..len], &unwatched[..len]);
    for round in 1..=ROUNDS {
        for (heat, &gain) in heat.iter_mut().zip(&wind) {
            *heat += gain;
        }
        let (own, right, below) = (&heat[..len], &heat[1..][..len], &heat[cols..][..len]);
        let (to_right, to_below) = (
            &mut rightwards[cols..][..len],
            &mut downwards[cols..][..len],
        );
        for at in 0..len {
            to_right[at] = ((own[at] - right[at]) / 4) & open_right[at];
            to_below[at] = ((own[at] - below[at]) / 4) & open_down[at];
        }
        let (to_right, from_left) = (&rightwards[cols..][..len], &rightwards[cols - 1..][..len]);
        let (to_below, from_above) = (&downwards[cols..][..len], &downwards[..len]);
        let (own, mut coldest) = (&mut heat[..len], i16::MAX);
        for at in 0..len {
            let mixed = own[at] + (from_left[at] - to_right[at] + from_above[at] - to_below[at]);
            own[at] = (mixed - rim[at]).max(0);
            coldest = coldest.min(own[at] | unwatched[at]);
        }
        seen.checkpoint(3 * round as u64, || {
            let cells = heat[..rows * cols].iter().map(|&heat| heat.into());
            Grid::from_cells(rows as i32, cols as i32, cells.collect())
        });
        if ends(round, coldest.into()) {
            return round;
        }
    }
    ROUNDS + 1
}

/// The rows, or the columns, as the ranks of a wind that crosses them.
struct Ranks {
    /// A bit for each place of a rank from which the next place, and the next rank, can be entered.
    open_along: [u32; MOST],
    open_across: [u32; MOST],
    /// What a rank, and a place in it, add to a cell's index.
    strides: (usize, usize),
}

impl Ranks {
    fn new(count: usize, width: usize, strides: (usize, usize)) -> Self {
        let mut open_across = [0; MOST];
        open_across[..count - 1].fill((1 << width) - 1);
        Self {
            open_along: [(1 << (width - 1)) - 1; MOST],
            open_across,
            strides,
        }
    }

    fn blow(&self, (mut rank, place): (usize, usize), is_forwards: bool, wind: &mut [i16]) {
        let mut bits = 1_u32 << place;
        for gain in (1..=5).rev() {
            let next = if is_forwards {
                rank + 1
            } else {
                rank.wrapping_sub(1)
            };
            bits &= self
                .open_across
                .get(if is_forwards { rank } else { next })
                .unwrap_or(&0);
            if bits == 0 {
                return;
            }
            rank = next;
            let mut left = bits;
            while left != 0 {
                wind[rank * self.strides.0 + left.trailing_zeros() as usize * self.strides.1] +=
                    gain;
                left &= left - 1;
            }
            bits |= (bits & self.open_along[rank]) << 1 | bits >> 1 & self.open_along[rank];
        }
    }
}

fn wind(input: &Input, len: usize) -> Vec<i16> {
    let (rows, cols) = (input.room.rows() as usize, input.room.cols() as usize);
    let (mut by_row, mut by_col) = (
        Ranks::new(rows, cols, (cols, 1)),
        Ranks::new(cols, rows, (1, cols)),
    );
    for &(cell, side) in &input.walls {
        let (row, col) = (cell.row as usize, cell.col as usize);
        if side == Dir::Up {
            by_row.open_across[row - 1] &= !(1 << col);
            by_col.open_along[col] &= !(1 << (row - 1));
        } else {
            by_row.open_along[row] &= !(1 << col);
            by_col.open_across[col] &= !(1 << row);
        }
    }
    let mut wind = vec![0; len];
    for (row, codes) in input.room.cells().chunks(cols).enumerate() {
        for (col, &code) in codes.iter().enumerate() {
            match code {
                1 | 2 => by_col.blow((col, row), code == 1, &mut wind),
                3 | 4 => by_row.blow((row, col), code == 4, &mut wind),
                _ => {}
            }
        }
    }
    wind
}
