//! The limits that we inherit from the shell, and the machine's own shortages.

use std::fs;
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use rustix::fs::{StatVfsMountFlags, statvfs};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::meter::threads_of_user;

/// A limit that `ulimit` sets. Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quota {
    AddressSpace,
    Data,
    Stack,
    FileSize,
    CpuSeconds,
    OpenFiles,
    Threads,
}

impl Quota {
    const ALL: [Self; 7] = [
        Self::AddressSpace,
        Self::Data,
        Self::Stack,
        Self::FileSize,
        Self::CpuSeconds,
        Self::OpenFiles,
        Self::Threads,
    ];

    fn resource(self) -> Resource {
        match self {
            Self::AddressSpace => Resource::As,
            Self::Data => Resource::Data,
            Self::Stack => Resource::Stack,
            Self::FileSize => Resource::Fsize,
            Self::CpuSeconds => Resource::Cpu,
            Self::OpenFiles => Resource::Nofile,
            Self::Threads => Resource::Nproc,
        }
    }

    /// The hard limit, which neither we nor a program can pass.
    pub fn inherited(self) -> Option<u64> {
        static HARD: LazyLock<[Option<u64>; 7]> =
            LazyLock::new(|| Quota::ALL.map(|quota| getrlimit(quota.resource()).maximum));
        HARD[self as usize]
    }

    /// The limit that made a system call fail, if there is one.
    pub fn behind(error: &io::Error) -> Option<Self> {
        let suspects: &[Self] = match error.raw_os_error()? {
            libc::EMFILE => &[Self::OpenFiles],
            libc::EFBIG => &[Self::FileSize],
            libc::ENOMEM => &[Self::AddressSpace, Self::Data],
            libc::EAGAIN if threads_are_scarce() => &[Self::Threads],
            libc::EAGAIN => &[Self::AddressSpace, Self::Data],
            _ => &[],
        };
        (suspects.iter().copied()).find(|quota| quota.inherited().is_some())
    }
}

/// Raises our soft limits to the hard ones. Programs are held to the problem's limits, and to no others.
pub(super) fn lift_soft_limits() {
    // Each program is given a stack of its own size.
    for quota in Quota::ALL
        .into_iter()
        .filter(|&quota| quota != Quota::Stack)
    {
        let maximum = quota.inherited();
        let current = maximum;
        let _ = setrlimit(quota.resource(), Rlimit { current, maximum });
    }
}

/// Whether the user's threads may have come up against their limit a moment ago.
pub(crate) fn threads_are_scarce() -> bool {
    // Several runtimes that have ended since may have held this many.
    const MARGIN: u64 = 256;
    (Quota::Threads.inherited()).is_some_and(|limit| threads_of_user() + MARGIN > limit)
}

/// Bytes that can still be written in `folder`: 0 if no file can be made, and `None` if the file system does not say.
pub(crate) fn free_space(folder: &Path) -> Option<u64> {
    let disk = statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    if disk.f_files > 0 && disk.f_favail == 0 {
        return Some(0);
    }
    // The blocks that are kept back are for root to use.
    let is_root = rustix::process::geteuid().is_root();
    let blocks = if is_root { disk.f_bfree } else { disk.f_bavail };
    Some(blocks.saturating_mul(disk.f_frsize))
}

pub(crate) fn forbids_execution(path: &Path) -> bool {
    statvfs(path).is_ok_and(|disk| disk.f_flag.contains(StatVfsMountFlags::NOEXEC))
}

/// How many processes the kernel has killed for lack of memory since it started.
pub(crate) fn kills_for_memory() -> u64 {
    let counters = fs::read_to_string("/proc/vmstat").unwrap_or_default();
    (counters.lines())
        .find_map(|line| line.strip_prefix("oom_kill ")?.parse().ok())
        .unwrap_or(0)
}
