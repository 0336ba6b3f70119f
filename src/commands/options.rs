//! Turns the options that several commands share into the engine's terms.

use std::ffi::OsStr;
use std::num::NonZero;
use std::path::Path;

use clap::ValueEnum;

use crate::cli::{Running, Search, Solution};
use crate::examine::Examiner;
use crate::judge::Compare;
use crate::run::{Mode, Source, Toolbox};
use crate::search::budget::{Budget, Shard};

/// The choice as the command line spells it, unless it is the default.
pub(super) fn spelled_unless<T: ValueEnum + PartialEq>(choice: T, default: T) -> Option<String> {
    let value = choice.to_possible_value().filter(|_| choice != default)?;
    Some(value.get_name().to_owned())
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
            explain: !self.no_shrink,
            progress: &|_| {},
        }
    }
}

impl Solution {
    pub(super) fn source(&self) -> Source {
        self.file
            .clone()
            .map_or_else(|| Source::Command(self.command.clone()), Source::File)
    }

    /// As a report names it.
    pub(super) fn name(&self) -> String {
        match &self.file {
            Some(file) => file.display().to_string(),
            None => self
                .command
                .join(OsStr::new(" "))
                .to_string_lossy()
                .into_owned(),
        }
    }

    /// The command line that runs a saved input again. `words` name the command and the problem.
    pub(super) fn rerun(
        &self,
        mut words: Vec<String>,
        running: &Running,
        input: &Path,
    ) -> Vec<String> {
        words.extend(self.file.iter().map(|file| file.display().to_string()));
        let options = [
            ("--language", self.language.clone()),
            (
                "--time-limit",
                running
                    .time_limit
                    .map(|limit| limit.as_secs_f64().to_string()),
            ),
            (
                "--memory-limit",
                running.memory_limit.map(|limit| limit.to_string()),
            ),
            (
                "--compare",
                spelled_unless(running.compare, Compare::Tokens),
            ),
            ("--input", Some(input.display().to_string())),
        ];
        words.extend(
            options
                .into_iter()
                .filter_map(|(flag, value)| Some([flag.to_owned(), value?]))
                .flatten(),
        );
        words.extend((!self.command.is_empty()).then(|| "--".to_owned()));
        words.extend(
            self.command
                .iter()
                .map(|word| word.to_string_lossy().into_owned()),
        );
        words
    }
}
