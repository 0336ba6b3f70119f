//! Statements that were forgotten and can be told from others: the column's beside the row's, the
//! step from `nx` to `x`, and a second run of an initialiser.

use std::collections::BTreeSet;

use super::MOST_TOKENS;
use crate::locate::edits::gaps::{ends, gap_after, is_usable, token_at, unindented, usable_gaps};
use crate::locate::edits::names::look_alike;
use crate::locate::edits::{Code, Gap, Proposals, spliced};
use crate::locate::syntax::{Form, Kind, Scope, Statement};

/// The letters that tell the names of a row from those of a column.
const AXES: [(char, char); 6] = [
    ('x', 'y'),
    ('r', 'c'),
    ('i', 'j'),
    ('n', 'm'),
    ('X', 'Y'),
    ('R', 'C'),
];

pub(super) fn propose(code: Code, pairs: &BTreeSet<(&str, &str)>, edits: &mut Proposals) {
    let outline = code.outline;
    for (index, statement) in outline.statements.iter().enumerate() {
        if matches!(statement.form, Form::Simple | Form::If) && statement.span.len() <= MOST_TOKENS
        {
            other_axis(code, index, edits);
        }
    }
    for gap in usable_gaps(outline) {
        if outline.is_in_loop(gap.block) {
            step_on(code, gap, pairs, edits);
            let scope = outline.blocks[gap.block].scope;
            if gap.index == 0 && scope == Scope::Loop {
                initialise_again(code, 24, gap, edits);
            } else if scope == Scope::Branch && gap == ends(outline, gap.block)[1] {
                initialise_again(code, 27, gap, edits);
            }
        }
    }
}

fn other_axis(code: Code, statement: usize, edits: &mut Proposals) {
    let outline = code.outline;
    let span = &outline.statements[statement].span;
    let exists = |name: &str| outline.tokens.iter().any(|token| token.text == name);
    let after = gap_after(outline, statement);
    if !is_usable(outline, after) || unindented(outline, statement).contains('\n') {
        return;
    }
    // The axes may also be the two items of a pair.
    let other_item = |token: usize| {
        let item = match [
            outline.before(token),
            outline.at(token),
            outline.at(token + 1),
        ] {
            ["[", "0", "]"] => "1",
            ["[", "1", "]"] => "0",
            [".", "first", _] => "second",
            [".", "second", _] => "first",
            _ => return None,
        };
        Some((outline.bytes(&(token..token + 1)), item.to_owned()))
    };
    for (own, other) in AXES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
        let renamed = |token: usize| {
            let old = outline.at(token);
            let new = old.replace(own, &other.to_string());
            let is_twin = outline.is(token, Kind::Name) && new != old && exists(&new);
            is_twin.then(|| (outline.bytes(&(token..token + 1)), new))
        };
        let names: Vec<_> = span.clone().filter_map(renamed).collect();
        if names.is_empty() {
            continue;
        }
        let items = span.clone().filter_map(other_item);
        let names_and_items = names.iter().cloned().chain(items).collect();
        for splices in [names, names_and_items] {
            if let Some(twin) = spliced(outline.source, outline.bytes(span), splices)
                && !outline.source.contains(&twin)
            {
                edits.insert(23, after, twin);
            }
        }
    }
}

/// `x = nx`, alone or with `y = ny`.
fn step_on(code: Code, gap: Gap, pairs: &BTreeSet<(&str, &str)>, edits: &mut Proposals) {
    let (token, block) = (token_at(code.outline, gap), &code.outline.blocks[gap.block]);
    let next = block.statements.get(gap.index);
    let here = next.map_or(block.span.end, |&next| {
        code.outline.statements[next].span.start
    });
    let scalar = |name: &str| (code.variables.named(name, token)).filter(|own| own.is_scalar());
    let follows = |old: &str, new: &str| {
        new.len() > old.len()
            && look_alike(old, new)
            && scalar(old).is_some_and(|old| code.may_assign(old, gap.block))
            && scalar(new).is_some_and(|new| new.token < here)
    };
    for &(row, column) in pairs {
        for &(new_row, new_column) in pairs {
            if follows(row, new_row) && follows(column, new_column) {
                let both = code.spell(
                    format!("{row}, {column} = {new_row}, {new_column}"),
                    format!("{row} = {new_row}; {column} = {new_column};"),
                );
                edits.insert(28, gap, both);
            }
        }
    }
    let names = Vec::from_iter(code.variables.visible_at(token).map(|own| own.name));
    for old in &names {
        for new in names.iter().filter(|new| follows(old, new)) {
            edits.insert(32, gap, code.statement(&format!("{old} = {new}")));
        }
    }
}

/// What was made once before a loop, and must be made anew within it.
fn initialise_again(code: Code, cost: u32, gap: Gap, edits: &mut Proposals) {
    let outline = code.outline;
    let token = token_at(outline, gap);
    let around = (outline.surrounding(gap.block)).find(|block| block.scope == Scope::Loop);
    let body = &around.unwrap_or(&outline.blocks[gap.block]).span;
    for variable in code.variables.visible_at(token) {
        let own = |statement: &&Statement| {
            statement.span.contains(&variable.token) && statement.blocks.is_empty()
        };
        let declared = (outline.declarators.iter())
            .find(|declarator| declarator.name == variable.token)
            .map(|declarator| declarator.initialiser.clone());
        let assigned = || Some(variable.token + 1..outline.statements.iter().find(own)?.span.end);
        if let Some(value) = declared.or_else(assigned)
            && (2..=MOST_TOKENS).contains(&value.len())
            && outline.at(value.start) == "="
            && !(code.language().is_typed() && outline.at(value.start + 1) == "{")
            && !body.contains(&variable.token)
            && body.clone().any(|at| outline.at(at) == variable.name)
            && code.may_assign(variable, gap.block)
            && code.fits_at(&value, token)
        {
            let again = format!("{} {}", variable.name, outline.text(&value));
            edits.insert(cost, gap, code.statement(&again));
        }
    }
}
