//! Examines one solution: builds it, searches for a failure, and then shrinks, explains and saves it.

pub(crate) mod catalogue;
mod diagnose;
mod finding;
mod follow_up;
mod margins;
pub(crate) mod own;
mod remarks;
mod sanitize;

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use banrye_oracles::Text;

use crate::error::{Error, Result};
use crate::files::saved::Shelf;
use crate::judge::{Compare, Judge, Question, Seat, Verdict};
use crate::run::{Build, Limits, Mode, Program, Role, Source, Toolbox, compile_error_cause};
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
    pub compare: Compare,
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

    /// Ordinary inputs, for a solution that may fail on every one.
    fn samples(&self) -> impl Iterator<Item = Ticket<Self>>;

    /// What to call the case at this position, if the user gave it.
    fn given(&self, position: u64) -> Option<Text>;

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
                finding.warnings.extend(compile_error_cause(&message));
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
        finding.peak = Some(searched.peak);
        searched
            .warnings
            .into_iter()
            .for_each(|warning| finding.warn(warning));
        seats.truncate(1);
        match searched.failure {
            Some(failure) => {
                finding.overtime = failure.attempt.overtime;
                let verdict = failure.attempt.verdict;
                let mut follow_up = FollowUp::new(&mut seats[0], verdict, searched.answered);
                // A time-out by a narrow margin is lost on any smaller input.
                let failure = if self.explain && finding.overtime.is_none() {
                    explain(court, &program, &mut follow_up, failure, finding)?
                } else {
                    failure
                };
                record(failure, &program, shelf, finding);
            }
            None if searched.cases == 0 => finding.warn(remarks::NOTHING_RAN),
            None => {
                finding
                    .warnings
                    .extend(margins::time(searched.peak, limits));
                if let Some(hungriest) = &searched.hungriest
                    && let Some(warning) = margins::memory(searched.peak, limits)
                    && seats[0].needs_half_its_memory(hungriest)?
                {
                    finding.warn(warning);
                }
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
}

fn explain<C: Court>(
    court: &C,
    program: &Program,
    follow_up: &mut FollowUp<'_, C::Judge>,
    failure: Failure,
    finding: &mut Finding,
) -> Result<Failure> {
    follow_up.test_steadiness(&failure)?;
    let shrunk = court.explain(follow_up, failure.clone(), finding)?;
    if shrunk.question.input != failure.question.input {
        follow_up.test_steadiness(&shrunk)?;
        let given = court.given(finding.cases);
        finding.warnings.extend(given.map(remarks::shrank));
    }
    if !follow_up.is_steady() {
        finding.models.clear();
        finding.warn(UNSTEADY);
    }
    let is_told = !finding.models.is_empty() || shrunk.attempt.judgement.is_only_layout();
    if !is_told && !follow_up.verdict.is_limit() {
        let others = match follow_up.fails_always(court.samples()) {
            // A tool that fails on another input does not undo the finding.
            Err(Error::Judge(_)) => None,
            others => others?,
        };
        if let Some(others) = others {
            finding.fails_always = true;
            finding.situations.clear();
            remarks::fails_always(program, &shrunk, &others, &mut finding.warnings);
        }
    }
    finding.warnings.extend(follow_up.warning());
    follow_up.seat.judge.vouch(&shrunk.question)?;
    Ok(shrunk)
}

fn record(failure: Failure, program: &Program, shelf: &Shelf, finding: &mut Finding) {
    finding.verdict = failure.attempt.verdict;
    finding
        .warnings
        .extend(program.hindrance(&failure.attempt.run));
    if let Some(peak) = &mut finding.peak {
        peak.include(&failure.attempt.run);
    }
    finding
        .warnings
        .extend(finding.overtime.map(margins::overtime));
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
