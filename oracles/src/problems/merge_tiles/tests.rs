//! Values worked out from Merge Tiles' rules. What holds for every problem is in `conformance`.

use crate::conformance::{assert_answer, assert_mistake, assert_rejected};

const ID: &str = "merge-tiles";

/// A board that is empty but for its first row.
fn row(tiles: &str) -> String {
    let side = tiles.split(' ').count();
    let empty = format!("/{}", vec!["0"; side].join(" "));
    format!("{side}/{tiles}{}", empty.repeat(side - 1))
}

#[test]
fn answers() {
    assert_answer(ID, "1/64", "64");
    assert_answer(ID, "2/2 4/4 2", "4");
    assert_answer(ID, "2/2 0/0 2", "4");
    assert_answer(ID, &row("2 2 2 4"), "8");
    assert_answer(ID, &row("2 2 4 8 16 32"), "64");
    let full = format!("/{}", ["1024"; 20].join(" "));
    assert_answer(ID, &format!("20{}", full.repeat(20)), "32768");
}

#[test]
fn mistakes() {
    let (five, six) = (row("2 2 4 8 16 32"), row("2 2 4 8 16 32 64"));
    assert_mistake(ID, "start-not-counted", "1/2", "0");
    assert_mistake(ID, "start-not-counted", &row("2 2 16"), "4");
    assert_mistake(ID, "merges-twice", &six, "128");
    assert_mistake(ID, "six-moves", &six, "128");
    assert_mistake(ID, "four-moves", &five, "32");
    assert_mistake(ID, "gap-blocks-merge", &row("2 0 2 4 8 16 32"), "32");
    assert_mistake(ID, "merges-across-tile", &row("4 2 4"), "8");
    assert_mistake(ID, "wrong-pair-of-three", &row("2 2 2 4"), "4");
    assert_mistake(ID, "merge-marks-kept", &row("2 2 4"), "4");
}

#[test]
fn broken_guarantees() {
    assert_rejected(ID, "2/0 0/0 0", (3, 3), "at least one tile");
    assert_rejected(ID, "2/2 1/0 0", (2, 3), "but is `1`");
    assert_rejected(ID, "1/2048", (2, 1), "one of 0 2 4");
}
