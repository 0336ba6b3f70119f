//! The runs that follow a failure. Their effort is counted in runs, and in the time that the programs
//! compute or sleep, so a busy machine changes nothing.

use std::time::Duration;

use banrye_oracles::{Text, text};

use crate::error::Result;
use crate::judge::{Attempt, Judge, Question, Seat, Verdict};
use crate::run::Mode;
use crate::search::Failure;

/// For all the runs together. A failure at a limit gets half, as its confirmation was long too.
const ALLOWED_TIME: Duration = Duration::from_secs(11);
/// The part of the allowed time that diagnosis may take.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(7);
/// Two runs test steadiness, and more follow while all take less than this.
const STEADINESS_TIME: Duration = Duration::from_millis(400);
/// Other inputs tried on a solution that has passed none, and the time after which three will do.
const SAMPLES: usize = 20;
const SAMPLING_TIME: Duration = Duration::from_secs(2);
/// With the run that confirmed it, a time-out gets three further runs.
const RUNS_AFTER_TIMEOUT: usize = 2;
const RUNS_AFTER_LIMIT: usize = 40;
/// Inputs that turn out to hang the solution cost a whole time limit each.
const STRAY_TIMEOUTS: usize = 3;

pub(super) struct FollowUp<'a, J> {
    pub seat: &'a mut Seat<J>,
    /// The verdict that shrinking must keep.
    pub verdict: Verdict,
    /// The time of the solution's runs.
    solution_time: Duration,
    /// What the judge's programs had spent before the failure.
    judge_time_before: Duration,
    /// Whether any run has got an answer right.
    answered: bool,
    runs: usize,
    timeouts: usize,
    steady: bool,
    cut_short: bool,
    unfinished: bool,
}

impl<'a, J: Judge> FollowUp<'a, J> {
    pub fn new(seat: &'a mut Seat<J>, verdict: Verdict, answered: bool) -> Self {
        Self {
            solution_time: Duration::ZERO,
            judge_time_before: seat.judge.spent(),
            answered,
            seat,
            verdict,
            runs: match verdict {
                Verdict::TimeLimit => RUNS_AFTER_TIMEOUT,
                _ if verdict.is_limit() => RUNS_AFTER_LIMIT,
                _ => usize::MAX,
            },
            timeouts: 0,
            steady: true,
            cut_short: false,
            unfinished: false,
        }
    }

    pub fn is_steady(&self) -> bool {
        self.steady
    }

    fn spent(&self) -> Duration {
        self.solution_time + (self.seat.judge.spent() - self.judge_time_before)
    }

    fn charge(&mut self, question: &Question, attempt: &Attempt) {
        self.solution_time += attempt.run.cpu + attempt.run.asleep;
        self.answered |=
            attempt.verdict == Verdict::Accepted && !question.expected.trim().is_empty();
    }

    fn run_fresh(&mut self, question: &Question) -> Result<Attempt> {
        let attempt = self.seat.attempt(question, Mode::Cold)?;
        self.charge(question, &attempt);
        Ok(attempt)
    }

    pub fn is_exhausted(&self) -> bool {
        let allowed = if self.verdict.is_limit() {
            ALLOWED_TIME / 2
        } else {
            ALLOWED_TIME
        };
        self.spent() > allowed || self.runs == 0 || self.timeouts >= STRAY_TIMEOUTS
    }

    pub fn may_diagnose(&self) -> bool {
        self.spent() <= DIAGNOSIS_TIME && !self.is_exhausted()
    }

    /// For shrinking to ask when it has more to try. A yes is told in the report.
    pub fn is_over(&mut self) -> bool {
        self.cut_short |= self.is_exhausted();
        self.cut_short
    }

    /// Shrinking reached its own bound on candidates while edits were still untried.
    pub fn note_unfinished(&mut self) {
        self.unfinished = true;
    }

    /// None once the effort is spent.
    pub fn probe(&mut self, question: &Question) -> Result<Option<Attempt>> {
        if self.is_exhausted() {
            return Ok(None);
        }
        self.runs -= 1;
        let attempt = match self.verdict {
            Verdict::TimeLimit => self.seat.attempt_alone(question)?,
            _ => self.seat.attempt(question, Mode::Warm)?,
        };
        self.charge(question, &attempt);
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
            self.cut_short = true;
            return Ok(None);
        };
        // A wrong answer must not shrink into a slip of layout, or the reverse.
        let fails = attempt.verdict == self.verdict
            && attempt.judgement.is_only_layout() == latest.attempt.judgement.is_only_layout();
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
            attempt = self.run_fresh(&question)?;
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
        let before = self.spent();
        let first = &failure.attempt;
        for round in 0..12 {
            let enough = round >= 2 && self.spent() - before > STEADINESS_TIME;
            if enough || !self.steady || self.verdict.is_limit() {
                break;
            }
            let again = self.run_fresh(&failure.question)?;
            let same_output =
                first.verdict != Verdict::WrongAnswer || again.run.stdout == first.run.stdout;
            self.steady = again.verdict == first.verdict && same_output;
        }
        if !self.steady {
            self.seat.go_cold();
        }
        Ok(())
    }

    /// If no run has passed, tries `others` too. Gives their runs if none of those passes either.
    pub fn fails_always(
        &mut self,
        others: impl Iterator<Item = J::Ticket>,
    ) -> Result<Option<Vec<Failure>>> {
        let (before, mut failures) = (self.spent(), Vec::new());
        for ticket in others.take(SAMPLES) {
            if self.answered || (failures.len() >= 3 && self.spent() - before > SAMPLING_TIME) {
                break;
            }
            let question = self.seat.judge.pose(&ticket)?;
            let attempt = self.seat.attempt(&question, Mode::Warm)?;
            self.charge(&question, &attempt);
            match attempt.verdict {
                Verdict::Accepted => {}
                verdict if verdict.is_limit() => return Ok(None),
                _ => failures.push(Failure { question, attempt }),
            }
        }
        Ok((!self.answered && !failures.is_empty()).then_some(failures))
    }

    /// Why the effort ran out, as the start of a sentence.
    pub fn hindrance(&self) -> Text {
        if self.verdict.is_limit() {
            Text::new(
                "Each failing run goes on to the limit",
                "실패할 때마다 제한까지 실행해야 해서",
            )
        } else if self.timeouts >= STRAY_TIMEOUTS {
            Text::new(
                "The solution times out on other inputs",
                "다른 입력에서 시간 초과가 나서",
            )
        } else {
            Text::new("The runs are slow", "실행이 느려서")
        }
    }

    pub fn warning(&self) -> Option<Text> {
        let why = if self.cut_short {
            self.hindrance()
        } else if self.unfinished {
            Text::new("The input is hard to cut down", "입력이 잘 줄어들지 않아서")
        } else {
            return None;
        };
        Some(text!(
            "{why}, so shrinking stopped early. A smaller counterexample may exist.",
            "{why} 반례 줄이기를 도중에 멈췄습니다. 더 작은 반례가 있을 수 있습니다.",
            why = why
        ))
    }
}
