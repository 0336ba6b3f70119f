//! Runs one program on one case after another, warm or cold.

use std::sync::atomic::Ordering;
use std::time::Duration;

use banrye_engine::{Ending, Limits, Run};

use super::context::RunContext;
use super::job::{Job, Mode};
use crate::error::Error;
use crate::program::Program;

/// One for each worker thread. Nothing is started before the first case.
pub struct Runner {
    program: Program,
    limits: Limits,
    mode: Mode,
    context: Option<RunContext>,
    spent: Duration,
}

impl Runner {
    pub fn new(program: &Program, limits: Limits, mode: Mode) -> Self {
        // Far more than any machine has, and small enough for any sum.
        let limits = Limits {
            time: limits.time.min(Duration::from_secs(1 << 24)),
            memory_mb: limits.memory_mb.min(1 << 20),
            ..limits
        };
        Self {
            program: program.clone(),
            limits,
            mode,
            context: None,
            spent: Duration::ZERO,
        }
    }

    pub fn run(&mut self, job: &Job) -> Result<Run, Error> {
        let (_, run) = self.context()?.run(job, &[])?;
        self.spent += run.effort();
        Ok(run)
    }

    /// Runs `first`, and as many of `later` as a warm server takes in one go. Only the last run can have failed.
    pub(crate) fn run_batch(&mut self, first: &Job, later: &[&[u8]]) -> Result<Vec<Run>, Error> {
        let (mut runs, last) = self.context()?.run(first, later)?;
        runs.push(last);
        if let Some(failed) = runs.iter().position(|run| run.ending != Ending::Exited(0)) {
            runs.truncate(failed + 1);
        }
        self.spent += runs.iter().map(Run::effort).sum::<Duration>();
        Ok(runs)
    }

    /// Forgets that the program has proved unfit for warm runs.
    pub(crate) fn warm_again(&mut self) {
        (self.program.habits().unfit_for_warm).store(false, Ordering::Relaxed);
        self.context = None;
    }

    /// The start of the file that the last job named in [`Job::read_back`]; empty if there was none.
    pub fn read_back(&self) -> &[u8] {
        self.context.as_ref().map_or(&[], RunContext::read_back)
    }

    /// The CPU time and the sleep of all its runs.
    pub fn spent(&self) -> Duration {
        self.spent
    }

    fn context(&mut self) -> Result<&mut RunContext, Error> {
        Ok(match &mut self.context {
            Some(context) => context,
            none => none.insert(RunContext::new(&self.program, self.limits, self.mode)?),
        })
    }
}
