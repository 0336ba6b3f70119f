//! What an examination found, as values for the reports.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_oracles::{Case, Model, Oracle, Text};

use crate::judge::{Judgement, Verdict};
use crate::report::excerpt::lossy;
use crate::run::{Crash, Limits};
use crate::search::{Failure, Peak};

pub(crate) struct Finding {
    /// None for a problem of the user's own.
    pub oracle: Option<&'static dyn Oracle>,
    pub verdict: Verdict,
    /// The failing case's position, or else the number of cases passed.
    pub cases: u64,
    pub seed: u64,
    pub limits: Option<Limits>,
    /// None if it did not compile.
    pub peak: Option<Peak>,
    /// For a time-out, how long the case took, if that was within twice the limit.
    pub overtime: Option<Duration>,
    /// It failed on every input tried, so the game on one of them explains nothing.
    pub fails_always: bool,
    pub counterexample: Option<Counterexample>,
    pub compiler_message: Option<String>,
    pub crash: Option<Crash>,
    /// The mistakes that explain every run: one, two at once, or none.
    pub models: Vec<Model>,
    /// With no mistake named, what the counterexample contains, the rarest first.
    pub situations: Vec<usize>,
    pub warnings: Vec<Text>,
}

pub(crate) struct Counterexample {
    pub case: Option<Case>,
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub stderr: String,
    pub judgement: Judgement,
    /// None if it could not be saved.
    pub path: Option<PathBuf>,
}

impl Finding {
    /// A pass of no cases, for the examination to fill in.
    pub fn new(oracle: Option<&'static dyn Oracle>, seed: u64) -> Self {
        Self {
            oracle,
            verdict: Verdict::Accepted,
            cases: 0,
            seed,
            limits: None,
            peak: None,
            overtime: None,
            fails_always: false,
            counterexample: None,
            compiler_message: None,
            crash: None,
            models: Vec::new(),
            situations: Vec::new(),
            warnings: Vec::new(),
        }
    }

    pub fn warn(&mut self, warning: Text) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn saved_path(&self) -> Option<&Path> {
        self.counterexample.as_ref()?.path.as_deref()
    }

    pub fn mistake_ids(&self) -> Vec<&'static str> {
        let mistakes = self
            .oracle
            .map(|oracle| oracle.mistakes())
            .unwrap_or_default();
        self.models
            .iter()
            .map(|model| mistakes[model.mistake].id)
            .collect()
    }
}

impl Counterexample {
    pub fn new(Failure { question, attempt }: Failure, path: Option<PathBuf>) -> Self {
        Self {
            case: question.case,
            input: lossy(&question.input),
            expected: question.expected,
            actual: lossy(&attempt.run.stdout),
            stderr: lossy(&attempt.run.stderr),
            judgement: attempt.judgement,
            path,
        }
    }
}
