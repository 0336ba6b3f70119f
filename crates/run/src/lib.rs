//! Builds and runs contestants' programs: a [`Toolbox`] makes a [`Program`], and a [`Runner`] runs it on cases.
//!
//! A crash or a broken limit is a value, a [`Run`]. An [`Error`] is never the program's fault.
#![doc(hidden)]

mod blame;
mod cache;
mod causes;
mod compiler;
mod config;
mod crash;
mod host;
mod input_file;
mod languages;
mod launch;
mod platform;
mod program;
mod runner;
mod scratch;
mod shortage;
mod source;
#[cfg(test)]
mod tests;
mod toolbox;
mod warm;
mod watch;
mod work_folder;

use std::ffi::OsString;
use std::fmt;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use banrye_kit::{Text, path_text, text};

pub use banrye_engine::{Crash, Limits, SourceLine};
pub use causes::compile_error_cause;
pub use config::config_path;
pub use host::{ProcessHost, unless_interrupted};
pub use platform::{clock, interrupted};
pub use program::Program;
pub use runner::Runner;
pub use shortage::{interrupting_shortage, limit_behind};
pub use toolbox::Toolbox;

/// The request or the machine is at fault.
#[derive(Clone, Debug)]
pub struct Error(pub Text);

impl Error {
    fn file(path: &Path, cause: &io::Error) -> Self {
        if let Some(limit) = limit_behind(cause) {
            return Self(limit);
        }
        let path = path_text(path);
        Self(match cause.kind() {
            io::ErrorKind::NotFound => {
                text!("{path}: no such file", "{path}: 파일이 없습니다")
            }
            _ => Text::verbatim(format!("{path}: {cause}")),
        })
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        if let Some(limit) = limit_behind(&cause) {
            return Self(limit);
        }
        Self(text!(
            "cannot run programs on this machine: {cause}",
            "이 컴퓨터에서 프로그램을 실행할 수 없습니다: {cause}"
        ))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug)]
pub enum Source {
    /// A source file or an executable.
    File(PathBuf),
    /// Runs unconfined, in the caller's folder and environment.
    Command(Vec<OsString>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Solution,
    /// A generator, reference, validator or checker. It may include or import the files beside it.
    Tool,
}

pub enum Build {
    Ready(Program),
    CompileError(String),
}

pub enum Sanitized {
    Ready(Program),
    NotApplicable,
    Unavailable(Text),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Reuses a started runtime, and falls back to `Cold` for a program that cannot run so.
    Warm,
    /// A fresh process for every case.
    Cold,
}

#[derive(Clone, Copy, Default)]
pub struct Job<'a> {
    pub stdin: &'a [u8],
    pub args: &'a [String],
    /// Names and contents of files to put in the working folder. A name may have a folder.
    pub files: &'a [(&'a str, &'a [u8])],
    /// A file in the working folder to read after the run.
    pub read_back: Option<&'a str>,
    /// Once set, the run ends as [`Ending::Cancelled`] within about 10 ms.
    pub cancel: Option<&'a AtomicBool>,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    /// The start and the end, if there was much.
    pub stderr: Vec<u8>,
    pub warm: bool,
    /// Of all its threads and children.
    pub cpu: Duration,
    /// The most that was resident, the runtime's own included. A warm runtime gives its most so far.
    pub memory_kb: u64,
    /// How long it was seen to wait for something other than a core.
    pub asleep: Duration,
    /// The start of the file that [`Job::read_back`] names; empty if there is none.
    pub read_back: Vec<u8>,
    /// What `helpers/native/` reported from inside the program.
    notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    /// By [`Job::cancel`] or Ctrl-C.
    Cancelled,
}

/// Call once at the start: catches Ctrl-C, `TERM` and `HUP`, and adopts the orphans of the programs that we run.
pub fn init() {
    platform::adopt_orphans();
    platform::catch_interrupts();
    shortage::catch_lack_of_threads();
}

/// What only the commands that start programs need.
fn prepare_to_start_programs() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        platform::prepare_to_start_programs();
        blame::note_earlier_kills();
        scratch::remove_abandoned();
    });
}

/// Call last: leaves no process and no temporary file.
pub fn shutdown() {
    languages::stop_background_builds();
    platform::kill_all();
    cache::remove_unfinished();
    scratch::remove_all();
}
