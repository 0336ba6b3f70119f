//! What holds for every problem of the catalogue, and assertions for a problem's own tests.
//! `BANRYE_PROBLEM=id` keeps the suite to one problem.

mod faulty;
mod games;
mod inputs;

use crate::{CATALOGUE, Case, Choices, Oracle, Outcome, Size, Variant, find};

fn problems() -> impl Iterator<Item = &'static dyn Oracle> {
    let only = std::env::var("BANRYE_PROBLEM").ok();
    let only = only.map(|id| {
        find(&id)
            .expect("BANRYE_PROBLEM names a problem")
            .about()
            .id
    });
    let wanted = move |oracle: &&dyn Oracle| only.is_none_or(|id| id == oracle.about().id);
    CATALOGUE.iter().copied().filter(wanted)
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

/// In these assertions `/` stands for a line break.
fn lines(text: &str) -> String {
    text.split_terminator('/')
        .map(|line| format!("{line}\n"))
        .collect()
}

fn read(problem: &str, input: &str) -> Case {
    find(problem).unwrap().read(&lines(input)).unwrap()
}

#[track_caller]
pub(crate) fn assert_answer(problem: &str, input: &str, answer: &str) {
    for variant in [Variant::Reference, Variant::Fast] {
        assert_eq!(
            read(problem, input).answer(variant),
            lines(answer),
            "{variant:?}"
        );
    }
}

/// Some variant of the mistake gives `wrong`: an answer that is not the right one, `crash` or `loop`.
#[track_caller]
pub(crate) fn assert_mistake(problem: &str, mistake: &str, input: &str, wrong: &str) {
    let (oracle, case) = (find(problem).unwrap(), read(problem, input));
    let wrong = match wrong {
        "crash" => Outcome::Crashes,
        "loop" => Outcome::Loops,
        answer => Outcome::Prints(lines(answer)),
    };
    assert_ne!(case.predict(&[]), wrong, "that is the right answer");
    let models = oracle.models().into_iter();
    let models = models.filter(|model| oracle.mistakes()[model.mistake].id == mistake);
    let outcomes: Vec<Outcome> = models.map(|model| case.predict(&[model])).collect();
    assert!(outcomes.contains(&wrong), "{mistake} gives {outcomes:?}");
}

#[track_caller]
pub(crate) fn assert_rejected(problem: &str, input: &str, place: (usize, usize), cause: &str) {
    let error = find(problem).unwrap().read(&lines(input)).err();
    let error = error.expect("the input was accepted");
    assert!(error.cause.en.contains(cause), "{error}");
    assert_eq!((error.line, error.column), place, "{error}");
}

#[track_caller]
fn assert_bilingual(text: &crate::Text) {
    let is_korean = text.ko.chars().any(|c| ('가'..='힣').contains(&c));
    assert!(text.en.is_ascii() && !text.en.is_empty(), "{text:?}");
    assert!(
        is_korean || !text.en.contains(char::is_alphabetic),
        "{text:?}"
    );
}
