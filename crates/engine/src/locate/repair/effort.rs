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
/// A repair meets so many cases, unless that alone takes longer than `LONGEST_STINT`.
const FLOOR: u64 = 1_000;
const LONGEST_STINT: Duration = Duration::from_secs(20);
/// It meets so many if the language's time allows, and a quick one more.
const ENOUGH_CASES: u64 = 2_000;
/// A rare failure needs a longer search: so many times the cases that it took to find.
const SEARCH_FACTOR: u64 = 5;
/// An edit of this cost is one among hundreds, and so may pass by luck. It meets twice the floor.
const DOUBTFUL_COST: u32 = 30;

pub(super) struct Effort {
    language: Language,
    pub allowed: Duration,
    spent: Duration,
    build_time: Duration,
    /// For the runs of edits that are not yet verified.
    pub edit_limits: Limits,
    /// How many more edits may each have a build of their own.
    pub builds_apart: usize,
    /// The most cases that screen the edits.
    pub screen_size: usize,
    /// The most fuel that is worth giving to each of many edits.
    pub most_fuel: u64,
    /// Whether the solution broke a limit.
    pub failed_at_limit: bool,
    /// The position of the solution's first failure.
    found_at: u64,
    /// Once a line is found, what its verification took.
    verifying_time: Option<Duration>,
}

impl Effort {
    pub fn new(language: Language, finding: &Finding, limits: Limits, input_bytes: usize) -> Self {
        let (seconds, build_ms, builds_apart, screen_size, most_fuel) = match language {
            Language::Python => (20, 100, 10, 50, 1 << 19),
            Language::JavaScript => (20, 150, 10, 80, 1 << 23),
            Language::C => (20, 300, 12, 200, 1 << 23),
            Language::Cpp => (40, 1000, 8, 200, 1 << 23),
            Language::Java => (40, 1500, 4, 200, 1 << 21),
        };
        let failed_at_limit = finding.verdict.is_limit();
        let is_hopeless = failed_at_limit && input_bytes > LARGE_INPUT;
        let peak = finding.peak.filter(|_| !failed_at_limit);
        let taken = peak.unwrap_or_default().time;
        Self {
            language,
            allowed: Duration::from_secs(if is_hopeless { seconds / 5 } else { seconds }),
            spent: Duration::ZERO,
            build_time: Duration::from_millis(build_ms),
            edit_limits: Limits {
                time: (10 * taken).max(LEAST_TIME_LIMIT).min(limits.time),
                ..limits
            },
            builds_apart,
            screen_size,
            most_fuel,
            failed_at_limit,
            found_at: finding.cases,
            verifying_time: None,
        }
    }

    /// The fresh search of an edit of this cost.
    pub fn stints(&self, cost: u32) -> Vec<Stint> {
        let floor = if cost < DOUBTFUL_COST {
            FLOOR
        } else {
            2 * FLOOR
        };
        let floor = floor.max(self.found_at.saturating_mul(SEARCH_FACTOR));
        let (usual_ms, plenty, quick_ms) = match self.language {
            Language::Python | Language::JavaScript => (2_000, 4_000, 500),
            Language::Java => (6_000, 6_000, 2_000),
            Language::C | Language::Cpp => (6_000, 10_000, 2_000),
        };
        let stints = [
            (floor, LONGEST_STINT),
            (ENOUGH_CASES, Duration::from_millis(usual_ms)),
            (plenty, Duration::from_millis(quick_ms)),
        ];
        stints.map(|(cases, effort)| Stint { cases, effort }).into()
    }

    /// The most edits in a batch, and about the most bytes that they may add. The first batches are
    /// small, as they mostly hold the repair.
    pub fn batch(&self, batches_before: usize) -> (usize, usize) {
        match (self.language, batches_before) {
            // A method may have only 64 KiB of code.
            (Language::Java, _) => (1200, 36_000),
            (Language::Python | Language::JavaScript, 0) => (300, 30_000),
            (Language::Python | Language::JavaScript, 1) | (_, 0) => (800, 60_000),
            _ => (2000, 120_000),
        }
    }

    pub fn spent(&self) -> Duration {
        self.spent
    }

    /// Whether the screen may grow after so long. Its point is to save builds, so it must not cost much more than one.
    pub fn affords_probes(&self, drawing_time: Duration) -> bool {
        drawing_time < self.build_time + Duration::from_millis(300)
    }

    pub fn is_spent(&self) -> bool {
        self.spent >= self.allowed
    }

    /// When a further round for the edits that starved must end. It is hopeful, and longer, if
    /// nothing says how much fuel a right solution needs.
    pub fn end_of_round(&self, is_hopeful: bool) -> Duration {
        let parts = if is_hopeful { 4 } else { 40 };
        (self.spent + self.allowed / parts).min(self.allowed)
    }

    pub fn is_before(&self, end: Duration) -> bool {
        self.spent < end
    }

    pub fn give_up(&mut self) {
        self.spent = self.allowed;
    }

    /// Once the solution has proved too slow however right it is, another edit seldom does better.
    pub fn cut_short(&mut self) {
        self.spent = self.spent.max(self.allowed - self.allowed / 5);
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
            self.spent += searched.effort;
            // A time-out is confirmed under twice the limit.
            self.spent += match &searched.failure {
                Some(failure) if failure.judged.verdict == Verdict::TimeLimit => 3 * limits.time,
                Some(failure) => 2 * failure.judged.run.effort(),
                None => Duration::ZERO,
            };
        }
    }

    /// With a line found, the user waits only briefly for others.
    pub fn wind_down(&mut self, verifying_time: Duration) {
        if self.verifying_time.replace(verifying_time).is_none() {
            self.spent = self.allowed - self.allowed / 50;
        }
    }

    /// Whether another line is worth the wait for its verification. The first always is.
    pub fn affords_a_rival(&self) -> bool {
        (self.verifying_time).is_none_or(|time| time <= self.build_time * 4)
    }
}
