//! The firestorm on one word for each row, with a bit for each cell that has ice.
//!
//! The amounts never move. Turning blocks of side 2^L is the same as cycling the four quarters at
//! each of the L scales, and the scales do not affect one another. So a count of turns for each
//! scale tells where any cell began, and only cells that melt are looked up.

use super::*;

const MAX_SIDE: usize = 1 << ORDER.max;
/// For each scale, the columns of the left quarters.
const LEFT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> Vec<i64> {
    let side = input.ice.rows() as usize;
    let mut amounts = input.ice.cells().to_vec();
    // Has an empty row after the last.
    let mut rows = [0_u64; MAX_SIDE + 1];
    for (row, cells) in rows.iter_mut().zip(amounts.chunks(side)) {
        *row = cells
            .iter()
            .rfold(0, |bits, &amount| bits << 1 | u64::from(amount > 0));
    }
    let mut turns = vec![0; input.order() as usize];
    for (spell, &level) in (1..).zip(&input.levels) {
        for (scale, turns) in turns.iter_mut().enumerate().take(level as usize) {
            *turns = (*turns + 1) % 4;
            cycle_quarters(&mut rows[..side], scale);
        }
        let (of_row, of_col) = origins(&turns);
        let mut above = 0;
        for row in 0..side {
            let (here, below) = (rows[row], rows[row + 1]);
            let (left, right) = (here << 1, here >> 1);
            let sheltered = above & below & (left | right) | left & right & (above | below);
            let mut melting = here & !sheltered;
            while melting != 0 {
                let col = melting.trailing_zeros() as usize;
                melting &= melting - 1;
                let amount = &mut amounts[usize::from(of_row[row] ^ of_col[col])];
                *amount -= 1;
                rows[row] ^= u64::from(*amount == 0) << col;
            }
            above = here;
        }
        seen.checkpoint(2 * spell, || {
            Grid::from_fn(side as i32, side as i32, |cell| {
                amounts[usize::from(of_row[cell.row as usize] ^ of_col[cell.col as usize])]
            })
        });
        if rows[..side].iter().all(|&row| row == 0) {
            break;
        }
    }
    let sum = amounts.iter().copied().map(i64::from).sum();
    vec![sum, largest_lump(&mut rows[..side]).into()]
}

fn cycle_quarters(rows: &mut [u64], scale: usize) {
    let (half, left) = (1 << scale, LEFT[scale]);
    for block in rows.chunks_exact_mut(2 * half) {
        let (upper, lower) = block.split_at_mut(half);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            (*upper, *lower) = (
                (*upper & left) << half | *lower & left,
                *upper & !left | (*lower & !left) >> half,
            );
        }
    }
}

/// The index at which a cell began is its row's entry xor its column's.
fn origins(turns: &[usize]) -> ([u16; MAX_SIDE], [u16; MAX_SIDE]) {
    let side = 1 << turns.len();
    let (mut of_row, mut of_col) = ([0; MAX_SIDE], [0; MAX_SIDE]);
    for (scale, &turns) in turns.iter().enumerate() {
        // Quarters are numbered clockwise from the top left.
        let origin = |quarter: usize| [0, 1, side + 1, side][(quarter + 4 - turns) % 4] << scale;
        let half = 1 << scale;
        for line in 0..half {
            of_col[half + line] = of_col[line] ^ origin(0) ^ origin(1);
            of_row[half + line] = of_row[line] ^ origin(3);
            of_row[line] ^= origin(0);
        }
    }
    (of_row, of_col)
}

/// Takes the lumps off the board one by one, in whole runs of a row.
fn largest_lump(rows: &mut [u64]) -> u32 {
    let (mut largest, mut waiting) = (0, Vec::new());
    for first in 0..rows.len() {
        while rows[first] != 0 {
            let mut cells = 0;
            waiting.push((first, 1_u64 << rows[first].trailing_zeros()));
            while let Some((row, touched)) = waiting.pop() {
                let Some(bits) = rows.get_mut(row).filter(|bits| **bits & touched != 0) else {
                    continue;
                };
                let (mut runs, mut grown) = (0, touched & *bits);
                while grown != runs {
                    (runs, grown) = (grown, (grown | grown << 1 | grown >> 1) & *bits);
                }
                *bits ^= runs;
                cells += runs.count_ones();
                waiting.extend([(row.wrapping_sub(1), runs), (row + 1, runs)]);
            }
            largest = largest.max(cells);
        }
    }
    largest
}
