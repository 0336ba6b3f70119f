//! What a move on the way to the answer meets. The search's other moves are no events.

use super::*;

/// The flags below `merges` each say that some row or column shows one of the situations.
#[derive(Default)]
pub struct Event {
    /// All the moves so far, this one last.
    pub way: Vec<Dir>,
    /// It makes the tile that is the answer.
    pub wins: bool,
    pub largest: u32,
    pub merges: usize,
    pub two_merges: bool,
    pub three_equal: bool,
    pub across_gap: bool,
    pub waits: bool,
    pub kept_apart: bool,
    pub merges_again: bool,
    pub in_last_line: bool,
    pub from_far_end: bool,
    pub stuck: bool,
}

impl Event {
    pub fn of(before: &Position, dir: Dir, after: &Position, answer: u32) -> Self {
        let (side, mut event) = (before.slots.rows(), Self::default());
        event.way = way_to(after.step);
        (event.wins, event.largest) = (after.largest == answer, after.largest);
        for line in 0..side {
            let slots = line_cells(side, dir, line).map(|pos| before.slots[pos]);
            let tiles: Vec<_> = (0..).zip(slots).filter(|(_, slot)| slot.tile > 0).collect();
            let value = |index: usize| tiles.get(index).map(|(_, slot)| slot.tile);
            let (mut index, mut merges) = (0, 0);
            while let Some(&[(place, front), (behind, back)]) = tiles.get(index..index + 2) {
                let third_equal = value(index + 2) == Some(front.tile);
                if front.tile == back.tile {
                    event.three_equal |= third_equal && value(index + 3) != Some(front.tile);
                    event.across_gap |= behind > place + 1;
                    event.merges_again |= front.merged || back.merged;
                    event.from_far_end |= behind == side - 1;
                    (merges, index) = (merges + 1, index + 2);
                } else {
                    event.kept_apart |= third_equal;
                    index += 1;
                }
            }
            event.two_merges |= merges > 1;
            event.in_last_line |= merges > 0 && line == side - 1;
            event.stuck |= merges == 0 && tiles.len() == side as usize;
            let mut front = Slot::default();
            for slot in line_cells(side, dir, line).map(|pos| after.slots[pos]) {
                event.waits |= slot.tile == front.tile && (slot.merged || front.merged);
                front = slot;
            }
        }
        // Counted from the boards, since a replay by wrong rules tells this number.
        let tiles = |position: &Position| position.slots.find(|slot| slot.tile > 0).count();
        event.merges = tiles(before) - tiles(after);
        event
    }

    pub fn dir(&self) -> Dir {
        self.way[self.way.len() - 1]
    }
}
