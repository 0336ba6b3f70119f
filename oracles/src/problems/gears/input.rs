//! The input of Gears: how it is read, and how it is written.

use super::*;

pub const GEARS: usize = 4;
pub const TEETH: usize = 8;
pub const LENGTH: Extent<usize> = Extent::new(1, 12, 50, 100);
/// The teeth that face the next gear and the previous one.
pub const RIGHT_TOOTH: usize = 2;
pub const LEFT_TOOTH: usize = 6;

/// Poles, 0 or 1, clockwise from the top.
pub type Gear = [u8; TEETH];

#[derive(Clone)]
pub struct Input {
    pub gears: [Gear; GEARS],
    pub commands: Vec<Command>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Command {
    /// Counted from 0.
    pub gear: usize,
    /// 1 for clockwise, -1 for counter-clockwise.
    pub spin: i32,
}

fields! {
    POLE: CHOICE, "pole", "a tooth's pole", "톱니의 극";
    COMMANDS: COUNT, "commands", "the number of commands K", "회전 횟수 K";
    GEAR: CHOICE, "gear", "a command's gear", "톱니바퀴 번호";
    SPIN: CHOICE, "spin", "a command's direction", "회전 방향";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let poles = reader.char_grid(&POLE, (GEARS as i32, TEETH as i32), "01", |_, _, _| Ok(()))?;
    let is_south = |index: usize| poles.cells()[index] == '1';
    let gears =
        array::from_fn(|gear| array::from_fn(|tooth| is_south(gear * TEETH + tooth).into()));
    let count = reader.count(&COMMANDS, LENGTH.all())?;
    let commands = reader.list(count, |reader, _| {
        let gear = reader.int(&GEAR, 1..=GEARS)? - 1;
        let spin = reader.one_of(&SPIN, &[1, -1])?;
        Ok(Command { gear, spin })
    })?;
    Ok(Input { gears, commands })
}

pub fn write(input: &Input, out: &mut Writer) {
    input.gears.iter().for_each(|&gear| out.word(gear));
    out.line([input.commands.len()]);
    for command in &input.commands {
        out.put(command.gear + 1).put(command.spin).end();
    }
}

pub fn size(input: &Input) -> Size {
    LENGTH.size(input.commands.len())
}
