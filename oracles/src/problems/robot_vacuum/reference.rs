//! Robot Vacuum, move by move, as the rules tell it.

use super::input::{Floor, Input};
use super::{Event, RobotVacuum, State, What};
use crate::grid::{Dir, Grid, Pos};
use crate::probe::{Halt, Probe};

type Turn = fn(Dir) -> Dir;

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// The input's headings run clockwise from up.
    pub face: Turn,
    /// Only a dirty cell is cleaned and counted.
    pub cleans: fn(Floor) -> bool,
    /// Any of the four neighbours may be dirty.
    pub sees_dirt: fn(&Room, Turn) -> bool,
    /// The robot turns left.
    pub turn: Turn,
    /// It turns before its first look.
    pub first_look: fn(Dir, Turn) -> Dir,
    /// It turns before each further look.
    pub next_look: fn(Dir, Turn) -> Dir,
    /// It only advances onto dirt.
    pub enters: fn(Floor) -> bool,
    /// It keeps the heading with which it advanced.
    pub after_advance: fn(Dir, Turn) -> Dir,
    /// Only a wall keeps it from reversing.
    pub blocks: fn(Floor) -> bool,
    /// Reversing does not change its heading.
    pub after_reverse: Turn,
    /// Once it has stopped, nothing more is cleaned.
    pub stop: fn(&mut Room),
}

pub(super) const RULES: Rules = Rules {
    face: |heading| heading,
    cleans: |floor| floor == Floor::Dirty,
    sees_dirt: |room, _| Dir::ALL.iter().any(|&dir| room.beside(dir) == Floor::Dirty),
    turn: Dir::counter_clockwise,
    first_look: |heading, turn| turn(heading),
    next_look: |heading, turn| turn(heading),
    enters: |floor| floor == Floor::Dirty,
    after_advance: |heading, _| heading,
    blocks: |floor| floor == Floor::Wall,
    after_reverse: |heading| heading,
    stop: |_| {},
};

pub(crate) struct Room {
    pub floor: Grid<Floor>,
    pub robot: Pos,
    pub heading: Dir,
    pub cleaned: i64,
    /// Moves since the floor last changed.
    idle: i32,
}

impl Room {
    pub fn beside(&self, dir: Dir) -> Floor {
        let floor = self.floor.get(self.robot.step(dir));
        floor.copied().unwrap_or(Floor::Wall)
    }

    #[inline(always)]
    fn clean(&mut self, rules: &Rules) -> Result<(), Halt> {
        let floor = *self.floor.get(self.robot).ok_or(Halt::Crash)?;
        if (rules.cleans)(floor) {
            self.floor[self.robot] = Floor::Clean;
            self.cleaned += 1;
            if floor != Floor::Clean {
                self.idle = 0;
            }
        }
        // By now it has stood somewhere twice with one heading, and nothing has changed.
        if self.idle > 4 * self.floor.cells().len() as i32 {
            return Err(Halt::Loop);
        }
        Ok(())
    }

    /// The direction in which to advance. Four looks that find none would repeat for ever.
    #[inline(always)]
    fn seek(&self, rules: &Rules) -> Result<Dir, Halt> {
        let mut look = (rules.first_look)(self.heading, rules.turn);
        for _ in 0..4 {
            if (rules.enters)(self.beside(look)) {
                return Ok(look);
            }
            look = (rules.next_look)(look, rules.turn);
        }
        Err(Halt::Loop)
    }

    fn state(&self, stopped: bool) -> State {
        State {
            floor: self.floor.clone(),
            robot: self.robot,
            heading: self.heading,
            cleaned: self.cleaned,
            stopped,
        }
    }

    fn event(&self, number: u32, what: What) -> Event {
        let (ahead, left) = (self.heading, self.heading.counter_clockwise());
        Event {
            number,
            cell: self.robot,
            heading: ahead,
            around: [left, ahead.opposite(), left.opposite(), ahead].map(|dir| self.beside(dir)),
            idle: self.idle,
            what,
        }
    }
}

pub(super) fn play(input: &Input, probe: &mut impl Probe<RobotVacuum>) -> Result<i64, Halt> {
    let rules = probe.rules();
    let mut room = Room {
        floor: input.floor.clone(),
        robot: input.start,
        heading: (rules.face)(input.heading),
        cleaned: 0,
        idle: 0,
    };
    room.clean(&rules)?;
    let mut number = 0;
    loop {
        probe.step(u64::from(number), || room.state(false))?;

        let rules = probe.rules();
        number += 1;
        if (rules.sees_dirt)(&room, rules.turn) {
            let dir = room.seek(&rules)?;
            probe.event(|| room.event(number, What::Advances(dir)));
            room.robot = room.robot.step(dir);
            room.heading = (rules.after_advance)(dir, rules.turn);
        } else if (rules.blocks)(room.beside(room.heading.opposite())) {
            probe.event(|| room.event(number, What::Stops));
            (rules.stop)(&mut room);
            probe.step(number.into(), || room.state(true))?;
            return Ok(room.cleaned);
        } else {
            probe.event(|| room.event(number, What::Reverses));
            room.robot = room.robot.step(room.heading.opposite());
            room.heading = (rules.after_reverse)(room.heading);
        }
        room.idle += 1;
        room.clean(&rules)?;
    }
}
