//! Checks every solution under a folder, each on a core of its own and against the same cases.

mod identify;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::thread;

use banrye_engine::Verdict;
use banrye_engine::examine::Cases;
use banrye_engine::examine::Finding;
use banrye_engine::sequence::Budget;
use banrye_engine::sequence::Filter;
use banrye_kit::{Oracle, Text, path_text, text};
use banrye_run::{ProgramSource, Toolbox};

use crate::corpus;
use crate::error::{Error, Result};
use crate::examine::Examiner;
use crate::files::walk::{FolderLinks, Skipped, walk};

/// Generated cases after the corpus, when no budget is given.
const FRESH_CASES: u64 = 200;
/// Files that nobody takes for a solution, and that are not worth listing as skipped.
const NOT_CODE: [&str; 22] = [
    "md", "txt", "in", "out", "ans", "csv", "html", "json", "xml", "yml", "yaml", "toml", "pdf",
    "png", "jpg", "jpeg", "gif", "class", "o", "pyc", "iml", "h",
];

pub(crate) struct Roll {
    pub solutions: Vec<(PathBuf, &'static dyn Oracle)>,
    pub skipped: Vec<Skipped>,
}

pub(crate) struct Class {
    /// In the order of their paths.
    pub results: Vec<(PathBuf, Finding)>,
    pub skipped: Vec<Skipped>,
    /// The gravest reason for which a solution went unchecked.
    pub error: Option<Error>,
}

impl Roll {
    pub fn call(
        toolbox: &Toolbox,
        folder: &Path,
        problem: Option<&'static dyn Oracle>,
    ) -> Result<Self> {
        // A student's link may lead to another student's work, or anywhere.
        let (files, mut skipped) = walk(folder, FolderLinks::Skip)?;
        // The folder's own name counts, but not those above it.
        let whole = folder.canonicalize().unwrap_or_default();
        let own_name = Path::new(whole.file_name().unwrap_or_default());
        let mut solutions = Vec::new();
        for file in files {
            let named =
                || identify::problem_of(&own_name.join(file.strip_prefix(folder).unwrap_or(&file)));
            let extension = file
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase();
            match (toolbox.is_source(&file), problem.or_else(named)) {
                (true, Some(oracle)) => solutions.push((file, oracle)),
                (true, None) => skipped.push((
                    file,
                    Text::new(
                        "its path names no known problem",
                        "경로에 아는 문제의 번호나 id가 없습니다",
                    ),
                )),
                (false, _) if extension.is_empty() || NOT_CODE.contains(&&*extension) => {}
                (false, _) => skipped.push((
                    file,
                    Text::new("not in a known language", "지원하는 언어가 아닙니다"),
                )),
            }
        }
        if solutions.is_empty() && skipped.is_empty() {
            let folder = path_text(folder);
            return Err(Error::Request(text!(
                "{folder} holds no solutions",
                "{folder}: 풀이 파일이 없습니다"
            )));
        }
        Ok(Self { solutions, skipped })
    }

    /// Every source file that was found, whether or not it is checked.
    pub fn sources(&self, toolbox: &Toolbox) -> Vec<PathBuf> {
        let checked = self.solutions.iter().map(|(file, _)| file);
        let files = checked.chain(self.skipped.iter().map(|(file, _)| file));
        files
            .filter(|file| toolbox.is_source(file))
            .cloned()
            .collect()
    }

    /// `examiner.jobs` solutions at a time. `on_done` is told how many are done.
    pub fn grade(
        self,
        examiner: Examiner<'_>,
        budget: Budget,
        seed: u64,
        on_done: &(dyn Fn(u64) + Sync),
    ) -> Class {
        let queue = Mutex::new(self.solutions.iter().enumerate());
        let done = Mutex::new(BTreeMap::new());
        let work = || {
            let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
            for (index, &(ref file, oracle)) in std::iter::from_fn(next) {
                let fixed = budget
                    .time
                    .is_none()
                    .then(|| corpus::cases(oracle).len() as u64 + FRESH_CASES);
                let cases = Cases::Search {
                    budget: Budget {
                        cases: budget.cases.or(fixed),
                        ..budget
                    },
                    filter: Filter::default(),
                };
                let check = |()| {
                    Examiner {
                        jobs: 1,
                        ..examiner
                    }
                    .check(
                        oracle,
                        &ProgramSource::File(file.clone()),
                        &cases,
                        seed,
                    )
                };
                let result = Error::unless_interrupted().and_then(check);
                let mut done = done.lock().unwrap_or_else(PoisonError::into_inner);
                done.insert(index, result);
                on_done(done.len() as u64);
            }
        };
        thread::scope(|scope| (0..examiner.jobs).for_each(|_| drop(scope.spawn(work))));

        let mut class = Class {
            results: Vec::new(),
            skipped: self.skipped,
            error: None,
        };
        let results = done
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .into_values();
        for ((file, _), result) in self.solutions.into_iter().zip(results) {
            match result {
                Ok(finding) => class.results.push((file, finding)),
                Err(error) => {
                    class.skipped.push((file, error.text()));
                    class.error = class
                        .error
                        .into_iter()
                        .chain([error])
                        .max_by_key(Error::exit_code);
                }
            }
        }
        class.skipped.sort_by(|a, b| a.0.cmp(&b.0));
        class
    }
}

impl Class {
    pub fn failures(&self) -> usize {
        self.results
            .iter()
            .filter(|(_, finding)| finding.verdict != Verdict::Accepted)
            .count()
    }

    /// Solutions of one problem that share their mistakes, or else their verdict. Named mistakes
    /// come first, the commonest foremost, and passes last.
    pub fn groups(&self) -> Vec<Vec<&(PathBuf, Finding)>> {
        let mut groups: BTreeMap<_, Vec<&(PathBuf, Finding)>> = BTreeMap::new();
        for result @ (_, finding) in &self.results {
            let unnamed = finding.mistake_ids().is_empty().then_some(finding.verdict);
            let problem = finding.subject.id();
            groups
                .entry((unnamed, problem, finding.mistake_ids()))
                .or_default()
                .push(result);
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|((unnamed, ..), members)| (*unnamed, std::cmp::Reverse(members.len())));
        groups.into_iter().map(|(_, members)| members).collect()
    }
}
