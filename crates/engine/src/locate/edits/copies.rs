//! A board that is shared where it should be copied, cut short, or walked in the wrong direction.

use super::{Code, Proposals};
use crate::locate::syntax::{Language, Level, Place, Term, Variable, among};

pub(super) fn propose(code: Code, edits: &mut Proposals) {
    for term in code.terms {
        match term.level {
            Level::Product if code.outline.is_python() => unshare_rows(code, term, edits),
            Level::Atom if matches!(term.place, Place::Value | Place::Argument | Place::Addend) => {
                copy(code, term, edits);
                deepen(code, term, edits);
                reverse(code, term, edits);
                unslice(code, term, edits);
            }
            Level::Atom if term.place == Place::Unused => keep_result(code, term, edits),
            _ => {}
        }
    }
}

/// `rotate(board)`, where the function returns a new board.
fn keep_result(code: Code, call: &Term, edits: &mut Proposals) {
    let (outline, span) = (code.outline, &call.span);
    if code.language().is_typed() || outline.at(span.start + 1) != "(" || span.len() < 4 {
        return;
    }
    let block = outline.statements[call.statement].parent;
    for argument in outline.split(&outline.inside(span.start + 1), ",") {
        if let Some(board) = code
            .variable(argument.start)
            .filter(|_| argument.len() == 1)
            && !board.is_scalar()
            && code.may_assign(board, block)
        {
            let (name, call) = (board.name, outline.text(span));
            if outline.at(span.start) == "reversed" {
                edits.replace(14, span, format!("{name} = list({call})"));
            } else {
                edits.replace(22, span, format!("{name} = {call}"));
            }
        }
    }
}

/// `[[0] * m] * n`
fn unshare_rows(code: Code, product: &Term, edits: &mut Proposals) {
    let outline = code.outline;
    if let [list, count] = &product.operands[..]
        && outline.at(list.start) == "["
        && outline.find(&outline.inside(list.start), "[ ( {").is_some()
        && outline.find(&outline.inside(list.start), "for ,").is_none()
    {
        let (row, count) = (
            outline.text(&outline.inside(list.start)),
            outline.text(count),
        );
        edits.replace(6, &product.span, format!("[{row} for _ in range({count})]"));
    }
}

fn copy(code: Code, atom: &Term, edits: &mut Proposals) {
    let (outline, span) = (code.outline, &atom.span);
    let text = outline.text(span);
    if code.language() == Language::JavaScript
        && let Some((array, row)) = text.split_once(".fill(")
        && row.contains(['[', '('])
    {
        edits.replace(6, span, format!("{array}.fill().map(() => {row}"));
    }
    // The board itself, or what is meant to be a copy of it.
    let mut boards = span.clone().filter(|&token| {
        code.variable(token)
            .is_some_and(|variable| !variable.is_function())
    });
    let (Some(token), None) = (boards.next(), boards.next()) else {
        return;
    };
    let name = outline.at(token);
    let rest = text.replacen(name, "", 1);
    let shallow = among(
        &rest,
        "[:] .copy() list() copy() copy.copy() [...] .slice() .clone() Array.from()",
    );
    let class = code.variable(token).map_or("", |variable| &variable.class);
    let is_reference = if code.language().is_typed() {
        class.ends_with("[]")
    } else {
        true
    };
    if !(shallow || rest.is_empty() && is_reference) {
        return;
    }
    let cost = match (shallow, class) {
        (true, _) => 8,
        (false, "scalar") => 36,
        (false, _) => 15,
    };
    let (rows, items) = match code.language() {
        Language::Python => (format!("[row[:] for row in {name}]"), format!("{name}[:]")),
        Language::JavaScript => (
            format!("{name}.map((row) => [...row])"),
            format!("[...{name}]"),
        ),
        Language::Java => {
            let class = class.replace("scalar", "int");
            let rows = format!(
                "java.util.Arrays.stream({name}).map(each -> each.clone()).toArray({class}::new)"
            );
            (
                if class.ends_with("[][]") {
                    rows
                } else {
                    text.to_owned()
                },
                format!("{name}.clone()"),
            )
        }
        Language::C | Language::Cpp => return,
    };
    edits.replace(cost, span, rows);
    edits.replace(cost + 2, span, items);
}

/// A board whose cells are lists or objects, which a copy of its rows still shares.
fn deepen(code: Code, atom: &Term, edits: &mut Proposals) {
    let (outline, span) = (code.outline, &atom.span);
    let copies_rows = outline.at(span.start) == "["
        && outline.at(span.end.saturating_sub(3)) == "in"
        || outline.at(span.start + 2) == "map";
    let token = match outline.at(span.start) {
        "[" if copies_rows => span.end - 2,
        _ if copies_rows || span.len() == 1 => span.start,
        _ => return,
    };
    let Some(Variable { name, .. }) = code.variable(token).filter(|board| board.depth >= 2) else {
        return;
    };
    let copy = match code.language() {
        Language::Python => format!("__import__('copy').deepcopy({name})"),
        Language::JavaScript => format!("JSON.parse(JSON.stringify({name}))"),
        _ => return,
    };
    edits.replace(18, span, copy);
}

/// `path[:-1]` where all of it was meant.
fn unslice(code: Code, atom: &Term, edits: &mut Proposals) {
    let (outline, span) = (code.outline, &atom.span);
    if let Some(open) = outline.top_level(span).skip(1).last()
        && outline.is_python()
        && outline.at(open) == "["
        && outline.find(&outline.inside(open), ":").is_some()
    {
        edits.replace(21, span, outline.text(&(span.start..open)));
    }
}

fn reverse(code: Code, atom: &Term, edits: &mut Proposals) {
    let (outline, span) = (code.outline, &atom.span);
    let text = outline.text(span);
    let is_list = code
        .variable(span.start)
        .is_some_and(|variable| !variable.is_scalar())
        || outline.at(span.start) == "range";
    match code.language() {
        Language::Python => {
            let inner = text
                .strip_prefix("reversed(")
                .and_then(|rest| rest.strip_suffix(')'));
            match text.strip_suffix("[::-1]").or(inner) {
                Some(forwards) => edits.replace(20, span, forwards),
                None if is_list => edits.replace(26, span, format!("{text}[::-1]")),
                None => {}
            }
            if is_list && outline.before(span.start) == "in" {
                edits.replace(26, span, format!("list({text})"));
            }
        }
        Language::JavaScript => match text.strip_suffix(".reverse()") {
            Some(forwards) => edits.replace(20, span, forwards),
            None if is_list && !code.is_cell(span) => {
                edits.replace(28, span, format!("[...{text}].reverse()"))
            }
            None => {}
        },
        _ => {}
    }
}
