//! Linux.

mod blocked;
mod channel;
mod child;
mod confine;
mod descendants;
mod files;
mod interrupts;
mod meter;
mod quota;
mod signals;
mod spawn;
mod streams;
pub(crate) mod toolchain;

pub(crate) use channel::Channel;
pub(crate) use child::{Child, end_all_programs};
pub(crate) use confine::Confinement;
pub(crate) use files::{
    backdate, is_executable, is_own_folder, link_to_stdin, private_folder, remove_tree,
};
pub use interrupts::interrupted;
pub(crate) use interrupts::{interrupt, out_of_cpu_time};
pub(crate) use meter::Meter;
pub(crate) use quota::{forbids_execution, free_space, kills_for_memory, threads_are_scarce};
pub use signals::ABORT;
pub(crate) use signals::{describe_fault, fault_kind};
pub(crate) use streams::Streams;

/// Call once at the start: catches Ctrl-C and its kin, and adopts the orphans of the programs that we run.
pub(crate) fn init() {
    child::adopt_orphans();
    interrupts::catch_interrupts();
}

/// Call once, before the first program is started.
pub(crate) fn prepare_to_start_programs() {
    quota::lift_soft_limits();
    child::post_guard();
    interrupts::stop_short_of_cpu_limit();
    interrupts::pass_on_pauses();
}
