//! One moment as lines of text: the boards with their notes, the legend, and what happens.

use std::collections::BTreeSet;

use anstyle::{AnsiColor, Style};
use banrye_oracles::{Cell, Lang, Pos, Scene, Text, text};
use console::measure_text_width;

use super::board::{Room, Window, pitch};
use super::flow::{beside, cut, flow, width, wrap};
use super::glyph::{Glyph, USUAL_WIDTH, paint};
use crate::replay::Showing;
use crate::replay::timeline::{Timeline, differing_cells, nearest};

/// The space between two boards, and between a board and its notes.
const GUTTER: usize = 3;
/// The first board is given half of a standard terminal, so that the second seldom shifts.
const SECOND_BOARD: usize = 37;
/// A title, column labels and three rows: less than this shows nothing of a game.
const LEAST_BOARD: usize = 5;
/// How many moments are looked at to settle on one cell width.
const PITCH_SAMPLES: usize = 16;

pub(super) struct Screen<'a> {
    pub timeline: Timeline<'a>,
    pub lang: Lang,
    legend: Vec<(Cell, Text)>,
    pitch: usize,
}

struct Panel {
    lines: Vec<String>,
    whole: bool,
}

impl<'a> Screen<'a> {
    pub fn new(showing: Showing<'a>, lang: Lang) -> Self {
        Self::of(Timeline::of(showing), showing.oracle.legend(), lang)
    }

    pub fn of(timeline: Timeline<'a>, legend: Vec<(Cell, Text)>, lang: Lang) -> Self {
        Self {
            timeline,
            lang,
            legend,
            pitch: 0,
        }
    }

    /// Keeps cells as wide in one frame as in the next.
    pub fn steady(mut self) -> Self {
        let last = self.timeline.last();
        let samples: BTreeSet<usize> = (0..=PITCH_SAMPLES)
            .map(|sample| last * sample / PITCH_SAMPLES)
            .collect();
        let scenes = samples.into_iter().flat_map(|at| self.timeline.scenes(at));
        self.pitch = scenes.map(|scene| pitch(&scene)).max().unwrap_or(0);
        self
    }

    /// Boards, legend and story within `rows` lines. The legend gives way first.
    pub fn compose(&self, moment: usize, columns: usize, rows: usize) -> Vec<String> {
        let story = self.story(moment, columns, if rows < 18 { 2 } else { 3 });
        let mut legend = self.legend(columns);
        if rows < LEAST_BOARD + legend.len() + story.len() {
            legend.clear();
        }
        let left = rows.saturating_sub(legend.len() + story.len());
        let boards = match left {
            0..3 => Vec::new(),
            _ => self.boards(moment, columns, left),
        };
        let mut lines = [boards, legend, story].concat();
        lines.truncate(rows);
        lines
    }

    pub fn legend(&self, columns: usize) -> Vec<String> {
        let entry = |(cell, meaning): &(Cell, Text)| {
            let meaning = paint(Style::new().dimmed(), meaning.get(self.lang));
            format!("{} {meaning}", Glyph::of(cell).draw(USUAL_WIDTH, false))
        };
        flow(self.legend.iter().map(entry), "  ", columns)
    }

    /// The games side by side, each under its title and with its notes. Flat, wide boards go one
    /// above the other where only that shows them whole.
    pub fn boards(&self, moment: usize, columns: usize, rows: usize) -> Vec<String> {
        let scenes = self.timeline.scenes(moment);
        let differing = if self.timeline.difference == Some(moment) {
            differing_cells(&scenes)
        } else {
            BTreeSet::new()
        };
        if scenes.len() == 1 {
            return self.panel(0, &scenes, &differing, columns, rows).lines;
        }
        let panels =
            |columns, rows| [0, 1].map(|side| self.panel(side, &scenes, &differing, columns, rows));
        let share = columns.saturating_sub(GUTTER) / 2;
        let [right, wrong] = panels(share, rows);
        if !(right.whole && wrong.whole) && scenes[0].row_labels.len() < rows / 2 {
            let [right, wrong] = panels(columns, rows / 2);
            if right.whole && wrong.whole {
                return [right.lines, wrong.lines].concat();
            }
        }
        let at = width(&right.lines).max(share.min(SECOND_BOARD)) + GUTTER;
        let lines = beside(&right.lines, at, &wrong.lines);
        lines.iter().map(|line| cut(line, columns)).collect()
    }

    fn panel(
        &self,
        side: usize,
        scenes: &[Scene],
        differing: &BTreeSet<Pos>,
        columns: usize,
        rows: usize,
    ) -> Panel {
        let scene = &scenes[side];
        let focus = nearest(differing, scenes[0].focus).unwrap_or(scene.focus);
        let alike: Vec<&Scene> = scenes
            .iter()
            .filter(|other| other.col_labels == scene.col_labels)
            .filter(|other| other.row_labels == scene.row_labels)
            .collect();
        let window = |rows: usize| {
            let room = Room {
                columns,
                rows,
                pitch: self.pitch,
            };
            Window::around(focus, &alike, room)
        };
        let notes_of = |scene: &Scene| -> Vec<String> {
            let notes = scene.notes.iter();
            notes.map(|note| note.get(self.lang).to_owned()).collect()
        };
        // Both games' notes decide where notes go, so that the two boards show the same rows.
        let all_notes: Vec<Vec<String>> = scenes.iter().map(notes_of).collect();
        let notes = &all_notes[side];

        let rows = rows - 1;
        let mut shown = window(rows);
        let mut board = shown.draw(scene, differing);
        let at = width(&board) + GUTTER;
        let fits = |notes: &Vec<String>| at + width(notes) <= columns && notes.len() <= rows;
        if all_notes.iter().all(fits) {
            board = beside(&board, at, notes);
        } else {
            let lines = |notes: &Vec<String>| flow(notes, ", ", columns);
            let most = all_notes.iter().map(|notes| lines(notes).len()).max();
            let below = most.unwrap_or(0).min(rows / 3);
            shown = window(rows - below);
            board = shown.draw(scene, differing);
            board.extend(lines(notes).into_iter().take(below));
        }
        let whole = shown.is_whole(scene);
        let title = self.title(side, scene, whole, columns);
        let lines = std::iter::once(&title).chain(&board);
        let lines = lines.map(|line| cut(line, columns)).collect();
        Panel { lines, whole }
    }

    fn title(&self, side: usize, scene: &Scene, whole: bool, columns: usize) -> String {
        let mut title = paint(Style::new().bold(), scene.title.get(self.lang));
        if self.timeline.sides() == 2 {
            title = format!("{} {title}", self.name(side));
        }
        let (rows, cols) = (scene.row_labels.len(), scene.col_labels.len());
        let remarks = [
            text!(" (part of {rows}x{cols})", " ({rows}x{cols} 중 일부)"),
            Text::new(" (part)", " (일부)"),
        ];
        let room = columns.saturating_sub(measure_text_width(&title));
        let mut remarks = remarks.iter().map(|remark| remark.get(self.lang));
        match remarks.find(|remark| measure_text_width(remark) <= room) {
            Some(remark) if !whole => title + &paint(Style::new().dimmed(), remark),
            _ => title,
        }
    }

    fn name(&self, side: usize) -> String {
        let colour = [AnsiColor::Green, AnsiColor::Red][side];
        let name = format!("{}:", self.timeline.name(side).get(self.lang));
        paint(colour.on_default().bold(), &name)
    }

    /// What happens in each game, in about `lines` lines each.
    pub fn story(&self, moment: usize, columns: usize, lines: usize) -> Vec<String> {
        let sides = 0..self.timeline.sides();
        let told = sides.flat_map(|side| self.account(side, moment, columns, lines));
        let mut story: Vec<String> = told.collect();
        let remark = if self.timeline.difference == Some(moment) {
            self.where_they_differ(moment)
        } else {
            let at_end = moment == self.timeline.last();
            self.timeline.sameness().filter(|_| at_end)
        };
        if let Some(remark) = remark {
            story.splice(0..0, wrap(remark.get(self.lang), columns));
        }
        story
    }

    /// As many of one game's events as fit, and at least one, then how it ends.
    fn account(&self, side: usize, moment: usize, columns: usize, lines: usize) -> Vec<String> {
        let timeline = &self.timeline;
        let events = timeline.telling_events(side, moment);
        let fate = if moment == timeline.end(side) {
            Some(timeline.ending(side))
        } else {
            (timeline.difference == Some(moment)).then(|| timeline.prospect(side))
        };
        if events.is_empty() && fate.is_none() {
            return Vec::new();
        }
        let name = self.name(side);
        let telling = |count: usize| {
            let more = events.len() - count;
            let more = (more > 0).then(|| text!("(+{more} more)", "(외 {more}건)"));
            let sentences = events[..count].iter().chain(&more).chain(&fate);
            let mut words = Vec::from_iter((timeline.sides() == 2).then_some(name.as_str()));
            for sentence in sentences.map(|sentence| sentence.get(self.lang)) {
                if measure_text_width(sentence) <= columns / 2 {
                    words.push(sentence);
                } else {
                    words.extend(sentence.split(' '));
                }
            }
            flow(words, " ", columns)
        };
        let counts = 2..=events.len();
        let fitting = counts.take_while(|&count| telling(count).len() <= lines);
        telling(fitting.last().unwrap_or(events.len().min(1)))
    }

    /// Names a differing cell, where no event points to it.
    fn where_they_differ(&self, moment: usize) -> Option<Text> {
        if self.timeline.events(0, moment) != self.timeline.events(1, moment) {
            return None;
        }
        let scenes = self.timeline.scenes(moment);
        let cells = differing_cells(&scenes);
        let pos = nearest(&cells, scenes[0].focus)?;
        let label = |labels: &[String], at: i32| {
            let label = labels.get(at as usize);
            label.filter(|label| !label.is_empty()).cloned()
        };
        let row = label(&scenes[0].row_labels, pos.row)?;
        let col = label(&scenes[0].col_labels, pos.col)?;
        Some(match cells.len() {
            1 => text!(
                "The boards first differ here, in row {row}, column {col}.",
                "여기서 처음으로 {row}행 {col}열이 달라집니다."
            ),
            count => text!(
                "The boards first differ here, in {count} cells, such as row {row}, column {col}.",
                "여기서 처음으로 {row}행 {col}열 등 {count}칸이 달라집니다."
            ),
        })
    }
}
