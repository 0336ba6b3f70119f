//! The input of Dice Yut Game: how it is read, and how it is written.

use super::*;

pub const ROLLS: usize = 10;
pub const FACES: usize = 5;
/// Every input is as long as any other, so its size is how far the pieces travel in all.
pub const DISTANCE: Extent<usize> = Extent::new(ROLLS, 32, 38, ROLLS * FACES);

pub type Input = [usize; ROLLS];

fields! {
    ROLL: AMOUNT, "roll", "a roll", "주사위의 눈";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let mut rolls = [0; ROLLS];
    for roll in &mut rolls {
        *roll = reader.int(&ROLL, 1..=FACES)?;
    }
    Ok(rolls)
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line(*input);
}

pub fn size(input: &Input) -> Size {
    DISTANCE.size(input.iter().sum())
}
