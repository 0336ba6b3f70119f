//! Robot Vacuum over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// What the input's headings 0 to 3 stand for.
    pub headings: [Dir; 4],
    /// Whether the cell under the robot is cleaned and counted.
    pub cleans: fn(Floor) -> bool,
    /// Whether the robot finds a reason to turn and advance.
    pub sees_dirt: fn(&State, &Rules) -> bool,
    pub turn: fn(Dir) -> Dir,
    pub turns_before_looking: usize,
    pub turns_between_looks: usize,
    pub turns_after_advance: usize,
    /// Whether the robot advances onto a cell that it looks at.
    pub enters: fn(Floor) -> bool,
    /// Whether the cell behind keeps the robot from reversing.
    pub blocks: fn(Floor) -> bool,
    /// The heading after a reverse, given the one before it.
    pub after_reverse: fn(Dir) -> Dir,
    /// What is still cleaned once the robot has stopped.
    pub after_stop: fn(&mut State),
}

pub const RULES: Rules = Rules {
    headings: Dir::ALL,
    cleans: |floor| floor == Dirty,
    sees_dirt: |room, _| Dir::ALL.iter().any(|&dir| beside(room, dir) == Dirty),
    turn: Dir::counter_clockwise,
    turns_before_looking: 1,
    turns_between_looks: 1,
    turns_after_advance: 0,
    enters: |floor| floor == Dirty,
    blocks: |floor| floor == Wall,
    after_reverse: |heading| heading,
    after_stop: |_| {},
};
/// After each cell that it cleans, the robot reverses across the room at most once.
pub const FUEL: u64 = 48 * 48 * 49;

/// What the robot does in step `number`, from `cell` and facing `heading`.
pub struct Event {
    pub number: u32,
    pub cell: Pos,
    pub heading: Dir,
    /// The neighbours to its left, behind it, to its right and ahead.
    pub around: [Floor; 4],
    /// How many moves in a row it has made without cleaning.
    pub idle: i32,
    pub what: What,
}

#[derive(Clone, Copy, PartialEq)]
pub enum What {
    Advances(Dir),
    Reverses,
    Stops,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (mut room, mut number, mut idle) = (reference::start(input), 0, 0);
    room.heading = probe.rules().headings[input.heading as usize];
    probe.step(0, || room.clone())?;
    while !room.stopped {
        let rules = probe.rules();
        let what = decide(&room, rules)?;
        number += 1;
        probe.event(|| Event {
            number,
            cell: room.robot,
            heading: room.heading,
            around: [1, 2, 3, 4].map(|turns| beside(&room, turned(room.heading, turns, &RULES))),
            idle,
            what,
        });
        let has_cleaned = act(&mut room, what, rules)?;
        idle = if has_cleaned { 0 } else { idle + 1 };
        // By now it has stood somewhere twice with one heading, and nothing has changed.
        if !room.stopped && idle > 4 * room.floor.cells().len() as i32 {
            return Err(Halt::Loop);
        }
        probe.step(number.into(), || room.clone())?;
    }
    Ok(room.cleaned)
}

fn decide(room: &State, rules: &Rules) -> Result<What, Halt> {
    if (rules.sees_dirt)(room, rules) {
        // Four looks that find no way would repeat for ever.
        let turns =
            (0..4).map(|look| rules.turns_before_looking + look * rules.turns_between_looks);
        let mut looks = turns.map(|turns| turned(room.heading, turns, rules));
        let way = looks.find(|&dir| (rules.enters)(beside(room, dir)));
        way.map(What::Advances).ok_or(Halt::Loop)
    } else if (rules.blocks)(beside(room, room.heading.opposite())) {
        Ok(What::Stops)
    } else {
        Ok(What::Reverses)
    }
}

/// Says whether the robot has moved to a cell and made it clean.
fn act(room: &mut State, what: What, rules: &Rules) -> Result<bool, Halt> {
    let (way, heading) = match what {
        What::Advances(dir) => (dir, turned(dir, rules.turns_after_advance, rules)),
        What::Reverses => (room.heading.opposite(), (rules.after_reverse)(room.heading)),
        What::Stops => {
            room.stopped = true;
            (rules.after_stop)(room);
            return Ok(false);
        }
    };
    (room.robot, room.heading) = (room.robot.step(way), heading);
    let found = *room.floor.get(room.robot).ok_or(Halt::Crash)?;
    if (rules.cleans)(found) {
        room.floor[room.robot] = Clean;
        room.cleaned += 1;
    }
    Ok(room.floor[room.robot] != found)
}

pub fn beside(room: &State, dir: Dir) -> Floor {
    *room.floor.get(room.robot.step(dir)).unwrap_or(&Wall)
}

fn turned(heading: Dir, turns: usize, rules: &Rules) -> Dir {
    (0..turns).fold(heading, |heading, _| (rules.turn)(heading))
}
