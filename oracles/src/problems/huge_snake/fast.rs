//! Huge Snake, with the legs sorted by heading into blocks that a run can pass over whole.
//!
//! Only legs across the run matter: one on its own line is first met at an end, which is the start
//! cell or belongs to a leg across it too. Legs of one heading lie together even in a spiral, so
//! their blocks have tight bounds.

use super::*;

const BLOCK: usize = 16;

/// The cells `low..=high` along each of the parallel lines `first..=last`.
#[derive(Clone, Copy)]
struct Bounds {
    first: i32,
    last: i32,
    low: i32,
    high: i32,
}

impl Bounds {
    const EMPTY: Self = Self {
        first: i32::MAX,
        last: i32::MIN,
        low: i32::MAX,
        high: i32::MIN,
    };

    fn add(&mut self, line: i32, low: i32, high: i32) {
        (self.first, self.last) = (self.first.min(line), self.last.max(line));
        (self.low, self.high) = (self.low.min(low), self.high.max(high));
    }

    fn meets(&self, ray: Ray) -> bool {
        (self.first <= ray.high)
            & (ray.low <= self.last)
            & (self.low <= ray.line)
            & (ray.line <= self.high)
    }
}

/// The cells `low..=high` of one line, which runs across those of the legs that it is tested on.
#[derive(Clone, Copy)]
struct Ray {
    line: i32,
    low: i32,
    high: i32,
}

/// An array for each field, so that a whole block is tested with a few vector instructions.
struct Block {
    bounds: Bounds,
    line: [i32; BLOCK],
    low: [i32; BLOCK],
    high: [i32; BLOCK],
}

impl Block {
    const EMPTY: Self = Self {
        bounds: Bounds::EMPTY,
        line: [i32::MAX; BLOCK],
        low: [0; BLOCK],
        high: [0; BLOCK],
    };

    fn crosses(&self, slot: usize, ray: Ray) -> bool {
        (ray.low <= self.line[slot])
            & (self.line[slot] <= ray.high)
            & (self.low[slot] <= ray.line)
            & (ray.line <= self.high[slot])
    }
}

/// The legs of one heading, oldest first.
struct Parallels {
    bounds: Bounds,
    blocks: Vec<Block>,
    len: usize,
}

impl Parallels {
    const EMPTY: Self = Self {
        bounds: Bounds::EMPTY,
        blocks: Vec::new(),
        len: 0,
    };

    #[inline(always)]
    fn add(&mut self, line: i32, low: i32, high: i32) {
        let (block, slot) = (self.len / BLOCK, self.len % BLOCK);
        if slot == 0 {
            self.blocks.push(Block::EMPTY);
        }
        let block = &mut self.blocks[block];
        (block.line[slot], block.low[slot], block.high[slot]) = (line, low, high);
        block.bounds.add(line, low, high);
        self.bounds.add(line, low, high);
        self.len += 1;
    }

    /// Lowers `nearest` to the distance from `from` of any leg that the ray crosses.
    #[inline(always)]
    fn search(&self, ray: Ray, from: i32, nearest: &mut i32) {
        if !self.bounds.meets(ray) {
            return;
        }
        for block in self.blocks.iter().filter(|block| block.bounds.meets(ray)) {
            if (0..BLOCK).fold(false, |any, slot| any | block.crosses(slot, ray)) {
                for slot in (0..BLOCK).filter(|&slot| block.crosses(slot, ray)) {
                    *nearest = (*nearest).min((block.line[slot] - from).abs());
                }
            }
        }
    }
}

/// The snake so far. Headings are numbered as `Dir` does, so the odd ones run along a row.
pub struct Body {
    half: i32,
    by_heading: [Parallels; 4],
    /// The last leg and its heading. The next run cannot meet it, so it is stored after that.
    neck: Option<(Ray, Dir)>,
}

/// A cell's line, its place on that line, and the sign of a step, for a heading.
fn locate(cell: Pos, heading: usize) -> (i32, i32, i32) {
    let sign = if heading == 1 || heading == 2 { 1 } else { -1 };
    if heading % 2 == 1 {
        (cell.row, cell.col, sign)
    } else {
        (cell.col, cell.row, sign)
    }
}

impl Body {
    pub fn new(half: i32) -> Self {
        Self {
            half,
            by_heading: [Parallels::EMPTY; 4],
            neck: None,
        }
    }

    /// How many of the next `wanted` cells the head can enter and live.
    #[inline(always)]
    pub fn room(&self, head: Pos, heading: Dir, wanted: i32) -> i32 {
        let heading = heading as usize;
        let (line, place, sign) = locate(head, heading);
        let open = wanted.min(self.half - place * sign);
        let (low, high) = match sign {
            1 => (place + 1, place + open),
            _ => (place - open, place - 1),
        };
        let mut nearest = open + 1;
        if line == 0 && low <= 0 && 0 <= high {
            nearest = place.abs();
        }
        for across in [heading + 1, heading + 3] {
            self.by_heading[across % 4].search(Ray { line, low, high }, place, &mut nearest);
        }
        nearest - 1
    }

    /// Adds a leg, and gives the cell on which it ends.
    #[inline(always)]
    pub fn lay(&mut self, head: Pos, heading: Dir, cells: i32) -> Pos {
        let (line, place, sign) = locate(head, heading as usize);
        let end = place + sign * cells;
        let (low, high) = (place.min(end), place.max(end));
        if let Some((leg, heading)) = self.neck.replace((Ray { line, low, high }, heading)) {
            self.by_heading[heading as usize].add(leg.line, leg.low, leg.high);
        }
        head.ahead(heading, cells)
    }
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut body, mut snake) = (Body::new(input.half), AT_START);
    let mut step = 0;
    while !snake.dead {
        let (head, heading, leg) = (snake.head, snake.heading, input.legs.get(step));
        let room = body.room(head, heading, leg.map_or(i32::MAX, |leg| leg.cells));
        if let Some(leg) = leg.filter(|leg| leg.cells == room) {
            snake.head = body.lay(head, heading, room);
            let quarters = if leg.hand == Hand::Right { 1 } else { 3 };
            snake.heading = Dir::ALL[(heading as usize + quarters) % 4];
        } else {
            (snake.head, snake.dead) = (head.ahead(heading, room + 1), true);
        }
        snake.second += i64::from(room) + i64::from(snake.dead);
        step += 1;
        seen.checkpoint(step as u64, || snake);
    }
    snake.second
}
