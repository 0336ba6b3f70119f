//! Dice Yut Game, by trying every piece for every roll.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut best = 0;
    search(input, ([START; PIECES], 0), 0, &mut best, seen);
    best
}

fn search(
    rolls: &[usize],
    (cells, score): ([usize; PIECES], i64),
    node: u64,
    best: &mut i64,
    seen: &mut impl Checkpoints<State>,
) {
    seen.checkpoint(node, || State { cells, score });
    if score + POINTS[LAST] * rolls.len() as i64 <= *best {
        return;
    }
    let Some((&roll, later)) = rolls.split_first() else {
        *best = score;
        return;
    };
    for piece in 0..PIECES {
        if let Some(after) = moved(cells, piece, roll) {
            let score = score + POINTS[after[piece]];
            search(later, (after, score), child(node, piece), best, seen);
        }
        // The pieces after this one are on the start too, and would only repeat it.
        if cells[piece] == START {
            break;
        }
    }
}

/// The pieces' cells after a move, if it is legal.
pub fn moved(mut cells: [usize; PIECES], piece: usize, roll: usize) -> Option<[usize; PIECES]> {
    let from = cells[piece];
    let shortcut = SHORTCUTS.iter().find(|&&(blue, _)| blue == from);
    let mut to = shortcut.map_or(next(from), |&(_, first)| first);
    for _ in 1..roll {
        to = next(to);
    }
    if from == FINISH || to != FINISH && cells.contains(&to) {
        return None;
    }
    cells[piece] = to;
    Some(cells)
}
