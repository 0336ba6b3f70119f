//! The conveyor belt, position by position, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let exit = input.length() - 1;
    let mut durability = input.durability.clone();
    let mut has_robot = vec![false; exit + 1];
    let mut round = 0;
    while worn_out(&durability) < input.quota {
        round += 1;
        durability.rotate_right(1);
        has_robot.rotate_right(1);
        has_robot[exit] = false;
        seen.checkpoint(2 * round - 1, || State::new(&durability, &has_robot));

        for from in (0..exit).rev() {
            let to = from + 1;
            if has_robot[from] && !has_robot[to] && durability[to] >= 1 {
                has_robot[from] = false;
                has_robot[to] = to != exit;
                durability[to] -= 1;
            }
        }
        if durability[0] >= 1 {
            has_robot[0] = true;
            durability[0] -= 1;
        }
        seen.checkpoint(2 * round, || State::new(&durability, &has_robot));
    }
    round as i64
}

pub fn worn_out(durability: &[i16]) -> usize {
    durability.iter().filter(|&&left| left == 0).count()
}
