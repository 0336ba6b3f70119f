//! Merge Tiles, by trying every sequence of up to five moves, depth first.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    search(input, 0, MOVES, seen).into()
}

/// The largest tile that `left` more moves can make on the board of this step.
fn search(tiles: &Grid<u32>, step: u64, left: usize, seen: &mut impl Checkpoints<State>) -> u32 {
    seen.checkpoint(step, || State(tiles.clone(), last_move(step)));
    let mut best = largest(tiles);
    if left == 0 {
        return best;
    }
    for dir in Dir::ALL {
        let next = moved(tiles, dir);
        // A move that changes nothing leads to nothing new.
        if next != *tiles {
            best = best.max(search(&next, 4 * step + 1 + dir as u64, left - 1, seen));
        }
    }
    best
}

pub fn moved(tiles: &Grid<u32>, dir: Dir) -> Grid<u32> {
    let side = tiles.rows();
    let mut next = Grid::filled(side, side, 0);
    for line in 0..side {
        let values = line_cells(side, dir, line).map(|cell| tiles[cell]);
        let mut waiting = values.filter(|&tile| tile > 0).peekable();
        // From the edge on, each cell takes the next tile, and the one after it if that is equal.
        for cell in line_cells(side, dir, line) {
            let Some(tile) = waiting.next() else { break };
            next[cell] = tile + waiting.next_if_eq(&tile).unwrap_or(0);
        }
    }
    next
}
