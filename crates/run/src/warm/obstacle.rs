//! Why a program cannot have the fastest kind of run. A server says so on its standard error.

use crate::platform::Streams;

const MARK: &str = "\x1ebanrye obstacle ";
const LONGEST_NAME: usize = 100;

/// The name in the source that the server last objected to.
pub(super) fn read(streams: &Streams) -> Option<String> {
    let stderr = streams.stderr().ok()?;
    let stderr = String::from_utf8_lossy(&stderr);
    let name = stderr.rsplit_once(MARK)?.1.lines().next()?;
    Some(name.chars().take(LONGEST_NAME).collect())
}
