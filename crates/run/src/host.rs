//! A built program as the engine's host.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use banrye_engine::{self as engine, Conditions, Host, Isolation, Stop};
use banrye_kit::Text;

use super::{Crash, Ending, Error, Job, Mode, Program, Run, Runner, clock, interrupted};

/// Every run shares this, so that one can be made with no other beside it.
static MACHINE: RwLock<()> = RwLock::new(());

/// A batch ends with the run that passes this time.
const BATCH_TIME: Duration = Duration::from_millis(100);

pub struct ProcessHost {
    program: Program,
    cancel: Arc<AtomicBool>,
    /// The runner that was last used warm, and the one last used fresh.
    runners: [Option<(Conditions, Runner)>; 2],
}

impl ProcessHost {
    /// While `cancel` is set, runs are interrupted.
    pub fn new(program: &Program, cancel: Arc<AtomicBool>) -> Self {
        Self {
            program: program.clone(),
            cancel,
            runners: [None, None],
        }
    }

    fn run_batch(
        &mut self,
        inputs: &[&[u8]],
        conditions: Conditions,
    ) -> Result<Vec<engine::Run>, Stop> {
        let (slot, mode) = match conditions.isolation {
            Isolation::Warm => (&mut self.runners[0], Mode::Warm),
            Isolation::Fresh | Isolation::Alone => (&mut self.runners[1], Mode::Cold),
        };
        let runner = match slot {
            Some((made_for, runner)) if *made_for == conditions => runner,
            _ => {
                let program = self.program.in_hash_order(conditions.hash_order);
                let runner = Runner::new(&program, conditions.limits, mode)?;
                &mut slot.insert((conditions, runner)).1
            }
        };
        let started = clock();
        let mut runs = Vec::with_capacity(inputs.len());
        for &stdin in inputs {
            let run = runner.run(&Job {
                stdin,
                cancel: Some(&self.cancel),
                ..Job::default()
            })?;
            // Ctrl-C can reach a program before it reaches us, and that is no crash.
            unless_interrupted()?;
            let ended_well = run.ending == Ending::Exited(0);
            runs.push(for_engine(run)?);
            if !ended_well || clock() - started > BATCH_TIME {
                break;
            }
        }
        Ok(runs)
    }
}

impl Host for ProcessHost {
    async fn run(
        &mut self,
        inputs: &[&[u8]],
        conditions: Conditions,
    ) -> Result<Vec<engine::Run>, Stop> {
        if conditions.isolation == Isolation::Alone {
            let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
            self.run_batch(inputs, conditions)
        } else {
            let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
            self.run_batch(inputs, conditions)
        }
    }

    fn elapsed(&self) -> Duration {
        clock()
    }

    fn hash_orders(&self) -> u32 {
        self.program.hash_orders()
    }

    fn crash(&self, run: &engine::Run) -> Crash {
        self.program.crash(&from_engine(run))
    }

    fn hindrance(&self, run: &engine::Run) -> Option<Text> {
        self.program.hindrance(&from_engine(run))
    }

    fn likely_cause(&self, run: &engine::Run) -> Option<Text> {
        self.program.likely_cause(&from_engine(run))
    }
}

fn for_engine(run: Run) -> Result<engine::Run, Stop> {
    Ok(engine::Run {
        ending: match run.ending {
            Ending::Exited(code) => engine::Ending::Exited(code),
            Ending::Signalled(signal) => engine::Ending::Signalled(signal),
            Ending::TimeLimit => engine::Ending::TimeLimit,
            Ending::MemoryLimit => engine::Ending::MemoryLimit,
            Ending::OutputLimit => engine::Ending::OutputLimit,
            Ending::Cancelled => return Err(Stop::Interrupted),
        },
        stdout: run.stdout,
        stderr: run.stderr,
        warm: run.warm,
        cpu: run.cpu,
        asleep: run.asleep,
        memory_kb: run.memory_kb,
        notes: run.notes,
    })
}

fn from_engine(run: &engine::Run) -> Run {
    let run = run.clone();
    Run {
        ending: match run.ending {
            engine::Ending::Exited(code) => Ending::Exited(code),
            engine::Ending::Signalled(signal) => Ending::Signalled(signal),
            engine::Ending::TimeLimit => Ending::TimeLimit,
            engine::Ending::MemoryLimit => Ending::MemoryLimit,
            engine::Ending::OutputLimit => Ending::OutputLimit,
        },
        stdout: run.stdout,
        stderr: run.stderr,
        warm: run.warm,
        cpu: run.cpu,
        asleep: run.asleep,
        memory_kb: run.memory_kb,
        read_back: Vec::new(),
        notes: run.notes,
    }
}

pub fn unless_interrupted() -> Result<(), Stop> {
    if interrupted() {
        return Err(Stop::Interrupted);
    }
    Ok(())
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        unless_interrupted().err().unwrap_or(Self::Request(error.0))
    }
}
