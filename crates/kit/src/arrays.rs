//! A state as the numbers that a solution would keep, so that a solution's own can be held against it.

use crate::grid::Grid;
use crate::text::Text;

/// A board, a list as one column, or a single number.
#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    /// What one number is. `{row}` and `{col}` stand for its place.
    pub what: Text,
    /// The first row's and column's number in `what`.
    pub origin: i32,
    pub numbers: Grid<i64>,
}

/// Every state of a game lists the same arrays in the same order.
#[derive(Default)]
pub struct Arrays(pub Vec<Array>);

type Str = &'static str;

impl Arrays {
    /// One number for each cell: "the dust on ({row},{col})".
    pub fn board(&mut self, en: Str, ko: Str, origin: i32, numbers: Grid<i64>) {
        self.0.push(Array {
            what: Text::new(en, ko),
            origin,
            numbers,
        });
    }

    /// One number for each thing, counted from 1: "the direction of piece {row}".
    pub fn list(&mut self, en: Str, ko: Str, numbers: impl IntoIterator<Item = i64>) {
        let numbers: Vec<i64> = numbers.into_iter().collect();
        let rows = numbers.len() as i32;
        self.board(en, ko, 1, Grid::from_cells(rows, 1, numbers));
    }

    /// One variable: "the shark's size".
    pub fn number(&mut self, en: Str, ko: Str, number: impl Into<i64>) {
        self.list(en, ko, [number.into()]);
    }
}
