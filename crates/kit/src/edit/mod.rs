//! Edits of a tape that know no problem. The reader decides whether the result is a valid input.

pub(crate) mod mutate;
pub mod simplify;

use std::ops::Range;

use crate::case::Case;
use crate::oracle::Oracle;
use crate::tape::{Axis, Board, Role, Tape, Token};

/// A case with its tape.
#[derive(Clone)]
pub struct TapedCase {
    pub case: Case,
    pub tape: Tape,
}

/// The one strict order of simplicity: tokens, then how far their values are from the simplest.
pub type Weight = (usize, u64);

impl TapedCase {
    pub fn new(oracle: &dyn Oracle, case: Case) -> Self {
        let tape = oracle.tape(&case);
        Self { case, tape }
    }

    pub fn weight(&self) -> Weight {
        let distance = |token: &Token| token.value.abs_diff(token.simplest());
        (
            self.tape.tokens.len(),
            self.tape.tokens.iter().map(distance).sum(),
        )
    }

    /// The edited case, if it is valid.
    pub fn edited(&self, oracle: &dyn Oracle, edits: &[Edit]) -> Option<Self> {
        let mut draft = EditedTape::of(&self.tape);
        edits.iter().for_each(|edit| draft.apply(edit));
        let (case, tape) = oracle.rebuild(&draft.values())?;
        Some(Self { case, tape })
    }
}

/// Every index refers to the tape before any edit, so that edits combine.
#[derive(Clone, Debug)]
pub enum Edit {
    Set {
        token: usize,
        value: i64,
    },
    /// Makes every amount and choice in a span its simplest.
    Clear(Range<usize>),
    /// Halves the tokens of one field, or every quantity.
    Halve(Option<&'static str>),
    /// Moves every token of a field that has room, from one token on.
    Shift {
        field: &'static str,
        from: usize,
        by: i64,
    },
    Drop {
        list: usize,
        items: Range<usize>,
    },
    Insert {
        list: usize,
        before: usize,
        item: Vec<i64>,
    },
    /// Removes rows or columns, with the list items that lie on them.
    Cut {
        axis: Axis,
        lines: Range<usize>,
    },
    /// Repeats a row or column, or follows it with blank ones.
    Grow {
        axis: Axis,
        line: usize,
        by: usize,
        blank: bool,
    },
}

/// A tape under edit.
struct EditedTape<'a> {
    tape: &'a Tape,
    values: Vec<i64>,
    kept: Vec<bool>,
    /// Values to put before the token of this index.
    inserted: Vec<(usize, Vec<i64>)>,
    /// The growth along each axis: the line, how often it repeats, and whether blank.
    growth: [Option<(usize, usize, bool)>; 2],
}

impl<'a> EditedTape<'a> {
    fn of(tape: &'a Tape) -> Self {
        Self {
            tape,
            values: tape.values(),
            kept: vec![true; tape.tokens.len()],
            inserted: Vec::new(),
            growth: [None; 2],
        }
    }

    fn apply(&mut self, edit: &Edit) {
        let tape = self.tape;
        let tokens = tape.tokens.iter().zip(&mut self.values);
        match *edit {
            Edit::Set { token, value } => self.values[token] = value,
            Edit::Clear(ref span) => {
                for (token, value) in tokens.take(span.end).skip(span.start) {
                    if matches!(token.field.role, Role::Amount | Role::Choice) {
                        *value = token.simplest();
                    }
                }
            }
            Edit::Halve(field) => {
                for (token, value) in tokens {
                    let quantity = match token.field.role {
                        Role::Count | Role::Choice => false,
                        Role::Side(_) => tape.sized_boards().next().is_none(),
                        _ => true,
                    };
                    if field.map_or(quantity, |id| id == token.field.id) && *value > 0 {
                        *value = (*value / 2).max(token.min);
                    }
                }
            }
            Edit::Shift { field, from, by } => {
                for (token, value) in tokens.skip(from) {
                    if token.field.id == field
                        && (token.simplest()..=token.max).contains(&(*value + by))
                    {
                        *value += by;
                    }
                }
            }
            Edit::Drop { list, ref items } => items.clone().for_each(|item| self.drop(list, item)),
            Edit::Insert {
                list,
                before,
                ref item,
            } => {
                let list = &tape.lists[list];
                self.values[list.count] += 1;
                self.inserted
                    .push((list.span(before..before).start, item.clone()));
            }
            Edit::Cut { axis, ref lines } => self.cut(axis, lines),
            Edit::Grow {
                axis,
                line,
                by,
                blank,
            } => {
                self.growth[axis as usize] = Some((line, by, blank));
                self.resize(axis, line + 1, by as i64);
            }
        }
    }

    fn drop(&mut self, list: usize, item: usize) {
        let list = &self.tape.lists[list];
        let span = list.span(item..item + 1);
        if self.kept[span.start] {
            self.kept[span].fill(false);
            self.values[list.count] -= 1;
        }
    }

    fn cut(&mut self, axis: Axis, lines: &Range<usize>) {
        let tape = self.tape;
        for board in tape.sized_boards() {
            for cell in 0..board.rows * board.cols {
                let line = [cell / board.cols, cell % board.cols][axis as usize];
                self.kept[board.start + cell] &= !lines.contains(&line);
            }
        }
        let on_cut = |token: &Token| {
            token.field.role == Role::Coordinate(axis) && lines.contains(&line_of(token))
        };
        // Inner lists come later on the tape. They go first, so that an outer item can stay.
        for (index, list) in tape.lists.iter().enumerate().rev() {
            for item in 0..list.len {
                let mut span = list.span(item..item + 1);
                if span.any(|token| self.kept[token] && on_cut(&tape.tokens[token])) {
                    self.drop(index, item);
                }
            }
        }
        self.resize(axis, lines.end, -(lines.len() as i64));
    }

    /// Changes the side, and moves the coordinates from line `first` on with it.
    fn resize(&mut self, axis: Axis, first: usize, by: i64) {
        for (token, value) in self.tape.tokens.iter().zip(&mut self.values) {
            let moves = match token.field.role {
                // A square board is edited along both axes, and has one side to change.
                Role::Side(along) => along.unwrap_or(Axis::Rows) == axis,
                Role::Coordinate(along) => along == axis && line_of(token) >= first,
                _ => false,
            };
            if moves {
                *value += by;
            }
        }
    }

    fn values(&self) -> Vec<i64> {
        let mut values = Vec::with_capacity(self.values.len());
        let mut index = 0;
        loop {
            for (_, item) in self.inserted.iter().filter(|(before, _)| *before == index) {
                values.extend(item);
            }
            if index == self.values.len() {
                return values;
            }
            let Some(board) = self.tape.sized_boards().find(|board| board.start == index) else {
                values.extend(self.kept[index].then_some(self.values[index]));
                index += 1;
                continue;
            };
            self.append_cells(board, &mut values);
            index += board.rows * board.cols;
        }
    }

    fn append_cells(&self, board: &Board, values: &mut Vec<i64>) {
        for (row, blank_row) in self.lines(Axis::Rows, board.rows) {
            for (col, blank_col) in self.lines(Axis::Cols, board.cols) {
                let cell = board.start + row * board.cols + col;
                let value = if blank_row || blank_col {
                    self.tape.tokens[cell].simplest()
                } else {
                    self.values[cell]
                };
                values.extend(self.kept[cell].then_some(value));
            }
        }
    }

    /// The old line that each new line copies, and whether it is blank instead.
    fn lines(&self, axis: Axis, count: usize) -> impl Iterator<Item = (usize, bool)> {
        let (grown, by, blank) = self.growth[axis as usize].unwrap_or_default();
        (0..count).flat_map(move |line| {
            let copies = if line == grown { by } else { 0 };
            (0..=copies).map(move |copy| (line, blank && copy > 0))
        })
    }
}

/// The row or column of a coordinate, from 0. Inputs count from 0 or from 1.
fn line_of(token: &Token) -> usize {
    (token.value - token.min.min(1)) as usize
}

/// Each side of the board, with the axes that it spans.
fn sides(tape: &Tape) -> impl Iterator<Item = (&Token, &'static [Axis])> {
    tape.tokens.iter().filter_map(|token| {
        let axes: &[Axis] = match token.field.role {
            Role::Side(None) => &[Axis::Rows, Axis::Cols],
            Role::Side(Some(Axis::Rows)) => &[Axis::Rows],
            Role::Side(Some(Axis::Cols)) => &[Axis::Cols],
            _ => return None,
        };
        Some((token, axes))
    })
}
