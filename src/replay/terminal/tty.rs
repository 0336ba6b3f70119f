//! The user's terminal, taken over for a replay and given back however that ends.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, KeyEvent};
use crossterm::execute;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

use super::flow::pad;

/// Its controls go straight to standard output, as the caller's stream may strip them with the colours.
pub(super) struct Tty(io::Stdout);

impl Tty {
    /// Raw for the whole replay, so that keys typed during drawing neither echo nor signal.
    pub fn open() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let mut tty = Self(io::stdout());
        execute!(tty.0, EnterAlternateScreen, Hide, DisableLineWrap)?;
        Ok(tty)
    }

    /// Columns and rows. A terminal that does not know its size counts as 80 by 24.
    pub fn size(&self) -> (usize, usize) {
        let (rows, columns) = console::Term::stdout().size();
        (columns.into(), rows.into())
    }

    /// Writes over the last picture rather than clearing it, which would flicker.
    pub fn show(&mut self, lines: &[String], out: &mut dyn Write) -> io::Result<()> {
        let columns = self.size().0;
        let padded: Vec<String> = lines.iter().map(|line| pad(line, columns)).collect();
        execute!(self.0, MoveTo(0, 0))?;
        out.write_all(padded.join("\r\n").as_bytes())?;
        out.flush()
    }

    /// The next key that is pressed, if one comes in time.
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
        let _ = execute!(self.0, EnableLineWrap, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
