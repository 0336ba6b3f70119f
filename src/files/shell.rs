//! Writes a command line that can be pasted into a POSIX shell.

use std::ffi::{OsStr, OsString};

pub(crate) fn command_line(words: &[OsString]) -> String {
    let words: Vec<String> = words.iter().map(|word| quoted(word)).collect();
    words.join(" ")
}

/// Bytes that cannot be shown, such as a name in CP949, are left for `printf` to make.
fn quoted(word: &OsStr) -> String {
    let plain = word
        .to_str()
        .filter(|word| !word.contains(char::is_control));
    if let Some(quoted) = plain.and_then(|word| shlex::try_quote(word).ok()) {
        return quoted.into_owned();
    }
    let escaped = |&byte: &u8| match byte {
        b'/' | b'.' | b'_' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    let format: String = word.as_encoded_bytes().iter().map(escaped).collect();
    format!("\"$(printf '{format}')\"")
}
