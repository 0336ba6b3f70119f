//! The input of Cubing: how it is read, and how it is written.

use super::*;

pub const CASES: Extent<usize> = Extent::new(1, 3, 10, 100);
pub const LENGTH: Extent<usize> = Extent::new(1, 10, 60, 1000);

pub const U: usize = 0;
pub const D: usize = 1;
pub const F: usize = 2;
pub const B: usize = 3;
pub const L: usize = 4;
pub const R: usize = 5;

const NAMES: [&str; 12] = [
    "U+", "U-", "D+", "D-", "F+", "F-", "B+", "B-", "L+", "L-", "R+", "R-",
];

#[derive(Clone)]
pub struct Input {
    /// The moves of each test case.
    pub cases: Vec<Vec<Move>>,
}

/// Twice the number of the face, and one more for counter-clockwise.
#[derive(Clone, Copy, PartialEq)]
pub struct Move(pub usize);

impl Move {
    pub fn all() -> [Self; 12] {
        array::from_fn(Self)
    }

    pub fn clockwise(face: usize) -> Self {
        Self(2 * face)
    }

    pub fn face(self) -> usize {
        self.0 / 2
    }

    pub fn is_clockwise(self) -> bool {
        self == Self::clockwise(self.face())
    }

    pub fn inverse(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }
}

fields! {
    CASE_COUNT: COUNT, "cases", "the number of test cases T", "테스트 케이스의 수 T";
    MOVE_COUNT: COUNT, "moves", "the number of moves n", "회전 횟수 n";
    MOVE: CHOICE, "move", "a move", "회전 방법";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let count = reader.count(&CASE_COUNT, CASES.all())?;
    let cases = reader.list(count, |reader, _| {
        let count = reader.count(&MOVE_COUNT, LENGTH.all())?;
        reader.list(count, |reader, _| reader.word(&MOVE, &NAMES).map(Move))
    })?;
    Ok(Input { cases })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.cases.len()]);
    for moves in &input.cases {
        out.line([moves.len()]);
        out.line(moves.iter().map(|turn| turn.name()));
    }
}

pub fn size(input: &Input) -> Size {
    let lengths = input.cases.iter().map(|moves| LENGTH.size(moves.len()));
    lengths.fold(CASES.size(input.cases.len()), Size::max)
}
