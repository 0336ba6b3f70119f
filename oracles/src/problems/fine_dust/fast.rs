//! Fine Dust as a stencil over one flat array of 16-bit cells, compiled for the widest vectors that
//! the processor turns out to have.
//!
//! No cell ever passes 1004: it keeps at most 4 beyond its own shares, and no share passes 200.

use super::*;

/// The array is a whole number of the widest vectors, so that no loop has a slow end.
const LANES: usize = 64;

/// Row by row, with one dead cell after each.
struct Room<'a, P> {
    input: &'a Input,
    seen: &'a mut P,
    stride: usize,
    dust: Vec<u16>,
    /// How many neighbours a cell gives to. 0 for a cell that holds no dust.
    outlets: Vec<u16>,
    /// Has an empty row before it and after it.
    shares: Vec<u16>,
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    #[cfg(feature = "wide-vectors")]
    return pulp::Arch::new().dispatch(Room::new(input, seen));
    #[cfg(not(feature = "wide-vectors"))]
    return Room::new(input, seen).play();
}

#[cfg(feature = "wide-vectors")]
impl<P: Checkpoints<State>> pulp::WithSimd for Room<'_, P> {
    type Output = i64;

    // Only what is inlined into this is compiled for the detected processor.
    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> i64 {
        self.play()
    }
}

impl<'a, P: Checkpoints<State>> Room<'a, P> {
    #[inline(always)]
    fn play(mut self) -> i64 {
        for second in 1..=u64::from(self.input.seconds) {
            self.spread();
            self.report(2 * second - 1);
            self.blow();
            self.report(2 * second);
        }
        let total: u32 = self.dust.iter().copied().map(u32::from).sum();
        total.into()
    }

    fn new(input: &'a Input, seen: &'a mut P) -> Self {
        let (rows, cols) = (input.dust.rows() as usize, input.dust.cols() as usize);
        let stride = cols + 1;
        let len = (rows * stride).next_multiple_of(LANES);
        let (mut dust, mut live) = (vec![0; len], vec![0; len + 2 * stride]);
        for (row, cells) in input.dust.cells().chunks(cols).enumerate() {
            for (amount, &cell) in dust[row * stride..].iter_mut().zip(cells) {
                *amount = cell as u16;
            }
            let first = usize::from(row.wrapping_sub(input.upper as usize) < 2);
            live[(row + 1) * stride..][first..cols].fill(1);
        }
        let count = |at: usize| {
            live[at] * (live[at - stride] + live[at - 1] + live[at + 1] + live[at + stride])
        };
        Self {
            input,
            seen,
            stride,
            dust,
            outlets: (stride..stride + len).map(count).collect(),
            shares: vec![0; live.len()],
        }
    }

    #[inline(always)]
    fn spread(&mut self) {
        let (stride, len) = (self.stride, self.dust.len());
        for (share, &amount) in self.shares[stride..].iter_mut().zip(&self.dust) {
            *share = amount / 5;
        }
        let shifted = |by: usize| &self.shares[by..][..len];
        let (above, left, own) = (shifted(0), shifted(stride - 1), shifted(stride));
        let (right, below) = (shifted(stride + 1), shifted(2 * stride));
        let (dust, outlets) = (&mut self.dust[..len], &self.outlets[..len]);
        for at in 0..len {
            let gained = above[at] + left[at] + right[at] + below[at];
            let amount = dust[at] - outlets[at] * own[at] + gained;
            dust[at] = if outlets[at] == 0 { 0 } else { amount };
        }
    }

    #[inline(always)]
    fn blow(&mut self) {
        let (stride, upper) = (self.stride, self.input.upper as usize);
        let (last, bottom) = (stride - 2, self.input.dust.rows() as usize - 1);
        let loops = [
            (upper * stride, 0, stride),
            ((upper + 1) * stride, bottom * stride, stride.wrapping_neg()),
        ];
        // Against the wind, so that each cell is read before it is written.
        for (inner, outer, inwards) in loops {
            let dust = &mut self.dust[..];
            let mut row = inner.wrapping_sub(inwards);
            while row != outer {
                let further = row.wrapping_sub(inwards);
                dust[row] = dust[further];
                row = further;
            }
            dust.copy_within(outer + 1..=outer + last, outer);
            while row != inner {
                let nearer = row.wrapping_add(inwards);
                dust[row + last] = dust[nearer + last];
                row = nearer;
            }
            dust.copy_within(inner..inner + last, inner + 1);
        }
    }

    #[inline(always)]
    fn report(&mut self, step: u64) {
        let (room, stride) = (&self.input.dust, self.stride as i32);
        self.seen.checkpoint(step, || {
            Grid::from_fn(room.rows(), room.cols(), |pos| {
                self.dust[(pos.row * stride + pos.col) as usize].into()
            })
        });
    }
}
