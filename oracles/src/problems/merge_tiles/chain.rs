//! Plants a chain of merges in a board, by playing moves and repainting the tiles that they meet.
//!
//! One tile is the hero. Before each move, a neighbour of the hero is given the hero's value, by
//! scaling all the input's tiles that it was made of. That rarely changes the earlier moves.

use super::input::{Input, MAX_TILE, line_cells};
use crate::choices::Choices;
use crate::grid::{Dir, Grid, Pos};

/// A tile in play, named for one of the cells that it came from.
#[derive(Clone, Copy, PartialEq)]
struct Tile {
    name: Pos,
    value: u32,
}

pub(super) struct Chain {
    start: Grid<u32>,
    /// For each cell of the start, the tile that it is now a part of.
    part_of: Grid<Pos>,
    board: Grid<Option<Tile>>,
    hero: Pos,
}

impl Chain {
    /// `start` must have a tile on `hero`.
    pub fn new(start: Grid<u32>, hero: Pos) -> Self {
        let side = start.rows();
        let tile = |name: Pos| {
            let value = start[name];
            (value > 0).then_some(Tile { name, value })
        };
        Self {
            part_of: Grid::from_fn(side, side, |pos| pos),
            board: Grid::from_fn(side, side, tile),
            start,
            hero,
        }
    }

    /// Makes a move in which the hero merges, if there is one. A decoy is a third equal tile
    /// behind the pair, which only a wrong reading merges.
    pub fn extend(&mut self, choices: &mut Choices<'_>, decoy: bool) {
        let mut dirs = Dir::ALL;
        choices.shuffle(&mut dirs);
        let behind = choices.chance(1, 2);
        let found = dirs.into_iter().find(|&dir| self.pair(dir, behind, decoy));
        self.play(found.unwrap_or(dirs[0]));
    }

    pub fn finish(self) -> Input {
        Input { tiles: self.start }
    }

    /// Gives the hero a partner for a move along `dir`: from `behind`, if it has the choice.
    fn pair(&mut self, dir: Dir, behind: bool, decoy: bool) -> bool {
        let upright = matches!(dir, Dir::Up | Dir::Down);
        let line = if upright {
            self.hero.col
        } else {
            self.hero.row
        };
        let cells = line_cells(self.start.rows(), dir, line);
        let tiles: Vec<Pos> = cells.filter(|&pos| self.board[pos].is_some()).collect();
        let place = tiles.iter().take_while(|&&pos| pos != self.hero).count();
        let mut partners = [place.wrapping_sub(1), place + 1];
        partners.rotate_left(usize::from(behind));
        let mut repaint = |index: &usize| tiles.get(*index).is_some_and(|&pos| self.repaint(pos));
        let Some(partner) = partners.into_iter().find(&mut repaint) else {
            return false;
        };
        if decoy {
            repaint(&(partner.max(place) + 1));
        }
        true
    }

    /// Gives the tile on `cell` the hero's value, unless that takes a value that no input has.
    fn repaint(&mut self, cell: Pos) -> bool {
        let (Some(tile), Some(hero)) = (self.board[cell], self.board[self.hero]) else {
            return false;
        };
        let parts = self.start.positions();
        let parts = parts.filter(|&pos| self.part_of[pos] == tile.name);
        let scaled = parts.map(|pos| (pos, self.start[pos] * hero.value / tile.value));
        let scaled: Vec<(Pos, u32)> = scaled.collect();
        let fits = |(_, value): &(Pos, u32)| (2..=MAX_TILE).contains(value);
        if !scaled.iter().all(fits) {
            return false;
        }
        for (pos, value) in scaled {
            self.start[pos] = value;
        }
        let value = hero.value;
        self.board[cell] = Some(Tile { value, ..tile });
        true
    }

    pub fn play(&mut self, dir: Dir) {
        let (side, hero) = (self.start.rows(), self.hero);
        let mut heir = Grid::from_fn(side, side, |pos| pos);
        for line in 0..side {
            let mut free = line_cells(side, dir, line);
            // Where the last tile landed, while it can still merge.
            let mut open: Option<Pos> = None;
            for from in line_cells(side, dir, line) {
                let Some(tile) = self.board[from].take() else {
                    continue;
                };
                let to = if let Some(to) = open.take()
                    && let Some(front) = &mut self.board[to]
                    && front.value == tile.value
                {
                    front.value *= 2;
                    heir[tile.name] = front.name;
                    to
                } else {
                    let to = free.next().unwrap_or(from);
                    (self.board[to], open) = (Some(tile), Some(to));
                    to
                };
                if from == hero {
                    self.hero = to;
                }
            }
        }
        self.part_of = Grid::from_fn(side, side, |pos| heir[self.part_of[pos]]);
    }
}
