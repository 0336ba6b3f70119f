//! Finds the features of a case, by playing it again under wrong rules and small edits.

use std::collections::{BTreeSet, HashMap};

use banrye_kit::{
    Case, Dependence, MistakeModel, Observation, Oracle, Prediction, TapedCase, Variant,
};

use super::boundaries::Boundaries;
use super::features::{Feature, Tag};
use crate::cost::{CHEAP, cost};

/// Up to this `cost`, a game is played again for every pair of a situation and a wrong rule.
pub(super) const VERY_CHEAP: u64 = 3_000;

/// Work that an extraction does only if its caller wants it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum CostlyTest {
    /// The plays that look for one kill, one split, or a long game's dependence on one situation.
    For(Feature),
    /// A play for every wrong rule in this situation, where the first that matters would else do.
    AllLapses(usize),
}

pub struct FeatureExtractor {
    pub(crate) oracle: &'static dyn Oracle,
    models: Vec<MistakeModel>,
}

impl FeatureExtractor {
    pub fn new(oracle: &'static dyn Oracle) -> Self {
        let models = oracle.models();
        Self { oracle, models }
    }

    /// What a corpus must have a witness for.
    pub fn required(&self) -> Vec<Feature> {
        let situations = (0..self.oracle.situations().len()).map(Tag::Situation);
        let kills = self.models.iter().copied().map(Feature::Kills);
        kills.chain(situations.map(Feature::Has)).collect()
    }

    /// The splits that these cases fail to make: some variants of two mistakes agree on them all.
    pub fn missing_splits<'a>(&self, cases: impl Iterator<Item = &'a Case>) -> Vec<Feature> {
        let mut groups = vec![self.models.clone()];
        for case in cases {
            let mut refined: HashMap<(usize, Prediction), Vec<MistakeModel>> = HashMap::new();
            for (group, models) in groups.iter().enumerate() {
                for &model in models {
                    let alike = refined.entry((group, case.predict(&[model])));
                    alike.or_default().push(model);
                }
            }
            groups = refined.into_values().collect();
            groups.retain(|group| group.iter().any(|model| model.mistake != group[0].mistake));
        }
        let split = |group: &Vec<MistakeModel>| {
            Feature::Splits(group[0].mistake, group[group.len() - 1].mistake)
        };
        let splits: BTreeSet<Feature> = groups.iter().map(split).collect();
        splits.into_iter().collect()
    }

    /// Tests one feature, more cheaply than a whole extraction where it can.
    pub fn has(&self, case: &Case, feature: Feature) -> bool {
        match feature {
            Feature::Kills(model) => {
                case.predict(&[model]) != Prediction::Prints(case.answer(Variant::Fast))
            }
            Feature::Splits(a, b) => {
                let predictions = |mistake: usize| -> Vec<Prediction> {
                    let models = self.models.iter().filter(|model| model.mistake == mistake);
                    models.map(|&model| case.predict(&[model])).collect()
                };
                are_disjoint(&predictions(a), &predictions(b))
            }
            Feature::Has(Tag::Situation(situation)) => case.depends_on(situation),
            _ => {
                let taped = TapedCase::new(self.oracle, case.clone());
                let all = self.extract(&taped, &case.observe(), |_| true);
                all.contains(&feature)
            }
        }
    }

    /// The case's features, ascending. Of a long game, a situation whose test is not `wanted` is
    /// listed on sight, though the answer may not depend on it.
    pub(crate) fn extract(
        &self,
        taped: &TapedCase,
        seen: &Observation,
        wanted: impl Fn(CostlyTest) -> bool,
    ) -> Vec<Feature> {
        let (oracle, case, answer) = (self.oracle, &taped.case, &*seen.answer);
        let wants = |feature: Feature| wanted(CostlyTest::For(feature));
        let mut features = self.kills_and_splits(case, answer, wants);
        let mut tags = Boundaries {
            oracle,
            taped,
            answer,
        }
        .tags();
        let cost = cost(taped, seen);
        if cost <= CHEAP {
            let tries_all =
                |situation: usize| cost <= VERY_CHEAP || wanted(CostlyTest::AllLapses(situation));
            for Dependence { situation, rule } in case.dependences(&tries_all) {
                features.push(Feature::Lapse { situation, rule });
                tags.push(Tag::Situation(situation));
            }
        } else {
            for &situation in &seen.situations {
                let tag = Tag::Situation(situation);
                if !wants(Feature::Has(tag)) || case.depends_on(situation) {
                    tags.push(tag);
                }
            }
        }
        tags.extend(magnitude(answer));
        tags.sort_unstable();
        tags.dedup();
        features.extend(tags.iter().copied().map(Feature::Has));
        // A token that is merely at its limit, to no effect, pairs with nothing.
        tags.retain(|tag| !matches!(tag, Tag::Limit(..) | Tag::Magnitude(_)));
        for (index, &first) in tags.iter().enumerate() {
            let later = tags[index + 1..].iter();
            features.extend(later.map(|&second| Feature::Pair(first, second)));
        }
        features.sort_unstable();
        features
    }

    fn kills_and_splits(
        &self,
        case: &Case,
        answer: &str,
        wants: impl Fn(Feature) -> bool,
    ) -> Vec<Feature> {
        let mistakes = self.models.last().map_or(0, |model| model.mistake + 1);
        let right = Prediction::Prints(answer.to_owned());
        let mut features = Vec::new();
        // The mistakes of which every variant was played, each with its predictions.
        let mut played: Vec<(usize, Vec<Prediction>)> = Vec::new();
        for variants in self.models.chunk_by(|a, b| a.mistake == b.mistake) {
            let mistake = variants[0].mistake;
            let mut others = (0..mistakes).filter(|&other| other != mistake);
            let wants_split =
                others.any(|other| wants(Feature::Splits(mistake.min(other), mistake.max(other))));
            let mut predictions = Vec::new();
            for &model in variants {
                if wants_split || wants(Feature::Kills(model)) {
                    let prediction = case.predict(&[model]);
                    if prediction != right {
                        features.push(Feature::Kills(model));
                    }
                    predictions.push(prediction);
                }
            }
            if predictions.len() == variants.len() {
                for (earlier, theirs) in &played {
                    if are_disjoint(theirs, &predictions) {
                        features.push(Feature::Splits(*earlier, mistake));
                    }
                }
                played.push((mistake, predictions));
            }
        }
        features
    }
}

/// Whether the case kills a model only by hanging it. A solution would time out, and go unnamed.
pub(super) fn hangs(case: &Case, feature: Feature) -> bool {
    matches!(feature, Feature::Kills(model) if case.predict(&[model]) == Prediction::Loops)
}

fn are_disjoint(some: &[Prediction], others: &[Prediction]) -> bool {
    some.iter().all(|prediction| !others.contains(prediction))
}

fn magnitude(answer: &str) -> Option<Tag> {
    let words = answer.split_whitespace();
    let largest = words.filter_map(|word| word.parse::<u64>().ok()).max()?;
    Some(Tag::Magnitude(u64::BITS - largest.leading_zeros()))
}
