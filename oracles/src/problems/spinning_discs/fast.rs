//! Spinning Discs as branchless passes over one flat array of 16-bit numbers.
//!
//! Each disc is followed by a copy of its first number, so all neighbours are a fixed distance away.
//! The sum and the count are kept as they change, and the mean is divided once, into two thresholds.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (rows, cols) = (input.discs.rows() as usize, input.discs.cols() as usize);
    let (stride, len) = (cols + 1, rows * (cols + 1));
    // A blank disc follows the last. `live` is all ones on real places, and 0 on the copies.
    let (mut board, mut live) = (vec![0_i16; len + stride], vec![0_i16; len]);
    for (row, numbers) in input.discs.cells().chunks(cols).enumerate() {
        for (place, &number) in board[row * stride..].iter_mut().zip(numbers) {
            *place = number as i16;
        }
        live[row * stride..][..cols].fill(-1);
    }
    let state = |board: &[i16]| {
        let number = |pos: Pos| board[pos.row as usize * stride + pos.col as usize].into();
        Grid::from_fn(rows as i32, cols as i32, number)
    };
    let (mut sum, mut count): (i32, i32) = (input.discs.cells().iter().sum(), (rows * cols) as i32);
    // Where a number equals the next on its disc, and the next outwards. Both start a disc late.
    let (mut along, mut outwards) = (vec![0_i16; stride + len], vec![0_i16; stride + len]);
    for (number, command) in (1..).zip(&input.commands) {
        let (every, places) = (command.every as usize, command.places as usize);
        let first = if command.is_clockwise {
            cols - places
        } else {
            places
        };
        for row in (every - 1..rows).step_by(every) {
            let (disc, mut old) = (&mut board[row * stride..][..cols], [0; SIDE.max as usize]);
            old[..cols].copy_from_slice(disc);
            disc[..cols - first].copy_from_slice(&old[first..cols]);
            disc[cols - first..].copy_from_slice(&old[..first]);
        }
        seen.checkpoint(2 * number - 1, || state(&board));
        for start in (0..len).step_by(stride) {
            board[start + cols] = board[start];
        }
        let (own, next, outer, live) = (
            &board[..len],
            &board[1..][..len],
            &board[stride..][..len],
            &live[..len],
        );
        let (pairs_along, pairs_outwards) =
            (&mut along[stride..][..len], &mut outwards[stride..][..len]);
        let mut any = 0;
        for at in 0..len {
            let is_number = live[at] & mask(own[at] != 0);
            pairs_along[at] = is_number & mask(own[at] == next[at]);
            pairs_outwards[at] = is_number & mask(own[at] == outer[at]);
            any |= pairs_along[at] | pairs_outwards[at];
        }
        let own = &mut board[..len];
        if any != 0 {
            // The copy before a disc's first place tells it of a pair across the seam.
            for start in (stride..stride + len).step_by(stride) {
                along[start - 1] = along[start + cols - 1];
            }
            let (ahead, behind) = (&along[stride..][..len], &along[stride - 1..][..len]);
            let (outer, inner) = (&outwards[stride..][..len], &outwards[..len]);
            let mut erased = 0;
            for at in 0..len {
                let hit = live[at] & (ahead[at] | behind[at] | outer[at] | inner[at]);
                sum = sum.wrapping_sub((own[at] & hit).into());
                erased = hit.wrapping_add(erased);
                own[at] &= !hit;
            }
            count += i32::from(erased);
        } else if count > 0 {
            let (floor, ceiling) = ((sum / count) as i16, ((sum + count - 1) / count) as i16);
            let mut change = 0;
            for at in 0..len {
                let by = (mask(own[at] > floor) - mask(own[at] < ceiling))
                    & live[at]
                    & mask(own[at] != 0);
                own[at] = own[at].wrapping_add(by);
                change = by.wrapping_add(change);
            }
            sum += i32::from(change);
        }
        seen.checkpoint(2 * number, || state(&board));
    }
    sum.into()
}

/// -1, which is all ones, or 0.
#[inline(always)]
fn mask(holds: bool) -> i16 {
    -i16::from(holds)
}
