//! One or two games lined up step by step, and the moment at which they part.

mod captions;
#[cfg(test)]
mod scripted;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use banrye_kit::{Case, MistakeModel, Oracle, Pos, Prediction, Replay, Scene, Text};

/// How many moments of an endless game are shown once the right game is over.
const ENDLESS_TAIL: usize = 100;

/// The games to show.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub oracle: &'static dyn Oracle,
    pub case: &'a Case,
    /// Empty for the right game alone. Otherwise the game with these mistakes stands beside it.
    pub models: &'a [MistakeModel],
}

/// A moment is a step that at least one game reports. Side 0 is the right game.
pub struct Timeline<'a> {
    games: Vec<Box<dyn Replay + 'a>>,
    /// For each side, the frame that it shows at each moment.
    frames: Vec<Vec<usize>>,
    /// The first moment at which the two games differ.
    pub difference: Option<usize>,
}

impl<'a> Timeline<'a> {
    pub fn of(showing: Showing<'a>) -> Self {
        let mut games = vec![showing.case.replay_beside(showing.models)];
        if !showing.models.is_empty() {
            games.push(showing.case.replay(showing.models));
        }
        Self::of_games(games)
    }

    pub fn of_games(games: Vec<Box<dyn Replay + 'a>>) -> Self {
        let mut timeline = Self {
            frames: line_up(&games),
            games,
            difference: None,
        };
        if timeline.sides() == 2 {
            timeline.difference = (0..timeline.moments()).find(|&at| timeline.differs(at));
        }
        timeline
    }

    pub fn sides(&self) -> usize {
        self.games.len()
    }

    /// Whether the games are one line of a search, rather than all that there is to play.
    pub fn is_search(&self) -> bool {
        self.games[0].is_search()
    }

    pub fn moments(&self) -> usize {
        self.frames[0].len()
    }

    pub fn last(&self) -> usize {
        self.moments() - 1
    }

    /// The first difference, or else the end.
    pub fn deciding(&self) -> usize {
        self.difference.unwrap_or(self.last())
    }

    pub fn outcome(&self, side: usize) -> &Prediction {
        self.games[side].outcome()
    }

    /// The step number of the frame that this side shows.
    pub fn step(&self, side: usize, moment: usize) -> u64 {
        self.games[side].step(self.frames[side][moment])
    }

    pub fn scene(&self, side: usize, moment: usize) -> Scene {
        self.games[side].scene(self.frames[side][moment])
    }

    pub fn scenes(&self, moment: usize) -> Vec<Scene> {
        let scene = |side| self.scene(side, moment);
        (0..self.sides()).map(scene).collect()
    }

    /// Whether this side shows a new frame, rather than waiting for the other.
    pub fn moves(&self, side: usize, moment: usize) -> bool {
        moment == 0 || self.frames[side][moment] != self.frames[side][moment - 1]
    }

    pub fn events(&self, side: usize, moment: usize) -> Vec<Text> {
        if self.moves(side, moment) {
            self.games[side].events(self.frames[side][moment])
        } else {
            Vec::new()
        }
    }

    /// The events, with those that the other game lacks first.
    pub fn telling_events(&self, side: usize, moment: usize) -> Vec<Text> {
        let mut events = self.events(side, moment);
        if self.sides() == 2 && self.difference == Some(moment) && events.len() > 2 {
            let others = self.events(1 - side, moment);
            let others: BTreeSet<&str> = others.iter().map(|event| &*event.en).collect();
            events.sort_by_key(|event| others.contains(&*event.en));
        }
        events
    }

    /// Whether anything is told of this moment.
    pub fn is_eventful(&self, moment: usize) -> bool {
        self.difference == Some(moment)
            || (0..self.sides())
                .any(|side| self.end(side) == moment || !self.events(side, moment).is_empty())
    }

    /// The moment at which this side shows its last frame.
    pub fn end(&self, side: usize) -> usize {
        let frames = &self.frames[side];
        frames.partition_point(|&frame| frame < frames[self.last()])
    }

    fn differs(&self, moment: usize) -> bool {
        // A mistaken game that stops early parts at the next step, which shows what it misses.
        let outcomes_differ = self.games[0].outcome() != self.games[1].outcome();
        let endings_differ = if self.is_search() {
            moment > self.end(0).min(self.end(1)) || moment == self.last() && outcomes_differ
        } else if moment == self.end(0) {
            moment != self.end(1) || outcomes_differ
        } else {
            moment > self.end(1)
        };
        let (right, wrong) = (self.scene(0, moment), self.scene(1, moment));
        endings_differ
            || !same_axes(&right, &wrong)
            || right.cells != wrong.cells
            || right.notes != wrong.notes
            || self.events(0, moment) != self.events(1, moment)
    }
}

/// Merges the games' steps. A game that lacks a step, or is over, holds its latest frame.
fn line_up(games: &[Box<dyn Replay + '_>]) -> Vec<Vec<usize>> {
    let mut frames = vec![vec![0]; games.len()];
    let mut at = vec![0; games.len()];
    let mut tail = 0;
    loop {
        let ahead = games.iter().zip(&at);
        let ahead: Vec<Option<u64>> = ahead
            .map(|(game, &at)| (at + 1 < game.frames()).then(|| game.step(at + 1)))
            .collect();
        let Some(&step) = ahead.iter().flatten().min() else {
            return frames;
        };
        if ahead[0].is_none()
            && games
                .iter()
                .any(|game| *game.outcome() == Prediction::Loops)
        {
            tail += 1;
            if tail > ENDLESS_TAIL {
                return frames;
            }
        }
        for side in 0..games.len() {
            at[side] += usize::from(ahead[side] == Some(step));
            frames[side].push(at[side]);
        }
    }
}

fn same_axes(one: &Scene, other: &Scene) -> bool {
    one.row_labels == other.row_labels && one.col_labels == other.col_labels
}

/// The cells in which two scenes differ. Boards with other axes cannot be compared cell by cell.
pub fn differing_cells(scenes: &[Scene]) -> BTreeSet<Pos> {
    let [one, other] = scenes else {
        return BTreeSet::new();
    };
    if !same_axes(one, other) {
        return BTreeSet::new();
    }
    let cell = |scene: &Scene, pos| scene.cells.get(pos).cloned().unwrap_or_default();
    let held = one.cells.keys().chain(other.cells.keys());
    held.filter(|pos| cell(one, pos) != cell(other, pos))
        .copied()
        .collect()
}

/// The differing cell that lies nearest to the action.
pub fn nearest(cells: &BTreeSet<Pos>, focus: Pos) -> Option<Pos> {
    let distance = |pos: &Pos| (pos.row - focus.row).abs() + (pos.col - focus.col).abs();
    cells.iter().copied().min_by_key(distance)
}
