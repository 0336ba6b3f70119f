//! Start Taxi, with a breadth-first search for each drive, as the rules tell it.

use std::collections::VecDeque;

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut state = State::start(input);
    seen.checkpoint(0, || state.clone());
    for trip in 1..=input.passengers.len() as u64 {
        let near = distances(&input.walls, state.taxi);
        let waiting = input.passengers.iter().enumerate();
        let waiting = waiting.filter(|&(index, _)| state.is_waiting[index]);
        let in_reach = waiting.filter_map(|(index, it)| Some((near[it.from]?, it.from, index)));
        let Some((approach, from, index)) = in_reach.min() else {
            return FAILURE;
        };
        let to = input.passengers[index].to;
        let Some(ride) = distances(&input.walls, from)[to] else {
            return FAILURE;
        };
        if state.fuel < approach + ride {
            return FAILURE;
        }
        state.fuel = state.fuel - approach - ride + 2 * ride;
        (state.from, state.taxi, state.is_waiting[index]) = (from, to, false);
        seen.checkpoint(2 * trip, || state.clone());
    }
    state.fuel
}

/// The length of the shortest way to each cell that can be reached.
pub fn distances(walls: &Grid<bool>, start: Pos) -> Grid<Option<i64>> {
    let mut distances = walls.map(|_| None);
    distances[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        for next in cell.neighbours() {
            if walls.get(next) == Some(&false) && distances[next].is_none() {
                distances[next] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}
