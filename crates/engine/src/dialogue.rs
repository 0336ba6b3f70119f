//! What passed between a solution and an interactor.

use crate::host::Run;

#[derive(Clone, Debug)]
pub struct Dialogue {
    /// Each line after `> ` if the solution printed it, or `< ` if the interactor did. A long middle is `...`.
    pub transcript: String,
    pub course: Course,
    /// Its `stdout` is the file that it wrote.
    pub interactor: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// Unless it accepted, the solution was stopped then.
    InteractorEndedFirst,
    SolutionEndedFirst,
    /// Each waited for the other, and both were stopped.
    Deadlock,
}
