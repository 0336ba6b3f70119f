//! Baby Shark, meal by meal, as the rules tell it.

use std::collections::VecDeque;

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut sea, mut meals) = (start(input, 2), 0);
    seen.checkpoint(0, || sea.clone());
    // The least is the nearest, then the topmost, then the leftmost.
    while let Some((distance, cell)) = prey_in_reach(&sea).into_iter().min() {
        sea.before = sea.shark;
        sea.shark.pos = cell;
        sea.shark.time += distance;
        sea.fish[cell] = 0;
        digest(&mut sea.shark);
        meals += 1;
        seen.checkpoint(meals, || sea.clone());
    }
    sea.shark.time.into()
}

pub fn start(input: &Input, size: u32) -> State {
    let mut shark = Shark::default();
    (shark.pos, shark.size) = (input.start, size);
    State {
        fish: input.fish.clone(),
        shark,
        before: shark,
    }
}

/// The distance and the cell of every smaller fish that the shark can swim to.
fn prey_in_reach(State { fish, shark, .. }: &State) -> Vec<(u32, Pos)> {
    let mut prey = Vec::new();
    let mut visited = fish.map(|_| false);
    visited[shark.pos] = true;
    let mut queue = VecDeque::from([(0, shark.pos)]);
    while let Some((distance, cell)) = queue.pop_front() {
        if (1..shark.size).contains(&fish[cell].into()) {
            prey.push((distance, cell));
        }
        for next in cell.neighbours() {
            if fish.contains(next) && !visited[next] && u32::from(fish[next]) <= shark.size {
                visited[next] = true;
                queue.push_back((distance + 1, next));
            }
        }
    }
    prey
}

pub fn digest(shark: &mut Shark) {
    shark.eaten += 1;
    if shark.eaten == shark.size {
        (shark.size, shark.eaten) = (shark.size + 1, 0);
    }
}
