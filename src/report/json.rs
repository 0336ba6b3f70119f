//! The JSON documents. Scripts rely on these fields: add to them, and rename nothing. Text is English.

use std::borrow::Cow;
use std::path::PathBuf;

use banrye_kit::{Text, path_text};
use serde::Serialize;

/// Of `check` and `stress`.
#[derive(Serialize)]
pub(super) struct Finding<'a> {
    pub problem: Option<&'a str>,
    pub verdict: &'a str,
    pub cases: u64,
    pub seed: u64,
    pub counterexample: Option<Counterexample<'a>>,
    pub mistakes: Vec<&'a str>,
    pub situations: Vec<&'a str>,
    pub clues: Vec<&'a str>,
    pub detail: Option<String>,
    pub warnings: Vec<&'a str>,
    pub peak: Option<Peak>,
    pub lines: Vec<Line<'a>>,
    pub first_difference: Option<FirstDifference<'a>>,
}

#[derive(Serialize)]
pub(super) struct Line<'a> {
    pub line: usize,
    pub evidence: &'a str,
    pub replacement: Option<&'a str>,
    /// Only a replacement for several lines has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_line: Option<usize>,
}

#[derive(Serialize)]
pub(super) struct FirstDifference<'a> {
    pub step: u64,
    pub description: &'a str,
}

#[derive(Serialize)]
pub(super) struct Counterexample<'a> {
    pub input: Cow<'a, str>,
    pub expected: &'a str,
    pub actual: &'a str,
    pub stderr: &'a str,
    pub path: Option<String>,
    /// Only an interactive problem has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dialogue: Option<&'a str>,
}

#[derive(Serialize)]
pub(super) struct Peak {
    pub seconds: f64,
    pub memory_mb: u64,
}

#[derive(Serialize)]
pub(super) struct Run<'a> {
    pub problem: Option<&'a str>,
    pub verdict: &'a str,
    pub input: &'a str,
    pub expected: &'a str,
    pub actual: String,
    pub stderr: String,
    pub detail: Option<String>,
    pub warnings: Vec<&'a str>,
}

#[derive(Serialize)]
pub(super) struct Grade<'a> {
    pub results: Vec<GradedFile<'a>>,
    pub skipped: Vec<SkippedFile<'a>>,
}

#[derive(Serialize)]
pub(super) struct GradedFile<'a> {
    #[serde(flatten)]
    pub finding: Finding<'a>,
    pub file: String,
    pub student: &'a str,
}

#[derive(Serialize)]
pub(super) struct SkippedFile<'a> {
    file: String,
    reason: &'a str,
}

impl<'a> SkippedFile<'a> {
    pub fn new((file, reason): &'a (PathBuf, Text)) -> Self {
        Self {
            file: path_text(file),
            reason: &reason.en,
        }
    }
}

/// One row of `list`.
#[derive(Serialize)]
pub(super) struct Problem<'a> {
    pub id: &'a str,
    pub number: u32,
    pub title: &'a str,
}

#[derive(Serialize)]
pub(super) struct Show<'a> {
    #[serde(flatten)]
    pub problem: Problem<'a>,
    pub time_limit_seconds: f64,
    pub memory_limit_mb: u64,
    pub input: Vec<String>,
    pub rules: Vec<String>,
    pub output: String,
    pub shapes: Vec<Described>,
    pub mistakes: Vec<Mistake>,
    pub situations: Vec<Described>,
    pub examples: Vec<Example>,
}

#[derive(Serialize)]
pub(super) struct Example {
    pub input: String,
    pub expected: String,
}

#[derive(Serialize)]
pub(super) struct Described {
    pub id: &'static str,
    pub description: String,
}

#[derive(Serialize)]
pub(super) struct Mistake {
    #[serde(flatten)]
    pub described: Described,
    pub hint: String,
}

#[derive(Serialize)]
pub(super) struct Gen<'a> {
    pub shape: &'a str,
    pub input: &'a str,
    pub expected: String,
}

#[derive(Serialize)]
pub(super) struct Solve<'a> {
    pub answer: &'a str,
}

#[derive(Serialize)]
pub(super) struct Validate<'a> {
    pub results: Vec<ValidatedFile<'a>>,
}

#[derive(Serialize)]
pub(super) struct ValidatedFile<'a> {
    pub file: String,
    pub valid: bool,
    pub error: Option<InputError<'a>>,
}

#[derive(Serialize)]
pub(super) struct InputError<'a> {
    pub line: usize,
    pub column: usize,
    pub message: &'a str,
}

#[derive(Serialize)]
pub(super) struct Diff<'a> {
    pub seed: u64,
    pub results: Vec<Comparison<'a>>,
}

#[derive(Serialize)]
pub(super) struct Comparison<'a> {
    pub problem: &'a str,
    pub cases: u64,
    pub family: Option<String>,
    pub disagreement: Option<Disagreement<'a>>,
}

#[derive(Serialize)]
pub(super) struct Disagreement<'a> {
    pub input: &'a str,
    pub reference: VariantResult<'a>,
    pub fast: VariantResult<'a>,
    pub step: Option<u64>,
}

/// Exactly one of the two is null.
#[derive(Serialize)]
pub(super) struct VariantResult<'a> {
    pub answer: Option<&'a String>,
    pub panic: Option<&'a String>,
}

#[derive(Serialize)]
pub(super) struct Audit<'a> {
    pub problem: &'a str,
    pub cases: usize,
    pub invalid_inputs: Vec<FaultyFile<'a>>,
    pub wrong_answers: Vec<FaultyFile<'a>>,
    pub untidy_inputs: Vec<FaultyFile<'a>>,
    pub doubtful_inputs: Vec<FaultyFile<'a>>,
    pub surviving_mistakes: Vec<&'a str>,
    pub unreached_situations: Vec<&'a str>,
    pub skipped: Vec<SkippedFile<'a>>,
}

#[derive(Serialize)]
pub(super) struct FaultyFile<'a> {
    file: String,
    message: &'a str,
}

impl<'a> FaultyFile<'a> {
    pub fn new((file, message): &'a (PathBuf, Text)) -> Self {
        Self {
            file: path_text(file),
            message: &message.en,
        }
    }
}

/// Of `export`, `gen --out` and `mine`.
#[derive(Serialize)]
pub(super) struct Written<'a> {
    pub problem: &'a str,
    pub cases: usize,
    pub path: String,
    pub kept: Vec<String>,
    pub moved: Vec<MovedFile>,
    /// Only `mine` has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missing: Option<&'a [String]>,
}

#[derive(Serialize)]
pub(super) struct MovedFile {
    pub from: String,
    pub to: String,
}
