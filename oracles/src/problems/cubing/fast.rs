//! Cubing, backwards: only the printed stickers are followed, from the last move to the first, to
//! the faces that they started on.
//!
//! The table of moves comes from rotating points in space, and knows nothing of strips.

use std::sync::LazyLock;

use super::*;

/// Towards the right, the top and the front.
type Vector = [i32; 3];

/// For each face: the way out of the cube, and the ways along its rows and down its columns.
const FRAMES: [[Vector; 3]; 6] = [
    [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
    [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
    [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
    [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
    [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
    [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
];

/// For a move and a place, which is `9 * face + sticker`: where the sticker there comes from.
/// A row has room for any byte, so that looking one up needs no bounds check.
static SOURCES: LazyLock<[[u8; 256]; 12]> = LazyLock::new(|| {
    let centres: [Vector; 54] = array::from_fn(centre);
    Move::all().map(|turn| {
        let mut sources = [0; 256];
        for (source, &point) in (0..).zip(&centres) {
            let target = centres.iter().position(|&to| to == carried(point, turn));
            sources[target.expect("a sticker lands on a sticker")] = source;
        }
        sources
    })
});

/// The middle of a sticker, on a cube that reaches from -3 to 3.
fn centre(place: usize) -> Vector {
    let [out, along, down] = FRAMES[place / 9];
    let (row, col) = (place as i32 / 3 % 3 - 1, place as i32 % 3 - 1);
    array::from_fn(|axis| 3 * out[axis] + 2 * col * along[axis] + 2 * row * down[axis])
}

fn carried(point: Vector, turn: Move) -> Vector {
    let [out, ..] = FRAMES[turn.face()];
    let height: i32 = (0..3).map(|axis| point[axis] * out[axis]).sum();
    if height < 2 {
        return point;
    }
    let sign = if turn.is_clockwise() { 1 } else { -1 };
    array::from_fn(|axis| {
        let (next, last) = ((axis + 1) % 3, (axis + 2) % 3);
        height * out[axis] + sign * (point[next] * out[last] - point[last] * out[next])
    })
}

/// The places where the stickers that end on a face were before the moves.
pub fn origins(moves: &[Move], face: usize) -> [usize; 9] {
    let table = &*SOURCES;
    let mut places: [usize; 9] = array::from_fn(|sticker| 9 * face + sticker);
    for turn in moves.iter().rev() {
        let sources = &table[turn.0];
        for place in &mut places {
            *place = usize::from(sources[*place % 256]);
        }
    }
    places
}

pub fn face_after(moves: &[Move], face: usize) -> Face {
    origins(moves, face).map(|place| b"wyrogb"[place / 9])
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> String {
    let mut answer = String::with_capacity(12 * input.cases.len());
    let mut steps = 0;
    for moves in &input.cases {
        let top = face_after(moves, U);
        for row in [0, 3, 6] {
            answer.extend([top[row], top[row + 1], top[row + 2], b'\n'].map(char::from));
        }
        steps += moves.len() as u64 + 2;
        let cube = || array::from_fn(|face| face_after(moves, face));
        seen.checkpoint(steps - 1, || State::new(cube(), Some(top)));
    }
    answer
}
