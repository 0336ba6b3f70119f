//! Values worked out from Robot Vacuum's rules. What holds for every problem is in `conformance`.

use crate::conformance::{assert_answer, assert_mistake, assert_rejected};

const ID: &str = "robot-vacuum";

/// A cross with arms of one cell, and the robot in its middle.
fn cross(heading: u8) -> String {
    format!("5 5/2 2 {heading}/1 1 1 1 1/1 1 0 1 1/1 0 0 0 1/1 1 0 1 1/1 1 1 1 1")
}

/// A row of three cells with one more below its right end, and the robot in the row's middle.
fn hook(heading: u8) -> String {
    format!("4 5/1 2 {heading}/1 1 1 1 1/1 0 0 0 1/1 1 1 0 1/1 1 1 1 1")
}

#[test]
fn answers() {
    assert_answer(ID, "3 3/1 1 0/1 1 1/1 0 1/1 1 1", "1");
    assert_answer(ID, &cross(0), "5");
    // Left end first, back to the middle, then round the hook.
    assert_answer(ID, &hook(0), "4");
    // Round the hook first, where it stops with the top wall behind it.
    assert_answer(ID, &hook(2), "3");
    assert_answer(ID, &hook(1), "4");
    assert_answer(ID, &hook(3), "3");
}

#[test]
fn mistakes() {
    assert_mistake(ID, "looks-before-turning", &hook(1), "3");
    assert_mistake(ID, "turns-right", &hook(0), "3");
    assert_mistake(ID, "headings-counter-clockwise", &hook(3), "4");
    assert_mistake(ID, "retries-without-turning", &hook(1), "loop");
    assert_mistake(ID, "retries-without-turning", &hook(1), "2");
    assert_mistake(ID, "advances-onto-clean", &hook(3), "loop");
    assert_mistake(ID, "advances-into-wall", &hook(2), "4");
    assert_mistake(ID, "reverse-flips-heading", &hook(2), "loop");
    assert_mistake(ID, "clean-blocks-reverse", &cross(0), "2");
    assert_mistake(ID, "cleans-all-reachable", &hook(2), "4");
    assert_mistake(ID, "counts-cell-again", &hook(2), "4");
}

#[test]
fn broken_guarantees() {
    assert_rejected(ID, "3 3/1 1 0/1 1 1/1 1 1/1 1 1", (4, 3), "robot starts");
    assert_rejected(ID, "3 3/1 1 0/1 1 1/1 0 0/1 1 1", (4, 5), "outer ring");
    assert_rejected(ID, "3 4/2 1 0", (2, 1), "from 1 to 1");
    assert_rejected(ID, "3 3/1 1 4", (2, 5), "from 0 to 3");
}
