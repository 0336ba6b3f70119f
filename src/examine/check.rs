//! The examination of a solution to a built-in problem.

use banrye_engine::Limits;
use banrye_engine::examine::{Cases, Check, Finding};
use banrye_engine::judge::{OracleJudge, PendingCase};
use banrye_engine::sequence::Sequence;
use banrye_kit::{Case, Oracle, Text, decode, path_text, text};
use banrye_run::ProgramSource;

use super::{Examinable, Examiner};
use crate::corpus;
use crate::error::Result;
use crate::files::doubt;
use crate::files::saved::SavedFailures;

impl Examiner<'_> {
    pub fn check(
        &self,
        oracle: &'static dyn Oracle,
        source: &ProgramSource,
        cases: &Cases,
        seed: u64,
    ) -> Result<Finding> {
        let saved = SavedFailures::of(oracle.about().id, source, &[]);
        let (retried, skipped) = match cases {
            Cases::Search { .. } if self.retry_saved => read_saved(oracle, &saved),
            _ => Default::default(),
        };
        let check = Check {
            problem: corpus::problem(oracle),
            catalogue: corpus::catalogue(),
            cases,
            saved: &retried,
            compare: self.compare,
            seed,
        };
        let mut finding = self.examine(&check, source, &saved)?;
        finding.warnings.extend(skipped);
        Ok(finding)
    }
}

/// The cases that are valid and not doubtful, and a warning for each of the others.
fn read_saved(oracle: &dyn Oracle, saved: &SavedFailures) -> (Vec<Case>, Vec<Text>) {
    let (mut cases, mut skipped) = (Vec::new(), Vec::new());
    for (path, bytes) in saved.inputs() {
        match decode(&bytes).and_then(|text| oracle.read(&text)) {
            Ok(case) => match doubt::left_out(&path, &case) {
                Some(warning) => skipped.push(warning),
                None => cases.push(case),
            },
            Err(error) => {
                let path = path_text(&path);
                skipped.push(text!(
                    "The saved case {path} is not valid, and was skipped: {error}",
                    "저장된 반례({path})가 올바른 입력이 아니어서 건너뛰었습니다: {error}",
                    error = error.text()
                ));
            }
        }
    }
    (cases, skipped)
}

impl Examinable for Check<'_> {
    fn limits(&self) -> Limits {
        self.problem.limits()
    }

    fn new_judge(&self) -> OracleJudge {
        self.judge()
    }

    fn cases(&self) -> Sequence<'_, PendingCase> {
        self.sequence()
    }

    fn sanitizer_cases(&self) -> Vec<PendingCase> {
        let mut cases: Vec<Case> = match self.cases {
            Cases::Given(given) => given.iter().map(|(_, case)| case.clone()).collect(),
            Cases::Search { .. } => self.problem.corpus().collect(),
        };
        cases.sort_by_key(|case| case.text().len());
        cases.into_iter().map(PendingCase::from).collect()
    }
}
