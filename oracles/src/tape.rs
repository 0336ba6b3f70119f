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

/// One kind of token in a problem's input.
#[derive(Debug)]
pub struct Field {
    /// Unique in its problem, in lower case with hyphens. It names corpus files.
    pub id: &'static str,
    /// A noun phrase for messages: "the apple's row".
    pub name: Text,
    pub role: Role,
}

impl Field {
    pub(crate) const fn new(
        id: &'static str,
        en: &'static str,
        ko: &'static str,
        role: Role,
    ) -> Self {
        let name = Text::new(en, ko);
        Self { id, name, role }
    }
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

/// Items of equal width, and the token that counts them.
#[derive(Clone, Debug)]
pub struct List {
    pub count: usize,
    pub start: usize,
    pub width: usize,
    pub len: usize,
}

impl List {
    /// The tokens of a range of items.
    pub fn span(&self, items: Range<usize>) -> Range<usize> {
        self.start + items.start * self.width..self.start + items.end * self.width
    }
}

/// A grid of one token for each cell, row by row.
#[derive(Clone, Debug)]
pub struct Board {
    pub start: usize,
    pub rows: usize,
    pub cols: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Tape {
    pub tokens: Vec<Token>,
    pub lists: Vec<List>,
    pub boards: Vec<Board>,
}

impl Tape {
    pub fn values(&self) -> Vec<i64> {
        self.tokens.iter().map(|token| token.value).collect()
    }
}
