//! What a runner is asked to do.

use std::sync::atomic::AtomicBool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Reuses a started runtime, and falls back to `Cold` for a program that cannot run so.
    Warm,
    /// A fresh process for every case.
    Cold,
}

/// One run of a program.
#[derive(Clone, Copy, Default)]
pub struct Job<'a> {
    pub stdin: &'a [u8],
    /// For an interactor to read.
    pub answer: &'a [u8],
    pub args: &'a [String],
    /// Names and contents of files to put in the working folder. A name may have a folder.
    pub files: &'a [(&'a str, &'a [u8])],
    /// A file in the working folder to read after the run.
    pub read_back: Option<&'a str>,
    /// Keeps a long standard error whole, and what was printed before a limit of time or memory.
    pub whole_output: bool,
    /// Once set, the run is interrupted within about 10 ms.
    pub cancel: Option<&'a AtomicBool>,
}
