//! The Blizzard, with work only where the line has changed.
//!
//! A spell begins with no run of four, so one can arise only at a seam that a removal leaves. Only
//! the seams are looked at, and gaps close by block copies. The new line is written from a table,
//! for eight marbles at a time.

use std::ops::Range;

use super::*;

/// How many marbles are turned into pairs at once.
const BLOCK: usize = 8;

/// For each set of run ends within a block, as bits: their places, and the runs' lengths.
/// The first length lacks the marbles of earlier blocks.
static ENDS: [([u8; BLOCK], [u8; BLOCK]); 256] = {
    let mut table = [([0; BLOCK], [0; BLOCK]); 256];
    let mut ends = 0;
    while ends < 256 {
        let (mut rest, mut run, mut start) = (ends as u8, 0, 0);
        while rest != 0 {
            let place = rest.trailing_zeros() as u8;
            (table[ends].0[run], table[ends].1[run]) = (place, place + 1 - start);
            (rest, run, start) = (rest & (rest - 1), run + 1, place + 1);
        }
        ends += 1;
    }
    table
};

#[derive(Clone)]
pub struct Marbles {
    pub line: Vec<u8>,
    spare: Vec<u8>,
    capacity: usize,
}

impl Marbles {
    pub fn of(input: &Input) -> Self {
        Self {
            line: input.line.clone(),
            spare: Vec::new(),
            capacity: capacity(input.rings),
        }
    }

    /// Gives the spell's score.
    pub fn cast(&mut self, spell: Spell) -> i64 {
        let lead = [3, 1, -1, -3][spell.dir as usize];
        let places = (1..=spell.reach).map(|ring| (4 * ring * ring + lead * ring - 1) as usize);
        let hit = places.take_while(|&place| place < self.line.len());
        let mut gaps: Vec<Range<usize>> = hit.map(|place| place..place + 1).collect();
        let mut score = 0;
        while !gaps.is_empty() {
            self.close(&mut gaps);
            let (line, mut done) = (&self.line, 0);
            gaps.retain_mut(|run| {
                let Some(&marble) = line.get(run.start).filter(|_| run.start >= done) else {
                    return false;
                };
                let is_alike = |other: &&u8| **other == marble;
                run.end += line[run.end..].iter().take_while(is_alike).count();
                run.start -= line[..run.start].iter().rev().take_while(is_alike).count();
                let explodes = run.end - run.start >= CRITICAL;
                score += i64::from(explodes) * i64::from(marble) * (run.end - run.start) as i64;
                done = run.end;
                explodes
            });
        }
        self.transform();
        score
    }

    /// Removes the ascending gaps, and leaves each as the empty range at its seam.
    fn close(&mut self, gaps: &mut [Range<usize>]) {
        let mut len = gaps[0].start;
        for index in 0..gaps.len() {
            let next = gaps.get(index + 1).map_or(self.line.len(), |gap| gap.start);
            let kept = gaps[index].end..next;
            self.line.copy_within(kept.clone(), len);
            gaps[index] = len..len;
            len += kept.len();
        }
        self.line.truncate(len);
    }

    fn transform(&mut self) {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        let blocks = self.line.len().div_ceil(BLOCK);
        // Zeros end the last run, and are no run themselves.
        self.line.resize(blocks * BLOCK + 1, 0);
        self.spare.resize(self.capacity + 2 * BLOCK, 0);
        let (mut len, mut carried) = (0, 0);
        for window in self.line.windows(BLOCK + 1).step_by(BLOCK) {
            let word =
                |from: usize| u64::from_le_bytes(std::array::from_fn(|at| window[from + at]));
            let changes = word(0) ^ word(1);
            // The product gathers one bit from each byte.
            let ends = (((changes | changes >> 1) & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080)
                >> 56) as u8;
            let (places, lengths) = &ENDS[usize::from(ends)];
            let pairs = &mut self.spare[len..len + 2 * BLOCK];
            for run in 0..BLOCK {
                pairs[2 * run] = lengths[run];
                pairs[2 * run + 1] = window[usize::from(places[run]) % BLOCK];
            }
            pairs[0] += carried;
            carried = ends.leading_zeros() as u8;
            len += 2 * ends.count_ones() as usize;
            if len >= self.capacity {
                break;
            }
        }
        self.spare.truncate(len.min(self.capacity));
        std::mem::swap(&mut self.line, &mut self.spare);
    }
}

pub fn play(input: &Input, seen: &mut impl Checkpoints<State>) -> i64 {
    let (mut marbles, mut score) = (Marbles::of(input), 0);
    for (number, &spell) in (1..).zip(&input.spells) {
        score += marbles.cast(spell);
        seen.checkpoint(number * STEPS_PER_SPELL, || {
            State::at_rest(&marbles.line, score)
        });
    }
    score
}
