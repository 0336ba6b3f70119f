//! Baby Shark with a word for each row: the search spreads a whole ring of cells at a time, and
//! stops at the first ring that touches prey.

use super::*;

/// Row `r` is word `r + 1`, between two empty ones. Column `c` is bit `c`.
type Cells = [u32; SIDE.max as usize + 2];

const NONE: Cells = [0; _];

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let side = input.side();
    let mut of_size = [NONE; MAX_FISH as usize + 1];
    for (row, cells) in input.fish.cells().chunks(side as usize).enumerate() {
        for (col, &fish) in cells.iter().enumerate() {
            of_size[fish as usize][row + 1] |= 1 << col;
        }
    }
    let mut prey = of_size[1];
    let mut open = union(&union(&of_size[0], &prey), &of_size[2]);
    let mut shark = Shark {
        pos: input.start,
        size: 2,
        eaten: 0,
        time: 0,
    };
    let mut before = shark;
    for meal in 0.. {
        seen.checkpoint(meal, || state(input, &prey, shark, before));
        let Some((pos, distance)) = nearest(shark.pos, &open, &prey) else {
            break;
        };
        before = shark;
        prey[pos.row as usize + 1] &= !(1 << pos.col);
        shark.pos = pos;
        shark.time += distance;
        shark.eaten += 1;
        if shark.eaten == shark.size {
            let size = shark.size as usize;
            prey = union(&prey, of_size.get(size).unwrap_or(&NONE));
            open = union(&open, of_size.get(size + 1).unwrap_or(&NONE));
            shark.size += 1;
            shark.eaten = 0;
        }
    }
    shark.time.into()
}

fn union(first: &Cells, second: &Cells) -> Cells {
    std::array::from_fn(|row| first[row] | second[row])
}

/// The prey to eat, and how far it is.
fn nearest(from: Pos, open: &Cells, prey: &Cells) -> Option<(Pos, u32)> {
    let mut reached = NONE;
    let (mut top, mut bottom) = (from.row as usize + 1, from.row as usize + 1);
    reached[top] = 1 << from.col;
    let mut distance = 0;
    loop {
        distance += 1;
        (top, bottom) = ((top - 1).max(1), (bottom + 1).min(SIDE.max as usize));
        let (mut above, mut fresh) = (0, 0);
        for row in top..=bottom {
            let here = reached[row];
            let ring = (here << 1 | here >> 1 | above | reached[row + 1]) & open[row] & !here;
            if ring & prey[row] != 0 {
                let col = (ring & prey[row]).trailing_zeros();
                return Some((Pos::new(row as i32 - 1, col as i32), distance));
            }
            reached[row] = here | ring;
            fresh |= ring;
            above = here;
        }
        if fresh == 0 {
            return None;
        }
    }
}

fn state(input: &Input, prey: &Cells, shark: Shark, before: Shark) -> State {
    let fish = Grid::from_fn(input.side(), input.side(), |pos| {
        let fish = input.fish[pos];
        let too_large = u32::from(fish) >= shark.size;
        fish * u8::from(too_large || prey[pos.row as usize + 1] >> pos.col & 1 == 1)
    });
    State {
        fish,
        shark,
        before,
    }
}
