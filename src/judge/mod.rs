//! Who knows the right answers, a built-in oracle or the user's own programs, and the verdicts.

mod oracle;
pub(crate) mod output;
pub(crate) mod programs;
mod seat;
mod verdict;

use std::time::Duration;

use banrye_oracles::{Case, Text};

use crate::error::Result;
pub(crate) use oracle::{Dealt, OracleJudge};
pub(crate) use seat::{Attempt, Seat};
pub(crate) use verdict::Verdict;

/// An input with its right answer.
#[derive(Clone)]
pub(crate) struct Question {
    pub input: Vec<u8>,
    pub expected: String,
    /// For a problem of the catalogue.
    pub case: Option<Case>,
}

/// What a judge makes of one output.
#[derive(Clone, Default)]
pub(crate) struct Judgement {
    pub accepted: bool,
    /// A checker's own words for a rejection.
    pub message: Option<String>,
    /// For an accepted output, why a stricter judge would refuse it.
    pub remark: Option<Text>,
}

impl From<bool> for Judgement {
    fn from(accepted: bool) -> Self {
        Self {
            accepted,
            ..Self::default()
        }
    }
}

/// One for each worker. An error is the judge's own failure, never the solution's.
pub(crate) trait Judge: Send {
    /// What the sequence deals, for a worker to turn into a question.
    type Ticket: Clone + Send;

    fn pose(&mut self, ticket: &Self::Ticket) -> Result<Question>;

    fn assess(&mut self, question: &Question, output: &[u8]) -> Result<Judgement>;

    /// How long the judge's own programs have computed or slept.
    fn spent(&self) -> Duration {
        Duration::ZERO
    }

    /// Makes sure of the expected answer, before anyone is blamed for missing it.
    fn vouch(&mut self, question: &Question) -> Result<()>;
}
