//! Statements that were forgotten: a jump, a guard, a sort, and the kinds that have a file here.

mod echoes;
mod marks;
mod resets;
mod twins;
mod write_backs;

use super::conditions::borrowed_tests;
use super::gaps::{token_at, usable_gaps};
use super::names::pairs;
use super::parts::exits;
use super::{Code, Gap, Proposals, is_long};
use crate::locate::syntax::{Language, Scope, Span, among};

/// Longer statements are not tried a second time elsewhere.
const MOST_TOKENS: usize = 40;

pub(super) fn propose(code: Code, edits: &mut Proposals) {
    let (outline, pairs) = (code.outline, pairs(code));
    for gap in usable_gaps(outline) {
        let spot = Spot {
            code,
            gap,
            token: token_at(outline, gap),
            line: line_of(code, gap),
        };
        spot.jump(edits);
        spot.mark(edits);
        spot.sort(edits);
        // In a long source, only where a reset or a first mark is usual.
        if !is_long(outline) || gap.index == 0 || spot.next_word() == "while" {
            spot.repeat(edits);
            spot.reset(edits);
            spot.mark_start(&pairs, edits);
            spot.guard(edits);
        }
    }
    for test in code.tests() {
        marks::update_set(code, test.statement, &test.span, edits);
    }
    echoes::propose(code, edits);
    twins::propose(code, &pairs, edits);
    write_backs::propose(code, edits);
}

fn line_of(code: Code, gap: Gap) -> usize {
    let block = &code.outline.blocks[gap.block];
    let next = block.statements.get(gap.index);
    code.outline.line(next.map_or(block.span.end - 1, |&next| {
        code.outline.statements[next].span.start
    }))
}

/// A gap in which a statement may be missing.
struct Spot<'o, 'a> {
    code: Code<'o, 'a>,
    gap: Gap,
    token: usize,
    line: usize,
}

impl Spot<'_, '_> {
    fn distance(&self, span: &Span) -> u32 {
        self.code.outline.line(span.start).abs_diff(self.line) as u32
    }

    /// The first word of the statement that follows.
    fn next_word(&self) -> &str {
        let outline = self.code.outline;
        let next = outline.blocks[self.gap.block]
            .statements
            .get(self.gap.index);
        next.map_or("", |&next| outline.at(outline.statements[next].span.start))
    }

    fn jump(&self, edits: &mut Proposals) {
        let (code, block) = (self.code, self.gap.block);
        if code.outline.blocks[block].scope != Scope::Branch || !self.next_word().is_empty() {
            return;
        }
        if code.outline.is_in_loop(block) {
            edits.insert(18, self.gap, code.statement("break"));
            edits.insert(22, self.gap, code.statement("continue"));
        }
        for exit in exits(code, block, self.token) {
            edits.insert(22, self.gap, exit);
        }
    }

    /// A list that the next statement takes in its order.
    fn sort(&self, edits: &mut Proposals) {
        let (code, outline) = (self.code, self.code.outline);
        let Some(&next) = outline.blocks[self.gap.block]
            .statements
            .get(self.gap.index)
        else {
            return;
        };
        let terms = code.terms.iter().filter(|term| term.statement == next);
        for span in terms.map(|term| &term.span) {
            let Some(list) = code.variable(span.start).filter(|it| !it.is_function()) else {
                continue;
            };
            let is_walked =
                among(outline.before(span.start), "in of :") && self.next_word() == "for";
            let takes_an_end = among(outline.at(span.start + 2), "0 - get front back pop shift");
            let name = match (is_walked, takes_an_end) {
                (true, _) => outline.text(span),
                (false, true) => list.name,
                _ => continue,
            };
            let sort = match code.language() {
                Language::Python => format!("{name}.sort()"),
                Language::JavaScript => format!("{name}.sort((a, b) => a - b)"),
                Language::Java if list.class.contains("List") => format!("{name}.sort(null)"),
                Language::Cpp if list.class.contains("vector") || list.class.contains("deque") => {
                    format!("std::sort({name}.begin(), {name}.end())")
                }
                _ => continue,
            };
            if !list.is_scalar() && code.fits_at(span, self.token) {
                edits.insert(20, self.gap, code.statement(&sort));
            }
        }
    }

    fn guard(&self, edits: &mut Proposals) {
        let code = self.code;
        if !code.outline.is_in_loop(self.gap.block) || self.next_word().is_empty() {
            return;
        }
        for (test, cost) in borrowed_tests(code, self.token)
            .into_iter()
            .chain(self.empty_items())
        {
            let guard = code.spell(
                format!("if {test}: continue"),
                format!("if ({test}) continue;"),
            );
            edits.insert(cost + 5, self.gap, guard);
        }
    }

    /// At the head of a loop over a collection: tests that the item is a 0, which stands for nothing.
    fn empty_items(&self) -> Vec<(String, u32)> {
        let (code, outline) = (self.code, self.code.outline);
        let header = &outline.blocks[self.gap.block].header;
        let walks = header.clone().find(|&at| among(outline.at(at), "in of :"));
        let Some(word) = walks.filter(|_| self.gap.index == 0 && outline.at(header.start) == "for")
        else {
            return Vec::new();
        };
        let items = (header.start..word).filter_map(|at| code.variable(at));
        let numbers = items.filter(|item| item.is_scalar());
        numbers
            .map(|item| (format!("{} == 0", item.name), 22))
            .collect()
    }
}
