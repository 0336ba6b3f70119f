//! A hash of an input that is the same on every machine and with every compiler.

/// FNV-1a. The standard hasher may change between compilers, and the case sequence must not.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes
        .iter()
        .fold(0xcbf2_9ce4_8422_2325, mix)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
