//! Tree Investment, tree by tree.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut soil = input.gains.map(|_| 5);
    // Seedlings join at the back, so each cell's ages descend.
    let mut ages: Grid<Vec<i64>> = input.gains.map(|_| Vec::new());
    for &(cell, age) in &input.trees {
        ages[cell].push(age);
    }
    for year in 1..=u64::from(input.years) {
        for cell in soil.positions() {
            let (mut dead, mut compost) = (0, 0);
            for age in ages[cell].iter_mut().rev() {
                if soil[cell] >= *age {
                    soil[cell] -= *age;
                    *age += 1;
                } else {
                    dead += 1;
                    compost += *age / 2;
                }
            }
            ages[cell].drain(..dead);
            soil[cell] += compost;
        }
        seen.checkpoint(2 * year - 1, || state(&soil, &ages));
        for cell in soil.positions() {
            for tree in 0..ages[cell].len() {
                if ages[cell][tree] % 5 == 0 {
                    for to in cell.around().into_iter().filter(|&to| soil.contains(to)) {
                        ages[to].push(1);
                    }
                }
            }
            soil[cell] += input.gains[cell];
        }
        seen.checkpoint(2 * year, || state(&soil, &ages));
    }
    ages.cells().iter().map(|trees| trees.len() as i64).sum()
}

fn state(soil: &Grid<i64>, ages: &Grid<Vec<i64>>) -> State {
    let cohort = |alike: &[i64]| Cohort {
        age: alike[0],
        count: alike.len() as i64,
    };
    Grid::from_fn(soil.rows(), soil.cols(), |cell| Plot {
        soil: soil[cell],
        cohorts: ages[cell].chunk_by(i64::eq).map(cohort).collect(),
    })
}
