//! A value that is read from the wrong place: a cell for its saved copy, or for another cell.

use std::collections::BTreeSet;

use super::{Change, Code, Proposals, spliced};
use crate::locate::syntax::{Form, Language, Level, Place, Span};

/// A saved value is looked for within so many lines, and any other stand-in within `NEAR`.
const REACH: usize = 12;
const NEAR: usize = 2;

pub(super) fn propose(code: Code, edits: &mut Proposals) {
    let outline = code.outline;
    let read = || code.terms.iter().filter(|term| term.place != Place::Target);
    for (name, value) in saved_values(code) {
        let is_later =
            |span: &Span| span.start > value.end && outline.distance(span.start, name) <= REACH;
        let (saved, text) = (outline.at(name), outline.text(&value));
        let is_atom = code.at_level(Level::Atom).any(|atom| atom.span == value);
        let unsigned =
            |span: &Span| span.start + usize::from(outline.at(span.start) == "-")..span.end;
        for span in read().map(|term| unsigned(&term.span)).filter(is_later) {
            let span = &span;
            if outline.text(span) == text && code.variables.named(saved, span.start).is_some() {
                edits.replace(19, span, saved);
            } else if outline.text(span) == saved && code.fits_at(&value, span.start) {
                let fresh = if is_atom { text } else { &format!("({text})") };
                edits.replace(29, span, fresh);
            }
        }
    }
    for block in &outline.blocks {
        for pair in block.statements.windows(2) {
            assign_together(code, pair[0], pair[1], edits);
        }
    }
    let numbers = || read().filter(|term| term.level == Level::Atom && code.is_number(term));
    for term in numbers().filter(|term| term.place != Place::Unused) {
        let (span, is_cell) = (&term.span, code.is_cell(&term.span));
        let others = numbers().map(|other| &other.span).filter(|_| is_cell);
        let near: BTreeSet<&str> = others
            .filter(|other| outline.distance(other.start, span.start) <= NEAR)
            .filter(|other| code.fits_at(other, span.start))
            .map(|other| outline.text(other))
            .collect();
        for other in near.into_iter().chain(["0", "1"]) {
            edits.replace(39, span, other);
        }
    }
}

/// Two assignments, of which the second should read what the first has overwritten.
fn assign_together(code: Code, first: usize, second: usize, edits: &mut Proposals) -> Option<()> {
    let outline = code.outline;
    let sides = |index: usize| {
        let term = code
            .at_level(Level::Assignment)
            .find(|term| term.statement == index)?;
        let is_plain = outline.statements[index].form == Form::Simple
            && term.place == Place::Unused
            && outline.find(&term.span, ",").is_none();
        match &term.operands[..] {
            [target, value] if is_plain && outline.at(target.end) == "=" => Some((target, value)),
            _ => None,
        }
    };
    let ((target, value), (later_target, later_value)) = (sides(first)?, sides(second)?);
    let old = outline.text(target);
    let atoms = code
        .at_level(Level::Atom)
        .filter(|atom| later_value.contains(&atom.span.start));
    let reads = atoms
        .map(|atom| {
            atom.span.start + usize::from(outline.at(atom.span.start) == "-")..atom.span.end
        })
        .filter(|span| outline.text(span) == old);
    let splices = Vec::from_iter(reads.map(|span| (outline.bytes(&span), "before".to_owned())));
    if splices.is_empty() {
        return None;
    }
    let [value, later_target] = [value, later_target].map(|span| outline.text(span));
    let declaration = match code.language() {
        Language::Python => None,
        Language::JavaScript => Some("const"),
        Language::Java => Some("var"),
        Language::Cpp => Some("auto"),
        Language::C => Some("int"),
    };
    let both = match declaration {
        None => format!(
            "{old}, {later_target} = {value}, {}",
            outline.text(later_value)
        ),
        Some(word) => {
            let later = spliced(outline.source, outline.bytes(later_value), splices)?;
            format!("{{ {word} before = {old}; {old} = {value}; {later_target} = {later}; }}")
        }
    };
    let whole = outline.statements[first].span.clone();
    edits.add(
        18,
        vec![Change::Replace(whole, both), Change::Delete(second)],
    );
    Some(())
}

/// Each name that is given the value of a longer expression, with that expression.
fn saved_values(code: Code) -> Vec<(usize, Span)> {
    let outline = code.outline;
    let assigned = (code.at_level(Level::Assignment))
        .filter(|term| term.operands.len() == 2 && term.operands[0].len() == 1)
        .map(|term| (term.span.start, term.operators[0]..term.span.end));
    let declared = (outline.declarators.iter())
        .map(|declarator| (declarator.name, declarator.initialiser.clone()));
    (assigned.chain(declared))
        .filter(|(_, rest)| (3..16).contains(&rest.len()) && outline.at(rest.start) == "=")
        .map(|(name, rest)| (name, rest.start + 1..rest.end))
        .filter(|(name, value)| {
            let is_scalar = code.variable(*name).is_some_and(|own| own.is_scalar());
            is_scalar && code.variable(value.start).is_some()
        })
        .collect()
}
