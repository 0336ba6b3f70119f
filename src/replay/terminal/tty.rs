//! The user's terminal, taken over for a replay and given back however that ends.

use std::io::{self, Write};
use std::time::Duration;

use console::Term;
use crossterm::event::{self, KeyEvent};
use crossterm::terminal::{disable_raw_mode, enable_raw_mode};

use super::flow::pad;

/// The other screen, no cursor, no wrapping.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: &str = "\x1b[?7h\x1b[?25h\x1b[?1049l";

pub(super) struct Tty {
    /// Controls go straight to the terminal: the caller's stream may strip them with the colours.
    screen: Term,
}

impl Tty {
    /// Raw for the whole replay, so that keys typed during drawing neither echo nor signal.
    pub fn open() -> io::Result<Self> {
        enable_raw_mode()?;
        let tty = Self {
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
        out.write_all(padded.join("\r\n").as_bytes())?;
        out.flush()
    }

    /// The next key, if one comes in time.
    pub fn key(&self, patience: Duration) -> io::Result<Option<KeyEvent>> {
        if !event::poll(patience)? {
            return Ok(None);
        }
        Ok(event::read()?.as_key_press_event())
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        // A terminal that has gone away needs no restoring.
        let _ = self.screen.write_str(LEAVE);
        let _ = disable_raw_mode();
    }
}
