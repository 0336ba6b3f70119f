//! A built-in problem as the judge.

use banrye_kit::{Case, Variant, text};

use super::{Compare, Judge, Judgement, TestCase};
use crate::host::Stop;

pub struct OracleJudge {
    pub compare: Compare,
}

/// A case, with its answer if the sequence has played it already.
#[derive(Clone)]
pub struct PendingCase {
    pub case: Case,
    pub answer: Option<String>,
}

impl From<Case> for PendingCase {
    fn from(case: Case) -> Self {
        Self { case, answer: None }
    }
}

impl From<Case> for TestCase<Case> {
    fn from(input: Case) -> Self {
        let expected = input.answer(Variant::Fast);
        Self { input, expected }
    }
}

impl OracleJudge {
    /// Fails unless both variants agree on the case.
    pub fn agree(case: &Case) -> Result<(), Stop> {
        case.compare().map_err(|disagreement| {
            Stop::Judge(text!(
                "banrye's own simulators disagree or panic, so no solution is blamed. Please report this.\n{disagreement}",
                "banrye의 두 시뮬레이터가 서로 다른 답을 내거나 멈추어서 판정하지 않습니다. 이 내용을 제보해 주세요.\n{disagreement}"
            ))
        })
    }
}

impl Judge for OracleJudge {
    type Pending = PendingCase;
    type Input = Case;

    fn prepare(&mut self, pending: &PendingCase) -> Result<TestCase<Case>, Stop> {
        let input = pending.case.clone();
        Ok(match pending.answer.clone() {
            Some(expected) => TestCase { input, expected },
            None => input.into(),
        })
    }

    fn assess(&mut self, test: &TestCase<Case>, output: &[u8]) -> Result<Judgement, Stop> {
        Ok(self.compare.assess(test.expected.as_bytes(), output, None))
    }

    fn vouch(&mut self, test: &TestCase<Case>) -> Result<(), Stop> {
        Self::agree(&test.input)
    }
}
