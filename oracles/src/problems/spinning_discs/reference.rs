//! Spinning Discs, place by place, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut discs, (rows, cols)) = (input.discs.clone(), input.discs.sides());
    for (number, command) in (1..).zip(&input.commands) {
        let by = if command.is_clockwise {
            command.places
        } else {
            cols - command.places
        };
        let before = discs.clone();
        for row in (command.every - 1..rows).step_by(command.every as usize) {
            for col in 0..cols {
                discs[Pos::new(row, (col + by) % cols)] = before[Pos::new(row, col)];
            }
        }
        seen.checkpoint(2 * number - 1, || discs.clone());

        let mut matched = Vec::new();
        for place in discs.find(|&number| number != 0) {
            let next = Pos::new(place.row, (place.col + 1) % cols);
            for other in [next, place.step(Dir::Down)] {
                if discs.get(other) == Some(&discs[place]) {
                    matched.extend([place, other]);
                }
            }
        }
        for &place in &matched {
            discs[place] = 0;
        }
        if matched.is_empty() {
            let (sum, count) = sum_and_count(discs.cells());
            discs = discs.map(|&number| match number {
                0 => 0,
                _ => number + (sum - number * count).signum(),
            });
        }
        seen.checkpoint(2 * number, || discs.clone());
    }
    sum_and_count(discs.cells()).0.into()
}
