//! The one source of decisions for generators: a seeded `rand` stream, or a fuzzer's bytes.

use std::ops::RangeInclusive;

use arbitrary::Unstructured;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::grid::{Grid, Pos};

/// An integer type that the reader and the generators can deal in.
pub trait Integer: Copy {
    fn widen(self) -> i64;
    fn narrow(value: i64) -> Self;
}

macro_rules! integers {
    ($($int:ty),*) => {$(
        impl Integer for $int {
            fn widen(self) -> i64 {
                self as i64
            }

            fn narrow(value: i64) -> Self {
                value as Self
            }
        }
    )*};
}
integers!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

/// Exhausted bytes draw 0 for ever, so a generator must end, validly, on a stream of zeros.
pub struct Choices<'a>(Source<'a>);

enum Source<'a> {
    Seeded(Xoshiro256PlusPlus),
    Bytes(Unstructured<'a>),
}

impl<'a> Choices<'a> {
    pub fn seeded(seed: u64) -> Self {
        Self(Source::Seeded(Xoshiro256PlusPlus::seed_from_u64(seed)))
    }

    /// The `index`th of the independent streams of one seed.
    pub fn stream(seed: u64, index: u64) -> Self {
        Self::seeded(Xoshiro256PlusPlus::seed_from_u64(seed).next_u64() ^ index)
    }

    pub fn from_bytes(bytes: Unstructured<'a>) -> Self {
        Self(Source::Bytes(bytes))
    }

    pub fn range<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = (range.start().widen(), range.end().widen());
        assert!(low <= high, "empty range {low}..={high}");
        let span = high.abs_diff(low);
        let offset = match &mut self.0 {
            // Only the raw output is stable across versions of `rand`.
            Source::Seeded(rng) => {
                ((u128::from(rng.next_u64()) * (u128::from(span) + 1)) >> 64) as u64
            }
            Source::Bytes(bytes) => bytes.int_in_range(0..=span).unwrap_or(0),
        };
        T::narrow(low.wrapping_add_unsigned(offset))
    }

    /// An index into `len` things.
    pub fn below(&mut self, len: usize) -> usize {
        self.range(0..=len - 1)
    }

    /// True `times` in `out_of`; false once bytes are exhausted, unless it is certain.
    pub fn chance(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) + times >= out_of
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Like `range`, but half the time at or next to one of its ends, where bugs live.
    pub fn edgy<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = (range.start().widen(), range.end().widen());
        T::narrow(match self.below(12) {
            0 | 1 => low,
            2 => (low + 1).min(high),
            3 | 4 => high,
            5 => (high - 1).max(low),
            _ => self.range(low..=high),
        })
    }

    /// Like `range`, but every order of magnitude above its start is equally likely.
    pub fn scaled<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        let (low, high) = (range.start().widen(), range.end().widen());
        let bits = self.range(0..=64 - (high - low).leading_zeros());
        T::narrow(self.range(low..=high.min(low + (1 << bits) - 1)))
    }

    /// Any cell of a board.
    pub fn cell(&mut self, (rows, cols): (i32, i32)) -> Pos {
        Pos::new(self.range(0..=rows - 1), self.range(0..=cols - 1))
    }

    /// A cell of a board, often on or next to its rim.
    pub fn edgy_cell(&mut self, (rows, cols): (i32, i32)) -> Pos {
        Pos::new(self.edgy(0..=rows - 1), self.edgy(0..=cols - 1))
    }

    /// A board whose cells keep the `value` drawn for them `times` in `out_of`, and are empty otherwise.
    pub fn sprinkle<T: Default>(
        &mut self,
        (rows, cols): (i32, i32),
        (times, out_of): (usize, usize),
        mut value: impl FnMut(&mut Self) -> T,
    ) -> Grid<T> {
        Grid::from_fn(rows, cols, |_| {
            let (is_kept, value) = (self.chance(times, out_of), value(self));
            if is_kept { value } else { T::default() }
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for first in 0..items.len().saturating_sub(1) {
            items.swap(first, self.range(first..=items.len() - 1));
        }
    }

    /// Up to `count` different items, in random order.
    pub fn sample<T>(&mut self, mut items: Vec<T>, count: usize) -> Vec<T> {
        for first in 0..count.min(items.len()) {
            let other = self.range(first..=items.len() - 1);
            items.swap(first, other);
        }
        items.truncate(count);
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exhausted_bytes_draw_the_low_end_and_no_chance() {
        let mut choices = Choices::from_bytes(Unstructured::new(&[]));
        assert_eq!(choices.range(-3..=9), -3);
        assert_eq!(choices.edgy(2..=9), 2);
        assert!(!choices.chance(9, 10));
    }

    #[test]
    fn draws_reach_both_ends_and_stay_inside() {
        let mut choices = Choices::seeded(1);
        for draw in [Choices::range::<i32>, Choices::edgy, Choices::scaled] {
            let drawn: Vec<i32> = (0..500).map(|_| draw(&mut choices, -2..=7)).collect();
            assert_eq!(drawn.iter().min(), Some(&-2));
            assert_eq!(drawn.iter().max(), Some(&7));
        }
    }
}
