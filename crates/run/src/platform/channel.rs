//! The two pipes between us and a warm server.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd, RawFd};

use rustix::fs::{OFlags, fcntl_setfl};
use rustix::io::fcntl_dupfd_cloexec;
use rustix::pipe::{PipeFlags, pipe_with};

/// Where a server finds requests and puts replies: high, so that the program's own files get the usual numbers.
const SERVER_DESCRIPTORS: [RawFd; 2] = [60, 61];

pub(crate) struct Channel {
    requests: File,
    replies: File,
    /// Kept open, so that a server's death shows as its exit and never as a broken pipe.
    server_ends: [OwnedFd; 2],
}

impl Channel {
    pub fn new() -> io::Result<Self> {
        let (server_reads, requests) = pipe_with(PipeFlags::CLOEXEC)?;
        let (replies, server_writes) = pipe_with(PipeFlags::CLOEXEC)?;
        // A server that hangs must not hang us.
        fcntl_setfl(&requests, OFlags::NONBLOCK)?;
        fcntl_setfl(&replies, OFlags::NONBLOCK)?;
        // Above their targets, so that moving one there cannot overwrite the other.
        let raise = |end| fcntl_dupfd_cloexec(end, SERVER_DESCRIPTORS[1] + 1);
        Ok(Self {
            requests: requests.into(),
            replies: replies.into(),
            server_ends: [raise(server_reads)?, raise(server_writes)?],
        })
    }

    /// Each of our descriptors with its number in the server.
    pub(super) fn moves(&self) -> [(RawFd, RawFd); 2] {
        [0, 1].map(|end| (self.server_ends[end].as_raw_fd(), SERVER_DESCRIPTORS[end]))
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
