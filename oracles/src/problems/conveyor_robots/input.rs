//! The conveyor belt's input: how it is read, and how it is written.

use super::*;

pub const LENGTH: Extent<usize> = Extent::new(2, 8, 24, 100);
/// The size goes by the strongest plate too, since that bounds the length of the game.
pub const STRENGTH: Extent<i16> = Extent::new(1, 12, 60, 1000);

#[derive(Clone)]
pub struct Input {
    /// Of all 2N plates, by their first positions.
    pub durability: Vec<i16>,
    /// K: so many worn-out plates stop the belt.
    pub quota: usize,
}

impl Input {
    /// N, the number of plates on top.
    pub fn length(&self) -> usize {
        self.durability.len() / 2
    }
}

fields! {
    PAIRS: COUNT, "length", "the belt's length N", "벨트의 길이 N";
    QUOTA: AMOUNT, "quota", "the number of worn-out plates K", "내구도 0인 칸의 수 K";
    DURABILITY: AMOUNT, "durability", "a durability in a pair of plates", "두 칸씩 묶은 내구도";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let length = reader.count(&PAIRS, LENGTH.all())?;
    let quota = reader.int(&QUOTA, 1..=2 * length.get())?;
    // As a list of pairs, the belt can be shortened and still have 2N plates.
    let pairs = reader.list(length, |reader, _| {
        let first = reader.int(&DURABILITY, STRENGTH.all())?;
        Ok([first, reader.int(&DURABILITY, STRENGTH.all())?])
    })?;
    let durability = pairs.into_flattened();
    Ok(Input { durability, quota })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.length(), input.quota]);
    out.line(input.durability.iter().copied());
}

pub fn size(input: &Input) -> Size {
    let strongest = input.durability.iter().copied().fold(0, i16::max);
    LENGTH.size(input.length()).max(STRENGTH.size(strongest))
}
