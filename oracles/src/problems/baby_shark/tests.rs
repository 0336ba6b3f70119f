//! Values worked out from Baby Shark's rules. What holds for every problem is in `conformance`.

use crate::conformance::{assert_answer, assert_mistake, assert_rejected};

const ID: &str = "baby-shark";
/// The upper fish goes first, although the other is further left.
const TIE: &str = "3/0 1 0/1 9 0/1 0 0";
/// A search that looks left before right finds the lower of the two nearest fish first.
const FOUND_LATER: &str = "4/0 9 0 1/1 0 0 0/1 0 0 0/0 0 0 0";
const WALLED_OFF: &str = "2/9 3/3 1";
const TO_AND_FRO: &str = "3/1 9 1/6 6 6/6 6 6";

/// The shark at the top left of a board that is full of fish of size 1.
fn shoal(side: usize) -> String {
    let row = format!("/{}", vec!["1"; side].join(" "));
    format!("{side}{}", row.repeat(side).replacen('1', "9", 1))
}

#[test]
fn answers() {
    assert_answer(ID, "2/9 0/0 0", "0");
    assert_answer(ID, WALLED_OFF, "0");
    assert_answer(ID, "2/9 2/3 1", "2");
    assert_answer(ID, TO_AND_FRO, "3");
    assert_answer(ID, TIE, "4");
    // It sweeps the rows to and fro, a cell for each meal.
    assert_answer(ID, &shoal(20), "399");
}

#[test]
fn mistakes() {
    assert_mistake(ID, "leftmost-before-topmost", TIE, "5");
    assert_mistake(ID, "first-found-is-eaten", FOUND_LATER, "8");
    assert_mistake(ID, "marker-left-behind", TO_AND_FRO, "1");
    assert_mistake(ID, "eats-own-cell", &shoal(7), "loop");
    assert_mistake(ID, "assumes-prey-in-reach", WALLED_OFF, "loop");
    assert_mistake(ID, "assumes-prey-in-reach", WALLED_OFF, "crash");
    assert_mistake(ID, "time-capped", "2/9 1/1 2", "3");
    assert_mistake(ID, "starts-at-size-1", TO_AND_FRO, "0");
    assert_mistake(ID, "nearest-as-the-crow-flies", "3/9 3 1/0 0 0/0 0 0", "2");
    assert_mistake(ID, "distance-ignored", "3/1 0 0/0 0 1/0 0 9", "7");
    assert_mistake(ID, "eats-equal-size", "2/9 2/0 0", "1");
    assert_mistake(ID, "equal-size-blocks", "2/9 2/3 1", "0");
    assert_mistake(ID, "count-not-reset", "3/9 1 1/0 3 1/0 0 0", "4");
}

#[test]
fn broken_guarantees() {
    assert_rejected(ID, "2/9 0/0 9", (3, 3), "(1,1) already has it");
    assert_rejected(ID, "2/1 0/0 0", (3, 3), "no shark");
    assert_rejected(ID, "2/9 7/0 0", (2, 3), "one of 0 1 2 3 4 5 6 9");
}
