//! The commands on a problem and its inputs.

use std::path::PathBuf;

use banrye_kit::Variant;
use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::groups::{Force, Json, Problem, Search, Sharding, Sizing};
use super::values::{choice, seed};

#[derive(Args)]
pub(crate) struct Gen {
    #[command(flatten)]
    pub problem: Problem,
    /// The same seed gives the same input [default: 0]
    #[arg(value_parser = seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Ignored: some stress tools pass two seeds
    #[arg(hide = true, allow_negative_numbers = true)]
    pub second_seed: Option<String>,
    /// One of the shapes that `show --all` lists [default: a steered one, chosen by the seed]
    #[arg(long, value_name = "NAME")]
    pub shape: Option<String>,
    #[command(flatten)]
    pub sizing: Sizing,
    /// How many different inputs to write
    #[arg(long, value_name = "N", requires = "out", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1_000_000))]
    pub count: Option<usize>,
    /// Write NAME.in and NAME.out pairs here
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub force: Force,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub problem: Problem,
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Which simulator answers
    #[arg(long, default_value = "fast", value_parser = choice([("reference", Variant::Reference), ("fast", Variant::Fast)]))]
    pub variant: Variant,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Args)]
pub(crate) struct Validate {
    #[command(flatten)]
    pub problem: Problem,
    /// The inputs; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
    /// Also demand canonical white space
    #[arg(long)]
    pub strict: bool,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Args)]
pub(crate) struct Diff {
    /// An id such as `snake`, a judge number such as 3190, or a title
    #[arg(required_unless_present = "all", conflicts_with = "all")]
    pub problem: Option<String>,
    /// Every problem; they share --time, and each gets --cases
    #[arg(long)]
    pub all: bool,
    /// Run every member of the problem's small family instead of searching
    #[arg(long, conflicts_with_all = ["cases", "time", "size"])]
    pub exhaustive: bool,
    #[command(flatten)]
    pub search: Search,
    #[command(flatten)]
    pub sharding: Sharding,
    #[command(flatten)]
    pub sizing: Sizing,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Args)]
pub(crate) struct Replay {
    #[command(flatten)]
    pub problem: Problem,
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Also show the game as this mistake plays it; repeat it to combine two
    #[arg(long, value_name = "ID")]
    pub mistake: Vec<String>,
    /// Write the replay as one page instead
    #[arg(long, value_name = "OUT", conflicts_with = "json")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub force: Force,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Args)]
pub(crate) struct Show {
    #[command(flatten)]
    pub problem: Problem,
    /// Also the shapes and the known mistakes, which may spoil the problem
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub json: Json,
}
