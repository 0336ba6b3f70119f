//! Teenage Shark, by trying every meal on a copy of the sea.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    search(start(input), Pos::default(), FIRST_NODE, seen)
}

/// The highest score after the shark eats on `cell`.
fn search(mut now: State, cell: Pos, node: u64, seen: &mut impl Checkpoints<State>) -> i64 {
    let meal = now.sea[cell].take().expect("the shark goes to a fish");
    (now.shark, now.heading) = (cell, meal.dir);
    now.score += i64::from(meal.number);
    seen.checkpoint(node * ROUND, || now.clone());

    for number in 1..=FISH {
        let is_it = |fish: &Option<Fish>| fish.is_some_and(|fish| fish.number == number);
        let Some(from) = now.sea.find(is_it).next() else {
            continue;
        };
        let mut fish = now.sea[from].expect("it was found there");
        let mut to = from + fish.dir.offset();
        while !now.sea.contains(to) || to == now.shark {
            fish.dir = fish.dir.turned(-1);
            to = from + fish.dir.offset();
        }
        now.sea[from] = now.sea[to].replace(fish);
    }

    let (mut best, mut ahead) = (now.score, cell);
    for distance in 1..SIDE {
        ahead = ahead + now.heading.offset();
        if let Some(Some(_)) = now.sea.get(ahead) {
            best = best.max(search(now.clone(), ahead, child(node, distance), seen));
        }
    }
    best
}
