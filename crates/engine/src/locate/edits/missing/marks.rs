//! A cell that was not marked, or an item that was not noted in its set.

use std::collections::BTreeSet;

use super::{MOST_TOKENS, Spot};
use crate::locate::edits::gaps::{ends, gap_after, is_usable};
use crate::locate::edits::parts::{cells, values_of};
use crate::locate::edits::{Code, Gap, Proposals};
use crate::locate::syntax::{Language, Span, among};

impl Spot<'_, '_> {
    /// The variables that hold a number, and are used or declared within a few lines.
    fn numbers_nearby(&self) -> impl Iterator<Item = &str> {
        let (code, reach) = (self.code, 2 * MOST_TOKENS);
        let names = (self.token.saturating_sub(reach)..self.token + reach)
            .filter_map(|at| code.variable(at).filter(|_| self.distance(&(at..at)) <= 3))
            .filter(|own| own.is_scalar() && own.visible.contains(&self.token))
            .map(|own| own.name);
        BTreeSet::from_iter(names).into_iter()
    }

    /// A cell that the source uses nearby, which gets one of its board's values or some number.
    pub(super) fn mark(&self, edits: &mut Proposals) {
        let (code, outline) = (self.code, self.code.outline);
        let owner = outline.blocks[self.gap.block]
            .owner
            .map(|owner| &outline.statements[owner]);
        for cell in
            cells(code).filter(|cell| self.distance(cell) <= 4 && code.fits_at(cell, self.token))
        {
            let is_tested = owner.is_some_and(|owner| {
                owner
                    .sites
                    .iter()
                    .any(|site| site.span.contains(&cell.start))
            });
            let cost = if is_tested && self.gap.index == 0 {
                20
            } else if is_tested && self.next_word().is_empty() {
                22
            } else {
                27 + self.distance(cell)
            };
            for value in values_of(code, outline.at(cell.start)) {
                edits.insert(
                    cost,
                    self.gap,
                    code.statement(&format!("{} = {value}", outline.text(cell))),
                );
            }
            let names = self.numbers_nearby().map(|name| format!("= {name}"));
            for update in names.chain(["+= 1".into(), "-= 1".into()]) {
                let update = code.statement(&format!("{} {update}", outline.text(cell)));
                edits.insert(39 + self.distance(cell), self.gap, update);
            }
        }
    }

    /// A board's cell at any pair of names, or at its corner, above all just before the main loop.
    pub(super) fn mark_start(&self, pairs: &BTreeSet<(&str, &str)>, edits: &mut Proposals) {
        let (code, outline) = (self.code, self.code.outline);
        let starts = among(self.next_word(), "while for do") && !outline.is_in_loop(self.gap.block);
        let is_here = |name: &str| {
            code.variables
                .named(name, self.token)
                .is_some_and(|variable| variable.is_scalar())
        };
        let nearby = || self.token.saturating_sub(12)..self.token + 24;
        let is_near = |name: &str| nearby().any(|at| outline.at(at) == name);
        // As when a search has just queued its first cell.
        let is_just_used = |row: &str, column: &str| {
            nearby()
                .filter(|&at| outline.line(at) < self.line)
                .any(|at| [at, at + 1, at + 2].map(|at| outline.at(at)) == [row, ",", column])
        };
        let named = pairs
            .iter()
            .filter(|pair| is_here(pair.0) && is_here(pair.1) && (starts || is_near(pair.0)));
        let corners = [("0", "0"), ("1", "1")].into_iter().filter(|_| starts);
        for (row, column) in corners.chain(named.copied()) {
            for board in code
                .variables
                .visible_at(self.token)
                .filter(|board| board.depth == 2 && code.may_fill(board))
            {
                let cost = if starts && is_just_used(row, column) {
                    19
                } else if self.next_word() == "while" {
                    25
                } else if starts {
                    30
                } else {
                    38
                };
                for value in values_of(code, board.name) {
                    edits.insert(
                        cost,
                        self.gap,
                        code.statement(&format!("{}[{row}][{column}] = {value}", board.name)),
                    );
                }
            }
        }
    }
}

/// An item that is looked up in a set, and then neither added nor removed.
pub(super) fn update_set(
    code: Code,
    statement: usize,
    test: &Span,
    edits: &mut Proposals,
) -> Option<()> {
    let outline = code.outline;
    let (set, item, verbs) = if outline.is_python() {
        let word = outline
            .top_level(test)
            .find(|&at| matches!(outline.at(at), "in" | "not in"))?;
        let (set, item) = (
            outline.text(&(word + 1..test.end)),
            outline.text(&(test.start..word)),
        );
        for gap in branch_gaps(code, statement)
            .filter(|_| code.variable(word + 1).is_some() && word + 2 == test.end)
        {
            edits.insert(24, gap, format!("del {set}[{item}]"));
        }
        (word + 1..test.end, test.start..word, "remove add append")
    } else {
        let word = outline.find(test, "has contains count")?;
        let verbs = match code.language() {
            Language::JavaScript => "delete add",
            Language::Java => "remove add",
            _ => "erase insert",
        };
        let start = test.start + usize::from(outline.at(test.start) == "!");
        (start..word.checked_sub(1)?, outline.inside(word + 1), verbs)
    };
    code.variable(set.start)?;
    for (gap, verb) in
        branch_gaps(code, statement).flat_map(|gap| verbs.split(' ').map(move |verb| (gap, verb)))
    {
        edits.insert(
            20,
            gap,
            code.statement(&format!(
                "{}.{verb}({})",
                outline.text(&set),
                outline.text(&item)
            )),
        );
    }
    Some(())
}

/// The start of each branch of a statement, and the gap after it.
fn branch_gaps(code: Code, statement: usize) -> impl Iterator<Item = Gap> {
    let outline = code.outline;
    let starts = outline.statements[statement]
        .blocks
        .iter()
        .map(move |&block| ends(outline, block)[0]);
    starts
        .chain([gap_after(outline, statement)])
        .filter(move |&gap| is_usable(outline, gap))
}
