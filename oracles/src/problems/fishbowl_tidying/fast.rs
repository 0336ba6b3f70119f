//! Fishbowl Tidying with no piles. Where each bowl goes depends only on N, so a tidying is two
//! fixed shuffles of the row, each followed by flows between bowls a fixed distance apart in it.

use std::sync::OnceLock;

use super::*;

/// Counts fit 16 bits, so that eight are levelled at once.
type Row = [i16; MAX_BOWLS];

/// Piles of one height, and then single bowls, in the order of the flattened row.
struct Layout {
    /// Where each bowl was in the row before.
    sources: Vec<u8>,
    /// Bowls of the piles that lie this far apart in the row stand side by side.
    height: usize,
    /// How many bowls are in the piles.
    piled: usize,
    /// All ones where a bowl touches the next of the row.
    touches_next: Vec<i16>,
}

impl Layout {
    fn new(sources: Vec<usize>, height: usize, piled: usize) -> Self {
        let touches = |place: usize| place >= piled || !(place + 1).is_multiple_of(height);
        Self {
            touches_next: (0..sources.len() - 1)
                .map(|it| -i16::from(touches(it)))
                .collect(),
            sources: sources.into_iter().map(|source| source as u8).collect(),
            height,
            piled,
        }
    }

    /// Backwards, the rolled bowls are a spiral from the bottom right corner inwards.
    fn rolled(bowls: usize) -> Self {
        let (mut width, mut height) = (1, 2);
        while (width + 1) * height <= bowls {
            (width, height) = (height, width + 1);
        }
        let (piled, mut sources) = (width * height, Vec::from_iter(0..bowls));
        let strides = [-(height as isize), 1, height as isize, -1];
        let (mut place, mut unplaced, mut legs) = (piled, piled, [width, height - 1]);
        for (turn, stride) in strides.into_iter().cycle().enumerate() {
            for _ in 0..legs[turn % 2] {
                (place, unplaced) = (place.wrapping_add_signed(stride), unplaced - 1);
                sources[place] = unplaced;
            }
            if unplaced == 0 {
                break;
            }
            legs[turn % 2] -= 1;
        }
        Self::new(sources, height, piled)
    }

    fn folded(bowls: usize) -> Self {
        let quarter = bowls / 4;
        let pile = |at| {
            [
                3 * quarter + at,
                quarter - 1 - at,
                quarter + at,
                3 * quarter - 1 - at,
            ]
        };
        Self::new((0..quarter).flat_map(pile).collect(), 4, bowls)
    }

    /// Arranges the row, levels it and flattens it.
    fn apply(&self, row: &mut [i16]) {
        let (mut old, mut flows): (Row, Row) = ([0; MAX_BOWLS], [0; MAX_BOWLS]);
        let (bowls, height, piled) = (row.len(), self.height, self.piled);
        for (fish, &source) in old.iter_mut().zip(&self.sources) {
            *fish = row[usize::from(source)];
        }
        row.copy_from_slice(&old[..bowls]);
        let pairs = old.iter().zip(&old[1..]).zip(&self.touches_next);
        for (flow, ((fish, next), touches)) in flows.iter_mut().zip(pairs) {
            *flow = ((fish - next) / 5) & touches;
        }
        pour(row, &flows[..bowls - 1], 1);
        for (flow, (fish, beside)) in flows.iter_mut().zip(old.iter().zip(&old[height..piled])) {
            *flow = (fish - beside) / 5;
        }
        pour(row, &flows[..piled - height], height);
        if piled < bowls {
            let flow = (old[piled - height] - old[piled]) / 5;
            pour(&mut row[piled - height..], &[flow], height);
        }
    }
}

/// Each flow goes from its own place to the one so much further on.
fn pour(row: &mut [i16], flows: &[i16], further: usize) {
    row.iter_mut()
        .zip(flows)
        .for_each(|(fish, flow)| *fish -= flow);
    let receivers = row[further..].iter_mut();
    receivers.zip(flows).for_each(|(fish, flow)| *fish += flow);
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    static LAYOUTS: [OnceLock<[Layout; 2]>; FOURS.max] = [const { OnceLock::new() }; FOURS.max];
    let mut row = Vec::from_iter(input.fish.iter().map(|&fish| fish as i16));
    let bowls = row.len();
    let [rolled, folded] =
        LAYOUTS[bowls / 4 - 1].get_or_init(|| [Layout::rolled(bowls), Layout::folded(bowls)]);
    let state = |row: &[i16]| row.iter().map(|&fish| vec![fish.into()]).collect();
    seen.checkpoint(0, || state(&row));
    let mut tidyings = 0;
    loop {
        let ends = |(low, high): (i16, i16), &fish: &i16| (low.min(fish), high.max(fish));
        let (low, high) = row.iter().fold((i16::MAX, 0), ends);
        if i32::from(high - low) <= input.allowed {
            return tidyings as i64;
        }
        row.iter_mut().for_each(|fish| *fish = (*fish).max(low + 1));
        rolled.apply(&mut row);
        seen.checkpoint(tidyings * STEPS_PER_TIDYING + FIRST_ROW, || state(&row));
        folded.apply(&mut row);
        seen.checkpoint(tidyings * STEPS_PER_TIDYING + SECOND_ROW, || state(&row));
        tidyings += 1;
    }
}
