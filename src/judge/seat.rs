//! One worker's place: a judge, and the solution both warm and in fresh processes.

use std::sync::atomic::AtomicBool;
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use super::{Judge, Judgement, Question, Verdict};
use crate::error::{Error, Result};
use crate::run::{Ending, Job, Limits, Mode, Program, Run, Runner, SLEEP_GRACE};

/// Every run shares this, so that one can be made with no other beside it.
static MACHINE: RwLock<()> = RwLock::new(());

/// Of a judged output, more than this is never shown.
const KEPT_OUTPUT: usize = 64 << 10;

#[derive(Clone)]
pub(crate) struct Attempt {
    pub verdict: Verdict,
    pub run: Run,
    /// Empty unless the run ended well, so that its output was judged.
    pub judgement: Judgement,
    /// How long it took, if it was let run past the time limit and came to its end.
    pub overtime: Option<Duration>,
    pub hash_order: u32,
}

pub(crate) struct Seat<J> {
    pub judge: J,
    program: Program,
    limits: Limits,
    warm: Option<Runner>,
    cold: Runner,
}

impl<J: Judge> Seat<J> {
    pub fn new(judge: J, program: &Program, limits: Limits, mode: Mode) -> Result<Self> {
        let warm = (mode == Mode::Warm).then(|| Runner::new(program, limits, mode));
        Ok(Self {
            judge,
            program: program.clone(),
            limits,
            warm: warm.transpose()?,
            cold: Runner::new(program, limits, Mode::Cold)?,
        })
    }

    pub fn go_cold(&mut self) {
        self.warm = None;
    }

    pub fn hash_orders(&self) -> u32 {
        self.program.hash_orders()
    }

    /// Holds for all later attempts.
    pub fn set_hash_order(&mut self, order: u32) -> Result<()> {
        if order != self.program.hash_order() {
            self.program = self.program.in_hash_order(order);
            self.cold = Runner::new(&self.program, self.limits, Mode::Cold)?;
            if let Some(warm) = &mut self.warm {
                *warm = Runner::new(&self.program, self.limits, Mode::Warm)?;
            }
        }
        Ok(())
    }

    /// Warm, if that is allowed and possible. None if it was cancelled.
    pub fn attempt_unless(
        &mut self,
        question: &Question,
        mode: Mode,
        cancel: Option<&AtomicBool>,
    ) -> Result<Option<Attempt>> {
        let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        let warm = self.warm.as_mut().filter(|_| mode == Mode::Warm);
        let run = warm.unwrap_or(&mut self.cold).run(&Job {
            stdin: &question.input,
            cancel,
            ..Job::default()
        })?;
        self.judged(question, run)
    }

    pub fn attempt(&mut self, question: &Question, mode: Mode) -> Result<Attempt> {
        self.attempt_unless(question, mode, None)?
            .ok_or(Error::Interrupted)
    }

    /// In a fresh process, while no other solution runs.
    pub fn attempt_alone(&mut self, question: &Question) -> Result<Attempt> {
        let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        let run = self.run_under(question, self.limits)?;
        self.judged(question, run)?.ok_or(Error::Interrupted)
    }

    /// As `attempt_alone`, but a slow run may go on to twice the time limit, so that it is timed.
    pub fn attempt_with_overtime(&mut self, question: &Question) -> Result<Attempt> {
        let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        let limit = self.limits.time;
        let doubled = Limits {
            time: limit.saturating_mul(2),
            ..self.limits
        };
        let mut run = self.run_under(question, doubled)?;
        let taken = run.cpu + run.asleep;
        let late = run.cpu > limit || taken > limit.saturating_add(SLEEP_GRACE);
        let finished = run.ending == Ending::Exited(0);
        // A program that fills memory without end is slow too, and MLE is the more telling verdict.
        if late && !matches!(run.ending, Ending::MemoryLimit | Ending::Cancelled) {
            run.ending = Ending::TimeLimit;
        }
        let mut attempt = self.judged(question, run)?.ok_or(Error::Interrupted)?;
        attempt.overtime = (late && finished && taken <= doubled.time).then_some(taken);
        Ok(attempt)
    }

    /// Whether half the memory limit would stop it. Its peak cannot tell, as garbage counts there.
    pub fn needs_half_its_memory(&mut self, question: &Question) -> Result<bool> {
        let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        let halved = Limits {
            memory_mb: self.limits.memory_mb.div_ceil(2),
            ..self.limits
        };
        let ending = self.run_under(question, halved)?.ending;
        Error::unless_interrupted()?;
        Ok(!matches!(ending, Ending::Exited(0) | Ending::TimeLimit))
    }

    fn run_under(&self, question: &Question, limits: Limits) -> Result<Run> {
        let job = Job {
            stdin: &question.input,
            ..Job::default()
        };
        Ok(Runner::new(&self.program, limits, Mode::Cold)?.run(&job)?)
    }

    fn judged(&mut self, question: &Question, mut run: Run) -> Result<Option<Attempt>> {
        // Ctrl-C can reach a program before it reaches us, and that is no crash.
        Error::unless_interrupted()?;
        let judgement = match run.ending {
            Ending::Exited(0) => self.judge.assess(question, &run.stdout)?,
            _ => Judgement::default(),
        };
        let verdict = match run.ending {
            Ending::Exited(0) if judgement.accepted => Verdict::Accepted,
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Signalled(_) => Verdict::RuntimeError,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
            Ending::Cancelled => return Ok(None),
        };
        let kept = KEPT_OUTPUT + 2 * question.expected.len();
        if run.stdout.len() > kept {
            run.stdout = run.stdout[..kept].to_vec();
        }
        Ok(Some(Attempt {
            verdict,
            run,
            judgement,
            overtime: None,
            hash_order: self.program.hash_order(),
        }))
    }
}
