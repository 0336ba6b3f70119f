//! Duplication, with a count for each cell and direction, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut state = State::start(input);
    for number in 1..=input.rounds as u64 {
        round(&mut state);
        seen.checkpoint(3 * number, || state.clone());
    }
    state.total()
}

pub fn round(state: &mut State) {
    let noted = state.fish.clone();
    state.fish = noted.map(|_| [0; 8]);
    let is_open = |to: Pos| state.smells.get(to) == Some(&0) && to != state.shark;
    for cell in noted.positions() {
        for dir in Dir8::ALL {
            let count = noted[cell][dir as usize];
            if count > 0 {
                let mut tries = (0..8).map(|turns| dir.turned(-turns));
                match tries.find(|way| is_open(cell + way.offset())) {
                    Some(way) => state.fish[cell + way.offset()][way as usize] += count,
                    None => state.fish[cell][dir as usize] += count,
                }
            }
        }
    }
    for cell in best_walk(state) {
        if state.on(cell) > 0 {
            (state.fish[cell], state.smells[cell]) = ([0; 8], 3);
        }
        state.shark = cell;
    }
    for cell in noted.positions() {
        state.smells[cell] = state.smells[cell].saturating_sub(1);
        for (count, copies) in state.fish[cell].iter_mut().zip(noted[cell]) {
            *count += copies;
        }
    }
}

fn best_walk(state: &State) -> [Pos; 3] {
    let steps = |from: Pos| {
        let cells = STEP_ORDER.into_iter().map(move |dir| from.step(dir));
        cells.filter(|cell| cell.is_on(BOARD))
    };
    let (mut best, mut most) = ([state.shark; 3], -1);
    for first in steps(state.shark) {
        for second in steps(first) {
            for third in steps(second) {
                let last = if third == first { 0 } else { state.on(third) };
                let worth = state.on(first) + state.on(second) + last;
                if worth > most {
                    (best, most) = ([first, second, third], worth);
                }
            }
        }
    }
    best
}
