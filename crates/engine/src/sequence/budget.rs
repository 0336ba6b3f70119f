//! How much of the case sequence a run takes.

use std::str::FromStr;
use std::time::Duration;

/// The search after the stored cases, when no budget is given.
pub const DEFAULT_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    /// Of the whole sequence: shards divide these among them.
    pub cases: Option<u64>,
    pub time: Option<Duration>,
    pub shard: Option<Shard>,
}

/// Every `of`th position. `0/N` and `N/N` are the same part, so parts may count from 0 or from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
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

impl Shard {
    pub(super) fn holds(self, position: u64) -> bool {
        position % self.of == self.index
    }
}
