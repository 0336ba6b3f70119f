//! The tests that editors save for a solution: CPH's in one JSON file, and CP Editor's beside it.

use std::fs;
use std::path::{Path, PathBuf};

use banrye_kit::{Case, Oracle, Text, path_text, text, to_text};
use serde::Deserialize;

use super::doubt;
use super::input::{parse, read_within};
use super::suite::{TestFolder, printed_fault};
use crate::error::{Error, Result};

const LARGEST_PROB: usize = 16 << 20;
/// Of the MD5 in the name of CPH's file.
const HASH_DIGITS: usize = 32;

/// What `--tests` finds at a path.
pub(crate) struct GivenTests {
    pub folder: TestFolder,
    pub cph: Option<CphFile>,
}

#[derive(Deserialize)]
pub(crate) struct CphFile {
    #[serde(skip)]
    pub path: PathBuf,
    #[serde(default, rename = "srcPath")]
    source: PathBuf,
    tests: Vec<CphTest>,
}

#[derive(Deserialize)]
struct CphTest {
    input: String,
    #[serde(default)]
    output: String,
}

/// A test as it was typed into an editor.
#[derive(Clone)]
pub(crate) struct TypedTest {
    /// Its file and its number there.
    pub name: PathBuf,
    pub input: String,
    pub answer: Option<String>,
}

impl GivenTests {
    /// `path` is a folder, or one of CPH's files. `solution` is the files that the solution may be.
    pub fn read(path: &Path, solution: &[PathBuf]) -> Result<Self> {
        let is_cph = |file: &Path| file.extension().is_some_and(|end| end == "prob");
        let mut tests = if path.is_file() && is_cph(path) {
            Self {
                folder: TestFolder::default(),
                cph: Some(CphFile::read(path)?),
            }
        } else {
            Self {
                folder: TestFolder::list(path)?,
                cph: CphFile::find(path, solution)?,
            }
        };
        tests.folder.skipped.retain(|(file, _)| !is_cph(file));
        tests.drop_other_solutions(solution);
        if tests
            .cph
            .as_ref()
            .is_none_or(|cph| cph.filled().count() == 0)
        {
            tests.folder.require_tests(path)?;
        }
        Ok(tests)
    }

    /// A folder of solutions holds the saved tests of them all, and so of other problems.
    fn drop_other_solutions(&mut self, solution: &[PathBuf]) {
        let is_own = |stem: &str| {
            let mut stems = solution.iter().filter_map(|file| file.file_stem());
            stems.any(|own| path_text(own) == stem)
        };
        let tests = &mut self.folder.tests;
        let mut stems = tests.iter().filter_map(|test| saved_for(&test.input));
        if self.cph.is_some() || stems.any(|stem| is_own(&stem)) {
            tests.retain(|test| saved_for(&test.input).is_none_or(|stem| is_own(&stem)));
        }
    }
}

/// The stem of the source beside `STEM_N.in`, for which CP Editor saved it.
fn saved_for(input: &Path) -> Option<String> {
    let name = path_text(input.file_name()?);
    let (stem, number) = name.strip_suffix(".in")?.rsplit_once('_')?;
    number.parse::<u8>().ok()?;
    // The languages that CP Editor has.
    let mut sources = ["cpp", "cc", "cxx", "c", "java", "py"].iter();
    let is_there = sources.any(|end| input.with_file_name(format!("{stem}.{end}")).is_file());
    is_there.then(|| stem.to_owned())
}

impl CphFile {
    /// The hash in the name is of the path as the editor spells it, so only the rest is matched.
    /// Of several, the one that names this source is taken, or else the latest.
    fn find(folder: &Path, solution: &[PathBuf]) -> Result<Option<Self>> {
        let folders = [folder.to_owned(), folder.join(".cph")];
        let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        let is_named = |path: &PathBuf, file: &PathBuf| is_prob_of(path, file).unwrap_or(false);
        paths.retain(|path| path.is_file() && solution.iter().any(|file| is_named(path, file)));
        paths.sort_by_cached_key(|path| path.metadata().and_then(|file| file.modified()).ok());
        let found = paths.iter().map(|path| Self::read(path));
        let is_own = |cph: &Self| {
            let whole = cph.source.canonicalize().ok();
            whole.is_some()
                && solution
                    .iter()
                    .any(|file| file.canonicalize().ok() == whole)
        };
        Ok(found
            .collect::<Result<Vec<Self>>>()?
            .into_iter()
            .max_by_key(is_own))
    }

    fn read(path: &Path) -> Result<Self> {
        let (bytes, name) = (read_within(path, LARGEST_PROB)?, path_text(path));
        let file: Self = serde_json::from_str(&to_text(&bytes)).map_err(|error| {
            Error::Request(text!(
                "{name} is not a file of CPH's tests: {error}",
                "{name}: CPH의 테스트 파일이 아닙니다: {error}"
            ))
        })?;
        let path = path.to_owned();
        Ok(Self { path, ..file })
    }

    /// Each test with its number in the editor, which starts a new problem with an empty one.
    fn filled(&self) -> impl Iterator<Item = (usize, &CphTest)> {
        let numbered = (1..).zip(&self.tests);
        numbered.filter(|(_, test)| !test.input.trim().is_empty())
    }

    pub fn typed(&self) -> impl Iterator<Item = TypedTest> {
        self.filled().map(|(number, test)| TypedTest {
            name: format!("{}#{number}", path_text(&self.path)).into(),
            input: test.input.clone(),
            answer: Some(test.output.clone()).filter(|output| !output.trim().is_empty()),
        })
    }

    /// Each with its name. The oracle's answers count, and a wrong one of the file's is a warning.
    pub fn cases(
        &self,
        oracle: &dyn Oracle,
        warnings: &mut Vec<Text>,
    ) -> Result<Vec<(String, Case)>> {
        let mut cases = Vec::new();
        for test in self.typed() {
            let name = path_text(&test.name);
            let case = parse(oracle, test.input.as_bytes()).map_err(|error| {
                Error::Request(text!(
                    "{name}: {error}",
                    "{name}: {error}",
                    error = error.text()
                ))
            })?;
            if let Some(warning) = doubt::left_out(&test.name, &case) {
                warnings.push(warning);
                continue;
            }
            if let Some(answer) = &test.answer
                && let Some(fault) = printed_fault(&case, answer)?
            {
                warnings.push(text!(
                    "The answer of {name} is wrong and was not used: {fault}",
                    "{name}의 답이 틀려서 쓰지 않았습니다. {fault}",
                    fault
                ));
            }
            cases.push((name, case));
        }
        Ok(cases)
    }
}

/// Whether `path` is named `.NAME_HASH.prob` after this source.
fn is_prob_of(path: &Path, source: &Path) -> Option<bool> {
    let name = path_text(path.file_name()?);
    let (stem, hash) = name
        .strip_prefix('.')?
        .strip_suffix(".prob")?
        .rsplit_once('_')?;
    Some(hash.len() == HASH_DIGITS && stem == path_text(source.file_name()?))
}
