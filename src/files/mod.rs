//! The user's files: read within a limit, and written whole or not at all.

pub(crate) mod archive;
pub(crate) mod doubt;
pub(crate) mod editors;
pub(crate) mod input;
mod layouts;
pub(crate) mod output;
pub(crate) mod output_folder;
mod record;
pub(crate) mod saved;
pub(crate) mod shell;
mod staging;
pub(crate) mod suite;
pub(crate) mod walk;
