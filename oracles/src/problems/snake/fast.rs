//! Snake, a straight run at a time.
//!
//! Apples are a word for each row and column, and the body is a ring of the runs that it still
//! lies on. A new run gathers what blocks its line into one word, and counts zeros to its end.

use super::*;

const LINES: usize = SIDE.max as usize;
/// A power of two above the most runs that a body can lie on.
const RING: usize = 128;

/// The cells `from + sign * 0..=steps` of one row or column, the first entered in second `start`.
#[derive(Clone, Copy, Default)]
struct Run {
    /// 0 along a row, 1 along a column.
    axis: u8,
    sign: i8,
    line: u8,
    from: u8,
    start: u16,
    steps: u16,
}

impl Run {
    /// The place on its line that this run reaches after so many steps.
    fn place(self, steps: i32) -> i32 {
        i32::from(self.from) + i32::from(self.sign) * steps
    }

    fn end(self) -> i32 {
        self.place(self.steps.into())
    }

    /// How far along this run a place on its line is.
    fn distance(self, place: i32) -> i32 {
        (place - i32::from(self.from)) * i32::from(self.sign)
    }

    /// The bits of the first `steps` cells after the start.
    fn mask(self, steps: i32) -> u128 {
        let lowest = self.place(if self.sign > 0 { 1 } else { steps });
        ((1 << steps) - 1) << lowest
    }

    /// The first cell of `old` that this run would enter: its distance, and when `old` was there.
    fn meets(self, old: Run) -> Option<(i32, i32)> {
        let (distance, along_old) = if old.axis != self.axis {
            let distance = self.distance(old.line.into());
            (distance, old.distance(self.line.into()))
        } else if old.line == self.line {
            let nearest = self.distance(old.from.into()).min(self.distance(old.end()));
            let distance = nearest.max(1);
            (distance, old.distance(self.place(distance)))
        } else {
            return None;
        };
        (distance > 0 && (0..=old.steps.into()).contains(&along_old))
            .then_some((distance, i32::from(old.start) + along_old))
    }

    fn cell(self, steps: i32) -> Pos {
        match self.axis {
            0 => Pos::new(self.line.into(), self.place(steps)),
            _ => Pos::new(self.place(steps), self.line.into()),
        }
    }

    /// The run that starts where this one ends.
    fn turned(self, hand: Hand) -> Self {
        let keeps_sign = (self.axis == 0) == (hand == Hand::Right);
        Self {
            axis: 1 - self.axis,
            sign: if keeps_sign { self.sign } else { -self.sign },
            line: self.end() as u8,
            from: self.line,
            start: self.start + self.steps,
            steps: 0,
        }
    }
}

struct Board {
    /// By axis, then by line.
    apples: [[u128; LINES]; 2],
    ring: [Run; RING],
    oldest: usize,
    next: usize,
    length: i32,
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut board = Board {
        apples: [[0; LINES]; 2],
        ring: [Run::default(); RING],
        oldest: 0,
        next: 0,
        length: 1,
    };
    for apple in &input.apples {
        board.apples[0][apple.row as usize] |= 1 << apple.col;
        board.apples[1][apple.col as usize] |= 1 << apple.row;
    }
    let mut run = Run {
        sign: 1,
        ..Run::default()
    };
    let mut turns = input.turns.iter();
    loop {
        let turn = turns.next();
        let wanted = turn.map_or(i32::MAX, |turn| turn.second as i32 - i32::from(run.start));
        let room = board.room(run, input.side);
        run.steps = wanted.min(room) as u16;
        board.lay(run);
        let second = u64::from(run.start + run.steps);
        let Some(turn) = turn.filter(|_| wanted <= room) else {
            seen.checkpoint(second + 1, || board.state(input, run, true));
            return second as i64 + 1;
        };
        run = run.turned(turn.hand);
        seen.checkpoint(second, || board.state(input, run, false));
    }
}

impl Board {
    /// How many steps the run can take and live.
    fn room(&self, run: Run, side: i32) -> i32 {
        let apples = self.apples[usize::from(run.axis)][usize::from(run.line)];
        let wall = run.distance(if run.sign > 0 { side } else { -1 });
        // Bit d: the cell at distance d is occupied when the head gets there.
        let mut occupied: u128 = 1 << wall;
        // The newest run only touches this one at its start.
        for index in self.oldest..self.next.saturating_sub(1) {
            if let Some((distance, entered)) = run.meets(self.ring[index % RING]) {
                let grown = (apples & run.mask(distance - 1)).count_ones() as i32;
                let age = i32::from(run.start) + distance - entered;
                occupied |= u128::from(age <= self.length + grown) << distance;
            }
        }
        occupied.trailing_zeros() as i32 - 1
    }

    /// Eats along the run, adds it to the body, and drops the runs that the tail has left.
    fn lay(&mut self, run: Run) {
        let (axis, line) = (usize::from(run.axis), usize::from(run.line));
        let mut eaten = self.apples[axis][line] & run.mask(run.steps.into());
        self.apples[axis][line] ^= eaten;
        while eaten != 0 {
            self.apples[1 - axis][eaten.trailing_zeros() as usize] ^= 1 << line;
            self.length += 1;
            eaten &= eaten - 1;
        }
        self.ring[self.next % RING] = run;
        self.next += 1;
        let tail_entered = i32::from(run.start + run.steps) - self.length + 1;
        let left = |old: Run| i32::from(old.start + old.steps) < tail_entered;
        while left(self.ring[self.oldest % RING]) {
            self.oldest += 1;
        }
    }

    fn state(&self, input: &Input, run: Run, dead: bool) -> State {
        let tail_entered = i32::from(run.start + run.steps) - self.length + 1;
        let mut body = Vec::with_capacity(self.length as usize);
        for old in (self.oldest..self.next).map(|index| self.ring[index % RING]) {
            let first = tail_entered + body.len() as i32 - i32::from(old.start);
            body.extend((first..=old.steps.into()).map(|steps| old.cell(steps)));
        }
        let mut apples = Vec::with_capacity(input.apples.len());
        for row in 0..input.side {
            let mut word = self.apples[0][row as usize];
            while word != 0 {
                apples.push(Pos::new(row, word.trailing_zeros() as i32));
                word &= word - 1;
            }
        }
        let headings = [[Dir::Left, Dir::Right], [Dir::Up, Dir::Down]];
        let heading = headings[usize::from(run.axis)][usize::from(run.sign > 0)];
        State::new(body, heading, apples, dead)
    }
}
