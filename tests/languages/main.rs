//! Contestants' files run as they are, in the built-in languages and in configured ones.

mod files;
mod input_files;
#[path = "../verdicts/sandbox.rs"]
mod sandbox;
mod sanitizers;
mod toolchains;
