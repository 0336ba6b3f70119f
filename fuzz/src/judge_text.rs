//! The fuzzer's bytes, as `cargo fuzz fmt` and `tmin` show them.

use std::fmt;

use arbitrary::{Arbitrary, Unstructured};

pub struct JudgeText<'a>(pub &'a [u8]);

impl<'a> Arbitrary<'a> for JudgeText<'a> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        bytes.bytes(bytes.len()).map(Self)
    }
}

/// The lines as they are, with escapes only for bytes that are not printable ASCII.
impl fmt::Debug for JudgeText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.strip_suffix(b"\n").unwrap_or(self.0);
        let lines = text.split(|&byte| byte == b'\n');
        let lines: Vec<String> = lines.map(|line| line.escape_ascii().to_string()).collect();
        f.write_str(&lines.join("\n"))
    }
}
