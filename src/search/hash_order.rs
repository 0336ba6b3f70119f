//! A judge gives Python a random hash seed, so a solution that shows the order of a set is tried under several.
//!
//! The seed follows from the position alone, and a failure keeps its seed while it is confirmed and shrunk.

use super::Failure;
use crate::error::Result;
use crate::judge::{Attempt, Judge, Question, Seat, Verdict};
use crate::run::Mode;

/// Each change restarts the runtime, so the order changes only when the position doubles.
pub(super) fn set_for_position<J: Judge>(seat: &mut Seat<J>, position: u64) -> Result<()> {
    seat.set_hash_order(position.ilog2() % seat.hash_orders())
}

/// The first failure in the orders after the first.
pub(super) fn failure_in_other_orders<J: Judge>(
    seat: &mut Seat<J>,
    question: &Question,
) -> Result<Option<Attempt>> {
    for order in 1..seat.hash_orders() {
        seat.set_hash_order(order)?;
        let attempt = seat.attempt(question, Mode::Cold)?;
        if attempt.verdict != Verdict::Accepted {
            return Ok(Some(attempt));
        }
    }
    seat.set_hash_order(0)?;
    Ok(None)
}

/// Whether another order gives another result, while its own gives the same again. The seat is left in its own.
pub(super) fn matters_to<J: Judge>(seat: &mut Seat<J>, failure: &Failure) -> Result<bool> {
    let first = &failure.attempt;
    if first.verdict.is_limit() {
        return Ok(false);
    }
    let orders = seat.hash_orders();
    let mut differs_in = |order| -> Result<bool> {
        seat.set_hash_order(order)?;
        let again = seat.attempt(&failure.question, Mode::Cold)?;
        Ok(again.verdict != first.verdict || again.run.stdout != first.run.stdout)
    };
    for order in (0..orders).filter(|&order| order != first.hash_order) {
        if differs_in(order)? {
            return Ok(!differs_in(first.hash_order)?);
        }
    }
    seat.set_hash_order(first.hash_order)?;
    Ok(false)
}
