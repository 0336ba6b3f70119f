//! Contestants' files run as they are, in the built-in languages and in configured ones.

mod causes;
mod files;
mod hash_order;
mod input_files;
mod kindness;
#[path = "../verdicts/sandbox.rs"]
mod sandbox;
mod sanitizers;
mod standards;
mod toolchains;
