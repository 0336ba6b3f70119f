//! Holds a running program to its limits.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use banrye_engine::{Ending, SLEEP_GRACE};

use crate::error::Error;
use crate::platform::{
    Channel, Child, Exit, ExitStatus, FaultKind, Meter, Streams, WaitEvent, clock, fault_kind,
    interrupted,
};

pub(crate) const OUTPUT_LIMIT: u64 = 16 << 20;

const TICK: Duration = Duration::from_millis(10);
/// A fresh process may be gone before the first tick, so its memory is read sooner, and then ever less often.
const FIRST_GLANCE: Duration = Duration::from_millis(1);
/// A longer gap between two looks means that we were stopped by a signal that we cannot catch.
const LONGEST_GAP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    pub time: Duration,
    pub resident_mb: u64,
    pub streams: &'a Streams,
    pub cancel: Option<&'a AtomicBool>,
}

/// How a run ended, and what it took.
#[derive(Clone, Copy, Default)]
pub(crate) struct Finished {
    pub ending: Ending,
    pub cpu: Duration,
    pub peak_kb: u64,
    pub asleep: Duration,
}

impl Finished {
    pub fn fault(&self) -> Option<FaultKind> {
        match self.ending {
            Ending::Signalled(number) => Some(fault_kind(number)),
            _ => None,
        }
    }
}

impl From<Exit> for Finished {
    fn from(exit: Exit) -> Self {
        Self {
            ending: match exit.status {
                ExitStatus::Code(code) => Ending::Exited(code),
                ExitStatus::Fault(number) => Ending::Signalled(number),
            },
            cpu: exit.cpu,
            peak_kb: exit.peak_kb,
            asleep: Duration::ZERO,
        }
    }
}

pub(crate) enum WaitResult {
    Exited(Seen),
    Replied(Seen),
    /// The program still runs, and the caller must end it.
    BrokeLimit(Finished),
}

/// What the looks at a running program showed. A quick run gets no look.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seen {
    cpu: Duration,
    peak_kb: u64,
    pub asleep: Duration,
}

impl Seen {
    /// The system's account at the exit leaves out the children that nobody waited for.
    fn added_to(self, account: Finished) -> Finished {
        Finished {
            ending: account.ending,
            cpu: account.cpu.max(self.cpu),
            peak_kb: account.peak_kb.max(self.peak_kb),
            asleep: self.asleep,
        }
    }
}

impl Watch<'_> {
    pub fn unless_cancelled(&self) -> Result<(), Error> {
        if interrupted() || self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(Error::Interrupted);
        }
        Ok(())
    }

    /// Runs a fresh process to its end.
    pub fn run(&self, child: Child) -> Result<Finished, Error> {
        let waited = self.wait(&child, None)?;
        let exit = child.finish();
        Ok(self.apply_limits(match waited {
            WaitResult::BrokeLimit(finished) => finished,
            WaitResult::Exited(seen) | WaitResult::Replied(seen) => seen.added_to(exit.into()),
        })?)
    }

    /// Waits for the exit, for a broken limit, or for a warm server's reply.
    ///
    /// Time spent waiting for a core counts for nothing, so a busy machine blames no one.
    pub fn wait(&self, child: &Child, server: Option<&Channel>) -> Result<WaitResult, Error> {
        let mut meter = Meter::new(child);
        let mut growth = Growth::default();
        let mut last_look = clock();
        let mut patience = if server.is_none() { FIRST_GLANCE } else { TICK };
        // A server has spent time on earlier cases; the first look tells how much.
        let mut earlier_cpu = server.is_none().then_some(Duration::ZERO);
        let mut seen = Seen::default();
        let mut elapsed = Duration::ZERO;
        loop {
            match child.wait(server, patience)? {
                WaitEvent::Exited => return Ok(WaitResult::Exited(seen)),
                WaitEvent::Replied => return Ok(WaitResult::Replied(seen)),
                WaitEvent::Nothing => patience = TICK.min(2 * patience),
            }
            seen.peak_kb = seen.peak_kb.max(child.peak_kb());
            let now = clock();
            if now < last_look + TICK {
                continue;
            }
            self.unless_cancelled()?;
            let gap = (now - last_look).min(LONGEST_GAP);
            last_look = now;
            let usage = meter.sample()?;
            let cpu = (usage.cpu).saturating_sub(*earlier_cpu.get_or_insert(usage.cpu));
            elapsed += gap;
            seen.cpu = seen.cpu.max(cpu);
            seen.peak_kb = seen.peak_kb.max(usage.largest_kb);
            if !usage.runnable {
                seen.asleep += gap;
            }
            self.streams.trim_stderr()?;

            // The margin lets a recursion without end overflow its stack, which is the more telling verdict.
            let ceiling_kb = (self.resident_mb + 16) << 10;
            let ending = if self.streams.stdout_len()? > OUTPUT_LIMIT {
                Ending::OutputLimit
            } else if usage.largest_kb > ceiling_kb || usage.total_kb > 2 * ceiling_kb {
                Ending::MemoryLimit
            } else if cpu > self.time + growth.grace(usage.largest_kb, cpu)
                || (!usage.runnable && cpu + seen.asleep > self.time + SLEEP_GRACE)
                || elapsed > self.time * 50 + Duration::from_secs(60)
            {
                Ending::TimeLimit
            } else {
                continue;
            };
            return Ok(WaitResult::BrokeLimit(seen.added_to(Finished {
                ending,
                ..Finished::default()
            })));
        }
    }

    /// For the run that has just ended, which may have broken a limit between two looks.
    pub fn apply_limits(&self, finished: Finished) -> io::Result<Finished> {
        Ok(self.apply_limits_to(finished, self.streams.stdout_len()?))
    }

    /// For a run that printed so many bytes.
    pub fn apply_limits_to(&self, finished: Finished, printed: u64) -> Finished {
        let ending = match (finished.ending, finished.fault()) {
            (ending @ (Ending::OutputLimit | Ending::MemoryLimit), _) => ending,
            _ if printed > OUTPUT_LIMIT => Ending::OutputLimit,
            (_, Some(FaultKind::FileTooLarge)) => Ending::OutputLimit,
            // A full stack is over the memory limit too.
            (ending, Some(FaultKind::BadAccess)) => ending,
            _ if finished.peak_kb > self.resident_mb << 10 => Ending::MemoryLimit,
            (Ending::Exited(0), _) if finished.cpu > self.time => Ending::TimeLimit,
            (ending, _) => ending,
        };
        Finished { ending, ..finished }
    }
}

/// Follows a program's memory. Where fresh pages are slow to get, one that fills them without end
/// would run out of time first. It has failed either way, so we wait a little for the truer verdict.
#[derive(Default)]
struct Growth {
    resident_kb: u64,
    at: Duration,
}

impl Growth {
    const STEP_KB: u64 = 4 << 10;
    const PAUSE: Duration = Duration::from_millis(250);
    const GRACE: Duration = Duration::from_secs(2);

    /// How long past its time limit the program may go on.
    fn grace(&mut self, resident_kb: u64, cpu: Duration) -> Duration {
        if resident_kb > self.resident_kb + Self::STEP_KB {
            *self = Self {
                resident_kb,
                at: cpu,
            };
        }
        if cpu.saturating_sub(self.at) < Self::PAUSE {
            Self::GRACE
        } else {
            Duration::ZERO
        }
    }
}
