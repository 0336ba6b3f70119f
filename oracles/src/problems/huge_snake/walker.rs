//! Writes an input while playing it, so that a shape knows how much room the snake has.

use super::{fast::Body, *};

pub struct Walker<'c, 'b> {
    pub choices: &'c mut Choices<'b>,
    pub second: i64,
    input: Input,
    /// The most that the input may have.
    turns: usize,
    body: Body,
    corners: Vec<Pos>,
    head: Pos,
    heading: Dir,
}

impl<'c, 'b> Walker<'c, 'b> {
    pub fn new(choices: &'c mut Choices<'b>, half: i32, turns: usize) -> Self {
        let legs = Vec::with_capacity(turns);
        Self {
            choices,
            second: 0,
            input: Input { half, legs },
            turns,
            body: Body::new(half),
            corners: vec![START],
            head: START,
            heading: Dir::Right,
        }
    }

    /// Whether it can live through another leg, and then still have `reserve` turns.
    pub fn can_go(&self, reserve: usize) -> bool {
        self.input.legs.len() + reserve < self.turns
            && self.body.room(self.head, self.heading, 1) > 0
    }

    /// How many cells straight on are safe.
    pub fn room(&self) -> i32 {
        self.body.room(self.head, self.heading, MAX_CELLS)
    }

    /// The room that it would have after a leg, and whether the wall is what limits it.
    fn room_after(&self, cells: i32, hand: Hand) -> (i32, bool) {
        let (head, heading) = (self.head.ahead(self.heading, cells), hand.of(self.heading));
        let room = self.body.room(head, heading, MAX_CELLS);
        (room, room + 1 == to_wall(self.input.half, head, heading))
    }

    pub fn roomier_hand(&self, cells: i32) -> Hand {
        let [left, right] = Hand::BOTH.map(|hand| self.room_after(cells, hand).0);
        Hand::BOTH[usize::from(right > left)]
    }

    /// Takes a leg, which must be within its room.
    pub fn go(&mut self, cells: i32, hand: Hand) {
        self.head = self.body.lay(self.head, self.heading, cells);
        self.heading = hand.of(self.heading);
        self.second += i64::from(cells);
        self.corners.push(self.head);
        self.input.legs.push(Leg { cells, hand });
    }

    /// Takes a leg of about `stride` cells at most. With a clear view of a wall it is not shut in,
    /// so it looks for one, further and further on.
    pub fn stroll(&mut self, stride: i32) {
        let room = self.room();
        let mut cells = 1;
        for attempt in 0..10 {
            cells = self.choices.range(1..=room.min(stride << (attempt / 2)));
            let hand = self.choices.pick(&Hand::BOTH);
            if let (2.., true) = self.room_after(cells, hand) {
                return self.go(cells, hand);
            }
        }
        self.go(cells, self.roomier_hand(cells));
    }

    /// Lines up with the start or another corner, or just beside it, and turns that way.
    fn aim(&mut self) -> bool {
        let room = self.room();
        for _ in 0..6 {
            let corner = match self.choices.below(4) {
                0 => START,
                1 => self.corners[self.corners.len() - self.choices.scaled(1..=self.corners.len())],
                _ => self.choices.pick(&self.corners),
            };
            let miss = self.choices.pick(&[0, 0, 0, 1, -1]);
            let cells = progress(self.head, self.heading, corner) + miss;
            let right = progress(self.head, self.heading.clockwise(), corner) > 0;
            let hand = Hand::BOTH[usize::from(right)];
            if (1..=room).contains(&cells) && !self.room_after(cells, hand).1 {
                self.go(cells, hand);
                return true;
            }
        }
        false
    }

    /// Spends the turns that are left on getting the body in its way.
    pub fn hunt(&mut self, stride: i32) {
        let hand = self.choices.pick(&Hand::BOTH);
        while self.can_go(0) && !self.aim() {
            let cells = self.choices.range(1..=self.room().min(stride));
            self.go(cells, hand);
        }
    }

    /// Dies straight ahead: after the last turn, or on a listed leg that just gets there or goes on.
    pub fn finish(mut self) -> Input {
        let spare = (self.turns - self.input.legs.len()).min(3);
        let (fatal, wall) = (self.room() + 1, 2 * self.input.half + 1);
        for _ in 0..self.choices.pick(&[0, 0, 0, 1, 1, 3]).min(spare) {
            let any = self.choices.range(fatal..=wall);
            let cells = self.choices.pick(&[fatal, fatal, fatal + 1, wall, any]);
            let cells = cells.min(MAX_CELLS);
            let hand = self.choices.pick(&Hand::BOTH);
            self.input.legs.push(Leg { cells, hand });
        }
        self.input
    }
}
