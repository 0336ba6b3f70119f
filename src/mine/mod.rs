//! Searches the oracle for the corpus: a small witness of every feature, then the fewest of them
//! that keep the features. All effort is counted in cases, so one seed gives one corpus.

mod arrange;
pub(crate) mod features;
pub(crate) mod select;

use std::collections::BTreeMap;
use std::rc::Rc;

use banrye_engine::shrink::Shrinker;
use banrye_engine::{CHEAP, cost};
use banrye_kit::{Case, Choices, Oracle, Size, TapedCase, Weight, mutate};

use crate::error::{Error, Result};
use arrange::{Mined, arrange};
use features::{Feature, TRIFLING, Tag, Weigher};

/// A costly case is weighed in full for a missing feature only so often.
const TRIES_PER_FEATURE: usize = 40;
/// The summed cost of the cheap cases in one phase, and of the plays for one witness.
const PHASE_COST: u64 = 15_000_000;

/// Lower is better: whether a witness only hangs its model, and then its weight.
type Rank = (bool, Weight);

pub(crate) fn mine(oracle: &'static dyn Oracle, seed: u64) -> Result<Mined> {
    let mut miner = Miner {
        weigher: Weigher::new(oracle),
        choices: Choices::seeded(seed),
        witnesses: BTreeMap::new(),
        parents: Vec::new(),
        tries: BTreeMap::new(),
        peaks: vec![None; oracle.goals().len()],
    };
    miner.explore(Size::Small, 3000)?;
    miner.explore(Size::Medium, 400)?;
    miner.explore(Size::Max, 250)?;
    for goal in 0..miner.peaks.len() {
        for (size, restarts, steps) in [(Size::Small, 6, 6000), (Size::Max, 1, 300)] {
            (0..restarts).try_for_each(|_| miner.climb(goal, size, steps))?;
        }
    }
    miner.hunt()?;
    miner.breed(3000)?;
    miner.polish()?;
    let witnesses = miner
        .witnesses
        .into_iter()
        .map(|(feature, (_, witness))| (feature, witness.case.clone()));
    let peaks = miner.peaks.into_iter().flatten().enumerate();
    let peaks = peaks.map(|(goal, (_, case))| (Feature::Peak(goal), case));
    arrange(&miner.weigher, &witnesses.chain(peaks).collect::<Vec<_>>())
}

struct Miner {
    weigher: Weigher,
    choices: Choices<'static>,
    /// The simplest case known to have each feature.
    witnesses: BTreeMap<Feature, (Rank, Rc<TapedCase>)>,
    /// Every case that was the first to have some feature.
    parents: Vec<Rc<TapedCase>>,
    tries: BTreeMap<Feature, usize>,
    peaks: Vec<Option<(i64, Case)>>,
}

impl Miner {
    fn oracle(&self) -> &'static dyn Oracle {
        self.weigher.oracle
    }

    fn fresh(&mut self, size: Size) -> TapedCase {
        let case = self.oracle().generate_any(size, &mut self.choices);
        TapedCase::new(self.oracle(), case)
    }

    /// Makes the case the witness of each feature for which it is the best. Returns what that cost.
    fn offer(&mut self, specimen: TapedCase) -> u64 {
        let (weight, seen) = (specimen.weight(), specimen.case.observe());
        let cost = cost(&specimen, &seen);
        let wanted = |feature: Feature| {
            let witness = self.witnesses.get(&feature);
            let helps = match feature {
                Feature::Lapse { .. } => true,
                Feature::Splits(..) => witness.is_none() && cost <= CHEAP,
                _ => witness.is_none_or(|(best, _)| (false, weight) < *best),
            };
            helps
                && self
                    .tries
                    .get(&feature)
                    .is_none_or(|&tries| tries < TRIES_PER_FEATURE)
        };
        let mut features = self.weigher.weigh(&specimen, &seen, wanted);
        let mistakes = self.oracle().mistakes().len();
        let splits = (0..mistakes).flat_map(|b| (0..b).map(move |a| Feature::Splits(a, b)));
        // Most tries at a split fail for want of the right input, so only some are counted.
        let mut tried: Vec<Feature> = splits
            .filter(|&split| weight.1 % 16 == 0 && wanted(split))
            .collect();
        for &situation in &seen.situations {
            let has = Feature::Has(Tag::Situation(situation));
            if cost <= CHEAP {
                tried.extend((cost > TRIFLING).then_some(Feature::Lapse { situation, rule: 0 }));
            } else if !wanted(has) {
                // Nothing has shown that the answer depends on it.
                features.retain(|&feature| feature != has);
            } else if !features.contains(&has) {
                tried.push(has);
            }
        }
        for feature in tried {
            *self.tries.entry(feature).or_default() += 1;
        }
        let (specimen, known) = (Rc::new(specimen), self.witnesses.len());
        for feature in features {
            self.nominate(feature, weight, &specimen);
        }
        if self.witnesses.len() > known {
            self.parents.push(specimen);
        }
        if cost <= CHEAP { cost } else { 0 }
    }

    fn nominate(&mut self, feature: Feature, weight: Weight, specimen: &Rc<TapedCase>) {
        let beats = |rank: Rank| {
            self.witnesses
                .get(&feature)
                .is_none_or(|(best, _)| rank < *best)
        };
        if beats((false, weight)) {
            let rank = (Weigher::hangs(&specimen.case, feature), weight);
            if beats(rank) {
                self.witnesses.insert(feature, (rank, specimen.clone()));
            }
        }
    }

    fn explore(&mut self, size: Size, count: usize) -> Result<()> {
        let mut spent = 0;
        for _ in 0..count {
            Error::unless_interrupted()?;
            let specimen = self.fresh(size);
            spent += self.offer(specimen);
            if spent > PHASE_COST {
                break;
            }
        }
        Ok(())
    }

    /// Mutates the cases that found something, the latest most often.
    fn breed(&mut self, count: usize) -> Result<()> {
        let mut spent = 0;
        for round in 0..count {
            Error::unless_interrupted()?;
            let last = self.parents.len() - 1;
            let parent = self.parents[last
                - self
                    .choices
                    .scaled(0..=last)
                    .max(self.choices.scaled(0..=last))]
            .clone();
            let Some(child) = mutate(self.oracle(), &parent, &mut self.choices) else {
                continue;
            };
            // The largest cases cost a thousand small ones.
            if child.case.size() < Size::Max || round % 6 == 0 {
                spent += self.offer(child);
            }
            if spent > PHASE_COST {
                break;
            }
        }
        Ok(())
    }

    /// Hill-climbs a goal within one size. The way up and the summit's variations are offered.
    fn climb(&mut self, goal: usize, size: Size, steps: usize) -> Result<()> {
        let oracle = self.oracle();
        let starts: Vec<TapedCase> = (0..60).map(|_| self.fresh(size)).collect();
        let starts = starts
            .into_iter()
            .map(|start| (start.case.height(goal), start));
        let (mut height, mut here) = starts
            .max_by_key(|(height, _)| *height)
            .expect("there are starts");
        for _ in 0..steps {
            Error::unless_interrupted()?;
            let next = mutate(oracle, &here, &mut self.choices);
            let Some(next) = next.filter(|next| next.case.size() <= size) else {
                continue;
            };
            let reached = next.case.height(goal);
            if reached > height && size < Size::Max {
                self.offer_if_new(&next.case);
            }
            if reached >= height {
                (height, here) = (reached, next);
            }
        }
        for _ in 0..if size < Size::Max { 200 } else { 20 } {
            if let Some(case) = here.case.vary(&mut self.choices) {
                self.offer_if_new(&case);
            }
        }
        if self.peaks[goal]
            .as_ref()
            .is_none_or(|(best, _)| height > *best)
        {
            self.peaks[goal] = Some((height, here.case.clone()));
        }
        self.offer(here);
        Ok(())
    }

    /// A quick look first: is it the shortest case in one of its situations?
    fn offer_if_new(&mut self, case: &Case) -> bool {
        let is_new = case.observe().situations.into_iter().any(|situation| {
            let witness = self.witnesses.get(&Feature::Has(Tag::Situation(situation)));
            witness.is_none_or(|(_, best)| case.text().len() < best.case.text().len())
        });
        if is_new {
            self.offer(TapedCase::new(self.oracle(), case.clone()));
        }
        is_new
    }

    /// Goes after the required features that are still missing, testing for nothing else.
    fn hunt(&mut self) -> Result<()> {
        let mut missing = self.weigher.required();
        missing.extend(
            self.weigher
                .look_alikes(self.parents.iter().map(|parent| &parent.case)),
        );
        for round in 0..40_000 {
            Error::unless_interrupted()?;
            missing.retain(|feature| !self.witnesses.contains_key(feature));
            if missing.is_empty() {
                break;
            }
            let specimen = match round % 128 {
                0 => Some(self.fresh(Size::Max)),
                1..8 => Some(self.fresh(Size::Medium)),
                8..64 => Some(self.fresh(Size::Small)),
                _ => {
                    let parent = self.parents[self.choices.below(self.parents.len())].clone();
                    let small = parent.case.size() < Size::Max || round % 128 < 68;
                    small
                        .then(|| mutate(self.oracle(), &parent, &mut self.choices))
                        .flatten()
                }
            };
            let Some(specimen) = specimen else { continue };
            if !self.offer_if_new(&specimen.case) {
                let others = missing
                    .iter()
                    .filter(|feature| !matches!(feature, Feature::Has(_)));
                for &feature in others.take(6) {
                    if self.weigher.has(&specimen.case, feature) {
                        self.nominate(feature, specimen.weight(), &Rc::new(specimen.clone()));
                    }
                }
            }
        }
        Ok(())
    }

    /// Shrinks the witnesses. A mistake's get the most effort, since users are shown them.
    fn polish(&mut self) -> Result<()> {
        for feature in self.weigher.required() {
            Error::unless_interrupted()?;
            let Some(((hangs, _), witness)) = self.witnesses.get(&feature) else {
                continue;
            };
            let runs = match (feature, witness.case.size()) {
                (_, Size::Max) => 300,
                (Feature::Kills(_), _) => (80_000 / self.oracle().models().len()).min(8000),
                _ => 400,
            };
            let affordable = PHASE_COST / cost(witness, &witness.case.observe());
            let runs = runs.min(affordable.max(200) as usize);
            let has = |case: &Case| {
                self.weigher.has(case, feature) && (*hangs || !Weigher::hangs(case, feature))
            };
            let mut shrinker = Shrinker::new(self.weigher.oracle, TapedCase::clone(witness), runs);
            if matches!(feature, Feature::Kills(_)) {
                for round in (0..4).rev() {
                    shrinker.descend().finish(has);
                    let reserve = runs * round / 4 + runs / 20;
                    shrinker.wander(&mut self.choices, reserve).finish(has);
                }
            }
            shrinker.descend().finish(has);
            let best = shrinker.into_best();
            self.nominate(feature, best.weight(), &Rc::new(best.clone()));
            self.offer(best);
        }
        Ok(())
    }
}
