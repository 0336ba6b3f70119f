//! Reaches every process that descends from us, however it has detached itself, and even after our death.
//!
//! Each one carries a mark: a number of our own as its limit on file locks. Linux has ignored that
//! limit since 2.4.25, but hands it on through `fork` and `execve`, and shows it to the same user.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::ptr;
use std::sync::LazyLock;
use std::thread::sleep;
use std::time::Duration;

use rustix::fs::{Mode, OFlags, RawDir, open};
use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, setsid};

static MARK: LazyLock<u64> =
    LazyLock::new(|| 1 << 62 | RandomState::new().hash_one(std::process::id()) >> 2);

/// The limit that marks a new process. There is none if an inherited hard limit leaves no room for it.
pub(super) fn mark() -> Option<Rlimit> {
    let (current, maximum) = (Some(*MARK), getrlimit(Resource::Locks).maximum);
    maximum.is_none().then_some(Rlimit { current, maximum })
}

/// Tells how many got the signal. It neither allocates nor locks.
fn signal_marked(mark: u64, signal: Signal) -> usize {
    let flags = OFlags::DIRECTORY | OFlags::CLOEXEC;
    let Ok(folder) = open(c"/proc", flags, Mode::empty()) else {
        return 0;
    };
    let mut buffer = [MaybeUninit::uninit(); 8192];
    let mut entries = RawDir::new(folder, &mut buffer);
    let mut count = 0;
    while let Some(Ok(entry)) = entries.next() {
        let name = entry.file_name().to_str().unwrap_or_default();
        if let Some(pid) = name.parse().ok().and_then(Pid::from_raw)
            && lock_limit_of(pid) == Some(mark)
            && kill_process(pid, signal).is_ok()
        {
            count += 1;
        }
    }
    count
}

fn lock_limit_of(pid: Pid) -> Option<u64> {
    let mut limit = libc::rlimit64 {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: given no new limit, the call only writes to this local. (`rustix` cannot read without setting.)
    let result = unsafe {
        libc::prlimit64(
            pid.as_raw_pid(),
            libc::RLIMIT_LOCKS,
            ptr::null(),
            &mut limit,
        )
    };
    (result == 0).then_some(limit.rlim_cur)
}

/// Repeats while the number changes, since a process may fork just before the signal reaches it.
fn signal_all(mark: u64, signal: Signal) {
    let mut before = 0;
    for _ in 0..100 {
        let count = signal_marked(mark, signal);
        if count == before {
            return;
        }
        before = count;
        sleep(Duration::from_millis(2));
    }
}

pub(super) fn stop_all() {
    signal_all(*MARK, Signal::STOP);
}

pub(super) fn continue_all() {
    signal_marked(*MARK, Signal::CONT);
}

/// A process that waits for our death, and then kills all our descendants.
pub(super) struct Guard {
    pub pid: Pid,
    /// The pipe that the guard reads. The kernel closes this end when we die.
    _lifeline: OwnedFd,
}

impl Guard {
    pub fn start() -> io::Result<Self> {
        let mark = *MARK;
        let (watched, _lifeline) = pipe_with(PipeFlags::CLOEXEC)?;
        // SAFETY: the child makes only system calls and never returns, so no other thread's lock matters to it.
        match unsafe { libc::fork() } {
            0 => guard(watched.as_raw_fd(), mark),
            pid => {
                let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
                Ok(Self { pid, _lifeline })
            }
        }
    }
}

fn guard(watched: RawFd, mark: u64) -> ! {
    // A kill that is aimed at our process group or at our name must miss the guard.
    let _ = setsid();
    let _ = rustix::thread::set_name(c"orphan-guard");
    // SAFETY: this process uses no descriptor but the pipe, and the calls write only to these locals.
    unsafe {
        let mut all = MaybeUninit::<libc::sigset_t>::uninit();
        libc::sigfillset(all.as_mut_ptr());
        libc::sigprocmask(libc::SIG_SETMASK, all.as_ptr(), ptr::null_mut());
        libc::dup2(watched, 0);
        // It must keep neither our locks, nor the other end of its pipe, nor the pipe of whoever reads our report.
        if libc::syscall(libc::SYS_close_range, 1, u32::MAX, 0) != 0 {
            for descriptor in 1..1024 {
                libc::close(descriptor);
            }
        }
        let mut byte = 0_u8;
        libc::read(0, (&raw mut byte).cast(), 1);
        // Stopped first, so that none can fork while the others are killed.
        signal_all(mark, Signal::STOP);
        signal_all(mark, Signal::KILL);
        libc::_exit(0)
    }
}
