//! Builds and runs contestants' programs: a [`Toolbox`] makes a [`Program`], a [`Runner`] runs it on cases,
//! and a [`ProcessHost`] does that for the engine.
//!
//! A crash or a broken limit is a value, a [`Run`]. An [`Error`] is never the program's fault.
//!
//! Imports go one way: `platform` < `error` < `machine` < `cache` < `languages` < `program` < `toolbox`, `warm` < `host`.
#![doc(hidden)]

mod cache;
mod error;
mod host;
mod languages;
mod machine;
mod platform;
mod program;
#[cfg(test)]
mod tests;
mod toolbox;
mod warm;
mod words;

pub use banrye_engine::{Crash, Ending, Limits, Run, SourceLine};
pub use error::{Error, limit_behind, unless_interrupted};
pub use host::{Job, Mode, ProcessHost, Runner};
pub use languages::{Purpose, doubt_about_compiler, included_name};
pub use machine::shortage::{interrupting_shortage, machine_warnings};
pub use platform::{clock, interrupted, set_called_off};
pub use program::{Interactor, Program};
pub use toolbox::{Build, ProgramSource, Sanitized, Switched, Toolbox, config_path, problem_dirs};
pub use words::split_words;

/// How a failed `assert` ends in C and C++.
pub const ABORTED: Ending = Ending::Signalled(platform::ABORT);

/// Call at the start: from then on, Ctrl-C and its kin only set [`interrupted`].
pub fn init() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        platform::init();
        machine::shortage::catch_lack_of_threads();
    });
}

/// Call last: leaves no process and no temporary file.
pub fn shutdown() {
    languages::stop_background_builds();
    platform::end_all_programs();
    cache::remove_unfinished();
    machine::scratch::remove_all();
}
