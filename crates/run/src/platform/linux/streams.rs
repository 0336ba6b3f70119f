//! A program's standard streams, as files in memory.
//!
//! Unlike pipes they can be sought, mapped and reopened, as on a judge; they never block;
//! and a process that is left holding one delays nothing.

use std::fs::{File, FileTimes};
use std::io::{self, Seek};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::FileExt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use rustix::fs::{FallocateFlags, MemfdFlags, OFlags, fallocate, fcntl_setfl, fstat, memfd_create};

/// How much of a long standard error is kept. A crash report is at the end.
const STDERR_HEAD: u64 = 16 << 10;
const STDERR_TAIL: u64 = 48 << 10;
/// The start that is kept where all is asked for. More than this nobody reads.
const LONG_STDERR_HEAD: u64 = 16 << 20;

pub(crate) struct Streams {
    stdin: File,
    stdout: File,
    stderr: File,
    keeps_all: AtomicBool,
}

impl Streams {
    pub fn new() -> io::Result<Self> {
        let open = |name| memfd_create(name, MemfdFlags::CLOEXEC).map(File::from);
        let (stdin, stdout, stderr) = (open("stdin")?, open("stdout")?, open("stderr")?);
        // With appending, emptying a file also rewinds it.
        fcntl_setfl(&stdout, OFlags::APPEND)?;
        fcntl_setfl(&stderr, OFlags::APPEND)?;
        Ok(Self {
            stdin,
            stdout,
            stderr,
            keeps_all: AtomicBool::new(false),
        })
    }

    pub fn set_keeps_all(&self, keeps_all: bool) {
        self.keeps_all.store(keeps_all, Ordering::Relaxed);
    }

    pub fn keeps_all(&self) -> bool {
        self.keeps_all.load(Ordering::Relaxed)
    }

    fn stderr_head(&self) -> u64 {
        if self.keeps_all() {
            LONG_STDERR_HEAD
        } else {
            STDERR_HEAD
        }
    }

    pub(super) fn descriptors(&self) -> [RawFd; 3] {
        [&self.stdin, &self.stdout, &self.stderr].map(AsRawFd::as_raw_fd)
    }

    /// Sets the input of the next run, and empties its outputs.
    pub fn load(&self, input: &[u8]) -> io::Result<()> {
        self.stdin.write_all_at(input, 0)?;
        shorten(&self.stdin, input.len() as u64)?;
        (&self.stdin).rewind()?;
        shorten(&self.stdout, 0)?;
        shorten(&self.stderr, 0)
    }

    pub fn mark_stdin_unread(&self) -> io::Result<()> {
        self.stdin
            .set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))
    }

    /// Since [`Self::mark_stdin_unread`]. Reading through `/dev/stdin` moves only the access time.
    pub fn stdin_was_read(&self) -> io::Result<bool> {
        Ok((&self.stdin).stream_position()? > 0
            || self.stdin.metadata()?.accessed()? != SystemTime::UNIX_EPOCH)
    }

    pub fn stdout_len(&self) -> io::Result<u64> {
        length(&self.stdout)
    }

    pub fn stderr_len(&self) -> io::Result<u64> {
        length(&self.stderr)
    }

    pub fn stdout(&self, length: u64) -> io::Result<Vec<u8>> {
        read(&self.stdout, 0, length)
    }

    pub fn stderr(&self) -> io::Result<Vec<u8>> {
        let length = length(&self.stderr)?;
        if length <= self.stderr_head() + STDERR_TAIL {
            return read(&self.stderr, 0, length);
        }
        let head = read(&self.stderr, 0, self.stderr_head())?;
        let tail = read(&self.stderr, length - STDERR_TAIL, STDERR_TAIL)?;
        Ok([&head[..], b"\n...\n", &tail[..]].concat())
    }

    /// Frees the part of standard error that nobody will read.
    pub fn trim_stderr(&self) -> io::Result<()> {
        let middle = length(&self.stderr)?.saturating_sub(self.stderr_head() + STDERR_TAIL);
        if middle > 0 {
            let hole = FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE;
            // Where holes are not supported, the limit on file size still bounds the memory.
            let _ = fallocate(&self.stderr, hole, self.stderr_head(), middle);
        }
        Ok(())
    }
}

fn length(file: &File) -> io::Result<u64> {
    Ok(fstat(file)?.st_size.unsigned_abs())
}

/// Looking is several times cheaper than truncating.
fn shorten(file: &File, wanted: u64) -> io::Result<()> {
    if length(file)? > wanted {
        file.set_len(wanted)?;
    }
    Ok(())
}

fn read(file: &File, offset: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length as usize];
    if length > 0 {
        let count = file.read_at(&mut bytes, offset)?;
        bytes.truncate(count);
    }
    Ok(bytes)
}
