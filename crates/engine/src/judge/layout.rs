//! Compares the white space of two outputs whose tokens match. Each rule gives the first gaps
//! that it refuses.

use banrye_kit::{Text, text};

use super::output::{Piece, line_at, pieces};

/// The white space at one place of both outputs: before a token, or after the last.
pub(super) struct Gaps<'a> {
    pub expected: Piece<'a>,
    pub actual: Piece<'a>,
}

pub(super) fn by_bytes<'a>(expected: &'a [u8], actual: &'a [u8]) -> Option<Gaps<'a>> {
    differing(expected, actual).next()
}

/// Line by line, but for one space at the end of each and any white space at the very end.
pub(super) fn by_lines<'a>(expected: &'a [u8], actual: &'a [u8]) -> Option<Gaps<'a>> {
    first_apart(expected, actual, " \n", "\n")
}

/// Baekjoon also accepts outputs that are equal once every line break is made a space.
pub(super) fn by_baekjoon<'a>(expected: &'a [u8], actual: &'a [u8]) -> Option<Gaps<'a>> {
    first_apart(expected, actual, "\n", " ").and_then(|_| by_lines(expected, actual))
}

/// The first gaps before a token that differ once `from` is replaced. CRLF counts as a line feed.
fn first_apart<'a>(expected: &'a [u8], actual: &'a [u8], from: &str, to: &str) -> Option<Gaps<'a>> {
    let tidy = |gap: &[u8]| {
        let gap = String::from_utf8_lossy(gap);
        gap.replace("\r\n", "\n").replace(from, to)
    };
    differing(expected, actual)
        .find(|gaps| !gaps.is_last() && tidy(gaps.expected.gap) != tidy(gaps.actual.gap))
}

fn differing<'a>(expected: &'a [u8], actual: &'a [u8]) -> impl Iterator<Item = Gaps<'a>> {
    pieces(expected)
        .zip(pieces(actual))
        .filter(|(expected, actual)| expected.gap != actual.gap)
        .map(|(expected, actual)| Gaps { expected, actual })
}

impl Gaps<'_> {
    fn is_last(&self) -> bool {
        self.actual.token.is_empty()
    }

    /// How the actual `output` is laid out otherwise here, as a clause.
    pub fn describe(&self, output: &[u8]) -> Text {
        let (wanted, got) = (self.expected.gap, self.actual.gap);
        let breaks = |gap: &[u8]| gap.iter().filter(|&&byte| byte == b'\n').count();
        let (wanted_breaks, got_breaks) = (breaks(wanted), breaks(got));
        let is_first = self.actual.start == 0;
        let line = line_at(output, self.actual.start);
        let next = line + got_breaks;
        if got.contains(&b'\r') != wanted.contains(&b'\r')
            && wanted
                .iter()
                .filter(|&&byte| byte != b'\r')
                .eq(got.iter().filter(|&&byte| byte != b'\r'))
        {
            text!(
                "line {line} differs by a carriage return",
                "{line}번째 줄의 캐리지 리턴(CR) 유무가 다릅니다"
            )
        } else if self.is_last() {
            Text::new(
                "the white space at the very end differs",
                "출력 맨 끝의 공백이나 줄바꿈이 다릅니다",
            )
        } else if is_first && wanted_breaks == 0 && got_breaks > 0 {
            Text::new("it begins with a blank line", "출력이 빈 줄로 시작합니다")
        } else if !is_first && wanted_breaks > 0 && got_breaks == 0 {
            text!(
                "line {line} goes on where a new line is expected",
                "{line}번째 줄에서 줄을 바꿔야 할 곳을 이어서 출력합니다"
            )
        } else if wanted_breaks == 0 && got_breaks > 0 {
            text!(
                "line {line} ends where it is expected to go on",
                "{line}번째 줄에서 이어서 출력해야 할 곳에 줄바꿈이 있습니다"
            )
        } else if got_breaks > wanted_breaks {
            text!(
                "there is an extra blank line before line {next}",
                "{next}번째 줄 앞에 불필요한 빈 줄이 있습니다"
            )
        } else if got_breaks < wanted_breaks {
            text!(
                "a blank line is missing before line {next}",
                "{next}번째 줄 앞에 빈 줄이 빠졌습니다"
            )
        } else if !is_first && got_breaks == 0 {
            text!(
                "the tokens of line {line} are spaced differently",
                "{line}번째 줄에서 값 사이의 공백이 다릅니다"
            )
        } else if indentation(wanted) != indentation(got) {
            text!(
                "line {next} is indented differently",
                "{next}번째 줄의 들여쓰기가 다릅니다"
            )
        } else {
            text!(
                "the white space at the end of line {line} differs",
                "{line}번째 줄 끝의 공백이 다릅니다"
            )
        }
    }
}

fn indentation(gap: &[u8]) -> &[u8] {
    gap.rsplit(|&byte| byte == b'\n').next().unwrap_or(gap)
}
