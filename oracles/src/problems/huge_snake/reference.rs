//! Huge Snake, leg by leg: each new one is held against all the earlier ones.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut snake = AT_START;
    let mut body: Vec<Span> = Vec::new();
    while !snake.dead {
        let (from, heading) = (snake.head, snake.heading);
        // Without a turn left the snake goes straight on, and a wall is always in its way.
        let leg = input.legs.get(body.len());
        let mut fatal = to_wall(input.half, from, heading);
        let cells = leg.map_or(fatal, |leg| leg.cells.min(fatal));
        let way = Span::between(from.step(heading), from.ahead(heading, cells));
        for span in body.iter().filter(|span| span.overlaps(way)) {
            fatal = fatal.min(progress(from, heading, span.nearest(from.step(heading))));
        }
        snake.head = from.ahead(heading, cells.min(fatal));
        snake.second += i64::from(cells.min(fatal));
        match leg {
            Some(leg) if cells < fatal => snake.heading = leg.hand.of(heading),
            _ => snake.dead = true,
        }
        body.push(Span::between(from, snake.head));
        seen.checkpoint(body.len() as u64, || snake);
    }
    snake.second
}

/// A rectangle of cells, from its top left to its bottom right.
#[derive(Clone, Copy)]
pub struct Span(pub Pos, pub Pos);

impl Span {
    pub fn between(one: Pos, other: Pos) -> Self {
        let top_left = Pos::new(one.row.min(other.row), one.col.min(other.col));
        let bottom_right = Pos::new(one.row.max(other.row), one.col.max(other.col));
        Self(top_left, bottom_right)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let shares_rows = self.0.row <= other.1.row && other.0.row <= self.1.row;
        shares_rows && self.0.col <= other.1.col && other.0.col <= self.1.col
    }

    /// Its cell that is nearest to `cell`.
    pub fn nearest(self, cell: Pos) -> Pos {
        let row = cell.row.clamp(self.0.row, self.1.row);
        Pos::new(row, cell.col.clamp(self.0.col, self.1.col))
    }
}
