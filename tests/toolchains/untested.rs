//! Ends `cargo test` by naming the absent toolchains. It has no harness, so nothing captures its words.

use std::env;
use std::process::ExitCode;

use toolchains::{OPTIONAL, Toolchain, in_ci};

fn main() -> ExitCode {
    // Test runners and editors ask for the names of the tests, and this program has none.
    if env::args().any(|argument| argument == "--list") {
        return ExitCode::SUCCESS;
    }
    let absent: Vec<&Toolchain> = OPTIONAL
        .iter()
        .filter(|toolchain| toolchain.program().is_none())
        .collect();
    if absent.is_empty() {
        println!("Every optional toolchain is present, so no test was skipped for want of one.");
        return ExitCode::SUCCESS;
    }
    println!("These toolchains are absent, so their tests were skipped (.ci/install adds them):");
    for toolchain in absent {
        println!("  {:10} untested: {}", toolchain.id, toolchain.needed_for);
    }
    if in_ci() {
        println!("CI is set, so that is a failure.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
