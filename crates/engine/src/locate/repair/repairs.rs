//! The repairs that have been verified, and which others would tell the user something new.

use crate::examine::Finding;
use crate::host::SourceLine;
use crate::locate::edits::{Change, Edit};
use crate::locate::syntax::Outline;
use crate::locate::{BlamedLine, Evidence, Repair};

const MOST_LINES: usize = 3;
/// Once a line is found, edits are tried for others while they cost at most so much more.
const RIVAL_MARGIN: u32 = 9;

/// Each edit has the number of cases that it passed.
#[derive(Default)]
pub(super) struct Repairs<'a> {
    /// The likeliest first.
    verified: Vec<(&'a Edit, u64)>,
    /// The first edit that only a limit kept from passing.
    slow: Option<(&'a Edit, u64)>,
}

impl<'a> Repairs<'a> {
    pub fn is_empty(&self) -> bool {
        self.verified.is_empty()
    }

    /// Whether the edit would add a line, or tell a known one more exactly.
    pub fn wants(&self, edit: &Edit) -> bool {
        let is_rival =
            (self.verified.first()).is_none_or(|(best, _)| edit.cost <= best.cost + RIVAL_MARGIN);
        let is_news = |(other, _): &(&Edit, u64)| narrows(edit, other) || differs(edit, other);
        let is_as_slow = self.slow.is_some_and(|(slow, _)| !differs(edit, slow));
        is_rival
            && !is_as_slow
            && self.verified.len() < MOST_LINES
            && self.verified.iter().all(is_news)
    }

    /// Whether the edit would tell the likeliest line more exactly.
    pub fn is_narrowed_by(&self, edit: &Edit) -> bool {
        (self.verified.first()).is_some_and(|(best, _)| narrows(edit, best))
    }

    pub fn add(&mut self, edit: &'a Edit, cases: u64) {
        match self
            .verified
            .iter_mut()
            .find(|(wide, _)| narrows(edit, wide))
        {
            Some(wide) => *wide = (edit, cases),
            None => self.verified.push((edit, cases)),
        }
    }

    pub fn add_slow(&mut self, edit: &'a Edit, cases: u64) {
        self.slow.get_or_insert((edit, cases));
    }

    /// False if there is no line to blame.
    pub fn blame(&self, outline: &Outline, finding: &mut Finding) -> bool {
        let mut blame = |edit: &Edit, evidence: Evidence| {
            let number = edit.mended.first_line;
            let text = outline.source[outline.line_bytes(number)].trim().to_owned();
            let line = SourceLine { number, text };
            finding.blame(BlamedLine { line, evidence });
        };
        for &(edit, cases) in &self.verified {
            let repair = Repair {
                last_line: edit.mended.last_line,
                replacement: edit.mended.replacement.clone(),
                cases,
            };
            blame(edit, Evidence::Repair(repair));
        }
        if let Some((edit, cases)) = self.slow.filter(|_| self.is_empty()) {
            blame(edit, Evidence::SlowRepair { cases });
        }
        !self.is_empty() || self.slow.is_some()
    }
}

/// Whether the edit is of one line, among the many that the other spans.
fn narrows(edit: &Edit, other: &Edit) -> bool {
    let (own, wide) = (&edit.mended, &other.mended);
    own.first_line == own.last_line
        && wide.last_line > wide.first_line + 2
        && (wide.first_line..=wide.last_line).contains(&own.first_line)
}

fn differs(edit: &Edit, other: &Edit) -> bool {
    let is_apart = edit.mended.last_line < other.mended.first_line
        || other.mended.last_line < edit.mended.first_line;
    // A missing statement can mostly stand at several places.
    match (&edit.changes[..], &other.changes[..]) {
        ([Change::Insert(gap, _)], [Change::Insert(others, _)]) => {
            is_apart && gap.block != others.block
        }
        _ => is_apart,
    }
}
