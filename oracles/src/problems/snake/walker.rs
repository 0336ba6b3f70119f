//! Writes a Snake input by playing it: the turns and apples are decided as the head gets there.

use super::*;

/// How much an input may hold.
#[derive(Clone, Copy)]
pub struct Budget {
    pub side: i32,
    pub apples: usize,
    pub turns: usize,
}

pub struct Walker<'a, 'b> {
    pub choices: &'a mut Choices<'b>,
    budget: Budget,
    /// In how many of 16 new cells an apple is laid.
    pub appetite: usize,
    alive: bool,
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
            input: Input::bare(budget.side),
            entered,
            head: START,
            heading: Dir::Right,
            second: 0,
        }
    }

    fn length(&self) -> i32 {
        self.input.apples.len() as i32 + 1
    }

    /// Whether the snake is alive, and has more than `reserve` turns left.
    pub fn can_turn(&self, reserve: usize) -> bool {
        self.alive && self.input.turns.len() + reserve < self.budget.turns
    }

    /// How many safe cells lie in a line after turning to `hand`, or straight ahead.
    pub fn room(&self, hand: Option<Hand>) -> i32 {
        let heading = hand.map_or(self.heading, |hand| hand.of(self.heading));
        let is_safe = |&steps: &i32| self.is_safe(self.head.ahead(heading, steps), steps);
        (1..).take_while(is_safe).count() as i32
    }

    pub fn roomier_hand(&self) -> Hand {
        HANDS[usize::from(self.room(Some(Hand::Left)) > self.room(Some(Hand::Right)))]
    }

    pub fn go(&mut self, steps: i32) {
        for _ in 0..steps {
            let next = self.head.step(self.heading);
            self.alive &= self.is_safe(next, 1);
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
    pub fn turn(&mut self, hand: Hand) {
        let second = self.second;
        if self.can_turn(0) && second > last_second(&self.input.turns) {
            self.input.turns.push(Turn { second, hand });
            self.heading = hand.of(self.heading);
        }
    }

    /// Takes safe legs of up to `longest` cells until only `reserve` turns are left.
    pub fn roam(mut self, longest: i32, reserve: usize) -> Self {
        loop {
            let steps = self.choices.edgy(1..=self.room(None).clamp(1, longest));
            self.go(steps);
            if !self.can_turn(reserve) {
                return self;
            }
            let hand = match (self.room(Some(Hand::Right)), self.room(Some(Hand::Left))) {
                (_, 0) => Hand::Right,
                (0, _) => Hand::Left,
                _ => self.choices.pick(&HANDS),
            };
            self.turn(hand);
        }
    }

    /// Runs a rectangle as long as the snake, give or take, so that the outcome hangs on its length.
    pub fn close_loop(&mut self) {
        let half = ((self.length() + self.choices.pick(&[0, 1, 0, 1, -2, 2])) / 2).max(2);
        let hand = self.roomier_hand();
        let widest = self.room(Some(hand)).clamp(1, half - 1);
        let width = widest + 1 - self.choices.range(1..=widest);
        for steps in [width, half - width, width, half - width] {
            self.turn(hand);
            self.go(steps);
        }
    }

    /// Plays on to the end, and sometimes adds apples and turns that are never reached.
    pub fn finish(mut self) -> Input {
        self.go(self.budget.side);
        let (choices, mut input) = (self.choices, self.input);
        let spare = match choices.below(4) {
            3 => choices.edgy(0..=self.budget.turns - input.turns.len()),
            _ => 0,
        };
        for left in (0..spare.max(usize::from(input.turns.is_empty()))).rev() {
            let earliest = last_second(&input.turns).max(self.second) + 1;
            let latest = LAST_SECOND - left as u32;
            if earliest <= latest {
                let second = match choices.below(8) {
                    7 => latest,
                    _ => choices.scaled(earliest..=latest.min(earliest + 200)),
                };
                let hand = choices.pick(&HANDS);
                input.turns.push(Turn { second, hand });
            }
        }
        if choices.chance(1, 4) {
            let untouched = self.entered.find(|&entered| entered == 0).collect();
            let count = choices.edgy(0..=self.budget.apples - input.apples.len());
            input.apples.extend(choices.sample(untouched, count));
        }
        if choices.chance(2, 3) {
            choices.shuffle(&mut input.apples);
        }
        input
    }

    fn is_safe(&self, cell: Pos, in_seconds: i32) -> bool {
        self.entered.get(cell).is_some_and(|&entered| {
            entered == 0 || self.second as i32 + in_seconds - i32::from(entered) >= self.length()
        })
    }
}
