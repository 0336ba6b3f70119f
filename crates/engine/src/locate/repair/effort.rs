//! The bound on a search for a repair. It counts the time that edited programs compute, and a fixed
//! time for each build, so a busy machine changes no result.

use std::time::Duration;

use crate::examine::Finding;
use crate::host::{Limits, Run};
use crate::locate::syntax::Language;
use crate::search::Searched;
use crate::sequence::Stint;
use crate::verdict::Verdict;

/// What it takes to start a run and to judge it.
const RUN_OVERHEAD: Duration = Duration::from_micros(100);
/// An edit that its fuel does not stop gets ten times what the solution took, and at least this.
const LEAST_TIME_LIMIT: Duration = Duration::from_millis(500);
/// A limit that only an input of more bytes than this breaks is seldom a slip.
const LARGE_INPUT: usize = 2_000;
/// Further lines are looked for only if no case took the mended solution longer than this.
const QUICK_CASE: Duration = Duration::from_millis(150);
/// A repair meets so many cases, unless the fresh ones take `STRETCH` times their usual time.
const ENOUGH_CASES: u64 = 2_000;
const STRETCH: u64 = 3;
/// A rare failure needs a longer search: so many times the cases that it took to find.
const SEARCH_FACTOR: u64 = 5;
const RARE_STINT: Duration = Duration::from_secs(15);

pub(super) struct Effort {
    language: Language,
    pub allowed: Duration,
    spent: Duration,
    build_time: Duration,
    round_time: Duration,
    /// For the runs of edits that are not yet verified.
    pub edit_limits: Limits,
    /// How many edits may each have a build of their own.
    pub builds_apart: usize,
    /// How many cases screen the edits.
    pub screen_size: usize,
    /// The most fuel that is worth giving to each of many edits.
    pub most_fuel: u64,
    /// The search of a repair after the stored cases.
    pub stint: Stint,
}

impl Effort {
    pub fn new(language: Language, finding: &Finding, limits: Limits, input_bytes: usize) -> Self {
        let (seconds, build_ms, builds_apart, screen_size, most_fuel, fresh_ms) = match language {
            Language::Python => (20, 100, 10, 50, 1 << 19, 700),
            Language::JavaScript => (20, 150, 10, 80, 1 << 23, 700),
            Language::C => (20, 300, 12, 200, 1 << 23, 1500),
            Language::Cpp => (40, 1000, 8, 200, 1 << 23, 1500),
            Language::Java => (40, 1500, 4, 80, 1 << 21, 1500),
        };
        let is_hopeless = finding.verdict.is_limit() && input_bytes > LARGE_INPUT;
        let is_rare = finding.cases > ENOUGH_CASES / SEARCH_FACTOR;
        let taken = finding
            .peak
            .filter(|_| !finding.verdict.is_limit())
            .unwrap_or_default()
            .time;
        Self {
            language,
            allowed: Duration::from_secs(if is_hopeless { seconds / 5 } else { seconds }),
            spent: Duration::ZERO,
            build_time: Duration::from_millis(build_ms),
            // Where the solution itself runs too long, nothing says how much fuel a right one needs.
            round_time: Duration::from_secs(seconds)
                / if finding.verdict.is_limit() { 4 } else { 20 },
            edit_limits: Limits {
                time: (10 * taken).max(LEAST_TIME_LIMIT).min(limits.time),
                ..limits
            },
            builds_apart,
            screen_size,
            most_fuel,
            stint: Stint {
                time: Duration::from_millis(fresh_ms),
                cases: ENOUGH_CASES.max(finding.cases.saturating_mul(SEARCH_FACTOR)),
                longest: if is_rare {
                    RARE_STINT
                } else {
                    Duration::from_millis(STRETCH * fresh_ms)
                },
            },
        }
    }

    /// The most edits in a batch, and about the most bytes that they may add. The first is small,
    /// as it mostly holds the repair.
    pub fn batch(&self, is_first: bool) -> (usize, usize) {
        match self.language {
            // A method may have only 64 KiB of code.
            Language::Java => (1200, 36_000),
            _ if is_first => (800, 60_000),
            _ => (2000, 120_000),
        }
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.allowed
    }

    /// When a further round for the edits that starved must end.
    pub fn end_of_round(&self) -> Duration {
        (self.spent + self.round_time).min(self.allowed)
    }

    pub fn is_before(&self, end: Duration) -> bool {
        self.spent < end
    }

    pub fn give_up(&mut self) {
        self.spent = self.allowed;
    }

    pub fn charge(&mut self, time: Duration) {
        self.spent += time;
    }

    pub fn charge_run(&mut self, run: &Run) {
        self.spent += run.effort() + RUN_OVERHEAD;
    }

    pub fn charge_builds(&mut self, count: u32) {
        self.spent += self.build_time * count;
    }

    pub fn charge_check<I>(&mut self, searched: Option<&Searched<I>>, limits: Limits) {
        self.charge_builds(1);
        if let Some(searched) = searched {
            let failure = searched.failure.as_ref();
            // A time-out is confirmed under twice the limit.
            let timed_out =
                failure.is_some_and(|failure| failure.judged.verdict == Verdict::TimeLimit);
            self.spent += if timed_out {
                3 * limits.time
            } else {
                3 * searched.peak.time
            };
        }
    }

    /// With a line found, the user waits only briefly for others. `slowest` is its slowest case.
    pub fn wind_down(&mut self, slowest: Duration) {
        let extra = if slowest <= QUICK_CASE {
            self.allowed / 40
        } else {
            Duration::ZERO
        };
        self.spent = self.spent.max(self.allowed - extra);
    }
}
