//! Runs on small inputs that are made only to learn from, where an endless loop must cost little.

use std::time::Duration;

use crate::host::{Host, Isolation, Limits, Stop};
use crate::judge::{Judge, TestCase};
use crate::worker::{JudgedRun, Worker};

const BRIEF: Duration = Duration::from_millis(400);

impl<H: Host, J: Judge> Worker<H, J> {
    /// A time-out here says nothing against the solution.
    pub(crate) async fn test_briefly(
        &mut self,
        test: &TestCase<J::Input>,
    ) -> Result<JudgedRun, Stop> {
        let limits = Limits {
            time: self.limits().time.min(BRIEF),
            ..self.limits()
        };
        let tests = std::slice::from_ref(test);
        let run = self
            .run_batch(tests, Isolation::Warm, limits)
            .await?
            .remove(0);
        self.assess(test, run)
    }
}
