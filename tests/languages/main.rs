//! Contestants' files run as they are, in the built-in languages and in configured ones.

mod causes;
mod files;
mod hash_order;
mod input_files;
mod kindness;
#[path = "../verdicts/sandbox.rs"]
mod sandbox;
mod sanitizers;
mod slow_path;
mod standards;
mod toolchains;
#[allow(dead_code)] // The suite of commands uses the rest.
#[path = "../cli/user.rs"]
mod user;
