//! A host and a judge together, which turn a test case into a verdict.

use std::time::Duration;

use banrye_kit::Text;

use crate::host::{Conditions, Ending, Host, Isolation, Limits, Run, SLEEP_GRACE, Stop};
use crate::judge::{Input, Judge, Judgement, TestCase};
use crate::verdict::Verdict;

/// Of a judged output, more than this beyond twice the answer is never shown.
const KEPT_OUTPUT: usize = 64 << 10;

const NO_RUN: Text = Text::new(
    "the solution could not be run",
    "풀이를 실행하지 못했습니다",
);

#[derive(Clone)]
pub struct JudgedRun {
    pub verdict: Verdict,
    pub run: Run,
    /// Empty unless the run ended well, so that its output was judged.
    pub judgement: Judgement,
    pub hash_order: u32,
    /// How long it took, if it was let run past the time limit and came to its end.
    pub overtime: Option<Duration>,
}

impl JudgedRun {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it passed a case that a program which prints nothing might not.
    pub(crate) fn answers<I>(&self, test: &TestCase<I>) -> bool {
        self.passed() && (self.judgement.is_without_answer || !test.expects_nothing())
    }
}

/// A test case, and the run that failed it.
#[derive(Clone)]
pub struct Failure<I> {
    pub test: TestCase<I>,
    pub judged: JudgedRun,
}

pub struct Worker<H, J> {
    pub host: H,
    pub judge: J,
    limits: Limits,
    /// Whether a run that may be warm is.
    warm: bool,
    /// The hash order of its runs.
    pub(crate) hash_order: u32,
    /// How many cases its next batch should hold.
    pub(crate) batch_size: usize,
}

impl<H: Host, J: Judge> Worker<H, J> {
    pub fn new(host: H, judge: J, limits: Limits) -> Self {
        Self {
            host,
            judge,
            limits,
            warm: true,
            hash_order: 0,
            batch_size: 1,
        }
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// From here on, every run is fresh.
    pub fn go_cold(&mut self) {
        self.warm = false;
    }

    pub async fn test(
        &mut self,
        test: &TestCase<J::Input>,
        isolation: Isolation,
    ) -> Result<JudgedRun, Stop> {
        let run = self.run(test, isolation, self.limits).await?;
        self.assess(test, run)
    }

    /// Runs it alone, and lets a slow run go on to twice the time limit, so that it is timed.
    pub(crate) async fn test_with_overtime(
        &mut self,
        test: &TestCase<J::Input>,
    ) -> Result<JudgedRun, Stop> {
        let limit = self.limits.time;
        let doubled = Limits {
            time: limit.saturating_mul(2),
            ..self.limits
        };
        let mut run = self.run(test, Isolation::Alone, doubled).await?;
        let taken = run.effort();
        let late = run.cpu > limit || taken > limit.saturating_add(SLEEP_GRACE);
        let finished = run.ending == Ending::Exited(0);
        // A program that fills memory without end is slow too, and MLE is the more telling verdict.
        if late && run.ending != Ending::MemoryLimit {
            run.ending = Ending::TimeLimit;
        }
        let mut judged = self.assess(test, run)?;
        judged.overtime = (late && finished && taken <= doubled.time).then_some(taken);
        Ok(judged)
    }

    /// Whether half the memory limit would stop it. Its peak cannot tell, as garbage counts there.
    pub(crate) async fn needs_half_its_memory(
        &mut self,
        test: &TestCase<J::Input>,
    ) -> Result<bool, Stop> {
        let halved = Limits {
            memory_mb: self.limits.memory_mb.div_ceil(2),
            ..self.limits
        };
        let run = self.run(test, Isolation::Fresh, halved).await?;
        Ok(!matches!(run.ending, Ending::Exited(0) | Ending::TimeLimit))
    }

    /// The runs of at least the first of the tests.
    pub(crate) async fn run_batch(
        &mut self,
        tests: &[TestCase<J::Input>],
        isolation: Isolation,
        limits: Limits,
    ) -> Result<Vec<Run>, Stop> {
        let conditions = Conditions {
            isolation: match isolation {
                Isolation::Warm if !self.warm => Isolation::Fresh,
                asked => asked,
            },
            limits,
            hash_order: self.hash_order,
        };
        let inputs: Vec<&[u8]> = tests.iter().map(|test| test.input.bytes()).collect();
        let answers: Vec<&str> = tests.iter().map(|test| &*test.expected).collect();
        let runs = (self.host.run_with_answers(&inputs, &answers, conditions)).await?;
        if runs.is_empty() {
            return Err(Stop::Request(NO_RUN));
        }
        Ok(runs)
    }

    async fn run(
        &mut self,
        test: &TestCase<J::Input>,
        isolation: Isolation,
        limits: Limits,
    ) -> Result<Run, Stop> {
        let tests = std::slice::from_ref(test);
        Ok(self.run_batch(tests, isolation, limits).await?.remove(0))
    }

    pub(crate) fn assess(
        &mut self,
        test: &TestCase<J::Input>,
        mut run: Run,
    ) -> Result<JudgedRun, Stop> {
        let judgement = self.judge.assess_run(test, &mut run)?;
        let verdict = Verdict::of(run.ending, judgement.accepted);
        let kept = KEPT_OUTPUT + 2 * test.expected.len();
        if run.stdout.len() > kept {
            run.stdout = run.stdout[..kept].to_vec();
        }
        Ok(JudgedRun {
            verdict,
            run,
            judgement,
            hash_order: self.hash_order,
            overtime: None,
        })
    }
}
