//! Writes a Snake input by playing it: the turns and apples are decided as the head gets there.

use super::input::{Input, LAST_SECOND, START, Side, Turn};
use crate::choices::Choices;
use crate::grid::{Dir, Grid, Pos};

/// How much an input may hold.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub side: i32,
    pub apples: usize,
    pub turns: usize,
}

pub(super) struct Walker<'a, 'b> {
    pub choices: &'a mut Choices<'b>,
    pub budget: Budget,
    /// In how many of 16 new cells an apple is laid.
    pub appetite: usize,
    pub alive: bool,
    input: Input,
    /// One more than the second in which the head was last on a cell; 0 for never.
    entered: Grid<u16>,
    head: Pos,
    heading: Dir,
    second: u32,
}

impl<'a, 'b> Walker<'a, 'b> {
    pub fn new(choices: &'a mut Choices<'b>, budget: Budget, appetite: usize) -> Self {
        let mut entered = Grid::filled(budget.side, budget.side, 0);
        entered[START] = 1;
        Self {
            choices,
            budget,
            appetite,
            alive: true,
            input: Input {
                side: budget.side,
                apples: Vec::new(),
                turns: Vec::new(),
            },
            entered,
            head: START,
            heading: Dir::Right,
            second: 0,
        }
    }

    pub fn length(&self) -> i32 {
        self.input.apples.len() as i32 + 1
    }

    pub fn turns_left(&self) -> usize {
        self.budget.turns - self.input.turns.len()
    }

    /// How many safe cells lie in a line after turning to `side`, or straight ahead.
    pub fn room(&self, side: Option<Side>) -> i32 {
        let heading = self.turned(side);
        let blocked = |&steps: &i32| self.is_fatal(self.head.ahead(heading, steps), steps);
        (1..).find(blocked).unwrap_or(1) - 1
    }

    pub fn go(&mut self, steps: i32) {
        for _ in 0..steps {
            let next = self.head.step(self.heading);
            self.alive &= !self.is_fatal(next, 1);
            if !self.alive {
                return;
            }
            if self.entered[next] == 0
                && self.input.apples.len() < self.budget.apples
                && self.choices.chance(self.appetite, 16)
            {
                self.input.apples.push(next);
            }
            self.head = next;
            self.second += 1;
            self.entered[next] = self.second as u16 + 1;
        }
    }

    /// Does nothing where the rules allow no turn.
    pub fn turn(&mut self, side: Side) {
        let (second, latest) = (self.second, self.latest_turn());
        if self.alive && self.turns_left() > 0 && second > latest {
            self.input.turns.push(Turn { second, side });
            self.heading = self.turned(Some(side));
        }
    }

    /// The side with more room, or either if both have some.
    pub fn open_side(&mut self) -> Side {
        match (self.room(Some(Side::Right)), self.room(Some(Side::Left))) {
            (_, 0) => Side::Right,
            (0, _) => Side::Left,
            _ => self.choices.pick(&[Side::Right, Side::Left]),
        }
    }

    /// Runs a rectangle as long as the snake, give or take, so that the outcome hangs on its length.
    pub fn close_loop(&mut self) {
        let half = ((self.length() + self.choices.pick(&[0, 1, 0, 1, -2, 2])) / 2).max(2);
        let roomier = self.room(Some(Side::Left)) > self.room(Some(Side::Right));
        let side = if roomier { Side::Left } else { Side::Right };
        let widest = self.room(Some(side)).clamp(1, half - 1);
        let width = widest + 1 - self.choices.range(1..=widest);
        for steps in [width, half - width, width, half - width] {
            self.turn(side);
            self.go(steps);
        }
    }

    /// Plays on to the end, and sometimes adds apples and turns that are never reached.
    pub fn finish(mut self) -> Input {
        self.go(self.budget.side);
        let spare = match self.choices.below(4) {
            3 => self.choices.edgy(0..=self.turns_left()),
            _ => 0,
        };
        for left in (0..spare.max(usize::from(self.input.turns.is_empty()))).rev() {
            let earliest = self.latest_turn().max(self.second) + 1;
            let latest = LAST_SECOND - left as u32;
            if earliest <= latest {
                let second = match self.choices.below(8) {
                    7 => latest,
                    _ => self.choices.scaled(earliest..=latest.min(earliest + 200)),
                };
                let side = self.choices.pick(&[Side::Right, Side::Left]);
                self.input.turns.push(Turn { second, side });
            }
        }
        if self.choices.chance(1, 4) {
            let untouched = self
                .entered
                .positions()
                .filter(|&cell| self.entered[cell] == 0);
            let count = self
                .choices
                .edgy(0..=self.budget.apples - self.input.apples.len());
            let spare = self.choices.sample(untouched.collect(), count);
            self.input.apples.extend(spare);
        }
        if self.choices.chance(2, 3) {
            self.choices.shuffle(&mut self.input.apples);
        }
        self.input
    }

    fn latest_turn(&self) -> u32 {
        self.input.turns.last().map_or(0, |turn| turn.second)
    }

    fn turned(&self, side: Option<Side>) -> Dir {
        match side {
            None => self.heading,
            Some(Side::Left) => self.heading.counter_clockwise(),
            Some(Side::Right) => self.heading.clockwise(),
        }
    }

    fn is_fatal(&self, cell: Pos, in_seconds: i32) -> bool {
        self.entered.get(cell).is_none_or(|&entered| {
            entered > 0 && self.second as i32 + in_seconds - i32::from(entered) < self.length()
        })
    }
}
