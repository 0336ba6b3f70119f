//! Examines one solution: builds it, searches for a failure, and then shrinks, explains and saves it.

pub(crate) mod catalogue;
mod diagnose;
mod finding;
mod follow_up;
pub(crate) mod own;
mod remarks;
mod sanitize;

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use banrye_oracles::Text;

use crate::error::Result;
use crate::files::saved::Shelf;
use crate::judge::{Judge, Question, Seat, Verdict};
use crate::run::{Build, Limits, Mode, Program, Role, Source, Toolbox};
use crate::search::{Failure, search};
pub(crate) use finding::{Counterexample, Finding};
use follow_up::FollowUp;
use sanitize::SanitizerPass;

/// How a solution is run, whatever the problem.
#[derive(Clone, Copy)]
pub(crate) struct Examiner<'a> {
    pub toolbox: &'a Toolbox,
    pub language: Option<&'a str>,
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    pub jobs: usize,
    pub mode: Mode,
    pub sanitize: bool,
    /// Whether a failure is shrunk and explained, or reported as it is.
    pub explain: bool,
    /// Told the number of cases passed so far.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

/// The problem's side of an examination.
trait Court: Sync {
    type Judge: Judge;

    /// Before the language's allowance.
    fn limits(&self) -> Limits;

    fn judge(&self) -> Result<Self::Judge>;

    /// The cases for the sanitizer pass.
    fn sanitizer_tickets(&self) -> Vec<Ticket<Self>>;

    fn note_pass(&self, _question: &Question) {}

    /// Shrinks the failure, and adds to the finding what is learned about it.
    fn explain(
        &self,
        follow_up: &mut FollowUp<'_, Self::Judge>,
        failure: Failure,
        finding: &mut Finding,
    ) -> Result<Failure>;
}

type Ticket<C> = <<C as Court>::Judge as Judge>::Ticket;

const UNSTEADY: Text = Text::new(
    "The solution is not deterministic: it gave different results for one input. Look for uninitialised values, reads out of bounds, chance or the clock.",
    "같은 입력인데 실행할 때마다 결과가 다릅니다. 초기화하지 않은 값, 범위를 벗어난 접근, 난수나 시각 사용을 확인하세요.",
);

impl Examiner<'_> {
    fn examine<C: Court>(
        &self,
        court: &C,
        source: &Source,
        deal: impl Iterator<Item = (u64, Ticket<C>)> + Send,
        shelf: &Shelf,
        finding: &mut Finding,
    ) -> Result<()> {
        let program = match self.toolbox.build(source, Role::Solution, self.language)? {
            Build::Ready(program) => program,
            Build::CompileError(message) => {
                finding.verdict = Verdict::CompileError;
                finding.compiler_message = Some(message);
                return Ok(());
            }
        };
        let limits = self.limits(&program, court.limits());
        finding.limits = Some(limits);
        let seat = |_| Seat::new(court.judge()?, &program, limits, self.mode);
        let mut seats = (0..self.jobs).map(seat).collect::<Result<Vec<_>>>()?;

        let passed = AtomicU64::new(0);
        let pass = SanitizerPass::new(self, &program, limits, &passed);
        let on_pass = |question: &Question| {
            court.note_pass(question);
            (self.progress)(passed.fetch_add(1, Ordering::Relaxed) + 1);
        };
        let (searched, undefined) = thread::scope(|scope| {
            let sanitizer = self.sanitize.then(|| scope.spawn(|| pass.run(court)));
            let searched = pass.beside(|| search(&mut seats, deal, &on_pass));
            (searched, sanitizer.map(|thread| thread.join()))
        });
        let searched = searched?;
        finding.cases = searched.cases;
        searched
            .warnings
            .into_iter()
            .for_each(|warning| finding.warn(warning));
        seats.truncate(1);
        match searched.failure {
            Some(failure) => {
                let failure = self.follow_up(court, &mut seats[0], failure, finding)?;
                record(failure, &program, shelf, finding);
            }
            None => {
                let undefined = undefined
                    .transpose()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                finding
                    .warnings
                    .extend(undefined.transpose()?.into_iter().flatten());
            }
        }
        program
            .warnings()
            .into_iter()
            .for_each(|warning| finding.warn(warning));
        Ok(())
    }

    fn limits(&self, program: &Program, base: Limits) -> Limits {
        let allowed = program.allowance(base);
        Limits {
            time: self.time_limit.unwrap_or(allowed.time),
            memory_mb: self.memory_limit_mb.unwrap_or(allowed.memory_mb),
        }
    }

    fn follow_up<C: Court>(
        &self,
        court: &C,
        seat: &mut Seat<C::Judge>,
        failure: Failure,
        finding: &mut Finding,
    ) -> Result<Failure> {
        if !self.explain {
            return Ok(failure);
        }
        let mut follow_up = FollowUp::new(seat, failure.attempt.verdict);
        follow_up.test_steadiness(&failure)?;
        let shrunk = court.explain(&mut follow_up, failure.clone(), finding)?;
        if shrunk.question.input != failure.question.input {
            follow_up.test_steadiness(&shrunk)?;
        }
        if !follow_up.is_steady() {
            finding.models.clear();
            finding.warn(UNSTEADY);
        }
        finding.warnings.extend(follow_up.warning());
        seat.judge.vouch(&shrunk.question)?;
        Ok(shrunk)
    }
}

fn record(failure: Failure, program: &Program, shelf: &Shelf, finding: &mut Finding) {
    finding.verdict = failure.attempt.verdict;
    match finding.verdict {
        Verdict::RuntimeError => finding.crash = Some(program.crash(&failure.attempt.run)),
        Verdict::TimeLimit => finding
            .warnings
            .extend(remarks::faster_runtime(program, &failure)),
        _ => {}
    }
    let path = shelf
        .save(&failure.question)
        .map_err(|error| finding.warn(error.text()));
    finding.counterexample = Some(Counterexample::new(failure, path.ok()));
}
