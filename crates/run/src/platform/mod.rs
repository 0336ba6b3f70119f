//! Everything that depends on the operating system, and all `unsafe` code. Only Linux is implemented.
#![allow(unsafe_code)]

#[cfg(not(target_os = "linux"))]
compile_error!("banrye runs solutions only on Linux; on Windows, use WSL 2");

mod channel;
mod child;
mod clock;
mod confine;
mod descendants;
mod files;
mod interrupts;
mod meter;
mod quota;
mod signals;
mod spawn;
mod streams;

pub(super) use channel::Channel;
pub(super) use child::{Child, Event, Exit, adopt_orphans, kill_all};
pub use clock::clock;
pub(super) use confine::{Confinement, Support, confinement_support};
pub(super) use files::{is_executable, is_own_folder, link_to_stdin, private_folder, remove_tree};
pub use interrupts::interrupted;
pub(super) use interrupts::{catch_interrupts, interrupt, out_of_cpu_time};
pub(super) use meter::Meter;
pub(super) use quota::{
    Quota, forbids_execution, free_space, kills_for_memory, threads_are_scarce,
};
pub(super) use signals::{describe_signal, is_file_size_signal, is_kill_signal, is_memory_fault};
pub(super) use spawn::{FILE_SIZE_LIMIT, Spawn};
pub(super) use streams::Streams;

/// Call once, before the first program is started.
pub(super) fn prepare_to_start_programs() {
    quota::lift_soft_limits();
    child::post_guard();
    interrupts::stop_short_of_cpu_limit();
    interrupts::pass_on_pauses();
}
