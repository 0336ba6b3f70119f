//! The simplest case known to have each feature, and the bookkeeping that spares costly tests.

use std::collections::BTreeMap;
use std::rc::Rc;

use banrye_kit::{Case, Observation, TapedCase, Weight};

use super::extractor::{CostlyTest, FeatureExtractor, VERY_CHEAP, hangs};
use super::features::{Feature, Tag};
use crate::cost::{CHEAP, cost};

/// A costly test is given up after so many counted tries.
const TRIES_PER_TEST: usize = 40;
/// Most tries at a split fail for want of the right input, so only about one in so many is counted.
const SPLIT_TRIES_PER_COUNT: u64 = 16;

/// Lower is better: any kill before one that only hangs its model, and then the simpler case.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub only_hangs: bool,
    weight: Weight,
}

#[derive(Clone)]
pub(super) struct Witness {
    pub rank: Rank,
    pub taped: Rc<TapedCase>,
}

pub(super) struct Witnesses<'a> {
    extractor: &'a FeatureExtractor,
    best: BTreeMap<Feature, Witness>,
    /// Every case that was the first to have some feature, in the order of finding.
    pub pioneers: Vec<Rc<TapedCase>>,
    tries: BTreeMap<CostlyTest, usize>,
}

impl<'a> Witnesses<'a> {
    pub fn new(extractor: &'a FeatureExtractor) -> Self {
        Self {
            extractor,
            best: BTreeMap::new(),
            pioneers: Vec::new(),
            tries: BTreeMap::new(),
        }
    }

    pub fn of(&self, feature: Feature) -> Option<&Witness> {
        self.best.get(&feature)
    }

    pub fn into_cases(self) -> Vec<(Feature, Case)> {
        let best = self.best.into_iter();
        best.map(|(feature, witness)| (feature, witness.taped.case.clone()))
            .collect()
    }

    /// Makes the case the witness of each feature for which it is the best. Returns the cost of its
    /// game if that was played again for every situation, and else 0.
    pub fn offer(&mut self, taped: TapedCase) -> u64 {
        let (weight, seen) = (taped.weight(), taped.case.observe());
        let cost = cost(&taped, &seen);
        let wanted = |test: CostlyTest| self.is_worth(test, weight, cost);
        let mut features = self.extractor.extract(&taped, &seen, wanted);
        if cost > CHEAP {
            // Without its test, nothing has shown that the answer depends on a situation.
            features.retain(|&feature| {
                !matches!(feature, Feature::Has(Tag::Situation(_)))
                    || wanted(CostlyTest::For(feature))
            });
        }
        for test in self.counted_tries(&features, &seen, weight, cost) {
            *self.tries.entry(test).or_default() += 1;
        }
        let (taped, known) = (Rc::new(taped), self.best.len());
        for feature in features {
            self.nominate(feature, weight, &taped);
        }
        if self.best.len() > known {
            self.pioneers.push(taped);
        }
        if cost <= CHEAP { cost } else { 0 }
    }

    /// Offers the case only if it is the shortest in one of its situations, and says whether it is.
    pub fn offer_if_shortest(&mut self, case: &Case) -> bool {
        let is_shortest = case.observe().situations.into_iter().any(|situation| {
            let witness = self.of(Feature::Has(Tag::Situation(situation)));
            witness.is_none_or(|witness| case.text().len() < witness.taped.case.text().len())
        });
        if is_shortest {
            self.offer(TapedCase::new(self.extractor.oracle, case.clone()));
        }
        is_shortest
    }

    /// Makes a case that has the feature its witness, unless a better one is known.
    pub fn nominate(&mut self, feature: Feature, weight: Weight, taped: &Rc<TapedCase>) {
        // Telling whether it hangs takes a play, so first see whether the case could win at all.
        if !self.could_improve(feature, weight) {
            return;
        }
        let only_hangs = hangs(&taped.case, feature);
        let rank = Rank { only_hangs, weight };
        if self.of(feature).is_none_or(|witness| rank < witness.rank) {
            let taped = taped.clone();
            self.best.insert(feature, Witness { rank, taped });
        }
    }

    fn could_improve(&self, feature: Feature, weight: Weight) -> bool {
        let at_best = Rank {
            only_hangs: false,
            weight,
        };
        self.of(feature)
            .is_none_or(|witness| at_best < witness.rank)
    }

    fn is_worth(&self, test: CostlyTest, weight: Weight, cost: u64) -> bool {
        let could_help = match test {
            CostlyTest::AllLapses(_) => true,
            CostlyTest::For(split @ Feature::Splits(..)) => {
                self.of(split).is_none() && cost <= CHEAP
            }
            CostlyTest::For(feature) => self.could_improve(feature, weight),
        };
        could_help
            && self
                .tries
                .get(&test)
                .is_none_or(|&tries| tries < TRIES_PER_TEST)
    }

    /// The tests of one extraction that count towards giving them up.
    fn counted_tries(
        &self,
        found: &[Feature],
        seen: &Observation,
        weight: Weight,
        cost: u64,
    ) -> Vec<CostlyTest> {
        let mut tried = Vec::new();
        // The distance serves as a die that draws nothing from the seed.
        let (_, distance) = weight;
        if distance % SPLIT_TRIES_PER_COUNT == 0 {
            for b in 0..self.extractor.oracle.mistakes().len() {
                tried.extend((0..b).map(|a| CostlyTest::For(Feature::Splits(a, b))));
            }
        }
        for &situation in &seen.situations {
            let dependence = Feature::Has(Tag::Situation(situation));
            if cost > CHEAP && !found.contains(&dependence) {
                tried.push(CostlyTest::For(dependence));
            } else if cost > VERY_CHEAP && cost <= CHEAP {
                tried.push(CostlyTest::AllLapses(situation));
            }
        }
        tried.retain(|&test| self.is_worth(test, weight, cost));
        tried
    }
}
