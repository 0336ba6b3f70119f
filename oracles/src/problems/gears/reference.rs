//! Gears, command by command, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut gears = input.gears;
    for (step, command) in (1..).zip(&input.commands) {
        // All poles are compared before anything turns.
        let drives = |left: usize| gears[left][RIGHT_TOOTH] != gears[left + 1][LEFT_TOOTH];
        let mut spins = [0; GEARS];
        spins[command.gear] = command.spin;
        for left in (0..command.gear).rev().take_while(|&left| drives(left)) {
            spins[left] = -spins[left + 1];
        }
        for left in (command.gear..GEARS - 1).take_while(|&left| drives(left)) {
            spins[left + 1] = -spins[left];
        }
        for (gear, spin) in gears.iter_mut().zip(spins) {
            match spin {
                1 => gear.rotate_right(1),
                -1 => gear.rotate_left(1),
                _ => {}
            }
        }
        seen.checkpoint(step, || State::new(gears, spins));
    }
    let points = gears.iter().zip([1, 2, 4, 8]);
    points.map(|(gear, worth)| i64::from(gear[0]) * worth).sum()
}
