//! The input of Spinning Discs: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(2, 6, 15, 50);
pub const LENGTH: Extent<usize> = Extent::new(1, 6, 20, 50);
pub const MAX_NUMBER: i32 = 1000;

#[derive(Clone)]
pub struct Input {
    pub discs: Grid<i32>,
    pub commands: Vec<Command>,
}

#[derive(Clone, Copy)]
pub struct Command {
    /// The discs whose numbers, from 1, are its multiples turn.
    pub every: i32,
    pub is_clockwise: bool,
    pub places: i32,
}

fields! {
    DISCS: ROWS, "discs", "the number of discs N", "원판의 수 N";
    PLACES: COLS, "places", "the number of places M", "자리의 수 M";
    COMMANDS: COUNT, "commands", "the number of commands T", "회전 횟수 T";
    NUMBER: AMOUNT, "number", "a number on a disc", "원판에 적힌 수";
    EVERY: ROW, "multiple", "a command's x", "명령의 x";
    DIRECTION: CHOICE, "direction", "a command's direction d", "회전 방향 d";
    DISTANCE: AMOUNT, "distance", "a command's distance k", "돌리는 칸 수 k";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let (rows, cols) = reader.sides([&DISCS, &PLACES], SIDE.all())?;
    let count = reader.count(&COMMANDS, LENGTH.all())?;
    let discs = reader.grid((rows, cols), |it, _| it.int(&NUMBER, 1..=MAX_NUMBER))?;
    let commands = reader.list(count, |reader, _| {
        Ok(Command {
            every: reader.int(&EVERY, 2..=rows)?,
            is_clockwise: reader.one_of(&DIRECTION, &[0, 1])? == 0,
            places: reader.int(&DISTANCE, 1..=cols - 1)?,
        })
    })?;
    Ok(Input { discs, commands })
}

pub fn write(input: &Input, out: &mut Writer) {
    let Input { discs, commands } = input;
    out.put(discs.rows())
        .put(discs.cols())
        .line([commands.len()]);
    out.grid(discs, |place| discs[place]);
    for command in commands {
        out.line([
            command.every,
            (!command.is_clockwise).into(),
            command.places,
        ]);
    }
}

pub fn size(input: &Input) -> Size {
    let side = input.discs.rows().max(input.discs.cols());
    SIDE.size(side).max(LENGTH.size(input.commands.len()))
}
