//! Looks ahead in a game with the fast variant, for the shapes and the situations.

use super::fast::{Fate, Table, fate};
use super::*;

/// The turn in which the game ends, or 0 if that is not among the first `turns`.
pub fn length(input: &Input, turns: u32) -> u32 {
    match fate(input, turns) {
        Fate::Ends { turn, .. } => turn,
        Fate::Repeats | Fate::GoesOn => 0,
    }
}

impl Table {
    /// Plays so many goes from piece 1 on, and says whether one of them ends the game.
    pub fn wind(&mut self, goes: u32, edition: Edition) -> bool {
        let (count, splits) = (u32::from(self.pieces), edition == Edition::Second);
        (0..goes).any(|go| self.act((go % count + 1) as u8, splits))
    }
}
