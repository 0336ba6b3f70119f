//! The command line. Its spellings are a contract: add, and never rename.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use banrye_engine::judge::Compare;
use banrye_engine::sequence::Shard;
use banrye_kit::{Lang, Size, Variant};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum};

use crate::stress::Protocol;

/// Finds a small counterexample for a solution to a simulation problem, and names the misread rule
#[derive(Parser)]
#[command(
    name = "banrye",
    version,
    after_help = "Start with: banrye check snake path/to/solution.py"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// The language of reports [default: the locale's]
    #[arg(long, global = true, help_heading = "Display", value_parser = choice([("en", Lang::En), ("ko", Lang::Ko)]))]
    pub lang: Option<Lang>,
    /// When to use colour
    #[arg(
        long,
        global = true,
        help_heading = "Display",
        value_name = "WHEN",
        default_value = "auto"
    )]
    pub color: ColorChoice,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Search for an input on which a solution fails
    Check(Check),
    /// Print one valid input, or write many with their answers
    Gen(Gen),
    /// Print the answer to an input
    Solve(Solve),
    /// Test inputs for format, limits and guarantees
    Validate(Validate),
    /// Hold the fast simulator against the reference
    Diff(Diff),
    /// Show a game step by step
    Replay(Replay),
    /// Check a solution to any problem, with your own generator and reference
    Stress(Stress),
    /// Check every solution in a folder
    Grade(Grade),
    /// Write a test suite
    Export(Export),
    /// Judge a test suite: invalid inputs, wrong answers, and the mistakes that it lets through
    Audit(Audit),
    /// List the problems
    List(Json),
    /// Show a problem's rules, limits, shapes and mistakes
    Show(Show),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Search a problem's oracle for its corpus (for contributors)
    Mine(Mine),
}

#[derive(Args)]
pub(crate) struct Problem {
    /// An id such as `snake`, or a judge number such as 3190
    #[arg(id = "problem", value_name = "PROBLEM")]
    pub name: String,
}

#[derive(Args)]
pub(crate) struct Json {
    /// Print one JSON document, and nothing else, on standard output
    #[arg(long)]
    pub json: bool,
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

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub problem: Problem,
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
    /// Run the inputs in this folder, shortest first, instead of searching
    #[arg(long, value_name = "DIR", conflicts_with_all = ["shard", "shape"])]
    pub tests: Option<PathBuf>,
    #[command(flatten)]
    pub running: Running,
    /// Also write the report and its replay as one page
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub force: Force,
    #[command(flatten)]
    pub json: Json,
}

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
    /// One of the shapes that `show` lists [default: a steered one, chosen by the seed]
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
    /// An id such as `snake`, or a judge number such as 3190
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
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub force: Force,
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
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The problem of every file [default: the judge number or id in its path]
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
pub(crate) struct Show {
    #[command(flatten)]
    pub problem: Problem,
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

/// For types of the oracles' crate, which knows no clap.
fn choice<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    let value = move |given: String| {
        choices
            .iter()
            .find(|(name, _)| *name == given)
            .map(|(_, value)| *value)
            .ok_or("unknown")
    };
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(value)
}

/// Other tools pass signed seeds too.
fn seed(text: &str) -> Result<u64, &'static str> {
    let signed = |_| text.parse().map(i64::cast_unsigned);
    text.parse()
        .or_else(signed)
        .map_err(|_| "a seed is a whole number of at most 64 bits")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds: &f64| (1e-3..=1e9).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a positive number of seconds, such as 2 or 0.5")
}

fn tolerance(text: &str) -> Result<f64, &'static str> {
    let tolerance = text
        .parse()
        .ok()
        .filter(|eps: &f64| eps.is_finite() && *eps >= 0.0);
    tolerance.ok_or("give a number that is not negative, such as 1e-6")
}
