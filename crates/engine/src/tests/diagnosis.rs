use super::*;

#[test]
fn one_mistake_or_two_are_named() {
    for ids in [
        &["tail-moves-first"][..],
        &["start-unmarked", "apple-stays"],
    ] {
        let finding = explained(host(|case, _| mistaken(ids, case)));
        assert_eq!(finding.mistake_ids(), ids);
        assert_eq!(finding.warnings, []);
    }
}

#[test]
fn a_bug_that_only_resembles_a_mistake_gets_no_name() {
    let finding = explained(host(|case, _| match side(case) {
        5 => right(case),
        _ => mistaken(&["apple-stays"], case),
    }));
    assert_eq!(finding.mistake_ids(), [""; 0]);
    assert!(finding.situation_ids().contains(&"returns-to-eaten-apple"));
}

#[test]
fn a_solution_that_wavers_gets_no_name() {
    let mut runs = 0;
    let finding = explained(host(|case, _| {
        runs += 1;
        match mistaken(&["apple-stays"], case) {
            run if run.stdout.trim_ascii() == right(case).stdout => run,
            _ => prints(runs),
        }
    }));
    assert_eq!(finding.mistake_ids(), [""; 0]);
    assert!(warns(&finding, "not deterministic"));
}

#[test]
fn effort_is_the_time_of_the_runs_and_a_cut_is_told() {
    let asleep_for = |milliseconds| {
        explained(host(|case, _| Run {
            asleep: Duration::from_millis(milliseconds),
            ..mistaken(&["apple-stays"], case)
        }))
    };
    let slow = asleep_for(100);
    assert_eq!(slow.mistake_ids(), ["apple-stays"]);
    assert!(warns(&slow, "fewer inputs than usual"));
    let slower = asleep_for(400);
    assert_eq!(slower.mistake_ids(), [""; 0]);
    assert!(warns(&slower, "may still be a known mistake"));
}

#[test]
fn a_solution_that_never_passes_gets_its_cause_in_place_of_a_game() {
    let numbered = explained(host(|case, _| prints(format!("#1 {}", answer(case)))));
    assert!(warns(&numbered, "every input") && warns(&numbered, "`#1`"));
    assert!(numbered.game.is_none());

    let mostly = explained(host(|case, _| wrong_if(side(case) > 2, case)));
    assert!(!warns(&mostly, "every input") && mostly.game.is_some());
}
