//! Fishbowl Tidying, pile by pile, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut row, mut tidyings) = (input.fish.clone(), 0);
    seen.checkpoint(0, || singles(&row));
    while spread(&row) > input.allowed {
        let fewest = row.iter().copied().fold(i32::MAX, i32::min);
        row.iter_mut()
            .for_each(|fish| *fish += i32::from(*fish == fewest));
        row = level(&roll(&row));
        seen.checkpoint(tidyings * STEPS_PER_TIDYING + FIRST_ROW, || singles(&row));
        row = level(&fold(fold(singles(&row))));
        seen.checkpoint(tidyings * STEPS_PER_TIDYING + SECOND_ROW, || singles(&row));
        tidyings += 1;
    }
    tidyings as i64
}

pub fn singles(row: &[i32]) -> State {
    row.iter().map(|&fish| vec![fish]).collect()
}

fn roll(row: &[i32]) -> State {
    let (mut piles, mut width) = (singles(row), 1);
    while piles[0].len() <= piles.len() - width {
        let lifted: State = piles.drain(..width).collect();
        width = lifted[0].len();
        for (level, pile) in piles[..width].iter_mut().enumerate() {
            pile.extend(lifted.iter().rev().map(|old| old[level]));
        }
    }
    piles
}

fn fold(mut piles: State) -> State {
    let mut right = piles.split_off(piles.len() / 2);
    for (pile, lifted) in right.iter_mut().zip(piles.iter().rev()) {
        pile.extend(lifted.iter().rev());
    }
    right
}

/// The levelled bowls, in one row.
fn level(piles: &State) -> Vec<i32> {
    let mut row = Vec::new();
    for (x, pile) in piles.iter().enumerate() {
        for (y, &fish) in pile.iter().enumerate() {
            let beside = [
                (x + 1, y),
                (x.wrapping_sub(1), y),
                (x, y + 1),
                (x, y.wrapping_sub(1)),
            ];
            let others = beside.into_iter().filter_map(|(x, y)| piles.get(x)?.get(y));
            row.push(fish + others.map(|other| (other - fish) / 5).sum::<i32>());
        }
    }
    row
}
