//! Fishing King, round by round, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut pool = settled(input, input.sharks.iter().copied());
    let mut total = 0;
    seen.checkpoint(0, || State::new(sharks(&pool), total));
    for col in 0..input.cols {
        let caught = (0..input.rows).find_map(|row| pool[Pos::new(row, col)].take());
        total += caught.map_or(0, |shark| i64::from(shark.size));
        seen.checkpoint(2 * col as u64 + 1, || State::new(sharks(&pool), total));
        pool = settled(input, sharks(&pool).map(|shark| swum(input, shark)));
        seen.checkpoint(2 * col as u64 + 2, || State::new(sharks(&pool), total));
    }
    total
}

fn sharks(pool: &Grid<Option<Shark>>) -> impl Iterator<Item = Shark> {
    pool.cells().iter().flatten().copied()
}

/// A shark after its swim. Whole trips there and back change nothing, and are left out.
pub fn swum(input: &Input, mut shark: Shark) -> Shark {
    for _ in 0..shark.speed % input.period(shark.dir) {
        if !shark.pos.step(shark.dir).is_on(input.sides()) {
            shark.dir = shark.dir.opposite();
        }
        shark.pos = shark.pos.step(shark.dir);
    }
    shark
}

/// The pool with these sharks in it. Of several on one cell, only the largest is left.
fn settled(input: &Input, sharks: impl Iterator<Item = Shark>) -> Grid<Option<Shark>> {
    let mut pool = Grid::filled(input.rows, input.cols, None);
    for shark in sharks {
        if pool[shark.pos].is_none_or(|other: Shark| other.size < shark.size) {
            pool[shark.pos] = Some(shark);
        }
    }
    pool
}
