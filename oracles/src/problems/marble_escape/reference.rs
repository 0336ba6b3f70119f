//! Marble Escape as a breadth-first search, with each marble rolled cell by cell.

use std::collections::VecDeque;

use super::input::{Input, Tile};
use super::{Event, LIMIT, MarbleEscape, Marbles, NO_WAY, State, Verdict};
use crate::grid::{Dir, Grid, Pos};
use crate::probe::{Halt, Probe};

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// All four tilts are tried. Under the right rules their order makes no difference.
    pub order: [Dir; 4],
    /// A marble rolls up to a wall, or into the hole.
    pub roll: fn(&Grid<Tile>, Pos, Dir) -> Roll,
    /// Of red and blue bound for one cell, the one from farther away stops a cell short.
    pub separate: fn(&mut Roll, &mut Roll, Dir),
    /// Red must drop, and blue must not.
    pub judge: fn(Roll, Roll) -> Verdict,
    /// A position is the cells of both marbles.
    pub position: fn(Marbles) -> Marbles,
    /// The start counts as visited. Under the right rules that makes no difference.
    pub marks_start: bool,
    /// Ten tilts are allowed.
    pub limit: i64,
}

pub(super) const RULES: Rules = Rules {
    order: Dir::ALL,
    roll,
    separate: |red, blue, dir| {
        let later = if red.cells > blue.cells { red } else { blue };
        later.back_off(dir);
    },
    judge: |red, blue| match (red.drops, blue.drops) {
        (_, true) => Verdict::DeadEnd,
        (true, false) => Verdict::Wins,
        (false, false) => Verdict::GoesOn,
    },
    position: |marbles| marbles,
    marks_start: true,
    limit: LIMIT,
};

/// Where a marble ends if the other is not there, and how far it has come.
#[derive(Clone, Copy)]
pub(crate) struct Roll {
    pub cell: Pos,
    pub cells: i32,
    pub drops: bool,
}

impl Roll {
    pub fn back_off(&mut self, dir: Dir) {
        self.cell = self.cell.step(dir.opposite());
    }
}

pub(super) fn roll(board: &Grid<Tile>, mut cell: Pos, dir: Dir) -> Roll {
    let mut cells = 0;
    while board[cell] != Tile::Hole && board[cell.step(dir)] != Tile::Wall {
        cell = cell.step(dir);
        cells += 1;
    }
    let drops = board[cell] == Tile::Hole;
    Roll { cell, cells, drops }
}

/// The positions that the search has reached.
struct Visited([[[[bool; 10]; 10]; 10]; 10]);

impl Visited {
    /// Says whether the position is new.
    fn insert(&mut self, Marbles { red, blue }: Marbles) -> bool {
        let with_red = &mut self.0[red.row as usize][red.col as usize];
        !std::mem::replace(&mut with_red[blue.row as usize][blue.col as usize], true)
    }
}

pub(super) fn search(input: &Input, probe: &mut impl Probe<MarbleEscape>) -> Result<i64, Halt> {
    let mut visited = Visited([[[[false; 10]; 10]; 10]; 10]);
    if probe.rules().marks_start {
        visited.insert((probe.rules().position)(input.start));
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
            let dir = rules.order[turn];
            let mut red = (rules.roll)(&input.board, from.red, dir);
            let mut blue = (rules.roll)(&input.board, from.blue, dir);
            let collide = red.cell == blue.cell && !red.drops && red.cells != blue.cells;
            if collide {
                (rules.separate)(&mut red, &mut blue, dir);
            }
            let to = Marbles {
                red: red.cell,
                blue: blue.cell,
            };
            let verdict = (rules.judge)(red, blue);
            let is_new = verdict == Verdict::GoesOn && visited.insert((rules.position)(to));
            probe.event(|| Event {
                tilts,
                dir,
                from,
                to,
                collide,
                verdict,
                is_new,
            });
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
