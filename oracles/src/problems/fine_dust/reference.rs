//! Fine Dust, cell by cell, as the rules tell it.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let [upper, lower] = input.purifier();
    let paths = [path(input, upper, Dir::Up), path(input, lower, Dir::Down)];
    let mut dust = input.dust.clone();
    for second in 1..=u64::from(input.seconds) {
        let before = dust.clone();
        for cell in before.find(|&amount| amount >= 5) {
            for to in cell.neighbours() {
                if before.contains(to) && to != upper && to != lower {
                    dust[cell] -= before[cell] / 5;
                    dust[to] += before[cell] / 5;
                }
            }
        }
        seen.checkpoint(2 * second - 1, || dust.clone());
        for path in &paths {
            // Clean air comes out of the purifier, and what leaves the path's end goes into it.
            let mut blown = 0;
            for &cell in path {
                std::mem::swap(&mut blown, &mut dust[cell]);
            }
        }
        seen.checkpoint(2 * second, || dust.clone());
    }
    total(&dust)
}

/// The cells that the wind crosses, from the purifier round the walls and back.
pub fn path(input: &Input, purifier: Pos, away: Dir) -> Vec<Pos> {
    let (mut path, mut cell) = (Vec::new(), purifier);
    for dir in [Dir::Right, away, Dir::Left, away.opposite()] {
        while input.dust.contains(cell.step(dir)) && cell.step(dir) != purifier {
            cell = cell.step(dir);
            path.push(cell);
        }
    }
    path
}

pub fn total(dust: &Grid<i32>) -> i64 {
    dust.cells().iter().copied().map(i64::from).sum()
}
