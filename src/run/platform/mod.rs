//! Everything that depends on the operating system, and all `unsafe` code. Only Linux is implemented.
#![allow(unsafe_code)]

#[cfg(not(target_os = "linux"))]
compile_error!("banrye runs solutions only on Linux; on Windows, use WSL 2");

mod channel;
mod child;
mod clock;
mod confine;
mod files;
mod meter;
mod signals;
mod spawn;
mod streams;

pub(super) use channel::Channel;
pub(super) use child::{Child, Event, Exit, adopt_orphans, kill_all};
pub(crate) use clock::clock;
pub(super) use confine::{Confinement, Support, confinement_support};
pub(super) use files::{is_executable, link_to_stdin, private_folder, remove_tree};
pub(super) use meter::Meter;
pub(super) use signals::{describe_signal, is_file_size_signal, is_memory_fault};
pub(super) use spawn::Spawn;
pub(super) use streams::Streams;
