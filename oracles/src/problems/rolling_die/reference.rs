//! Rolling a Die, command by command, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> Vec<i64> {
    let mut map = input.map.clone();
    let (mut cell, mut die) = (input.start, Die::default());
    let mut tops = Vec::new();
    for (step, &dir) in (1..).zip(&input.commands) {
        if map.contains(cell.step(dir)) {
            cell = cell.step(dir);
            die = die.rolled(dir);
            if map[cell] == 0 {
                map[cell] = die.bottom;
            } else {
                die.bottom = map[cell];
                map[cell] = 0;
            }
            tops.push(die.top.into());
        }
        seen.checkpoint(step, || State::new(&map, cell, die, tops.len()));
    }
    tops
}
