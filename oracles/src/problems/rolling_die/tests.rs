//! Values worked out from the rules of Rolling a Die. What holds for every problem is in `conformance`.

use crate::conformance::{assert_answer, assert_mistake, assert_rejected};

const ID: &str = "rolling-die";
/// East, a skipped east, west, and a skipped west, on a map of two cells.
const BUMPS: &str = "1 2 0 0 4/0 5/1 1 2 2";
/// Three rolls east, back over all three cells, and east twice more.
const SHUTTLE: &str = "1 4 0 0 8/0 1 2 3/1 1 1 2 2 2 1 1";

#[test]
fn answers() {
    assert_answer(ID, "1 1 0 0 4/0/1 2 3 4", "");
    assert_answer(ID, BUMPS, "0/0");
    assert_answer(ID, SHUTTLE, "0/0/1/0/3/2/3/0");
    assert_answer(ID, "4 1 3 0 3/3/2/1/0/3 3 3", "0/0/1");
    // The face that picks up 7 waits on the west side while the die rolls south.
    assert_answer(ID, "2 4 0 0 4/0 7 0 0/0 0 0 0/1 1 4 1", "0/0/0/7");
}

#[test]
fn mistakes() {
    assert_mistake(ID, "x-as-column", "2 2 0 1 1/0 0/0 0/2", "");
    assert_mistake(ID, "north-south-swapped", "2 1 0 0 1/0/0/3", "0");
    assert_mistake(
        ID,
        "spin-lost",
        "2 4 0 0 4/0 7 0 0/0 0 0 0/1 1 4 1",
        "0/0/0/0",
    );
    assert_mistake(ID, "slides-without-rolling", SHUTTLE, "0/0/0/0/0/0/0/0");
    assert_mistake(ID, "swaps-cell-and-face", SHUTTLE, "0/0/1/0/3/0/3/0");
    assert_mistake(ID, "prints-on-skip", BUMPS, "0/0/0/0");
    assert_mistake(ID, "rolls-on-skip", "1 2 0 0 3/0 5/1 2 2", "0/0/5");
    assert_mistake(ID, "rolls-on-skip", "1 2 0 0 5/0 5/1 1 1 1 2", "0/5");
    // The second face to land on the 5 should find the cell empty.
    let twice = "2 4 0 0 7/0 5 0 0/0 0 0 0/1 4 2 3 1 1 1";
    assert_mistake(ID, "cell-not-cleared", twice, "0/0/0/0/0/5/5");
    assert_mistake(ID, "moves-on-skip", "1 2 0 0 2/0 5/3 1", "");
}

#[test]
fn broken_guarantees() {
    assert_rejected(ID, "1 2 0 1 1/0 5/1", (2, 3), "the die starts on (0,1)");
    assert_rejected(ID, "1 2 1 0 1/0 5/1", (1, 5), "from 0 to 0");
    assert_rejected(ID, "1 2 0 0 1/0 10/1", (2, 3), "from 0 to 9");
    assert_rejected(ID, "1 2 0 0 2/0 5/1 0", (3, 3), "from 1 to 4");
}
