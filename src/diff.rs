//! Holds a problem's fast variant against its reference, on all cores and without libFuzzer.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use banrye_engine::sequence::{Budget, Filter, Sequence};
use banrye_kit::{Case, Choices, Disagreement, Oracle};
use parking_lot::Mutex;

use crate::corpus;
use crate::error::{Error, Result};

/// Positions that a worker takes at once, so that the lock is rarely wanted.
const BATCH: usize = 64;

pub(crate) struct Comparison {
    pub oracle: &'static dyn Oracle,
    /// The disagreement's position, or else the number of cases compared.
    pub cases: u64,
    pub disagreement: Option<Box<Disagreement>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Differ<'a> {
    pub budget: Budget,
    pub jobs: usize,
    pub progress: &'a (dyn Fn(u64) + Sync),
}

impl Differ<'_> {
    /// The corpus, and then generated cases, each a function of its position alone.
    pub fn search(
        self,
        oracle: &'static dyn Oracle,
        seed: u64,
        filter: Filter,
    ) -> Result<Comparison> {
        let stored: Vec<Case> = corpus::cases(oracle)
            .filter(|case| filter.admits(case))
            .collect();
        let case = |index: u64| {
            let generate =
                || oracle.generate_any(filter.size_at(index), &mut Choices::stream(seed, index));
            Some(stored.get(index as usize).cloned().unwrap_or_else(generate))
        };
        self.compare(
            oracle,
            Sequence::new(0.., stored.len() as u64, self.budget),
            case,
        )
    }

    pub fn exhaust(self, oracle: &'static dyn Oracle) -> Result<Comparison> {
        let members = Sequence::new(0..oracle.family().1, u64::MAX, self.budget);
        self.compare(oracle, members, |number| oracle.family_member(number))
    }

    fn compare(
        self,
        oracle: &'static dyn Oracle,
        sequence: Sequence<'_, u64>,
        case: impl Fn(u64) -> Option<Case> + Sync,
    ) -> Result<Comparison> {
        let mut sequence = sequence.until(banrye_run::interrupted);
        let cases = std::iter::from_fn(move || sequence.next(&banrye_run::clock));
        let cases = Mutex::new(cases);
        let earliest: Mutex<Option<(u64, Box<Disagreement>)>> = Mutex::new(None);
        let compared = AtomicU64::new(0);
        let work = || loop {
            if earliest.lock().is_some() {
                return;
            }
            let batch: Vec<(u64, u64)> = cases.lock().by_ref().take(BATCH).collect();
            if batch.is_empty() {
                return;
            }
            let mut agreed = 0;
            for (position, index) in batch {
                match case(index).map(|case| case.compare()) {
                    None => {}
                    Some(Ok(())) => agreed += 1,
                    Some(Err(disagreement)) => {
                        let mut first = earliest.lock();
                        if first
                            .as_ref()
                            .is_none_or(|(earlier, _)| position < *earlier)
                        {
                            *first = Some((position, disagreement));
                        }
                        break;
                    }
                }
            }
            (self.progress)(compared.fetch_add(agreed, Ordering::Relaxed) + agreed);
        };
        thread::scope(|scope| {
            for _ in 0..self.jobs {
                scope.spawn(work);
            }
        });
        Error::unless_interrupted()?;
        let (position, disagreement) = earliest.into_inner().unzip();
        let cases = position.unwrap_or(compared.into_inner());
        Ok(Comparison {
            oracle,
            cases,
            disagreement,
        })
    }
}
