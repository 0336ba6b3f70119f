//! Test suites for judges of one's own: choosing ours, and finding what another's lets through.

mod choose;
mod gaps;

pub use choose::{Suite, SuiteCase, choose};
pub use gaps::{Gaps, SurvivingMistake};
