//! What takes more than a row of `examples.txt`.

use std::collections::HashSet;

use banrye_kit::{Case, Variant, conformance::assert_answer, oracle};

use super::*;

fn walk(input: &Input) -> usize {
    let (mut x, mut y, mut dx, mut dy) = (0_i32, 0_i32, 1, 0);
    let mut body = HashSet::from([(x, y)]);
    let legs = input.legs.iter().map(|leg| (leg.cells, leg.hand));
    for (cells, hand) in legs.chain([(i32::MAX, Hand::Left)]) {
        for _ in 0..cells {
            (x, y) = (x + dx, y + dy);
            if x.abs().max(y.abs()) > input.half || !body.insert((x, y)) {
                return body.len();
            }
        }
        (dx, dy) = [(-dy, dx), (dy, -dx)][hand as usize];
    }
    unreachable!("the last leg leaves any board")
}

fn generated(size: Size, seeds: u64) -> impl Iterator<Item = Case> {
    let oracle = oracle::<HugeSnake>();
    (0..oracle.shapes().len()).flat_map(move |shape| {
        (0..seeds).map(move |seed| oracle.generate(shape, size, &mut Choices::seeded(seed)))
    })
}

fn input_of(case: &Case) -> Input {
    read(&mut Reader::of_text(case.text())).unwrap()
}

#[test]
fn both_variants_agree_with_a_walk_cell_by_cell() {
    let oracle = oracle::<HugeSnake>();
    let numbers = (0..oracle.family().1).step_by(101);
    let members = numbers.filter_map(|number| oracle.family_member(number));
    let cases = generated(Size::Small, 500).chain(generated(Size::Medium, 10));
    for case in cases.chain(members) {
        let walked = format!("{}\n", walk(&input_of(&case)));
        assert_eq!(case.answer(Variant::Fast), walked, "{}", case.text());
        assert_eq!(case.answer(Variant::Reference), walked, "{}", case.text());
    }
}

#[test]
fn shapes_reach_the_largest_answers_and_both_sides_of_32_bits() {
    let answer = |case| fast::play(&input_of(&case), &mut Silent);
    let answers: Vec<i64> = generated(Size::Max, 40).map(answer).collect();
    for wanted in [(1 << 31) - 1, 1 << 31, (1 << 32) - 1, 1 << 32] {
        assert!(answers.contains(&wanted), "{wanted}");
    }
    assert!(answers.iter().any(|&answer| answer > 100_000_000_000));
}

#[test]
fn a_rescaled_game_ends_on_the_same_leg() {
    let mut choices = Choices::seeded(2);
    for case in generated(Size::Small, 50) {
        let input = input_of(&case);
        let large = vary::stretched(&input, HALF.max - 1, &mut choices);
        let small = vary::squeezed(&large);
        let steps = [&input, &large, &small].map(|it| Game::play(it, &RULES, model::play).steps);
        assert_eq!(steps, [steps[0]; 3], "{}", case.text());
        assert!(small.half <= input.half);
    }
}

#[test]
fn a_scene_folds_empty_stretches_and_labels_real_coordinates() {
    let case = oracle::<HugeSnake>().read("100 1 50 L").unwrap();
    let scene = case.replay(&[]).scene(2);
    assert_eq!(scene.row_labels.join(" "), "101 .. 0 .. -101");
    assert_eq!(scene.col_labels.join(" "), "-101 .. 0 .. 50 .. 101");
    let fatal = &scene.cells[&Pos::new(0, 4)];
    assert!(fatal.alert && fatal.ground == Ground::Wall && fatal.figures[0].kind == Kind::Actor);
    let corner = &scene.cells[&Pos::new(2, 4)].figures[0];
    assert_eq!(corner.links, [true, false, false, true]);
}

#[test]
fn a_comb_of_a_thousand_turns_has_its_answer_and_is_drawn_in_a_window_on_the_head() {
    let teeth = ["200000000 R 1 R ", "200000000 L 1 L "].iter().cycle();
    let teeth: String = teeth.copied().take(499).collect();
    let comb = format!("100000000 1000 100000000 L 1 L {teeth}");
    assert_answer(oracle::<HugeSnake>(), &comb, "100100000501");
    let case = oracle::<HugeSnake>().read(&comb).unwrap();
    let scene = case.replay(&[]).scene(600);
    assert_eq!(scene.row_labels.len(), 41);
    assert_eq!(scene.row_labels[scene.focus.row as usize], "300");
}
