//! The commands that run solutions.

use std::path::PathBuf;

use clap::Args;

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
    /// An id such as `snake`, a judge number or a title [default: the one in the solution's path]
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
pub(crate) struct Stress {
    #[command(flatten)]
    pub solution: Solution,
    /// Prints one input, given a seed as its first argument
    #[arg(long = "gen", value_name = "G")]
    pub generator: PathBuf,
    /// Prints the right answer
    #[arg(long = "ref", value_name = "R")]
    pub reference: PathBuf,
    /// Accepts its standard input if it is valid; needed for shrinking
    #[arg(long, value_name = "V")]
    pub validator: Option<PathBuf>,
    /// Judges an output, given the input and the reference's answer
    #[arg(long, value_name = "C", conflicts_with = "compare")]
    pub checker: Option<PathBuf>,
    /// How the checker and the validator are called
    #[arg(long, default_value = "testlib")]
    pub protocol: Protocol,
    /// Numbers match within this absolute or relative error
    #[arg(long, value_name = "EPS", conflicts_with = "checker", value_parser = tolerance)]
    pub tolerance: Option<f64>,
    /// Run this input instead of searching
    #[arg(long, value_name = "FILE", conflicts_with = "shard")]
    pub input: Option<PathBuf>,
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
