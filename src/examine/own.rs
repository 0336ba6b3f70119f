//! The examination of a solution to a problem of the user's own.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use banrye_oracles::{Text, text};

use super::{Court, Examiner, Finding, FollowUp, remarks};
use crate::edit::lines::shrink_lines;
use crate::error::{Error, Result};
use crate::files::saved::Shelf;
use crate::judge::programs::{ProgramJudge, Ticket, Tools};
use crate::judge::trial::try_checker;
use crate::judge::{Question, Verdict};
use crate::run::{Limits, Source};
use crate::search::Failure;
use crate::search::budget::Budget;
use crate::search::seen::{Seen, fingerprint};

const SANITIZED_CASES: u64 = 50;
/// Further seeds tried for a smaller failure.
const SMALLER_SEEDS: u64 = 500;
/// Repeats are judged on the first cases only: any generator repeats itself in the end.
const WATCHED_CASES: u64 = 200;

pub(crate) struct OwnProblem<'a> {
    pub tools: Tools,
    /// The files that decide what a valid input is. Saved failures lapse when these change.
    pub definition: Vec<&'a Path>,
    pub budget: Budget,
    pub seed: u64,
    /// One input, in place of the search.
    pub input: Option<Vec<u8>>,
}

impl Examiner<'_> {
    pub fn stress(&self, problem: &OwnProblem<'_>, source: &Source) -> Result<Finding> {
        let mut finding = Finding::new(None, problem.seed);
        let shelf = Shelf::of("stress", source, &problem.definition);
        let court = Own {
            problem,
            repeats: Mutex::new(Repeats {
                seen: Seen::new(),
                cases: 0,
                distinct: 0,
            }),
        };
        if let Some(input) = &problem.input {
            let deal = std::iter::once((1, Ticket::Input(input.clone())));
            self.examine(&court, source, deal, &shelf, &mut finding)?;
            court.vouch_for_pass(&mut finding)?;
            return Ok(finding);
        }
        let saved = if problem.budget.shard.is_none() {
            shelf.inputs()
        } else {
            Vec::new()
        };
        let stored = saved.len();
        let sequence = saved
            .into_iter()
            .map(|(_, input)| Ticket::Input(input))
            .chain(court.seeds().map(Ticket::Seed));
        self.examine(
            &court,
            source,
            problem.budget.deal(stored, sequence),
            &shelf,
            &mut finding,
        )?;
        court.vouch_for_pass(&mut finding)?;
        let Repeats {
            cases, distinct, ..
        } = court
            .repeats
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner);
        if cases >= 10 && distinct * 2 <= cases {
            finding.warn(text!(
                "The generator keeps repeating itself: its first {cases} inputs held only {distinct} different. Does it take its seed from its first argument?",
                "생성기가 같은 입력을 반복합니다. 처음 {cases}개 중 서로 다른 입력은 {distinct}개뿐입니다. 첫 번째 인자를 시드로 쓰는지 확인하세요."
            ));
        }
        Ok(finding)
    }
}

struct Own<'a> {
    problem: &'a OwnProblem<'a>,
    repeats: Mutex<Repeats>,
}

struct Repeats {
    seen: Seen,
    cases: u64,
    distinct: u64,
}

type Runs<'a, 'b> = &'a mut FollowUp<'b, ProgramJudge>;

impl Court for Own<'_> {
    type Judge = ProgramJudge;

    fn limits(&self) -> Limits {
        self.problem.tools.limits
    }

    fn judge(&self) -> Result<ProgramJudge> {
        ProgramJudge::new(&self.problem.tools)
    }

    fn sanitizer_tickets(&self) -> Vec<Ticket> {
        let count = self
            .problem
            .budget
            .cases
            .unwrap_or(u64::MAX)
            .min(SANITIZED_CASES);
        match &self.problem.input {
            Some(input) => vec![Ticket::Input(input.clone())],
            None => self
                .seeds()
                .take(count as usize)
                .map(Ticket::Seed)
                .collect(),
        }
    }

    fn samples(&self) -> impl Iterator<Item = Ticket> {
        self.seeds().map(Ticket::Seed)
    }

    fn given(&self, _position: u64) -> Option<Text> {
        let name = Text::new("your input", "주어진 입력");
        self.problem.input.as_ref().map(|_| name)
    }

    fn note_pass(&self, question: &Question) {
        let mut repeats = self.repeats.lock().unwrap_or_else(PoisonError::into_inner);
        if repeats.cases < WATCHED_CASES {
            repeats.cases += 1;
            repeats.distinct += u64::from(repeats.seen.insert(&question.input));
        }
    }

    fn explain(
        &self,
        runs: Runs<'_, '_>,
        failure: Failure,
        finding: &mut Finding,
    ) -> Result<Failure> {
        let prints = remarks::debug_prints(runs, &failure, self.seeds().map(Ticket::Seed));
        let prints = tolerate(prints, finding)?.flatten();
        finding.warnings.extend(prints);
        if self.problem.tools.validator.is_none() {
            finding.warn(Text::new(
                "Without --validator an edited input may be invalid, so the counterexample was not shrunk: it is the smallest failing one among further seeds.",
                "--validator가 없으면 고친 입력이 올바른지 알 수 없어, 반례를 줄이는 대신 다른 시드 중에서 가장 작은 반례를 찾았습니다.",
            ));
        }
        runs.shrink(failure, |runs, mut failure| {
            let shrunk = match self.problem.tools.validator {
                Some(_) => shrink_by_edits(runs, &mut failure),
                None => self.shrink_by_seeds(runs, &mut failure),
            };
            tolerate(shrunk, finding).map(|_| failure)
        })
    }
}

/// A tool that fails after a counterexample is found is named, but does not undo the finding.
fn tolerate<T>(result: Result<T>, finding: &mut Finding) -> Result<Option<T>> {
    match result {
        Err(Error::Judge(fault)) => {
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

fn shrink_by_edits(runs: Runs<'_, '_>, failure: &mut Failure) -> Result<()> {
    let Ok(input) = String::from_utf8(failure.question.input.clone()) else {
        return Ok(());
    };
    let finished = shrink_lines(&input, &mut |candidate: &str| {
        if runs.is_over() {
            return Ok(None);
        }
        if !runs.seat.judge.is_valid(candidate.as_bytes())? {
            return Ok(Some(false));
        }
        let question = runs.seat.judge.answer(candidate.into())?;
        runs.fails(question, failure)
    })?;
    if !finished {
        runs.note_unfinished();
    }
    Ok(())
}

impl Own<'_> {
    /// A pass is worth only as much as the checker's power to reject.
    fn vouch_for_pass(&self, finding: &mut Finding) -> Result<()> {
        if finding.verdict == Verdict::Accepted && finding.cases > 0 {
            let given = self.problem.input.iter().cloned().map(Ticket::Input);
            let tickets = given.chain(self.seeds().map(Ticket::Seed));
            let doubt = try_checker(&mut self.judge()?, tickets, finding.cases)?;
            finding.warnings.extend(doubt);
        }
        Ok(())
    }

    /// 1, 2, 3 and so on for seed 0. All fit a C `int` in any run of sane length.
    fn seeds(&self) -> std::ops::RangeFrom<u64> {
        match self.problem.seed {
            0 => 1..,
            seed => fingerprint(&seed.to_le_bytes()) >> 34..,
        }
    }

    fn shrink_by_seeds(&self, runs: Runs<'_, '_>, failure: &mut Failure) -> Result<()> {
        let mut seen = Seen::new();
        for seed in self.seeds().take(SMALLER_SEEDS as usize) {
            if runs.is_over() {
                break;
            }
            let input = runs.seat.judge.generate(seed)?;
            if input.len() < failure.question.input.len() && seen.insert(&input) {
                let question = runs.seat.judge.answer(input)?;
                runs.fails(question, failure)?;
            }
        }
        Ok(())
    }
}
