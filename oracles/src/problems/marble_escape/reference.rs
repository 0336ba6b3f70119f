//! Marble Escape as a breadth-first search, with each marble rolled cell by cell.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let mut visited = Visited::default();
    visited.insert(input.start);
    let mut queue = VecDeque::from([(input.start, 0)]);
    let mut step = 0;
    while let Some((from, tilts @ ..LIMIT)) = queue.pop_front() {
        for dir in Dir::ALL {
            // Blue may be in red's way, so red rolls on once blue has stopped.
            let red = roll(input, from.red, from.blue, dir);
            let blue = roll(input, from.blue, red, dir);
            let red = roll(input, red, blue, dir);
            let to = Marbles { red, blue };
            step += 1;
            seen.checkpoint(step, || State::at(to, Some((from, dir))));
            if blue == input.hole {
                continue;
            }
            if red == input.hole {
                return tilts + 1;
            }
            if visited.insert(to) {
                queue.push_back((to, tilts + 1));
            }
        }
    }
    NO_WAY
}

/// Where a marble stops or drops. The `other` one blocks it, unless that is in the hole.
fn roll(input: &Input, mut cell: Pos, other: Pos, dir: Dir) -> Pos {
    let is_free = |next: Pos| !input.walls[next] && (next != other || other == input.hole);
    while cell != input.hole && is_free(cell.step(dir)) {
        cell = cell.step(dir);
    }
    cell
}

/// The positions that a search has reached, by the row and column of red and then of blue.
#[derive(Default)]
pub struct Visited([[[[bool; 10]; 10]; 10]; 10]);

impl Visited {
    /// Says whether the position is new.
    pub fn insert(&mut self, Marbles { red, blue }: Marbles) -> bool {
        let with_red = &mut self.0[red.row as usize][red.col as usize];
        !std::mem::replace(&mut with_red[blue.row as usize][blue.col as usize], true)
    }
}
