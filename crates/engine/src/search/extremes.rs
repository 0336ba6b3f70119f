//! The passing cases that came nearest to a limit. A warm run hides the costs of starting and of
//! printing, so these run again in fresh processes, which is also where the peak is measured.

use std::time::Duration;

use crate::host::Run;
use crate::judge::{Input, TestCase};

/// One pause of a garbage collector can make a quick case the slowest, so the runner-up is kept too.
const SLOWEST_KEPT: usize = 2;

/// The most that any case took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Peak {
    pub time: Duration,
    pub memory_kb: u64,
}

impl Peak {
    pub fn include(&mut self, run: &Run) {
        self.time = self.time.max(run.cpu);
        self.memory_kb = self.memory_kb.max(run.memory_kb);
    }
}

/// The cases that score highest by one measure, highest first. The earlier case wins a tie.
struct Ranking<I> {
    measure: fn(&Run) -> u64,
    places: usize,
    leaders: Vec<Leader<I>>,
}

struct Leader<I> {
    score: u64,
    position: u64,
    test: TestCase<I>,
}

impl<I: Input> Ranking<I> {
    fn new(places: usize, measure: fn(&Run) -> u64) -> Self {
        Self {
            measure,
            places,
            leaders: Vec::new(),
        }
    }

    fn enter(&mut self, position: u64, test: &TestCase<I>, run: &Run) {
        let score = (self.measure)(run);
        let place = self.leaders.partition_point(|other| {
            other.score > score || (other.score == score && other.position < position)
        });
        if place < self.places {
            self.leaders.insert(
                place,
                Leader {
                    score,
                    position,
                    test: test.clone(),
                },
            );
            self.leaders.truncate(self.places);
        }
    }
}

pub(super) struct Extremes<I> {
    /// Of the runs in fresh processes.
    pub peak: Peak,
    /// The case that took the most memory in a fresh process.
    pub hungriest: Option<TestCase<I>>,
    warm: [Ranking<I>; 4],
}

impl<I: Input> Extremes<I> {
    pub fn new() -> Self {
        fn lines(output: &[u8]) -> u64 {
            output.iter().filter(|&&byte| byte == b'\n').count() as u64
        }
        Self {
            peak: Peak::default(),
            hungriest: None,
            warm: [
                Ranking::new(SLOWEST_KEPT, |run| run.cpu.as_micros() as u64),
                Ranking::new(1, |run| lines(&run.stdout) + lines(&run.stderr)),
                Ranking::new(1, |run| (run.stdout.len() + run.stderr.len()) as u64),
                Ranking::new(1, |run| run.memory_kb),
            ],
        }
    }

    pub fn note(&mut self, position: u64, test: &TestCase<I>, run: &Run) {
        if run.warm {
            for ranking in &mut self.warm {
                ranking.enter(position, test, run);
            }
        } else {
            if run.memory_kb > self.peak.memory_kb {
                self.hungriest = Some(test.clone());
            }
            self.peak.include(run);
        }
    }

    /// The most time that a warm run took.
    pub fn warm_time(&self) -> Duration {
        let slowest = self.warm[0].leaders.first();
        Duration::from_micros(slowest.map_or(0, |leader| leader.score))
    }

    /// The extreme cases that have run only warm, each once, by position.
    pub fn take_warm(&mut self) -> Vec<(u64, TestCase<I>)> {
        let leaders = self
            .warm
            .iter_mut()
            .flat_map(|ranking| ranking.leaders.drain(..));
        let mut cases: Vec<(u64, TestCase<I>)> = leaders
            .map(|leader| (leader.position, leader.test))
            .collect();
        cases.sort_by_key(|(position, _)| *position);
        cases.dedup_by_key(|(position, _)| *position);
        cases
    }
}
