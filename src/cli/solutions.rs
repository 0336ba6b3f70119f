//! The commands that run solutions.

use std::path::PathBuf;

use clap::{Arg, Args};

use super::groups::{
    Fix, Force, Json, Running, Search, Sharding, Sizing, Solution, Watching, after_optional_problem,
};
use super::values::tolerance;
use crate::stress::Protocol;

#[derive(Args)]
#[command(
    mut_args = after_optional_problem,
    override_usage = "banrye check [OPTIONS] [PROBLEM] <SOLUTION>\n       banrye check [OPTIONS] <PROBLEM> -- <COMMAND>..."
)]
pub(crate) struct Check {
    /// An id such as `snake`, a judge number, a title or a problem folder [default: the one in the solution's path]
    pub problem: Option<PathBuf>,
    #[command(flatten)]
    pub solution: Solution,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub sharding: Sharding,
    #[command(flatten)]
    pub sizing: Sizing,
    /// Use one shape's inputs as they come, with no corpus and no steering
    #[arg(long, value_name = "NAME")]
    pub shape: Option<String>,
    /// Run this input instead of searching; may be repeated
    #[arg(long, value_name = "FILE", conflicts_with_all = ["shard", "shape"])]
    pub input: Vec<PathBuf>,
    /// Run the inputs in this folder instead of searching, also those that CPH or CP Editor saved
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shard", "shape"])]
    pub tests: Option<PathBuf>,
    #[command(flatten)]
    pub running: Running,
    #[command(flatten)]
    pub fix: Fix,
    #[command(flatten)]
    pub watching: Watching,
    /// Also write the report and its replay as one page
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub force: Force,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Args)]
#[command(
    mut_args = without_a_built_in_problem,
    after_help = "With no --ref, --checker, --interactor or answer files, only crashes and broken limits are looked for."
)]
pub(crate) struct Stress {
    #[command(flatten)]
    pub solution: Solution,
    /// Prints one input. A seed follows its own arguments, as in "gen.py 10 20", or stands for {seed}
    #[arg(long = "gen", value_name = "G", required_unless_present_any = ["input", "tests"])]
    pub generator: Option<PathBuf>,
    /// Prints the right answer
    #[arg(long = "ref", value_name = "R")]
    pub reference: Option<PathBuf>,
    /// Accepts its standard input if it is valid; needed for shrinking
    #[arg(long, value_name = "V")]
    pub validator: Option<PathBuf>,
    /// Judges an output, given the input and the answer, which is empty if there is none
    #[arg(long, value_name = "C", conflicts_with = "compare")]
    pub checker: Option<PathBuf>,
    /// Talks to the solution of an interactive problem, and judges it
    #[arg(long, value_name = "I", conflicts_with_all = ["compare", "tolerance"])]
    pub interactor: Option<PathBuf>,
    /// How the checker, the validator and the interactor are called
    #[arg(long, default_value = "testlib")]
    pub protocol: Protocol,
    /// Numbers match within this absolute or relative error
    #[arg(long, value_name = "EPS", conflicts_with = "checker", value_parser = tolerance)]
    pub tolerance: Option<f64>,
    /// Run this input instead of searching; may be repeated
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    pub input: Vec<PathBuf>,
    /// Run the inputs in this folder instead of searching, also those that CPH or CP Editor saved
    #[arg(long, value_name = "DIR", conflicts_with = "shard")]
    pub tests: Option<PathBuf>,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub sharding: Sharding,
    #[command(flatten)]
    pub running: Running,
    #[command(flatten)]
    pub fix: Fix,
    #[command(flatten)]
    pub watching: Watching,
    /// Also write the report as one page
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub force: Force,
    #[command(flatten)]
    pub json: Json,
}

/// The shared options, worded for a problem that has no corpus, limits or known mistakes.
fn without_a_built_in_problem(arg: Arg) -> Arg {
    let help = match arg.get_id().as_str() {
        "cases" => "Stop after this many cases [default: about 5 seconds' worth]",
        "seed" => "Where the generator's seeds start; with 0 they are 1, 2, 3 and so on",
        "time_limit" => "CPU time for each case [default: 10, with the language's allowance]",
        "memory_limit" => "Memory for each case [default: 1024, with the language's allowance]",
        "no_shrink" => "Report the first failing case as it is",
        _ => return arg,
    };
    arg.help(help)
}

#[derive(Args)]
#[command(mut_arg("cases", |arg| arg.help("Cases for each solution [default: the corpus and 200 more]")))]
pub(crate) struct Grade {
    /// A folder of solutions, or a zip of one
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The problem of every file [default: the judge number, id or title in its path]
    #[arg(long)]
    pub problem: Option<String>,
    /// Also write the results as a spreadsheet
    #[arg(long, value_name = "OUT")]
    pub csv: Option<PathBuf>,
    /// Also write the results as one page
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub running: Running,
    #[command(flatten)]
    pub force: Force,
    #[command(flatten)]
    pub json: Json,
}
