//! Makes a failing input simpler. A shrinker only proposes: its caller runs each candidate, and
//! records whether it still fails.

mod lines;
mod tape;

pub use lines::LineShrinker;
pub use tape::{Round, Shrinker};
