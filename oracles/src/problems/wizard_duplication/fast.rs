//! Duplication on masks of the 16 cells.
//!
//! Only the counts that are not zero are visited. A fish finds its way with one count of leading
//! zeros, and the shark its walk with the best last step from each second cell, in place of 64 walks.

use super::*;

/// For the open cells of a 3 by 3 block, in rows of three bits: the open directions from its middle.
static OPEN_WAYS: [u8; 512] = {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 512 * 8 {
        let (block, way) = (entry / 8, entry % 8);
        let Pos { row, col } = Dir8::ALL[way].offset();
        table[block] |= ((block >> (4 + 3 * row + col) & 1) << way) as u8;
        entry += 1;
    }
    table
};

/// Cells are numbered on a board with a rim, in rows of six, so that every step is an addition.
const STRIDE: usize = 6;
const CELLS: usize = STRIDE * STRIDE;
/// Two octal digits are a row.
const INSIDE: u64 = 0o3636363600;
const SWIMS: [isize; 8] = [-6, -5, 1, 7, 6, 5, -1, -7];
const STEPS: [isize; 4] = [-6, -1, 6, 1];

fn index(cell: Pos) -> usize {
    (cell.row as usize + 1) * STRIDE + cell.col as usize + 1
}

fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then_some(mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// The three cells of the shark's walk. Cells of the rim are worth so little that none is entered.
fn hunt(shark: usize, worth: &mut [i32; CELLS]) -> [usize; 3] {
    // The worth of a walk, and below it the three steps, inverted so that the first walk is greatest.
    let mut best = 0;
    for (a, first) in steps(shark) {
        let taken = std::mem::take(&mut worth[first]);
        for (b, second) in steps(first) {
            let last = |c: usize| worth[second.wrapping_add_signed(STEPS[c])] * 64 + 3 - c as i32;
            let before = (taken + worth[second]) * 64 + (3 - a) * 16 + (3 - b) * 4;
            best = best.max(before + last(0).max(last(1)).max(last(2).max(last(3))));
        }
        worth[first] = taken;
    }
    let mut at = shark;
    [4, 2, 0].map(|shift| {
        at = at.wrapping_add_signed(STEPS[(!best >> shift & 3) as usize]);
        at
    })
}

fn steps(from: usize) -> impl Iterator<Item = (i32, usize)> {
    let cells = (0..).zip(STEPS.map(|by| from.wrapping_add_signed(by)));
    cells.filter(|&(_, cell)| INSIDE >> cell & 1 == 1)
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut fish, mut facing) = ([[0_i32; 8]; CELLS], [0_u8; CELLS]);
    for &Fish { cell, dir } in &input.fish {
        fish[index(cell)][dir as usize] += 1;
        facing[index(cell)] |= 1 << dir as u8;
    }
    let bare: [i32; CELLS] = std::array::from_fn(|cell| ((INSIDE >> cell & 1) as i32 - 1) << 24);
    let (mut shark, mut fresh, mut stale) = (index(input.shark), 0_u64, 0_u64);
    let mut occupied = input
        .fish
        .iter()
        .fold(0, |cells, it| cells | 1 << index(it.cell));
    let mut swimmers = [(0_u8, 0_u8, 0_i32); 128];
    for number in 1..=input.rounds as u64 {
        let (open, mut worth, mut len) = (INSIDE & !(fresh | stale | 1 << shark), bare, 0);
        for cell in bits(occupied) {
            let near = open >> (cell - STRIDE - 1);
            let ways = OPEN_WAYS[(near & 0o7 | near >> 3 & 0o70 | near >> 6 & 0o700) as usize];
            for dir in bits(facing[cell].into()) {
                let turns = ways.rotate_left(7 - dir as u32).leading_zeros() as usize;
                let way = (dir + 8 - turns) % 8;
                let to = cell.wrapping_add_signed(if ways == 0 { 0 } else { SWIMS[way] });
                worth[to] += fish[cell][dir];
                (swimmers[len], len) = ((to as u8, way as u8, fish[cell][dir]), len + 1);
            }
        }
        let walk = hunt(shark, &mut worth);
        let kills = walk.iter().map(|&cell| u64::from(worth[cell] > 0) << cell);
        (shark, stale, fresh) = (walk[2], fresh, kills.fold(0, |all, kill| all | kill));
        // The old counts stay as the copies, and the swimmers that survive join them.
        for &(to, way, count) in &swimmers[..len] {
            let (to, lives) = (usize::from(to), !fresh >> to & 1);
            fish[to][usize::from(way)] += count * lives as i32;
            facing[to] |= (lives as u8) << way;
            occupied |= lives << to;
        }
        seen.checkpoint(3 * number, || {
            let smell = |at: usize| (2 * (fresh >> at & 1)).max(stale >> at & 1) as u8;
            State {
                fish: Grid::from_fn(4, 4, |cell| fish[index(cell)].map(i64::from)),
                smells: Grid::from_fn(4, 4, |cell| smell(index(cell))),
                shark: Pos::new((shark / STRIDE) as i32 - 1, (shark % STRIDE) as i32 - 1),
                walk: Vec::new(),
            }
        });
    }
    fish.as_flattened().iter().sum::<i32>().into()
}
