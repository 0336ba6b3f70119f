//! A value that is taken out of a record and changed, but never stored again.

use std::iter::successors;

use crate::locate::edits::gaps::{gap_after, is_usable, token_at};
use crate::locate::edits::{Code, Proposals};
use crate::locate::syntax::{Level, Place, Span};

/// A variable that holds a copy.
struct Taken {
    name: usize,
    /// The cell, field or record that was read.
    source: Span,
    /// Its place in the record, where that was unpacked.
    item: Option<usize>,
}

pub(super) fn propose(code: Code, edits: &mut Proposals) {
    let outline = code.outline;
    for Taken { name, source, item } in taken_values(code) {
        let Some(variable) = code.variable(name).filter(|it| it.is_scalar()) else {
            continue;
        };
        let index = item.map_or(String::new(), |item| format!("[{item}]"));
        let store = format!("{}{index} = {}", outline.text(&source), variable.name);
        let changes = code.terms.iter().filter(|term| {
            term.place == Place::Target
                && term.span.start > source.end
                && outline.text(&term.span) == variable.name
        });
        for change in changes {
            // After the change itself, and after each branch or loop that holds it.
            let owner = |&inner: &usize| outline.blocks[outline.statements[inner].parent].owner;
            for statement in successors(Some(change.statement), owner) {
                let gap = gap_after(outline, statement);
                let is_later = outline.statements[statement].span.start > source.start;
                let at = token_at(outline, gap);
                if is_later
                    && is_usable(outline, gap)
                    && code.fits_at(&(name..name + 1), at)
                    && code.fits_at(&source, at)
                {
                    edits.insert(20, gap, code.statement(&store));
                }
            }
        }
    }
}

fn taken_values(code: Code) -> Vec<Taken> {
    let outline = code.outline;
    let declared =
        (outline.declarators.iter()).map(|it| (it.name..it.name + 1, it.initialiser.clone()));
    let assigned = (code.at_level(Level::Assignment))
        .filter(|term| term.operands.len() == 2)
        .map(|term| (term.operands[0].clone(), term.operators[0]..term.span.end));
    let is_stored = |span: &Span| {
        span.len() > 1
            && code.variable(span.start).is_some()
            && code.at_level(Level::Atom).any(|atom| atom.span == *span)
            && outline.find(span, "(").is_none()
    };
    let mut taken = Vec::new();
    for (targets, rest) in declared.chain(assigned) {
        let source = rest.start + 1..rest.end;
        if outline.at(rest.start) != "=" || !is_stored(&source) {
            continue;
        }
        let names = outline.split(&targets, ",");
        for (place, name) in names.iter().enumerate().filter(|(_, it)| it.len() == 1) {
            taken.push(Taken {
                name: name.start,
                source: source.clone(),
                item: (names.len() > 1).then_some(place),
            });
        }
    }
    taken
}
