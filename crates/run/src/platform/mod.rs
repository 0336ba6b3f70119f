//! All that depends on the operating system, and all `unsafe` code. Only Linux is implemented.
//!
//! This file is the whole interface: the types below, and the items that it takes from one system's folder.
//! A system must start, wait for, measure and end a process. It may do without the rest: a [`Channel`] that fails to open
//! makes every run cold, a [`Confinement`] may be `None`, a [`Quota`] need never be inherited,
//! and a [`Meter`] need not know what a program is blocked on.
#![allow(unsafe_code)]

mod clock;
#[cfg(target_os = "linux")]
mod linux;

#[cfg(not(target_os = "linux"))]
compile_error!("banrye runs solutions only on Linux; on Windows, use WSL 2");

use std::ffi::OsString;
use std::io::{PipeReader, PipeWriter};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use clock::clock;
#[cfg(target_os = "linux")]
use linux as system;

// Our own process.
pub(crate) use system::{
    end_all_programs, init, interrupt, out_of_cpu_time, prepare_to_start_programs,
};
// One program.
pub use system::ABORT;
pub(crate) use system::{Channel, Child, Confinement, Meter, Streams, describe_fault, fault_kind};
// Files.
pub(crate) use system::{
    backdate, is_executable, is_own_folder, link_to_stdin, private_folder, remove_tree,
};
// What the machine may lack.
pub(crate) use system::{forbids_execution, free_space, kills_for_memory, threads_are_scarce};
// The names and flags of compilers and interpreters.
pub(crate) use system::toolchain;

/// No file that a program writes, standard error included, grows past this.
pub(crate) const FILE_SIZE_LIMIT: u64 = 1 << 30;

/// A process to start, with [`Child::start`].
#[derive(Clone, Copy)]
pub(crate) struct ProcessSpec<'a> {
    /// The first word is the path of the executable.
    pub command: &'a [OsString],
    pub environment: &'a [(OsString, OsString)],
    pub folder: Option<&'a Path>,
    pub streams: &'a Streams,
    /// These take the place of the streams' input and output.
    pub pipes: Option<Pipes<'a>>,
    /// Only a warm server has one.
    pub channel: Option<&'a Channel>,
    pub confinement: Option<&'a Confinement>,
    pub stack_mb: u64,
    /// The system's own limit, for when we are stopped and cannot watch.
    pub cpu_seconds: u64,
    /// Turns address randomisation off.
    pub fixed_addresses: bool,
}

/// The standard input and output of one side of a dialogue.
#[derive(Clone, Copy)]
pub(crate) struct Pipes<'a> {
    pub input: &'a PipeReader,
    pub output: &'a PipeWriter,
}

/// What ended a wait for a [`Child`].
pub(crate) enum WaitEvent {
    Exited,
    Replied,
    Nothing,
}

/// How a process ended, and what it used.
pub(crate) struct Exit {
    pub status: ExitStatus,
    pub cpu: Duration,
    /// 0 where it is not known.
    pub peak_kb: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum ExitStatus {
    Code(i32),
    /// The system ended it, with this number of a signal or an exception.
    Fault(i32),
}

/// What the number of an [`ExitStatus::Fault`] means for a verdict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FaultKind {
    /// A stack overflow is one too.
    BadAccess,
    FileTooLarge,
    /// From outside, as when the machine is out of memory.
    Killed,
    Other,
}

/// One look by a [`Meter`] at a process and its descendants.
#[derive(Default)]
pub(crate) struct Usage {
    pub cpu: Duration,
    /// Resident memory of the largest process.
    pub largest_kb: u64,
    /// Resident memory of all, where shared pages count again for each.
    pub total_kb: u64,
    /// Some thread is running, or waits only for a core or the disk.
    pub runnable: bool,
}

/// A limit that we may inherit from whoever started us. Sizes are in bytes.
///
/// A system gives it the methods `inherited`, `behind` and `explanation`.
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

static CALLED_OFF: AtomicBool = AtomicBool::new(false);

/// While this is true, runs end as cancelled and builds with an error.
pub fn interrupted() -> bool {
    system::interrupted() || CALLED_OFF.load(Ordering::Relaxed)
}

/// Interrupts all work as Ctrl-C does, but can be taken back.
pub fn set_called_off(called_off: bool) {
    CALLED_OFF.store(called_off, Ordering::Relaxed);
}
