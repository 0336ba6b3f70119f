//! A board as lines of text: all of it where it fits, and otherwise the part around the action.

use std::collections::BTreeSet;
use std::ops::Range;

use anstyle::Style;
use banrye_kit::{Cell, Pos, Scene};
use console::{Alignment, measure_text_width, pad_str};

use super::glyph::{Glyph, USUAL_WIDTH, paint};

/// Cells grow to hold their column's label up to this width. Longer labels are staggered.
const WIDEST_LABELLED: usize = 6;
const LABEL_LINES: usize = 3;

/// The part of a board that is drawn, and the width of each of its columns.
pub(super) struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
    widths: Vec<usize>,
    /// The width of the row labels.
    margin: usize,
    header: Vec<String>,
}

/// The space that a board may take.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub columns: usize,
    pub rows: usize,
    /// The cell width to keep to where it fits, so that a board holds still between frames.
    pub pitch: usize,
}

/// The width of a scene's widest cell.
pub(super) fn pitch(scene: &Scene) -> usize {
    let widths = scene.cells.values().map(|cell| Glyph::of(cell).width());
    widths.max().unwrap_or(USUAL_WIDTH)
}

impl Window {
    /// A window that suits each of `scenes`, which have the same axes.
    pub fn around(focus: Pos, scenes: &[&Scene], room: Room) -> Self {
        let (row_labels, col_labels) = (&scenes[0].row_labels, &scenes[0].col_labels);
        let clamp = |at: i32, count: usize| (at.max(0) as usize).min(count.saturating_sub(1));
        let focus_row = clamp(focus.row, row_labels.len());
        let focus_col = clamp(focus.col, col_labels.len());
        let rows_within = |lines: usize| span(focus_row, &vec![1; row_labels.len()], lines);

        let tallest = rows_within(room.rows);
        let margin = widest(&row_labels[tallest.clone()]);
        let margin = margin + usize::from(margin > 0);
        let columns = room.columns.saturating_sub(margin);
        let widths = column_widths(scenes, &tallest, columns, room.pitch);
        let cols = span(focus_col, &widths, columns);

        let spare = room.rows.saturating_sub(row_labels.len());
        let lines = spare.max(room.rows / 4).clamp(1, LABEL_LINES);
        let mut window = Self {
            rows: tallest,
            cols,
            widths,
            margin,
            header: Vec::new(),
        };
        window.header = window.column_labels(col_labels, focus_col, lines, room.columns);
        window.rows = rows_within(room.rows.saturating_sub(window.header.len()));
        window
    }

    pub fn is_whole(&self, scene: &Scene) -> bool {
        self.rows.len() == scene.row_labels.len() && self.cols.len() == scene.col_labels.len()
    }

    pub fn draw(&self, scene: &Scene, underlined: &BTreeSet<Pos>) -> Vec<String> {
        let dim = |text: &str| paint(Style::new().dimmed(), text);
        let floor = Cell::default();
        let mut lines: Vec<String> = self.header.iter().map(|line| dim(line)).collect();
        for row in self.rows.clone() {
            let label = format!("{} ", scene.row_labels[row]);
            let mut line = match self.margin {
                0 => String::new(),
                margin => dim(&pad_str(&label, margin, Alignment::Right, None)),
            };
            for col in self.cols.clone() {
                let pos = Pos::new(row as i32, col as i32);
                let glyph = Glyph::of(scene.cells.get(&pos).unwrap_or(&floor));
                line += &glyph.draw(self.widths[col], underlined.contains(&pos));
            }
            lines.push(line);
        }
        lines
    }

    /// Labels that are wider than their cells hang on a `|` over the cell, in up to `lines` lines.
    /// Those nearest to the action come first, and those that find no place are left out.
    fn column_labels(
        &self,
        labels: &[String],
        focus: usize,
        lines: usize,
        columns: usize,
    ) -> Vec<String> {
        let mut start = self.margin;
        let mut places = Vec::new();
        for col in self.cols.clone() {
            places.push((col, start));
            start += self.widths[col];
        }
        // Among long numbers, the marks of the gaps between them are clutter.
        if places
            .iter()
            .any(|&(col, _)| labels[col].len() > self.widths[col])
        {
            places.retain(|&(col, _)| labels[col].contains(char::is_alphanumeric));
        }
        places.sort_by_key(|&(col, _)| col.abs_diff(focus));

        let mut placed: Vec<Vec<(Range<usize>, String)>> = vec![Vec::new(); lines];
        for (col, start) in places {
            let (label, width) = (&labels[col], self.widths[col]);
            let length = measure_text_width(label);
            let centre = start + width / 2;
            let (start, label) = if length == 0 {
                continue;
            } else if length <= width {
                (start + (width - length).div_ceil(2), label.clone())
            } else if centre + length < columns {
                (centre, format!("|{label}"))
            } else {
                (centre.saturating_sub(length), format!("{label}|"))
            };
            let span = start..start + measure_text_width(&label);
            let apart = |other: &Range<usize>| other.end < span.start || span.end < other.start;
            let mut lines = placed.iter_mut();
            if let Some(line) = lines.find(|line| line.iter().all(|(other, _)| apart(other))) {
                line.push((span, label));
            }
        }
        let lines = placed.into_iter().filter(|line| !line.is_empty());
        lines.rev().map(spell).collect()
    }
}

fn spell(mut labels: Vec<(Range<usize>, String)>) -> String {
    labels.sort_by_key(|(span, _)| span.start);
    let (mut line, mut end) = (String::new(), 0);
    for (span, label) in labels {
        line += &" ".repeat(span.start - end);
        line += &label;
        end = span.end;
    }
    line
}

fn widest(labels: &[String]) -> usize {
    let widths = labels.iter().map(|label| measure_text_width(label));
    widths.max().unwrap_or(0)
}

/// Equal widths where the whole board fits with them, and otherwise just what each column needs.
fn column_widths(scenes: &[&Scene], rows: &Range<usize>, room: usize, pitch: usize) -> Vec<usize> {
    let labels = &scenes[0].col_labels;
    let mut tight = vec![Glyph::of(&Cell::default()).width(); labels.len()];
    let shown = Pos::new(rows.start as i32, 0)..Pos::new(rows.end as i32, 0);
    for scene in scenes {
        for (pos, cell) in scene.cells.range(shown.clone()) {
            if let Some(width) = tight.get_mut(pos.col as usize) {
                *width = Glyph::of(cell).width().max(*width);
            }
        }
    }
    let at_least =
        |least: usize| -> Vec<usize> { tight.iter().map(|&width| width.max(least)).collect() };
    let equal = tight.iter().copied().fold(USUAL_WIDTH, usize::max);
    let labelled = equal.max((widest(labels) + 1).min(WIDEST_LABELLED));
    let choices = [labelled.max(pitch), labelled, equal, USUAL_WIDTH, 0].map(at_least);
    let fits = |widths: &Vec<usize>| widths.iter().sum::<usize>() <= room;
    let fitting = choices.into_iter().find(fits);
    fitting.unwrap_or_else(|| at_least(USUAL_WIDTH))
}

/// The items around `focus` whose sizes add up to at most `room`. It holds `focus` in any case.
fn span(focus: usize, sizes: &[usize], room: usize) -> Range<usize> {
    let Some(&size) = sizes.get(focus) else {
        return 0..0;
    };
    let (mut span, mut used) = (focus..focus + 1, size);
    loop {
        let before = span.len();
        if span.start > 0 && used + sizes[span.start - 1] <= room {
            span.start -= 1;
            used += sizes[span.start];
        }
        if span.end < sizes.len() && used + sizes[span.end] <= room {
            used += sizes[span.end];
            span.end += 1;
        }
        if span.len() == before {
            return span;
        }
    }
}
