//! Tree Investment with a count for each year of birth, so that nothing has to grow older.
//!
//! A cell keeps the sum of its trees' ages, which is what they eat, and their number by year of
//! birth modulo 5, which tells how many seed. So a spring touches only the cohorts that starve.

use std::collections::VecDeque;

use super::*;

const STRIDE: usize = SIDE.max as usize + 2;

#[derive(Default)]
struct Stand {
    at: usize,
    gain: i32,
    soil: i32,
    trees: i32,
    hunger: i32,
    by_phase: [i32; 5],
    /// The year in whose spring a cohort is or would be of age 0, and its count. The oldest first.
    cohorts: VecDeque<(i32, i32)>,
}

/// Years of birth start at 1 - MAX_AGE.
fn phase(born: i32) -> usize {
    (born + MAX_AGE as i32) as usize % 5
}

impl Stand {
    #[inline]
    fn plant(&mut self, born: i32, age: i32, count: i32) {
        self.cohorts.push_back((born, count));
        self.by_phase[phase(born)] += count;
        self.trees += count;
        self.hunger += age * count;
    }

    /// Feeding the youngest first comes to the same as letting the oldest die until the rest fit.
    #[inline]
    fn feed(&mut self, year: i32) {
        let mut compost = 0;
        while self.hunger > self.soil {
            let (born, count) = &mut self.cohorts[0];
            let (age, lack, phase) = (year - *born, self.hunger - self.soil, phase(*born));
            let mut dead = *count;
            if lack + age <= age * dead {
                dead = (lack as u32).div_ceil(age as u32) as i32;
                *count -= dead;
            } else {
                self.cohorts.pop_front();
            }
            self.by_phase[phase] -= dead;
            self.trees -= dead;
            self.hunger -= age * dead;
            compost += (age >> 1) * dead;
        }
        self.soil += compost - self.hunger;
        self.hunger += self.trees;
    }
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    trees_and_work(input, seen).0
}

/// The answer, and the trees of all years together.
pub fn trees_and_work(input: &Input, seen: &mut impl Checkpoints<State>) -> (i64, i64) {
    let side = input.gains.rows();
    let stand = |pos: Pos| Stand {
        at: (pos.row as usize + 1) * STRIDE + pos.col as usize + 1,
        gain: input.gains[pos] as i32,
        soil: 5,
        ..Stand::default()
    };
    let mut stands: Vec<Stand> = positions(side, side).map(stand).collect();
    for &(pos, age) in &input.trees {
        stands[(pos.row * side + pos.col) as usize].plant(1 - age as i32, age as i32, 1);
    }
    let (mut parents, mut across) = ([0; STRIDE * STRIDE], [0; STRIDE * STRIDE]);
    let (mut trees, mut work) = (0, 0);
    for year in 1..=input.years as i32 {
        let seeding = phase(year + 1);
        for stand in &mut stands {
            stand.feed(year);
            parents[stand.at] = stand.by_phase[seeding];
        }
        seen.checkpoint(2 * year as u64 - 1, || state(side, &stands, year));
        for at in STRIDE..(side as usize + 1) * STRIDE {
            across[at] = parents[at - 1] + parents[at] + parents[at + 1];
        }
        trees = 0;
        for stand in &mut stands {
            let at = stand.at;
            let seeds = across[at - STRIDE] + across[at] + across[at + STRIDE] - parents[at];
            if seeds > 0 {
                stand.plant(year, 1, seeds);
            }
            stand.soil += stand.gain;
            trees += i64::from(stand.trees);
        }
        seen.checkpoint(2 * year as u64, || state(side, &stands, year));
        work += trees;
        if trees == 0 {
            break;
        }
    }
    (trees, work)
}

fn state(side: i32, stands: &[Stand], year: i32) -> State {
    let cohort = |&(born, count): &(i32, i32)| Cohort {
        age: (year + 1 - born).into(),
        count: count.into(),
    };
    let plot = |stand: &Stand| Plot {
        soil: stand.soil.into(),
        cohorts: stand.cohorts.iter().map(cohort).collect(),
    };
    Grid::from_cells(side, side, stands.iter().map(plot).collect())
}
