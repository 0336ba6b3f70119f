//! One search on several threads, each with a host and a judge of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread;

use banrye_engine::judge::Judge;
use banrye_engine::search::{Search, Searched};
use banrye_engine::sequence::Sequence;
use banrye_engine::{Limits, Stop, Worker};
use banrye_run::{Mode, ProcessHost, Program};
use parking_lot::Mutex;
use pollster::block_on;

pub(super) struct Workers<J> {
    workers: Vec<Worker<ProcessHost, J>>,
    /// One for each worker, which all the threads see.
    switches: Vec<Switch>,
}

/// Lets a worker that finds a failure call off the batches that come after it.
#[derive(Default)]
struct Switch {
    first_position: AtomicU64,
    cancel: Arc<AtomicBool>,
}

impl<J> Workers<J>
where
    J: Judge<Pending: Send, Input: Send> + Send,
{
    /// One worker for each judge, of which there must be some.
    pub fn new(judges: Vec<J>, program: &Program, limits: Limits, mode: Mode) -> Self {
        let switches: Vec<Switch> = judges.iter().map(|_| Switch::default()).collect();
        let worker = |(judge, switch): (J, &Switch)| {
            let host = ProcessHost::new(program, switch.cancel.clone());
            let mut worker = Worker::new(host, judge, limits);
            if mode == Mode::Cold {
                worker.go_cold();
            }
            worker
        };
        let workers = judges.into_iter().zip(&switches).map(worker).collect();
        Self { workers, switches }
    }

    /// `progress` is told the number of cases passed so far.
    pub fn search<'a>(
        &mut self,
        sequence: Sequence<'a, J::Pending>,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Searched<J::Input>, Stop>
    where
        J::Pending: 'a,
    {
        let mut search = Mutex::new(Search::new(sequence.until(banrye_run::interrupted)));
        loop {
            let (shared, switches) = (&search, &self.switches[..]);
            thread::scope(|scope| {
                let mut shifts = self
                    .workers
                    .iter_mut()
                    .zip(switches)
                    .map(|(worker, own)| move || work(worker, own, switches, shared, progress));
                let first = shifts.next();
                for shift in shifts {
                    scope.spawn(shift);
                }
                if let Some(mut shift) = first {
                    shift();
                }
            });
            banrye_run::unless_interrupted()?;
            self.switches[0].cancel.store(false, Ordering::Relaxed);
            if let Some(searched) = block_on(search.get_mut().settle(&mut self.workers[0]))? {
                return Ok(searched);
            }
        }
    }

    /// The worker that settled the search. The others' processes end.
    pub fn into_first(mut self) -> Worker<ProcessHost, J> {
        self.workers.swap_remove(0)
    }
}

/// Takes batches until the search has none for now.
fn work<'a, J: Judge<Pending: 'a>>(
    worker: &mut Worker<ProcessHost, J>,
    own: &Switch,
    switches: &[Switch],
    shared: &Mutex<Search<'a, J>>,
    progress: &dyn Fn(u64),
) {
    let mut search = shared.lock();
    while let Some(batch) = search.next_batch(worker) {
        let position = batch.first_position();
        own.first_position.store(position, Ordering::Relaxed);
        own.cancel.store(false, Ordering::Relaxed);
        drop(search);

        let result = block_on(worker.try_batch(batch));

        search = shared.lock();
        search.record(result);
        progress(search.passed());
        if let Some(suspect) = search.suspect_position() {
            for switch in switches {
                let is_later = switch.first_position.load(Ordering::Relaxed) > suspect;
                switch.cancel.fetch_or(is_later, Ordering::Relaxed);
            }
        }
    }
}
