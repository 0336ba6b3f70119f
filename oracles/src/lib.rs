//! The oracles behind the `banrye` command: for each problem a reader, a reference simulator, a
//! fast variant, generators and executable mistakes. Pure: no I/O, no processes, no unsafe.
//!
//! The stable interface is the command line. The hidden items serve the `banrye` package, which
//! pins this one's exact version, and may change in any release.

mod case;
mod choices;
mod compare;
#[cfg(test)]
mod conformance;
mod grid;
mod observe;
mod oracle;
mod probe;
mod problem;
mod problems;
mod reader;
mod replay;
mod scene;
mod tape;
mod text;

#[doc(hidden)]
pub use {
    case::{Case, Model, Outcome, Playable, Variant},
    choices::{Choices, Size},
    compare::Disagreement,
    grid::{Dir, Pos},
    observe::Observation,
    oracle::{Entry, Oracle, Programs},
    problem::About,
    problems::{CATALOGUE, find},
    reader::{InputError, MAX_INPUT_BYTES, decode, path_text, to_text},
    replay::Replay,
    scene::{Cell, Figure, Ground, Kind, Scene, Tone},
    tape::{Axis, Field, Role, Tape, Token},
    text::{Lang, Text},
};
