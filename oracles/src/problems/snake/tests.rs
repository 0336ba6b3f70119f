//! Values worked out from Snake's rules. What holds for every problem is in `conformance`.

use crate::conformance::{assert_answer, assert_mistake, assert_rejected};

const START_BITE: &str = "2/3/1 2/2 2/2 1/3/1 D/2 D/3 D";

#[test]
fn answers() {
    assert_answer("snake", "2/0/1/1 D", "3");
    assert_answer("snake", "5/0/1/5 D", "5");
    assert_answer("snake", START_BITE, "4");
    let laps: String = (1..=100).map(|lap| format!("/{} D", lap * 99)).collect();
    assert_answer("snake", &format!("100/0/100{laps}"), "10000");
}

#[test]
fn mistakes() {
    assert_mistake("snake", "start-unmarked", START_BITE, "5");
    assert_mistake("snake", "tail-moves-first", START_BITE, "5");
    assert_mistake("snake", "apples-off-by-one", START_BITE, "5");
    assert_mistake("snake", "apple-stays", "3/2/1 2/1 3/4/2 D/3 D/4 D/5 D", "6");
    assert_mistake(
        "snake",
        "tail-by-adjacency",
        "2/2/1 2/2 2/4/1 D/2 D/3 D/4 D",
        "5",
    );
    assert_mistake("snake", "turn-before-move", "3/0/1/2 D", "4");
    assert_mistake("snake", "turns-run-out", "2/0/1/1 D", "crash");
    assert_mistake("snake", "turn-table-short", "2/0/1/10000 D", "crash");
}

#[test]
fn broken_guarantees() {
    assert_rejected("snake", "3/1/1 1/1/1 D", (3, 1), "where the snake starts");
    assert_rejected("snake", "3/2/2 2/2 2/1/1 D", (4, 1), "already an apple");
    assert_rejected("snake", "3/1/2 4/1/1 D", (3, 3), "from 1 to 3, but is `4`");
    assert_rejected("snake", "3/0/2/4 D/4 L", (5, 1), "must increase");
    assert_rejected("snake", "3/0/1/4 R", (4, 3), "one of D L");
    assert_rejected(
        "snake",
        "3/0/2/4 D",
        (4, 4),
        "ends before a turn's second X (item 2 of 2)",
    );
    assert_rejected("snake", "3/0/1/4 D/5 D", (5, 1), "`5` follows");
}
