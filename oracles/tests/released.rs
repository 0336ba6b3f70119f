//! The items that the first release's fuzz targets used keep working, in the ways they were used.

use arbitrary::Unstructured;
use banrye_oracles::{CATALOGUE, Case, Choices, Oracle, Size, decode, find};

fn compare(case: &Case) {
    if let Err(disagreement) = case.compare() {
        panic!("{disagreement}");
    }
}

#[test]
fn a_case_is_generated_from_bytes_and_compared() {
    let oracle: &dyn Oracle = find("snake").unwrap();
    let mut choices = Choices::from_bytes(Unstructured::new(&[250, 1, 2, 3, 4, 5]));
    let size = match choices.range(0..=255) {
        255 => Size::Max,
        240.. => Size::Medium,
        _ => Size::Small,
    };
    let case = oracle.generate_any(size.min(Size::Max), &mut choices);
    assert_eq!((oracle.about().id, size), ("snake", Size::Medium));
    assert!(case.size() <= size);
    compare(&case);
}

#[test]
fn every_problem_reads_decoded_bytes() {
    for &oracle in CATALOGUE {
        let valid = oracle.generate_any(Size::Small, &mut Choices::seeded(7_u8.into()));
        let bytes: Vec<u8> = valid.text().into();
        let case = oracle.read(&decode(&bytes).unwrap()).expect("it is valid");
        assert_eq!(case.text(), valid.text());
        compare(&case);
    }
}
