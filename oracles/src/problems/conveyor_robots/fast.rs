//! The conveyor belt as bit sets. All robots walk in one addition, and the durabilities never move,
//! so a round costs only as much as the plates that it wears.
//!
//! Bit 0 of a side is the end that its plates move towards.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (length, plates) = (input.length(), input.durability.len());
    let entrance = 1_u128 << (length - 1);
    let mut durability = input.durability.clone();
    // The plates that are not worn out.
    let (mut top, mut underside) = (2 * entrance - 1, 2 * entrance - 1);
    let (mut robots, mut to_wear_out) = (0_u128, input.quota as isize);
    // The plate under bit 0 of the top side.
    let mut at_exit = length - 1;
    let mut round = 0;
    while to_wear_out > 0 {
        round += 1;
        let turned = |side: u128, other: u128| side >> 1 | (other & 1).wrapping_neg() & entrance;
        (top, underside) = (turned(top, underside), turned(underside, top));
        at_exit = at_exit.checked_sub(1).unwrap_or(plates - 1);
        robots = robots >> 1 & !1;

        // The carry runs from a robot that faces a worn plate through the queue behind it.
        let held = robots & !(top << 1);
        let standing = ((robots + held) ^ robots) & robots | held;
        let mut entered = (robots ^ standing) >> 1 | top & entrance;
        robots = (standing | entered) & !1;
        while entered != 0 {
            let bit = entered.trailing_zeros() as usize;
            entered &= entered - 1;
            let plate = at_exit + if bit > at_exit { plates } else { 0 } - bit;
            durability[plate] -= 1;
            if durability[plate] == 0 {
                top ^= 1 << bit;
                to_wear_out -= 1;
            }
        }
        seen.checkpoint(2 * round, || {
            let mut by_position = durability.clone();
            by_position.rotate_right(round as usize % plates);
            let bits = (0..length).rev().map(|bit| robots >> bit & 1 == 1);
            State::new(&by_position, &bits.collect::<Vec<_>>())
        });
    }
    round as i64
}
