//! The problems behind the `banrye` command, one folder each. Pure: no I/O, no processes, no unsafe.
//!
//! The stable interface is the command line. The hidden items serve the `banrye` package, which
//! pins this one's exact version, and fuzz targets.

#[cfg_attr(test, allow(dead_code, reason = "the catalogue is left out"))]
mod problems;

#[cfg(not(test))]
#[doc(hidden)]
pub use {
    banrye_kit::{Case, Choices, Oracle, Size, Variant, decode},
    problems::catalogue::{CATALOGUE, Programs, find, programs},
};
