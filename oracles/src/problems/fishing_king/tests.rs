//! Values worked out from Fishing King's rules. What holds for every problem is in `conformance`.

use super::FishingKing;
use super::generate::SHAPES;
use crate::choices::{Choices, Size};
use crate::conformance::{assert_answer, assert_mistake, assert_rejected};
use crate::problem::Problem;

const ID: &str = "fishing-king";
/// It turns at the right wall, and swims into the angler's second column.
const BOUNCE: &str = "2 3 1/1 3 1 3 5";
/// The second shark swims onto the first, which rests in the last column.
const FIGHT: &str = "2 3 2/1 3 0 1 5/2 3 1 1 3";

#[test]
fn answers() {
    assert_answer(ID, "2 2 0", "0");
    assert_answer(ID, BOUNCE, "5");
    assert_answer(ID, "2 3 1/1 3 997 3 5", "5");
    assert_answer(ID, FIGHT, "5");
    // The lower shark is not caught, and stays behind.
    assert_answer(ID, "2 2 2/2 1 0 1 9/1 1 0 1 4", "4");
    // Two sharks change places, and neither is eaten.
    assert_answer(ID, "2 2 2/1 2 1 2 9/2 2 1 1 4", "4");
}

#[test]
fn mistakes() {
    assert_mistake(ID, "bounce-wastes-step", BOUNCE, "0");
    assert_mistake(ID, "wrong-period", "2 2 1/1 2 3 3 5", "5");
    assert_mistake(ID, "left-right-swapped", "2 4 1/1 2 2 3 5", "5");
    assert_mistake(ID, "turn-forgotten", "2 5 1/1 2 2 3 5", "5");
    assert_mistake(
        ID,
        "meets-before-all-swim",
        "2 2 2/1 2 1 2 9/2 2 1 1 4",
        "9",
    );
    assert_mistake(ID, "last-arrival-wins", FIGHT, "3");
    assert_mistake(ID, "eaten-shark-lives", "2 3 2/2 3 0 1 5/1 3 1 2 3", "3");
    assert_mistake(ID, "caught-shark-lives", "2 2 1/1 1 1 3 5", "10");
    assert_mistake(
        ID,
        "catches-whole-column",
        "2 2 2/2 1 0 1 9/1 1 0 1 4",
        "13",
    );
    assert_mistake(ID, "swims-before-catch", "2 2 1/1 1 1 3 5", "0");
}

#[test]
fn broken_guarantees() {
    assert_rejected(ID, "2 2 2/1 1 0 1 1/1 1 0 1 2", (3, 1), "a shark on (1,1)");
    assert_rejected(ID, "2 2 2/1 1 0 1 7/1 2 0 1 7", (3, 9), "of size 7");
    assert_rejected(ID, "2 2 5", (1, 5), "from 0 to 4");
    assert_rejected(ID, "2 2 1/1 1 0 5 1", (2, 7), "from 1 to 4");
}

#[test]
fn a_stampede_loses_no_shark_but_those_caught() {
    let shape = SHAPES.iter().find(|shape| shape.id == "stampede").unwrap();
    let input = (shape.make)(&mut Choices::seeded(1), Size::Max);
    let swims: i64 = (1..=100).map(|caught| 10_000 - caught).sum();
    assert_eq!((FishingKing::GOALS[0].height)(&input), swims * 990);
}
