//! What holds for every problem, as tests that [`conformance_tests!`](crate::conformance_tests)
//! declares for each, and assertions for a problem's own tests.

pub mod clues;
mod examples;
pub mod games;
pub mod inputs;

pub use examples::{assert_answer, assert_examples, assert_mistake, assert_refused};

use crate::{Case, Choices, Oracle, Size, Text};

/// One test for each property, so that they run side by side and fail apart.
#[macro_export]
macro_rules! conformance_tests {
    ($oracle:expr, $examples:expr) => {
        #[test]
        fn examples() {
            $crate::conformance::assert_examples($oracle, $examples);
        }

        $crate::conformance_tests! { @each $oracle;
            clues::right_answers_keep_their_bounds
            clues::every_frame_has_the_same_arrays
            games::the_three_simulators_agree
            games::wrong_rules_never_panic_alone_in_pairs_or_for_a_moment
            games::a_replay_starts_at_step_0_and_ends_as_the_game_does
            games::a_search_shows_each_mistake_on_its_line
            inputs::generated_inputs_are_valid_canonical_and_of_their_size
            inputs::a_seed_gives_one_input_and_seeds_differ
            inputs::any_bytes_spell_a_valid_input
            inputs::variations_mutations_and_family_members_are_valid
            inputs::smaller_relatives_are_valid_and_no_longer
            inputs::a_file_as_people_save_it_reads_like_a_clean_one
            inputs::a_damaged_input_is_refused_with_its_place_or_is_still_valid
            inputs::everything_is_named_once_and_told_in_both_languages
        }
    };
    (@each $oracle:expr; $($module:ident::$test:ident)*) => {$(
        #[test]
        fn $test() {
            $crate::conformance::$module::$test($oracle);
        }
    )*};
}

/// Seeded cases of every shape: so many small, medium and largest ones of each.
fn cases(oracle: &dyn Oracle, counts: [u64; 3]) -> impl Iterator<Item = (Size, Case)> {
    (0..oracle.shapes().len()).flat_map(move |shape| {
        Size::ALL.into_iter().flat_map(move |size| {
            (0..counts[size as usize]).map(move |seed| {
                let mut choices = Choices::stream(seed, shape as u64);
                (size, oracle.generate(shape, size, &mut choices))
            })
        })
    })
}

#[track_caller]
fn assert_bilingual(text: &Text) {
    let is_korean = text.ko.chars().any(|c| ('가'..='힣').contains(&c));
    assert!(text.en.is_ascii() && !text.en.is_empty(), "{text:?}");
    assert!(
        is_korean || !text.en.contains(char::is_alphabetic),
        "{text:?}"
    );
}
