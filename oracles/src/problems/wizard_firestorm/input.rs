//! The firestorm's input: how it is read, and how it is written.

use super::*;

/// N, of which the side is a power.
pub const ORDER: Extent<u32> = Extent::new(2, 3, 4, 6);
pub const SPELLS: Extent<usize> = Extent::new(1, 12, 120, 1000);
pub const MAX_ICE: i16 = 100;

#[derive(Clone)]
pub struct Input {
    pub ice: Grid<i16>,
    pub levels: Vec<u32>,
}

impl Input {
    pub fn order(&self) -> u32 {
        self.ice.rows().ilog2()
    }
}

fields! {
    POWER: COUNT, "order", "the exponent N of the side", "격자 크기의 지수 N";
    COUNT: COUNT, "spells", "the number of spells Q", "마법의 횟수 Q";
    ICE: AMOUNT, "ice", "a cell's ice", "칸의 얼음 양";
    LEVEL: AMOUNT, "level", "a spell's level L", "마법의 단계 L";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let order = reader.int(&POWER, ORDER.all())?;
    let count = reader.count(&COUNT, SPELLS.all())?;
    // The side can only be halved, which `shapes::smaller` does.
    let side = 1 << order;
    let ice = reader.table((side, side), |reader, _| reader.int(&ICE, 0..=MAX_ICE))?;
    let levels = reader.list(count, |reader, _| reader.int(&LEVEL, 0..=order))?;
    Ok(Input { ice, levels })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.order()).line([input.levels.len()]);
    out.grid(&input.ice, |cell| input.ice[cell]);
    out.line(input.levels.iter().copied());
}

pub fn size(input: &Input) -> Size {
    let spells = SPELLS.size(input.levels.len());
    ORDER.size(input.order()).max(spells)
}
