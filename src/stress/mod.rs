//! A problem of the user's own: its programs as the judge, and its side of an examination.

mod checker;
mod programs;
mod protocol;
mod shrink;
pub(crate) mod tool;
mod trial;
mod validator;

use std::ops::RangeFrom;
use std::path::Path;

use banrye_engine::examine::{Finding, ProblemSide, Subject, debug_prints};
use banrye_engine::locate::Retrial;
use banrye_engine::search::Repeats;
use banrye_engine::sequence::{Budget, Sequence};
use banrye_engine::{Failure, FollowUp, Host, Limits, Stop, Verdict, fingerprint};
use banrye_kit::{Text, text};
use banrye_run::ProgramSource;

use crate::error;
use crate::examine::{Examinable, Examiner};
use crate::files::saved::SavedFailures;
pub(crate) use programs::Tools;
use programs::{PendingInput, ProgramJudge};
pub(crate) use protocol::Protocol;

const SANITIZED_CASES: u64 = 50;
/// So many seeds stand for a corpus, which a mended solution must pass however long that takes.
const RETRIAL_CASES: usize = 100;

const NO_VALIDATOR: Text = Text::new(
    "Without --validator an edited input may be invalid, so the counterexample was not shrunk: it is the smallest failing one among further seeds.",
    "--validator가 없으면 고친 입력이 올바른지 알 수 없어, 반례를 줄이는 대신 다른 시드 중에서 가장 작은 반례를 찾았습니다.",
);

pub(crate) struct OwnProblem<'a> {
    pub tools: Tools,
    /// The files that decide what a valid input is. Saved failures lapse when these change.
    pub definition: Vec<&'a Path>,
    pub budget: Budget,
    pub seed: u64,
    /// One input, in place of the search.
    pub input: Option<Vec<u8>>,
}

impl OwnProblem<'_> {
    pub fn stress(
        &self,
        examiner: &Examiner<'_>,
        source: &ProgramSource,
    ) -> error::Result<Finding> {
        let saved = SavedFailures::of("stress", source, &self.definition);
        let mut retried = Vec::new();
        if examiner.retry_saved && self.input.is_none() {
            retried.extend(saved.inputs().into_iter().map(|(_, input)| input));
        }
        let stress = Stress {
            problem: self,
            retried,
        };
        examiner.examine(&stress, source, &saved)
    }

    /// 1, 2, 3 and so on for seed 0. All fit a C `int` in any run of sane length.
    fn seeds(&self) -> RangeFrom<u64> {
        match self.seed {
            0 => 1..,
            seed => fingerprint(&seed.to_le_bytes()) >> 34..,
        }
    }

    fn generated(&self) -> impl Iterator<Item = PendingInput> + Clone + use<> {
        self.seeds().map(PendingInput::Seed)
    }
}

/// One solution's examination for an own problem.
struct Stress<'a> {
    problem: &'a OwnProblem<'a>,
    /// The solution's saved failures.
    retried: Vec<Vec<u8>>,
}

impl Examinable for Stress<'_> {
    fn limits(&self) -> Limits {
        self.problem.tools.limits
    }

    fn new_judge(&self) -> ProgramJudge {
        ProgramJudge::new(&self.problem.tools)
    }

    fn cases(&self) -> Sequence<'_, PendingInput> {
        if let Some(input) = &self.problem.input {
            return Sequence::given(std::iter::once(PendingInput::Text(input.clone())));
        }
        let retried = self.retried.iter().cloned().map(PendingInput::Text);
        let cases = retried.chain(self.problem.generated());
        Sequence::new(cases, self.retried.len() as u64, self.problem.budget)
    }

    fn sanitizer_cases(&self) -> Vec<PendingInput> {
        let most = self.problem.budget.cases.unwrap_or(u64::MAX);
        let count = most.min(SANITIZED_CASES) as usize;
        match &self.problem.input {
            Some(input) => vec![PendingInput::Text(input.clone())],
            None => self.problem.generated().take(count).collect(),
        }
    }

    fn review(&self, repeats: Repeats, finding: &mut Finding) -> error::Result<()> {
        // A pass is worth only as much as the checker's power to reject.
        if finding.verdict == Verdict::Accepted && finding.cases > 0 {
            let given = self.problem.input.iter().cloned().map(PendingInput::Text);
            let inputs = given.chain(self.problem.generated());
            let warning = trial::try_checker(&mut self.new_judge(), inputs, finding.cases)?;
            finding.warnings.extend(warning);
        }
        let Repeats { cases, distinct } = repeats;
        if cases >= 10 && distinct * 2 <= cases {
            finding.warn(text!(
                "The generator keeps repeating itself: its first {cases} inputs held only {distinct} different. Does it take its seed from its first argument?",
                "생성기가 같은 입력을 반복합니다. 처음 {cases}개 중 서로 다른 입력은 {distinct}개뿐입니다. 첫 번째 인자를 시드로 쓰는지 확인하세요."
            ));
        }
        Ok(())
    }
}

impl ProblemSide for Stress<'_> {
    type Judge = ProgramJudge;

    fn subject(&self) -> Subject {
        Subject::Own
    }

    fn seed(&self) -> u64 {
        self.problem.seed
    }

    fn samples(&self) -> impl Iterator<Item = PendingInput> {
        self.problem.generated()
    }

    fn case_of(&self, input: &[u8]) -> Option<PendingInput> {
        Some(PendingInput::Text(input.to_vec()))
    }

    fn retrial(&self, _failed: &Vec<u8>) -> Retrial<'_, PendingInput> {
        let mut generated = self.problem.generated();
        let own = self.retried.iter().chain(&self.problem.input).cloned();
        let first = generated.by_ref().take(RETRIAL_CASES);
        Retrial {
            stored: own.map(PendingInput::Text).chain(first).collect(),
            fresh: Box::new(generated),
        }
    }

    fn given_name(&self, _position: u64) -> Option<Text> {
        let name = Text::new("your input", "주어진 입력");
        self.problem.input.as_ref().map(|_| name)
    }

    async fn explain<H: Host>(
        &self,
        follow_up: &mut FollowUp<'_, H, ProgramJudge>,
        failure: Failure<Vec<u8>>,
        finding: &mut Finding,
    ) -> Result<Failure<Vec<u8>>, Stop> {
        let prints = debug_prints(follow_up, &failure, self.problem.generated()).await;
        let prints = tolerate(prints, finding)?.flatten();
        finding.warnings.extend(prints);
        let has_validator = self.problem.tools.validator.is_some();
        if !has_validator {
            finding.warn(NO_VALIDATOR);
        }
        let shrink = async |follow_up: &mut FollowUp<'_, H, ProgramJudge>, mut best| {
            let shrunk = if has_validator {
                shrink::by_edits(follow_up, &mut best).await
            } else {
                shrink::by_seeds(follow_up, self.problem.seeds(), &mut best).await
            };
            tolerate(shrunk, finding)?;
            Ok(best)
        };
        follow_up.shrink(failure, shrink).await
    }
}

/// A tool that fails after a counterexample is found is named, but does not undo the finding.
fn tolerate<T>(result: Result<T, Stop>, finding: &mut Finding) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::Judge(fault)) => {
            finding.warn(text!(
                "Shrinking stopped because {fault}",
                "반례 줄이기를 멈췄습니다. {fault}",
                fault = fault
            ));
            Ok(None)
        }
        result => result.map(Some),
    }
}
