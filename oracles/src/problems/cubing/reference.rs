//! Cubing, move by move, on the net. Each face is seen from outside, and its stickers are
//! numbered from 0 in reading order.
//!
//! ```text
//!   U
//! L F R B
//!   D
//! ```

use super::*;

pub const COLOURS: [u8; 6] = *b"wyrogb";

/// A face, and three of its stickers.
pub type Strip = (usize, [usize; 3]);

/// The strips around each face. A clockwise turn carries each to the next, in the order given.
pub const STRIPS: [[Strip; 4]; 6] = [
    [
        (F, [0, 1, 2]),
        (L, [0, 1, 2]),
        (B, [0, 1, 2]),
        (R, [0, 1, 2]),
    ],
    [
        (F, [6, 7, 8]),
        (R, [6, 7, 8]),
        (B, [6, 7, 8]),
        (L, [6, 7, 8]),
    ],
    [
        (U, [6, 7, 8]),
        (R, [0, 3, 6]),
        (D, [2, 1, 0]),
        (L, [8, 5, 2]),
    ],
    [
        (U, [0, 1, 2]),
        (L, [6, 3, 0]),
        (D, [8, 7, 6]),
        (R, [2, 5, 8]),
    ],
    [
        (U, [0, 3, 6]),
        (F, [0, 3, 6]),
        (D, [0, 3, 6]),
        (B, [8, 5, 2]),
    ],
    [
        (U, [2, 5, 8]),
        (B, [6, 3, 0]),
        (D, [2, 5, 8]),
        (F, [2, 5, 8]),
    ],
];

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> String {
    let mut answer = String::new();
    let mut step = 0;
    for moves in &input.cases {
        let mut cube = COLOURS.map(|colour| [colour; 9]);
        for turn in moves {
            let quarters = if turn.is_clockwise() { 1 } else { 3 };
            for _ in 0..quarters {
                turn_clockwise(&mut cube, turn.face());
            }
            step += 1;
            seen.checkpoint(step, || State::new(cube, None));
        }
        print(cube[U], &mut answer);
        seen.checkpoint(step + 1, || State::new(cube, Some(cube[U])));
        step += 2;
    }
    answer
}

fn turn_clockwise(cube: &mut Cube, face: usize) {
    let before = *cube;
    cube[face] = rotated(before[face]);
    for strip in 0..4 {
        let (from_face, from) = STRIPS[face][strip];
        let (to_face, to) = STRIPS[face][(strip + 1) % 4];
        for at in 0..3 {
            cube[to_face][to[at]] = before[from_face][from[at]];
        }
    }
}

/// A face's own stickers after a clockwise turn.
pub fn rotated(face: Face) -> Face {
    [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|from| face[from])
}

pub fn print(face: Face, answer: &mut String) {
    for row in face.chunks(3) {
        answer.extend(row.iter().map(|&colour| char::from(colour)));
        answer.push('\n');
    }
}
