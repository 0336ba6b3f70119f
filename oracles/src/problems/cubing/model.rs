//! Cubing over a table of rules that mistakes patch.

use super::reference::{COLOURS, STRIPS, print, rotated};
use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The colour of each face of a solved cube.
    pub colours: [u8; 6],
    /// Whether every test case starts from a solved cube, and not only the first.
    pub resets: bool,
    /// What each of the twelve moves does.
    pub effects: [Effect; 12],
    /// The sticker of the top face that is printed in a row and a column.
    pub printed: fn(usize, usize) -> usize,
}

#[derive(Clone, Copy)]
pub struct Effect {
    /// How many quarter turns clockwise the face's own stickers make.
    pub own: usize,
    /// How many quarter turns clockwise the four strips make.
    pub ring: usize,
    /// For each strip, by the place that it leaves: whether it arrives the wrong way round.
    pub backwards: [bool; 4],
}

const fn quarters(count: usize) -> Effect {
    Effect {
        own: count,
        ring: count,
        backwards: [false; 4],
    }
}

pub const RULES: Rules = Rules {
    colours: COLOURS,
    resets: true,
    effects: {
        let (cw, ccw) = (quarters(1), quarters(3));
        [cw, ccw, cw, ccw, cw, ccw, cw, ccw, cw, ccw, cw, ccw]
    },
    printed: |row, col| 3 * row + col,
};
pub const FUEL: u64 = (CASES.max * (LENGTH.max + 2) + 1) as u64;

/// A step of test case number `case`, counted from 0.
pub struct Event {
    pub case: usize,
    pub action: Action,
    /// The cube before the step.
    pub cube: Cube,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// The test case begins, with a solved cube or with the one that the last case left.
    Start {
        is_reset: bool,
    },
    /// The move of this index, counted from 0, is made.
    Turn(usize, Move),
    Print(Face),
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<String, Halt> {
    let mut answer = String::new();
    let mut cube = solved(COLOURS);
    let mut step = 0;
    for (case, moves) in input.cases.iter().enumerate() {
        let event = |action: Action, cube: Cube| Event { case, action, cube };
        let is_reset = case == 0 || probe.rules().resets;
        probe.event(|| event(Action::Start { is_reset }, cube));
        if is_reset {
            cube = solved(probe.rules().colours);
        }
        probe.step(step, || State::new(cube, None))?;
        for (index, &turn) in moves.iter().enumerate() {
            probe.event(|| event(Action::Turn(index, turn), cube));
            turn_face(&mut cube, turn.face(), probe.rules().effects[turn.0]);
            step += 1;
            probe.step(step, || State::new(cube, None))?;
        }
        let top = array::from_fn(|at| cube[U][(probe.rules().printed)(at / 3, at % 3)]);
        print(top, &mut answer);
        probe.event(|| event(Action::Print(top), cube));
        probe.step(step + 1, || State::new(cube, Some(top)))?;
        step += 2;
    }
    Ok(answer)
}

pub fn solved(colours: [u8; 6]) -> Cube {
    colours.map(|colour| [colour; 9])
}

fn turn_face(cube: &mut Cube, face: usize, effect: Effect) {
    let before = *cube;
    for _ in 0..effect.own {
        cube[face] = rotated(cube[face]);
    }
    for (strip, &(from_face, mut from)) in STRIPS[face].iter().enumerate() {
        if effect.backwards[strip] {
            from.reverse();
        }
        let (to_face, to) = STRIPS[face][(strip + effect.ring) % 4];
        for at in 0..3 {
            cube[to_face][to[at]] = before[from_face][from[at]];
        }
    }
}
