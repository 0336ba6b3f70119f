//! The oracles behind the `banrye` command.

mod text;

pub use text::{Lang, Text};
