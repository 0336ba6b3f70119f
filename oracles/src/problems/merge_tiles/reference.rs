//! Merge Tiles, by trying every sequence of moves that each change the board.

use super::input::{Input, MAX_SIDE, MOVES, line_cells};
use super::situations::Lines;
use super::{Event, MergeTiles, State};
use crate::grid::{Dir, Grid};
use crate::probe::{Halt, Patched, Probe};

/// A cell, and whether a merge has happened on it in this move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slot {
    pub tile: u32,
    pub merged: bool,
}

/// A board, and how it came about.
#[derive(Clone)]
pub(crate) struct Position {
    pub slots: Grid<Slot>,
    pub last_move: Option<Dir>,
    pub moves: usize,
    /// Whether the last move changed the board.
    pub changed: bool,
    pub largest: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub moves: usize,
    /// Any move may follow any other.
    pub allows: fn(&Position, Dir) -> bool,
    /// After a move that changes nothing, there is nothing new to find.
    pub skips_idle_moves: bool,
    /// Every row or column moves: the one of this number, on a board of this side.
    pub moves_line: fn(i32, i32) -> bool,
    /// A tile that has merged is free to merge again in the next move.
    pub forgets_merges: bool,
    /// The tiles nearest the edge pair up first.
    pub pairs_from_edge: fn(Dir) -> bool,
    /// Slides a line to its front, and merges each tile at most once.
    pub slide: fn(&mut [Slot]),
    /// Every board counts, the first too, with its largest tile.
    pub score: fn(&Position) -> u32,
}

pub(super) const RULES: Rules = Rules {
    moves: MOVES,
    allows: |_, _| true,
    skips_idle_moves: true,
    moves_line: |_, _| true,
    forgets_merges: true,
    pairs_from_edge: |_| true,
    slide: |line| slide_if(line, |front, tile| front.tile == tile && !front.merged),
    score: |position| position.largest,
};

/// Slides each tile up to the one in front of it, and into that one if it `merges`.
pub(super) fn slide_if(line: &mut [Slot], merges: impl Fn(Slot, u32) -> bool) {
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
pub(super) fn pack(line: &mut [Slot]) {
    let mut filled = 0;
    for place in 0..line.len() {
        if line[place].tile > 0 {
            line.swap(filled, place);
            filled += 1;
        }
    }
}

impl Position {
    pub fn start(input: &Input) -> Self {
        let slot = |pos| Slot {
            tile: input.tiles[pos],
            merged: false,
        };
        Self {
            slots: Grid::from_fn(input.side(), input.side(), slot),
            last_move: None,
            moves: 0,
            changed: false,
            largest: input.largest(),
        }
    }

    pub fn after(&self, dir: Dir, rules: &Rules) -> Self {
        let side = self.slots.rows();
        let mut slots = self.slots.clone();
        let (mut changed, mut largest) = (false, 0);
        let line = &mut [Slot::default(); MAX_SIDE as usize][..side as usize];
        for number in 0..side {
            for (slot, pos) in line.iter_mut().zip(line_cells(side, dir, number)) {
                *slot = slots[pos];
                slot.merged &= !rules.forgets_merges;
            }
            if (rules.moves_line)(number, side) {
                move_line(line, dir, rules);
            }
            for (&slot, pos) in line.iter().zip(line_cells(side, dir, number)) {
                changed |= slots[pos].tile != slot.tile;
                largest = largest.max(slot.tile);
                slots[pos] = slot;
            }
        }
        Self {
            slots,
            last_move: Some(dir),
            moves: self.moves + 1,
            changed,
            largest,
        }
    }

    pub fn state(&self) -> State {
        let side = self.slots.rows();
        State {
            tiles: Grid::from_fn(side, side, |pos| self.slots[pos].tile),
            last_move: self.last_move,
        }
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

struct Search<'a, P> {
    probe: &'a mut P,
    /// The rules at the start. They alone shape the tree.
    plan: Rules,
    /// By step.
    scores: Vec<u32>,
    /// By step, whether it is an event. Empty if nobody listens.
    telling: Vec<bool>,
    answer: u32,
}

impl<P: Probe<MergeTiles>> Search<'_, P> {
    fn visit(&mut self, step: usize, position: &Position) -> Result<(), Halt> {
        self.probe.step(step as u64, || position.state())?;
        self.scores[step] = (self.plan.score)(position);
        if position.moves == self.plan.moves {
            return Ok(());
        }
        for dir in Dir::ALL {
            if !(self.plan.allows)(position, dir) {
                continue;
            }
            let next = position.after(dir, &self.probe.rules());
            let step = 4 * step + 1 + dir as usize;
            if !next.changed && self.plan.skips_idle_moves {
                self.pass_over(step, &next)?;
                continue;
            }
            if self.telling.get(step) == Some(&true) {
                self.probe
                    .event(|| event(step, position, &next, self.answer));
            }
            self.visit(step, &next)?;
        }
        Ok(())
    }

    /// Counts the steps of a branch that is not searched, so that a lapse which changes what is
    /// searched shifts no later step.
    fn pass_over(&mut self, step: usize, position: &Position) -> Result<(), Halt> {
        let steps = tree_size(self.plan.moves - position.moves);
        (0..steps).try_for_each(|_| self.probe.step(step as u64, || position.state()))
    }
}

fn tree_size(moves: usize) -> usize {
    4usize.pow(moves as u32 + 1) / 3
}

/// The score of every step. Given the `known` ones, it reports the moves that lead to the best.
fn scores(
    input: &Input,
    probe: &mut impl Probe<MergeTiles>,
    known: &[u32],
) -> Result<Vec<u32>, Halt> {
    let plan = probe.rules();
    let mut search = Search {
        probe,
        plan,
        scores: vec![0; tree_size(plan.moves)],
        telling: on_winning_lines(known),
        answer: best(known),
    };
    search.visit(0, &Position::start(input))?;
    Ok(search.scores)
}

fn best(scores: &[u32]) -> u32 {
    scores.iter().copied().max().unwrap_or(0)
}

/// Marks the steps that first make the best tile, and those that lead to them.
fn on_winning_lines(scores: &[u32]) -> Vec<bool> {
    let answer = best(scores);
    let mut marks = vec![false; scores.len()];
    for step in (1..scores.len()).rev() {
        marks[step] |= scores[step] == answer && scores[parent(step)] < answer;
        marks[parent(step)] |= marks[step];
    }
    marks
}

fn parent(step: usize) -> usize {
    (step - 1) / 4
}

/// The moves that lead to a step, last first, each with its own step.
fn way_to(step: usize) -> impl Iterator<Item = (usize, Dir)> {
    let steps = std::iter::successors(Some(step), |&step| (step > 0).then(|| parent(step)));
    steps
        .take_while(|&step| step > 0)
        .map(|step| (step, Dir::ALL[(step - 1) % 4]))
}

fn event(step: usize, before: &Position, after: &Position, answer: u32) -> Event {
    let dir = Dir::ALL[(step - 1) % 4];
    Event {
        dir,
        previous: before.last_move,
        number: after.moves,
        used: Dir::ALL.map(|dir| way_to(step).any(|(_, taken)| taken == dir)),
        wins: after.largest == answer,
        largest: after.largest,
        lines: Lines::of(before, after, dir),
    }
}

pub(super) fn search(input: &Input, probe: &mut impl Probe<MergeTiles>) -> Result<i64, Halt> {
    let mut known = Vec::new();
    if probe.listens() {
        known = scores(input, &mut Patched::new(probe.rules()), &[])?;
    }
    Ok(best(&scores(input, probe, &known)?).into())
}

/// Plays a shortest line to the answer.
pub(super) fn play_best_line(
    input: &Input,
    probe: &mut impl Probe<MergeTiles>,
) -> Result<i64, Halt> {
    let rules = probe.rules();
    let scores = scores(input, &mut Patched::new(rules), &[])?;
    let answer = best(&scores);
    let last = scores.iter().position(|&score| score == answer);
    let way: Vec<_> = way_to(last.unwrap_or(0)).collect();
    let mut position = Position::start(input);
    probe.step(0, || position.state())?;
    for &(step, dir) in way.iter().rev() {
        let next = position.after(dir, &rules);
        probe.event(|| event(step, &position, &next, answer));
        position = next;
        probe.step(position.moves as u64, || position.state())?;
    }
    Ok(answer.into())
}
