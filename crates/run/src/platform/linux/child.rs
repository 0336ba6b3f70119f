//! A started process, and the end of it and of everything that it started.
//!
//! Each child adopts its own orphans while it lives, and we adopt them when it dies. So a process
//! that is our child, but that we did not start, is left over from a finished run: killing it
//! can never harm a run in progress.

use std::collections::BTreeSet;
use std::io;
use std::mem;
use std::os::fd::{AsFd, OwnedFd};
use std::sync::OnceLock;
use std::time::Duration;

use parking_lot::{Mutex, RwLock};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{
    Pid, PidfdFlags, Signal, WaitId, WaitIdOptions, getpid, kill_process, kill_process_group,
    pidfd_open, set_child_subreaper, waitid,
};

use super::Channel;
use super::descendants::Guard;
use super::meter::{all_processes, peak_kb_of, session_of};
use crate::platform::{Exit, ExitStatus, WaitEvent};

/// The children that we started and have not yet reaped.
static STARTED: Mutex<BTreeSet<i32>> = Mutex::new(BTreeSet::new());
/// Shared while a child is being started and is not yet in `STARTED`; exclusive while strays are killed and during a pause.
static STARTING: RwLock<()> = RwLock::new(());
/// Children that the shell left us, as in `banrye > >(tee log)`. Set once we adopt orphans.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

static GUARD: Mutex<Option<Guard>> = Mutex::new(None);

/// Runs `action` while no child is being started.
pub(super) fn without_starts(action: impl FnOnce()) {
    let _no_starts = STARTING.write();
    action();
}

/// Starts the guard. If there can be none, our children still die with us, but theirs do not.
pub(super) fn post_guard() {
    let _starting = STARTING.read();
    if let Ok(guard) = Guard::start() {
        STARTED.lock().insert(guard.pid.as_raw_pid());
        *GUARD.lock() = Some(guard);
    }
}

/// Dropping it kills the process and all its descendants.
pub(crate) struct Child {
    pid: Pid,
    /// Becomes readable at the exit. Absent before Linux 5.3.
    exit: Option<OwnedFd>,
}

impl Child {
    pub(super) fn register(start: impl FnOnce() -> io::Result<Pid>) -> io::Result<Self> {
        let _starting = STARTING.read();
        let pid = start()?;
        STARTED.lock().insert(pid.as_raw_pid());
        let exit = pidfd_open(pid, PidfdFlags::empty()).ok();
        Ok(Self { pid, exit })
    }

    pub(super) fn pid(&self) -> Pid {
        self.pid
    }

    /// Waits at most `patience` for the exit, or for a reply on `channel`.
    pub fn wait(&self, channel: Option<&Channel>, patience: Duration) -> io::Result<WaitEvent> {
        let sources = [
            channel.map(Channel::replies),
            self.exit.as_ref().map(AsFd::as_fd),
        ];
        let mut polled: Vec<_> = (sources.iter().flatten())
            .map(|source| PollFd::new(source, PollFlags::IN))
            .collect();
        let patience = match self.exit {
            Some(_) => patience,
            None => patience.min(Duration::from_millis(1)),
        };
        let timeout = Timespec::try_from(patience).map_err(io::Error::other)?;
        match poll(&mut polled, Some(&timeout)) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(if channel.is_some() && !polled[0].revents().is_empty() {
            WaitEvent::Replied
        } else if has_exited(self.pid)? {
            WaitEvent::Exited
        } else {
            WaitEvent::Nothing
        })
    }

    /// The most that has been resident so far; 0 once it has exited.
    pub fn peak_kb(&self) -> u64 {
        peak_kb_of(self.pid)
    }

    /// The CPU time of all its threads so far.
    pub fn cpu(&self) -> Duration {
        let mut clock = 0;
        // SAFETY: a `timespec` is plain numbers, and both calls write only to these locals.
        let time = unsafe {
            let mut time: libc::timespec = mem::zeroed();
            if libc::clock_getcpuclockid(self.pid.as_raw_pid(), &mut clock) == 0 {
                libc::clock_gettime(clock, &mut time);
            }
            time
        };
        Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
    }

    /// Kills whatever still runs, and tells how the main process ended.
    pub fn finish(mut self) -> Exit {
        let exit = end(self.pid);
        self.exit = None;
        mem::forget(self);
        exit
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        end(self.pid);
    }
}

fn end(pid: Pid) -> Exit {
    // It leads its session, so it cannot have left its group.
    let _ = kill_process_group(pid, Signal::KILL);
    let exit = reap(pid);
    STARTED.lock().remove(&pid.as_raw_pid());
    kill_strays();
    exit
}

fn reap(pid: Pid) -> Exit {
    let mut status = 0;
    // SAFETY: an `rusage` is plain numbers, and the calls write only to these locals.
    let (usage, own) = unsafe {
        let (mut usage, mut own): (libc::rusage, libc::rusage) = mem::zeroed();
        while libc::wait4(pid.as_raw_pid(), &mut status, libc::__WALL, &mut usage) == -1
            && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
        {}
        libc::getrusage(libc::RUSAGE_SELF, &mut own);
        (usage, own)
    };
    let duration =
        |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    // A child starts with our own peak as its own, so only a clearly higher one is its doing.
    let is_its_own = usage.ru_maxrss > own.ru_maxrss + 2048;
    Exit {
        status: if libc::WIFSIGNALED(status) {
            ExitStatus::Fault(libc::WTERMSIG(status))
        } else {
            ExitStatus::Code(libc::WEXITSTATUS(status))
        },
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_kb: if is_its_own {
            usage.ru_maxrss as u64
        } else {
            0
        },
    }
}

/// Fails for a process that is not our child.
fn has_exited(pid: Pid) -> Result<bool, Errno> {
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    waitid(WaitId::Pid(pid), peek).map(|status| status.is_some())
}

fn children() -> impl Iterator<Item = Pid> {
    all_processes().filter(|&pid| has_exited(pid).is_ok())
}

pub(super) fn adopt_orphans() {
    // SAFETY: restores the default action; were it left ignored, exit statuses would be lost.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    if set_child_subreaper(Some(getpid())).is_ok() {
        INHERITED.get_or_init(|| children().collect());
    }
}

fn strays() -> Vec<Pid> {
    let Some(inherited) = INHERITED.get() else {
        return Vec::new();
    };
    children()
        .filter(|pid| !inherited.contains(pid) && !STARTED.lock().contains(&pid.as_raw_pid()))
        .filter(|&pid| session_of(pid) != session_of(getpid()))
        .collect()
}

fn kill_strays() {
    if strays().is_empty() {
        return;
    }
    let _no_starts = STARTING.write();
    // Each generation that dies leaves us the next.
    loop {
        let mut generation = strays();
        // One that has become another user's cannot be killed, and waiting for it would hang.
        generation.retain(|&pid| {
            let _ = kill_process_group(pid, Signal::KILL);
            kill_process(pid, Signal::KILL).is_ok()
        });
        if generation.is_empty() {
            return;
        }
        for pid in generation {
            reap(pid);
        }
    }
}

/// Ends every child, also those of threads that are still at work.
pub(crate) fn end_all_programs() {
    let guard = GUARD.lock().take();
    if let Some(guard) = guard {
        let _ = kill_process(guard.pid, Signal::KILL);
        reap(guard.pid);
        STARTED.lock().remove(&guard.pid.as_raw_pid());
    }
    let living: Vec<_> = STARTED
        .lock()
        .iter()
        .copied()
        .filter_map(Pid::from_raw)
        .collect();
    for pid in living {
        let _ = kill_process_group(pid, Signal::KILL);
        // Its owner reaps it.
        let _ = waitid(
            WaitId::Pid(pid),
            WaitIdOptions::EXITED | WaitIdOptions::NOWAIT,
        );
    }
    kill_strays();
}
