//! How much of the case sequence a run takes.

use std::str::FromStr;
use std::time::Duration;

use crate::run::clock;

/// The search after the stored cases, when no budget is given.
pub(crate) const DEFAULT_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    /// Of the whole sequence: shards divide these among them.
    pub cases: Option<u64>,
    pub time: Option<Duration>,
    pub shard: Option<Shard>,
}

/// Every `of`th position. `0/N` and `N/N` are the same part, so parts may count from 0 or from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shard {
    index: u64,
    of: u64,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse =
            |(index, of): (&str, &str)| Some((index.parse::<u64>().ok()?, of.parse::<u64>().ok()?));
        match text.split_once('/').and_then(parse) {
            Some((index, of @ 1..)) if index <= of => Ok(Self {
                index: index % of,
                of,
            }),
            _ => Err("write I/N with I no greater than N, such as 2/4"),
        }
    }
}

impl Budget {
    /// This run's part of a sequence that opens with `stored` cases, with positions from 1.
    pub fn deal<T>(
        self,
        stored: usize,
        sequence: impl Iterator<Item = T>,
    ) -> impl Iterator<Item = (u64, T)> {
        let mut started: Option<Duration> = None;
        let mut elapsed = move || {
            let now = clock();
            now - *started.get_or_insert(now)
        };
        let in_time = move |&position: &u64| match (self.time, self.cases) {
            _ if crate::run::interrupted() => false,
            (Some(time), _) => elapsed() < time || position == 1,
            (None, None) if position > stored as u64 => elapsed() < DEFAULT_TIME,
            _ => true,
        };
        let positions = (1..=self.cases.unwrap_or(u64::MAX)).take_while(in_time);
        let is_ours = move |position: u64| {
            self.shard
                .is_none_or(|shard| position % shard.of == shard.index)
        };
        positions
            .zip(sequence)
            .filter(move |(position, _)| is_ours(*position))
            .fuse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_split_the_sequence_exactly_counted_from_0_or_1() {
        for parts in [["1/3", "2/3", "3/3"], ["0/3", "1/3", "2/3"]] {
            let part = |shard: &str| {
                let (cases, shard) = (Some(10), shard.parse().ok());
                Budget {
                    cases,
                    shard,
                    time: None,
                }
                .deal(0, 'a'..)
            };
            let mut all: Vec<(u64, char)> = parts.into_iter().flat_map(part).collect();
            all.sort_unstable();
            assert_eq!(all, (1..=10).zip('a'..).collect::<Vec<_>>());
        }
        assert!(
            ["4/3", "1/0", "2", "a/b"]
                .iter()
                .all(|bad| bad.parse::<Shard>().is_err())
        );
    }
}
