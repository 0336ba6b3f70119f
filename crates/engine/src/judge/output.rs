//! Reads an output as tokens, as a judge does.

/// A token with the white space before it.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    /// The offset of the gap.
    pub start: usize,
    pub gap: &'a [u8],
    /// Empty in an output's last piece, and only there.
    pub token: &'a [u8],
}

impl Piece<'_> {
    /// The offset of the token, or of the output's end.
    pub fn place(&self) -> usize {
        self.start + self.gap.len()
    }
}

pub(super) fn pieces(output: &[u8]) -> impl Iterator<Item = Piece<'_>> {
    let piece_at = |start: usize| {
        let rest = &output[start..];
        let (gap, rest) = rest.split_at(rest.len() - rest.trim_ascii_start().len());
        let token = rest.split(u8::is_ascii_whitespace).next().unwrap_or(rest);
        Piece { start, gap, token }
    };
    std::iter::successors(Some(piece_at(0)), move |piece| {
        (!piece.token.is_empty()).then(|| piece_at(piece.place() + piece.token.len()))
    })
}

pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output
        .split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty())
}

/// The line, from 1, that holds this offset.
pub(super) fn line_at(output: &[u8], offset: usize) -> usize {
    1 + output[..offset]
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count()
}

pub fn matches(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> bool {
    pieces(expected)
        .zip(pieces(actual))
        .all(|(wanted, got)| same_token(wanted.token, got.token, tolerance))
}

/// With a tolerance, numbers match within that absolute or relative error.
pub(super) fn same_token(wanted: &[u8], got: &[u8], tolerance: Option<f64>) -> bool {
    got == wanted || tolerance.is_some_and(|eps| close(wanted, got, eps))
}

fn close(wanted: &[u8], got: &[u8], eps: f64) -> bool {
    let number = |token: &[u8]| {
        str::from_utf8(token)
            .ok()?
            .parse::<f64>()
            .ok()
            .filter(|number| number.is_finite())
    };
    number(wanted)
        .zip(number(got))
        .is_some_and(|(wanted, got)| {
            // The slack keeps an error of exactly `eps` from failing by rounding.
            (wanted - got).abs() <= eps * wanted.abs().max(1.0) * (1.0 + 1e-9)
        })
}

/// Whether the output has more than the answer, and the answer in order among it.
pub fn buries(expected: &[u8], actual: &[u8]) -> bool {
    fn words(output: &[u8]) -> impl Iterator<Item = &[u8]> {
        let apart = |byte: &u8| !(byte.is_ascii_alphanumeric() || b"-.".contains(byte));
        output.split(apart).filter(|word| !word.is_empty())
    }
    let mut printed = words(actual);
    !matches(expected, actual, None)
        && words(expected).all(|wanted| printed.any(|word| word == wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_tokens_count() {
        assert!(matches(b"1\n2\n", b"1 2  \r\n\n", None));
        assert!(matches(b"", b"\n", None));
        for wrong in [&b"1"[..], b"1 2 3", b"12", b"1 2.0", b"1 2\0", b""] {
            assert!(!matches(b"1\n2\n", wrong, None));
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_for_numbers_only() {
        assert!(matches(
            b"0.1 1000000 yes",
            b"0.101 1000900 yes",
            Some(1e-3)
        ));
        for wrong in [&b"0.102 yes"[..], b"nan yes", b"inf yes", b"0.1 YES"] {
            assert!(!matches(b"0.1 yes", wrong, Some(1e-3)));
        }
    }

    #[test]
    fn an_answer_is_found_among_prints() {
        assert!(buries(b"42\n", b"x=1 y=2\nanswer:42\n"));
        assert!(!buries(b"42\n", b"42\n"));
        assert!(!buries(b"42\n", b"142 -42\n"));
    }
}
