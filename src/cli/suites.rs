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
    /// A zip for DOMjudge
    Domjudge,
    /// A zip of a problem's folder on a DMOJ judge
    Dmoj,
    /// A zip for QingdaoU's OnlineJudge
    Qingdao,
    /// An XML file for HUSTOJ
    Fps,
}

#[derive(Args)]
pub(crate) struct Export {
    #[command(flatten)]
    pub problem: Problem,
    #[arg(long, default_value = "plain")]
    pub format: Format,
    /// The file to write; for `plain` and `kattis` a folder, unless it ends in .zip
    #[arg(long, value_name = "PATH")]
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
