//! Population Movement, searching only from the cells that changed the day before.
//!
//! Had the border between two unchanged cells been open then, they would be equal now. So every
//! open border has a changed cell beside it.

use super::*;

/// Too far from any population for a border to open.
const OUTSIDE: i16 = 1000;

/// It stops one day past the limit, which is how the reader knows an input that runs too long.
pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    days_and_unions(input, seen).0
}

pub fn days_and_unions(input: &Input, seen: &mut impl Checkpoints<State>) -> (i64, i64) {
    let side = input.people.rows();
    let stride = side as usize + 1;
    let index = |pos: Pos| (pos.row as usize + 1) * stride + pos.col as usize;
    let mut board = vec![OUTSIDE; (stride + 1) * stride];
    let mut changed = Vec::new();
    for (pos, &people) in positions(side, side).zip(input.people.cells()) {
        board[index(pos)] = people as i16;
        // One of any two neighbours is on a dark square of a chessboard.
        if (pos.row + pos.col) % 2 == 0 {
            changed.push(index(pos));
        }
    }
    let (low, span) = (input.low as i16, (input.high - input.low) as u16);
    // Today's united cells with their morning populations, and where each union ends among them.
    let mut members: Vec<(usize, i16)> = Vec::new();
    let mut unions: Vec<(usize, i16)> = Vec::new();
    let (mut days, mut all_unions) = (0, 0);
    seen.checkpoint(0, || State {
        people: input.people.clone(),
        united: Grid::filled(side, side, false),
        days,
    });
    while days <= MAX_DAYS {
        members.clear();
        unions.clear();
        for first in changed.drain(..) {
            // A cell is lifted off the board while it is in a union, which marks it as visited.
            let (start, own) = (members.len(), replace(&mut board[first], OUTSIDE));
            if own == OUTSIDE {
                continue;
            }
            members.push((first, own));
            let (mut next, mut total) = (start, 0);
            while let Some(&(at, people)) = members.get(next) {
                (next, total) = (next + 1, total + i32::from(people));
                for to in [at - stride, at - 1, at + 1, at + stride] {
                    if ((board[to] - people).abs() - low) as u16 <= span {
                        members.push((to, replace(&mut board[to], OUTSIDE)));
                    }
                }
            }
            if next == start + 1 {
                members.pop();
                board[first] = own;
            } else {
                unions.push((next, (total / (next - start) as i32) as i16));
            }
        }
        if unions.is_empty() {
            break;
        }
        let mut start = 0;
        for &(end, share) in &unions {
            for &(at, people) in &members[start..end] {
                board[at] = share;
                if people != share {
                    changed.push(at);
                }
            }
            start = end;
        }
        (days, all_unions) = (days + 1, all_unions + unions.len() as i64);
        seen.checkpoint(days as u64, || {
            let is_member = |pos| members.iter().any(|&(at, _)| at == index(pos));
            State {
                people: Grid::from_fn(side, side, |pos| board[index(pos)].into()),
                united: Grid::from_fn(side, side, is_member),
                days,
            }
        });
    }
    (days, all_unions)
}
