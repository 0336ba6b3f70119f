//! One worker's place: a judge, and the solution both warm and in fresh processes.

use std::sync::atomic::AtomicBool;
use std::sync::{PoisonError, RwLock};

use super::{Judge, Judgement, Question, Verdict};
use crate::error::{Error, Result};
use crate::run::{Ending, Job, Limits, Mode, Program, Run, Runner};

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
}

pub(crate) struct Seat<J> {
    pub judge: J,
    warm: Option<Runner>,
    cold: Runner,
}

impl<J: Judge> Seat<J> {
    pub fn new(judge: J, program: &Program, limits: Limits, mode: Mode) -> Result<Self> {
        let warm = (mode == Mode::Warm).then(|| Runner::new(program, limits, mode));
        Ok(Self {
            judge,
            warm: warm.transpose()?,
            cold: Runner::new(program, limits, Mode::Cold)?,
        })
    }

    pub fn go_cold(&mut self) {
        self.warm = None;
    }

    /// Warm, if that is allowed and possible. None if it was cancelled.
    pub fn attempt_unless(
        &mut self,
        question: &Question,
        mode: Mode,
        cancel: Option<&AtomicBool>,
    ) -> Result<Option<Attempt>> {
        let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        self.judged(question, mode, cancel)
    }

    pub fn attempt(&mut self, question: &Question, mode: Mode) -> Result<Attempt> {
        self.attempt_unless(question, mode, None)?
            .ok_or(Error::Interrupted)
    }

    /// In a fresh process, while no other solution runs.
    pub fn attempt_alone(&mut self, question: &Question) -> Result<Attempt> {
        let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
        self.judged(question, Mode::Cold, None)?
            .ok_or(Error::Interrupted)
    }

    fn judged(
        &mut self,
        question: &Question,
        mode: Mode,
        cancel: Option<&AtomicBool>,
    ) -> Result<Option<Attempt>> {
        let runner = self.warm.as_mut().filter(|_| mode == Mode::Warm);
        let mut run = runner.unwrap_or(&mut self.cold).run(&Job {
            stdin: &question.input,
            cancel,
            ..Job::default()
        })?;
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
        }))
    }
}
