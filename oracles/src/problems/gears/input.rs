//! The input of Gears: how it is read, and how it is written.

use std::{array, fmt};

use crate::grid::{Pos, write_line};
use crate::reader::{InputError, Reader};
use crate::tape::{Field, Role};

pub(super) const GEARS: usize = 4;
pub(super) const TEETH: usize = 8;
pub(super) const MAX_COMMANDS: usize = 100;
/// The teeth that face the next gear and the previous one.
pub(super) const RIGHT_TOOTH: usize = 2;
pub(super) const LEFT_TOOTH: usize = 6;

/// Poles, 0 or 1, clockwise from the top.
pub(super) type Gear = [u8; TEETH];

#[derive(Clone)]
pub(crate) struct Input {
    pub gears: [Gear; GEARS],
    pub commands: Vec<Command>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Command {
    /// Counted from 0.
    pub gear: usize,
    /// 1 for clockwise, -1 for counter-clockwise.
    pub spin: i32,
}

static POLE: Field = Field::new("pole", "a tooth's pole", "톱니의 극", Role::Choice);
static COMMANDS: Field = Field::new(
    "commands",
    "the number of commands K",
    "회전 횟수 K",
    Role::Count,
);
static GEAR: Field = Field::new("gear", "a command's gear", "톱니바퀴 번호", Role::Choice);
static SPIN: Field = Field::new("spin", "a command's direction", "회전 방향", Role::Choice);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let poles = reader.char_grid(&POLE, (GEARS as i32, TEETH as i32), "01", |_, _, _| Ok(()))?;
    let gears = array::from_fn(|gear| {
        array::from_fn(|tooth| u8::from(poles[Pos::new(gear as i32, tooth as i32)] == '1'))
    });
    let count = reader.count(&COMMANDS, 1..=MAX_COMMANDS)?;
    let commands = reader.list(count, |reader, _| {
        let gear = reader.int(&GEAR, 1..=GEARS)? - 1;
        let spin = reader.one_of(&SPIN, &[1, -1])?;
        Ok(Command { gear, spin })
    })?;
    Ok(Input { gears, commands })
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for gear in self.gears {
            write_line(f, gear, "")?;
        }
        writeln!(f, "{}", self.commands.len())?;
        for command in &self.commands {
            writeln!(f, "{} {}", command.gear + 1, command.spin)?;
        }
        Ok(())
    }
}
