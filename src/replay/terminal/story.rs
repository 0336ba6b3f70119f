//! What happens at one moment, in sentences under the boards.

use anstyle::AnsiColor;
use banrye_kit::{Ground, Lang, Text, text};
use console::measure_text_width;

use super::flow::flow;
use super::glyph::paint;
use banrye_engine::timeline::{Timeline, differing_cells, nearest};

/// Something to tell: of one game by name, or of all.
struct Account {
    name: Option<String>,
    events: Vec<Text>,
    closing: Option<Text>,
}

pub(super) fn name(timeline: &Timeline<'_>, side: usize, lang: Lang) -> String {
    let colour = [AnsiColor::Green, AnsiColor::Red][side];
    let name = format!("{}:", timeline.name(side).get(lang));
    paint(colour.on_default().bold(), &name)
}

/// About `lines` lines for each game. The events that both begin with are told once.
pub(super) fn story(
    timeline: &Timeline<'_>,
    moment: usize,
    lang: Lang,
    columns: usize,
    lines: usize,
) -> Vec<String> {
    let parting = timeline.difference == Some(moment);
    let account = |side: usize| Account {
        name: (timeline.sides() == 2).then(|| name(timeline, side, lang)),
        events: timeline.telling_events(side, moment),
        closing: timeline.closing(side, moment),
    };
    let mut accounts: Vec<Account> = (0..timeline.sides()).map(account).collect();
    if let [right, wrong] = &mut accounts[..] {
        let closing = if !parting {
            timeline.sameness().filter(|_| moment == timeline.last())
        } else {
            match nearly_all_differ(timeline, moment) {
                None if right.events == wrong.events => where_they_differ(timeline, moment),
                remark => remark,
            }
        };
        let pairs = right.events.iter().zip(&wrong.events);
        let common = pairs.take_while(|(right, wrong)| right == wrong).count();
        wrong.events.drain(..common);
        let shared = Account {
            name: None,
            events: right.events.drain(..common).collect(),
            closing,
        };
        accounts.insert(0, shared);
    }
    let told = accounts.iter().map(|one| one.tell(lang, columns, lines));
    told.flatten().collect()
}

impl Account {
    /// As many events as fit in `lines`, and at least one.
    fn tell(&self, lang: Lang, columns: usize, lines: usize) -> Vec<String> {
        if self.events.is_empty() && self.closing.is_none() {
            return Vec::new();
        }
        let telling = |count: usize| {
            let more = self.events.len() - count;
            let more = (more > 0).then(|| text!("(+{more} more)", "(외 {more}건)"));
            let told = self.events[..count]
                .iter()
                .chain(&more)
                .chain(&self.closing);
            let told = told.map(|sentence| sentence.get(lang));
            let sentences: Vec<&str> = self.name.as_deref().into_iter().chain(told).collect();
            let words = sentences.iter().flat_map(|sentence| sentence.split(' '));
            let (by_word, by_sentence) =
                (flow(words, " ", columns), flow(&sentences, " ", columns));
            // Sentences stay unbroken where that costs no line.
            let fits = |sentence: &&str| measure_text_width(sentence) <= columns;
            if by_sentence.len() == by_word.len() && sentences.iter().all(fits) {
                by_sentence
            } else {
                by_word
            }
        };
        let counts = 2..=self.events.len();
        let fitting = counts.take_while(|&count| telling(count).len() <= lines);
        telling(fitting.last().unwrap_or(self.events.len().min(1)))
    }
}

/// Says so where underlines on more than three cells in four would point to nothing.
fn nearly_all_differ(timeline: &Timeline<'_>, moment: usize) -> Option<Text> {
    let scenes = timeline.scenes(moment);
    let count = differing_cells(&scenes).len();
    let gaps = scenes[0]
        .cells
        .values()
        .filter(|cell| cell.ground == Ground::Gap);
    let all = scenes[0].row_labels.len() * scenes[0].col_labels.len() - gaps.count();
    (count > 16 && 4 * count > 3 * all).then(|| {
        text!(
            "Nearly all cells differ: {count} of {all}.",
            "거의 모든 칸이 다릅니다 ({all}칸 중 {count}칸)."
        )
    })
}

/// Names a differing cell, since no event points to it.
fn where_they_differ(timeline: &Timeline<'_>, moment: usize) -> Option<Text> {
    let scenes = timeline.scenes(moment);
    let cells = differing_cells(&scenes);
    let pos = nearest(&cells, scenes[0].focus)?;
    let label = |labels: &[String], at: i32| labels.get(at as usize)?.parse::<i64>().ok();
    let row = label(&scenes[0].row_labels, pos.row);
    let col = label(&scenes[0].col_labels, pos.col);
    Some(match (row.zip(col), cells.len()) {
        (Some((row, col)), 1) => text!(
            "The boards differ in row {row}, column {col}.",
            "두 판은 {row}행 {col}열이 다릅니다."
        ),
        (Some((row, col)), count) => text!(
            "The boards differ in {count} cells, such as row {row}, column {col}.",
            "두 판은 {row}행 {col}열 등 {count}칸이 다릅니다."
        ),
        (None, 1) => Text::new(
            "The boards differ in one cell.",
            "두 판은 한 칸이 다릅니다.",
        ),
        (None, count) => text!(
            "The boards differ in {count} cells.",
            "두 판은 {count}칸이 다릅니다."
        ),
    })
}
