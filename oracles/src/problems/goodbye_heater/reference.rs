//! Goodbye, Heater!, cell by cell. The wind is the same in every round, and is worked out once.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut walled = input.room.map(|_| [false; 4]);
    for &(cell, side) in &input.walls {
        walled[cell][side as usize] = true;
        walled[cell.step(side)][side.opposite() as usize] = true;
    }
    let step = |cell: Pos, dir: Dir| {
        let is_open = !walled[cell][dir as usize] && walled.contains(cell.step(dir));
        is_open.then_some(cell.step(dir))
    };
    let mut wind = input.room.map(|_| 0);
    for (heater, dir) in input.heaters() {
        let mut rank = vec![heater.step(dir)];
        for gain in (1..=5).rev() {
            let mut next = Vec::new();
            for cell in rank {
                wind[cell] += gain;
                let starts = [
                    Some(cell),
                    step(cell, dir.clockwise()),
                    step(cell, dir.counter_clockwise()),
                ];
                for to in starts.into_iter().filter_map(|start| step(start?, dir)) {
                    if !next.contains(&to) {
                        next.push(to);
                    }
                }
            }
            rank = next;
        }
    }
    let (mut heat, watched) = (input.room.map(|_| 0), input.watched());
    for round in 1..=ROUNDS as u64 {
        heat.positions().for_each(|cell| heat[cell] += wind[cell]);
        seen.checkpoint(3 * round - 2, || heat.clone());
        let before = heat.clone();
        for cell in before.positions() {
            for other in [Dir::Right, Dir::Down]
                .into_iter()
                .filter_map(|dir| step(cell, dir))
            {
                let moved = (before[cell] - before[other]) / 4;
                heat[cell] -= moved;
                heat[other] += moved;
            }
        }
        seen.checkpoint(3 * round - 1, || heat.clone());
        for cell in heat.positions() {
            if cell.is_rim(heat.sides()) && heat[cell] > 0 {
                heat[cell] -= 1;
            }
        }
        seen.checkpoint(3 * round, || heat.clone());
        if watched.iter().all(|&cell| heat[cell] >= input.goal) {
            return round as i64;
        }
    }
    ROUNDS + 1
}
