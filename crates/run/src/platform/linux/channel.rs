//! What lies between us and a warm server: two pipes, and perhaps a file in memory that it maps.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd, RawFd};
use std::os::unix::fs::FileExt;

use rustix::fs::{MemfdFlags, OFlags, fcntl_setfl, memfd_create};
use rustix::io::fcntl_dupfd_cloexec;
use rustix::pipe::{PipeFlags, pipe_with};

/// Where a server finds requests, puts replies and finds the shared file: high, so that the program's own files get the usual numbers.
const SERVER_DESCRIPTORS: [RawFd; 3] = [60, 61, 62];

pub(crate) struct Channel {
    requests: File,
    replies: File,
    /// Kept open, so that a server's death shows as its exit and never as a broken pipe.
    server_ends: [OwnedFd; 2],
    shared: Option<File>,
}

impl Channel {
    /// With a `shared_size` of 0 there is no shared file.
    pub fn new(shared_size: u64) -> io::Result<Self> {
        let (server_reads, requests) = pipe_with(PipeFlags::CLOEXEC)?;
        let (replies, server_writes) = pipe_with(PipeFlags::CLOEXEC)?;
        // A server that hangs must not hang us.
        fcntl_setfl(&requests, OFlags::NONBLOCK)?;
        fcntl_setfl(&replies, OFlags::NONBLOCK)?;
        // Above their targets, so that moving one there cannot overwrite the other.
        let raise = |end| fcntl_dupfd_cloexec(end, SERVER_DESCRIPTORS[2] + 1);
        let mut shared = None;
        if shared_size > 0 {
            let file = File::from(raise(memfd_create("shared", MemfdFlags::CLOEXEC)?)?);
            file.set_len(shared_size)?;
            shared = Some(file);
        }
        Ok(Self {
            requests: requests.into(),
            replies: replies.into(),
            server_ends: [raise(server_reads)?, raise(server_writes)?],
            shared,
        })
    }

    /// Each of our descriptors with its number in the server.
    pub(super) fn moves(&self) -> impl Iterator<Item = (RawFd, RawFd)> {
        let pipes = self.server_ends.iter().map(AsRawFd::as_raw_fd);
        let shared = self.shared.iter().map(AsRawFd::as_raw_fd);
        pipes.chain(shared).zip(SERVER_DESCRIPTORS)
    }

    pub fn write_shared(&self, bytes: &[u8], offset: u64) -> io::Result<()> {
        self.shared()?.write_all_at(bytes, offset)
    }

    pub fn read_shared(&self, bytes: &mut [u8], offset: u64) -> io::Result<()> {
        self.shared()?.read_exact_at(bytes, offset)
    }

    fn shared(&self) -> io::Result<&File> {
        (self.shared.as_ref()).ok_or_else(|| io::ErrorKind::Unsupported.into())
    }

    pub(super) fn replies(&self) -> BorrowedFd<'_> {
        self.replies.as_fd()
    }

    pub fn send(&self, request: &[u8]) -> io::Result<()> {
        (&self.requests).write_all(request)
    }

    pub fn receive(&self, reply: &mut [u8]) -> io::Result<()> {
        (&self.replies).read_exact(reply)
    }
}
