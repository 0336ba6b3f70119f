//! Positions, directions and rectangular boards.

use std::fmt;
use std::ops::{Index, IndexMut};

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

    pub const fn step(self, dir: Dir) -> Self {
        self.ahead(dir, 1)
    }

    pub const fn ahead(self, dir: Dir, cells: i32) -> Self {
        let (rows, cols) = dir.offset();
        Self::new(self.row + rows * cells, self.col + cols * cells)
    }

    /// The direction of `other`, if it is a neighbour.
    pub(crate) fn towards(self, other: Self) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| self.step(dir) == other)
    }

    /// `(row,col)` as an input that counts from `origin` would write it.
    pub(crate) fn label(self, origin: i32) -> String {
        format!("({},{})", self.row + origin, self.col + origin)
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

    /// The Korean forms all end in 쪽, so one particle (으로, 을, 이) fits all four.
    pub(crate) const fn name(self) -> crate::Text {
        let (en, ko) = match self {
            Self::Up => ("up", "위쪽"),
            Self::Right => ("right", "오른쪽"),
            Self::Down => ("down", "아래쪽"),
            Self::Left => ("left", "왼쪽"),
        };
        crate::Text::new(en, ko)
    }
}

/// A board. Indexing off it panics; `get` does not.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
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

    pub fn contains(&self, pos: Pos) -> bool {
        (pos.row as u32) < self.rows as u32 && (pos.col as u32) < self.cols as u32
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

    /// Writes a line for each row, with `separator` between cells.
    pub fn write(&self, f: &mut fmt::Formatter<'_>, separator: &str) -> fmt::Result
    where
        T: fmt::Display,
    {
        self.cells
            .chunks(self.cols as usize)
            .try_for_each(|row| write_line(f, row, separator))
    }

    fn offset(&self, pos: Pos) -> usize {
        debug_assert!(self.contains(pos), "{pos:?} is off the board");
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
pub(crate) fn positions(rows: i32, cols: i32) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
}

/// Writes one canonical line: no trailing separator, one newline.
pub(crate) fn write_line(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item: fmt::Display>,
    separator: &str,
) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            f.write_str(separator)?;
        }
        fmt::Display::fmt(&item, f)?;
    }
    f.write_str("\n")
}
