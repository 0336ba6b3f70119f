//! Marble Escape over a table of rules that mistakes patch.

use super::*;

pub const RED: usize = 0;
pub const BLUE: usize = 1;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The order in which the tilts are tried. Under the right rules it makes no difference.
    pub order: [Dir; 4],
    /// Rolls a lone marble up to a wall, or into the hole.
    pub roll: fn(&Input, Pos, Dir) -> Roll,
    /// Which of two marbles bound for one cell stops a cell short, given the one that is behind.
    pub stops_short: fn(usize, Dir) -> Option<usize>,
    /// Judges a tilt by the rolls of red and blue: red must drop, and blue must not.
    pub judge: fn(Roll, Roll) -> Verdict,
    /// Whether blue's cell is a part of a visited position.
    pub remembers_blue: bool,
    /// Whether the start counts as visited. Under the right rules that makes no difference.
    pub marks_start: bool,
    /// The most tilts that count.
    pub limit: i64,
}

pub const RULES: Rules = Rules {
    order: Dir::ALL,
    roll,
    stops_short: |behind, _| Some(behind),
    judge: |red, blue| verdict(red.drops, blue.drops),
    remembers_blue: true,
    marks_start: true,
    limit: LIMIT,
};
/// Four tilts from each pair of cells.
pub const FUEL: u64 = 4 * 64 * 64 + 2;

/// The search tries a tilt, as number `tilts` of its line.
#[derive(Clone, Copy)]
pub struct Event {
    pub tilts: i64,
    pub dir: Dir,
    pub from: Marbles,
    pub to: Marbles,
    /// Each marble would have stopped on the same cell without the other.
    pub collide: bool,
    pub verdict: Verdict,
    /// The search goes on from here, as it has not been here before.
    pub is_new: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Wins,
    GoesOn,
    DeadEnd,
    /// The whole search ends without an answer, which only wrong rules say.
    Abandons,
}

pub fn verdict(red_drops: bool, blue_drops: bool) -> Verdict {
    match (red_drops, blue_drops) {
        (_, true) => Verdict::DeadEnd,
        (true, false) => Verdict::Wins,
        (false, false) => Verdict::GoesOn,
    }
}

/// Where a marble ends if the other is not there, and how far it has come.
#[derive(Clone, Copy)]
pub struct Roll {
    pub cell: Pos,
    pub cells: i32,
    pub drops: bool,
}

pub fn roll(input: &Input, mut cell: Pos, dir: Dir) -> Roll {
    let mut cells = 0;
    while cell != input.hole && !input.walls[cell.step(dir)] {
        cell = cell.step(dir);
        cells += 1;
    }
    let drops = cell == input.hole;
    Roll { cell, cells, drops }
}

impl Event {
    /// Tilts the board from a position, as number `tilts` of its line.
    pub fn of(input: &Input, rules: &Rules, (from, tilts): (Marbles, i64), dir: Dir) -> Self {
        let [red, blue] = [from.red, from.blue].map(|at| (rules.roll)(input, at, dir));
        let collide = red.cell == blue.cell && !red.drops && red.cells != blue.cells;
        let behind = if red.cells > blue.cells { RED } else { BLUE };
        let mut ends = [red.cell, blue.cell];
        if collide && let Some(marble) = (rules.stops_short)(behind, dir) {
            ends[marble] = ends[marble].step(dir.opposite());
        }
        let verdict = (rules.judge)(red, blue);
        let [red, blue] = ends;
        Self {
            tilts,
            dir,
            from,
            to: Marbles { red, blue },
            collide,
            verdict,
            is_new: false,
        }
    }
}

pub type Watcher<'a> = Probe<'a, Rules, State, Event>;

pub fn play(input: &Input, probe: &mut Watcher) -> Result<i64, Halt> {
    let mut visited = reference::Visited::default();
    let mut visit = |Marbles { red, blue }: Marbles, rules: &Rules| {
        let blue = if rules.remembers_blue { blue } else { red };
        visited.insert(Marbles { red, blue })
    };
    if probe.rules().marks_start {
        visit(input.start, probe.rules());
    }
    let mut queue = VecDeque::from([(input.start, 1)]);
    let mut tried = 0;
    probe.step(tried, || State::at(input.start, None))?;
    while let Some((from, tilts)) = queue.pop_front() {
        for turn in 0..4 {
            let rules = probe.rules();
            if tilts > rules.limit {
                return Ok(NO_WAY);
            }
            let tilt = Event::of(input, rules, (from, tilts), rules.order[turn]);
            let Event {
                dir, to, verdict, ..
            } = tilt;
            let is_new = verdict == Verdict::GoesOn && visit(to, rules);
            probe.event(|| Event { is_new, ..tilt });
            tried += 1;
            probe.step(tried, || State::at(to, Some((from, dir))))?;
            match verdict {
                Verdict::Wins => return Ok(tilts),
                Verdict::Abandons => return Ok(NO_WAY),
                _ if is_new => queue.push_back((to, tilts + 1)),
                _ => {}
            }
        }
    }
    Ok(NO_WAY)
}
