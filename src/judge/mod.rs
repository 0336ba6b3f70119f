//! Who knows the right answers, a built-in oracle or the user's own programs, and the verdicts.

mod checker;
mod compare;
pub(crate) mod difference;
mod layout;
mod oracle;
pub(crate) mod output;
pub(crate) mod programs;
mod protocol;
mod seat;
pub(crate) mod tool;
pub(crate) mod trial;
mod validator;
mod verdict;

use std::time::Duration;

use banrye_oracles::{Case, Text};

use crate::error::Result;
pub(crate) use compare::Compare;
use difference::Difference;
pub(crate) use oracle::{Dealt, OracleJudge};
pub(crate) use protocol::Protocol;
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
    /// For a rejected output, where it parts from the expected one.
    pub difference: Option<Box<Difference>>,
}

impl Judgement {
    const ACCEPTED: Self = Self {
        accepted: true,
        message: None,
        remark: None,
        difference: None,
    };

    /// Whether the output was rejected for its white space alone.
    pub fn is_only_layout(&self) -> bool {
        self.layout_fault().is_some()
    }

    /// How the white space differs, if the output was rejected for that alone.
    pub fn layout_fault(&self) -> Option<&Text> {
        self.difference.as_ref()?.layout.as_ref()
    }
}

impl From<Difference> for Judgement {
    fn from(difference: Difference) -> Self {
        Self {
            difference: Some(Box::new(difference)),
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
