//! Positions, directions and rectangular boards.

use std::ops::{Add, Index, IndexMut, Sub};

/// A cell, counted from 0 at the top left. It may lie off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: i32,
    pub col: i32,
}

impl Pos {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[inline]
    pub const fn step(self, dir: Dir) -> Self {
        self.ahead(dir, 1)
    }

    #[inline]
    pub const fn ahead(self, dir: Dir, cells: i32) -> Self {
        let (rows, cols) = dir.offset();
        Self::new(self.row + rows * cells, self.col + cols * cells)
    }

    /// In the order of `Dir::ALL`. They may lie off the board.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// Whether it lies on a board of these rows and columns.
    pub const fn is_on(self, (rows, cols): (i32, i32)) -> bool {
        (self.row as u32) < rows as u32 && (self.col as u32) < cols as u32
    }

    /// Whether it lies on the outer ring of such a board.
    pub const fn is_rim(self, (rows, cols): (i32, i32)) -> bool {
        self.row == 0 || self.col == 0 || self.row == rows - 1 || self.col == cols - 1
    }

    /// The direction of `other`, if it is a neighbour.
    pub fn towards(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }

    /// `(row,col)` as an input that counts from `origin` would write it.
    pub fn label(self, origin: i32) -> String {
        format!("({},{})", self.row + origin, self.col + origin)
    }
}

impl Add for Pos {
    type Output = Self;

    fn add(self, by: Self) -> Self {
        Self::new(self.row + by.row, self.col + by.col)
    }
}

impl Sub for Pos {
    type Output = Self;

    fn sub(self, by: Self) -> Self {
        Self::new(self.row - by.row, self.col - by.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// Clockwise, so that `dir as usize` indexes it.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change of row and column in one step.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn counter_clockwise(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }

    /// The 24 orders in which a solution can try the four directions. The first is `ALL`.
    pub fn orders() -> [[Self; 4]; 24] {
        std::array::from_fn(|number| {
            let mut order = Self::ALL;
            order.rotate_left(number / 6);
            order[1..=1 + number / 2 % 3].rotate_right(1);
            order[2..].rotate_left(number % 2);
            order
        })
    }

    /// Up or down.
    pub const fn is_upright(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The Korean forms all end in 쪽, so one particle (으로, 을, 이) fits all four.
    pub const fn name(self) -> crate::Text {
        let (en, ko) = match self {
            Self::Up => ("up", "위쪽"),
            Self::Right => ("right", "오른쪽"),
            Self::Down => ("down", "아래쪽"),
            Self::Left => ("left", "왼쪽"),
        };
        crate::Text::new(en, ko)
    }

    /// Its name on a map whose top is north.
    pub fn compass_name(self) -> crate::Text {
        let [_, en, ko] = crate::COMPASS[self as usize].1.clone();
        crate::Text { en, ko }
    }
}

/// The way of a quarter turn, as the one who turns sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub const fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The heading after turning this way.
    #[inline]
    pub const fn of(self, heading: Dir) -> Dir {
        match self {
            Self::Left => heading.counter_clockwise(),
            Self::Right => heading.clockwise(),
        }
    }

    pub const fn name(self) -> crate::Text {
        self.of(Dir::Up).name()
    }
}

/// A board. Indexing off it panics; `get` does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    rows: i32,
    cols: i32,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(rows: i32, cols: i32, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_cells(rows, cols, vec![value; (rows * cols) as usize])
    }

    pub fn from_fn(rows: i32, cols: i32, cell: impl FnMut(Pos) -> T) -> Self {
        Self::from_cells(rows, cols, positions(rows, cols).map(cell).collect())
    }

    pub fn from_cells(rows: i32, cols: i32, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), (rows * cols) as usize);
        Self { rows, cols, cells }
    }

    pub fn rows(&self) -> i32 {
        self.rows
    }

    pub fn cols(&self) -> i32 {
        self.cols
    }

    /// Rows and columns.
    pub fn sides(&self) -> (i32, i32) {
        (self.rows, self.cols)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        pos.is_on(self.sides())
    }

    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// Row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        positions(self.rows, self.cols)
    }

    /// The cells whose values are `wanted`, row by row.
    pub fn find(&self, wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = Pos> {
        self.positions().filter(move |&pos| wanted(&self[pos]))
    }

    pub fn map<U>(&self, cell: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::from_cells(self.rows, self.cols, self.cells.iter().map(cell).collect())
    }

    /// A board of other sides, with this one's first cell at `corner`. `outside` fills the rest,
    /// and is told each cell as this board would count it.
    pub fn reframed(
        &self,
        (rows, cols): (i32, i32),
        corner: Pos,
        mut outside: impl FnMut(Pos) -> T,
    ) -> Self
    where
        T: Clone,
    {
        Self::from_fn(rows, cols, |pos| {
            let old = pos - corner;
            self.get(old).cloned().unwrap_or_else(|| outside(old))
        })
    }

    /// The cells that `start` reaches through side neighbours of its own value, itself first.
    /// They are marked in `seen`, and no marked cell is entered.
    pub fn region(&self, start: Pos, seen: &mut Grid<bool>) -> Vec<Pos>
    where
        T: PartialEq,
    {
        let (mut region, mut waiting) = (Vec::new(), vec![start]);
        while let Some(cell) = waiting.pop() {
            if self.get(cell) == Some(&self[start]) && !seen[cell] {
                seen[cell] = true;
                region.push(cell);
                waiting.extend(cell.neighbours());
            }
        }
        region
    }

    /// Each [`Grid::region`] of a `wanted` value, in the order of their first cells.
    pub fn regions(&self, wanted: impl Fn(&T) -> bool) -> Vec<Vec<Pos>>
    where
        T: PartialEq,
    {
        let mut seen = self.map(|_| false);
        let unseen = |cell| (!seen[cell]).then(|| self.region(cell, &mut seen));
        self.find(wanted).filter_map(unseen).collect()
    }

    fn offset(&self, pos: Pos) -> usize {
        // A row off the board gives an offset outside the cells, which their own bounds catch.
        assert!(
            (pos.col as u32) < self.cols as u32,
            "a column is off the board"
        );
        (pos.row * self.cols + pos.col) as usize
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}

/// Every cell of a board, row by row.
pub fn positions(rows: i32, cols: i32) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "off the board")]
    fn a_step_off_the_side_does_not_wrap_to_the_next_row() {
        let _ = Grid::filled(2, 2, 0)[Pos::new(0, 2)];
    }

    #[test]
    fn the_orders_are_all_different_and_each_has_every_direction() {
        let orders = std::collections::BTreeSet::from(Dir::orders());
        let is_whole = |order: &[Dir; 4]| Dir::ALL.iter().all(|dir| order.contains(dir));
        assert_eq!(orders.into_iter().filter(is_whole).count(), 24);
    }

    #[test]
    fn regions_join_equal_values_through_sides_and_not_through_corners() {
        let board = Grid::from_cells(2, 4, vec![1, 1, 0, 2, 2, 1, 2, 2]);
        let regions = board.regions(|&value| value > 0);
        let found = regions.iter().map(|cells| (board[cells[0]], cells.len()));
        assert_eq!(Vec::from_iter(found), [(1, 3), (2, 3), (2, 1)]);
    }

    #[test]
    fn a_reframed_board_keeps_its_cells_at_the_corner() {
        let board = Grid::from_cells(1, 2, vec![1, 2]);
        let larger = board.reframed((2, 3), Pos::new(1, 1), |old| old.col * 10);
        assert_eq!(larger.cells(), [-10, 0, 10, -10, 1, 2]);
    }
}
