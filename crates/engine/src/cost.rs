//! How much work a game is, by a measure that is the same on every machine.

use banrye_kit::{Observation, TapedCase};

/// Up to this [`cost`], a game is played again for every situation.
pub const CHEAP: u64 = 40_000;

/// Its steps times the tokens of its input.
pub fn cost(case: &TapedCase, seen: &Observation) -> u64 {
    seen.steps * case.tape.tokens.len() as u64
}
