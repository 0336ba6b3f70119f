//! Test suites as files: ours in each format, and the audit of another's.

pub(crate) mod audit;
pub(crate) mod kattis;
mod manifest;
pub(crate) mod plain;
