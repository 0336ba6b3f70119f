//! The arguments that several commands share.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use banrye_engine::judge::Compare;
use banrye_engine::sequence::Shard;
use banrye_kit::Size;
use clap::builder::RangedU64ValueParser;
use clap::{Arg, Args, ValueEnum};

use super::values::{choice, seconds, seed};

#[derive(Args)]
pub(crate) struct Problem {
    /// An id such as `snake`, a judge number such as 3190, a title, or a problem folder
    #[arg(id = "problem", value_name = "PROBLEM")]
    pub name: String,
}

#[derive(Args)]
pub(crate) struct Json {
    /// Print one JSON document, and nothing else, on standard output
    #[arg(id = "json", long)]
    pub wanted: bool,
}

#[derive(Args)]
pub(crate) struct Force {
    /// Replace an output that exists
    #[arg(long)]
    pub force: bool,
}

#[derive(Args)]
pub(crate) struct Seed {
    /// One release and one seed give the same cases on any machine
    #[arg(long, value_name = "N", default_value = "0", value_parser = seed, allow_negative_numbers = true)]
    pub seed: u64,
}

#[derive(Args)]
pub(crate) struct Search {
    /// Stop after this many cases [default: the corpus, then about 5 seconds]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<u64>::new().range(1..))]
    pub cases: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub seed: Seed,
    /// Workers [default: all cores]
    #[arg(long, short, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=256))]
    pub jobs: Option<usize>,
}

#[derive(Args)]
pub(crate) struct Sharding {
    /// Run only part I of N of the case sequence
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
}

#[derive(Args)]
pub(crate) struct Sizing {
    /// Keep to one size; `small` fits on a screen
    #[arg(long, value_parser = choice(Size::ALL.map(|size| (size.id(), size))))]
    pub size: Option<Size>,
}

#[derive(Args)]
pub(crate) struct Running {
    /// CPU time for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = RangedU64ValueParser::<u64>::new().range(1..))]
    pub memory_limit: Option<u64>,
    /// How an output is held against the expected one
    #[arg(long, value_name = "RULE", default_value = "tokens")]
    pub compare: Compare,
    /// Start a fresh process for every case
    #[arg(long)]
    pub cold: bool,
    /// Skip the sanitizer pass over C and C++
    #[arg(long)]
    pub no_sanitize: bool,
    /// Report the first failing case as it is: not shrunk, and no mistake named
    #[arg(long)]
    pub no_shrink: bool,
    /// Look for the faulty line after a failure
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub locate: Locate,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Locate {
    /// When `check` or `stress` reports to a terminal
    Auto,
    Always,
    Never,
}

#[derive(Args)]
pub(crate) struct Fix {
    /// Show the mended line too, not only its number
    #[arg(id = "show_fix", long = "show-fix")]
    pub shown: bool,
}

#[derive(Args)]
pub(crate) struct Watching {
    /// Check again whenever the solution is saved
    #[arg(long)]
    pub watch: bool,
}

#[derive(Args)]
pub(crate) struct Solution {
    /// A source file or an executable
    #[arg(value_name = "SOLUTION", required_unless_present = "command")]
    pub file: Option<PathBuf>,
    /// In place of SOLUTION: any command, run unconfined in this folder and environment
    #[arg(last = true, conflicts_with_all = ["file", "language"])]
    pub command: Vec<OsString>,
    /// The solution's language, such as `pypy` [default: by its extension]
    #[arg(long, value_name = "ID")]
    pub language: Option<String>,
}

/// For a command whose [`Solution`] follows an optional `problem`.
pub(super) fn after_optional_problem(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "file" => arg.required_unless_present("problem"),
        "command" => arg.requires("problem"),
        _ => arg,
    }
}

impl Solution {
    /// The parser takes a lone word for the problem, but it is the solution.
    pub(super) fn take_lone_word(&mut self, problem: &mut Option<PathBuf>) {
        if self.file.is_none() && self.command.is_empty() {
            self.file = problem.take();
        }
    }
}
