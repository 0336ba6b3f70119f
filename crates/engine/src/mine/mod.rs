//! Searches the oracle for the corpus: a small witness of every feature, then the fewest of them
//! that keep the features. All effort is counted in cases, so one seed gives one corpus.

mod arrange;
mod boundaries;
mod extractor;
mod features;
mod miner;
mod select;
#[cfg(test)]
mod tests;
mod witnesses;

use banrye_kit::Oracle;

use crate::host::Stop;
pub use arrange::Mined;
pub(crate) use extractor::CostlyTest;
pub use extractor::FeatureExtractor;
pub use features::{End, Feature, Tag};
use miner::Miner;
pub(crate) use select::{Candidate, Pick, Selection};

/// Called between the steps of long work, which ends with its error if it gives one.
pub type Proceed<'a> = &'a dyn Fn() -> Result<(), Stop>;

pub fn mine(oracle: &'static dyn Oracle, seed: u64, proceed: Proceed<'_>) -> Result<Mined, Stop> {
    let extractor = FeatureExtractor::new(oracle);
    let witnesses = Miner::new(&extractor, seed, proceed).run()?;
    arrange::arrange(&extractor, &witnesses, proceed)
}
