//! Adult Shark with no fading: a cell holds the last second in which its scent is seen. Only living
//! sharks are visited, and each chooses by one look-up, from a mask of its open neighbours.

use super::*;

const STRIDE: usize = 32;
const CELLS: usize = STRIDE * STRIDE;
/// By `Dir`, modulo the cells.
const STEPS: [usize; 4] = [CELLS - STRIDE, 1, STRIDE, CELLS - 1];
/// A cell is a second above an owner of so many bits.
const OWNER_BITS: u32 = 9;
const OWNER: u32 = (1 << OWNER_BITS) - 1;
/// Nobody's scent, for ever.
const WALL: u32 = !OWNER;

/// For a list of four directions in two bits each, the first that is in each mask.
static FIRST: [[u8; 16]; 256] = {
    let mut table = [[0; 16]; 256];
    let mut entry = 0;
    while entry < 256 * 16 {
        let (mut list, mask) = (entry / 16, entry % 16);
        while list > 0 && mask >> (list % 4) & 1 == 0 {
            list /= 4;
        }
        table[entry / 16][mask] = (list % 4) as u8;
        entry += 1;
    }
    table
};

struct Swimmer {
    number: u32,
    at: usize,
    facing: usize,
    lists: [u8; 4],
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    end_by(input, LAST_SECOND, seen).map_or(-1, i64::from)
}

/// The second in which the game ends, unless that is after `limit`.
pub fn end_by(input: &Input, limit: u32, seen: &mut impl Checkpoints<State>) -> Option<u32> {
    let lifetime = u32::from(input.lifetime);
    let mut cells = [WALL; CELLS];
    for row in cells.chunks_mut(STRIDE).skip(1).take(input.side as usize) {
        row[..input.side as usize].fill(0);
    }
    let packed = |list: [Dir; 4]| list.iter().rfold(0, |bits, &dir| bits << 2 | dir as u8);
    let swimmer = |(number, shark): (u32, &Shark)| Swimmer {
        number,
        at: slot(shark.start.cell),
        facing: shark.start.facing as usize,
        lists: shark.preferences.map(packed),
    };
    let mut living: Vec<Swimmer> = (1..).zip(&input.sharks).map(swimmer).collect();
    for shark in &living {
        cells[shark.at] = lifetime << OWNER_BITS | shark.number;
    }
    seen.checkpoint(0, || state(input, &cells, &living, 0));
    let first = colour(input.sharks[0].start.cell);
    if input.sharks.iter().any(|it| colour(it.start.cell) != first) {
        return None;
    }
    for second in 1..=limit {
        let (now, fresh) = (second << OWNER_BITS, (second + lifetime) << OWNER_BITS);
        for shark in &mut living {
            let (mut free, mut own) = (0, 0);
            for (dir, step) in STEPS.iter().enumerate() {
                let cell = cells[(shark.at + step) % CELLS];
                free |= usize::from(cell < now) << dir;
                own |= usize::from(cell & OWNER == shark.number) << dir;
            }
            let list = usize::from(shark.lists[shark.facing]);
            shark.facing = usize::from(FIRST[list][if free == 0 { own } else { free }]) % 4;
            shark.at = (shark.at + STEPS[shark.facing]) % CELLS;
        }
        living.retain(|shark| {
            let is_first = cells[shark.at] < fresh;
            if is_first {
                cells[shark.at] = fresh | shark.number;
            }
            is_first
        });
        seen.checkpoint(second.into(), || state(input, &cells, &living, second));
        if living.len() == 1 {
            return Some(second);
        }
    }
    None
}

fn slot(cell: Pos) -> usize {
    (cell.row as usize + 1) * STRIDE + cell.col as usize
}

fn state(input: &Input, cells: &[u32], living: &[Swimmer], second: u32) -> State {
    let scents = Grid::from_fn(input.side, input.side, |cell| {
        let word = cells[slot(cell)];
        let timer = (word >> OWNER_BITS).saturating_sub(second);
        Scent::new((word & OWNER) as u16, timer as u16)
    });
    let mut sharks = vec![None; input.sharks.len()];
    for shark in living {
        sharks[shark.number as usize - 1] = Some(Place {
            cell: Pos::new((shark.at / STRIDE - 1) as i32, (shark.at % STRIDE) as i32),
            facing: Dir::ALL[shark.facing],
        });
    }
    State { scents, sharks }
}
