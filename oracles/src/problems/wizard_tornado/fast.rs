//! The tornado leg by leg, on 16-bit cells inside a frame that catches the lost sand.
//!
//! Along a leg, the sand that is on its way stays in registers, so each cell beside the leg is
//! written once for its three shares. A cell that is still to be entered gets about four fifths of
//! one pile in all, so no pile grows much past 5000.

use super::*;

const FRAME: usize = 2;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let side = input.side() as usize;
    let stride = side + 2 * FRAME;
    let mut sand = vec![0_u16; stride * stride];
    for (row, amounts) in input.sand.cells().chunks(side).enumerate() {
        let cells = sand[(row + FRAME) * stride + FRAME..].iter_mut();
        cells
            .zip(amounts)
            .for_each(|(cell, &amount)| *cell = amount as u16);
    }
    let down = stride as isize;
    let (mut at, mut step) = (sand.len() / 2, 0);
    for leg in 0..2 * side - 1 {
        let moves = (leg / 2 + 1).min(side - 1);
        let (ahead, aside) = [(-1, down), (down, 1), (1, down), (-down, 1)][leg % 4];
        at = sweep(&mut sand, at, ahead, aside, moves);
        step += moves as u64;
        if input.shows(step) {
            let cell = |pos: Pos| (pos.row as usize + FRAME) * stride + pos.col as usize + FRAME;
            seen.checkpoint(step, || State {
                sand: Grid::from_fn(input.side(), input.side(), |pos| sand[cell(pos)].into()),
                tornado: Pos::new((at / stride - FRAME) as i32, (at % stride - FRAME) as i32),
                heading: Dir::ALL[3 - leg % 4],
                lost: in_frame(&sand, stride),
            });
        }
    }
    in_frame(&sand, stride)
}

/// Plays one leg, and returns the cell that it ends on.
#[inline]
fn sweep(sand: &mut [u16], mut at: usize, ahead: isize, aside: isize, moves: usize) -> usize {
    let flank = |sand: &mut [u16], at: usize, by: isize, amount: u32| {
        sand[at.wrapping_add_signed(by)] += amount as u16;
        sand[at.wrapping_add_signed(-by)] += amount as u16;
    };
    // Bound for the next cell and the one after; owed beside this cell and beside the next.
    let (mut next, mut after_next, mut beside, mut beside_next) = (0, 0, 0, 0);
    for _ in 0..moves {
        let behind = at;
        at = at.wrapping_add_signed(ahead);
        let pile = u32::from(std::mem::take(&mut sand[at])) + next;
        let ten = pile / 10;
        let (seven, five, two, one) = (pile * 7 / 100, ten / 2, pile / 50, pile / 100);
        flank(sand, behind, aside, beside + one);
        flank(sand, at, 2 * aside, two);
        (beside, beside_next) = (beside_next + seven, ten);
        (next, after_next) = (
            after_next + pile - five - 2 * (ten + seven + two + one),
            five,
        );
    }
    let front = at.wrapping_add_signed(ahead);
    flank(sand, at, aside, beside);
    flank(sand, front, aside, beside_next);
    sand[front] += next as u16;
    sand[front.wrapping_add_signed(ahead)] += after_next as u16;
    at
}

fn in_frame(sand: &[u16], stride: usize) -> i64 {
    let sum = |cells: &[u16]| cells.iter().copied().map(i64::from).sum::<i64>();
    let of_row = |(row, cells): (usize, &[u16])| match (FRAME..stride - FRAME).contains(&row) {
        true => sum(&cells[..FRAME]) + sum(&cells[stride - FRAME..]),
        false => sum(cells),
    };
    sand.chunks(stride).enumerate().map(of_row).sum()
}
