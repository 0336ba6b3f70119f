//! Games as text: one moment for a report, all of them for a pipe, or key by key on a terminal.

mod board;
mod flow;
mod glyph;
#[cfg(test)]
mod partings;
mod screen;
mod stepper;
mod story;
#[cfg(test)]
mod tests;
mod tty;

use std::io::{self, Write};

use banrye_kit::{Lang, Text};
use console::strip_ansi_codes;

use banrye_engine::timeline::Showing;
use screen::Screen;
pub(crate) use stepper::{can_step, step_through};

/// A pipe has no size. This holds a board of 20x20, twice over where its cells are narrow.
const PIPE_COLUMNS: usize = 132;
const PIPE_ROWS: usize = 26;
const PIPE_STORY_LINES: usize = 6;

/// The first difference of the two games, or else the end of the right one, in at most `rows`
/// styled lines of `columns` columns.
pub(crate) fn deciding_moment(
    showing: Showing<'_>,
    lang: Lang,
    columns: usize,
    rows: usize,
) -> Vec<String> {
    let screen = Screen::new(showing, lang);
    screen.compose(screen.timeline.deciding(), columns, rows)
}

/// The legend, then every moment as plain text, with an empty line before each.
pub(crate) fn write_frames(
    showing: Showing<'_>,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    let screen = Screen::new(showing, lang).steady();
    let mut write = |lines: Vec<String>| {
        let mut text = String::new();
        for line in lines {
            // An empty line parts two frames, so a gap within a board keeps a space.
            let plain = strip_ansi_codes(&line);
            text += match plain.trim_end() {
                "" if !plain.is_empty() => " ",
                trimmed => trimmed,
            };
            text.push('\n');
        }
        out.write_all(text.as_bytes())
    };
    write(screen.legend(PIPE_COLUMNS))?;
    for moment in 0..screen.timeline.moments() {
        let mut lines = vec![String::new()];
        if screen.timeline.difference == Some(moment) {
            lines.push(format!("== {} ==", FIRST_DIFFERENCE.get(lang)));
        }
        lines.extend(screen.boards(moment, PIPE_COLUMNS, PIPE_ROWS));
        lines.extend(screen.story(moment, PIPE_COLUMNS, PIPE_STORY_LINES));
        write(lines)?;
    }
    out.flush()
}

static FIRST_DIFFERENCE: Text = Text::new("First difference", "처음 달라지는 순간");
