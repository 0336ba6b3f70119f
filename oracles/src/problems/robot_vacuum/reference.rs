//! Robot Vacuum, move by move, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut room, mut step) = (start(input), 0);
    while !room.stopped {
        let behind = room.robot.step(room.heading.opposite());
        if Dir::ALL
            .iter()
            .any(|&dir| room.floor[room.robot.step(dir)] == Dirty)
        {
            room.heading = room.heading.counter_clockwise();
            while room.floor[room.robot.step(room.heading)] != Dirty {
                room.heading = room.heading.counter_clockwise();
            }
            room.robot = room.robot.step(room.heading);
            room.floor[room.robot] = Clean;
            room.cleaned += 1;
        } else if room.floor[behind] == Wall {
            room.stopped = true;
        } else {
            room.robot = behind;
        }
        step += 1;
        seen.checkpoint(step, || room.clone());
    }
    room.cleaned
}

/// The robot has cleaned the cell that it starts on.
pub fn start(input: &Input) -> State {
    let mut floor = input.floor.clone();
    floor[input.start] = Clean;
    State {
        floor,
        robot: input.start,
        heading: input.heading,
        cleaned: 1,
        stopped: false,
    }
}
