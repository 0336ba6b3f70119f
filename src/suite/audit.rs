//! Judges someone's test suite: its files, the mistakes that would pass it, and what it never reaches.

use std::path::{Path, PathBuf};

use banrye_engine::suite::Gaps;
use banrye_kit::{MAX_INPUT_BYTES, Oracle, Text};

use crate::error::{Error, Result};
use crate::files::input::{departure, parse, read_bytes};
use crate::files::suite::{TestFolder, answer_fault};
use crate::files::walk::Skipped;

/// A file, and what is wrong with it.
pub(crate) type FileFault = (PathBuf, Text);

pub(crate) struct Audit {
    pub oracle: &'static dyn Oracle,
    pub cases: usize,
    pub invalid_inputs: Vec<FileFault>,
    /// Answer files that are wrong, and inputs that have none.
    pub wrong_answers: Vec<FileFault>,
    /// Valid, but spaced so that a right solution may fail to read them.
    pub untidy_inputs: Vec<FileFault>,
    /// Valid, but accepted solutions disagree on them. Their answers are not judged.
    pub doubtful_inputs: Vec<FileFault>,
    pub skipped: Vec<Skipped>,
    /// What the valid inputs leave untested.
    pub gaps: Gaps,
}

impl Audit {
    pub fn of(oracle: &'static dyn Oracle, folder: &Path) -> Result<Self> {
        let TestFolder { tests, skipped } = TestFolder::read(folder)?;
        let mut audit = Self {
            oracle,
            cases: tests.len(),
            invalid_inputs: Vec::new(),
            wrong_answers: Vec::new(),
            untidy_inputs: Vec::new(),
            doubtful_inputs: Vec::new(),
            skipped,
            gaps: Gaps::all(oracle),
        };
        for test in tests {
            Error::unless_interrupted()?;
            let bytes = read_bytes(&test.input, MAX_INPUT_BYTES)?;
            let case = match parse(oracle, &bytes) {
                Ok(case) => case,
                Err(error) => {
                    audit.invalid_inputs.push((test.input, error.text()));
                    continue;
                }
            };
            audit
                .untidy_inputs
                .extend(departure(&case, &bytes).map(|error| (test.input.clone(), error.text())));
            if let Some(why) = case.doubt() {
                audit.doubtful_inputs.push((test.input, why));
                continue;
            }
            audit.wrong_answers.extend(match test.answer {
                Some(answer) => answer_fault(&case, &answer)?.map(|fault| (answer, fault)),
                None => Some((
                    test.input,
                    Text::new(
                        "it has no .out or .ans file",
                        "짝이 되는 .out이나 .ans 파일이 없습니다",
                    ),
                )),
            });
            audit.gaps.fill(&case);
        }
        Ok(audit)
    }

    /// A situation that is never reached is advice, not a fault.
    pub fn is_clean(&self) -> bool {
        self.invalid_inputs.is_empty()
            && self.wrong_answers.is_empty()
            && self.gaps.surviving_mistakes().is_empty()
    }
}
