//! Holds a running program to its limits.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use banrye_engine::SLEEP_GRACE;

use super::platform::{self, Channel, Child, Event, Exit, Meter, Streams, clock};
use super::{Ending, interrupted};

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

pub(crate) enum Outcome {
    Exited(Seen),
    Replied(Seen),
    /// The program still runs, and the caller must end it.
    Stopped(Exit),
}

/// What the looks at a running program showed. A quick run gets no look.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seen {
    pub cpu: Duration,
    pub peak_kb: u64,
    pub asleep: Duration,
}

impl Seen {
    /// The kernel's account at the exit leaves out the children that nobody waited for.
    fn added_to(self, exit: Exit) -> Exit {
        Exit {
            ending: exit.ending,
            cpu: exit.cpu.max(self.cpu),
            peak_kb: exit.peak_kb.max(self.peak_kb),
            asleep: self.asleep,
        }
    }
}

impl Watch<'_> {
    pub fn cancelled(&self) -> bool {
        interrupted() || self.cancel.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    /// Runs a fresh process to its end.
    pub fn run(&self, child: Child) -> io::Result<Exit> {
        let outcome = self.wait(&child, None)?;
        let exit = child.finish();
        self.judge(match outcome {
            Outcome::Stopped(stopped) => stopped,
            Outcome::Exited(seen) | Outcome::Replied(seen) => seen.added_to(exit),
        })
    }

    /// Waits for the exit, for a broken limit, or for a warm server's reply.
    ///
    /// Time spent waiting for a core counts for nothing, so a busy machine blames no one.
    pub fn wait(&self, child: &Child, server: Option<&Channel>) -> io::Result<Outcome> {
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
                Event::Exited => return Ok(Outcome::Exited(seen)),
                Event::Replied => return Ok(Outcome::Replied(seen)),
                Event::Nothing => patience = TICK.min(2 * patience),
            }
            seen.peak_kb = seen.peak_kb.max(child.peak_kb());
            let now = clock();
            if now < last_look + TICK {
                continue;
            }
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
            let ending = if self.cancelled() {
                Ending::Cancelled
            } else if self.streams.stdout_len()? > OUTPUT_LIMIT {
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
            return Ok(Outcome::Stopped(seen.added_to(Exit {
                ending,
                ..Exit::CANCELLED
            })));
        }
    }

    /// Applies the limits to a finished run, which may have broken one between two looks.
    pub fn judge(&self, exit: Exit) -> io::Result<Exit> {
        let ending = match exit.ending {
            Ending::Cancelled | Ending::OutputLimit | Ending::MemoryLimit => exit.ending,
            _ if self.streams.stdout_len()? > OUTPUT_LIMIT => Ending::OutputLimit,
            Ending::Signalled(signal) if platform::is_file_size_signal(signal) => {
                Ending::OutputLimit
            }
            // A full stack is over the memory limit too.
            Ending::Signalled(signal) if platform::is_memory_fault(signal) => exit.ending,
            _ if exit.peak_kb > self.resident_mb << 10 => Ending::MemoryLimit,
            Ending::Exited(0) if exit.cpu > self.time => Ending::TimeLimit,
            ending => ending,
        };
        Ok(Exit { ending, ..exit })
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
