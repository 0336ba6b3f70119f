//! What `run` tests each mutant with. It appends one test for each problem.

mod problem;

use std::fs;

use banrye_kit::{Case, Choices, Oracle, Size, TapedCase, mutate, oracle};

/// Inputs beyond the corpus: less than a fuzz target tries in its first seconds.
const EDITS: usize = 1000;

/// The mined corpus, the shortest first, and then edits of it and uniform cases.
fn search(oracle: &dyn Oracle, corpus: &str) {
    let files = fs::read_dir(format!("{corpus}/{}", oracle.about().id)).unwrap();
    let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    let mut seeds: Vec<Case> = texts.filter_map(|text| oracle.read(&text).ok()).collect();
    seeds.sort_by_key(|case| (case.text().len(), case.text().to_owned()));
    for case in &seeds {
        assert_eq!(case.compare(), Ok(()));
    }
    let mut choices = Choices::seeded(0);
    for _ in 0..EDITS {
        let parent = TapedCase::new(oracle, choices.pick(&seeds));
        let child = mutate(oracle, &parent, &mut choices).map(|child| child.case);
        let case = child.unwrap_or_else(|| oracle.generate(0, Size::Small, &mut choices));
        assert_eq!(case.compare(), Ok(()));
    }
}
