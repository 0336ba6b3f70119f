//! Says now and then which situations the new inputs are reaching.

use std::time::{Duration, Instant};

use banrye_kit::{Case, Oracle};

/// Watching a game costs several runs, so only one input in so many is watched.
const SAMPLED: u64 = 32;
const FIRST_REPORT: Duration = Duration::from_secs(2);
const LONGEST_SILENCE: Duration = Duration::from_secs(60);

pub struct Reach {
    oracle: &'static dyn Oracle,
    made: u64,
    /// For each situation, how many of the watched inputs had it.
    counts: Vec<u64>,
    started: Instant,
    next_report: Duration,
}

impl Reach {
    pub fn new(oracle: &'static dyn Oracle) -> Self {
        Self {
            oracle,
            made: 0,
            counts: vec![0; oracle.situations().len()],
            started: Instant::now(),
            next_report: FIRST_REPORT,
        }
    }

    pub fn note(&mut self, case: &Case) {
        self.made += 1;
        if !self.made.is_multiple_of(SAMPLED) {
            return;
        }
        for situation in case.observe().situations {
            self.counts[situation] += 1;
        }
        let elapsed = self.started.elapsed();
        if elapsed >= self.next_report {
            self.next_report = elapsed + elapsed.min(LONGEST_SILENCE);
            self.report();
        }
    }

    fn report(&self) {
        let (problem, watched) = (self.oracle.about().id, self.made / SAMPLED);
        let situations = self.oracle.situations().into_iter().zip(&self.counts);
        let (missed, reached): (Vec<_>, Vec<_>) = situations.partition(|(_, count)| **count == 0);
        let (some, all) = (reached.len(), self.counts.len());
        eprintln!(
            "{problem}: a sample of {watched} new inputs has reached {some} of {all} situations"
        );
        let reached: Vec<String> = reached
            .iter()
            .map(|(it, count)| format!("{} {count}", it.id))
            .collect();
        eprintln!("  reached: {}", reached.join(", "));
        if !missed.is_empty() {
            let missed: Vec<&str> = missed.iter().map(|(it, _)| it.id).collect();
            eprintln!("  not yet: {}", missed.join(", "));
        }
    }
}
