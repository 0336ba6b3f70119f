//! The text of an input file: within a limit, and free of binary data.

use std::borrow::Cow;

use super::{InputError, to_text};
use crate::text;
use crate::text::Text;

/// Several times the largest valid input of any problem, even as UTF-16.
pub const MAX_INPUT_BYTES: usize = 2 << 20;

/// Takes all that [`to_text`] does, and also UTF-16 without a mark and Latin-1's no-break space.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    if bytes.len() > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES >> 20;
        let cause = text!(
            "the file is larger than {limit} MiB, far beyond any valid input",
            "파일이 {limit} MiB를 넘습니다. 올바른 입력은 이보다 훨씬 작습니다"
        );
        return Err(InputError::at("", 0, cause));
    }
    let text = to_text(&unambiguous(bytes)).into_owned();
    match text.find(is_binary) {
        None => Ok(text.into()),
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

/// Spells out what follows from an input's tokens being ASCII, which a general decoder cannot know:
/// a zero in the first character gives UTF-16's byte order, and 0xA0 between tokens is a space.
fn unambiguous(bytes: &[u8]) -> Vec<u8> {
    let mut spelled = match bytes {
        [1..=0x7f, 0, ..] => vec![0xff, 0xfe],
        [0, 1..=0x7f, ..] => vec![0xfe, 0xff],
        _ => Vec::new(),
    };
    for &byte in bytes {
        // CP949's wide space ends in 0xA1.
        let starts_a_character = matches!(spelled.last(), None | Some(0..=0x7f | 0xa1));
        let is_space = byte == 0xa0 && starts_a_character;
        spelled.push(if is_space { b' ' } else { byte });
    }
    spelled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_reads_as(bytes: &[u8], plain: &str) {
        let text = decode(bytes).unwrap();
        let same = text.split_whitespace().eq(plain.split_whitespace());
        assert!(same, "{text:.80?}");
    }

    #[test]
    fn noise_is_text_or_is_refused_at_a_place() {
        let mut choices = crate::Choices::seeded(1);
        for _ in 0..3000 {
            let alphabet = [0, b'1', b'\n', 0xa0, 0xa1, 0xbb, 0xd8, 0xef, 0xfe, 0xff];
            let bytes: Vec<u8> = (0..choices.below(9))
                .map(|_| choices.pick(&alphabet))
                .collect();
            match decode(&bytes) {
                Ok(text) => assert!(!text.contains(is_binary)),
                Err(error) => assert!(error.line + error.column <= 2 + bytes.len()),
            }
        }
    }

    #[test]
    fn every_space_of_every_encoding_parts_tokens() {
        for plain in ["4\n0\n1\n8 D\n", "10 0 ", &"1 D 0 l \n".repeat(3000)] {
            for space in [&b"\xa0"[..], b"\xa1\xa1", b"\xa0\xa1\xa1\xa0\xa0"] {
                let tokens: Vec<&[u8]> = plain.split(' ').map(str::as_bytes).collect();
                assert_reads_as(&tokens.join(space), plain);
            }
            for space in [" ", "\u{a0}", "\u{3000}", "\u{2003}"] {
                for mark in ["", "\u{feff}"] {
                    let text = format!("{mark}{}", plain.replace(' ', space));
                    assert_reads_as(text.as_bytes(), plain);
                    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                        let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
                        assert_reads_as(&bytes, plain);
                    }
                }
            }
        }
    }
}
