//! How a running simulator reports. Everything is lazy, so a silent probe compiles to nothing.

use crate::problem::Problem;

/// Why a game played by mistaken rules has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    Crash,
    Loop,
}

/// The reference's companion.
pub(crate) trait Probe<P: Problem> {
    /// The rules in force. Ask again after every step: mining changes them for single moments.
    fn rules(&self) -> P::Rules {
        P::RULES
    }

    /// Whether events are wanted, to guard work that only finds them.
    fn listens(&self) -> bool {
        false
    }

    /// Something happened in the step that is under way.
    fn event(&mut self, _event: impl FnOnce() -> P::Event) {}

    /// A step is over. The start is step 0. Fails when a mistaken game runs out of fuel.
    fn step(&mut self, _number: u64, _state: impl FnOnce() -> P::State) -> Result<(), Halt> {
        Ok(())
    }
}

/// The fast variant's companion.
pub(crate) trait Checkpoints<State> {
    /// The state must equal the reference's at the step of this number.
    fn checkpoint(&mut self, _number: u64, _state: impl FnOnce() -> State) {}
}

pub(crate) struct Silent;

impl<P: Problem> Probe<P> for Silent {}

impl<State> Checkpoints<State> for Silent {}

/// Plays by other rules, for as long as its fuel lasts.
pub(crate) struct Patched<P: Problem> {
    rules: P::Rules,
    fuel: u64,
}

impl<P: Problem> Patched<P> {
    pub fn new(rules: P::Rules) -> Self {
        let fuel = P::FUEL;
        Self { rules, fuel }
    }

    pub fn with_at_most(mut self, steps: u64) -> Self {
        self.fuel = self.fuel.min(steps);
        self
    }
}

impl<P: Problem> Probe<P> for Patched<P> {
    fn rules(&self) -> P::Rules {
        self.rules
    }

    fn step(&mut self, _number: u64, _state: impl FnOnce() -> P::State) -> Result<(), Halt> {
        self.fuel = self.fuel.checked_sub(1).ok_or(Halt::Loop)?;
        Ok(())
    }
}

/// The answer of a game played by the right rules.
pub(crate) fn settled<Answer>(result: Result<Answer, Halt>) -> Answer {
    result.expect("the right rules neither crash nor loop")
}
