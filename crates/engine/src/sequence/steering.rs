//! The endless sequence after the corpus. Several candidates are played for each case, and the one
//! whose situations the solution has met least is chosen. It depends on the seed alone.

use banrye_kit::{Case, Choices, Observation, Size, TapedCase, mutate};

use super::seen::Seen;
use crate::catalogue::BuiltIn;
use crate::judge::PendingCase;

/// So many small cases come first, shortest first.
const OPENING: usize = 64;
/// Candidates played for each case chosen, by size.
const CANDIDATES: [usize; 3] = [2, 2, 1];
/// Novel cases that are kept to be mutated, for each size.
const POOL: [usize; 3] = [256, 96, 24];
/// What watching candidates may cost for each case chosen, by size, in steps times bytes. Where games
/// are long, some cases go unwatched, or the choosing would be slower than the solution.
const CREDIT: [i64; 3] = [20_000, 150_000, 2_000_000];
/// Tries at a case that has not been chosen, before a repeat is let through.
const PATIENCE: usize = 200;

/// Which cases the user asked for.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    pub size: Option<Size>,
    /// One shape as it comes: no corpus, and no steering.
    pub shape: Option<usize>,
}

impl Filter {
    pub fn admits(self, case: &Case) -> bool {
        self.shape.is_none() && self.size.is_none_or(|size| case.size() == size)
    }

    /// Mostly small, but with every size early, so that a slow solution meets them too.
    pub fn size_at(self, index: u64) -> Size {
        self.size.unwrap_or(match index % 32 {
            3 => Size::Max,
            index if index % 4 == 1 => Size::Medium,
            _ => Size::Small,
        })
    }
}

pub struct Steering {
    problem: BuiltIn,
    filter: Filter,
    choices: Choices<'static>,
    seen: Seen,
    situations: usize,
    /// For each size, how often each pair of situations has been chosen.
    met: [Vec<u32>; 3],
    pools: [Vec<TapedCase>; 3],
    /// Shortest last.
    opening: Vec<PendingCase>,
    credit: [i64; 3],
    chosen: u64,
}

impl Steering {
    pub fn new(problem: &BuiltIn, seed: u64, filter: Filter) -> Self {
        let situations = problem.oracle.situations().len();
        Self {
            problem: problem.clone(),
            filter,
            choices: Choices::seeded(seed),
            seen: Seen::default(),
            situations,
            met: Size::ALL.map(|_| vec![0; situations * situations]),
            pools: Default::default(),
            opening: Vec::new(),
            credit: [0; 3],
            chosen: 0,
        }
    }

    /// Left until the first case is wanted: most wrong solutions never get past the corpus.
    fn start(&mut self) {
        for case in self
            .problem
            .corpus()
            .filter(|case| self.filter.admits(case))
        {
            self.seen.insert(case.text().as_bytes());
            self.pools[case.size() as usize].push(TapedCase::new(self.problem.oracle, case));
        }
        if self.filter.size.is_none_or(|size| size == Size::Small) {
            self.opening = (0..OPENING).map(|_| self.choose(Size::Small)).collect();
            self.opening
                .sort_by_key(|pending| std::cmp::Reverse(pending.case.text().len()));
        }
    }

    fn candidate(&mut self, size: Size) -> Case {
        let mut tries = 0;
        loop {
            tries += 1;
            let pool = &self.pools[size as usize];
            let case = match self.filter.shape {
                Some(shape) => self.problem.oracle.generate(shape, size, &mut self.choices),
                None if !pool.is_empty() && tries < PATIENCE && self.choices.chance(1, 3) => {
                    let parent = &pool[self.choices.below(pool.len())];
                    match mutate(self.problem.oracle, parent, &mut self.choices) {
                        Some(child) if child.case.size() == size => child.case,
                        _ => continue,
                    }
                }
                None => self.problem.oracle.generate_any(size, &mut self.choices),
            };
            if tries >= PATIENCE || !self.seen.contains(case.text().as_bytes()) {
                return case;
            }
        }
    }

    fn choose(&mut self, size: Size) -> PendingCase {
        let credit = &mut self.credit[size as usize];
        *credit = (*credit + CREDIT[size as usize]).min(4 * CREDIT[size as usize]);
        let mut best: Option<(u32, Case, Observation)> = None;
        for _ in 0..CANDIDATES[size as usize] {
            if self.credit[size as usize] <= 0 || self.filter.shape.is_some() {
                break;
            }
            let case = self.candidate(size);
            let seen = case.observe();
            self.credit[size as usize] -= seen.steps as i64 * case.text().len() as i64;
            let met = &self.met[size as usize];
            let novelty = self
                .pairs(&seen)
                .map(|pair| (1 << 16) / (1 + met[pair]))
                .sum();
            if best.as_ref().is_none_or(|best| novelty > best.0) {
                best = Some((novelty, case, seen));
            }
        }
        let Some((_, case, seen)) = best else {
            let case = self.candidate(size);
            self.seen.insert(case.text().as_bytes());
            return case.into();
        };
        self.seen.insert(case.text().as_bytes());
        let mut is_first = false;
        for pair in self.pairs(&seen) {
            let met = &mut self.met[size as usize][pair];
            is_first |= *met == 0;
            *met = (*met + 1).min(1 << 16);
        }
        if is_first {
            let pool = &mut self.pools[size as usize];
            if pool.len() >= POOL[size as usize] {
                pool.swap_remove(self.choices.below(pool.len()));
            }
            pool.push(TapedCase::new(self.problem.oracle, case.clone()));
        }
        PendingCase {
            case,
            answer: Some(seen.answer),
        }
    }

    fn pairs<'a>(&self, seen: &'a Observation) -> impl Iterator<Item = usize> + use<'a> {
        let (all, held) = (self.situations, &seen.situations);
        let with_later = move |(index, &first): (usize, &usize)| {
            held[index..].iter().map(move |second| first * all + second)
        };
        held.iter().enumerate().flat_map(with_later)
    }
}

impl Iterator for Steering {
    type Item = PendingCase;

    fn next(&mut self) -> Option<PendingCase> {
        if self.chosen == 0 {
            self.start();
        }
        self.chosen += 1;
        let size = self.filter.size_at(self.chosen);
        Some(self.opening.pop().unwrap_or_else(|| self.choose(size)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use banrye_kit::Variant;
    use banrye_oracles::CATALOGUE;

    use super::*;

    #[test]
    fn the_sequence_is_reproducible_distinct_and_of_every_size() {
        for &oracle in CATALOGUE {
            let draw = |seed| -> Vec<PendingCase> {
                Steering::new(&crate::tests::built_in(oracle), seed, Filter::default())
                    .take(110)
                    .collect()
            };
            let texts = |chosen: &[PendingCase]| -> Vec<String> {
                chosen
                    .iter()
                    .map(|pending| pending.case.text().to_owned())
                    .collect()
            };
            let chosen = draw(1);
            assert_eq!(texts(&chosen), texts(&draw(1)));
            assert_ne!(texts(&chosen), texts(&draw(2)));
            assert_eq!(
                texts(&chosen).iter().collect::<HashSet<_>>().len(),
                chosen.len()
            );
            assert!(chosen[..OPENING].is_sorted_by_key(|pending| pending.case.text().len()));
            assert!(
                chosen
                    .iter()
                    .any(|pending| pending.case.size() > Size::Small)
            );
            for PendingCase { case, answer } in chosen {
                assert!(answer.is_none_or(|answer| answer == case.answer(Variant::Fast)));
            }
        }
    }
}
