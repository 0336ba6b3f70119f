//! Test suites as files: ours in each format, and the audit of another's.

pub(crate) mod audit;
pub(crate) mod contents;
pub(crate) mod dmoj;
pub(crate) mod domjudge;
pub(crate) mod files;
pub(crate) mod fps;
pub(crate) mod kattis;
mod latex;
mod manifest;
pub(crate) mod plain;
pub(crate) mod programs;
pub(crate) mod qingdao;
mod statement;
