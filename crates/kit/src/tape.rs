//! An input as the reader saw it: values with their roles. Shrinking and mutation edit this,
//! knowing no problem, and have the result read again.

use std::ops::Range;

use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Rows,
    Cols,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The length of a list.
    Count,
    /// The board's extent along one axis, or along both.
    Side(Option<Axis>),
    Coordinate(Axis),
    /// A moment counted from the start, increasing along its list.
    Time,
    /// A quantity: smaller is simpler.
    Amount,
    /// One of a few alternatives, such as a direction or a colour.
    Choice,
}

impl Role {
    /// The side of a square board.
    pub const SIDE: Self = Self::Side(None);
    pub const ROWS: Self = Self::Side(Some(Axis::Rows));
    pub const COLS: Self = Self::Side(Some(Axis::Cols));
    pub const ROW: Self = Self::Coordinate(Axis::Rows);
    pub const COL: Self = Self::Coordinate(Axis::Cols);
    pub const COUNT: Self = Self::Count;
    pub const TIME: Self = Self::Time;
    pub const AMOUNT: Self = Self::Amount;
    pub const CHOICE: Self = Self::Choice;
}

/// One kind of token in a problem's input.
#[derive(Debug)]
pub struct Field {
    /// Unique in its problem, in lower case with hyphens. It names corpus files.
    pub id: &'static str,
    /// A noun phrase for messages: "the apple's row".
    pub name: Text,
    pub role: Role,
}

/// Declares fields, each as `NAME: ROLE, "id", "English", "Korean";`. ROLE is a constant of [`Role`].
#[macro_export]
macro_rules! fields {
    ($($name:ident: $role:ident, $id:literal, $en:literal, $ko:literal;)*) => {
        $(static $name: $crate::Field = $crate::Field {
            id: $id,
            name: $crate::Text::new($en, $ko),
            role: $crate::Role::$role,
        };)*
    };
}

/// A value and its range. For a letter or a member of a set, the value is its index there.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub field: &'static Field,
    pub value: i64,
    pub min: i64,
    pub max: i64,
}

impl Token {
    pub fn simplest(&self) -> i64 {
        0.clamp(self.min, self.max)
    }
}

/// Items, which may hold lists of their own, and the token that counts them.
#[derive(Clone, Debug)]
pub struct List {
    pub count: usize,
    pub len: usize,
    /// The first token of each item, and then the end of the last item.
    pub bounds: Vec<usize>,
}

impl List {
    /// The tokens of a range of items.
    pub fn span(&self, items: Range<usize>) -> Range<usize> {
        self.bounds[items.start]..self.bounds[items.end]
    }
}

/// A grid of one token for each cell, row by row.
#[derive(Clone, Debug)]
pub struct Board {
    pub start: usize,
    pub rows: usize,
    pub cols: usize,
    /// Whether the input's sides give its rows and columns, so that it is cut and grown with them.
    pub follows_sides: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Tape {
    pub tokens: Vec<Token>,
    pub lists: Vec<List>,
    pub boards: Vec<Board>,
}

impl Tape {
    /// The grids that are cut and grown with the input's sides.
    pub fn sized_boards(&self) -> impl Iterator<Item = &Board> {
        self.boards.iter().filter(|board| board.follows_sides)
    }

    pub fn values(&self) -> Vec<i64> {
        self.tokens.iter().map(|token| token.value).collect()
    }
}
