//! Rolling a Die 2 with each region searched once, when the die first enters it. The map lies in a
//! frame of zeros, and the die is three faces, since opposite ones add up to 7.

use super::*;

const STRIDE: usize = 22;
const CELLS: usize = 512;
/// By `Dir`, modulo the cells.
const STEPS: [usize; 4] = [CELLS - STRIDE, 1, STRIDE, CELLS - 1];

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut map = [0_u8; CELLS];
    for (row, numbers) in input
        .map
        .cells()
        .chunks(input.map.cols() as usize)
        .enumerate()
    {
        map[(row + 1) * STRIDE..][..numbers.len()].copy_from_slice(numbers);
    }
    let mut worth = [0_u16; CELLS];
    let (mut at, mut heading, mut score) = (STRIDE, Right as usize, 0);
    let (mut bottom, mut north, mut east) = (6_u8, 2, 3);
    for step in 1..=input.moves {
        if map[(at + STEPS[heading]) % CELLS] == 0 {
            heading ^= 2;
        }
        at = (at + STEPS[heading]) % CELLS;
        match Dir::ALL[heading] {
            Up => (bottom, north) = (north, 7 - bottom),
            Right => (bottom, east) = (east, 7 - bottom),
            Down => (bottom, north) = (7 - north, bottom),
            Left => (bottom, east) = (7 - east, bottom),
        }
        if worth[at] == 0 {
            appraise(&map, at, &mut worth);
        }
        score += i64::from(worth[at]);
        heading = (heading + usize::from(bottom > map[at]) + 3 * usize::from(bottom < map[at])) % 4;
        seen.checkpoint(step.into(), || State {
            cell: Pos::new((at / STRIDE - 1) as i32, (at % STRIDE) as i32),
            heading: Dir::ALL[heading],
            die: Die {
                top: 7 - bottom,
                bottom,
                sides: [north, east, 7 - north, 7 - east],
            },
            score,
        });
    }
    score
}

/// Gives every cell of a region its worth. Until then, any worth but 0 marks a cell as found.
fn appraise(map: &[u8; CELLS], start: usize, worth: &mut [u16; CELLS]) {
    let (mut region, mut found, mut done) = ([start as u16; CELLS], 1, 0);
    worth[start] = 1;
    while done < found {
        for step in STEPS {
            let next = (usize::from(region[done]) + step) % CELLS;
            if map[next] == map[start] && worth[next] == 0 {
                (worth[next], region[found]) = (1, next as u16);
                found += 1;
            }
        }
        done += 1;
    }
    for &cell in &region[..found] {
        worth[usize::from(cell)] = u16::from(map[start]) * found as u16;
    }
}
