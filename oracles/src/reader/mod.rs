//! A problem reads its input once, through calls that state each token's role and range.
//! That one function is then the parser, the validator, and the recorder of the tape.

mod decode;
mod encoding;
mod scanner;

use std::fmt;
use std::ops::RangeInclusive;

pub use decode::{MAX_INPUT_BYTES, decode};
pub use encoding::{path_text, to_text};
use scanner::{Scanner, quote};

use crate::choices::Integer;
use crate::grid::{Grid, Pos, positions};
use crate::tape::{Board, Field, List, Tape, Token};
use crate::text;
use crate::text::Text;

/// Why an input is invalid. Line and column count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub line: usize,
    pub column: usize,
    pub cause: Text,
}

impl InputError {
    /// An error at a byte offset of `text`.
    pub fn at(text: &str, offset: usize, cause: Text) -> Self {
        let before = text[..offset].replace("\r\n", "\n");
        let last_line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        Self {
            line: before.matches(['\n', '\r']).count() + 1,
            column: last_line.chars().count() + 1,
            cause,
        }
    }

    pub fn text(&self) -> Text {
        let Self { line, column, .. } = self;
        text!(
            "line {line}, column {column}: {cause}",
            "{line}번째 줄 {column}번째 칸: {cause}",
            cause = self.cause
        )
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for InputError {}

/// The length of a list, on its way from `count` to `list`.
#[derive(Clone, Copy)]
pub(crate) struct Count {
    len: usize,
    token: usize,
}

/// The place of a token, for an error that only shows later.
#[derive(Clone, Copy)]
pub(crate) struct Mark(usize);

enum Source<'a> {
    Text(Scanner<'a>),
    /// An edited tape.
    Values(std::slice::Iter<'a, i64>),
}

pub(crate) struct Reader<'a> {
    source: Source<'a>,
    tape: Tape,
    /// The list item being read, from 1, and the list's length.
    item: Option<(usize, usize)>,
}

type Read<T> = Result<T, InputError>;

impl<'a> Reader<'a> {
    pub fn of_text(text: &'a str) -> Self {
        Self::new(Source::Text(Scanner::new(text)))
    }

    pub fn of_values(values: &'a [i64]) -> Self {
        Self::new(Source::Values(values.iter()))
    }

    fn new(source: Source<'a>) -> Self {
        let (tape, item) = (Tape::default(), None);
        Self { source, tape, item }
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

    pub fn count(&mut self, field: &'static Field, range: RangeInclusive<usize>) -> Read<Count> {
        let token = self.tape.tokens.len();
        self.int(field, range).map(|len| Count { len, token })
    }

    /// `item` is given the items read so far, and must read the same number of tokens each time.
    pub fn list<T>(
        &mut self,
        count: Count,
        mut item: impl FnMut(&mut Self, &[T]) -> Read<T>,
    ) -> Read<Vec<T>> {
        let start = self.tape.tokens.len();
        let mut items = Vec::with_capacity(count.len);
        for index in 0..count.len {
            self.item = Some((index + 1, count.len));
            items.push(item(self, &items)?);
        }
        self.item = None;
        self.tape.lists.push(List {
            count: count.token,
            start,
            width: (self.tape.tokens.len() - start) / count.len.max(1),
            len: count.len,
        });
        Ok(items)
    }

    /// `cell` must read exactly one token.
    pub fn grid<T>(
        &mut self,
        rows: i32,
        cols: i32,
        mut cell: impl FnMut(&mut Self, Pos) -> Read<T>,
    ) -> Read<Grid<T>> {
        self.tape.boards.push(Board {
            start: self.tape.tokens.len(),
            rows: rows as usize,
            cols: cols as usize,
        });
        let cells: Read<Vec<T>> = positions(rows, cols).map(|pos| cell(self, pos)).collect();
        Ok(Grid::from_cells(rows, cols, cells?))
    }

    /// A grid with a line for each row and no spaces. `check` sees each character as it is read.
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
        self.grid(rows, cols, |reader, pos| {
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
        wanted: impl FnOnce() -> Text,
    ) -> Read<i64> {
        let (word, value) = match &mut self.source {
            Source::Text(scanner) => match scan(scanner) {
                Some(word) => (word, parse(word)),
                None => return Err(self.cut_short(field)),
            },
            Source::Values(values) => ("", values.next().copied()),
        };
        if let Some(value) = value.filter(|value| range.contains(value)) {
            let (min, max) = range.into_inner();
            self.tape.tokens.push(Token {
                field,
                value,
                min,
                max,
            });
            return Ok(value);
        }
        if matches!(self.source, Source::Values(_)) {
            // Edits fail by the thousand, and nobody reads why.
            return Err(self.reject(Text::default()));
        }
        let found = quote(word);
        Err(self.reject(text!(
            "{name} must be {wanted}, but is {found}",
            "{name}: {wanted}여야 합니다 (입력된 값: {found})",
            name = self.name(field),
            wanted = wanted()
        )))
    }

    fn cut_short(&self, field: &Field) -> InputError {
        self.reject(if self.tape.tokens.is_empty() {
            text!(
                "the input is empty; it starts with {name}",
                "입력이 비어 있습니다. 맨 처음에 올 값: {name}",
                name = field.name
            )
        } else {
            text!(
                "the input ends before {name}",
                "입력이 중간에 끝났습니다. 빠진 값: {name}",
                name = self.name(field)
            )
        })
    }

    fn name(&self, field: &Field) -> Text {
        match self.item {
            None => field.name.clone(),
            Some((index, len)) => text!(
                "{name} (item {index} of {len})",
                "{name} ({len}개 중 {index}번째)",
                name = field.name
            ),
        }
    }
}

/// Why `word` may not follow a complete input. Only a number may belong to an item that was not counted.
fn surplus(word: &str) -> Text {
    let extra = quote(word);
    if word.parse::<i64>().is_ok() {
        text!(
            "the input is complete, but {extra} follows; is a count too small, or is that the answer?",
            "입력이 끝난 뒤에 값이 더 있습니다: {extra}. 개수를 적게 썼거나 답까지 붙여 넣지 않았는지 확인하세요"
        )
    } else {
        text!(
            "the input is complete, but text follows it: {extra}; remove any answer or note pasted with it",
            "입력이 끝난 뒤에 다른 글이 있습니다: {extra}. 함께 붙여 넣은 답이나 메모를 지우세요"
        )
    }
}

fn one_of(members: impl Iterator<Item: ToString>) -> Text {
    let members: Vec<String> = members.map(|member| member.to_string()).collect();
    let members = members.join(" ");
    text!("one of {members}", "{members} 중 하나")
}
