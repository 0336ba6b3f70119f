use pollster::block_on;

use super::*;
use crate::search::Search;
use crate::{Verdict, Worker};

#[test]
fn a_right_solution_passes_each_case_once_in_batches_that_grow() {
    let mut inputs = Vec::new();
    let host = host(|case, conditions| {
        if conditions.isolation == Isolation::Warm {
            inputs.push(case.text().to_owned());
        }
        right(case)
    });
    let log = host.log.clone();
    let finding = searched(host);
    assert_eq!((finding.verdict, finding.cases), (Verdict::Accepted, 300));
    assert_eq!(finding.warnings, []);
    assert_eq!((inputs.len(), &inputs[199]), (300, &case_at(200)));
    let sizes: Vec<usize> = log.borrow().iter().map(|(_, size)| *size).collect();
    assert_eq!((sizes[0], sizes.iter().max()), (1, Some(&64)));
}

#[test]
fn a_host_that_stops_early_is_asked_for_the_rest() {
    let bad = case_at(250);
    for stamina in [1, 5] {
        let host = host(|case, _| wrong_if(case.text() == bad, case));
        let finding = searched(ClosureHost { stamina, ..host });
        assert_eq!(
            (finding.cases, counterexample(&finding)),
            (250, bad.clone())
        );
    }
}

#[test]
fn a_slow_solution_gets_one_case_at_a_time_and_keeps_to_the_budget() {
    let host = host(|case, _| taking(100, right(case)));
    let log = host.log.clone();
    let budget = Budget {
        time: Some(Duration::from_secs(2)),
        ..Budget::default()
    };
    let filter = Filter::default();
    let finding = examine(host, &Cases::Search { budget, filter }, OnFailure::Keep);
    // Cases 1 and 7 also run fresh.
    assert_eq!(finding.cases, 18);
    assert!(log.borrow().iter().all(|(_, size)| *size == 1));
}

#[test]
fn the_lowest_position_wins_in_whatever_order_results_come() {
    let bad = [case_at(90), case_at(100), case_at(200)];
    let solution = |case: &Case, _| wrong_if(bad.iter().any(|bad| bad == case.text()), case);
    for workers in [1, 2, 7] {
        let found = with_check(&first_cases(300), |check| {
            let worker = |_| Worker::new(host(solution), check.judge(), LIMITS);
            let mut workers: Vec<_> = (0..workers).map(worker).collect();
            let mut search = Search::new(check.sequence());
            loop {
                let mut results = Vec::new();
                for worker in &mut workers {
                    let batch = search.next_batch(worker);
                    results.extend(batch.map(|batch| block_on(worker.try_batch(batch))));
                }
                if results.is_empty() {
                    break block_on(search.settle(&mut workers[0])).unwrap().unwrap();
                }
                for result in results.into_iter().rev() {
                    search.record(result);
                }
            }
        });
        assert_eq!(found.cases, 90);
    }
}

#[test]
fn a_host_that_cannot_run_blames_no_solution() {
    struct Broken(Result<Vec<Run>, Stop>);
    impl Host for Broken {
        async fn run(&mut self, _: &[&[u8]], _: Conditions) -> Result<Vec<Run>, Stop> {
            self.0.clone()
        }

        fn elapsed(&self) -> Duration {
            Duration::ZERO
        }
    }
    let stop = |reply| {
        with_check(&first_cases(5), |check| {
            block_on(check.run(Broken(reply), LIMITS, OnFailure::Explain)).err()
        })
    };
    assert_eq!(stop(Err(Stop::Interrupted)), Some(Stop::Interrupted));
    assert!(matches!(stop(Ok(Vec::new())), Some(Stop::Request(_))));
}

#[test]
fn each_hash_order_is_tried_and_a_failure_keeps_its_own() {
    let host =
        host(|case, conditions| wrong_if(conditions.hash_order == 5 && side(case) > 2, case));
    let finding = explained(ClosureHost {
        hash_orders: 8,
        ..host
    });
    assert_eq!(finding.verdict, Verdict::WrongAnswer);
    assert!(counterexample(&finding).starts_with("3\n"));
    assert!(warns(&finding, "hash order") && !warns(&finding, "deterministic"));
}
