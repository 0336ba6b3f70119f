//! Huge Snake, leg by leg: each new one is held against all the earlier ones.

use super::input::{Input, START, Side, progress, to_wall};
use super::{Event, HugeSnake, State, What};
use crate::grid::{Dir, Pos};
use crate::probe::{Halt, Probe};

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// After the last turn the snake goes on, across the whole board if need be.
    pub last_leg: fn(&Input) -> i32,
    /// The answer if it outlives that leg, given the second. It never does.
    pub survives: fn(i64) -> i64,
    /// How far away the first cell off the board is.
    pub to_wall: fn(i32, &Run) -> i32,
    /// How many cells of a run can meet the body: all of them,
    pub reach: fn(&Run) -> i32,
    /// and none beside them.
    pub width: i32,
    /// Any part of the body is fatal.
    pub is_fatal: fn(&Hit) -> bool,
    /// Of several legs in the way, the least by this is hit: the nearest.
    pub rank: fn(&Hit) -> (i32, i32),
    /// The body, being on the board, comes before the wall.
    pub wall_first: bool,
    pub rotate: fn(Side, Dir) -> Dir,
    /// The fatal second counts, whether or not the snake bites.
    pub counts_fatal: fn(&Run, bool) -> bool,
    /// The clock after a whole leg, and the answer, hold any value.
    pub tick: fn(i64) -> i64,
    pub print: fn(i64) -> i64,
}

pub(super) const RULES: Rules = Rules {
    last_leg: |input| 2 * input.half + 1,
    survives: |second| second,
    to_wall: |half, run| to_wall(half, run.from, run.heading),
    reach: |run| run.cells,
    width: 0,
    is_fatal: |_| true,
    rank: |hit| (hit.distance, 0),
    wall_first: false,
    rotate: Side::of,
    counts_fatal: |_, _| true,
    tick: |second| second,
    print: |second| second,
};

/// Leg number `index`, from 0, as it is planned.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Run {
    pub index: usize,
    pub from: Pos,
    pub heading: Dir,
    pub cells: i32,
    /// It follows the last turn.
    pub last: bool,
}

/// The first cell in which a run meets an earlier leg.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Hit {
    pub cell: Pos,
    pub distance: i32,
    pub leg: usize,
    /// The two lie on one line.
    pub head_on: bool,
    /// The cell is one of that leg's two ends.
    pub at_end: bool,
}

/// A rectangle of cells, from its top left to its bottom right.
#[derive(Clone, Copy)]
struct Span(Pos, Pos);

impl Span {
    fn between(one: Pos, other: Pos) -> Self {
        Self(
            Pos::new(one.row.min(other.row), one.col.min(other.col)),
            Pos::new(one.row.max(other.row), one.col.max(other.col)),
        )
    }

    fn overlaps(self, other: Self) -> bool {
        self.0.row <= other.1.row
            && other.0.row <= self.1.row
            && self.0.col <= other.1.col
            && other.0.col <= self.1.col
    }

    fn nearest(self, to: Pos) -> Pos {
        Pos::new(
            to.row.clamp(self.0.row, self.1.row),
            to.col.clamp(self.0.col, self.1.col),
        )
    }
}

pub(super) fn play(input: &Input, probe: &mut impl Probe<HugeSnake>) -> Result<i64, Halt> {
    let mut body: Vec<Span> = Vec::new();
    let (mut head, mut heading, mut second) = (START, Dir::Right, 0);
    probe.step(0, || State::alive(head, heading, second))?;
    loop {
        let (rules, index) = (probe.rules(), body.len());
        let leg = input.legs.get(index);
        let run = Run {
            index,
            from: head,
            heading,
            cells: leg.map_or((rules.last_leg)(input), |leg| leg.cells),
            last: leg.is_none(),
        };
        let wall = Some((rules.to_wall)(input.half, &run)).filter(|&wall| wall <= run.cells);
        let mut hits = hits(&body, &run, (rules.reach)(&run), rules.width);
        hits.retain(|hit| (rules.is_fatal)(hit) && !(rules.wall_first && wall.is_some()));
        let hit = hits.iter().copied().min_by_key(rules.rank);

        if let Some(cells) = hit.map(|hit| hit.distance).or(wall) {
            let unlived = i32::from(!(rules.counts_fatal)(&run, hit.is_some()));
            second = (rules.print)(second + i64::from(cells - unlived));
            probe.event(|| run.event(cells, second, collision(hit, &hits)));
            probe.step(index as u64 + 1, || State {
                dead: true,
                ..State::alive(head.ahead(heading, cells), heading, second)
            })?;
            return Ok(second);
        }

        head = head.ahead(heading, run.cells);
        second = (rules.tick)(second + i64::from(run.cells));
        let Some(leg) = leg else {
            second = (rules.print)((rules.survives)(second));
            probe.event(|| run.event(run.cells, second, What::Stops));
            probe.step(index as u64 + 1, || State::alive(head, heading, second))?;
            return Ok(second);
        };
        probe.event(|| run.event(run.cells, second, turning(&body, &run, leg.side)));
        body.push(Span::between(run.from, head));
        heading = (rules.rotate)(leg.side, heading);
        probe.step(index as u64 + 1, || State::alive(head, heading, second))?;
    }
}

/// The legs that lie on the first `reach` cells of a run, or within `width` beside them.
fn hits(body: &[Span], run: &Run, reach: i32, width: i32) -> Vec<Hit> {
    let mut hits = Vec::new();
    if reach < 1 {
        return hits;
    }
    let (first, aside) = (run.from.step(run.heading), run.heading.clockwise());
    let last = run.from.ahead(run.heading, reach);
    let way = Span::between(first.ahead(aside, -width), last.ahead(aside, width));
    for (leg, span) in body.iter().enumerate() {
        if span.overlaps(way) {
            let cell = span.nearest(first);
            hits.push(Hit {
                cell,
                distance: progress(run.from, run.heading, cell),
                leg,
                head_on: leg % 2 == run.index % 2,
                at_end: cell == span.0 || cell == span.1,
            });
        }
    }
    hits
}

impl State {
    fn alive(head: Pos, heading: Dir, second: i64) -> Self {
        Self {
            head,
            heading,
            second,
            dead: false,
        }
    }
}

impl Run {
    fn event(self, cells: i32, second: i64, what: What) -> Event {
        Event {
            run: self,
            cells,
            second,
            what,
        }
    }
}

fn collision(hit: Option<Hit>, hits: &[Hit]) -> What {
    hit.map_or(What::HitsWall, |hit| What::Bites {
        hit,
        oldest: hits[0],
        newest: hits[hits.len() - 1],
        farthest: hits.iter().fold(0, |far, hit| far.max(hit.distance)),
    })
}

fn turning(body: &[Span], run: &Run, side: Side) -> What {
    let near = hits(body, run, run.cells + 1, 1);
    let ahead = run.from.ahead(run.heading, run.cells + 1);
    What::Turns {
        side,
        body_ahead: near.iter().any(|hit| hit.cell == ahead),
        grazed: near.iter().any(|hit| hit.distance <= run.cells),
    }
}
