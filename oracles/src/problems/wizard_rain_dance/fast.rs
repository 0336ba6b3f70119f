//! The Rain Dance on whole planes of small numbers, with no branch, so that its loops vectorize.
//!
//! Clouds are a plane of 0 and 1, which drifts by two copies for each row. A dry column between
//! the rows and a dry margin around them make the four diagonals fixed offsets. No cell can hold
//! more than 100 + 5 * 100.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let side = input.side() as usize;
    let (stride, len) = (side + 1, side * (side + 1));
    let index = |cell: Pos| cell.row as usize * stride + cell.col as usize;
    let mut planes = vec![0_i16; 4 * len + 2 * (stride + 1)];
    let (water, rest) = planes.split_at_mut(len);
    let (clouds, rest) = rest.split_at_mut(len);
    let (wet, damp) = rest.split_at_mut(len);
    for (row, amounts) in water
        .chunks_mut(stride)
        .zip(input.water.cells().chunks(side))
    {
        for (cell, &amount) in row.iter_mut().zip(amounts) {
            *cell = amount as i16;
        }
    }
    clouds[len - 2 * stride..][..2].fill(1);
    clouds[len - stride..][..2].fill(1);

    for (number, order) in (1..).zip(&input.moves) {
        let by = order.drift();
        let [mut row, right] = [by.row, by.col].map(|by| by.rem_euclid(side as i32) as usize);
        for from in clouds.chunks_exact(stride) {
            let to = &mut wet[row * stride..][..side];
            to[right..].copy_from_slice(&from[..side - right]);
            to[..right].copy_from_slice(&from[side - right..side]);
            row = if row + 1 == side { 0 } else { row + 1 };
        }
        for ((damp, &water), &wet) in damp[stride + 1..].iter_mut().zip(&*water).zip(&*wet) {
            *damp = (water | wet).min(1);
        }
        settle(water, clouds, wet, damp, stride);
        seen.checkpoint(3 * number, || {
            let cells = |plane: &[i16]| {
                let all = input.water.positions();
                all.filter(|&cell| plane[index(cell)] == 1).collect()
            };
            State {
                water: Grid::from_fn(side as i32, side as i32, |it| water[index(it)].into()),
                wet: cells(wet),
                clouds: cells(clouds),
            }
        });
    }
    water.iter().copied().map(i32::from).sum::<i32>().into()
}

/// The rain, the bonus and the new clouds, in one pass. `damp` begins with its margin.
fn settle(water: &mut [i16], clouds: &mut [i16], wet: &[i16], damp: &[i16], stride: usize) {
    let len = water.len();
    let (clouds, wet) = (&mut clouds[..len], &wet[..len]);
    let (up_left, up_right) = (&damp[..len], &damp[2..][..len]);
    let (down_left, down_right) = (&damp[2 * stride..][..len], &damp[2 * stride + 2..][..len]);
    for at in 0..len {
        let gain = 1 + up_left[at] + up_right[at] + down_left[at] + down_right[at];
        clouds[at] = i16::from(water[at] >= 2) & !wet[at];
        water[at] += wet[at] * gain - 2 * clouds[at];
    }
}
