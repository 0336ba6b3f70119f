//! The commands, through the real binary, each test in an empty folder of its own.

mod check;
mod checkers;
mod docs;
mod grade;
mod inputs;
mod margins;
mod outputs;
mod remarks;
mod stress;
mod suites;
mod user;
