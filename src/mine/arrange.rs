//! Turns the miner's witnesses into a corpus: the mistakes' first, then a cover of all the rest.

use std::collections::BTreeMap;

use banrye_engine::{CHEAP, cost};
use banrye_kit::{Case, TapedCase};

use super::features::{Feature, Tag, Weigher};
use super::select::{Candidate, Selection};
use crate::error::{Error, Result};

/// A slow solution still gets through this many in seconds.
const MOST_CASES: usize = 160;
/// These are chosen for all that they cover; after them, single features come before pairs.
const OPENING: usize = 50;

pub(crate) struct Mined {
    /// Each case with the name of what it exposes.
    pub cases: Vec<(String, Case)>,
    /// Required features without a witness.
    pub missing: Vec<String>,
}

pub(super) fn arrange(weigher: &Weigher, witnesses: &[(Feature, Case)]) -> Result<Mined> {
    let mut held: BTreeMap<&str, (&Case, Vec<Feature>)> = BTreeMap::new();
    for (feature, case) in witnesses {
        held.entry(case.text())
            .or_insert((case, Vec::new()))
            .1
            .push(*feature);
    }
    let (mut shown, mut others) = (Vec::new(), Vec::new());
    for (case, own) in held.into_values() {
        Error::unless_interrupted()?;
        let kills = own.iter().any(is_kill);
        let candidate = candidate(weigher, case, own);
        if kills { &mut shown } else { &mut others }.push(candidate);
    }
    let mut selection = Selection::new();
    shown.sort_by_key(|candidate| candidate.case.text().len());
    while !shown.is_empty() {
        // A mistake should meet its own witness before another's hangs it.
        let hung = |&index: &usize| {
            let waiting = shown
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != index);
            let waiting = waiting.flat_map(|(_, other)| &other.features);
            waiting
                .filter(|&&feature| Weigher::hangs(&shown[index].case, feature))
                .count()
        };
        let next = (0..shown.len()).min_by_key(hung).unwrap_or(0);
        selection.push(shown.remove(next));
    }
    let others = selection.cover(others, OPENING, |_| true);
    let single = |feature: Feature| !matches!(feature, Feature::Lapse { .. } | Feature::Pair(..));
    let others = selection.cover(others, usize::MAX, single);
    selection.cover(others, MOST_CASES, |_| true);

    let missing = weigher
        .required()
        .into_iter()
        .filter(|&feature| !selection.covers(feature));
    let alike = weigher.look_alikes(selection.picks.iter().map(|pick| &pick.candidate.case));
    let missing = missing
        .chain(alike)
        .map(|feature| weigher.name(feature))
        .collect();
    let picks = selection.finish().into_iter();
    let cases = picks
        .map(|pick| (weigher.name(pick.adds[0]), pick.candidate.case))
        .collect();
    Ok(Mined { cases, missing })
}

fn is_kill(feature: &Feature) -> bool {
    matches!(feature, Feature::Kills(_))
}

/// A witness with all its features, beside those that it is the witness of.
fn candidate(weigher: &Weigher, case: &Case, own: Vec<Feature>) -> Candidate {
    let (specimen, seen) = (TapedCase::new(weigher.oracle, case.clone()), case.observe());
    let tells_mistakes = own
        .iter()
        .any(|feature| matches!(feature, Feature::Kills(_) | Feature::Splits(..)));
    let wanted = |feature: Feature| tells_mistakes && matches!(feature, Feature::Splits(..));
    let mut features = weigher.weigh(&specimen, &seen, wanted);
    if cost(&specimen, &seen) > CHEAP {
        // Nothing has shown that the answer depends on these.
        features.retain(|feature| !matches!(feature, Feature::Has(Tag::Situation(_))));
    }
    // Each mistake keeps its smallest witness, which is what its makers are shown.
    features.retain(|feature| !is_kill(feature));
    features.extend(own);
    features.sort_unstable();
    features.dedup();
    let case = case.clone();
    Candidate { case, features }
}
