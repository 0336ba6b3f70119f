//! Gears, with all 32 teeth in one word and no branch.
//!
//! Bit `4 * tooth + gear` is a pole, so rotating the word by 4 turns every gear at once. One
//! exclusive or gives the three links, and a table gives the gears that a command then turns.

use super::*;

/// The teeth of the first gear.
const FIRST: u32 = 0x1111_1111;

/// For a gear and a set of links: the teeth that turn with it, and those that turn against it.
static TURNING: [[[u32; 2]; 8]; GEARS] = {
    let mut table = [[[0; 2]; 8]; GEARS];
    let mut entry = 0;
    while entry < GEARS * 8 * GEARS {
        let (driver, links, other) = (entry / 32, entry / 4 % 8, entry % 4);
        let between = (1_usize << driver).abs_diff(1 << other);
        if links & between == between {
            table[driver][links][(driver ^ other) & 1] |= FIRST << other;
        }
        entry += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub struct Teeth(u32);

impl Teeth {
    pub fn of(gears: [Gear; GEARS]) -> Self {
        let bytes = gears.iter().rev();
        let mut word = bytes.fold(0, |word, &gear| word << 1 | u64::from_le_bytes(gear));
        // Each byte now holds one tooth of all four gears in its low half. Close the gaps.
        word = (word | word >> 4) & 0x00ff_00ff_00ff_00ff;
        word = (word | word >> 8) & 0x0000_ffff_0000_ffff;
        Self((word | word >> 16) as u32)
    }

    pub fn gears(self) -> [Gear; GEARS] {
        array::from_fn(|gear| array::from_fn(|tooth| (self.0 >> (4 * tooth + gear)) as u8 & 1))
    }

    /// Bit `i` says that gear `i` and the next drive each other.
    pub fn links(self) -> usize {
        ((self.0 >> 8 ^ self.0 >> 25) & 7) as usize
    }

    fn turning(self, command: Command) -> [u32; 2] {
        TURNING[command.gear % GEARS][self.links()]
    }

    pub fn after(self, command: Command) -> Self {
        let [with, against] = self.turning(command);
        let bits = (4 * command.spin) as u32;
        let (along, back) = (self.0.rotate_left(bits), self.0.rotate_right(bits));
        Self(self.0 ^ (self.0 ^ along) & with ^ (self.0 ^ back) & against)
    }

    /// How each gear turns under a command.
    pub fn spins(self, command: Command) -> [i32; GEARS] {
        let [with, against] = self.turning(command).map(|teeth| teeth as i32);
        array::from_fn(|gear| ((with >> gear & 1) - (against >> gear & 1)) * command.spin)
    }
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut teeth = Teeth::of(input.gears);
    for (number, &command) in (1..).zip(&input.commands) {
        let before = teeth;
        teeth = before.after(command);
        seen.checkpoint(number, || State::new(teeth.gears(), before.spins(command)));
    }
    i64::from(teeth.0 & 15)
}
