//! Rolling a Die 2, move by move, as the rules tell it.

use super::*;

pub fn play(Input { map, moves }: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut state = START;
    for step in 1..=*moves {
        state.roll(map);
        let number = map[state.cell];
        let region = map.region(state.cell, &mut map.map(|_| false));
        state.score += i64::from(number) * region.len() as i64;
        state.steer(number);
        seen.checkpoint(step.into(), || state);
    }
    state.score
}

impl State {
    pub fn roll(&mut self, map: &Grid<u8>) {
        if !map.contains(self.cell.step(self.heading)) {
            self.heading = self.heading.opposite();
        }
        self.cell = self.cell.step(self.heading);
        self.die = self.die.rolled(self.heading);
    }

    /// Turns by the number of the cell that the die is on.
    pub fn steer(&mut self, number: u8) {
        self.heading = match self.die.bottom.cmp(&number) {
            Ordering::Greater => self.heading.clockwise(),
            Ordering::Less => self.heading.counter_clockwise(),
            Ordering::Equal => self.heading,
        };
    }
}
