//! A filter for duplicates whose memory is bounded. It may forget an old input, never invent one.

const SLOTS: usize = 1 << 18;

pub(crate) struct Seen(Vec<u64>);

impl Seen {
    pub fn new() -> Self {
        Self(vec![0; SLOTS])
    }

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

/// FNV-1a. The standard hasher may change between compilers, and the case sequence must not.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, mix)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
