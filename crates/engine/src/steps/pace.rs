//! Which of a channel's values stands for which frame.

use super::game::{Game, Track};
use super::value::Atom;

/// The longest fixed run of steps that a solution may take as one.
const LONGEST_STRIDE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    /// A value for the frame `first`, and for one in `stride` after it.
    Every { stride: usize, first: usize },
    /// A value after each round of the input's list, and perhaps one at the start.
    Rounds { from_start: bool },
    /// Repeats count for nothing on either side, and so many of the first are left out.
    Changes { frames: usize, values: usize },
}

/// A frame, and the index of the value that stands for it.
pub(super) type Pair = (usize, usize);

impl Pace {
    /// The strictest first.
    pub fn all() -> Vec<Self> {
        let strides = 1..=LONGEST_STRIDE;
        let every =
            strides.flat_map(|stride| (0..=stride).map(move |first| Self::Every { stride, first }));
        let rounds = [true, false].map(|from_start| Self::Rounds { from_start });
        let changes =
            [(0, 0), (1, 0), (0, 1)].map(|(frames, values)| Self::Changes { frames, values });
        every.chain(rounds).chain(changes).collect()
    }

    pub fn is_timed(self) -> bool {
        !matches!(self, Self::Changes { .. })
    }

    /// The same for paces that look at the same frames.
    pub fn class(self) -> Self {
        match self {
            Self::Every { stride, first } => Self::Every {
                stride,
                first: first % stride,
            },
            Self::Rounds { .. } => Self::Rounds { from_start: true },
            Self::Changes { .. } => Self::Changes {
                frames: 0,
                values: 0,
            },
        }
    }

    pub fn frames(self, game: &Game, track: &Track) -> Vec<usize> {
        let all = 0..track.frames.len();
        match (self, game.count) {
            (Self::Every { stride, first }, _) => all.skip(first).step_by(stride).collect(),
            (Self::Rounds { from_start }, Some(count @ 2..)) => {
                all.step_by(count).skip(usize::from(!from_start)).collect()
            }
            (Self::Rounds { .. }, _) => Vec::new(),
            (Self::Changes { frames, .. }, _) => changes(&track.frames).skip(frames).collect(),
        }
    }

    pub fn values(self, read: &[Option<Vec<Atom>>]) -> Vec<usize> {
        match self {
            Self::Changes { values, .. } => changes(read).skip(values).collect(),
            _ => (0..read.len()).collect(),
        }
    }
}

/// The first index, and each at which the item differs from the one before.
fn changes<T: PartialEq>(items: &[T]) -> impl Iterator<Item = usize> {
    (0..items.len()).filter(|&at| at == 0 || items[at] != items[at - 1])
}
