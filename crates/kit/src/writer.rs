//! Writes canonical judge text: single spaces, no trailing space, a final newline.

use crate::grid::{Grid, Pos};

pub struct Writer(String);

/// What a line of judge text is made of.
pub trait Item {
    fn append_to(self, text: &mut String);
}

macro_rules! numbers_are_items {
    ($($int:ty),*) => {$(
        impl Item for $int {
            fn append_to(self, text: &mut String) {
                match self {
                    0..=9 => text.push(char::from(b'0' + self as u8)),
                    _ => text.push_str(itoa::Buffer::new().format(self)),
                }
            }
        }
    )*};
}
numbers_are_items!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl Item for char {
    fn append_to(self, text: &mut String) {
        text.push(self);
    }
}

impl Item for &str {
    fn append_to(self, text: &mut String) {
        text.push_str(self);
    }
}

impl Writer {
    pub fn text(write: impl FnOnce(&mut Self)) -> String {
        let mut out = Self(String::with_capacity(128));
        write(&mut out);
        out.0
    }

    /// Adds to the line that is under way.
    pub fn put(&mut self, item: impl Item) -> &mut Self {
        if !matches!(self.0.as_bytes().last(), None | Some(b'\n')) {
            self.0.push(' ');
        }
        item.append_to(&mut self.0);
        self
    }

    /// Adds a cell's row and column, counted from `origin`.
    pub fn cell(&mut self, cell: Pos, origin: i32) -> &mut Self {
        self.put(cell.row + origin).put(cell.col + origin)
    }

    pub fn end(&mut self) {
        self.0.push('\n');
    }

    pub fn line(&mut self, items: impl IntoIterator<Item: Item>) {
        for item in items {
            self.put(item);
        }
        self.end();
    }

    /// A line without spaces.
    pub fn word(&mut self, items: impl IntoIterator<Item: Item>) {
        for item in items {
            item.append_to(&mut self.0);
        }
        self.end();
    }

    /// A line for each row, with what `item` gives for each cell.
    pub fn grid<T, I: Item>(&mut self, grid: &Grid<T>, item: impl Fn(Pos) -> I) {
        for row in 0..grid.rows() {
            self.line((0..grid.cols()).map(|col| item(Pos::new(row, col))));
        }
    }
}
