//! Rolling a Die, command by command, as the rules tell it.

use super::input::Input;
use super::{Event, Landing, RollingDie, State};
use crate::grid::{Dir, Grid, Pos};
use crate::probe::{Halt, Probe};

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// The start is given as row, then column.
    pub start: fn(Pos) -> Pos,
    /// East and west change the column, and north and south the row.
    pub target: fn(Pos, Dir) -> Pos,
    /// The die stays on the map.
    pub allows: fn(&Grid<u8>, Pos) -> bool,
    pub skipped: Effects,
    pub roll: fn(Die, Dir) -> Die,
    /// The cell and the bottom face, after the die has landed on 0. The face is copied.
    pub stamp: fn(u8) -> (u8, u8),
    /// The same after it has landed on another number, which moves to the face.
    pub pick_up: fn(u8, u8) -> (u8, u8),
    /// The top face is printed.
    pub shown: fn(Die) -> usize,
}

/// The parts of a command that take place.
#[derive(Clone, Copy)]
pub(crate) struct Effects {
    pub moves: bool,
    pub rolls: bool,
    pub trades: bool,
    pub prints: bool,
}

impl Effects {
    pub const fn all(happen: bool) -> Self {
        Self {
            moves: happen,
            rolls: happen,
            trades: happen,
            prints: happen,
        }
    }
}

pub(super) const RULES: Rules = Rules {
    start: |start| start,
    target: Pos::step,
    allows: Grid::contains,
    skipped: Effects::all(false),
    roll: Die::rolled,
    stamp: |bottom| (bottom, bottom),
    pick_up: |cell, _| (0, cell),
    shown: |die| die.top,
};

/// Which of the six faces points each way.
#[derive(Clone, Copy)]
pub(crate) struct Die {
    pub top: usize,
    pub bottom: usize,
    pub north: usize,
    pub south: usize,
    pub east: usize,
    pub west: usize,
}

impl Die {
    pub const START: Self = Self {
        top: 0,
        north: 1,
        east: 2,
        west: 3,
        south: 4,
        bottom: 5,
    };

    pub fn rolled(self, dir: Dir) -> Self {
        let Self { top, bottom, .. } = self;
        let mut die = self;
        match dir {
            Dir::Right => {
                (die.east, die.bottom, die.west, die.top) = (top, self.east, bottom, self.west)
            }
            Dir::Left => {
                (die.west, die.bottom, die.east, die.top) = (top, self.west, bottom, self.east)
            }
            Dir::Up => {
                (die.north, die.bottom, die.south, die.top) = (top, self.north, bottom, self.south)
            }
            Dir::Down => {
                (die.south, die.bottom, die.north, die.top) = (top, self.south, bottom, self.north)
            }
        }
        die
    }
}

struct World {
    map: Grid<u8>,
    cell: Pos,
    die: Die,
    /// The number on each face.
    faces: [u8; 6],
    printed: Vec<i64>,
}

impl World {
    #[inline(always)]
    fn obey(&mut self, dir: Dir, effects: Effects, rules: &Rules) -> Result<Option<Landing>, Halt> {
        if effects.moves {
            self.cell = (rules.target)(self.cell, dir);
        }
        if effects.rolls {
            self.die = (rules.roll)(self.die, dir);
        }
        let mut landing = None;
        if effects.trades {
            let found = *self.map.get(self.cell).ok_or(Halt::Crash)?;
            let bottom = self.faces[self.die.bottom];
            (self.map[self.cell], self.faces[self.die.bottom]) = match found {
                0 => (rules.stamp)(bottom),
                _ => (rules.pick_up)(found, bottom),
            };
            landing = Some(Landing {
                cell: self.cell,
                found,
                bottom,
                top: self.faces[self.die.top],
            });
        }
        if effects.prints {
            let shown = self.faces[(rules.shown)(self.die)];
            self.printed.push(shown.into());
        }
        Ok(landing)
    }

    fn state(&self) -> State {
        let Self { die, faces, .. } = self;
        State {
            map: self.map.clone(),
            cell: self.cell,
            top: faces[die.top],
            bottom: faces[die.bottom],
            sides: [die.north, die.east, die.south, die.west].map(|face| faces[face]),
            printed: self.printed.len(),
        }
    }
}

pub(super) fn play(input: &Input, probe: &mut impl Probe<RollingDie>) -> Result<Vec<i64>, Halt> {
    let mut world = World {
        map: input.map.clone(),
        cell: (probe.rules().start)(input.start),
        die: Die::START,
        faces: [0; 6],
        printed: Vec::new(),
    };
    probe.step(0, || world.state())?;
    let (mut previous, mut skipped) = (None, 0);
    for (index, &dir) in input.commands.iter().enumerate() {
        let rules = probe.rules();
        let landing = if (rules.allows)(&world.map, (rules.target)(world.cell, dir)) {
            world.obey(dir, Effects::all(true), &rules)?
        } else {
            world.obey(dir, rules.skipped, &rules)?
        };
        probe.event(|| Event {
            index,
            dir,
            previous,
            skipped,
            landing,
        });
        (previous, skipped) = match landing {
            Some(_) => (Some(dir), 0),
            None => (previous, skipped + 1),
        };
        probe.step(index as u64 + 1, || world.state())?;
    }
    Ok(world.printed)
}
