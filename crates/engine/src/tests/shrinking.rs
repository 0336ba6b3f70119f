use super::*;
use crate::Verdict;

fn given_large() -> Cases {
    let apples: String = (2..60).map(|at| format!("{at} {}\n", at + 9)).collect();
    let text = format!("90\n58\n{apples}3\n70 D\n9000 L\n9999 D\n");
    let case = find("snake").unwrap().read(&text).unwrap();
    Cases::Given(vec![("mine.in".to_owned(), case)])
}

fn shrunk(host: impl Host) -> Finding {
    examine(host, &given_large(), OnFailure::Explain)
}

#[test]
fn an_unknown_bug_is_shrunk_to_its_least_input_and_the_report_says_so() {
    let finding = shrunk(host(|case, _| wrong_if(side(case) >= 17, case)));
    assert_eq!(counterexample(&finding), "17\n0\n1\n1 D\n");
    assert!(warns(&finding, "mine.in, and banrye shrank"));
    assert!(!warns(&finding, "stopped early"));
}

#[test]
fn shrinking_keeps_the_verdict() {
    let finding = shrunk(host(|case, _| match side(case) {
        ..30 => wrong_if(true, case),
        _ => Run {
            ending: Ending::Exited(3),
            ..Run::default()
        },
    }));
    assert_eq!(finding.verdict, Verdict::RuntimeError);
    assert!(counterexample(&finding).starts_with("30\n"));
    assert_eq!(finding.crash.unwrap().cause.en, "exit code 3");
}

#[test]
fn a_smaller_failure_that_only_warm_runs_show_is_not_reported() {
    let finding = shrunk(host(|case, conditions| {
        wrong_if(
            side(case) >= 17 || conditions.isolation == Isolation::Warm,
            case,
        )
    }));
    assert!(counterexample(&finding).starts_with("17\n"));
}

#[test]
fn a_time_out_gets_two_more_runs_and_the_cut_is_told() {
    let host = host(|case, _| taking(if side(case) >= 17 { 9000 } else { 0 }, right(case)));
    let log = host.log.clone();
    let finding = shrunk(host);
    assert_eq!(finding.verdict, Verdict::TimeLimit);
    assert_eq!(log.borrow().len(), 4);
    assert!(warns(&finding, "shrinking stopped early"));
}
