//! A problem reads its input once, through calls that state each token's role and range.
//! That one function is then the parser, the validator, and the recorder of the tape.

#[cfg(feature = "decode")]
mod decode;
#[cfg(feature = "decode")]
mod encoding;
mod errors;
mod require;
mod scanner;

use std::ops::RangeInclusive;

#[cfg(feature = "decode")]
pub use decode::{MAX_INPUT_BYTES, decode};
#[cfg(feature = "decode")]
pub use encoding::{path_text, to_text};
pub use errors::InputError;
use errors::{one_of, surplus};
use scanner::Scanner;

use crate::choices::Integer;
use crate::grid::{Grid, Pos, positions};
use crate::tape::{Board, Field, List, Tape, Token};
use crate::text;
use crate::text::Text;

/// The length of a list, on its way from `count` to `list`.
#[derive(Clone, Copy)]
pub struct Count {
    len: usize,
    token: usize,
}

impl Count {
    pub fn get(self) -> usize {
        self.len
    }
}

/// The place of a token, for an error that only shows later.
#[derive(Clone, Copy)]
pub struct Mark(usize);

enum Source<'a> {
    Text(Scanner<'a>),
    /// An edited tape.
    Values(std::slice::Iter<'a, i64>),
}

pub struct Reader<'a> {
    source: Source<'a>,
    tape: Tape,
    /// Without it the tape stays empty, which makes reading cheaper.
    records: bool,
    tokens_read: usize,
    /// For each list that is being read, the outermost first: its item, from 1, and its length.
    items: Vec<(usize, usize)>,
}

pub type Read<T> = Result<T, InputError>;

impl<'a> Reader<'a> {
    pub fn of_text(text: &'a str) -> Self {
        Self::new(Source::Text(Scanner::new(text)))
    }

    pub(crate) fn of_values(values: &'a [i64]) -> Self {
        let mut reader = Self::new(Source::Values(values.iter()));
        reader.tape.tokens.reserve(values.len());
        reader
    }

    fn new(source: Source<'a>) -> Self {
        Self {
            source,
            tape: Tape::default(),
            records: true,
            tokens_read: 0,
            items: Vec::new(),
        }
    }

    pub(crate) fn untaped(self) -> Self {
        let records = false;
        Self { records, ..self }
    }

    pub fn int<T: Integer>(&mut self, field: &'static Field, range: RangeInclusive<T>) -> Read<T> {
        let (min, max) = (range.start().widen(), range.end().widen());
        let parse = |word: &str| word.parse().ok();
        let wanted = || {
            text!(
                "a whole number from {min} to {max}",
                "{min} 이상 {max} 이하의 정수"
            )
        };
        self.token(field, min..=max, Scanner::word, parse, wanted)
            .map(T::narrow)
    }

    /// A number from a set, which lists the simplest first.
    pub fn one_of<T: Integer>(&mut self, field: &'static Field, set: &[T]) -> Read<T> {
        let parse = |word: &str| {
            let number: i64 = word.parse().ok()?;
            Some(set.iter().position(|member| member.widen() == number)? as i64)
        };
        let wanted = || one_of(set.iter().map(|member| member.widen()));
        let index = self.token(
            field,
            0..=set.len() as i64 - 1,
            Scanner::word,
            parse,
            wanted,
        )?;
        Ok(set[index as usize])
    }

    /// One ASCII character that stands alone, in either case. `alphabet` lists the simplest first.
    pub fn letter(&mut self, field: &'static Field, alphabet: &str) -> Read<char> {
        self.symbol(field, alphabet, Scanner::word)
    }

    /// The index of an ASCII word, in either case. `words` lists the simplest first.
    pub fn word(&mut self, field: &'static Field, words: &[&str]) -> Read<usize> {
        let parse = |word: &str| {
            let index = words
                .iter()
                .position(|known| known.eq_ignore_ascii_case(word));
            index.map(|index| index as i64)
        };
        let range = 0..=words.len() as i64 - 1;
        let index = self.token(field, range, Scanner::word, parse, || one_of(words.iter()))?;
        Ok(index as usize)
    }

    /// The rows and then the columns of a board, both in one range.
    pub fn sides(
        &mut self,
        [rows, cols]: [&'static Field; 2],
        range: RangeInclusive<i32>,
    ) -> Read<(i32, i32)> {
        Ok((self.int(rows, range.clone())?, self.int(cols, range)?))
    }

    /// A cell of a board, whose row and column the input counts from `origin`. A guarantee that
    /// is rejected next points at the whole cell.
    pub fn cell(
        &mut self,
        [row, col]: [&'static Field; 2],
        (rows, cols): (i32, i32),
        origin: i32,
    ) -> Read<Pos> {
        let row = self.int(row, origin..=origin + rows - 1)?;
        let Mark(start) = self.mark();
        let col = self.int(col, origin..=origin + cols - 1)?;
        if let Source::Text(scanner) = &mut self.source {
            scanner.last = start;
        }
        Ok(Pos::new(row - origin, col - origin))
    }

    pub fn count(&mut self, field: &'static Field, range: RangeInclusive<usize>) -> Read<Count> {
        let token = self.tokens_read;
        self.int(field, range).map(|len| Count { len, token })
    }

    /// `item` is given the items read so far. It reads at least one token, and may read a list.
    pub fn list<T>(
        &mut self,
        count: Count,
        mut item: impl FnMut(&mut Self, &[T]) -> Read<T>,
    ) -> Read<Vec<T>> {
        // An outer list comes before its inner ones, so that it is shrunk first.
        let place = self.tape.lists.len();
        let mut bounds = Vec::with_capacity(if self.records { count.len + 1 } else { 0 });
        let mut items = Vec::with_capacity(count.len);
        for index in 0..count.len {
            bounds.extend(self.records.then_some(self.tokens_read));
            self.items.push((index + 1, count.len));
            items.push(item(self, &items)?);
            self.items.pop();
        }
        if self.records {
            bounds.push(self.tokens_read);
            let (count, len) = (count.token, count.len);
            self.tape.lists.insert(place, List { count, len, bounds });
        }
        Ok(items)
    }

    /// The board, whose rows and columns the input's sides give. `cell` reads exactly one token.
    pub fn grid<T>(
        &mut self,
        sides: (i32, i32),
        cell: impl FnMut(&mut Self, Pos) -> Read<T>,
    ) -> Read<Grid<T>> {
        self.cells(sides, true, cell)
    }

    /// A grid that is not the board, and so is never cut or grown with it.
    pub fn table<T>(
        &mut self,
        sides: (i32, i32),
        cell: impl FnMut(&mut Self, Pos) -> Read<T>,
    ) -> Read<Grid<T>> {
        self.cells(sides, false, cell)
    }

    fn cells<T>(
        &mut self,
        (rows, cols): (i32, i32),
        follows_sides: bool,
        mut cell: impl FnMut(&mut Self, Pos) -> Read<T>,
    ) -> Read<Grid<T>> {
        if self.records {
            self.tape.boards.push(Board {
                start: self.tokens_read,
                rows: rows as usize,
                cols: cols as usize,
                follows_sides,
            });
        }
        let mut cells = Vec::with_capacity((rows * cols) as usize);
        for pos in positions(rows, cols) {
            cells.push(cell(self, pos)?);
        }
        Ok(Grid::from_cells(rows, cols, cells))
    }

    /// A grid with a line for each row and no spaces. `check` sees each character as it is read.
    /// It is cut and grown like a `grid`, if the input has sides.
    pub fn char_grid(
        &mut self,
        field: &'static Field,
        (rows, cols): (i32, i32),
        alphabet: &str,
        mut check: impl FnMut(&Self, Pos, char) -> Read<()>,
    ) -> Read<Grid<char>> {
        let misfit = |reader: &Self| {
            reader.reject(text!(
                "this row must have exactly {cols} characters",
                "이 줄은 정확히 {cols}글자여야 합니다"
            ))
        };
        self.grid((rows, cols), |reader, pos| {
            if pos.col > 0 && reader.peek(Scanner::at_line_end) {
                return Err(misfit(reader));
            }
            let symbol = reader.symbol(field, alphabet, Scanner::character)?;
            if pos.col == cols - 1 && reader.peek(Scanner::in_word) {
                return Err(misfit(reader));
            }
            check(reader, pos, symbol).map(|()| symbol)
        })
    }

    /// The place of the last token read.
    pub fn mark(&self) -> Mark {
        match &self.source {
            Source::Text(scanner) => Mark(scanner.last),
            Source::Values(_) => Mark(0),
        }
    }

    /// A broken guarantee, at the last token read.
    pub fn reject(&self, cause: Text) -> InputError {
        self.reject_at(self.mark(), cause)
    }

    /// Rejects the input, at the last token read, unless a guarantee holds.
    pub fn require(&self, holds: bool, cause: impl FnOnce() -> Text) -> Read<()> {
        if holds {
            Ok(())
        } else {
            Err(self.reject(cause()))
        }
    }

    pub fn reject_at(&self, mark: Mark, cause: Text) -> InputError {
        match &self.source {
            Source::Text(scanner) => InputError::at(scanner.text, mark.0, cause),
            Source::Values(_) => InputError::at("", 0, cause),
        }
    }

    /// Checks that nothing follows the input.
    pub fn finish(mut self) -> Read<Tape> {
        let extra = match &mut self.source {
            Source::Text(scanner) => scanner.word().map(surplus),
            Source::Values(values) => values.next().map(|_| Text::default()),
        };
        match extra {
            None => Ok(self.tape),
            Some(cause) => Err(self.reject(cause)),
        }
    }

    fn peek(&self, look: fn(&Scanner<'a>) -> bool) -> bool {
        matches!(&self.source, Source::Text(scanner) if look(scanner))
    }

    fn symbol(
        &mut self,
        field: &'static Field,
        alphabet: &str,
        scan: fn(&mut Scanner<'a>) -> Option<&'a str>,
    ) -> Read<char> {
        let parse = |word: &str| match word.as_bytes() {
            [byte] => Some(alphabet.find(byte.to_ascii_uppercase() as char)? as i64),
            _ => None,
        };
        let range = 0..=alphabet.len() as i64 - 1;
        let index = self.token(field, range, scan, parse, || one_of(alphabet.chars()))?;
        Ok(alphabet.as_bytes()[index as usize] as char)
    }

    fn token(
        &mut self,
        field: &'static Field,
        range: RangeInclusive<i64>,
        scan: fn(&mut Scanner<'a>) -> Option<&'a str>,
        parse: impl FnOnce(&str) -> Option<i64>,
        wanted: impl Fn() -> Text,
    ) -> Read<i64> {
        let (word, value) = match &mut self.source {
            Source::Text(scanner) => match scan(scanner) {
                Some(word) => (word, parse(word)),
                None => return Err(self.cut_short(field)),
            },
            Source::Values(values) => ("", values.next().copied()),
        };
        if let Some(value) = value.filter(|value| range.contains(value)) {
            self.tokens_read += 1;
            if self.records {
                let (min, max) = range.into_inner();
                self.tape.tokens.push(Token {
                    field,
                    value,
                    min,
                    max,
                });
            }
            return Ok(value);
        }
        Err(self.unwanted(field, word, &wanted))
    }
}
