//! Tells a program's own failure from one that an inherited limit or the machine caused.
//!
//! Where both are possible the machine is blamed, since no verdict is better than a false one.

use std::sync::LazyLock;
use std::time::Duration;

use super::platform::{self, Exit, Quota, Streams};
use super::watch::OUTPUT_LIMIT;
use super::{Ending, Error, shortage};

/// How runtimes and compilers say, in lower case, that the system refused them memory.
const NO_MEMORY: &[&str] = &[
    "cannot allocate",
    "could not allocate",
    "could not reserve",
    "failed to reserve",
    "failed to allocate",
    "allocation failed",
    "failed to map",
    "insufficient memory",
    "memory exhausted",
    "out of memory",
    "process oom",
];
/// How they say that it refused them a thread or a process. A thread needs memory too, for its stack.
const NO_THREAD: &[&str] = &[
    "resource temporarily unavailable",
    "native thread",
    "start new thread",
    "new os thread",
    "spawn thread",
    "pthread_create",
    "thread_create",
    "cannot create",
    "cannot fork",
];
const NO_DESCRIPTOR: &[&str] = &["too many open files", "error 24"];
const FILE_TOO_LARGE: &[&str] = &["file too large", "file size limit exceeded"];
const STACK_OVERFLOW: &[&str] = &["banrye overflow", "overflowed its stack", "stack overflow"];

static EARLIER_KILLS: LazyLock<u64> = LazyLock::new(platform::kills_for_memory);

/// Call before the first run.
pub(crate) fn note_earlier_kills() {
    LazyLock::force(&EARLIER_KILLS);
}

/// What a run is entitled to.
pub(crate) struct Needs {
    pub time: Duration,
    /// Resident memory, with the runtime's own.
    pub memory_mb: u64,
    pub stack_mb: u64,
    /// The runtime starts threads and reserves memory of its own, and may abort or hang in silence if it is refused.
    pub heavy_runtime: bool,
}

/// Fails if the way that a run ended may be the machine's doing.
pub(crate) fn rule_out_machine(exit: &Exit, streams: &Streams, needs: &Needs) -> Result<(), Error> {
    // Some runtimes ignore a failed write, and exit with 0 after half an answer.
    if let Some(limit) = Quota::FileSize.inherited()
        && exit.ending != Ending::Cancelled
        && (limit..=OUTPUT_LIMIT).contains(&streams.stdout_len()?)
    {
        return Err(shortage::exceeded(Quota::FileSize));
    }
    if matches!(exit.ending, Ending::Exited(0) | Ending::Cancelled) {
        return Ok(());
    }
    // A JVM that cannot start says so on standard output.
    let stdout = streams.stdout(streams.stdout_len()?.min(4096))?;
    let printed = String::from_utf8_lossy(&[stdout, streams.stderr()?].concat()).to_lowercase();
    let failure = Failure {
        exit,
        needs,
        printed,
        stdout_len: streams.stdout_len()?,
        stderr_len: streams.stderr_len()?,
    };
    let suspects = [
        Quota::FileSize,
        Quota::CpuSeconds,
        Quota::OpenFiles,
        Quota::Threads,
        Quota::AddressSpace,
        Quota::Data,
        Quota::Stack,
    ];
    let is_guilty = |&quota: &Quota| {
        (quota.inherited()).is_some_and(|limit| failure.may_come_from(quota, limit))
    };
    if let Some(quota) = suspects.into_iter().find(is_guilty) {
        Err(shortage::exceeded(quota))
    } else if failure.was_killed() && platform::kills_for_memory() > *EARLIER_KILLS {
        Err(shortage::out_of_memory())
    } else {
        Ok(())
    }
}

struct Failure<'a> {
    exit: &'a Exit,
    needs: &'a Needs,
    printed: String,
    stdout_len: u64,
    stderr_len: u64,
}

impl Failure<'_> {
    fn may_come_from(&self, quota: Quota, limit: u64) -> bool {
        let Needs {
            memory_mb,
            stack_mb,
            ..
        } = *self.needs;
        match quota {
            Quota::FileSize => {
                let stopped = self.exit.ending == Ending::OutputLimit || self.says(FILE_TOO_LARGE);
                limit < platform::FILE_SIZE_LIMIT
                    && self.stdout_len <= OUTPUT_LIMIT
                    && (stopped || self.stderr_len >= limit)
            }
            Quota::CpuSeconds => {
                let nearly_all = Duration::from_secs(limit).mul_f32(0.9);
                self.crashed() && (nearly_all..=self.needs.time).contains(&self.exit.cpu)
            }
            Quota::OpenFiles => {
                limit < 1024 && self.says(NO_DESCRIPTOR) || limit < 32 && self.crashed()
            }
            Quota::Threads => {
                (self.crashed() && self.says(NO_THREAD) || self.runtime_gave_up())
                    && platform::threads_are_scarce()
            }
            Quota::AddressSpace | Quota::Data => {
                // Programs reserve more than they touch: a vector that doubles, for one.
                let is_tight = limit >> 20 < 2 * memory_mb + stack_mb;
                let was_refused = self.says(NO_MEMORY) || self.says(NO_THREAD);
                self.crashed() && (is_tight || was_refused) || self.runtime_gave_up()
            }
            Quota::Stack => limit >> 20 < stack_mb && self.crashed() && self.may_be_overflow(),
        }
    }

    fn says(&self, signs: &[&str]) -> bool {
        signs.iter().any(|sign| self.printed.contains(sign))
    }

    /// It ended by itself, and not at one of our limits.
    fn crashed(&self) -> bool {
        matches!(self.exit.ending, Ending::Exited(_) | Ending::Signalled(_))
    }

    /// A program's own errors are exceptions there, so an abort or an endless wait is the runtime's.
    fn runtime_gave_up(&self) -> bool {
        let hung = self.exit.ending == Ending::TimeLimit && self.exit.asleep > self.exit.cpu;
        let aborted = matches!(self.exit.ending, Ending::Signalled(_));
        self.needs.heavy_runtime && (hung || aborted)
    }

    /// Only our native helper, which lists the frames of a crash, can tell that a bad access is no overflow.
    fn may_be_overflow(&self) -> bool {
        let bad_access = matches!(self.exit.ending, Ending::Signalled(signal) if platform::is_memory_fault(signal));
        self.says(STACK_OVERFLOW) || bad_access && !self.says(&["banrye frame"])
    }

    /// A compiler's driver outlives the part of it that is killed, and says so.
    fn was_killed(&self) -> bool {
        matches!(self.exit.ending, Ending::Signalled(signal) if platform::is_kill_signal(signal))
            || self.says(&["killed signal terminated"])
    }
}
