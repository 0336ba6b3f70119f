//! The user's files: read within a limit, and written whole or not at all.

pub(crate) mod input;
pub(crate) mod output;
pub(crate) mod saved;
pub(crate) mod suite;
