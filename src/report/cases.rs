//! The short reports: of inputs generated, solved, validated and written.

use std::path::{Path, PathBuf};

use banrye_oracles::{Case, InputError, Oracle, Text, Variant, text};
use serde_json::{Value, json};

use super::Reportable;
use super::sheet::{BAD, GOOD, PLAIN, Sheet, counted};
use crate::files::input::{located, name};

pub(crate) struct Generated {
    pub shape: &'static str,
    pub case: Case,
}

impl Reportable for Generated {
    fn write(&self, sheet: &mut Sheet) {
        sheet.verbatim(self.case.text());
    }

    fn json(&self) -> Value {
        json!({"shape": self.shape, "input": self.case.text(), "expected": self.case.answer(Variant::Fast)})
    }
}

pub(crate) struct Solved(pub String);

impl Reportable for Solved {
    fn write(&self, sheet: &mut Sheet) {
        sheet.verbatim(&self.0);
    }

    fn json(&self) -> Value {
        json!({"answer": self.0})
    }
}

/// Each file, with its error if it has one.
pub(crate) struct Validated(pub Vec<(PathBuf, Option<InputError>)>);

impl Reportable for Validated {
    fn write(&self, sheet: &mut Sheet) {
        for (file, error) in &self.0 {
            match error {
                None => sheet.item(GOOD, &Text::new("valid    ", "올바름  "), &name(file)),
                Some(error) => sheet.item(
                    BAD,
                    &Text::new("invalid  ", "잘못됨  "),
                    &located(file, error),
                ),
            }
        }
    }

    fn json(&self) -> Value {
        let result = |(file, error): &(PathBuf, Option<InputError>)| {
            let described = error.as_ref().map(|error| json!({"line": error.line, "column": error.column, "message": error.cause.en}));
            json!({"file": file.to_string_lossy(), "valid": error.is_none(), "error": described})
        };
        json!({"results": self.0.iter().map(result).collect::<Value>()})
    }
}

pub(crate) struct Written<'a> {
    pub problem: &'static str,
    pub cases: usize,
    pub folder: &'a Path,
    /// For `mine`: what it found no witness for.
    pub missing: Option<&'a [String]>,
}

impl<'a> Written<'a> {
    pub fn new(oracle: &dyn Oracle, cases: usize, folder: &'a Path) -> Self {
        let (problem, missing) = (oracle.about().id, None);
        Self {
            problem,
            cases,
            folder,
            missing,
        }
    }
}

impl Reportable for Written<'_> {
    fn write(&self, sheet: &mut Sheet) {
        let (cases, folder) = (
            counted(self.cases as u64, "case", "케이스"),
            self.folder.display(),
        );
        sheet.line(
            PLAIN,
            &text!(
                "Wrote {cases} to {folder}",
                "{cases}를 저장했습니다: {folder}",
                cases = cases
            ),
        );
        for missing in self.missing.unwrap_or_default() {
            sheet.line(
                BAD,
                &text!(
                    "No witness: {missing}",
                    "해당하는 입력을 찾지 못했습니다: {missing}"
                ),
            );
        }
    }

    fn json(&self) -> Value {
        let mut written = json!({"problem": self.problem, "cases": self.cases, "path": self.folder.to_string_lossy()});
        if let Some(missing) = self.missing {
            written["missing"] = missing.into();
        }
        written
    }
}
