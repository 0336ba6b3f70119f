//! Names the mistake whose model predicts the solution on every input tried. A wrong name is worse
//! than none, so the inputs are chosen to refute.

use banrye_kit::{
    Case, Choices, MistakeModel, Oracle, Prediction, Size, TapedCase, Variant, mutate,
};

use crate::catalogue::BuiltIn;
use crate::follow_up::FollowUp;
use crate::host::{Host, Stop};
use crate::judge::{OracleJudge, output};
use crate::verdict::Verdict;
use crate::worker::{Failure, JudgedRun};

/// With fewer runs than this behind it, a match may be luck.
const LEAST_EVIDENCE: usize = 40;
/// The most fresh inputs that are run because a theory expects them to fail.
const FRESH_RUNS: usize = 120;
/// The most fresh inputs that are drawn to find such ones.
const FRESH_DRAWS: usize = 1500;

/// One model, or two at once.
type Theory = Vec<MistakeModel>;

pub(crate) struct Diagnosis {
    /// The models that explain the failure and every further run, or none.
    pub models: Theory,
    /// Whether the effort ran out while a theory still stood.
    pub cut_short: bool,
}

pub(crate) async fn diagnose<H: Host>(
    problem: &BuiltIn,
    follow_up: &mut FollowUp<'_, H, OracleJudge>,
    failure: &Failure<Case>,
) -> Result<Diagnosis, Stop> {
    let singles = problem.oracle.models().into_iter();
    let mut inquiry = Inquiry {
        oracle: problem.oracle,
        follow_up,
        theories: singles.map(|model| vec![model]).collect(),
        evidence: Vec::new(),
        over: false,
        cut_short: false,
    };
    let case = &failure.test.input;
    inquiry.weigh(case, &inquiry.predictions(case), failure.judged.clone());

    let (large, small): (Vec<Case>, Vec<Case>) =
        problem.corpus().partition(|case| case.size() == Size::Max);
    let (early, late) = small.split_at(small.len().min(LEAST_EVIDENCE));
    for case in early {
        inquiry.try_case(case).await?;
    }
    inquiry.try_fresh_cases().await?;
    for case in late.iter().chain(&large) {
        inquiry.try_case(case).await?;
    }
    Ok(inquiry.conclude())
}

pub(crate) fn predicts(prediction: &Prediction, judged: &JudgedRun) -> bool {
    match (prediction, judged.verdict) {
        (Prediction::Prints(answer), Verdict::Accepted | Verdict::WrongAnswer) => {
            output::matches(answer.as_bytes(), &judged.run.stdout, None)
        }
        (Prediction::Crashes, verdict) => verdict == Verdict::RuntimeError,
        (Prediction::Loops, verdict) => verdict.is_limit(),
        _ => false,
    }
}

struct Inquiry<'a, 'w, H> {
    oracle: &'static dyn Oracle,
    follow_up: &'a mut FollowUp<'w, H, OracleJudge>,
    /// Those that fit all the evidence: single models while any does, and then pairs.
    theories: Vec<Theory>,
    evidence: Vec<(Case, JudgedRun)>,
    over: bool,
    cut_short: bool,
}

impl<H: Host> Inquiry<'_, '_, H> {
    fn is_open(&self) -> bool {
        !self.over && !self.theories.is_empty()
    }

    fn predictions(&self, case: &Case) -> Vec<Prediction> {
        let theories = self.theories.iter();
        theories.map(|theory| case.predict(theory)).collect()
    }

    async fn try_case(&mut self, case: &Case) -> Result<(), Stop> {
        let is_this = |(known, _): &(Case, JudgedRun)| known.text() == case.text();
        if !self.is_open() || self.evidence.iter().any(is_this) {
            return Ok(());
        }
        let predictions = self.predictions(case);
        // An input that should hang the solution would cost a whole time limit.
        if predictions.contains(&Prediction::Loops) {
            return Ok(());
        }
        if !self.follow_up.may_diagnose() {
            self.over = true;
            self.cut_short = true;
            return Ok(());
        }
        let test = case.clone().into();
        match self.follow_up.test_if_affordable(&test).await? {
            // Being slow on a large input is a fault of its own, and refutes nothing.
            Some(judged) if !(judged.verdict.is_limit() && case.size() == Size::Max) => {
                self.weigh(case, &predictions, judged);
            }
            _ => self.over = true,
        }
        Ok(())
    }

    fn weigh(&mut self, case: &Case, predictions: &[Prediction], judged: JudgedRun) {
        let were_singles = self.theories.iter().any(|theory| theory.len() == 1);
        let theories = std::mem::take(&mut self.theories).into_iter();
        self.theories = theories
            .zip(predictions)
            .filter(|(_, prediction)| predicts(prediction, &judged))
            .map(|(theory, _)| theory)
            .collect();
        self.evidence.push((case.clone(), judged));
        if were_singles && self.theories.is_empty() {
            self.theories = self.fitting_pairs();
        }
    }

    fn fitting_pairs(&self) -> Vec<Theory> {
        let models = self.oracle.models();
        let pairs = models.iter().flat_map(|&first| {
            let later = models
                .iter()
                .filter(move |second| first.mistake < second.mistake);
            later.map(move |&second| vec![first, second])
        });
        let fits = |theory: &Theory| {
            // The latest run is the likeliest to refute.
            let mut evidence = self.evidence.iter().rev();
            evidence.all(|(case, judged)| predicts(&case.predict(theory), judged))
        };
        pairs.filter(fits).collect()
    }

    /// Seeks out inputs on which a surviving theory expects a failure, fresh or akin to known
    /// ones. A bug that only resembles the mistake parts from it there.
    async fn try_fresh_cases(&mut self) -> Result<(), Stop> {
        let mut choices = Choices::seeded(0);
        let mut kin: Vec<TapedCase> = (self.evidence.iter())
            .filter(|(case, judged)| !judged.passed() && case.size() < Size::Max)
            .map(|(case, _)| TapedCase::new(self.oracle, case.clone()))
            .collect();
        let enough = self.evidence.len() + FRESH_RUNS;
        for draw in 0..FRESH_DRAWS {
            if !self.is_open() || self.evidence.len() >= enough {
                break;
            }
            let case = match draw % 16 {
                0 => Some(self.oracle.generate_any(Size::Medium, &mut choices)),
                1..6 if !kin.is_empty() => {
                    let parent = &kin[choices.below(kin.len())];
                    mutate(self.oracle, parent, &mut choices).map(|child| child.case)
                }
                _ => Some(self.oracle.generate_any(Size::Small, &mut choices)),
            };
            let Some(case) = case.filter(|case| case.size() < Size::Max) else {
                continue;
            };
            let theory = &self.theories[draw % self.theories.len()];
            if case.predict(theory) != Prediction::Prints(case.answer(Variant::Fast)) {
                self.try_case(&case).await?;
                kin.push(TapedCase::new(self.oracle, case));
            }
        }
        Ok(())
    }

    /// A name needs enough evidence, and all the surviving theories to be of the same mistakes.
    fn conclude(self) -> Diagnosis {
        let mistakes =
            |theory: &Theory| -> Vec<usize> { theory.iter().map(|model| model.mistake).collect() };
        let mut neighbours = self.theories.windows(2);
        let agreed = neighbours.all(|pair| mistakes(&pair[0]) == mistakes(&pair[1]));
        let sure = agreed && self.evidence.len() >= LEAST_EVIDENCE;
        let theory = self.theories.into_iter().next().filter(|_| sure);
        Diagnosis {
            models: theory.unwrap_or_default(),
            cut_short: self.cut_short,
        }
    }
}
