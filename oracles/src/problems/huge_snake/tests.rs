//! Values worked out from Huge Snake's rules, and a walk cell by cell that checks both variants.

use std::collections::HashSet;

use super::input::{Input, MAX_HALF, Side};
use super::{HugeSnake, State, vary};
use crate::choices::{Choices, Size};
use crate::conformance::{assert_answer, assert_mistake, assert_rejected};
use crate::grid::{Dir, Pos};
use crate::probe::Silent;
use crate::problem::{Digits, Game, Problem};
use crate::scene::{Ground, Kind};

const ID: &str = "huge-snake";

fn walk(input: &Input) -> i64 {
    let (mut x, mut y, mut dx, mut dy) = (0i32, 0i32, 1, 0);
    let mut body = HashSet::from([(x, y)]);
    let legs = input.legs.iter().map(|leg| (leg.cells, leg.side));
    for (cells, side) in legs.chain([(i32::MAX, Side::Left)]) {
        for _ in 0..cells {
            (x, y) = (x + dx, y + dy);
            if x.abs().max(y.abs()) > input.half || !body.insert((x, y)) {
                return body.len() as i64;
            }
        }
        (dx, dy) = match side {
            Side::Left => (-dy, dx),
            Side::Right => (dy, -dx),
        };
    }
    unreachable!("the last leg leaves any board")
}

fn generated(size: Size, seeds: u64) -> impl Iterator<Item = Input> {
    HugeSnake::SHAPES.iter().flat_map(move |shape| {
        (0..seeds).map(move |seed| (shape.make)(&mut Choices::seeded(seed), size))
    })
}

/// Right to the wall, then to and fro across the largest board, one row up each time.
fn comb(teeth: usize) -> String {
    let tooth = |index: usize| ["/200000000 R/1 R", "/200000000 L/1 L"][index % 2];
    let legs: String = (0..teeth).map(tooth).collect();
    format!("100000000/{}/100000000 L/1 L{legs}", 2 + 2 * teeth)
}

#[test]
fn answers() {
    assert_answer(ID, "1/0", "2");
    assert_answer(ID, "3/1/4 L", "4");
    assert_answer(ID, "3/1/3 L", "7");
    assert_answer(ID, "2/3/2 R/1 R/1 R", "5");
    assert_answer(ID, &comb(0), "300000002");
    assert_answer(ID, &comb(499), "100100000501");
}

#[test]
fn both_variants_agree_with_a_walk_cell_by_cell() {
    let family = &HugeSnake::FAMILY;
    let members = (0..family.len).step_by(101).map(Digits);
    let members = members.filter_map(family.member);
    let inputs = generated(Size::Small, 500).chain(generated(Size::Medium, 10));
    for input in inputs.chain(members) {
        let walked = walk(&input);
        assert_eq!(HugeSnake::fast(&input, &mut Silent), walked, "{input}");
        let reference = HugeSnake::reference(&input, &mut Silent);
        assert_eq!(reference, Ok(walked), "{input}");
    }
}

#[test]
fn mistakes() {
    assert_mistake(ID, "last-leg-walls-only", "2/3/1 R/1 R/1 R", "7");
    assert_mistake(ID, "stops-at-last-turn", "4/1/2 L", "2");
    assert_mistake(ID, "fatal-step-not-counted", "4/1/2 L", "6");
    assert_mistake(ID, "collinear-missed", "2/4/2 R/1 R/3 R/1 R", "10");
    // The last leg meets the third after one cell, and the first after two.
    let two_in_the_way = "3/5/2 L/1 L/1 R/1 R/1 R";
    assert_answer(ID, two_in_the_way, "7");
    assert_mistake(ID, "wrong-crossing", two_in_the_way, "8");
    assert_answer(ID, &comb(10), "2300000012");
    assert_mistake(ID, "time-overflows", &comb(10), "-1994967284");
}

#[test]
fn shapes_reach_the_largest_answers_and_both_sides_of_32_bits() {
    let answers = generated(Size::Max, 40).map(|input| HugeSnake::fast(&input, &mut Silent));
    let answers: Vec<i64> = answers.collect();
    for wanted in [(1 << 31) - 1, 1 << 31, (1 << 32) - 1, 1 << 32] {
        assert!(answers.contains(&wanted), "{wanted}");
    }
    assert!(answers.iter().any(|&answer| answer > 100_000_000_000));
}

#[test]
fn a_rescaled_game_ends_on_the_same_leg() {
    let mut choices = Choices::seeded(2);
    for input in generated(Size::Small, 50) {
        let large = vary::stretched(&input, MAX_HALF - 1, &mut choices);
        let small = vary::squeezed(&large);
        let steps = [&input, &large, &small].map(|input| Game::<HugeSnake>::play(input).steps);
        assert_eq!(steps, [steps[0]; 3], "{input}");
        assert!(small.half <= input.half);
    }
}

#[test]
fn a_scene_folds_empty_stretches_and_labels_real_coordinates() {
    let input = super::input::read(&mut crate::reader::Reader::of_text("100 1 50 L")).unwrap();
    let state = State {
        head: Pos::new(-101, 50),
        heading: Dir::Up,
        second: 151,
        dead: true,
    };
    let scene = HugeSnake::scene(&input, 2, &state);
    assert_eq!(scene.row_labels, ["101", "..", "0", "..", "-101"]);
    assert_eq!(
        scene.col_labels,
        ["-101", "..", "0", "..", "50", "..", "101"]
    );
    let fatal = &scene.cells[&Pos::new(0, 4)];
    assert!(fatal.alert && fatal.ground == Ground::Wall && fatal.figures[0].kind == Kind::Actor);
    let corner = &scene.cells[&Pos::new(2, 4)].figures[0];
    assert_eq!(corner.links, [true, false, false, true]);
}

#[test]
fn a_scene_of_a_thousand_turns_is_a_window_on_the_head() {
    let oracle = crate::find(ID).unwrap();
    let case = oracle.read(&comb(499).replace('/', "\n")).unwrap();
    let replay = case.replay(&[]);
    let scene = replay.scene(600);
    assert_eq!(scene.row_labels.len(), 41);
    assert_eq!(scene.row_labels[scene.focus.row as usize], "300");
}

#[test]
fn broken_limits() {
    assert_rejected(ID, "0/0", (1, 1), "from 1 to 100000000");
    assert_rejected(ID, "3/1/0 L", (3, 1), "from 1 to 200000000");
    assert_rejected(ID, "3/1/2 D", (3, 3), "one of L R");
}
