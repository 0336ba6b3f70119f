//! Gears, command by command, as the rules tell it.

use std::array;
use std::collections::VecDeque;

use super::input::{Command, GEARS, Gear, Input, LEFT_TOOTH, RIGHT_TOOTH};
use super::{Event, Gears, Poles, State};
use crate::probe::{Halt, Probe};

/// The gears from the left, each with its top tooth in front.
pub(super) type Train = [VecDeque<u8>; GEARS];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Every character of a line is a tooth.
    pub mount: fn([Gear; GEARS]) -> Result<Train, Halt>,
    /// The turn spreads to both sides.
    pub sides: &'static [Side],
    /// Each side starts from the command's direction, whatever the other side ended with.
    pub restart: fn(&mut Walk),
    /// The touching teeth of the inner and the outer gear.
    pub touching: fn(Side) -> (usize, usize),
    /// Whether the inner gear has turned by the time its pole is compared. It never has.
    pub has_turned: fn(&Walk) -> bool,
    /// Different poles drive.
    pub drives: fn(u8, u8) -> bool,
    /// A driven gear turns against the one that drives it.
    pub pass_on: fn(&Walk) -> i32,
    /// Whether the walk goes on past a gear that stays still. It does not.
    pub passes_still: fn(&mut Walk) -> bool,
    /// How many places the teeth move to the back: one for clockwise.
    pub shift: fn(i32) -> i32,
}

pub(super) const RULES: Rules = Rules {
    mount: |gears| Ok(gears.map(VecDeque::from)),
    sides: &[Side::Left, Side::Right],
    restart: |walk| walk.spin = walk.command.spin,
    touching: |side| match side {
        Side::Left => (LEFT_TOOTH, RIGHT_TOOTH),
        Side::Right => (RIGHT_TOOTH, LEFT_TOOTH),
    },
    has_turned: |_| false,
    drives: |inner, outer| inner != outer,
    pass_on: |walk| -walk.spin,
    passes_still: |_| false,
    shift: |spin| spin,
};

/// The way outwards from the commanded gear, at the contact of `inner` with `outer`.
pub(crate) struct Walk {
    pub command: Command,
    pub side: Side,
    pub inner: usize,
    pub outer: usize,
    /// The direction of the last gear that was driven.
    pub spin: i32,
}

impl Walk {
    /// Moves `outer` on, unless the row ends.
    fn reach_out(&mut self) -> bool {
        match self.side {
            Side::Left if self.outer > 0 => self.outer -= 1,
            Side::Right if self.outer + 1 < GEARS => self.outer += 1,
            _ => return false,
        }
        true
    }
}

pub(super) fn play(input: &Input, probe: &mut impl Probe<Gears>) -> Result<i64, Halt> {
    let mut train = (probe.rules().mount)(input.gears)?;
    probe.step(0, || state(&train, [0; GEARS]))?;
    for (index, &command) in input.commands.iter().enumerate() {
        let rules = probe.rules();
        let spins = spread(&train, command, &rules)?;
        probe.event(|| Event {
            index,
            command,
            before: poles(&train),
            spins,
        });
        for (gear, spin) in train.iter_mut().zip(spins) {
            if spin != 0 {
                turn(gear, (rules.shift)(spin));
            }
        }
        probe.step(index as u64 + 1, || state(&train, spins))?;
    }
    let points = train.iter().zip([1, 2, 4, 8]);
    Ok(points.map(|(gear, worth)| i64::from(gear[0]) * worth).sum())
}

/// The direction in which each gear turns.
#[inline(always)]
fn spread(train: &Train, command: Command, rules: &Rules) -> Result<[i32; GEARS], Halt> {
    let mut spins = [0; GEARS];
    spins[command.gear] = command.spin;
    let mut walk = Walk {
        command,
        side: Side::Left,
        inner: command.gear,
        outer: command.gear,
        spin: command.spin,
    };
    for &side in rules.sides {
        (walk.side, walk.inner, walk.outer) = (side, command.gear, command.gear);
        (rules.restart)(&mut walk);
        let (inner_tooth, outer_tooth) = (rules.touching)(side);
        while walk.reach_out() {
            let inner = if (rules.has_turned)(&walk) {
                let mut turned = train[walk.inner].clone();
                turn(&mut turned, (rules.shift)(spins[walk.inner]));
                pole(&turned, inner_tooth)?
            } else {
                pole(&train[walk.inner], inner_tooth)?
            };
            if (rules.drives)(inner, pole(&train[walk.outer], outer_tooth)?) {
                walk.spin = (rules.pass_on)(&walk);
                spins[walk.outer] = walk.spin;
                walk.inner = walk.outer;
            } else if !(rules.passes_still)(&mut walk) {
                break;
            }
        }
    }
    Ok(spins)
}

fn pole(gear: &VecDeque<u8>, tooth: usize) -> Result<u8, Halt> {
    gear.get(tooth).copied().ok_or(Halt::Crash)
}

fn turn(gear: &mut VecDeque<u8>, shift: i32) {
    match shift {
        1 => gear.rotate_right(1),
        -1 => gear.rotate_left(1),
        _ => {}
    }
}

fn poles(train: &Train) -> Poles {
    array::from_fn(|gear| array::from_fn(|tooth| train[gear].get(tooth).copied()))
}

fn state(train: &Train, spins: [i32; GEARS]) -> State {
    let poles = poles(train);
    State { poles, spins }
}
