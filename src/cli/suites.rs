//! The commands on folders of tests.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use super::groups::{Force, Json, Problem, Seed};

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Format {
    /// NAME.in and NAME.out pairs
    Plain,
    /// A problem package, with a validator and an accepted solution
    Kattis,
}

#[derive(Args)]
pub(crate) struct Export {
    #[command(flatten)]
    pub problem: Problem,
    #[arg(long, default_value = "plain")]
    pub format: Format,
    /// The folder to write
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub force: Force,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Args)]
pub(crate) struct Audit {
    #[command(flatten)]
    pub problem: Problem,
    /// Holds .in files with their .out or .ans, at any depth
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Args)]
pub(crate) struct Mine {
    #[command(flatten)]
    pub problem: Problem,
    /// The folder to write, such as corpus/snake
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub seed: Seed,
    #[command(flatten)]
    pub force: Force,
    #[command(flatten)]
    pub json: Json,
}
