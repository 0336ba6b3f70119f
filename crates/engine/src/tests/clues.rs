//! What is said of a failure that no mistake explains.

use banrye_kit::{Case, Size};

use super::*;
use crate::Worker;
use crate::clues::growth;
use crate::fingerprint::fingerprint;
use crate::judge::OracleJudge;

fn has_clue(finding: &Finding, words: &str) -> bool {
    finding.clues.iter().any(|clue| clue.en.contains(words))
}

fn contains(case: &Case, id: &str) -> bool {
    let all = find("snake").unwrap().situations();
    let situations = case.observe().situations;
    situations.iter().any(|&index| all[index].id == id)
}

/// True of one input in so many, whatever its game.
fn by_lot(case: &Case, one_in: u64) -> bool {
    fingerprint(case.text().as_bytes()).is_multiple_of(one_in)
}

#[test]
fn the_situation_that_every_failure_needs_is_the_first_clue() {
    let id = "returns-to-eaten-apple";
    let finding = explained(host(|case, _| wrong_if(contains(case, id), case)));
    assert_eq!(finding.situation_ids(), [id]);
    assert!(has_clue(&finding, "It fails only where"));
}

#[test]
fn failures_that_have_nothing_in_common_get_no_clue() {
    let finding = explained(host(|case, _| wrong_if(by_lot(case, 3), case)));
    assert!(finding.game.is_some());
    assert_eq!(finding.clues, []);
    assert!(finding.situation_ids().is_empty());
}

#[test]
fn a_mistake_that_is_made_in_some_cases_is_a_clue_and_no_name() {
    let finding = explained(host(|case, _| match side(case) % 3 {
        0 => right(case),
        _ => mistaken(&["apple-stays"], case),
    }));
    assert!(finding.mistake_ids().is_empty());
    assert!(has_clue(&finding, "apple-stays"), "{:?}", finding.clues);
}

#[test]
fn an_output_is_called_impossible_only_if_no_game_gives_it() {
    for (output, is_impossible) in [("1", true), ("10000", false), ("1 7", false)] {
        let finding = searched(host(|_, _| prints(output)));
        assert_eq!(has_clue(&finding, "cannot be right"), is_impossible);
    }
}

#[test]
fn a_time_out_gets_the_cure_and_on_a_small_input_the_likelier_cause() {
    for slow in [Size::Small, Size::Max] {
        let time = |case: &Case| if case.size() == slow { 9000 } else { 0 };
        let finding = searched(host(|case, _| taking(time(case), right(case))));
        assert!(has_clue(&finding, "Mark the body"));
        assert_eq!(has_clue(&finding, "never ends"), slow == Size::Small);
    }
}

fn growth_of(milliseconds: impl Fn(&Case) -> u64) -> Option<String> {
    let problem = snake();
    let slow = problem.corpus().find(|case| side(case) == 100).unwrap();
    let host = host(|case, _| taking(milliseconds(case), right(case)));
    let compare = Compare::Tokens;
    let mut worker = Worker::new(host, OracleJudge { compare }, LIMITS);
    let clue = pollster::block_on(growth(problem.oracle, &mut worker, &slow));
    Some(clue.unwrap()?.en.into_owned())
}

#[test]
fn a_slow_solution_is_told_its_quantity_and_an_endless_one_is_not() {
    let clue = growth_of(|case| u64::from(side(case)).pow(2) / 4).unwrap();
    assert!(clue.starts_with("Its time grows with the side"), "{clue}");
    assert!(!clue.contains("also"), "{clue}");
    assert_eq!(growth_of(|case| 9000 * u64::from(side(case) > 20)), None);
}
