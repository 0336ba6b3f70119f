//! The three sizes of input, and how a quantity's range is shared among them.

use std::ops::RangeInclusive;

use crate::choices::Integer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    /// About what fits on a screen.
    Small,
    Medium,
    /// At or near the problem's limits.
    Max,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Max];

    pub const fn id(self) -> &'static str {
        ["small", "medium", "max"][self as usize]
    }

    /// The one of three values that goes with this size.
    pub fn of<T>(self, small: T, medium: T, max: T) -> T {
        match self {
            Self::Small => small,
            Self::Medium => medium,
            Self::Max => max,
        }
    }

    /// The size of a quantity that is small up to `small`, and medium up to `medium`.
    pub fn fitting<T: PartialOrd>(value: T, small: T, medium: T) -> Self {
        if value <= small {
            Self::Small
        } else if value <= medium {
            Self::Medium
        } else {
            Self::Max
        }
    }
}

/// The limits of a side or a count, and the most that is still small and still medium.
#[derive(Clone, Copy)]
pub struct Extent<T> {
    pub min: T,
    pub small: T,
    pub medium: T,
    pub max: T,
}

impl<T: Integer> Extent<T> {
    pub const fn new(min: T, small: T, medium: T, max: T) -> Self {
        Self {
            min,
            small,
            medium,
            max,
        }
    }

    /// Every valid value.
    pub fn all(self) -> RangeInclusive<T> {
        self.min..=self.max
    }

    /// The values of just this size.
    pub fn of(self, size: Size) -> RangeInclusive<T> {
        let above = |value: T| T::narrow(value.widen() + 1);
        size.of(self.min, above(self.small), above(self.medium))..=self.most(size)
    }

    /// The values of this size or a smaller one.
    pub fn up_to(self, size: Size) -> RangeInclusive<T> {
        self.min..=self.most(size)
    }

    pub fn most(self, size: Size) -> T {
        size.of(self.small, self.medium, self.max)
    }

    pub fn size(self, value: T) -> Size {
        Size::fitting(value.widen(), self.small.widen(), self.medium.widen())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sizes_share_out_the_whole_range() {
        let side = Extent::new(4, 6, 9, 12);
        assert_eq!(Size::ALL.map(|size| side.of(size)), [4..=6, 7..=9, 10..=12]);
        assert!(side.all().all(|n| side.of(side.size(n)).contains(&n)));
        assert_eq!(side.up_to(Size::Medium), 4..=9);
    }
}
