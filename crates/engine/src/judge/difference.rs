//! Where two outputs first part. It keeps the text around that place, so a report can show it
//! however long the outputs are, and wherever they are cut afterwards.

use banrye_kit::Text;

use super::layout::Gaps;
use super::output::{line_at, pieces, same_token, tokens};

/// The bytes kept on each side of the place.
const BEFORE: usize = 400;
const AFTER: usize = 2000;

#[derive(Clone)]
pub struct Difference {
    pub expected: Spot,
    pub actual: Spot,
    /// If the tokens are right, how the white space differs.
    pub layout: Option<Text>,
}

/// A place in one output.
#[derive(Clone)]
pub struct Spot {
    /// From 1.
    pub line: usize,
    /// From 1, within the line.
    pub token: usize,
    pub before: String,
    pub after: String,
    /// Whether the output begins earlier than `before`.
    pub cut_before: bool,
    /// Whether the output goes on past `after`.
    pub cut_after: bool,
}

impl Difference {
    /// None if all the tokens match.
    pub fn of_tokens(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> Option<Self> {
        let (wanted, got) = pieces(expected)
            .zip(pieces(actual))
            .find(|(wanted, got)| !same_token(wanted.token, got.token, tolerance))?;
        // A token can be longer than any screen.
        let shared = shared_start(wanted.token, got.token);
        Some(Self {
            expected: Spot::new(expected, wanted.place() + shared),
            actual: Spot::new(actual, got.place() + shared),
            layout: None,
        })
    }

    pub(super) fn of_layout(expected: &[u8], actual: &[u8], gaps: &Gaps<'_>) -> Self {
        let shared = shared_start(gaps.expected.gap, gaps.actual.gap);
        Self {
            expected: Spot::new(expected, gaps.expected.start + shared),
            actual: Spot::new(actual, gaps.actual.start + shared),
            layout: Some(gaps.describe(actual)),
        }
    }
}

fn shared_start(first: &[u8], second: &[u8]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

impl Spot {
    fn new(output: &[u8], offset: usize) -> Self {
        let at = character_start(output, offset);
        let start = character_start(output, at.saturating_sub(BEFORE));
        let end = character_start(output, output.len().min(at + AFTER));
        let line = output[..at].rsplit(|&byte| byte == b'\n').next();
        let line = line.unwrap_or_default();
        let starts_token = line.last().is_none_or(u8::is_ascii_whitespace);
        Self {
            line: line_at(output, at),
            token: tokens(line).count() + usize::from(starts_token),
            before: String::from_utf8_lossy(&output[start..at]).into_owned(),
            after: String::from_utf8_lossy(&output[at..end]).into_owned(),
            cut_before: start > 0,
            cut_after: end < output.len(),
        }
    }

    /// Whether no more than white space follows.
    pub fn is_at_end(&self) -> bool {
        !self.cut_after && self.after.trim_ascii().is_empty()
    }
}

/// Steps back over the at most three continuation bytes of a character in UTF-8.
fn character_start(output: &[u8], offset: usize) -> usize {
    let starts = |&at: &usize| output.get(at).is_none_or(|byte| byte & 0xC0 != 0x80);
    let mut nearby = (offset.saturating_sub(3)..=offset).rev();
    nearby.find(starts).unwrap_or(offset)
}
