//! How a built program is started.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::platform::toolchain;

/// Builds a command line from strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { Vec::from([$(std::ffi::OsString::from(&$word)),*]) };
}
pub(crate) use words;

#[derive(Default)]
pub(crate) struct Launch {
    /// Starts a fresh process. The first word is the path of an executable.
    pub cold: Vec<OsString>,
    /// Starts a server that speaks the protocol of `warm/server.rs`.
    pub warm: Option<Vec<OsString>>,
    /// The server also speaks that of `warm/batch.rs`.
    pub takes_batches: bool,
    pub variables: Vec<(String, String)>,
    /// Copied into the working folder, so that a path beside the script is a path in that folder.
    pub script: Option<PathBuf>,
    /// Resident memory that is not counted: the runtime's own, and garbage that it has not yet collected.
    pub footprint_mb: u64,
    /// The stack is as large as the memory limit, and at least this.
    pub least_stack_mb: u64,
    /// What the runtime prints when it dies for lack of memory.
    pub out_of_memory: &'static [&'static str],
    /// Runs in the caller's folder and environment.
    pub unconfined: bool,
    pub sanitized: bool,
}

impl Launch {
    pub fn environment(&self, folder: &Path) -> Vec<(OsString, OsString)> {
        if self.unconfined {
            return env::vars_os().collect();
        }
        with_variables(toolchain::bare_environment(folder), &self.variables)
    }
}

/// `base`, with `variables` added or replaced.
pub(crate) fn with_variables(
    base: impl IntoIterator<Item = (OsString, OsString)>,
    variables: &[(impl Into<OsString> + Clone, impl Into<OsString> + Clone)],
) -> Vec<(OsString, OsString)> {
    let mut all: Vec<_> = base.into_iter().collect();
    for (name, value) in variables.iter().cloned() {
        let name = name.into();
        all.retain(|(existing, _)| *existing != name);
        all.push((name, value.into()));
    }
    all
}
