//! Robot Vacuum on a flat array, looking only at cells that can be dirty.
//!
//! The heading is a pair of offsets, ahead and to the left, so a turn is a swap and a negation.
//! After an advance the cell behind is clean, and after a reverse the cell ahead is, so each has
//! a loop of its own that never looks there. The ring of walls stands in for bounds checks.

use super::*;

/// A power of two above the cells of the largest room.
const CELLS: usize = 4096;

/// How a game ends.
pub struct Ending {
    pub cleaned: i64,
    pub moves: u64,
    /// The last cell that the robot cleans, and the one on which it stops.
    pub last_cells: [Pos; 2],
}

#[derive(Clone, Copy)]
struct Robot {
    at: i32,
    ahead: i32,
    left: i32,
}

impl Robot {
    fn turn_left(&mut self) {
        (self.ahead, self.left) = (self.left, -self.ahead);
    }

    fn turn_right(&mut self) {
        (self.ahead, self.left) = (-self.left, self.ahead);
    }

    fn turn_round(&mut self) {
        (self.ahead, self.left) = (-self.ahead, -self.left);
    }

    fn cell(self, cols: i32) -> Pos {
        Pos::new(self.at / cols, self.at % cols)
    }
}

fn offset(dir: Dir, cols: i32) -> i32 {
    [-cols, 1, cols, -1][dir as usize]
}

fn slot(at: i32) -> usize {
    at as usize % CELLS
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    run(input, seen).cleaned
}

pub fn ending(input: &Input) -> Ending {
    run(input, &mut Silent)
}

fn run(input: &Input, seen: &mut impl Checkpoints<State>) -> Ending {
    let (cells, cols) = (input.floor.cells(), input.floor.cols());
    let mut floor = [Dirty; CELLS];
    floor[..cells.len()].copy_from_slice(cells);
    let mut robot = Robot {
        at: input.start.row * cols + input.start.col,
        ahead: offset(input.heading, cols),
        left: offset(Dir::ALL[(input.heading as usize + 3) % 4], cols),
    };
    floor[slot(robot.at)] = Clean;
    let (mut cleaned, mut reversed) = (1, 0);
    // The start is the one cell that the robot leaves with all four neighbours unknown.
    let starts_ahead = [robot.left, -robot.ahead, -robot.left]
        .iter()
        .all(|&side| floor[slot(robot.at + side)] != Dirty)
        && floor[slot(robot.at + robot.ahead)] == Dirty;

    let mut reversing = !starts_ahead;
    loop {
        let last_cleaned = robot;
        while reversing {
            let behind = floor[slot(robot.at - robot.ahead)];
            if floor[slot(robot.at + robot.left)] == Dirty {
                robot.turn_left();
            } else if behind == Dirty {
                robot.turn_round();
            } else if floor[slot(robot.at - robot.left)] == Dirty {
                robot.turn_right();
            } else if behind == Clean {
                robot.at -= robot.ahead;
                reversed += 1;
                continue;
            } else {
                let moves = cleaned as u64 - 1 + reversed;
                seen.checkpoint(moves + 1, || state(input, &floor, robot, cleaned, true));
                let last_cells = [last_cleaned, robot].map(|robot| robot.cell(cols));
                return Ending {
                    cleaned,
                    moves,
                    last_cells,
                };
            }
            reversing = false;
        }
        loop {
            robot.at += robot.ahead;
            floor[slot(robot.at)] = Clean;
            cleaned += 1;
            let moves = cleaned as u64 - 1 + reversed;
            seen.checkpoint(moves, || state(input, &floor, robot, cleaned, false));
            if floor[slot(robot.at + robot.left)] == Dirty {
                robot.turn_left();
            } else if floor[slot(robot.at - robot.left)] == Dirty {
                robot.turn_right();
            } else if floor[slot(robot.at + robot.ahead)] != Dirty {
                break;
            }
        }
        reversing = true;
    }
}

fn state(input: &Input, floor: &[Floor], robot: Robot, cleaned: i64, stopped: bool) -> State {
    let (rows, cols) = input.floor.sides();
    let mut headings = Dir::ALL.into_iter();
    let heading = headings.find(|&dir| offset(dir, cols) == robot.ahead);
    State {
        floor: Grid::from_cells(rows, cols, floor[..(rows * cols) as usize].to_vec()),
        robot: robot.cell(cols),
        heading: heading.expect("turns only permute the four offsets"),
        cleaned,
        stopped,
    }
}
