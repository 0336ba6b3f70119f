//! A problem of the catalogue as the judge.

use std::panic::{AssertUnwindSafe, catch_unwind};

use banrye_oracles::{Case, Variant, text};

use super::{Compare, Judge, Judgement, Question};
use crate::error::{Error, Result};

pub(crate) struct OracleJudge {
    pub compare: Compare,
}

/// A case, with its answer if the sequence has played it already.
#[derive(Clone)]
pub(crate) struct Dealt {
    pub case: Case,
    pub answer: Option<String>,
}

impl From<Case> for Dealt {
    fn from(case: Case) -> Self {
        Self { case, answer: None }
    }
}

impl OracleJudge {
    /// Fails unless both variants agree on the case.
    pub fn agree(case: &Case) -> Result<()> {
        case.compare().map_err(|disagreement| {
            Error::Judge(text!(
                "banrye's own simulators disagree or panic, so no solution is blamed. Please report this.\n{disagreement}",
                "banrye의 두 시뮬레이터가 서로 다른 답을 내거나 멈추어서 판정하지 않습니다. 이 내용을 제보해 주세요.\n{disagreement}"
            ))
        })
    }

    pub fn question(Dealt { case, answer }: &Dealt) -> Result<Question> {
        let solve = || answer.clone().unwrap_or_else(|| case.answer(Variant::Fast));
        let expected = match catch_unwind(AssertUnwindSafe(solve)) {
            Ok(expected) => expected,
            Err(panic) => return Self::agree(case).map(|()| std::panic::resume_unwind(panic)),
        };
        Ok(Question {
            input: case.text().into(),
            expected,
            case: Some(case.clone()),
        })
    }
}

impl Judge for OracleJudge {
    type Ticket = Dealt;

    fn pose(&mut self, dealt: &Dealt) -> Result<Question> {
        Self::question(dealt)
    }

    fn assess(&mut self, question: &Question, output: &[u8]) -> Result<Judgement> {
        Ok(self
            .compare
            .assess(question.expected.as_bytes(), output, None))
    }

    fn vouch(&mut self, question: &Question) -> Result<()> {
        question.case.iter().try_for_each(Self::agree)
    }
}
