//! Tells a program's own failure from one that an inherited limit or the machine caused.
//!
//! Where both are possible the machine is blamed, since no verdict is better than a false one.

use std::sync::LazyLock;
use std::time::Duration;

use banrye_engine::Ending;

use super::shortage;
use super::watch::Finished;
use crate::error::Error;
use crate::platform::{self, FaultKind, Quota, Streams};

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
pub(crate) struct Entitlement {
    pub time: Duration,
    /// Resident memory, with the runtime's own.
    pub memory_mb: u64,
    pub stack_mb: u64,
    pub output_mb: u64,
    /// The runtime starts threads and reserves memory of its own, and may abort or hang in silence if it is refused.
    pub heavy_runtime: bool,
}

/// Fails if the way that a run ended may be the machine's doing.
pub(crate) fn rule_out_machine(
    finished: &Finished,
    streams: &Streams,
    entitlement: &Entitlement,
) -> Result<(), Error> {
    // Some runtimes ignore a failed write, and exit with 0 after half an answer.
    if let Some(limit) = Quota::FileSize.inherited()
        && (limit..=entitlement.output_mb << 20).contains(&streams.stdout_len()?)
    {
        return Err(Error::exceeded(Quota::FileSize));
    }
    if finished.ending == Ending::Exited(0) {
        return Ok(());
    }
    // A JVM that cannot start says so on standard output.
    let stdout = streams.stdout(streams.stdout_len()?.min(4096))?;
    let printed = String::from_utf8_lossy(&[stdout, streams.stderr()?].concat()).to_lowercase();
    let failure = FailedRun {
        finished,
        entitlement,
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
        Err(Error::exceeded(quota))
    } else if failure.was_killed() && platform::kills_for_memory() > *EARLIER_KILLS {
        Err(shortage::out_of_memory())
    } else {
        Ok(())
    }
}

struct FailedRun<'a> {
    finished: &'a Finished,
    entitlement: &'a Entitlement,
    printed: String,
    stdout_len: u64,
    stderr_len: u64,
}

impl FailedRun<'_> {
    fn may_come_from(&self, quota: Quota, limit: u64) -> bool {
        let Entitlement {
            memory_mb,
            stack_mb,
            ..
        } = *self.entitlement;
        match quota {
            Quota::FileSize => {
                let stopped =
                    self.finished.ending == Ending::OutputLimit || self.says(FILE_TOO_LARGE);
                limit < platform::FILE_SIZE_LIMIT
                    && self.stdout_len <= self.entitlement.output_mb << 20
                    && (stopped || self.stderr_len >= limit)
            }
            Quota::CpuSeconds => {
                let nearly_all = Duration::from_secs(limit).mul_f32(0.9);
                self.crashed() && (nearly_all..=self.entitlement.time).contains(&self.finished.cpu)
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
        matches!(
            self.finished.ending,
            Ending::Exited(_) | Ending::Signalled(_)
        )
    }

    /// A program's own errors are exceptions there, so an abort or an endless wait is the runtime's.
    fn runtime_gave_up(&self) -> bool {
        let hung =
            self.finished.ending == Ending::TimeLimit && self.finished.asleep > self.finished.cpu;
        let aborted = matches!(self.finished.ending, Ending::Signalled(_));
        self.entitlement.heavy_runtime && (hung || aborted)
    }

    /// Only our native helper, which lists the frames of a crash, can tell that a bad access is no overflow.
    fn may_be_overflow(&self) -> bool {
        let bad_access = self.finished.fault() == Some(FaultKind::BadAccess);
        self.says(STACK_OVERFLOW) || bad_access && !self.says(&["banrye frame"])
    }

    /// A compiler's driver outlives the part of it that is killed, and says so.
    fn was_killed(&self) -> bool {
        self.finished.fault() == Some(FaultKind::Killed) || self.says(&["killed signal terminated"])
    }
}
