//! What every language shares in reading a crash.

use banrye_kit::{Text, text};

use crate::Ending;
use crate::platform::describe_fault;

/// What a language could read from a crash.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct CrashDetails {
    pub cause: Option<Text>,
    /// In the user's own file.
    pub line: Option<usize>,
}

/// The cause where the runtime gave none.
pub(crate) fn describe(ending: Ending) -> Text {
    match ending {
        Ending::Exited(code) => text!("exit code {code}", "종료 코드 {code}"),
        Ending::Signalled(signal) => describe_fault(signal),
        Ending::TimeLimit => Text::new("time limit exceeded", "시간 초과"),
        Ending::MemoryLimit => Text::new("memory limit exceeded", "메모리 초과"),
        Ending::OutputLimit => Text::new("output limit exceeded", "출력 초과"),
    }
}

/// A runtime's own words, cut to one short line.
pub(crate) fn quote(message: &str) -> Text {
    let message = message.trim();
    Text::verbatim(match message.char_indices().nth(200) {
        Some((end, _)) => format!("{}...", &message[..end]),
        None => message.to_owned(),
    })
}

/// Each number that directly follows `marker`, such as `solution.rs:`.
pub(crate) fn numbers_after(text: &str, marker: &str) -> Vec<usize> {
    let number = |rest: &str| {
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    text.split(marker).skip(1).filter_map(number).collect()
}

/// The first line number that `text` gives for `file`.
pub(crate) fn first_line_in(text: &str, file: &str) -> Option<usize> {
    let numbers = numbers_after(text, &format!("{file}:"));
    numbers.into_iter().find(|&number| number > 0)
}
