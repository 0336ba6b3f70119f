//! Turns a file's bytes into text, however it was saved.

use std::borrow::Cow;

use super::InputError;
use crate::text;
use crate::text::Text;

/// Several times the largest valid input of any problem, even as UTF-16.
pub const MAX_INPUT_BYTES: usize = 2 << 20;

/// Takes UTF-8, or UTF-16 of either order, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    if bytes.len() > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES >> 20;
        let cause = text!(
            "the file is larger than {limit} MiB, far beyond any valid input",
            "파일이 {limit} MiB를 넘습니다. 올바른 입력은 이보다 훨씬 작습니다"
        );
        return Err(InputError::at("", 0, cause));
    }
    let text: Cow<'_, str> = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes).into(),
        [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes).into(),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => with_legacy_spaces(bytes).into(),
        },
    };
    match text.find(is_binary) {
        None => Ok(text),
        Some(offset) => Err(InputError::at(&text, offset, BINARY)),
    }
}

const BINARY: Text = Text::new(
    "these bytes are not text; save the input as plain UTF-8 text",
    "텍스트가 아닌 바이트가 있습니다. 입력을 UTF-8 일반 텍스트로 저장하세요",
);

fn is_binary(c: char) -> bool {
    c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace() && c != '\u{1a}')
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .chain(odd.iter().map(|_| char::REPLACEMENT_CHARACTER))
        .collect()
}

/// Inputs are ASCII, so all that a legacy code page can add is its own no-break or wide space.
fn with_legacy_spaces(bytes: &[u8]) -> String {
    let mut text = String::new();
    let mut rest = bytes;
    while let [first, tail @ ..] = rest {
        let (c, tail) = match (first, tail) {
            (0xa0, _) => ('\u{a0}', tail),
            (0xa1, [0xa1, tail @ ..]) => ('\u{3000}', tail),
            (0..=0x7f, _) => (char::from(*first), tail),
            _ => (char::REPLACEMENT_CHARACTER, tail),
        };
        text.push(c);
        rest = tail;
    }
    text
}
