//! The user's terminal, taken over for a replay and given back however that ends.

use std::fs::File;
use std::io::{self, Write};
use std::time::Duration;

use console::{Key, Term};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};

use super::flow::pad;

/// The other screen, no cursor, no wrapping.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: &str = "\x1b[?7h\x1b[?25h\x1b[?1049l";

pub(super) struct Tty {
    keys: File,
    before: Termios,
    /// Controls go straight to the terminal: the caller's stream may strip them with the colours.
    screen: Term,
}

impl Tty {
    /// Raw for the whole replay, so that keys typed during drawing neither echo nor signal.
    pub fn open() -> io::Result<Self> {
        let keys = File::open("/dev/tty")?;
        let before = tcgetattr(&keys)?;
        let mut raw = before.clone();
        raw.make_raw();
        raw.output_modes = before.output_modes;
        tcsetattr(&keys, OptionalActions::Drain, &raw)?;
        let tty = Self {
            keys,
            before,
            screen: Term::stdout(),
        };
        tty.screen.write_str(ENTER)?;
        Ok(tty)
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        let (rows, columns) = self.screen.size();
        (columns.into(), rows.into())
    }

    /// Writes over the last picture rather than clearing it, which would flicker.
    pub fn show(&self, lines: &[String], out: &mut dyn Write) -> io::Result<()> {
        let columns = self.size().0;
        let padded: Vec<String> = lines.iter().map(|line| pad(line, columns)).collect();
        self.screen.write_str("\x1b[H")?;
        out.write_all(padded.join("\n").as_bytes())?;
        out.flush()
    }

    /// The next key, if one comes in time.
    pub fn key(&self, patience: Duration) -> io::Result<Option<Key>> {
        let timeout = Timespec::try_from(patience).map_err(io::Error::other)?;
        let mut waiting = [PollFd::new(&self.keys, PollFlags::IN)];
        match poll(&mut waiting, Some(&timeout)) {
            Ok(0) | Err(Errno::INTR) => Ok(None),
            Ok(_) => self.screen.read_key_raw().map(Some),
            Err(error) => Err(error.into()),
        }
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        // A terminal that has gone away needs no restoring.
        let _ = self.screen.write_str(LEAVE);
        let _ = tcsetattr(&self.keys, OptionalActions::Drain, &self.before);
    }
}
