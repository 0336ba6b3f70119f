//! The examination of a solution to a problem of the catalogue.

use std::time::Duration;

use banrye_oracles::{Case, Choices, Model, Oracle, Outcome, Size, Text, Variant, decode, text};

use super::diagnose::{diagnose, predicts};
use super::{Court, Examiner, Finding, FollowUp, remarks};
use crate::corpus;
use crate::edit::Specimen;
use crate::edit::shrink::Shrinker;
use crate::error::Result;
use crate::files::saved::Shelf;
use crate::judge::{Compare, Dealt, OracleJudge, Verdict};
use crate::mine::features::{CHEAP, cost};
use crate::run::{Limits, Mode, Source};
use crate::search::Failure;
use crate::search::budget::Budget;
use crate::search::steer::{Filter, Steering};

/// Runs of the solution for shrinking a failure that no model explains.
const SHRINK_RUNS: usize = 2400;
/// Fresh small cases drawn in the hope of a shorter failure than editing reaches.
const SHORTER_DRAWS: usize = 6000;
/// Plays of a model, which need no process.
const MODEL_RUNS: usize = 600;

pub(crate) enum Cases {
    Search {
        budget: Budget,
        filter: Filter,
        /// Whether this solution's saved failures come first.
        saved: bool,
    },
    /// Each with the name of its file.
    Given(Vec<(String, Case)>),
}

impl Examiner<'_> {
    pub fn check(
        &self,
        oracle: &'static dyn Oracle,
        source: &Source,
        cases: &Cases,
        seed: u64,
    ) -> Result<Finding> {
        let mut finding = Finding::new(Some(oracle), seed);
        let shelf = Shelf::of(oracle.about().id, source, &[]);
        let court = Catalogue {
            oracle,
            cases,
            compare: self.compare,
        };
        match *cases {
            Cases::Given(ref given) => {
                let deal = (1..).zip(given.iter().map(|(_, case)| case.clone().into()));
                self.examine(&court, source, deal, &shelf, &mut finding)?;
            }
            Cases::Search {
                budget,
                filter,
                saved,
            } => {
                let mut first = if saved {
                    read_saved(oracle, &shelf, &mut finding)
                } else {
                    Vec::new()
                };
                first.retain(|case| filter.admits(case));
                let stored = first.len() + corpus::cases(oracle).len();
                let corpus = corpus::cases(oracle).filter(|case| {
                    filter.admits(case) && first.iter().all(|saved| saved.text() != case.text())
                });
                let sequence = first.iter().cloned().chain(corpus).map(Dealt::from);
                let deal = budget.deal(stored, sequence.chain(Steering::new(oracle, seed, filter)));
                self.examine(&court, source, deal, &shelf, &mut finding)?;
            }
        }
        Ok(finding)
    }
}

fn read_saved(oracle: &dyn Oracle, shelf: &Shelf, finding: &mut Finding) -> Vec<Case> {
    let mut cases = Vec::new();
    for (path, bytes) in shelf.inputs() {
        match decode(&bytes).and_then(|text| oracle.read(&text)) {
            Ok(case) => cases.push(case),
            Err(error) => {
                let path = path.display();
                finding.warn(text!(
                    "The saved case {path} is not valid, and was skipped: {error}",
                    "저장된 반례({path})가 올바른 입력이 아니어서 건너뛰었습니다: {error}",
                    error = error.text()
                ));
            }
        }
    }
    cases
}

struct Catalogue<'a> {
    oracle: &'static dyn Oracle,
    cases: &'a Cases,
    compare: Compare,
}

type Runs<'a, 'b> = &'a mut FollowUp<'b, OracleJudge>;

impl Court for Catalogue<'_> {
    type Judge = OracleJudge;

    fn limits(&self) -> Limits {
        let about = self.oracle.about();
        Limits {
            time: Duration::from_millis(about.time_limit_ms),
            memory_mb: about.memory_limit_mb,
        }
    }

    fn judge(&self) -> Result<OracleJudge> {
        Ok(OracleJudge {
            compare: self.compare,
        })
    }

    fn sanitizer_tickets(&self) -> Vec<Dealt> {
        let mut cases: Vec<Case> = match self.cases {
            Cases::Given(given) => given.iter().map(|(_, case)| case.clone()).collect(),
            Cases::Search { .. } => corpus::cases(self.oracle).collect(),
        };
        cases.sort_by_key(|case| case.text().len());
        cases.into_iter().map(Dealt::from).collect()
    }

    fn samples(&self) -> impl Iterator<Item = Dealt> {
        let mut choices = Choices::seeded(0);
        std::iter::repeat_with(move || self.oracle.generate_any(Size::Small, &mut choices).into())
    }

    fn given(&self, position: u64) -> Option<Text> {
        match self.cases {
            Cases::Given(given) => Some(Text::verbatim(&given[position as usize - 1].0)),
            Cases::Search { .. } => None,
        }
    }

    fn explain(
        &self,
        runs: Runs<'_, '_>,
        failure: Failure,
        finding: &mut Finding,
    ) -> Result<Failure> {
        // Right tokens say nothing against the game that the solution plays.
        if failure.attempt.judgement.is_only_layout() {
            return runs.shrink(failure, |runs, failure| self.shrink_by_runs(runs, failure));
        }
        if runs.is_steady() && !runs.verdict.is_limit() {
            let mut cut_short = false;
            let mut probe = |case: &Case| {
                cut_short = !runs.may_diagnose();
                if cut_short {
                    return Ok(None);
                }
                runs.probe(&OracleJudge::question(&case.clone().into())?)
            };
            finding.models =
                diagnose(self.oracle, case_of(&failure), &failure.attempt, &mut probe)?;
            if cut_short {
                let named = !finding.models.is_empty();
                finding.warn(remarks::diagnosis_cut(&runs.hindrance(), named));
            }
        }
        let sibling = remarks::sibling(runs, self.oracle, finding.cases)?;
        finding.warnings.extend(sibling);
        if !finding.models.is_empty() {
            match self.shrink_by_model(runs, &failure, &finding.models)? {
                Some(shrunk) => return Ok(shrunk),
                None => finding.models.clear(),
            }
        }
        let others = corpus::cases(self.oracle).filter(|case| case.size() < Size::Max);
        let prints = remarks::debug_prints(runs, &failure, others.step_by(5).map(Dealt::from))?;
        finding.warnings.extend(prints);
        let shrunk = runs.shrink(failure, |runs, failure| self.shrink_by_runs(runs, failure))?;
        finding.situations = self.situations(case_of(&shrunk));
        Ok(shrunk)
    }
}

fn case_of(failure: &Failure) -> &Case {
    failure
        .question
        .case
        .as_ref()
        .expect("an oracle's question has its case")
}

impl Catalogue<'_> {
    fn specimens(&self, cases: impl Iterator<Item = Case>) -> Vec<Specimen> {
        let mut specimens: Vec<Specimen> =
            cases.map(|case| Specimen::new(self.oracle, case)).collect();
        specimens.sort_by_cached_key(Specimen::weight);
        specimens
    }

    /// The corpus cases that could be simpler than this one, simplest first.
    fn rivals(&self, case: &Case) -> Vec<Specimen> {
        self.specimens(
            corpus::cases(self.oracle).filter(|rival| rival.text().len() <= 2 * case.text().len()),
        )
    }

    /// Shrinks in process, and runs the solution once. None if that run refutes the models.
    fn shrink_by_model(
        &self,
        runs: Runs<'_, '_>,
        failure: &Failure,
        models: &[Model],
    ) -> Result<Option<Failure>> {
        let crashes = runs.verdict == Verdict::RuntimeError;
        let mut fails = |case: &Case| {
            Some(match case.predict(models) {
                Outcome::Prints(answer) => !crashes && answer != case.answer(Variant::Fast),
                Outcome::Crashes => crashes,
                Outcome::Loops => false,
            })
        };
        let start = Specimen::new(self.oracle, case_of(failure).clone());
        let mut shrinker = Shrinker::new(self.oracle, start, MODEL_RUNS, &mut fails);
        self.rivals(case_of(failure))
            .into_iter()
            .any(|rival| shrinker.offer(rival));
        shrinker.descend(0);
        let case = shrinker.best.case;
        let question = OracleJudge::question(&case.clone().into())?;
        let attempt = runs.seat.attempt(&question, Mode::Cold)?;
        Ok(predicts(&case.predict(models), &attempt).then_some(Failure { question, attempt }))
    }

    fn shrink_by_runs(&self, runs: Runs<'_, '_>, failure: Failure) -> Result<Failure> {
        let start = Specimen::new(self.oracle, case_of(&failure).clone());
        let costly = runs.verdict.is_limit();
        let mut best = (start.weight(), failure.clone());
        let (mut latest, mut error) = (failure, None);
        let mut fails = |case: &Case| {
            let asked = OracleJudge::question(&case.clone().into())
                .and_then(|question| runs.fails(question, &mut latest));
            let fails = asked.map_err(|cause| error = Some(cause)).ok()??;
            let weight = fails.then(|| Specimen::new(self.oracle, case.clone()).weight());
            if let Some(weight) = weight.filter(|weight| *weight < best.0) {
                best = (weight, latest.clone());
            }
            Some(fails)
        };
        let mut shrinker = Shrinker::new(self.oracle, start.clone(), SHRINK_RUNS, &mut fails);
        // A solution that fails on everything is done after one run.
        let mut always = |_: &Case| Some(true);
        let mut simplest = Shrinker::new(self.oracle, start, SHRINK_RUNS, &mut always);
        self.rivals(&simplest.best.case)
            .into_iter()
            .any(|rival| simplest.offer(rival));
        simplest.descend(0);
        let is_simplest = simplest.best.weight() >= shrinker.best.weight();
        if !is_simplest && !shrinker.offer(simplest.best) {
            if !costly {
                self.rivals(&shrinker.best.case)
                    .into_iter()
                    .any(|rival| shrinker.offer(rival));
            }
            self.shrink_widely(&mut shrinker);
            if !shrinker.is_settled() {
                runs.note_unfinished();
            }
        }
        error.map_or(Ok(best.1), Err)
    }

    /// Edits alone end in a local minimum, so shorter fresh cases and a random walk follow them.
    fn shrink_widely(&self, shrinker: &mut Shrinker<'_>) {
        let mut choices = Choices::seeded(0);
        shrinker.descend(0);
        if shrinker.runs_left() > 0 {
            let fresh =
                (0..SHORTER_DRAWS).map(|_| self.oracle.generate_any(Size::Small, &mut choices));
            let (tokens, bytes) = (shrinker.best.weight().0, shrinker.best.case.text().len());
            let mut shorter = self.specimens(fresh.filter(|case| case.text().len() <= bytes));
            shorter.retain(|specimen| specimen.weight().0 < tokens);
            let stride = (shorter.len() * 2).div_ceil(shrinker.runs_left()).max(1);
            shorter
                .into_iter()
                .step_by(stride)
                .any(|specimen| shrinker.offer(specimen));
        }
        for _ in 0..3 {
            shrinker.descend(0);
            shrinker.wander(&mut choices, shrinker.runs_left() / 2);
        }
        shrinker.descend(0);
    }

    /// Those that the answer depends on, if that is cheap to tell; the rarest in the corpus first.
    fn situations(&self, case: &Case) -> Vec<usize> {
        let seen = case.observe();
        let cheap = cost(&Specimen::new(self.oracle, case.clone()), &seen) <= CHEAP;
        let mut situations = seen.situations;
        situations.retain(|&situation| !cheap || case.depends_on(situation));
        let small = corpus::cases(self.oracle).filter(|case| case.size() == Size::Small);
        let usual: Vec<usize> = small.flat_map(|case| case.observe().situations).collect();
        situations.sort_by_cached_key(|situation| {
            usual.iter().filter(|&other| other == situation).count()
        });
        situations
    }
}
