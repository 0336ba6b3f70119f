//! What takes more than a row of `examples.txt`.

use banrye_kit::oracle;

use super::*;

#[test]
fn testing_after_the_turn_and_flipping_back_are_no_mistakes() {
    let (mut rules, mut choices) = (RULES, Choices::seeded(0));
    mistakes::look_only_after_turn(&mut rules);
    mistakes::flip_back_when_stuck(&mut rules);
    for _ in 0..600 {
        let case = oracle::<NewGame>().generate_any(Size::Small, &mut choices);
        let input = read(&mut Reader::of_text(case.text()), Edition::First).unwrap();
        let answer = model::play(&input, &mut Probe::new(&rules, FUEL));
        assert_eq!(
            answer,
            Ok(fast::play(&input, &mut Silent)),
            "{}",
            case.text()
        );
    }
}

#[test]
fn the_cut_off_shape_reaches_every_late_ending() {
    for oracle in [oracle::<NewGame>(), oracle::<NewGame2>()] {
        let shape = oracle.shapes().iter().position(|it| it.id == "cut-off");
        let cases = (0..100)
            .map(|seed| oracle.generate(shape.unwrap(), Size::Small, &mut Choices::seeded(seed)));
        let reached: Vec<usize> = cases.flat_map(|case| case.observe().situations).collect();
        let is_late = |id: &str| {
            ["ends-999", "ends-100", "ends-far"]
                .iter()
                .any(|it| id.starts_with(it))
        };
        let late = (0..)
            .zip(oracle.situations())
            .filter(|(_, it)| is_late(it.id));
        assert_eq!(late.filter(|(index, _)| reached.contains(index)).count(), 9);
    }
}

#[test]
fn winding_shifts_the_end_and_mirroring_and_embedding_keep_it() {
    let last_step = |input: &_| match fast::fate(input, 2000) {
        fast::Fate::Ends { step, .. } => step,
        _ => panic!("no end"),
    };
    let mut choices = Choices::seeded(1);
    let input = shapes::very_long_game(&mut choices, Edition::Second);
    let (end, mut unwound) = (last_step(&input), 0);
    for (steps, later) in (1..200).filter_map(|steps| Some((steps, vary::wound(&input, steps)?))) {
        assert_eq!(last_step(&later), end - steps);
        let moved = vary::embedded(&vary::reflected(&later, &mut choices), 9, &mut choices);
        assert_eq!(last_step(&moved), end - steps);
        if let Some(earlier) = vary::unwound(&later) {
            assert_eq!(last_step(&earlier), end - steps + 1);
            unwound += 1;
        }
    }
    assert!(unwound > 10);
}
