//! Compares outputs token by token, as a judge does.

pub(crate) fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output
        .split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty())
}

/// With a tolerance, numbers match within that absolute or relative error.
pub(crate) fn matches(expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> bool {
    let mut actual = tokens(actual);
    let same = |wanted: &[u8]| {
        actual.next().is_some_and(|got| {
            got == wanted || tolerance.is_some_and(|eps| close(wanted, got, eps))
        })
    };
    tokens(expected).all(same) && actual.next().is_none()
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
pub(crate) fn buries(expected: &[u8], actual: &[u8]) -> bool {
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
