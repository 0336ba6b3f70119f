use std::cell::Cell;

use banrye_kit::{Case, Oracle, TapedCase};
use banrye_oracles::find;

use super::witnesses::Witnesses;
use super::*;

/// The snake eats three apples, and bites the cell where it started.
const BITES_START: &str = "2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n";
/// The same game, with a turn that comes too late to matter.
const BITES_START_AND_IDLES: &str = "2\n3\n1 2\n2 2\n2 1\n4\n1 D\n2 D\n3 D\n10000 D\n";
const RUNS_STRAIGHT: &str = "100\n0\n1\n10000 D\n";

fn snake() -> &'static dyn Oracle {
    find("snake").unwrap()
}

fn case(text: &str) -> Case {
    snake().read(text).unwrap()
}

fn taped(text: &str) -> TapedCase {
    TapedCase::new(snake(), case(text))
}

fn required(name: &str) -> Feature {
    let mut all = FeatureExtractor::new(snake()).required().into_iter();
    all.find(|feature| feature.name(snake()) == name).unwrap()
}

fn extract(text: &str, wanted: bool) -> Vec<Feature> {
    FeatureExtractor::new(snake()).extract(&taped(text), &case(text).observe(), |_| wanted)
}

#[test]
fn a_case_has_the_kills_and_situations_that_its_answer_shows() {
    let extractor = FeatureExtractor::new(snake());
    for feature in ["start-unmarked", "bites-start-cell"].map(required) {
        assert!(extract(BITES_START, true).contains(&feature));
        assert!(!extract(RUNS_STRAIGHT, true).contains(&feature));
    }
    let all = extract(BITES_START, true);
    for feature in extractor.required() {
        assert_eq!(
            extractor.has(&case(BITES_START), feature),
            all.contains(&feature),
            "{feature:?}"
        );
    }
    assert!(
        !extract(BITES_START, false)
            .iter()
            .any(|feature| feature.is_kill())
    );
}

#[test]
fn a_limit_or_a_last_item_counts_only_if_the_answer_depends_on_it() {
    let has = |text: &str, tag: Tag| extract(text, false).contains(&Feature::Has(tag));
    let tape = taped(BITES_START_AND_IDLES).tape;
    let time = tape.tokens[tape.tokens.len() - 2].field.id;
    let turns = tape.tokens[tape.lists[1].count].field.id;
    assert!(has(BITES_START_AND_IDLES, Tag::Limit(time, End::High)));
    assert!(!has(BITES_START_AND_IDLES, Tag::LiveLimit(time, End::High)));
    assert!(has("4\n0\n1\n1 D\n", Tag::LiveLimit(time, End::Low)));
    assert!(has("3\n0\n1\n1 D\n", Tag::Magnitude(3)));
    assert!(has("4\n0\n2\n1 D\n2 D\n", Tag::LastItem(turns)));
    assert!(!has(BITES_START_AND_IDLES, Tag::LastItem(turns)));
}

#[test]
fn the_simplest_case_is_the_witness_in_whatever_order_they_come() {
    let extractor = FeatureExtractor::new(snake());
    for order in [
        [BITES_START, BITES_START_AND_IDLES],
        [BITES_START_AND_IDLES, BITES_START],
    ] {
        let mut witnesses = Witnesses::new(&extractor);
        for text in order {
            witnesses.offer(taped(text));
        }
        let witness = witnesses.of(required("start-unmarked")).unwrap();
        assert_eq!(witness.taped.case.text(), BITES_START);
    }
}

#[test]
fn a_cover_takes_the_most_telling_case_and_leaves_the_redundant() {
    let candidate = |text: &str, bits: &[u32]| Candidate {
        case: case(text),
        features: bits
            .iter()
            .map(|&bits| Feature::Has(Tag::Magnitude(bits)))
            .collect(),
    };
    let candidates = vec![
        candidate(RUNS_STRAIGHT, &[1]),
        candidate(BITES_START, &[3, 4]),
        candidate(BITES_START_AND_IDLES, &[1, 2, 3]),
    ];
    let mut selection = Selection::default();
    let left = selection.cover(candidates, 10, |_| true);
    let picked: Vec<&str> = selection.cases().map(|case| case.text()).collect();
    assert_eq!(picked, [BITES_START_AND_IDLES, BITES_START]);
    assert_eq!(left[0].case.text(), RUNS_STRAIGHT);
    assert_eq!(
        selection.finish()[1].adds,
        [Feature::Has(Tag::Magnitude(4))]
    );
}

#[test]
fn a_corpus_opens_with_the_kills_and_names_what_it_lacks() {
    let longest = Feature::Has(Tag::Magnitude(7));
    let witnesses = [
        (longest, case(RUNS_STRAIGHT)),
        (required("start-unmarked"), case(BITES_START)),
    ];
    let mined = arrange::arrange(&FeatureExtractor::new(snake()), &witnesses, &|| Ok(())).unwrap();
    let texts: Vec<&str> = mined.cases.iter().map(|(_, case)| case.text()).collect();
    assert_eq!(texts, [BITES_START, RUNS_STRAIGHT]);
    assert_eq!(mined.cases[0].0, "start-unmarked");
    assert!(mined.missing.contains(&"apple-stays".to_owned()));
    assert!(!mined.missing.contains(&"bites-start-cell".to_owned()));
}

#[test]
fn mining_ends_as_soon_as_it_is_told_to() {
    let asked = Cell::new(0);
    let proceed = || {
        asked.set(asked.get() + 1);
        if asked.get() < 5 {
            Ok(())
        } else {
            Err(Stop::Interrupted)
        }
    };
    assert_eq!(mine(snake(), 0, &proceed).err(), Some(Stop::Interrupted));
    assert_eq!(asked.get(), 5);
}
