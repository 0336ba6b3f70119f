//! Surveillance on bitboards, by branch and bound: a branch ends as soon as the cameras still to
//! be set cannot beat the best so far.

use super::*;

/// Each type's first setting, with a bit for each way clockwise from up, and how many turns differ.
const TYPES: [(u8, usize); 5] = [
    (0b0001, 4),
    (0b0101, 2),
    (0b0011, 4),
    (0b1011, 4),
    (0b1111, 1),
];
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Default)]
struct Camera {
    /// The empty cells that each setting watches.
    views: [u64; 4],
    settings: usize,
    /// All that this camera and the later ones can watch.
    reach: u64,
    /// The sum of their widest views.
    most: u32,
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut empty, mut open) = (0, 0);
    let (mut places, mut count) = ([(0, 0); CAMERAS.max], 0);
    for (row, values) in input.cells().chunks(input.cols() as usize).enumerate() {
        for (col, &value) in values.iter().enumerate() {
            let cell = 1_u64 << (8 * row + col);
            open |= if value == WALL { 0 } else { cell };
            if value == EMPTY {
                empty |= cell;
            } else if value != WALL {
                places[count] = (cell, value);
                count += 1;
            }
        }
    }
    let mut cameras = [Camera::default(); CAMERAS.max + 1];
    for (index, &(cell, kind)) in places[..count].iter().enumerate().rev() {
        let (rays, (ways, settings)) = (rays(cell, open), TYPES[usize::from(kind) - 1]);
        let mut camera = Camera {
            views: [0; 4],
            settings,
            ..cameras[index + 1]
        };
        for (turns, view) in camera.views[..settings].iter_mut().enumerate() {
            let taken = (0..4).filter(|way| ways >> way & 1 == 1);
            *view = empty & taken.fold(0, |view, way| view | rays[(way + turns) % 4]);
            camera.reach |= *view;
        }
        camera.most += camera
            .views
            .map(u64::count_ones)
            .into_iter()
            .fold(0, u32::max);
        cameras[index] = camera;
    }
    let mut best = 0;
    search(&cameras[..count], 0, 0, &mut best, seen);
    (empty.count_ones() - best).into()
}

/// The cells that are seen from one, clockwise from up.
fn rays(cell: u64, open: u64) -> [u64; 4] {
    let mut rays = [cell; 4];
    for _ in 1..SIDE.max {
        rays[0] |= rays[0] >> 8 & open;
        rays[1] |= rays[1] << 1 & open & !FIRST_COLUMN;
        rays[2] |= rays[2] << 8 & open;
        rays[3] |= (rays[3] & !FIRST_COLUMN) >> 1 & open;
    }
    rays
}

/// Raises `best`, the most cells that are watched at once.
fn search(
    cameras: &[Camera],
    watched: u64,
    node: u64,
    best: &mut u32,
    seen: &mut impl Checkpoints<State>,
) {
    seen.checkpoint(node, || State { node, watched });
    let count = watched.count_ones();
    *best = count.max(*best);
    let Some((camera, others)) = cameras.split_first() else {
        return;
    };
    if count + camera.most <= *best || (watched | camera.reach).count_ones() <= *best {
        return;
    }
    let gains = camera.views.map(|view| view & !watched);
    for (setting, &gain) in gains[..camera.settings].iter().enumerate() {
        // A setting is needless if another adds all that it adds. Of equals, the first stays.
        let covers =
            |other: usize| gain & !gains[other] == 0 && (gains[other] != gain || other < setting);
        if !(0..camera.settings).any(covers) {
            search(others, watched | gain, child(node, setting), best, seen);
        }
    }
}
