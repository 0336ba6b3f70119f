//! Names the mistake whose model predicts the solution on every input tried. A wrong name is worse
//! than none, so the inputs are chosen to refute.

use banrye_oracles::{Case, Choices, Model, Oracle, Outcome, Size, Variant};

use crate::corpus;
use crate::edit::Specimen;
use crate::edit::mutate::mutate;
use crate::error::Result;
use crate::judge::{Attempt, Verdict, output};

/// With fewer runs than this behind it, a match may be luck.
const LEAST_EVIDENCE: usize = 40;
/// Fresh inputs on which a suspect model is wrong, and the candidates drawn to find them.
const FRESH_PROBES: usize = 120;
const FRESH_DRAWS: usize = 1500;

/// One model, or two at once.
type Theory = Vec<Model>;

/// Runs the solution; none once the effort is spent.
pub(super) type Probe<'a> = &'a mut dyn FnMut(&Case) -> Result<Option<Attempt>>;

/// The models that explain the failure and every further run, or none.
pub(super) fn diagnose(
    oracle: &'static dyn Oracle,
    case: &Case,
    attempt: &Attempt,
    probe: Probe<'_>,
) -> Result<Theory> {
    let mut inquiry = Inquiry {
        oracle,
        probe,
        theories: oracle
            .models()
            .into_iter()
            .map(|model| vec![model])
            .collect(),
        evidence: Vec::new(),
        over: false,
    };
    inquiry.weigh(case, &inquiry.predictions(case), attempt.clone());
    let (large, small): (Vec<Case>, Vec<Case>) =
        corpus::cases(oracle).partition(|case| case.size() == Size::Max);
    let (early, late) = small.split_at(small.len().min(LEAST_EVIDENCE));
    early.iter().try_for_each(|case| inquiry.ask(case))?;
    inquiry.provoke()?;
    late.iter()
        .chain(&large)
        .try_for_each(|case| inquiry.ask(case))?;

    let mistakes =
        |theory: &Theory| -> Vec<usize> { theory.iter().map(|model| model.mistake).collect() };
    let agreed = inquiry
        .theories
        .windows(2)
        .all(|pair| mistakes(&pair[0]) == mistakes(&pair[1]));
    let sure = agreed && inquiry.evidence.len() >= LEAST_EVIDENCE;
    Ok(inquiry
        .theories
        .into_iter()
        .next()
        .filter(|_| sure)
        .unwrap_or_default())
}

pub(super) fn predicts(outcome: &Outcome, attempt: &Attempt) -> bool {
    match (outcome, attempt.verdict) {
        (Outcome::Prints(answer), Verdict::Accepted | Verdict::WrongAnswer) => {
            output::matches(answer.as_bytes(), &attempt.run.stdout, None)
        }
        (Outcome::Crashes, verdict) => verdict == Verdict::RuntimeError,
        (Outcome::Loops, verdict) => verdict.is_limit(),
        _ => false,
    }
}

struct Inquiry<'a> {
    oracle: &'static dyn Oracle,
    probe: Probe<'a>,
    /// Those that fit all the evidence: single models while any does, and then pairs.
    theories: Vec<Theory>,
    evidence: Vec<(Case, Attempt)>,
    over: bool,
}

impl Inquiry<'_> {
    fn is_open(&self) -> bool {
        !self.over && !self.theories.is_empty()
    }

    fn predictions(&self, case: &Case) -> Vec<Outcome> {
        self.theories
            .iter()
            .map(|theory| case.predict(theory))
            .collect()
    }

    fn ask(&mut self, case: &Case) -> Result<()> {
        let known = self
            .evidence
            .iter()
            .any(|(known, _)| known.text() == case.text());
        if !self.is_open() || known {
            return Ok(());
        }
        let predictions = self.predictions(case);
        // An input that should hang the solution would cost a whole time limit.
        if predictions.contains(&Outcome::Loops) {
            return Ok(());
        }
        match (self.probe)(case)? {
            // Being slow on a large input is a fault of its own, and refutes nothing.
            Some(attempt) if !(attempt.verdict.is_limit() && case.size() == Size::Max) => {
                self.weigh(case, &predictions, attempt)
            }
            _ => self.over = true,
        }
        Ok(())
    }

    fn weigh(&mut self, case: &Case, predictions: &[Outcome], attempt: Attempt) {
        let singles = self
            .theories
            .first()
            .is_some_and(|theory| theory.len() == 1);
        let mut fits = predictions
            .iter()
            .map(|outcome| predicts(outcome, &attempt));
        self.theories.retain(|_| fits.next() == Some(true));
        self.evidence.push((case.clone(), attempt));
        if singles && self.theories.is_empty() {
            let models = self.oracle.models();
            let pairs = models.iter().flat_map(|&first| {
                let later = models
                    .iter()
                    .filter(move |second| first.mistake < second.mistake);
                later.map(move |&second| vec![first, second])
            });
            // The latest run is the likeliest to refute.
            let fits = |theory: &Theory| {
                self.evidence
                    .iter()
                    .rev()
                    .all(|(case, attempt)| predicts(&case.predict(theory), attempt))
            };
            self.theories = pairs.filter(fits).collect();
        }
    }

    /// Seeks out inputs on which a surviving theory expects a failure, fresh or akin to known
    /// ones. A bug that only resembles the mistake parts from it there.
    fn provoke(&mut self) -> Result<()> {
        let mut choices = Choices::seeded(0);
        let failures = self.evidence.iter().filter(|(case, attempt)| {
            attempt.verdict != Verdict::Accepted && case.size() < Size::Max
        });
        let mut kin: Vec<Specimen> = failures
            .map(|(case, _)| Specimen::new(self.oracle, case.clone()))
            .collect();
        let enough = self.evidence.len() + FRESH_PROBES;
        for draw in 0..FRESH_DRAWS {
            if !self.is_open() || self.evidence.len() >= enough {
                break;
            }
            let case = match draw % 16 {
                0 => Some(self.oracle.generate_any(Size::Medium, &mut choices)),
                1..6 if !kin.is_empty() => {
                    mutate(self.oracle, &kin[choices.below(kin.len())], &mut choices)
                        .map(|child| child.case)
                }
                _ => Some(self.oracle.generate_any(Size::Small, &mut choices)),
            };
            let Some(case) = case.filter(|case| case.size() < Size::Max) else {
                continue;
            };
            let theory = &self.theories[draw % self.theories.len()];
            if case.predict(theory) != Outcome::Prints(case.answer(Variant::Fast)) {
                self.ask(&case)?;
                kin.push(Specimen::new(self.oracle, case));
            }
        }
        Ok(())
    }
}
