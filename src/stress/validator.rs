//! The user's validator: whether it accepts an input, and if not, whether it meant to reject it.

use banrye_engine::Stop;
use banrye_run::{ABORTED, Crash, Ending, Mode, Run};

use super::protocol::{KATTIS_YES, Protocol};
use super::tool::{ToolRunner, given};

/// The exit codes of a shell or a loader that cannot start a program.
const NOT_STARTED: [Ending; 2] = [Ending::Exited(126), Ending::Exited(127)];
/// Source text that throws on purpose, in the built-in languages.
const THROWS: [&str; 4] = ["raise ", "throw ", "panic!", "assert!"];
/// How Python, Java and Rust name an input that is too short, or is not the number expected.
const READING_ERRORS: [&str; 10] = [
    "ValueError",
    "EOFError",
    "IndexError",
    "StopIteration",
    "NumberFormatException",
    "InputMismatchException",
    "NoSuchElementException",
    "OutOfBoundsException",
    "unwrap()",
    "index out of bounds",
];

pub(super) struct Validator {
    pub runner: ToolRunner,
    pub protocol: Protocol,
}

impl Validator {
    /// The run in which it did not accept the input, by an exit code or an `assert`.
    pub fn objection(&mut self, input: &[u8]) -> Result<Option<Run>, Stop> {
        let decided = |ending| matches!(ending, Ending::Exited(_) | ABORTED);
        let run = self.runner.run(&given(input), Mode::Warm, decided)?;
        if run.ending == self.protocol.yes() {
            return Ok(None);
        }
        let is_foreign_yes = matches!(run.ending, Ending::Exited(0) | KATTIS_YES);
        if is_foreign_yes || !decided(run.ending) || NOT_STARTED.contains(&run.ending) {
            let cure = self.protocol.mismatch(run.ending);
            return Err(self.runner.tool.failure(&run, None, cure, input));
        }
        Ok(Some(run))
    }

    /// Whether an objection is the validator's own bug, such as a failed import. Many a validator
    /// rejects a malformed input by letting the error of reading it escape, which is no bug.
    pub fn is_broken(&mut self, input: &[u8], objection: &Run) -> Result<bool, Stop> {
        let Crash { cause, line } = self.runner.tool.crash(objection);
        let Some(line) = line else {
            return Ok(false);
        };
        let mentions = |text: &str, words: &[&str]| words.iter().any(|word| text.contains(word));
        if mentions(&cause.en, &["Assert", "assert"]) || mentions(&line.text, &THROWS) {
            return Ok(false);
        }
        if !mentions(&cause.en, &READING_ERRORS) {
            return Ok(true);
        }
        // An error that a very different input draws too is not about the input.
        let other: &[u8] = if input.trim_ascii().is_empty() {
            b"1\n"
        } else {
            b""
        };
        let run = self.runner.run(&given(other), Mode::Cold, |_| true)?;
        let again = self.runner.tool.crash(&run);
        Ok(again.cause == cause && again.line.is_some_and(|again| again.number == line.number))
    }
}
