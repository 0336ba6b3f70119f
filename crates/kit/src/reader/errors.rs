//! What a user is told of an invalid input: the place, and the cause.

use std::fmt;

use super::scanner::quote;
use super::{Reader, Source};
use crate::tape::Field;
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

impl Reader<'_> {
    #[cold]
    pub(super) fn unwanted(
        &self,
        field: &Field,
        word: &str,
        wanted: &dyn Fn() -> Text,
    ) -> InputError {
        if matches!(self.source, Source::Values(_)) {
            // Edits fail by the thousand, and nobody reads why.
            return self.reject(Text::default());
        }
        let found = quote(word);
        self.reject(text!(
            "{name} must be {wanted}, but is {found}",
            "{name}: {wanted}여야 합니다 (입력된 값: {found})",
            name = self.name(field),
            wanted = wanted()
        ))
    }

    pub(super) fn cut_short(&self, field: &Field) -> InputError {
        self.reject(if self.tokens_read == 0 {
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
        let item = |&(index, len): &(usize, usize)| {
            text!("item {index} of {len}", "{len}개 중 {index}번째")
        };
        let inside = |outer: Text, inner: Text| {
            text!(
                "{inner}, in {outer}",
                "{outer} 안의 {inner}",
                inner = inner,
                outer = outer
            )
        };
        match self.items.iter().map(item).reduce(inside) {
            None => field.name.clone(),
            Some(item) => text!(
                "{name} ({item})",
                "{name} ({item})",
                name = field.name,
                item = item
            ),
        }
    }
}

/// Why `word` may not follow a complete input. Only a number may belong to an item that was not counted.
pub(super) fn surplus(word: &str) -> Text {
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

pub(super) fn one_of(members: impl Iterator<Item: ToString>) -> Text {
    let members: Vec<String> = members.map(|member| member.to_string()).collect();
    let members = members.join(" ");
    text!("one of {members}", "{members} 중 하나")
}
