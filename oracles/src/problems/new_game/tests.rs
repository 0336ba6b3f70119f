//! Values that follow from New Game's rules. What holds for every problem is in `conformance`.

use super::first::First;
use super::{Edition, Stacking, fast, generate, mistakes, reference, vary};
use crate::choices::{Choices, Size};
use crate::conformance::{assert_answer, assert_mistake, assert_rejected};
use crate::probe::Patched;
use crate::problem::{Holds, Problem};
use crate::problems::new_game_2::Second;

const ID: &str = "new-game";
const WHITE: &str = "4 4/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0";
/// Each piece has the edge on one side and blue on the other.
const FROZEN: &str = "4 4/0 0 0 0/2 2 2 2/0 0 0 0/0 0 0 0/1 1 3/1 2 3/1 3 4/1 4 4";

#[test]
fn answers() {
    assert_answer(ID, &format!("{WHITE}/1 1 1/1 2 1/1 3 1/1 4 1"), "1");
    assert_answer(ID, &format!("{WHITE}/1 1 1/2 1 1/3 1 1/4 1 1"), "-1");
    assert_answer(ID, FROZEN, "-1");
}

#[test]
fn mistakes() {
    assert_mistake(ID, "gives-up-with-turn", FROZEN, "1");
    for (mistake, input, wrong) in [
        (
            "red-ignored-after-bounce",
            "1 1 2 1/1 1 1 1/1 2 1 2/1 1 2 1/3 2 3/2 3 3/4 3 3/1 2 2",
            "-1",
        ),
        (
            "any-piece-moves",
            "0 2 2 0/0 2 0 0/0 0 0 0/0 0 2 0/3 2 1/2 3 4/4 2 3/2 2 4",
            "-1",
        ),
        (
            "red-reverses-whole-cell",
            "2 1 1 1/1 0 0 0/0 0 1 0/1 1 1 1/3 1 3/1 1 3/2 1 4/4 1 4",
            "2",
        ),
        (
            "red-reversed-when-stuck",
            "1 1 1 1/1 1 1 1/1 2 2 1/1 1 1 1/3 1 2/1 1 3/1 3 3/1 2 2",
            "-1",
        ),
        (
            "bounce-not-saved",
            "0 0 1 0/0 0 2 0/0 0 0 2/0 0 0 0/3 4 2/3 2 3/3 1 1/3 3 2",
            "-1",
        ),
        (
            "opposite-is-plus-two",
            "2 1 0 0/0 0 0 0/2 0 0 0/2 0 0 0/2 4 2/4 2 3/2 2 1/2 1 2",
            "3",
        ),
        (
            "riders-flipped",
            "1 1 2 1/1 1 1 1/1 2 1 2/1 1 2 1/3 2 3/2 3 3/4 3 3/1 2 2",
            "-1",
        ),
        (
            "steps-onto-blue",
            "0 2 0 0/0 0 0 0/0 2 1 0/0 0 0 0/2 1 3/3 1 1/1 2 2/1 1 3",
            "-1",
        ),
    ] {
        assert_mistake(ID, mistake, &format!("4 4/{input}"), wrong);
    }
    let five = "4 5/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/2 2 3/3 2 3/1 3 4/3 4 1/1 4 2";
    assert_mistake(ID, "exactly-four", five, "-1");
}

#[test]
fn testing_after_the_turn_and_flipping_back_are_no_mistakes() {
    let mut rules = reference::RULES;
    mistakes::look_only_after_turn(&mut rules);
    mistakes::flip_back_when_stuck(&mut rules);
    for shape in Stacking::<First>::SHAPES {
        for seed in 0..60 {
            let input = (shape.make)(&mut Choices::seeded(seed), Size::Small);
            let answer = reference::play::<First>(&input, &mut Patched::new(rules));
            let right = fast::length::<First>(&input, 1000);
            assert_eq!(answer.map(|turn| turn.max(0)), Ok(right.into()), "{input}");
        }
    }
}

#[test]
fn the_cut_off_shape_reaches_every_late_ending() {
    fn check<E: Edition>() {
        let shapes = Stacking::<E>::SHAPES;
        let shape = shapes.iter().find(|shape| shape.id == "cut-off").unwrap();
        let late = |id: &str| id.starts_with("ends-999") || id.starts_with("ends-100");
        let mut missing: Vec<_> = E::SITUATIONS.iter().collect();
        missing.retain(|situation| late(situation.id) || situation.id == "ends-far-later");
        assert_eq!(missing.len(), 9);
        for seed in 0..100 {
            let input = (shape.make)(&mut Choices::seeded(seed), Size::Small);
            let game = crate::problem::Game::play(&input);
            missing.retain(|row| !matches!(row.holds, Holds::Over(holds) if holds(&game)));
        }
        assert_eq!(missing.first().map(|situation| situation.id), None);
    }
    check::<First>();
    check::<Second>();
}

#[test]
fn winding_shifts_the_end_and_mirroring_and_embedding_keep_it() {
    let last_step = |input: &_| match fast::fate::<Second>(input, 2000) {
        fast::Fate::Ends { step, .. } => step,
        _ => panic!("no end:\n{input}"),
    };
    let input = generate::marathon(Second::MARATHONS[0]);
    let (end, mut choices) = (last_step(&input), Choices::seeded(1));
    let later = (1..200).filter_map(|steps| Some((steps, vary::wound::<Second>(&input, steps)?)));
    let mut unwound = 0;
    for (steps, later) in later {
        assert_eq!(last_step(&later), end - steps);
        let moved = vary::embedded(&vary::reflected(&later, &mut choices), 9, &mut choices);
        assert_eq!(last_step(&moved), end - steps);
        if let Some(earlier) = vary::unwound::<Second>(&later) {
            assert_eq!(last_step(&earlier), end - steps + 1);
            unwound += 1;
        }
    }
    assert!(unwound > 10);
}

#[test]
fn broken_guarantees() {
    let game = |pieces: &str| format!("{WHITE}/{pieces}");
    let twice = game("1 1 1/1 2 1/1 1 3/1 4 1");
    assert_rejected(ID, &twice, (8, 1), "piece 1 already starts on (1,1)");
    assert_rejected(ID, &game("1 5 1"), (6, 3), "from 1 to 4, but is `5`");
    assert_rejected(ID, &game("1 1 0"), (6, 5), "from 1 to 4, but is `0`");
    assert_rejected(ID, "4 4/0 3", (2, 3), "from 0 to 2, but is `3`");
    assert_rejected(ID, "4 3", (1, 3), "from 4 to 10");
}
