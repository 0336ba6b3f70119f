//! The runs that follow a failure. Each kind is bounded by a count, so that the result is
//! reproducible; a clock stands behind them all, for a solution that is slow on every input.

use std::time::{Duration, Instant};

use banrye_oracles::Text;

use crate::error::Result;
use crate::judge::{Attempt, Judge, Question, Seat, Verdict};
use crate::run::Mode;
use crate::search::Failure;

const BACKSTOP: Duration = Duration::from_secs(11);
/// With the run that confirmed it, a time-out gets three further runs.
const RUNS_AFTER_TIMEOUT: usize = 2;
const RUNS_AFTER_LIMIT: usize = 40;
/// Inputs that turn out to hang the solution cost a whole time limit each.
const STRAY_TIMEOUTS: usize = 3;

pub(super) struct FollowUp<'a, J> {
    pub seat: &'a mut Seat<J>,
    /// The verdict that shrinking must keep.
    pub verdict: Verdict,
    started: Instant,
    runs: usize,
    timeouts: usize,
    steady: bool,
    cut_short: bool,
}

impl<'a, J: Judge> FollowUp<'a, J> {
    pub fn new(seat: &'a mut Seat<J>, verdict: Verdict) -> Self {
        Self {
            seat,
            verdict,
            started: Instant::now(),
            runs: match verdict {
                Verdict::TimeLimit => RUNS_AFTER_TIMEOUT,
                _ if verdict.is_limit() => RUNS_AFTER_LIMIT,
                _ => usize::MAX,
            },
            timeouts: 0,
            steady: true,
            cut_short: false,
        }
    }

    pub fn is_steady(&self) -> bool {
        self.steady
    }

    /// Whether this many tenths of the time are gone.
    pub fn has_spent(&self, tenths: u32) -> bool {
        // A run that ends at a limit is long itself, and so is its confirmation.
        let backstop = if self.verdict.is_limit() {
            BACKSTOP / 2
        } else {
            BACKSTOP
        };
        self.started.elapsed() > backstop * tenths / 10
    }

    pub fn is_over(&mut self) -> bool {
        self.cut_short |= self.runs > 0 && self.has_spent(10);
        self.cut_short || self.runs == 0 || self.timeouts >= STRAY_TIMEOUTS
    }

    /// None once the effort is spent.
    pub fn probe(&mut self, question: &Question) -> Result<Option<Attempt>> {
        if self.is_over() {
            return Ok(None);
        }
        self.runs -= 1;
        let attempt = match self.verdict {
            Verdict::TimeLimit => self.seat.attempt_alone(question)?,
            _ => self.seat.attempt(question, Mode::Warm)?,
        };
        self.timeouts += usize::from(attempt.verdict == Verdict::TimeLimit);
        Ok(Some(attempt))
    }

    /// Gives back the last run, which passed and so cost next to nothing.
    pub fn refund(&mut self) {
        self.runs += 1;
    }

    /// Whether the question fails as the first one did; if so it replaces `latest`.
    pub fn fails(&mut self, question: Question, latest: &mut Failure) -> Result<Option<bool>> {
        let Some(attempt) = self.probe(&question)? else {
            return Ok(None);
        };
        let fails = attempt.verdict == self.verdict;
        if fails {
            *latest = Failure { question, attempt };
        }
        Ok(Some(fails))
    }

    /// The failure as a fresh process shows it, if one does.
    pub fn confirm(&mut self, failure: Failure) -> Result<Option<Failure>> {
        let Failure {
            question,
            mut attempt,
        } = failure;
        if attempt.run.warm {
            attempt = self.seat.attempt(&question, Mode::Cold)?;
        }
        Ok((attempt.verdict == self.verdict).then_some(Failure { question, attempt }))
    }

    /// Shrinks warm, and again cold if a fresh process does not confirm the result.
    pub fn shrink(
        &mut self,
        failure: Failure,
        mut shrink: impl FnMut(&mut Self, Failure) -> Result<Failure>,
    ) -> Result<Failure> {
        let shrunk = shrink(self, failure.clone())?;
        match self.confirm(shrunk)? {
            Some(confirmed) => Ok(confirmed),
            None => {
                self.seat.go_cold();
                shrink(self, failure)
            }
        }
    }

    /// Runs a failure again in fresh processes: twice, and up to 12 times if that is quick.
    pub fn test_steadiness(&mut self, failure: &Failure) -> Result<()> {
        let started = Instant::now();
        let first = &failure.attempt;
        for round in 0..12 {
            let enough = round >= 2 && started.elapsed() > Duration::from_millis(400);
            if enough || !self.steady || self.verdict.is_limit() {
                break;
            }
            let again = self.seat.attempt(&failure.question, Mode::Cold)?;
            let same_output =
                first.verdict != Verdict::WrongAnswer || again.run.stdout == first.run.stdout;
            self.steady = again.verdict == first.verdict && same_output;
        }
        if !self.steady {
            self.seat.go_cold();
        }
        Ok(())
    }

    pub fn warning(&self) -> Option<Text> {
        self.cut_short.then_some(Text::new(
            "The solution is slow to run, so shrinking stopped early. A smaller counterexample may exist.",
            "실행이 느려서 반례 줄이기를 도중에 멈췄습니다. 더 작은 반례가 있을 수 있습니다.",
        ))
    }
}
