//! Plants a chain of merges in a board, by playing moves and repainting the tiles that they meet.
//!
//! One tile is the hero. Before each move, a neighbour of the hero is given the hero's value, by
//! scaling all the input's tiles that it was made of. That rarely changes the earlier moves.

use super::*;

pub struct Chain {
    pub start: Input,
    /// For each cell, the cells of the start whose tiles have merged into the one that lies there.
    parts: Grid<Vec<Pos>>,
    hero: Pos,
}

impl Chain {
    /// `start` must have a tile on `hero`.
    pub fn new(start: Input, hero: Pos) -> Self {
        let own = |cell: Pos| Vec::from_iter((start[cell] > 0).then_some(cell));
        let parts = Grid::from_fn(start.rows(), start.cols(), own);
        Self { start, parts, hero }
    }

    /// Makes a move in which the hero merges, if there is one. A decoy is a third equal tile
    /// behind the pair, which only a wrong reading merges.
    pub fn extend(&mut self, choices: &mut Choices, decoy: bool) {
        let mut dirs = Dir::ALL;
        choices.shuffle(&mut dirs);
        let behind = choices.chance(1, 2);
        let found = dirs.into_iter().find(|&dir| self.pair(dir, behind, decoy));
        self.play(found.unwrap_or(dirs[0]));
    }

    /// Gives the hero a partner for a move along `dir`: from `behind`, if it has the choice.
    fn pair(&mut self, dir: Dir, behind: bool, decoy: bool) -> bool {
        let Pos { row, col } = self.hero;
        let tiles = self.occupied(dir, if dir.is_upright() { col } else { row });
        let place = tiles.iter().take_while(|&&pos| pos != self.hero).count();
        let mut partners = [place.wrapping_sub(1), place + 1];
        partners.rotate_left(usize::from(behind));
        let mut repaint = |index: &usize| tiles.get(*index).is_some_and(|&pos| self.repaint(pos));
        let partner = partners.into_iter().find(&mut repaint);
        if decoy && let Some(partner) = partner {
            repaint(&(partner.max(place) + 1));
        }
        partner.is_some()
    }

    /// Gives the tile on `cell` the hero's value, unless that takes a value that no input has.
    fn repaint(&mut self, cell: Pos) -> bool {
        let (value, wanted) = (self.value(cell), self.value(self.hero));
        let fits = |&part: &Pos| (2..=MAX_TILE).contains(&(self.start[part] * wanted / value));
        if !self.parts[cell].iter().all(fits) {
            return false;
        }
        for &part in &self.parts[cell] {
            self.start[part] = self.start[part] * wanted / value;
        }
        true
    }

    pub fn play(&mut self, dir: Dir) {
        let side = self.start.rows();
        for line in 0..side {
            let mut waiting = self.occupied(dir, line).into_iter().peekable();
            for to in line_cells(side, dir, line) {
                let Some(from) = waiting.next() else { break };
                let partner = waiting.next_if(|&next| self.value(next) == self.value(from));
                if [Some(from), partner].contains(&Some(self.hero)) {
                    self.hero = to;
                }
                let cells = [from].into_iter().chain(partner);
                let parts = cells.flat_map(|cell| std::mem::take(&mut self.parts[cell]));
                self.parts[to] = parts.collect();
            }
        }
    }

    fn value(&self, cell: Pos) -> u32 {
        self.parts[cell].iter().map(|&part| self.start[part]).sum()
    }

    /// The cells of a line that hold a tile, from the edge that `dir` points at.
    fn occupied(&self, dir: Dir, line: i32) -> Vec<Pos> {
        let cells = line_cells(self.start.rows(), dir, line);
        cells.filter(|&cell| self.value(cell) > 0).collect()
    }
}
