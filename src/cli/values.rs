//! Parsers of the values of options.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// One of some named values, for types of the kit, which does not depend on clap.
pub(super) fn choice<T: Copy + Send + Sync + 'static, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T> {
    let value = move |given: String| {
        choices
            .iter()
            .find(|(name, _)| *name == given)
            .map(|(_, value)| *value)
            .ok_or("unknown")
    };
    PossibleValuesParser::new(choices.map(|(name, _)| name)).try_map(value)
}

/// A seed may be negative, since other stress tools pass such seeds.
pub(super) fn seed(text: &str) -> Result<u64, &'static str> {
    let signed = |_| text.parse().map(i64::cast_unsigned);
    text.parse()
        .or_else(signed)
        .map_err(|_| "a seed is a whole number of at most 64 bits")
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds: &f64| (1e-3..=1e9).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a positive number of seconds, such as 2 or 0.5")
}

pub(super) fn tolerance(text: &str) -> Result<f64, &'static str> {
    let tolerance = text
        .parse()
        .ok()
        .filter(|eps: &f64| eps.is_finite() && *eps >= 0.0);
    tolerance.ok_or("give a number that is not negative, such as 1e-6")
}
