//! What a sleeping program waits for, by the system calls that its threads are in.

use std::fs;
use std::path::PathBuf;

use libc::c_long;
use rustix::process::Pid;

const TRANSFERS: [c_long; 4] = [
    libc::SYS_read,
    libc::SYS_readv,
    libc::SYS_write,
    libc::SYS_writev,
];
/// An event loop waits in these for input and for timers alike.
const EVENT_WAITS: &[c_long] = &[
    libc::SYS_epoll_pwait,
    libc::SYS_ppoll,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_epoll_wait,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_poll,
];

/// Whether a thread of these processes reads the root's standard input or writes its standard output.
/// None if that cannot be told.
pub(super) fn on_pipes(root: Pid, members: impl Iterator<Item = Pid>) -> Option<bool> {
    let pipes = [target(root, 0)?, target(root, 1)?];
    let mut answer = Some(false);
    for pid in members {
        let threads = fs::read_dir(format!("/proc/{}/task", pid.as_raw_pid())).ok()?;
        for thread in threads.flatten() {
            let line = fs::read_to_string(thread.path().join("syscall")).ok()?;
            let Some((number, descriptor)) = call(&line) else {
                continue;
            };
            if TRANSFERS.contains(&number)
                && target(pid, descriptor).is_some_and(|file| pipes.contains(&file))
            {
                return Some(true);
            }
            if EVENT_WAITS.contains(&number) {
                answer = None;
            }
        }
    }
    answer
}

fn target(pid: Pid, descriptor: u64) -> Option<PathBuf> {
    fs::read_link(format!("/proc/{}/fd/{descriptor}", pid.as_raw_pid())).ok()
}

/// The number and the first argument, from a line as in proc_pid_syscall(5).
fn call(line: &str) -> Option<(c_long, u64)> {
    let mut words = line.split(' ');
    let number = words.next()?.parse().ok()?;
    let first = u64::from_str_radix(words.next()?.strip_prefix("0x")?, 16).ok()?;
    Some((number, first))
}
