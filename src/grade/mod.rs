//! Checks every solution under a folder, each on a core of its own and against the same cases.

mod submissions;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::thread;

use banrye_engine::Verdict;
use banrye_engine::examine::{Cases, Finding};
use banrye_engine::sequence::{Budget, Filter};
use banrye_kit::Oracle;
use banrye_run::ProgramSource;
use parking_lot::Mutex;

use crate::corpus;
use crate::error::Error;
use crate::examine::Examiner;
use crate::files::walk::Skipped;
pub(crate) use submissions::Submissions;

/// Generated cases after the corpus, when no budget is given.
const FRESH_CASES: u64 = 200;

pub(crate) struct Class {
    /// In the order of their paths.
    pub results: Vec<(PathBuf, Finding)>,
    pub skipped: Vec<Skipped>,
    /// The gravest reason for which a solution went unchecked.
    pub error: Option<Error>,
}

impl Submissions {
    /// Checks `examiner.jobs` solutions at a time. `on_done` is told how many are done.
    pub fn grade(
        self,
        examiner: Examiner<'_>,
        budget: Budget,
        seed: u64,
        on_done: &(dyn Fn(u64) + Sync),
    ) -> Class {
        let on_one_core = Examiner {
            jobs: 1,
            ..examiner
        };
        let check = |file: &Path, oracle| {
            Error::unless_interrupted()?;
            on_one_core.check(
                oracle,
                &ProgramSource::File(file.into()),
                &cases(oracle, budget),
                seed,
            )
        };
        let waiting = Mutex::new(self.solutions.iter().enumerate());
        let next = || waiting.lock().next();
        let done = Mutex::new(BTreeMap::new());
        thread::scope(|scope| {
            for _ in 0..examiner.jobs {
                scope.spawn(|| {
                    while let Some((index, (file, oracle))) = next() {
                        let result = check(file, *oracle);
                        let mut done = done.lock();
                        done.insert(index, result);
                        on_done(done.len() as u64);
                    }
                });
            }
        });

        let (mut results, mut skipped, mut errors) = (Vec::new(), self.skipped, Vec::new());
        for ((file, _), result) in self
            .solutions
            .into_iter()
            .zip(done.into_inner().into_values())
        {
            match result {
                Ok(finding) => results.push((file, finding)),
                Err(error) => {
                    skipped.push((file, error.text()));
                    errors.push(error);
                }
            }
        }
        skipped.sort_by(|a, b| a.0.cmp(&b.0));
        let error = errors.into_iter().max_by_key(Error::exit_code);
        Class {
            results,
            skipped,
            error,
        }
    }
}

/// Without a budget everyone meets the same number of cases, however slow.
fn cases(oracle: &'static dyn Oracle, mut budget: Budget) -> Cases {
    if budget.cases.is_none() && budget.time.is_none() {
        budget.cases = Some(corpus::cases(oracle).len() as u64 + FRESH_CASES);
    }
    Cases::Search {
        budget,
        filter: Filter::default(),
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
