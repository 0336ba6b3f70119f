//! The other side of an interactive problem.

use super::Program;
use crate::{Ending, Limits};

/// A program that talks to the solution, and how it is called. Its files lie in a folder of its own.
pub struct Interactor {
    pub program: Program,
    pub limits: Limits,
    pub args: Vec<String>,
    /// The name under which it finds the case's input.
    pub input_file: &'static str,
    pub answer_file: &'static str,
    /// Made empty before the run, and read after it.
    pub result_file: &'static str,
    /// Any other ending decides the case, so the solution is not waited for.
    pub acceptances: Vec<Ending>,
}
