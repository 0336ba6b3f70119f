//! Reads one input, from a file or from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use banrye_kit::{Case, InputError, MAX_INPUT_BYTES, Oracle, Text, decode, path_text, text};

use crate::error::{Error, Result};

/// The name that stands for standard input.
pub(crate) const STDIN: &str = "-";

/// At most one byte more than `limit`, so that an endless file ends too.
pub(crate) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == Path::new(STDIN) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| Error::reading(path, &error))
}

/// The whole file, or an error if it is over the limit, which is a whole number of MiB.
pub(crate) fn read_within(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let bytes = read_bytes(path, limit)?;
    if bytes.len() <= limit {
        return Ok(bytes);
    }
    let (path, limit) = (path_text(path), limit >> 20);
    Err(Error::Request(text!(
        "{path} is larger than {limit} MiB",
        "{path}: {limit} MiB를 넘습니다"
    )))
}

/// An unreadable or invalid input is an error of the request.
pub(crate) fn read_case(oracle: &dyn Oracle, path: &Path) -> Result<Case> {
    parse(oracle, &read_bytes(path, MAX_INPUT_BYTES)?)
        .map_err(|error| Error::Request(located(path, &error)))
}

pub(crate) fn parse(oracle: &dyn Oracle, bytes: &[u8]) -> std::result::Result<Case, InputError> {
    oracle.read(&decode(bytes)?)
}

/// Where the bytes of a valid input first depart from its canonical text.
pub(crate) fn departure(case: &Case, bytes: &[u8]) -> Option<InputError> {
    let canonical = case.text();
    let same = canonical
        .bytes()
        .zip(bytes)
        .take_while(|(wanted, found)| wanted == *found)
        .count();
    let show = |rest: &[u8]| match rest {
        [] => Text::new("the end of the file", "파일 끝"),
        [b'\n', ..] => Text::new("a line feed", "줄바꿈"),
        [b'\r', ..] => Text::new("a carriage return", "캐리지 리턴(CR)"),
        [b' ', ..] => Text::new("a space", "공백"),
        [b'\t', ..] => Text::new("a tab", "탭"),
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            Text::new("a byte-order mark", "BOM")
        }
        [byte, ..] => Text::verbatim(format!("`{}`", byte.escape_ascii())),
    };
    (canonical.as_bytes() != bytes).then(|| {
        let cause = text!(
            "canonical text has {wanted} here, not {found}",
            "표준 형식과 다릅니다 (있어야 할 것: {wanted}, 실제: {found})",
            wanted = show(&canonical.as_bytes()[same..]),
            found = show(&bytes[same..])
        );
        InputError::at(canonical, same, cause)
    })
}

pub(crate) fn name(path: &Path) -> Text {
    if path == Path::new(STDIN) {
        Text::new("standard input", "표준 입력")
    } else {
        Text::verbatim(path_text(path))
    }
}

pub(crate) fn located(path: &Path, error: &InputError) -> Text {
    text!(
        "{name}: {error}",
        "{name}: {error}",
        name = name(path),
        error = error.text()
    )
}
