//! Surveillance, by trying every combination of settings on a copy of the office.

use super::*;

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let blind = input.map(|&value| value == EMPTY);
    search(input, &cameras(input), &blind, 0, seen)
}

/// The fewest of the `blind` cells that these cameras can leave.
fn search(
    office: &Input,
    cameras: &[Pos],
    blind: &Grid<bool>,
    node: u64,
    seen: &mut impl Checkpoints<State>,
) -> i64 {
    let watched = || {
        bits(
            office
                .find(|&value| value == EMPTY)
                .filter(|&cell| !blind[cell]),
        )
    };
    seen.checkpoint(node, || State {
        node,
        watched: watched(),
    });
    let Some((&camera, others)) = cameras.split_first() else {
        return blind.cells().iter().filter(|&&is_blind| is_blind).count() as i64;
    };
    let mut best = i64::MAX;
    for (setting, ways) in settings(office[camera]).iter().enumerate() {
        let mut left = blind.clone();
        for &way in *ways {
            let mut cell = camera.step(way);
            while office.get(cell).is_some_and(|&value| value != WALL) {
                left[cell] = false;
                cell = cell.step(way);
            }
        }
        best = best.min(search(office, others, &left, child(node, setting), seen));
    }
    best
}
