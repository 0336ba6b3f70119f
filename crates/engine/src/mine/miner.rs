//! The phases that propose cases as witnesses: sampling, climbing, hunting, mutating and shrinking.

use std::rc::Rc;

use banrye_kit::{Case, Choices, Oracle, Size, TapedCase, mutate};

use super::Proceed;
use super::extractor::{FeatureExtractor, hangs};
use super::features::Feature;
use super::witnesses::{Witness, Witnesses};
use crate::cost::cost;
use crate::host::Stop;
use crate::shrink::Shrinker;

/// The summed cost of the cheap cases in one phase, and of the plays that shrink one witness.
const PHASE_COST: u64 = 15_000_000;
const SAMPLES: [(Size, usize); 3] = [(Size::Small, 3000), (Size::Medium, 400), (Size::Max, 250)];
const MUTATIONS: usize = 3000;
const HUNTING_ROUNDS: usize = 40_000;
/// A round of the hunt tests its case for at most so many kills and splits.
const HUNTED_AT_ONCE: usize = 6;
/// A climb starts from the highest of so many fresh cases.
const CLIMB_STARTS: usize = 60;
const SMALL_CLIMBS: usize = 6;
const SMALL_CLIMB_STEPS: usize = 6000;
const LARGE_CLIMB_STEPS: usize = 300;
/// No shape makes a long quiet stretch outright, so its large climb goes on up to this many steps or
/// this summed cost.
const QUIET_GOAL: &str = "longest-quiet-stretch";
const QUIET_CLIMB_STEPS: usize = 20_000;
const QUIET_CLIMB_COST: u64 = 10_000_000_000;
/// A mistake's witness is shrunk by so many descents, each followed by a random walk.
const WALKS: usize = 4;

pub(super) struct Miner<'a> {
    oracle: &'static dyn Oracle,
    extractor: &'a FeatureExtractor,
    proceed: Proceed<'a>,
    choices: Choices<'static>,
    witnesses: Witnesses<'a>,
}

/// A case, and how high it stands for one goal.
struct Summit {
    height: i64,
    taped: TapedCase,
}

impl<'a> Miner<'a> {
    pub fn new(extractor: &'a FeatureExtractor, seed: u64, proceed: Proceed<'a>) -> Self {
        Self {
            oracle: extractor.oracle,
            extractor,
            proceed,
            choices: Choices::seeded(seed),
            witnesses: Witnesses::new(extractor),
        }
    }

    /// Each feature that was found, with its witness.
    pub fn run(mut self) -> Result<Vec<(Feature, Case)>, Stop> {
        for (size, count) in SAMPLES {
            self.sample(size, count)?;
        }
        let mut peaks = Vec::new();
        for goal in 0..self.oracle.goals().len() {
            peaks.push((Feature::Peak(goal), self.peak(goal)?));
        }
        self.hunt()?;
        self.mutate_pioneers()?;
        for feature in self.extractor.required() {
            (self.proceed)()?;
            self.shrink_witness(feature);
        }
        Ok([self.witnesses.into_cases(), peaks].concat())
    }

    fn fresh(&mut self, size: Size) -> TapedCase {
        let case = self.oracle.generate_any(size, &mut self.choices);
        TapedCase::new(self.oracle, case)
    }

    fn sample(&mut self, size: Size, count: usize) -> Result<(), Stop> {
        let mut spent = 0;
        for _ in 0..count {
            (self.proceed)()?;
            let taped = self.fresh(size);
            spent += self.witnesses.offer(taped);
            if spent > PHASE_COST {
                break;
            }
        }
        Ok(())
    }

    /// The highest case that several climbs reach. Of equals, the first.
    fn peak(&mut self, goal: usize) -> Result<Case, Stop> {
        let mut summits = Vec::new();
        for _ in 0..SMALL_CLIMBS {
            let start = self.start(goal, Size::Small);
            summits.push(self.climb(goal, Size::Small, start, SMALL_CLIMB_STEPS)?);
        }
        let start = self.start(goal, Size::Max);
        let steps = self.large_climb_steps(goal, &start.taped);
        summits.push(self.climb(goal, Size::Max, start, steps)?);
        let highest = summits.into_iter().rev().max_by_key(|summit| summit.height);
        Ok(highest.expect("there are climbs").taped.case)
    }

    fn large_climb_steps(&self, goal: usize, start: &TapedCase) -> usize {
        if self.oracle.goals()[goal] != QUIET_GOAL {
            return LARGE_CLIMB_STEPS;
        }
        let affordable = QUIET_CLIMB_COST / cost(start, &start.case.observe()).max(1);
        (affordable as usize).clamp(LARGE_CLIMB_STEPS, QUIET_CLIMB_STEPS)
    }

    fn start(&mut self, goal: usize, size: Size) -> Summit {
        let starts = (0..CLIMB_STARTS).map(|_| {
            let taped = self.fresh(size);
            let height = taped.case.height(goal);
            Summit { height, taped }
        });
        starts
            .max_by_key(|start| start.height)
            .expect("there are starts")
    }

    /// Hill-climbs a goal within one size. The way up and the summit's variations are offered.
    fn climb(
        &mut self,
        goal: usize,
        size: Size,
        mut here: Summit,
        steps: usize,
    ) -> Result<Summit, Stop> {
        for _ in 0..steps {
            (self.proceed)()?;
            let next = mutate(self.oracle, &here.taped, &mut self.choices);
            let Some(taped) = next.filter(|next| next.case.size() <= size) else {
                continue;
            };
            let height = taped.case.height(goal);
            if height > here.height && size < Size::Max {
                self.witnesses.offer_if_shortest(&taped.case);
            }
            if height >= here.height {
                here = Summit { height, taped };
            }
        }
        let variations = if size < Size::Max { 200 } else { 20 };
        for _ in 0..variations {
            if let Some(case) = here.taped.case.vary(&mut self.choices) {
                self.witnesses.offer_if_shortest(&case);
            }
        }
        self.witnesses.offer(here.taped.clone());
        Ok(here)
    }

    /// Goes after the required features that are still missing, testing for nothing else.
    fn hunt(&mut self) -> Result<(), Stop> {
        let pioneers = self.witnesses.pioneers.iter().map(|taped| &taped.case);
        let mut missing = self.extractor.required();
        missing.extend(self.extractor.missing_splits(pioneers));
        for round in 0..HUNTING_ROUNDS {
            (self.proceed)()?;
            missing.retain(|&feature| self.witnesses.of(feature).is_none());
            if missing.is_empty() {
                break;
            }
            let Some(taped) = self.hunted_case(round).map(Rc::new) else {
                continue;
            };
            if self.witnesses.offer_if_shortest(&taped.case) {
                continue;
            }
            let about_mistakes = missing
                .iter()
                .filter(|feature| !matches!(feature, Feature::Has(_)));
            for &feature in about_mistakes.take(HUNTED_AT_ONCE) {
                if self.extractor.has(&taped.case, feature) {
                    self.witnesses.nominate(feature, taped.weight(), &taped);
                }
            }
        }
        Ok(())
    }

    /// Fresh cases and mutations in equal parts, with few of the largest, which are slow.
    fn hunted_case(&mut self, round: usize) -> Option<TapedCase> {
        let largest_parent = match round % 128 {
            0 => return Some(self.fresh(Size::Max)),
            1..8 => return Some(self.fresh(Size::Medium)),
            8..64 => return Some(self.fresh(Size::Small)),
            64..68 => Size::Max,
            _ => Size::Medium,
        };
        let pioneers = &self.witnesses.pioneers;
        let parent = &pioneers[self.choices.below(pioneers.len())];
        if parent.case.size() > largest_parent {
            return None;
        }
        mutate(self.oracle, parent, &mut self.choices)
    }

    /// Mutates the cases that found something, the latest most often.
    fn mutate_pioneers(&mut self) -> Result<(), Stop> {
        let mut spent = 0;
        for round in 0..MUTATIONS {
            (self.proceed)()?;
            let last = self.witnesses.pioneers.len() - 1;
            let age = self
                .choices
                .scaled(0..=last)
                .max(self.choices.scaled(0..=last));
            let parent = &self.witnesses.pioneers[last - age];
            let Some(child) = mutate(self.oracle, parent, &mut self.choices) else {
                continue;
            };
            // The largest cases cost a thousand small ones.
            if child.case.size() < Size::Max || round % 6 == 0 {
                spent += self.witnesses.offer(child);
            }
            if spent > PHASE_COST {
                break;
            }
        }
        Ok(())
    }

    /// A mistake's witness gets the most effort, since users are shown it.
    fn shrink_witness(&mut self, feature: Feature) {
        let Some(Witness { rank, taped }) = self.witnesses.of(feature).cloned() else {
            return;
        };
        let wanted_runs = match (feature, taped.case.size()) {
            (_, Size::Max) => 300,
            (Feature::Kills(_), _) => (80_000 / self.oracle.models().len()).min(8000),
            _ => 400,
        };
        let affordable = PHASE_COST / cost(&taped, &taped.case.observe());
        let runs = wanted_runs.min(affordable.max(200) as usize);
        let keeps_it = |case: &Case| {
            self.extractor.has(case, feature) && (rank.only_hangs || !hangs(case, feature))
        };
        let mut shrinker = Shrinker::new(self.oracle, Rc::unwrap_or_clone(taped), runs);
        if feature.is_kill() {
            for walks_to_come in (0..WALKS).rev() {
                shrinker.descend().finish(keeps_it);
                let reserve = runs * walks_to_come / WALKS + runs / 20;
                shrinker.wander(&mut self.choices, reserve).finish(keeps_it);
            }
        }
        shrinker.descend().finish(keeps_it);
        let best = shrinker.into_best();
        self.witnesses
            .nominate(feature, best.weight(), &Rc::new(best.clone()));
        self.witnesses.offer(best);
    }
}
