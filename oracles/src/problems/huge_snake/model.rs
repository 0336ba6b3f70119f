//! Huge Snake over a table of rules that mistakes patch.

use super::{reference::Span, *};

#[derive(Clone, Copy)]
pub struct Rules {
    /// How many cells the snake goes after the last turn, given L: enough to leave the board.
    pub last_leg: fn(i32) -> i32,
    /// The answer, given the second, if the snake outlives a `last_leg` that is too short.
    pub survives: fn(i64) -> i64,
    /// How far away the first cell off the board is, given L.
    pub to_wall: fn(i32, Pos, Dir) -> i32,
    /// How many cells of a run are tested against the body.
    pub reach: fn(&Run) -> i32,
    /// How many cells to each side of a run are tested with it.
    pub width: i32,
    /// Whether meeting the body there kills.
    pub is_fatal: fn(&Hit) -> bool,
    /// Of several legs in the way, the least by this is hit: the nearest.
    pub rank: fn(&Hit) -> (i32, i32),
    /// Whether a run that would leave the board ignores the body on its way.
    pub wall_first: bool,
    pub rotate: fn(Hand, Dir) -> Dir,
    /// Whether the fatal second counts, given whether the snake bites itself.
    pub counts_fatal: fn(&Run, bool) -> bool,
    /// What the clock keeps of its value after a whole leg.
    pub tick: fn(i64) -> i64,
    /// What is printed for the last second.
    pub print: fn(i64) -> i64,
}

pub const RULES: Rules = Rules {
    last_leg: |half| 2 * half + 1,
    survives: |second| second,
    to_wall,
    reach: |run| run.cells,
    width: 0,
    is_fatal: |_| true,
    rank: |hit| (hit.distance, 0),
    wall_first: false,
    rotate: Hand::of,
    counts_fatal: |_, _| true,
    tick: |second| second,
    print: |second| second,
};
pub const FUEL: u64 = TURNS.max as u64 + 10;

/// A run that has taken the head `cells` further, up to `second`.
pub struct Event {
    pub run: Run,
    pub cells: i32,
    pub second: i64,
    pub what: What,
}

#[derive(PartialEq)]
pub enum What {
    Turns {
        hand: Hand,
        /// The next cell is body.
        body_ahead: bool,
        /// The run has passed right beside the body.
        grazed: bool,
    },
    HitsWall,
    /// The fatal hit, and all those that lie in the run's way, oldest first.
    Bites(Hit, Vec<Hit>),
    /// Play stops while the snake is alive.
    Stops,
}

/// Leg number `index`, from 0, as it is planned.
#[derive(Clone, Copy)]
pub struct Run {
    pub index: usize,
    pub from: Pos,
    pub heading: Dir,
    pub cells: i32,
    /// Whether it follows the last turn.
    pub last: bool,
}

/// The first cell in which a run meets an earlier leg.
#[derive(Clone, Copy, PartialEq)]
pub struct Hit {
    pub cell: Pos,
    pub distance: i32,
    pub leg: usize,
    /// Whether the run and the leg lie on one line.
    pub head_on: bool,
    /// Whether the cell is one of the leg's two ends.
    pub at_end: bool,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut snake = AT_START;
    let mut body: Vec<Span> = Vec::new();
    probe.step(0, || snake)?;
    while !snake.dead && body.len() <= input.legs.len() {
        let rules = probe.rules();
        let leg = input.legs.get(body.len());
        let run = Run {
            index: body.len(),
            from: snake.head,
            heading: snake.heading,
            cells: leg.map_or((rules.last_leg)(input.half), |leg| leg.cells),
            last: leg.is_none(),
        };
        let wall = (rules.to_wall)(input.half, run.from, run.heading);
        let mut hits = hits(&body, &run, (rules.reach)(&run), rules.width);
        hits.retain(|hit| (rules.is_fatal)(hit) && !(rules.wall_first && wall <= run.cells));
        let hit = hits.iter().copied().min_by_key(rules.rank);

        let cells = hit.map_or(wall.min(run.cells), |hit| hit.distance);
        let second = snake.second + i64::from(cells);
        snake.head = run.from.ahead(run.heading, cells);
        snake.dead = hit.is_some() || wall <= run.cells;
        if snake.dead {
            let uncounted = !(rules.counts_fatal)(&run, hit.is_some());
            snake.second = (rules.print)(second - i64::from(uncounted));
        } else if let Some(leg) = leg {
            snake.second = (rules.tick)(second);
            snake.heading = (rules.rotate)(leg.hand, run.heading);
        } else {
            snake.second = (rules.print)((rules.survives)((rules.tick)(second)));
        }
        probe.event(|| Event {
            run,
            cells,
            second: snake.second,
            what: match hit {
                Some(hit) => What::Bites(hit, hits),
                None if snake.dead => What::HitsWall,
                None => leg.map_or(What::Stops, |leg| turning(&body, &run, leg.hand)),
            },
        });
        body.push(Span::between(run.from, snake.head));
        probe.step(body.len() as u64, || snake)?;
    }
    Ok(snake.second)
}

/// The legs that lie on the first `reach` cells of a run, or within `width` beside them.
fn hits(body: &[Span], run: &Run, reach: i32, width: i32) -> Vec<Hit> {
    let (first, aside) = (run.from.step(run.heading), run.heading.clockwise());
    let last = run.from.ahead(run.heading, reach);
    let way = Span::between(first.ahead(aside, -width), last.ahead(aside, width));
    let mut hits = Vec::new();
    for (leg, span) in body.iter().enumerate() {
        if reach > 0 && span.overlaps(way) {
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

fn turning(body: &[Span], run: &Run, hand: Hand) -> What {
    let near = hits(body, run, run.cells + 1, 1);
    let ahead = run.from.ahead(run.heading, run.cells + 1);
    What::Turns {
        hand,
        body_ahead: near.iter().any(|hit| hit.cell == ahead),
        grazed: near.iter().any(|hit| hit.distance <= run.cells),
    }
}
