//! A filter for duplicates whose memory is bounded. It may forget an old input, never invent one.

use crate::fingerprint::fingerprint;

const SLOTS: usize = 1 << 18;

pub struct Seen(Vec<u64>);

impl Default for Seen {
    fn default() -> Self {
        Self(vec![0; SLOTS])
    }
}

impl Seen {
    pub fn contains(&self, input: &[u8]) -> bool {
        let key = fingerprint(input);
        self.0[slot(key)] == key
    }

    /// True if the input is new.
    pub fn insert(&mut self, input: &[u8]) -> bool {
        let key = fingerprint(input);
        std::mem::replace(&mut self.0[slot(key)], key) != key
    }
}

fn slot(key: u64) -> usize {
    (key >> 40) as usize % SLOTS
}
