//! Judges an output by holding it against the expected one.

use banrye_kit::text;

use super::difference::Difference;
use super::{Judgement, layout};

/// How much the white space of an output counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Compare {
    /// White space only parts the tokens
    #[default]
    Tokens,
    /// Baekjoon's rule: indentation, doubled spaces and blank lines count
    Lines,
    /// Byte for byte
    Exact,
}

impl Compare {
    /// With a tolerance, numbers match within that absolute or relative error.
    pub fn assess(self, expected: &[u8], actual: &[u8], tolerance: Option<f64>) -> Judgement {
        if expected == actual {
            return Judgement::ACCEPTED;
        }
        if let Some(difference) = Difference::of_tokens(expected, actual, tolerance) {
            return difference.into();
        }
        let refusal = match self {
            Self::Tokens => None,
            Self::Lines => layout::by_baekjoon(expected, actual),
            Self::Exact => layout::by_bytes(expected, actual),
        };
        if let Some(gaps) = refusal {
            return Difference::of_layout(expected, actual, &gaps).into();
        }
        let remark = layout::by_lines(expected, actual).map(|gaps| {
            text!(
                "The tokens are right, but a judge that compares lines would refuse the output: {how}.",
                "값은 맞지만, 줄 단위로 비교하는 채점 서버에서는 오답이 됩니다. {how}.",
                how = gaps.describe(actual)
            )
        });
        Judgement {
            remark,
            ..Judgement::ACCEPTED
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_is_as_strict_as_it_says() {
        // The output, whether `lines` accepts it, and the remark under `tokens`.
        let outputs = [
            ("1 2\n 3\n4", true, None),
            ("1 2 \n 3 \n4 \n\n\n", true, None),
            ("1 2\r\n 3 \r\n4\r\n", true, None),
            ("1 2\n 3 4\n", true, Some("line 2 goes on")),
            ("1\n2\n 3\n4\n", true, Some("line 1 ends where")),
            ("1 2 \n 3 4\n", false, Some("line 2 goes on")),
            ("\n1 2\n 3\n4\n", false, Some("begins with a blank line")),
            (" 1 2\n 3\n4\n", false, Some("line 1 is indented")),
            ("1 2\n3\n4\n", false, Some("line 2 is indented")),
            (
                "1 2\n 3\n\n4\n",
                false,
                Some("extra blank line before line 4"),
            ),
            ("1  2\n 3\n4\n", false, Some("tokens of line 1")),
            ("1\t2\n 3\n4\n", false, Some("tokens of line 1")),
            ("1 2\n 3  \n4\n", false, Some("end of line 2")),
        ];
        for (output, by_lines, remark) in outputs {
            let assess = |rule: Compare| rule.assess(b"1 2\n 3\n4\n", output.as_bytes(), None);
            let tokens = assess(Compare::Tokens);
            assert!(tokens.accepted, "{output:?}");
            match (tokens.remark, remark) {
                (Some(given), Some(wanted)) => assert!(given.en.contains(wanted), "{given}"),
                (given, wanted) => assert!(given.is_none() && wanted.is_none(), "{output:?}"),
            }
            assert_eq!(assess(Compare::Lines).accepted, by_lines, "{output:?}");
            assert!(assess(Compare::Exact).is_only_layout(), "{output:?}");
        }
    }

    #[test]
    fn a_tolerance_leaves_the_layout_to_the_rule() {
        let assess = |output: &[u8]| Compare::Exact.assess(b"0.5 1\n", output, Some(1e-3));
        assert!(assess(b"0.5001 1.0\n").accepted);
        assert!(assess(b"0.5001  1.0\n").is_only_layout());
        assert!(!assess(b"0.6  1.0\n").is_only_layout());
    }
}
