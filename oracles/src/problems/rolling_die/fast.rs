//! Rolling a Die, with a table of the 24 orientations.
//!
//! The numbers stay on their faces, four bits each in one word, and a roll is one look-up. The map
//! lies in a frame of marked cells, so a skip costs one comparison, and a trade has no branch.

use super::*;

const STRIDE: usize = 32;
const CELLS: usize = STRIDE * STRIDE;
const OUTSIDE: u8 = u8::MAX;

/// A face is an axis times two, plus one at its negative end, so its opposite is `face ^ 1`.
/// An orientation's low five bits are where the bottom face's number lies; above is the east face.
const fn orientation(bottom: u8, east: u8) -> u8 {
    bottom << 2 | east << 5
}

/// The cross product of two faces.
const fn north(bottom: u8, east: u8) -> u8 {
    let (first, second) = (bottom / 2, east / 2);
    let is_reversed = (first + 1) % 3 != second;
    (3 - first - second) * 2 + ((bottom ^ east) & 1 ^ is_reversed as u8)
}

/// What a command does: the change of cell, and the orientation that follows each.
struct Roll {
    offset: usize,
    next: [u8; 256],
}

static ROLLS: [Roll; 4] = [
    roll(Up, CELLS - STRIDE),
    roll(Right, 1),
    roll(Down, STRIDE),
    roll(Left, CELLS - 1),
];

const fn roll(dir: Dir, offset: usize) -> Roll {
    let mut next = [0; 256];
    let mut pair = 0;
    while pair < 36 {
        let (bottom, east) = (pair / 6, pair % 6);
        if bottom / 2 != east / 2 {
            next[orientation(bottom, east) as usize] = match dir {
                Up => orientation(north(bottom, east), east),
                Right => orientation(east, bottom ^ 1),
                Down => orientation(north(bottom, east) ^ 1, east),
                Left => orientation(east ^ 1, bottom),
            };
        }
        pair += 1;
    }
    Roll { offset, next }
}

fn number_at(faces: u32, place: u8) -> u8 {
    faces.wrapping_shr(place.into()) as u8 & 15
}

fn slot(cell: Pos) -> usize {
    (cell.row as usize + 1) * STRIDE + cell.col as usize
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> Vec<i64> {
    let (rows, cols) = input.map.sides();
    let mut map = [OUTSIDE; CELLS];
    let lines = input.map.cells().chunks(cols as usize);
    for (framed, line) in map.chunks_mut(STRIDE).skip(1).zip(lines) {
        framed[..line.len()].copy_from_slice(line);
    }
    let (mut at, mut lies, mut faces) = (slot(input.start), orientation(0, 2), 0_u32);
    let (mut tops, mut printed) = ([0_u8; CELLS], 0);
    for (number, &dir) in (1..).zip(&input.commands) {
        let roll = &ROLLS[dir as usize];
        let next = (at + roll.offset) % CELLS;
        let found = map[next];
        if found != OUTSIDE {
            (at, lies) = (next, roll.next[usize::from(lies)]);
            // Four ones on a cell with 0, which leaves the face its number and takes a copy.
            let kept = u32::from(found).wrapping_sub(1) >> 28;
            let bottom_first = faces.rotate_right(lies.into());
            map[at] = (bottom_first & kept) as u8;
            tops[printed % CELLS] = number_at(faces, lies ^ 4);
            faces = (bottom_first & (kept | !15) | u32::from(found)).rotate_left(lies.into());
            printed += 1;
        }
        seen.checkpoint(number, || {
            let (bottom, east) = (lies >> 2 & 7, lies >> 5);
            let number = |face: u8| number_at(faces, face << 2);
            let north = north(bottom, east);
            let die = Die {
                top: number(bottom ^ 1),
                bottom: number(bottom),
                sides: [north, east, north ^ 1, east ^ 1].map(number),
            };
            let cell = Pos::new((at / STRIDE - 1) as i32, (at % STRIDE) as i32);
            State::new(
                &Grid::from_fn(rows, cols, |cell| map[slot(cell)]),
                cell,
                die,
                printed,
            )
        });
    }
    tops[..printed].iter().map(|&top| top.into()).collect()
}
