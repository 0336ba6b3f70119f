//! What solutions must share to be told of together.

use banrye_engine::Verdict;
use banrye_engine::examine::{Finding, Subject};

/// In the order of the report: named mistakes come first, and passes last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Behaviour<'a> {
    Mistakes(Vec<&'static str>),
    /// Everyone meets the same cases, so one bug fails first on the same one and shrinks alike.
    Answers {
        position: u64,
        input: &'a [u8],
        tokens: Vec<&'a str>,
    },
    PrintsNothing,
    /// Only the white space is wrong.
    Layout,
    /// Its output is wrong on every input that was tried.
    AlwaysWrong,
    /// With the name of the exception or the signal.
    Crashes(&'a str),
    Other(Verdict),
}

impl<'a> Behaviour<'a> {
    pub fn of(finding: &'a Finding) -> Self {
        let mistakes = finding.mistake_ids();
        if !mistakes.is_empty() {
            return Self::Mistakes(mistakes);
        }
        match (finding.verdict, &finding.counterexample, &finding.crash) {
            (Verdict::RuntimeError, _, Some(crash)) => Self::Crashes(crash_kind(&crash.cause.en)),
            (Verdict::WrongAnswer, Some(found), _) => {
                let tokens: Vec<&str> = found.actual.split_whitespace().collect();
                if found.judgement.layout_fault().is_some() {
                    Self::Layout
                } else if finding.game.is_some() || !matches!(finding.subject, Subject::BuiltIn(_))
                {
                    Self::Answers {
                        position: finding.cases,
                        input: &found.input,
                        tokens,
                    }
                } else if tokens.is_empty() {
                    Self::PrintsNothing
                } else {
                    Self::AlwaysWrong
                }
            }
            (verdict, ..) => Self::Other(verdict),
        }
    }

    /// Groups of one rank are ordered by their size.
    pub(super) fn rank(&self, verdict: Verdict) -> Option<Verdict> {
        (!matches!(self, Self::Mistakes(_))).then_some(verdict)
    }
}

/// A crash's cause without its particulars, such as the index that was out of range.
pub(crate) fn crash_kind(cause: &str) -> &str {
    cause.split(": ").next().unwrap_or(cause)
}
