//! Proposes small edits of a source, the likeliest first.
//!
//! An edit's cost says how seldom people make the slip that it undoes: 10 for `<` in place of `<=`,
//! about 20 for a common slip, and 40 for a long shot among hundreds.

mod analogies;
mod bounds;
mod code;
mod conditions;
mod copies;
mod declarations;
mod gaps;
mod lists;
mod loops;
mod mend;
mod missing;
mod names;
mod operators;
mod parts;
mod repeats;
mod stand_ins;
mod statements;
#[cfg(test)]
mod tests;
mod values;

use std::collections::{BTreeSet, HashSet};

use super::syntax::{Outline, Span, Variables};
use code::{Code, is_truth};
pub use mend::{Mended, Splice, chaining, spliced};

/// The fewer lines a change spans, the plainer it is to be told.
const SEVERAL_LINES: u32 = 4;
/// For an edit on a line that other evidence points to.
const SUSPECTED: u32 = 12;
/// An edit that is proposed below this cost is sure, whatever its lines add later.
const SURE: u32 = 10;
const MOST_LINES: usize = 40;
/// The long shots grow with the square of a source's length, so beyond so many tokens they are left out.
const LONG_SOURCE: usize = 2_500;
const LONG_SHOT: u32 = 33;
/// For the mended lines of all edits. Only a huge table on one line takes so many bytes.
const ROOM: usize = 32 << 20;

pub struct Edit {
    pub cost: u32,
    pub changes: Vec<Change>,
    pub mended: Mended,
    /// It only gives more room or a first value, so it cannot break a solution.
    pub is_harmless: bool,
    /// What it undoes is nearly always a slip, as `[[0] * m] * n` is.
    pub is_sure: bool,
}

#[derive(Clone)]
pub enum Change {
    /// Of at least one token.
    Replace(Span, String),
    /// Of a statement.
    Delete(usize),
    /// Of whole statements, without indentation.
    Insert(Gap, String),
    /// Makes the second of two neighbouring `if` statements the first one's `else if`.
    Chain(usize, usize),
}

/// The place before the statement at `index` of a block, or after its last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    pub block: usize,
    pub index: usize,
}

/// What the failure tells about the fault.
#[derive(Default)]
pub struct Hints {
    /// Such as the line of a crash.
    pub lines: Vec<usize>,
    /// Whether the right answer is too large for 32 bits.
    pub overflows: bool,
    /// The numbers that the problem's rules name.
    pub stated: BTreeSet<i64>,
}

/// Each different, and none the source itself.
pub fn propose(outline: &Outline, hints: &Hints) -> Vec<Edit> {
    let terms = outline.terms();
    let variables = Variables::of(outline, &terms);
    let mut edits = Proposals {
        outline,
        edits: Vec::new(),
        room: ROOM,
    };
    let code = Code {
        outline,
        terms: &terms,
        variables: &variables,
    };
    operators::propose(code, &mut edits);
    values::propose(code, hints, &mut edits);
    lists::propose(code, &mut edits);
    bounds::propose(code, &mut edits);
    loops::propose(code, &mut edits);
    names::propose(code, &mut edits);
    repeats::propose(&mut edits);
    stand_ins::propose(code, &mut edits);
    conditions::propose(code, &mut edits);
    analogies::propose(code, &mut edits);
    copies::propose(code, &mut edits);
    statements::propose(code, &mut edits);
    missing::propose(code, &mut edits);
    declarations::propose(code, hints, &mut edits);

    let mut edits = edits.edits;
    for edit in &mut edits {
        let Mended {
            first_line,
            last_line,
            ..
        } = edit.mended;
        if last_line > first_line {
            edit.cost += SEVERAL_LINES + (last_line - first_line) as u32 / 4;
        }
        if hints
            .lines
            .iter()
            .any(|line| (first_line..=last_line).contains(line))
        {
            edit.cost = edit.cost.saturating_sub(SUSPECTED);
        }
    }
    edits.sort_by_key(|edit| (edit.cost, edit.mended.first_line));
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        seen.insert((
            edit.mended.first_line,
            edit.mended.last_line,
            edit.mended.replacement.clone(),
        ))
    });
    edits
}

struct Proposals<'o, 'a> {
    outline: &'o Outline<'a>,
    edits: Vec<Edit>,
    room: usize,
}

impl Proposals<'_, '_> {
    /// Leaves out changes that cannot be written down, or that change nothing.
    fn add(&mut self, cost: u32, changes: Vec<Change>) -> Option<&mut Edit> {
        if self.room == 0 || (cost >= LONG_SHOT && is_long(self.outline)) {
            return None;
        }
        let mended = Mended::of(self.outline, &changes)?;
        if mended.last_line - mended.first_line >= MOST_LINES {
            return None;
        }
        self.room = self.room.saturating_sub(mended.replacement.len());
        self.edits.push(Edit {
            cost,
            changes,
            mended,
            is_harmless: false,
            is_sure: cost < SURE,
        });
        self.edits.last_mut()
    }

    fn replace(&mut self, cost: u32, span: &Span, text: impl Into<String>) {
        self.add(cost, vec![Change::Replace(span.clone(), text.into())]);
    }

    fn replace_token(&mut self, cost: u32, token: usize, text: impl Into<String>) {
        self.replace(cost, &(token..token + 1), text);
    }

    fn swap(&mut self, cost: u32, first: &Span, second: &Span) {
        self.add(cost, swapped(self.outline, first, second).into());
    }

    fn insert(&mut self, cost: u32, gap: Gap, code: impl Into<String>) {
        self.add(cost, vec![Change::Insert(gap, code.into())]);
    }
}

fn is_long(outline: &Outline) -> bool {
    outline.tokens.len() > LONG_SOURCE
}

fn swapped(outline: &Outline, first: &Span, second: &Span) -> [Change; 2] {
    [(first, second), (second, first)]
        .map(|(place, other)| Change::Replace(place.clone(), outline.text(other).to_owned()))
}
