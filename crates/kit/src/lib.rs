//! What the problems of `banrye` are written with, and the interface that hides their types.
//! Pure: no I/O, no processes, no unsafe.
//!
//! The stable interface is the command line. These items serve the other `banrye` packages, which
//! pin this one's exact version, and may change in any release.
#![doc(hidden)]

mod arrays;
mod case;
mod checkpoints;
mod choices;
mod compare;
mod compass;
#[cfg(feature = "conformance")]
pub mod conformance;
mod die;
mod edit;
mod grid;
mod mistakes;
mod observe;
mod oracle;
mod probe;
mod problem;
mod reader;
mod replay;
mod scene;
mod search;
mod shapes;
mod situations;
mod size;
mod symmetry;
mod tape;
mod text;
mod writer;

#[cfg(test)]
mod toy;

pub use arrays::Array;
pub use case::{Case, ErasedCase, Prediction, Variant};
pub use compare::Disagreement;
pub use edit::{Edit, TapedCase, Weight, mutate::mutate, simplify};
pub use mistakes::MistakeModel;
pub use observe::{Dependence, Observation};
pub use oracle::{Listing, Oracle, oracle};
pub use prelude::*;
pub use problem::{Model, Problem, built};
#[cfg(feature = "decode")]
pub use reader::{MAX_INPUT_BYTES, decode, path_text, to_text};
pub use replay::Replay;
pub use search::Search;
pub use tape::{Axis, Role, Tape, Token};
pub use text::Lang;

/// All that a problem's folder imports.
pub mod prelude {
    pub use std::ops::RangeInclusive;

    pub use crate::arrays::Arrays;
    pub use crate::checkpoints::{Checkpoints, Silent};
    pub use crate::choices::Choices;
    pub use crate::compass::{Dir8, WAYS8};
    pub use crate::die::Die;
    pub use crate::grid::{Dir, Grid, Hand, Pos, positions};
    pub use crate::mistakes::{Mistakes, both};
    pub use crate::probe::{Halt, Probe};
    pub use crate::problem::About;
    pub use crate::reader::{InputError, Read, Reader};
    pub use crate::scene::{Cell, Figure, Ground, Kind, Legend, Scene, Tone};
    pub use crate::search::Line;
    pub use crate::shapes::{Digits, Shapes, best_of, first_of};
    pub use crate::situations::{COMPASS, Game, SIDES, Situations, WAYS, Word, numbers};
    pub use crate::size::{Extent, Size};
    pub use crate::symmetry::Symmetry;
    pub use crate::tape::Field;
    pub use crate::text::{Text, UNCONFIRMED_LIMITS};
    pub use crate::writer::Writer;
    pub use crate::{fields, mistake, problem, require, shapes, text, texts};
}
