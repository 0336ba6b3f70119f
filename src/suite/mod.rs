//! Test suites for judges of one's own: choosing ours, and auditing another's.

pub(crate) mod audit;
pub(crate) mod choose;
pub(crate) mod kattis;
pub(crate) mod plain;
