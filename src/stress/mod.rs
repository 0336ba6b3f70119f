//! A problem that programs define, be they the user's or a folder's: those programs as the judge,
//! and its side of an examination.

mod cases;
mod checker;
mod credit;
mod definition;
mod examination;
mod inputs;
mod interactor;
mod judge;
mod protocol;
mod remarks;
mod shrink;
mod tool;
mod tools;
mod trial;
mod validator;
mod vouch;

pub(crate) use cases::{LARGEST_ANSWER, OwnInput, PendingInput, SEEDS, generated, read_clean};
pub(crate) use definition::{Definition, Origin, ROOMY_LIMITS, Recipe};
pub(crate) use examination::OwnCases;
pub(crate) use interactor::deadlock;
pub(crate) use judge::ProgramJudge;
pub(crate) use protocol::Protocol;
pub(crate) use tools::Tools;
