//! Judges someone's test suite: its files, the mistakes that would pass it, and what it never reaches.

use std::path::Path;

use banrye_kit::{MAX_INPUT_BYTES, MistakeModel, Oracle, Prediction, Text};

use crate::error::{Error, Result};
use crate::files::input::{departure, parse, read_bytes};
use crate::files::suite::{TestFolder, answer_fault};
use crate::files::walk::Skipped;

/// A file, and what is wrong with it.
type Fault = Skipped;

pub(crate) struct Audit {
    pub oracle: &'static dyn Oracle,
    pub cases: usize,
    pub invalid_inputs: Vec<Fault>,
    /// Missing ones too.
    pub wrong_answers: Vec<Fault>,
    /// Valid, but spaced so that a right solution may fail to read them.
    pub untidy_inputs: Vec<Fault>,
    pub skipped: Vec<Skipped>,
    /// The variants that every valid input lets through.
    pub survivors: Vec<MistakeModel>,
    pub unreached: Vec<usize>,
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
            skipped,
            survivors: oracle.models(),
            unreached: (0..oracle.situations().len()).collect(),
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
            let seen = case.observe();
            audit
                .unreached
                .retain(|situation| !seen.situations.contains(situation));
            let right = Prediction::Prints(seen.answer);
            audit
                .survivors
                .retain(|&model| case.predict(&[model]) == right);
        }
        Ok(audit)
    }

    /// A situation that is never reached is advice, not a fault.
    pub fn is_clean(&self) -> bool {
        self.invalid_inputs.is_empty() && self.wrong_answers.is_empty() && self.survivors.is_empty()
    }

    /// Each surviving mistake, with how many of its variants survive, and how many it has.
    pub fn surviving_mistakes(&self) -> Vec<(usize, usize, usize)> {
        let models = self.oracle.models();
        let count = |group: &[MistakeModel]| {
            let mistake = group[0].mistake;
            (
                mistake,
                group.len(),
                models
                    .iter()
                    .filter(|model| model.mistake == mistake)
                    .count(),
            )
        };
        self.survivors
            .chunk_by(|a, b| a.mistake == b.mistake)
            .map(count)
            .collect()
    }
}
