//! Chooses few cases that have many features, the most telling first.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use banrye_kit::Case;

use super::features::{Feature, Tag};

pub(crate) struct Candidate {
    pub case: Case,
    pub features: Vec<Feature>,
}

pub(crate) struct Pick {
    pub candidate: Candidate,
    /// The features that no earlier pick has, the most notable first.
    pub adds: Vec<Feature>,
}

#[derive(Default)]
pub(crate) struct Selection {
    picks: Vec<Pick>,
    covered: HashSet<Feature>,
}

/// How much a cover gains by this feature.
fn worth(feature: Feature) -> usize {
    match feature {
        Feature::Kills(_) | Feature::Peak(_) => 400,
        Feature::Has(Tag::Situation(_)) => 100,
        Feature::Splits(..) | Feature::Has(_) => 40,
        Feature::Lapse { .. } => 6,
        Feature::Pair(..) => 1,
    }
}

impl Selection {
    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        self.picks.iter().map(|pick| &pick.candidate.case)
    }

    pub fn covers(&self, feature: Feature) -> bool {
        self.covered.contains(&feature)
    }

    pub fn push(&mut self, candidate: Candidate) {
        let features = candidate.features.iter().copied();
        let adds = features
            .filter(|&feature| self.covered.insert(feature))
            .collect();
        self.picks.push(Pick { candidate, adds });
    }

    /// Greedy cover of the features for which `counts` holds, up to `most` picks in all. A long input must
    /// bring more than a short one. Returns the candidates left over.
    pub fn cover(
        &mut self,
        candidates: Vec<Candidate>,
        most: usize,
        counts: impl Fn(Feature) -> bool,
    ) -> Vec<Candidate> {
        let score = |selection: &Self, candidate: &Candidate| {
            let fresh = candidate.features.iter().copied();
            let fresh = fresh.filter(|&feature| counts(feature) && !selection.covers(feature));
            let cost = 16 + candidate.case.text().len().isqrt();
            // Scaled up, so that the division keeps its fraction.
            (fresh.map(worth).sum::<usize>() << 16) / cost
        };
        let entries = candidates.iter().enumerate();
        let mut queue: BinaryHeap<(usize, Reverse<usize>)> = entries
            .map(|(index, candidate)| (score(self, candidate), Reverse(index)))
            .collect();
        let mut left: Vec<Option<Candidate>> = candidates.into_iter().map(Some).collect();
        // Scores only fall, so one that is still right at the top of the queue is the best.
        while self.picks.len() < most
            && let Some((stale @ 1.., Reverse(index))) = queue.pop()
        {
            let now = left[index]
                .as_ref()
                .map_or(0, |candidate| score(self, candidate));
            match left[index].take_if(|_| now == stale) {
                Some(candidate) => self.push(candidate),
                None => queue.push((now, Reverse(index))),
            }
        }
        left.into_iter().flatten().collect()
    }

    /// Puts first, in each pick, what the fewest other picks have: that is what it is there for.
    pub fn finish(mut self) -> Vec<Pick> {
        let mut holders: HashMap<Feature, usize> = HashMap::new();
        for feature in self.picks.iter().flat_map(|pick| &pick.candidate.features) {
            *holders.entry(*feature).or_default() += 1;
        }
        for pick in &mut self.picks {
            pick.adds
                .sort_by_key(|&feature| (Reverse(worth(feature)), holders[&feature]));
        }
        self.picks
    }
}
