//! Rolling a Die over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The die's first cell, given x as a row and y as a column.
    pub start: fn(Pos) -> Pos,
    /// Where the commands north, east, south and west take the die.
    pub ways: [Dir; 4],
    /// Whether the die may go to a cell.
    pub allows: fn(&Grid<u8>, Pos) -> bool,
    /// What a skipped command still does.
    pub skipped: Effects,
    /// Where the faces go in a roll. They bear their names from `NAMED`, not their numbers.
    pub roll: fn(Die, Dir) -> Die,
    /// The cell and the bottom face after the die has landed on 0, given the face.
    pub stamp: fn(u8) -> (u8, u8),
    /// The cell and the bottom face after the die has landed on another number, given both.
    pub pick_up: fn(u8, u8) -> (u8, u8),
    /// The face that is printed.
    pub shown: fn(Die) -> u8,
}

pub const RULES: Rules = Rules {
    start: |start| start,
    ways: Dir::ALL,
    allows: Grid::contains,
    skipped: effects(false),
    roll: Die::rolled,
    stamp: |bottom| (bottom, bottom),
    pick_up: |cell, _| (0, cell),
    shown: |die| die.top,
};
pub const FUEL: u64 = LENGTH.max as u64 + 2;

/// The die as it starts, with a name on each face. Some mistakes need to tell the faces apart.
pub const NAMED: Die = Die {
    top: 0,
    bottom: 5,
    sides: [1, 2, 4, 3],
};

/// The parts of a command that take place.
#[derive(Clone, Copy)]
pub struct Effects {
    pub moves: bool,
    pub rolls: bool,
    pub trades: bool,
    pub prints: bool,
}

const fn effects(happen: bool) -> Effects {
    Effects {
        moves: happen,
        rolls: happen,
        trades: happen,
        prints: happen,
    }
}

/// Command number `index`, counted from 0, points the die along `dir`.
pub struct Event {
    pub index: usize,
    pub dir: Dir,
    /// The last command that was carried out, and how many have been skipped since.
    pub previous: Option<Dir>,
    pub skipped: usize,
    /// None if the command is skipped.
    pub landing: Option<Landing>,
}

/// The die comes to a cell that holds `found`. Its faces have not traded yet.
#[derive(Clone, Copy)]
pub struct Landing {
    pub cell: Pos,
    pub found: u8,
    pub die: Die,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<Vec<i64>, Halt> {
    let (mut map, mut cell) = (input.map.clone(), (probe.rules().start)(input.start));
    let (mut names, mut numbers) = (NAMED, [0; 6]);
    let mut printed = Vec::new();
    let (mut previous, mut skipped) = (None, 0);
    probe.step(0, || State::new(&map, cell, Die::default(), 0))?;
    for (index, &dir) in input.commands.iter().enumerate() {
        let rules = probe.rules();
        let target = cell.step(rules.ways[dir as usize]);
        let is_allowed = (rules.allows)(&map, target);
        let effects = if is_allowed {
            effects(true)
        } else {
            rules.skipped
        };
        if effects.moves {
            cell = target;
        }
        if effects.rolls {
            names = (rules.roll)(names, dir);
        }
        let mut landing = None;
        if effects.trades {
            let found = *map.get(cell).ok_or(Halt::Crash)?;
            let die = numbered(names, numbers);
            (map[cell], numbers[usize::from(names.bottom)]) = match found {
                0 => (rules.stamp)(die.bottom),
                _ => (rules.pick_up)(found, die.bottom),
            };
            landing = Some(Landing { cell, found, die });
        }
        let die = numbered(names, numbers);
        if effects.prints {
            printed.push((rules.shown)(die).into());
        }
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
        probe.step(index as u64 + 1, || {
            State::new(&map, cell, die, printed.len())
        })?;
    }
    Ok(printed)
}

/// The die with each face's number in place of its name.
fn numbered(names: Die, numbers: [u8; 6]) -> Die {
    let number = |name: u8| numbers[usize::from(name)];
    Die {
        top: number(names.top),
        bottom: number(names.bottom),
        sides: names.sides.map(number),
    }
}
