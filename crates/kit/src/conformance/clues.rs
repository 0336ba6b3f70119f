//! What a problem tells for the explaining of failures.

use super::{assert_bilingual, cases};
use crate::{Array, Oracle, Variant};

pub fn right_answers_keep_their_bounds(oracle: &dyn Oracle) {
    oracle.cure().into_iter().for_each(assert_bilingual);
    for (_, case) in cases(oracle, [60, 4, 1]) {
        let answer = case.answer(Variant::Fast);
        for number in answer.split_whitespace().flat_map(str::parse) {
            assert_eq!(case.rules_out(number), None, "{}", case.text());
        }
    }
}

pub fn every_frame_has_the_same_arrays(oracle: &dyn Oracle) {
    for (_, case) in cases(oracle, [4, 0, 0]) {
        let replay = case.replay(&[]);
        let outline = |frame: usize| -> Vec<_> {
            let outline = |array: Array| (array.what, array.numbers.sides());
            replay.arrays(frame).into_iter().map(outline).collect()
        };
        let first = outline(0);
        first.iter().for_each(|(what, _)| assert_bilingual(what));
        for frame in 1..replay.frames().min(30) {
            assert_eq!(outline(frame), first, "{}", case.text());
        }
    }
}
