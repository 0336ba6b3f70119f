//! The command that runs one input.

use std::path::PathBuf;
use std::time::Duration;

use banrye_engine::judge::Compare;
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::groups::{Json, Solution, after_optional_problem};
use super::values::seconds;

#[derive(Args)]
#[command(
    mut_args = after_optional_problem,
    override_usage = "banrye run [OPTIONS] [PROBLEM] <SOLUTION>\n       banrye run [OPTIONS] <PROBLEM> -- <COMMAND>..."
)]
pub(crate) struct Run {
    /// An id such as `snake`, a judge number, a title or a problem folder [default: the one in the solution's path]
    pub problem: Option<PathBuf>,
    #[command(flatten)]
    pub solution: Solution,
    /// The input; `-` is standard input [default: the solution's latest saved failure]
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// CPU time for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for each case [default: the problem's, with the language's allowance]
    #[arg(long, value_name = "MB", value_parser = RangedU64ValueParser::<u64>::new().range(1..))]
    pub memory_limit: Option<u64>,
    /// How an output is held against the expected one
    #[arg(long, value_name = "RULE", default_value = "tokens")]
    pub compare: Compare,
    #[command(flatten)]
    pub json: Json,
}
