//! Turns the options that several commands share into the engine's terms.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use banrye_engine::examine::OnFailure;
use banrye_engine::judge::Compare;
use banrye_engine::sequence::{Budget, Shard};
use banrye_kit::path_text;
use banrye_run::{Mode, ProgramSource, Toolbox};
use clap::ValueEnum;

use crate::cli::{Fix, Locate, Running, Search, Solution};
use crate::examine::Examiner;
use crate::files::shell::command_line;

/// The choice as the command line spells it, unless it is the default.
pub(super) fn spelled_unless<T: ValueEnum + PartialEq>(choice: T, default: T) -> Option<String> {
    (choice != default).then(|| spelled(choice))
}

pub(super) fn spelled(choice: impl ValueEnum) -> String {
    let value = choice.to_possible_value().expect("no choice is hidden");
    value.get_name().to_owned()
}

impl Search {
    pub(super) fn budget(&self, shard: Option<Shard>) -> Budget {
        let (cases, time) = (self.cases, self.time);
        Budget { cases, time, shard }
    }

    pub(super) fn jobs(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.unwrap_or_else(cores)
    }
}

impl Running {
    /// Whether `check` or `stress` looks for the faulty line. To ask for the fix is to ask for that.
    pub(super) fn locates(&self, fix: &Fix, json: bool) -> bool {
        match self.locate {
            Locate::Auto => fix.shown || (!json && io::stdout().is_terminal()),
            Locate::Always => true,
            Locate::Never => false,
        }
    }

    pub(super) fn examiner<'a>(&self, toolbox: &'a Toolbox, search: &Search) -> Examiner<'a> {
        Examiner {
            toolbox,
            language: None,
            time_limit: self.time_limit,
            memory_limit_mb: self.memory_limit,
            jobs: search.jobs(),
            mode: if self.cold { Mode::Cold } else { Mode::Warm },
            compare: self.compare,
            sanitize: !self.no_sanitize,
            retry_saved: false,
            tells_slow_path: false,
            on_failure: if self.no_shrink {
                OnFailure::Keep
            } else {
                OnFailure::Explain
            },
            locate: self.locate == Locate::Always,
            observer: &(),
        }
    }
}

impl Solution {
    pub(super) fn source(&self) -> ProgramSource {
        self.file.clone().map_or_else(
            || ProgramSource::Command(self.command.clone()),
            ProgramSource::File,
        )
    }

    /// The files that it may consist of: for a command, its program and any of its arguments.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let program = self
            .command
            .first()
            .and_then(|name| which::which(name).ok());
        let words = self.command.iter().map(PathBuf::from);
        words.chain(program).chain(self.file.clone()).collect()
    }

    /// As a report names it.
    pub(super) fn name(&self) -> String {
        match &self.file {
            Some(file) => path_text(file),
            None => Vec::from_iter(self.command.iter().map(path_text)).join(" "),
        }
    }

    /// As a page names it. Pages get passed around, and the folders above the file are private.
    pub(super) fn short_name(&self) -> String {
        let file = self.file.as_deref().and_then(Path::file_name);
        file.map_or_else(|| self.name(), path_text)
    }

    /// The command line that runs a saved input again. `start` names the command and the problem.
    pub(super) fn rerun(&self, start: Vec<OsString>, running: &Running, input: &Path) -> String {
        let seconds = running.time_limit.map(|limit| limit.as_secs_f64());
        let options = [
            ("--language", self.language.clone()),
            ("--time-limit", seconds.map(|limit| limit.to_string())),
            (
                "--memory-limit",
                running.memory_limit.map(|limit| limit.to_string()),
            ),
            (
                "--compare",
                spelled_unless(running.compare, Compare::Tokens),
            ),
        ];
        let mut words: Vec<OsString> = vec!["banrye".into()];
        words.extend(start);
        words.extend(self.file.iter().map(OsString::from));
        for (flag, value) in options {
            if let Some(value) = value {
                words.extend([flag.into(), value.into()]);
            }
        }
        words.extend(["--input".into(), input.into()]);
        if !self.command.is_empty() {
            words.push("--".into());
            words.extend(self.command.iter().cloned());
        }
        command_line(&words)
    }
}
