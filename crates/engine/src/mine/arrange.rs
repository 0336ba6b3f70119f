//! Turns the miner's witnesses into a corpus: the mistakes' first, then a cover of all the rest.

use std::collections::BTreeMap;

use banrye_kit::{Case, TapedCase};

use super::Proceed;
use super::extractor::{CostlyTest, FeatureExtractor, hangs};
use super::features::{Feature, Tag};
use super::select::{Candidate, Selection};
use crate::cost::{CHEAP, cost};
use crate::host::Stop;

/// A slow solution still gets through this many cases in seconds.
const MOST_CASES: usize = 160;
/// The first so many cases are chosen for all that they cover. After them, single features come before pairs.
const OPENING: usize = 50;

pub struct Mined {
    /// Each case with the name of what it exposes.
    pub cases: Vec<(String, Case)>,
    /// The names of the required features that have no witness.
    pub missing: Vec<String>,
}

pub(super) fn arrange(
    extractor: &FeatureExtractor,
    witnesses: &[(Feature, Case)],
    proceed: Proceed<'_>,
) -> Result<Mined, Stop> {
    let mut by_text: BTreeMap<&str, (&Case, Vec<Feature>)> = BTreeMap::new();
    for (feature, case) in witnesses {
        let (_, witnessed) = by_text.entry(case.text()).or_insert((case, Vec::new()));
        witnessed.push(*feature);
    }
    let mut candidates = Vec::new();
    for (case, witnessed) in by_text.into_values() {
        proceed()?;
        candidates.push(candidate(extractor, case, witnessed));
    }
    let kills = |candidate: &Candidate| candidate.features.iter().any(|feature| feature.is_kill());
    let (killers, others) = candidates.into_iter().partition(kills);

    let mut selection = Selection::default();
    for killer in in_killing_order(killers) {
        selection.push(killer);
    }
    let others = selection.cover(others, OPENING, |_| true);
    let is_single =
        |feature: Feature| !matches!(feature, Feature::Lapse { .. } | Feature::Pair(..));
    let others = selection.cover(others, usize::MAX, is_single);
    selection.cover(others, MOST_CASES, |_| true);

    let name = |feature: Feature| feature.name(extractor.oracle);
    let mut missing = extractor.required();
    missing.retain(|&feature| !selection.covers(feature));
    missing.extend(extractor.missing_splits(selection.cases()));
    let picks = selection.finish().into_iter();
    Ok(Mined {
        cases: picks
            .map(|pick| (name(pick.adds[0]), pick.candidate.case))
            .collect(),
        missing: missing.into_iter().map(name).collect(),
    })
}

/// Shortest first, except that a mistake should meet its own witness before another's hangs it.
fn in_killing_order(mut waiting: Vec<Candidate>) -> Vec<Candidate> {
    waiting.sort_by_key(|candidate| candidate.case.text().len());
    let others_hung = |waiting: &[Candidate], index: usize| {
        let others = waiting[..index].iter().chain(&waiting[index + 1..]);
        let features = others.flat_map(|other| &other.features);
        features
            .filter(|&&feature| hangs(&waiting[index].case, feature))
            .count()
    };
    let mut ordered = Vec::new();
    while let Some(next) = (0..waiting.len()).min_by_key(|&index| others_hung(&waiting, index)) {
        ordered.push(waiting.remove(next));
    }
    ordered
}

/// A witness with all its features, beside those that it is the witness of.
fn candidate(extractor: &FeatureExtractor, case: &Case, witnessed: Vec<Feature>) -> Candidate {
    let (taped, seen) = (
        TapedCase::new(extractor.oracle, case.clone()),
        case.observe(),
    );
    let is_about_mistakes =
        |feature: &Feature| matches!(feature, Feature::Kills(_) | Feature::Splits(..));
    let tells_mistakes = witnessed.iter().any(is_about_mistakes);
    let wanted = |test| tells_mistakes && matches!(test, CostlyTest::For(Feature::Splits(..)));
    let mut features = extractor.extract(&taped, &seen, wanted);
    if cost(&taped, &seen) > CHEAP {
        // A long game's situations were only seen, and the answer may not depend on them.
        features.retain(|feature| !matches!(feature, Feature::Has(Tag::Situation(_))));
    }
    // Only a mistake's smallest witness counts as its kill, since users are shown that one.
    features.retain(|feature| !feature.is_kill());
    features.extend(witnessed);
    features.sort_unstable();
    features.dedup();
    let case = case.clone();
    Candidate { case, features }
}
