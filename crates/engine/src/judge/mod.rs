//! Who knows the right answers, and how an output is held against one.

mod compare;
pub mod difference;
mod layout;
mod oracle;
pub mod output;

use std::time::Duration;

use banrye_kit::{Case, Text};

use crate::dialogue::{Course, Dialogue};
use crate::host::{Ending, Run, Stop};
pub use compare::Compare;
use difference::Difference;
pub use oracle::{OracleJudge, PendingCase};

/// A built-in oracle, or a problem's own programs. It serves one worker.
pub trait Judge {
    /// What a sequence holds for each case, such as a seed. The worker has it prepared.
    type Pending: Clone;
    type Input: Input;

    fn prepare(&mut self, pending: &Self::Pending) -> Result<TestCase<Self::Input>, Stop>;

    fn assess(&mut self, test: &TestCase<Self::Input>, output: &[u8]) -> Result<Judgement, Stop>;

    /// A judge that knows an interactor's verdict may overrule the run's ending.
    fn assess_run(
        &mut self,
        test: &TestCase<Self::Input>,
        run: &mut Run,
    ) -> Result<Judgement, Stop> {
        match run.ending {
            Ending::Exited(0) => self.assess(test, &run.stdout),
            _ => Ok(Judgement::default()),
        }
    }

    /// Makes sure of the expected answer, before anyone is blamed for missing it.
    fn vouch(&mut self, test: &TestCase<Self::Input>) -> Result<(), Stop>;

    /// How long the judge's own programs have computed or slept.
    fn spent(&self) -> Duration {
        Duration::ZERO
    }
}

/// An input in the form in which its judge keeps it.
pub trait Input: Clone {
    /// What the solution reads.
    fn bytes(&self) -> &[u8];
}

impl Input for Case {
    fn bytes(&self) -> &[u8] {
        self.text().as_bytes()
    }
}

impl Input for Vec<u8> {
    fn bytes(&self) -> &[u8] {
        self
    }
}

/// An input with its right answer.
#[derive(Clone)]
pub struct TestCase<I> {
    pub input: I,
    pub expected: String,
}

impl<I> TestCase<I> {
    /// Whether a program that prints nothing would pass it.
    pub fn expects_nothing(&self) -> bool {
        self.expected.trim_ascii().is_empty()
    }
}

/// What a judge makes of one output.
#[derive(Clone, Default)]
pub struct Judgement {
    pub accepted: bool,
    /// A checker's own words for a rejection.
    pub message: Option<String>,
    /// For an accepted output, why a stricter judge would refuse it.
    pub remark: Option<Text>,
    /// For a rejected output, where it parts from the expected one.
    pub difference: Option<Box<Difference>>,
    /// No right output was known to hold it against.
    pub is_without_answer: bool,
    /// Only for an interactive problem.
    pub dialogue: Option<Box<Dialogue>>,
}

impl Judgement {
    pub const ACCEPTED: Self = Self {
        accepted: true,
        message: None,
        remark: None,
        difference: None,
        is_without_answer: false,
        dialogue: None,
    };

    /// Whether the solution and the interactor each waited for the other.
    pub fn is_deadlock(&self) -> bool {
        (self.dialogue.as_ref()).is_some_and(|dialogue| dialogue.course == Course::Deadlock)
    }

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
