//! What takes more than a row of `examples.txt`.

use banrye_kit::conformance::{assert_answer, assert_mistake};

#[test]
fn a_board_full_of_prey_is_swept_row_by_row_and_lets_the_shark_pass_size_9() {
    let oracle = banrye_kit::oracle::<super::BabyShark>();
    let shoal = |side: usize| {
        let row = format!("/{}", vec!["1"; side].join(" "));
        format!("{side}{}", row.repeat(side).replacen('1', "9", 1))
    };
    assert_answer(oracle, &shoal(20), "399");
    assert_mistake(oracle, "eats-own-cell", &shoal(7), "loop");
}
