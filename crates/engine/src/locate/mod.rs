//! From a counterexample to the faulty line.

mod blame;

pub use blame::{BlamedLine, Evidence, FirstDifference, Repair};
