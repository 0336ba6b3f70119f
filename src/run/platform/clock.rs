//! Time as limits and budgets count it.

use std::sync::{LazyLock, PoisonError, RwLock};
use std::time::{Duration, Instant};

/// The first reading's moment, moved forward by every pause.
static ORIGIN: LazyLock<RwLock<Instant>> = LazyLock::new(|| RwLock::new(Instant::now()));

/// A steady clock that stands still while we are stopped by Ctrl-Z. Only differences have a meaning.
pub(crate) fn clock() -> Duration {
    let origin = ORIGIN.read().unwrap_or_else(PoisonError::into_inner);
    origin.elapsed()
}
