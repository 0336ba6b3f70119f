//! How the reference and the fast variant report their states.

/// Takes states lazily, so that a silent run compiles to the bare simulator.
pub trait Checkpoints<State> {
    /// The state after the step of this number. The start is step 0.
    fn checkpoint(&mut self, step: u64, state: impl FnOnce() -> State);
}

/// Wants no state.
pub struct Silent;

impl<State> Checkpoints<State> for Silent {
    fn checkpoint(&mut self, _step: u64, _state: impl FnOnce() -> State) {}
}
