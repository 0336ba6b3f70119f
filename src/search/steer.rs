//! The endless sequence after the corpus. Several candidates are played for each case, and the one
//! whose situations the solution has met least is dealt. It depends on the seed alone.

use std::panic::{AssertUnwindSafe, catch_unwind};

use banrye_oracles::{Case, Choices, Observation, Oracle, Size};

use super::seen::Seen;
use crate::corpus;
use crate::edit::Specimen;
use crate::edit::mutate::mutate;
use crate::judge::Dealt;

/// So many small cases come first, shortest first.
const OPENING: usize = 64;
/// Novel cases that are kept to be mutated, for each size.
const POOL: [usize; 3] = [256, 96, 24];
/// What watching candidates may cost for each case dealt, by size, in steps times bytes. Where games
/// are long, some cases go unwatched, or the choosing would be slower than the solution.
const CREDIT: [i64; 3] = [20_000, 150_000, 2_000_000];
/// Tries at a case that has not been dealt, before a repeat is let through.
const PATIENCE: usize = 200;

/// Which cases the user asked for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filter {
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

pub(crate) struct Steering {
    oracle: &'static dyn Oracle,
    filter: Filter,
    choices: Choices<'static>,
    seen: Seen,
    situations: usize,
    /// For each size, how often each pair of situations has been dealt.
    met: [Vec<u32>; 3],
    pools: [Vec<Specimen>; 3],
    /// Shortest last.
    opening: Vec<Dealt>,
    credit: [i64; 3],
    dealt: u64,
}

impl Steering {
    pub fn new(oracle: &'static dyn Oracle, seed: u64, filter: Filter) -> Self {
        let situations = oracle.situations().len();
        Self {
            oracle,
            filter,
            choices: Choices::seeded(seed),
            seen: Seen::new(),
            situations,
            met: Size::ALL.map(|_| vec![0; situations * situations]),
            pools: Default::default(),
            opening: Vec::new(),
            credit: [0; 3],
            dealt: 0,
        }
    }

    /// Left until the first case is wanted: most wrong solutions never get past the corpus.
    fn start(&mut self) {
        for case in corpus::cases(self.oracle).filter(|case| self.filter.admits(case)) {
            self.seen.insert(case.text().as_bytes());
            self.pools[case.size() as usize].push(Specimen::new(self.oracle, case));
        }
        if self.filter.size.is_none_or(|size| size == Size::Small) {
            self.opening = (0..OPENING).map(|_| self.choose(Size::Small)).collect();
            self.opening
                .sort_by_key(|dealt| std::cmp::Reverse(dealt.case.text().len()));
        }
    }

    fn candidate(&mut self, size: Size) -> Case {
        let mut tries = 0;
        loop {
            tries += 1;
            let pool = &self.pools[size as usize];
            let case = match self.filter.shape {
                Some(shape) => self.oracle.generate(shape, size, &mut self.choices),
                None if !pool.is_empty() && tries < PATIENCE && self.choices.chance(1, 3) => {
                    let parent = &pool[self.choices.below(pool.len())];
                    match mutate(self.oracle, parent, &mut self.choices) {
                        Some(child) if child.case.size() == size => child.case,
                        _ => continue,
                    }
                }
                None => self.oracle.generate_any(size, &mut self.choices),
            };
            if tries >= PATIENCE || !self.seen.contains(case.text().as_bytes()) {
                return case;
            }
        }
    }

    fn choose(&mut self, size: Size) -> Dealt {
        let credit = &mut self.credit[size as usize];
        *credit = (*credit + CREDIT[size as usize]).min(4 * CREDIT[size as usize]);
        let mut best: Option<(u32, Case, Observation)> = None;
        for _ in 0..if size == Size::Max { 1 } else { 2 } {
            if self.credit[size as usize] <= 0 || self.filter.shape.is_some() {
                break;
            }
            let case = self.candidate(size);
            let Ok(seen) = catch_unwind(AssertUnwindSafe(|| case.observe())) else {
                // The judge will meet the panic again, and report it with the input.
                return case.into();
            };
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
            pool.push(Specimen::new(self.oracle, case.clone()));
        }
        let answer = Some(seen.answer);
        Dealt { case, answer }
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
    type Item = Dealt;

    fn next(&mut self) -> Option<Dealt> {
        if self.dealt == 0 {
            self.start();
        }
        self.dealt += 1;
        let size = self.filter.size_at(self.dealt);
        Some(self.opening.pop().unwrap_or_else(|| self.choose(size)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use banrye_oracles::{CATALOGUE, Variant};

    use super::*;

    #[test]
    fn the_sequence_is_reproducible_distinct_and_of_every_size() {
        for &oracle in CATALOGUE {
            let deal = |seed| -> Vec<Dealt> {
                Steering::new(oracle, seed, Filter::default())
                    .take(110)
                    .collect()
            };
            let texts = |dealt: &[Dealt]| -> Vec<String> {
                dealt
                    .iter()
                    .map(|dealt| dealt.case.text().to_owned())
                    .collect()
            };
            let dealt = deal(1);
            assert_eq!(texts(&dealt), texts(&deal(1)));
            assert_ne!(texts(&dealt), texts(&deal(2)));
            assert_eq!(
                texts(&dealt).iter().collect::<HashSet<_>>().len(),
                dealt.len()
            );
            assert!(dealt[..OPENING].is_sorted_by_key(|dealt| dealt.case.text().len()));
            assert!(dealt.iter().any(|dealt| dealt.case.size() > Size::Small));
            assert!(dealt.iter().all(|dealt| {
                dealt
                    .answer
                    .iter()
                    .all(|answer| *answer == dealt.case.answer(Variant::Fast))
            }));
        }
    }
}
