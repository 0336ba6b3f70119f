//! Merge Tiles over a table of rules that mistakes patch.

use std::cmp::Reverse;

pub use super::event::Event;
use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The most moves in a sequence.
    pub moves: usize,
    /// Whether a direction may be taken twice running.
    pub repeats_direction: bool,
    /// Whether a sequence ends at a move that changes nothing.
    pub skips_idle_moves: bool,
    /// Whether the row or column of this number moves, on a board of this side. All should.
    pub moves_line: fn(i32, i32) -> bool,
    /// Whether a tile that has merged is free to merge again in the next move.
    pub forgets_merges: bool,
    /// Whether the tiles nearest the edge pair up first, in a move of this direction.
    pub pairs_from_edge: fn(Dir) -> bool,
    /// Slides a line to its front, and merges each tile at most once.
    pub slide: fn(&mut [Slot]),
    /// What a board offers as the answer: its largest tile, even before the first move.
    pub score: fn(&Position) -> u32,
}

pub const RULES: Rules = Rules {
    moves: MOVES,
    repeats_direction: true,
    skips_idle_moves: true,
    moves_line: |_, _| true,
    forgets_merges: true,
    pairs_from_edge: |_| true,
    slide: |line| slide_if(line, |front, tile| front.tile == tile && !front.merged),
    score: |position| position.largest,
};
/// Enough for a search that goes a move too deep.
pub const FUEL: u64 = 6000;

/// A cell, and whether a merge has happened on it in this move.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    pub tile: u32,
    pub merged: bool,
}

/// A board, and how it came about.
#[derive(Clone)]
pub struct Position {
    pub slots: Grid<Slot>,
    pub step: u64,
    pub moves: usize,
    /// Whether the last move changed the board.
    pub changed: bool,
    pub largest: u32,
}

pub type Watcher<'a> = Probe<'a, Rules, State, Event>;

pub fn play(input: &Input, probe: &mut Watcher) -> Result<i64, Halt> {
    let (plan, start) = (probe.rules(), Position::start(input));
    let mut reach = reach_table(plan);
    if probe.listens() {
        // Which moves lead to the answer shows only after a whole search.
        best_step(&start, plan, &mut reach)?;
    }
    Ok(search(&start, plan, &mut reach, probe)?.0.into())
}

pub fn reach_table(rules: &Rules) -> Vec<u32> {
    vec![0; tree_size(rules.moves)]
}

/// The answer of a search that nobody watches, and the first step that has it.
pub fn best_step(start: &Position, rules: &Rules, reach: &mut [u32]) -> Result<(u32, u64), Halt> {
    let (score, Reverse(step)) = search(start, rules, reach, &mut Probe::new(rules, FUEL))?;
    Ok((score, step))
}

/// The best score from this position on, and the first step that has it. `reach` keeps that score
/// for each step. `plan` is the rules at the start, which alone shape the tree.
fn search(
    position: &Position,
    plan: &Rules,
    reach: &mut [u32],
    probe: &mut Watcher,
) -> Result<(u32, Reverse<u64>), Halt> {
    probe.step(position.step, || position.state())?;
    let mut best = ((plan.score)(position), Reverse(position.step));
    let is_allowed = |&dir: &Dir| plan.repeats_direction || last_move(position.step) != Some(dir);
    let dirs = Dir::ALL.into_iter().filter(|_| position.moves < plan.moves);
    for dir in dirs.filter(is_allowed) {
        let next = position.after(dir, probe.rules());
        if !next.changed && plan.skips_idle_moves {
            // The branch's steps still count, so that a lapse which changes what is searched
            // shifts no later step.
            let mut steps = 0..tree_size(plan.moves - next.moves);
            steps.try_for_each(|_| probe.step(next.step, || next.state()))?;
            continue;
        }
        let answer = reach[0];
        if position.largest < answer && reach[next.step as usize] == answer {
            probe.event(|| Event::of(position, dir, &next, answer));
        }
        best = best.max(search(&next, plan, reach, probe)?);
    }
    reach[position.step as usize] = best.0;
    Ok(best)
}

fn tree_size(moves: usize) -> usize {
    4_usize.pow(moves as u32 + 1) / 3
}

/// The moves that lead to a step.
pub fn way_to(step: u64) -> Vec<Dir> {
    last_move(step).map_or_else(Vec::new, |dir| [way_to((step - 1) / 4), vec![dir]].concat())
}

impl Position {
    pub fn start(input: &Input) -> Self {
        let merged = false;
        Self {
            slots: input.map(|&tile| Slot { tile, merged }),
            step: 0,
            moves: 0,
            changed: false,
            largest: largest(input),
        }
    }

    pub fn after(&self, dir: Dir, rules: &Rules) -> Self {
        let (side, mut next) = (self.slots.rows(), self.clone());
        (next.step, next.moves) = (4 * self.step + 1 + dir as u64, self.moves + 1);
        (next.changed, next.largest) = (false, 0);
        let line = &mut [Slot::default(); SIDE.max as usize][..side as usize];
        for number in 0..side {
            for (slot, pos) in line.iter_mut().zip(line_cells(side, dir, number)) {
                *slot = self.slots[pos];
                slot.merged &= !rules.forgets_merges;
            }
            if (rules.moves_line)(number, side) {
                move_line(line, dir, rules);
            }
            for (&slot, pos) in line.iter().zip(line_cells(side, dir, number)) {
                next.changed |= next.slots[pos].tile != slot.tile;
                next.largest = next.largest.max(slot.tile);
                next.slots[pos] = slot;
            }
        }
        next
    }

    pub fn state(&self) -> State {
        State(self.slots.map(|slot| slot.tile), last_move(self.step))
    }
}

fn move_line(line: &mut [Slot], dir: Dir, rules: &Rules) {
    if (rules.pairs_from_edge)(dir) {
        (rules.slide)(line);
    } else {
        line.reverse();
        (rules.slide)(line);
        line.reverse();
        pack(line);
    }
}

/// Slides each tile up to the one in front of it, and into that one if it `merges`.
pub fn slide_if(line: &mut [Slot], merges: impl Fn(Slot, u32) -> bool) {
    let mut filled = 0;
    for place in 0..line.len() {
        let tile = std::mem::take(&mut line[place].tile);
        if tile == 0 {
            continue;
        }
        if filled > 0 && merges(line[filled - 1], tile) {
            line[filled - 1].tile *= 2;
            line[filled - 1].merged = true;
        } else {
            line[filled].tile = tile;
            filled += 1;
        }
    }
}

/// Slides a line to its front, and merges nothing.
pub fn pack(line: &mut [Slot]) {
    let mut filled = 0;
    for place in 0..line.len() {
        if line[place].tile > 0 {
            line.swap(filled, place);
            filled += 1;
        }
    }
}
