//! Values that follow from New Game 2's rules. What it shares is tested with New Game.

use crate::conformance::{assert_answer, assert_mistake};

const ID: &str = "new-game-2";
/// Four pieces meet in turn 4, and one walks off before the turn is over.
const SPLIT: &str = "4 4/1 1 1 1/0 2 1 1/1 1 1 1/2 0 0 1/3 3 3/3 4 3/2 3 3/2 2 1";

#[test]
fn answers() {
    assert_answer(ID, SPLIT, "4");
    let row = "4 4/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1 1 1/1 2 1/1 3 1/1 4 1";
    assert_answer(ID, row, "1");
}

#[test]
fn mistakes() {
    assert_mistake(ID, "only-bottom-moves", SPLIT, "-1");
    assert_mistake(ID, "checks-at-turn-end", SPLIT, "7");
    assert_mistake(ID, "riders-flipped", SPLIT, "8");
    assert_mistake(ID, "riders-left-behind", SPLIT, "-1");
    assert_mistake(ID, "riders-left-behind", SPLIT, "crash");
    let stuck = "4 4/0 2 0 2/0 0 0 1/0 0 0 0/0 0 0 0/2 2 1/3 1 1/3 3 2/2 3 3";
    assert_answer(ID, stuck, "63");
    assert_mistake(ID, "stuck-flip-lost", stuck, "54");
    let bounce = "4 4/0 1 2 0/0 0 0 0/0 0 0 0/0 0 1 0/4 1 2/4 4 3/3 3 1/1 4 3";
    assert_answer(ID, bounce, "8");
    assert_mistake(ID, "no-check-after-bounce", bounce, "9");
}
