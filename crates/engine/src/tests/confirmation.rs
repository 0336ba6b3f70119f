use super::*;
use crate::Verdict;

#[test]
fn a_failure_that_only_warm_runs_show_blames_nobody_and_turns_the_search_cold() {
    let bad = case_at(20);
    let host = host(|case, conditions| {
        wrong_if(
            conditions.isolation == Isolation::Warm && case.text() == bad,
            case,
        )
    });
    let log = host.log.clone();
    let finding = searched(host);
    assert_eq!((finding.verdict, finding.cases), (Verdict::Accepted, 300));
    assert!(warns(&finding, "reused process"));
    let is_warm = |(conditions, _): &&(Conditions, usize)| conditions.isolation == Isolation::Warm;
    let warm: usize = log.borrow().iter().filter(is_warm).map(|it| it.1).sum();
    assert!(warm < 40, "{warm}");
}

#[test]
fn a_failure_that_only_fresh_runs_show_is_caught_by_a_spot_check() {
    let bad = case_at(49);
    let finding = searched(host(|case, conditions| {
        wrong_if(
            conditions.isolation != Isolation::Warm && case.text() == bad,
            case,
        )
    }));
    assert_eq!((finding.verdict, finding.cases), (Verdict::WrongAnswer, 49));
}

#[test]
fn a_time_out_counts_only_if_it_recurs_alone() {
    let bad = case_at(20);
    let with_time_alone = |alone| {
        searched(host(|case, conditions| match conditions.isolation {
            _ if case.text() != bad => right(case),
            Isolation::Alone => taking(alone, right(case)),
            _ => taking(5000, right(case)),
        }))
    };
    let quick = with_time_alone(100);
    assert_eq!((quick.verdict, quick.cases), (Verdict::Accepted, 300));
    assert_eq!(quick.warnings, []);

    let near = with_time_alone(1500);
    assert_eq!((near.verdict, near.cases), (Verdict::TimeLimit, 20));
    assert_eq!(near.overtime, Some(Duration::from_millis(1500)));
    let far = with_time_alone(5000);
    assert_eq!((far.verdict, far.overtime), (Verdict::TimeLimit, None));
}

#[test]
fn the_most_talkative_case_is_timed_fresh() {
    let talkative = case_at(123);
    let finding = searched(host(|case, conditions| {
        if case.text() != talkative {
            return taking(1, right(case));
        }
        let stderr = b"debug\n".repeat(1000);
        let hidden = conditions.isolation == Isolation::Warm;
        taking(
            if hidden { 0 } else { 9000 },
            Run {
                stderr,
                ..right(case)
            },
        )
    }));
    assert_eq!((finding.verdict, finding.cases), (Verdict::TimeLimit, 123));
}

#[test]
fn memory_past_half_the_limit_is_a_warning_unless_it_is_garbage() {
    let with_memory = |megabytes: fn(u64) -> u64| {
        searched(host(|case, conditions| Run {
            memory_kb: megabytes(conditions.limits.memory_mb) << 10,
            ..right(case)
        }))
    };
    let live = with_memory(|_| 100);
    assert!(warns(&live, "100 MB, more than half"));
    let garbage = with_memory(|limit| limit - 1);
    assert_eq!(garbage.peak.unwrap().memory_kb, 127 << 10);
    assert_eq!(garbage.warnings, []);
}
