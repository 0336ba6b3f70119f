//! The command line. Its spellings are a contract: add, and never rename.

mod groups;
mod problems;
mod solutions;
mod suites;
mod values;

use std::env;

use banrye_kit::Lang;
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};

use groups::Json;
pub(crate) use groups::{Fix, Locate, Running, Search, Solution};
pub(crate) use problems::{Diff, Gen, Replay, Show, Solve, Validate};
pub(crate) use solutions::{Check, Grade, Stress};
pub(crate) use suites::{Audit, Export, Format, Mine};
use values::choice;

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

/// Exits after help or a usage error.
pub(crate) fn parse() -> Cli {
    let matches = Cli::command().color(color_of_help()).get_matches();
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// The value of `--color`. Help and usage errors are printed before the parser would yield it.
fn color_of_help() -> ColorChoice {
    let words = env::args_os().take_while(|word| word != "--");
    let mut words = words.map(|word| word.to_string_lossy().into_owned());
    let mut value = None;
    while let Some(word) = words.next() {
        if word == "--color" {
            value = words.next();
        } else if let Some(joined) = word.strip_prefix("--color=") {
            value = Some(joined.to_owned());
        }
    }
    value
        .and_then(|value| value.parse().ok())
        .unwrap_or_default()
}
