//! The tornado, move by move, as the rules tell it.

use super::*;

/// The nine shares: cells ahead, cells to the tornado's right, and percent.
pub const PATTERN: [(i32, i32, i32); 9] = [
    (0, 2, 2),
    (1, 1, 10),
    (0, 1, 7),
    (-1, 1, 1),
    (2, 0, 5),
    (1, -1, 10),
    (0, -1, 7),
    (-1, -1, 1),
    (0, -2, 2),
];

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut state = State::start(input);
    for (step, dir) in (1..=input.moves()).zip(spiral()) {
        let cell = state.tornado.step(dir);
        (state.tornado, state.heading) = (cell, dir);
        let amount = std::mem::take(&mut state.sand[cell]);
        let mut rest = amount;
        for (ahead, right, percent) in PATTERN {
            let share = amount * percent / 100;
            state.drop_sand(cell.ahead(dir, ahead).ahead(dir.clockwise(), right), share);
            rest -= share;
        }
        state.drop_sand(cell.step(dir), rest);
        if input.shows(step) {
            seen.checkpoint(step, || state.clone());
        }
    }
    state.lost
}

/// The way of each move, without end.
pub fn spiral() -> impl Iterator<Item = Dir> {
    let leg = |leg: usize| std::iter::repeat_n([Left, Down, Right, Up][leg % 4], leg / 2 + 1);
    (0..usize::MAX).flat_map(leg)
}

impl State {
    pub fn start(input: &Input) -> Self {
        Self {
            sand: input.sand.clone(),
            tornado: input.centre(),
            heading: Left,
            lost: 0,
        }
    }

    pub fn drop_sand(&mut self, cell: Pos, amount: i32) {
        if self.sand.contains(cell) {
            self.sand[cell] += amount;
        } else {
            self.lost += i64::from(amount);
        }
    }
}
