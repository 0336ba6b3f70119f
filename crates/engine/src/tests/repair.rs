//! The search for a repair, in a workshop where closures stand for the edited solutions.

use banrye_kit::Size;

use super::*;
use crate::Worker;
use crate::judge::{OracleJudge, PendingCase};
use crate::locate::{Attempt, Edit, Language, Outline, RepairSearch, Workshop};
use crate::search::{Searched, search};
use crate::sequence::Sequence;

const SOURCE: &str = "a = 1\nb = a < 5\nc = a - b";

/// Each source behaves as `solution` says.
struct Pretence<F> {
    solution: F,
    loaded: Vec<String>,
    /// The inputs of the latest whole search.
    checked: Vec<Case>,
    /// How often each loaded edit has run.
    runs: Vec<usize>,
    /// After so many runs, an edit times out in the woven program.
    quick_runs: usize,
}

impl<F: Fn(&str, &Case) -> Run> Workshop<OracleJudge> for Pretence<F> {
    async fn load(&mut self, _: &Outline<'_>, edits: &[&Edit], _: Limits) -> Result<bool, Stop> {
        self.loaded = edits.iter().map(|edit| edit.mended.apply(SOURCE)).collect();
        self.runs = vec![0; edits.len()];
        Ok(true)
    }

    async fn run(&mut self, edit: Option<usize>, input: &[u8], _: u64) -> Result<Attempt, Stop> {
        let case = find("snake").unwrap().read(str::from_utf8(input).unwrap());
        let source = edit.map_or(SOURCE, |edit| &self.loaded[edit]);
        let mut run = (self.solution)(source, &case.ok().unwrap());
        if let Some(edit) = edit {
            self.runs[edit] += 1;
            if self.runs[edit] > self.quick_runs {
                run.ending = Ending::TimeLimit;
            }
        }
        Ok(Attempt::Ran(run))
    }

    async fn check(
        &mut self,
        source: &str,
        cases: Sequence<'_, PendingCase>,
        limits: Limits,
    ) -> Result<Option<Searched<Case>>, Stop> {
        self.checked.clear();
        let host = host(|case: &Case, _| {
            self.checked.push(case.clone());
            (self.solution)(source, case)
        });
        let compare = Compare::Tokens;
        let mut worker = Worker::new(host, OracleJudge { compare }, limits);
        search(&mut worker, cases).await.map(Some)
    }
}

/// The finding, and the inputs on which the last edit was verified.
fn repaired(solution: impl Fn(&str, &Case) -> Run) -> (Finding, Vec<Case>) {
    repaired_slowing_after(usize::MAX, solution)
}

fn repaired_slowing_after(
    quick_runs: usize,
    solution: impl Fn(&str, &Case) -> Run,
) -> (Finding, Vec<Case>) {
    let mut finding = searched(host(|case, _| solution(SOURCE, case)));
    let failed = finding.game.as_ref().unwrap().case.clone().into();
    let mut workshop = Pretence {
        solution,
        loaded: Vec::new(),
        checked: Vec::new(),
        runs: Vec::new(),
        quick_runs,
    };
    with_check(&first_cases(300), |check| {
        let search = RepairSearch {
            problem: check,
            source: SOURCE,
            language: Language::Python,
            limits: LIMITS,
            counterexample: &failed,
        };
        pollster::block_on(search.run(&mut workshop, check.judge(), &mut finding)).unwrap();
    });
    (finding, workshop.checked)
}

#[test]
fn a_slow_repair_still_meets_a_thousand_cases_with_the_whole_corpus_and_fresh_large_ones() {
    let (finding, checked) =
        repaired(|source, case| taking(15, wrong_if(!source.contains("a <= 5"), case)));
    assert_eq!(finding.lines[0].line.number, 2);
    assert_eq!(finding.lines[0].evidence.repair().unwrap().cases, 1000);
    let corpus: Vec<Case> = snake().corpus().collect();
    let holds = |cases: &[Case], case: &Case| cases.iter().any(|it| it.text() == case.text());
    assert!(corpus.iter().all(|case| holds(&checked, case)));
    assert!((checked.iter()).any(|case| case.size() == Size::Max && !holds(&corpus, case)));
}

#[test]
fn an_edit_that_fails_only_at_a_limit_gives_way_to_a_less_likely_one() {
    let (finding, _) = repaired(|source, case| {
        let nearly = source.contains("a <= 5") && side(case) < 100;
        taking(15, wrong_if(!nearly && !source.contains("a + b"), case))
    });
    let lines = finding.lines.iter().map(|blamed| blamed.line.number);
    assert_eq!(Vec::from_iter(lines), [3]);
}

#[test]
fn a_time_out_in_the_woven_program_ends_only_an_edit_that_has_passed_little() {
    let solution = |source: &str, case: &Case| wrong_if(!source.contains("a <= 5"), case);
    let lines = |quick_runs| repaired_slowing_after(quick_runs, solution).0.lines.len();
    assert_eq!([2, 20].map(lines), [0, 1]);
}

#[test]
fn an_edit_that_is_right_until_the_largest_cases_time_out_gives_its_line_and_no_change() {
    let (finding, _) = repaired(|source, case| {
        let mut run = wrong_if(!source.contains("a <= 5"), case);
        if case.size() == Size::Max {
            run.ending = Ending::TimeLimit;
        }
        run
    });
    let blamed = &finding.lines[0];
    assert_eq!((blamed.line.number, blamed.evidence.id()), (2, "trace"));
    assert!(blamed.evidence.repair().is_none() && finding.unmended.is_none());
}
