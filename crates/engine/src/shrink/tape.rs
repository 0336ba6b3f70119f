//! Shrinks an input of a built-in problem by edits of its tape.

use std::collections::HashSet;

use banrye_kit::simplify::{PASSES, Pass, cuts, drops};
use banrye_kit::{Case, Choices, Edit, Oracle, TapedCase, Weight, mutate};

use crate::fingerprint::fingerprint;

/// Reading a candidate is cheap but not free, so reading is bounded too, in tokens.
const TOKENS_READ: usize = 60_000_000;
/// Steps of a random walk for each run that it may spend, since most steps are invalid or too long.
const STEPS_PER_RUN: usize = 4;

/// The simplest failing case so far, and the effort left. Its methods begin a [`Round`].
pub struct Shrinker {
    oracle: &'static dyn Oracle,
    best: TapedCase,
    /// How many more candidates may be proposed.
    runs: usize,
    tokens: usize,
    tried: HashSet<u64>,
    /// The weight of the last case that no edit could simplify.
    settled: Option<Weight>,
}

/// One way of looking for a simpler case. Take its candidates until there are none, or drop it.
#[must_use = "a round does nothing until its candidates are taken"]
pub struct Round<'a, 'c> {
    shrinker: &'a mut Shrinker,
    strategy: Strategy<'a, 'c>,
    /// The candidate whose result is awaited.
    proposed: Option<TapedCase>,
}

enum Strategy<'a, 'c> {
    Offer(std::vec::IntoIter<TapedCase>),
    Descend(Descent),
    Wander(Walk<'a, 'c>),
}

/// Passes of ever finer edits, repeated until none of them helps.
struct Descent {
    /// The problem's own smaller cases, which come before the first pass.
    relatives: std::vec::IntoIter<Case>,
    pass: usize,
    edits: Vec<Vec<Edit>>,
    next: usize,
    /// The best weight when the first pass last began.
    weight_before: Weight,
}

struct Walk<'a, 'c> {
    choices: &'a mut Choices<'c>,
    here: TapedCase,
    steps: usize,
    /// The runs that it leaves for later rounds.
    reserve: usize,
}

impl Shrinker {
    /// It proposes at most `runs` candidates in all.
    pub fn new(oracle: &'static dyn Oracle, failing: TapedCase, runs: usize) -> Self {
        Self {
            oracle,
            best: failing,
            runs,
            tokens: TOKENS_READ,
            tried: HashSet::new(),
            settled: None,
        }
    }

    pub fn best(&self) -> &TapedCase {
        &self.best
    }

    pub fn into_best(self) -> TapedCase {
        self.best
    }

    pub fn runs_left(&self) -> usize {
        self.runs
    }

    /// Whether every edit of the best case has been tried.
    pub fn is_settled(&self) -> bool {
        self.settled == Some(self.best.weight())
    }

    /// Proposes those of the cases that are simpler than the best, up to the first that fails.
    pub fn offer(&mut self, cases: Vec<TapedCase>) -> Round<'_, 'static> {
        self.round(Strategy::Offer(cases.into_iter()))
    }

    /// Edits the best case until no edit helps.
    pub fn descend(&mut self) -> Round<'_, 'static> {
        let descent = Descent::from(&self.best);
        self.round(Strategy::Descend(descent))
    }

    /// Leaves a local minimum by a random walk among failing cases that are no longer than the
    /// best, until only `reserve` runs are left.
    pub fn wander<'a, 'c>(
        &'a mut self,
        choices: &'a mut Choices<'c>,
        reserve: usize,
    ) -> Round<'a, 'c> {
        let walk = Walk {
            choices,
            here: self.best.clone(),
            steps: self.runs.saturating_sub(reserve) * STEPS_PER_RUN,
            reserve,
        };
        self.round(Strategy::Wander(walk))
    }

    fn round<'a, 'c>(&'a mut self, strategy: Strategy<'a, 'c>) -> Round<'a, 'c> {
        Round {
            shrinker: self,
            strategy,
            proposed: None,
        }
    }

    fn is_simpler(&self, candidate: &TapedCase) -> bool {
        candidate.weight() < self.best.weight()
    }

    fn charge_reading(&mut self) {
        self.tokens = self.tokens.saturating_sub(self.best.tape.tokens.len());
        if self.tokens == 0 {
            self.runs = 0;
        }
    }
}

impl Round<'_, '_> {
    /// A valid case that has not been proposed before. Unless it is recorded to fail, it has passed.
    pub fn next_candidate(&mut self) -> Option<Case> {
        let shrinker = &mut *self.shrinker;
        while shrinker.runs > 0 {
            let candidate = match &mut self.strategy {
                Strategy::Offer(cases) => cases.find(|case| shrinker.is_simpler(case)),
                Strategy::Descend(descent) => descent.next(shrinker),
                Strategy::Wander(walk) => walk.next(shrinker),
            }?;
            let key = fingerprint(candidate.case.text().as_bytes());
            if shrinker.runs > 0 && shrinker.tried.insert(key) {
                shrinker.runs -= 1;
                return Some(self.proposed.insert(candidate).case.clone());
            }
        }
        None
    }

    /// Records that the last candidate fails. True if that makes it the best.
    pub fn record_failure(&mut self) -> bool {
        let Some(candidate) = self.proposed.take() else {
            return false;
        };
        match &mut self.strategy {
            Strategy::Offer(cases) => *cases = Vec::new().into_iter(),
            // No edit has been taken yet, so it was a relative.
            Strategy::Descend(descent) if descent.next == 0 => *descent = Descent::from(&candidate),
            Strategy::Descend(descent) => {
                descent.edits = PASSES[descent.pass](&candidate.tape);
                // What took the place of the edit that helped is tried next.
                descent.next -= 1;
            }
            Strategy::Wander(walk) => walk.here = candidate.clone(),
        }
        let is_best = self.shrinker.is_simpler(&candidate);
        if is_best {
            self.shrinker.best = candidate;
        }
        is_best
    }

    /// Runs the whole round against a test that needs no host.
    pub fn finish(mut self, mut fails: impl FnMut(&Case) -> bool) {
        while let Some(case) = self.next_candidate() {
            if fails(&case) {
                self.record_failure();
            }
        }
    }
}

impl From<&TapedCase> for Descent {
    fn from(start: &TapedCase) -> Self {
        Self {
            relatives: start.case.smaller().into_iter(),
            pass: 0,
            edits: PASSES[0](&start.tape),
            next: 0,
            weight_before: start.weight(),
        }
    }
}

impl Descent {
    fn next(&mut self, shrinker: &mut Shrinker) -> Option<TapedCase> {
        while shrinker.runs > 0 {
            if let Some(case) = self.relatives.next() {
                shrinker.charge_reading();
                match TapedCase::new(shrinker.oracle, case) {
                    relative if shrinker.is_simpler(&relative) => return Some(relative),
                    _ => continue,
                }
            }
            if let Some(edits) = self.edits.get(self.next) {
                self.next += 1;
                shrinker.charge_reading();
                match shrinker.best.edited(shrinker.oracle, edits) {
                    Some(edited) if shrinker.is_simpler(&edited) => return Some(edited),
                    _ => continue,
                }
            }
            self.pass = (self.pass + 1) % PASSES.len();
            if self.pass == 0 {
                let weight = shrinker.best.weight();
                if weight == self.weight_before {
                    shrinker.settled = Some(weight);
                    return None;
                }
                self.weight_before = weight;
                self.relatives = shrinker.best.case.smaller().into_iter();
            }
            self.edits = PASSES[self.pass](&shrinker.best.tape);
            self.next = 0;
        }
        None
    }
}

impl Walk<'_, '_> {
    fn next(&mut self, shrinker: &mut Shrinker) -> Option<TapedCase> {
        while self.steps > 0 && shrinker.runs > self.reserve {
            self.steps -= 1;
            shrinker.charge_reading();
            if let Some(next) = self.step(shrinker.oracle)
                && next.tape.tokens.len() <= self.here.tape.tokens.len()
            {
                return Some(next);
            }
        }
        None
    }

    /// A mutation, a shortening, or a shortening and then a mutation.
    fn step(&mut self, oracle: &'static dyn Oracle) -> Option<TapedCase> {
        let choices = &mut *self.choices;
        if choices.chance(1, 2) {
            return mutate(oracle, &self.here, choices);
        }
        let edits = choices.pick::<Pass>(&[cuts, drops])(&self.here.tape);
        let edits = edits.get(choices.below(edits.len().max(1)))?;
        let shorter = self.here.edited(oracle, edits)?;
        if choices.chance(1, 2) {
            mutate(oracle, &shorter, choices)
        } else {
            Some(shorter)
        }
    }
}

#[cfg(test)]
mod tests {
    use banrye_kit::{Size, Variant};
    use banrye_oracles::{CATALOGUE, find};

    use super::*;

    /// The shrinker after one descent, and how many candidates it proposed.
    fn descended(
        oracle: &'static dyn Oracle,
        case: Case,
        runs: usize,
        fails: impl Fn(&Case) -> bool,
    ) -> (Shrinker, usize) {
        let mut proposed = HashSet::new();
        let mut shrinker = Shrinker::new(oracle, TapedCase::new(oracle, case), runs);
        shrinker.descend().finish(|case| {
            assert!(proposed.insert(case.text().to_owned()));
            assert_eq!(oracle.read(case.text()).err(), None);
            fails(case)
        });
        (shrinker, proposed.len())
    }

    #[test]
    fn the_largest_inputs_shrink_to_small_valid_ones_within_their_runs() {
        for &oracle in CATALOGUE {
            let case = oracle.generate(0, Size::Max, &mut Choices::seeded(3));
            let (shrinker, proposed) = descended(oracle, case.clone(), 400, |_| true);
            let best = shrinker.best();
            assert_eq!(best.case.size(), Size::Small, "{}", best.case.text());
            assert!(proposed <= 400, "{}", best.case.text());

            let (shrinker, proposed) = descended(oracle, case, 5, |_| false);
            assert_eq!((proposed, shrinker.is_settled()), (5, false));
        }
    }

    #[test]
    fn a_failure_buried_in_a_large_input_comes_out_alone() {
        let oracle = find("snake").unwrap();
        let apples: String = (2..60).map(|at| format!("{at} {}\n", at + 9)).collect();
        let text = format!("90\n58\n{apples}3\n70 D\n9000 L\n9999 D\n");
        let outlives_a_turn = |case: &Case| {
            let side: u32 = case.text().lines().next().unwrap().parse().unwrap();
            case.answer(Variant::Fast).trim().parse::<u32>().unwrap() > side
        };
        let (shrinker, _) = descended(oracle, oracle.read(&text).unwrap(), 500, outlives_a_turn);
        assert_eq!(shrinker.best().case.text(), "2\n0\n1\n1 D\n");
        assert!(shrinker.is_settled());
    }
}
