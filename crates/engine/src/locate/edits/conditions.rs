//! Conditions that test too much, too little, or the opposite.

use std::collections::BTreeMap;

use super::parts::{cells, values_of};
use super::{Code, Proposals, is_long, is_truth};
use crate::locate::syntax::{
    Block, Form, Language, Level, Place, Role, Scope, Span, Statement, Term, among,
};

/// Tests are borrowed from within so many lines.
const REACH: usize = 12;

pub(super) fn propose(code: Code, edits: &mut Proposals) {
    let outline = code.outline;
    for term in code
        .terms
        .iter()
        .filter(|term| matches!(term.level, Level::And | Level::Or))
    {
        for pair in term.operands.windows(2) {
            for kept in pair {
                edits.replace(19, &(pair[0].start..pair[1].end), outline.text(kept));
            }
            // A bound must be tested before the cell.
            edits.swap(24, &pair[0], &pair[1]);
            // `x != a && y != b` for "another cell than (a,b)".
            let differs = |test: &Span| outline.find(test, "!= !==").is_some();
            if term.level == Level::And && pair.iter().all(differs) {
                let [row, column] = [0, 1].map(|side| outline.text(&pair[side]));
                let either = format!("({row} {} {column})", code.spell("or", "||"));
                edits.replace(14, &(pair[0].start..pair[1].end), either);
            }
            // `a && b || c` for `a && (b || c)`, and the reverse.
            if let Some(last) = outline
                .split(&pair[0], code.spell("and", "&&"))
                .pop()
                .filter(|last| *last != pair[0])
            {
                let group = last.start..pair[1].end;
                edits.replace(22, &group, format!("({})", outline.text(&group)));
            }
            if let Some(and) = outline.find(&pair[1], "and &&") {
                let group = pair[0].start..and;
                edits.replace(22, &group, format!("({})", outline.text(&group)));
            }
        }
    }
    for test in code.tests() {
        let (span, text) = (&test.span, outline.text(&test.span));
        skip_empty_cell(code, test, edits);
        if among(outline.at(span.start), "not !") {
            edits.replace(20, span, outline.text(&(span.start + 1..span.end)));
        } else if test.level != Level::Comparison {
            edits.replace(22, span, code.negation(text));
            if code.is_number(test) && code.language() != Language::Java {
                for comparison in ["> 0", "== 1", ">= 0", "> 1"] {
                    edits.replace(26, span, format!("{text} {comparison}"));
                }
            }
        }
    }
    for statement in &outline.statements {
        make_conditional(code, statement, edits);
        for site in statement
            .sites
            .iter()
            .filter(|site| site.role == Role::Condition)
        {
            if !is_truth(outline.text(&site.span)) {
                vary_whole(code, &site.span, edits);
            }
        }
    }
}

/// A cell that is less than some value, or equal to it, only because it is empty.
fn skip_empty_cell(code: Code, test: &Term, edits: &mut Proposals) {
    let outline = code.outline;
    let ([left, right], [operator]) = (&test.operands[..], &test.operators[..]) else {
        return;
    };
    let (cell, other) = match outline.at(*operator) {
        "<" | "<=" | "==" | "===" => (left, right),
        ">" | ">=" => (right, left),
        _ => return,
    };
    if code.is_cell(cell) && code.variable(other.start).is_some() {
        let (cell, text) = (outline.text(cell), outline.text(&test.span));
        let and = code.spell("and", "&&");
        edits.replace(16, &test.span, format!("{cell} > 0 {and} {text}"));
    }
}

/// A statement that should run only sometimes.
fn make_conditional(code: Code, statement: &Statement, edits: &mut Proposals) {
    let (outline, span) = (code.outline, &statement.span);
    let text = outline.text(span);
    let is_own_line = outline.tokens[span.start].starts_line
        && outline.at(span.end) != ";"
        && outline.blocks[statement.parent].is_open;
    let runs_often = outline
        .surrounding(statement.parent)
        .any(|block| matches!(block.scope, Scope::Loop | Scope::Function));
    if statement.form == Form::Simple && is_own_line && runs_often && !text.contains('\n') {
        for (test, cost) in borrowed_tests(code, span.start) {
            let guarded = code.spell(format!("if {test}: {text}"), format!("if ({test}) {text}"));
            edits.replace(cost + 6, span, guarded);
        }
    }
}

fn vary_whole(code: Code, condition: &Span, edits: &mut Proposals) {
    let outline = code.outline;
    let text = outline.text(condition);
    let (and, or) = code.spell(("and", "or"), ("&&", "||"));
    edits.replace(27, condition, code.negation(text));
    let truth = if code.language() == Language::C {
        "1"
    } else {
        code.spell("True", "true")
    };
    edits.replace(27, condition, truth);
    let is_loose = outline.find(condition, "or || ? if = := ,").is_some();
    let whole = if is_loose {
        format!("({text})")
    } else {
        text.to_owned()
    };
    for (guard, cost) in guards(code, condition) {
        edits.replace(cost, condition, format!("{guard} {and} {whole}"));
    }
    // The step of a counting loop is seldom short of a test.
    let extra = if outline.before(condition.start) == ";" {
        10
    } else {
        0
    };
    for (test, cost) in borrowed_tests(code, condition.start) {
        if !text.contains(&test) {
            let cost = cost + extra;
            edits.replace(cost, condition, format!("{whole} {and} {test}"));
            edits.replace(cost + 1, condition, format!("{test} {or} {whole}"));
        }
    }
}

/// Tests that keep a condition's own indices and containers in range.
fn guards(code: Code, condition: &Span) -> Vec<(String, u32)> {
    let outline = code.outline;
    let mut guards = Vec::new();
    for token in condition.clone() {
        let Some(variable) = code
            .variable(token)
            .filter(|variable| !variable.is_scalar())
        else {
            continue;
        };
        let name = variable.name;
        let size = match code.language() {
            Language::Python => Some(format!("len({name})")),
            Language::JavaScript => Some(format!("{name}.length")),
            Language::Java if variable.class.ends_with("[]") => Some(format!("{name}.length")),
            _ => (!variable.class.ends_with("[]")).then(|| format!("{name}.size()")),
        };
        let open = if among(outline.at(token + 2), "get at") {
            token + 3
        } else {
            token + 1
        };
        let is_indexed = outline.at(token + 1) == "[" || open > token + 1;
        let index = outline.inside(open);
        if is_indexed
            && outline.find(&index, ": , ++ --").is_none()
            && index.clone().any(|at| code.variable(at).is_some())
        {
            let index = outline.text(&index);
            let second = outline.after(open);
            if outline.at(second) == "[" && !code.language().is_c() {
                let column = outline.text(&outline.inside(second));
                let both = code.spell(
                    format!("{index} < len({name}) and {column} < len({name}[0])"),
                    format!("{index} < {name}.length && {column} < {name}[0].length"),
                );
                guards.push((both, 23));
            }
            guards.extend(size.map(|size| (format!("{index} < {size}"), 22)));
            guards.push((format!("{index} >= 0"), 28));
            if outline.at(outline.after(open)) != "[" {
                let bounds = code
                    .variables
                    .visible_at(token)
                    .filter(|bound| bound.is_scalar() && bound.name != index);
                guards.extend(
                    bounds
                        .take(16)
                        .map(|bound| (format!("{index} < {}", bound.name), 33)),
                );
            }
        } else if !variable.is_function() {
            guards.extend(size.map(|size| (format!("{size} > 0"), 22)));
        }
    }
    guards
}

/// Tests that could be made at a token, each with its cost: those that the source makes nearby and
/// their opposites, the bounds of its indices, and the values of its cells.
pub(super) fn borrowed_tests(code: Code, at: usize) -> BTreeMap<String, u32> {
    let outline = code.outline;
    let distance = |span: &Span| outline.distance(span.start, at);
    let mut tests = BTreeMap::new();
    if is_long(outline) {
        return tests;
    }
    let mut add = |test: String, cost: u32| {
        let least = tests.entry(test).or_insert(cost);
        *least = cost.min(*least);
    };
    for test in code
        .tests()
        .filter(|test| distance(&test.span) <= REACH && test.span.len() <= 24)
    {
        let is_counting = outline.before(test.span.start) == ";";
        if !is_counting && code.fits_at(&test.span, at) {
            let (text, cost) = (
                outline.text(&test.span),
                37 + distance(&test.span) as u32 / 2,
            );
            add(text.to_owned(), cost);
            add(code.negation(text), cost);
        }
    }
    if let Some(test) = off_centre(code, at) {
        add(test, 26);
    }
    // Such as the four bounds of a cell, which are tested together or not at all.
    let joined = code
        .terms
        .iter()
        .filter(|term| matches!(term.level, Level::And | Level::Or));
    for span in joined
        .map(|term| &term.span)
        .filter(|span| span.len() <= 32)
    {
        if code.fits_at(span, at) && span.clone().all(|token| outline.at(token) != "[") {
            let text = outline.text(span);
            add(format!("({text})"), 31);
            add(code.negation(text), 31);
        }
    }
    for cell in cells(code).filter(|cell| distance(cell) <= 3 && code.fits_at(cell, at)) {
        for value in values_of(code, outline.at(cell.start)) {
            for comparison in ["==", "!="] {
                add(
                    format!("{} {comparison} {value}", outline.text(cell)),
                    35 + distance(cell) as u32,
                );
            }
        }
    }
    let indices = code
        .terms
        .iter()
        .filter(|term| term.place == Place::Index && term.span.len() == 1);
    for index in indices.filter(|index| distance(&index.span) <= 2 && code.fits_at(&index.span, at))
    {
        let Some(variable) = code
            .variable(index.span.start)
            .filter(|variable| variable.is_scalar())
        else {
            continue;
        };
        let limits = code
            .at_level(Level::Comparison)
            .flat_map(|term| &term.operands);
        let limits = limits
            .filter(|limit| limit.len() == 1 && among(outline.before(limit.start), "< >= <= >"));
        for limit in limits
            .filter(|limit| code.fits_at(limit, at))
            .map(|limit| outline.text(limit))
            .chain(["0"])
        {
            for comparison in ["<", ">="] {
                add(format!("{} {comparison} {limit}", variable.name), 39);
            }
        }
    }
    tests
}

/// Within two loops over the 3 x 3 square around a cell: that this is not the cell itself.
fn off_centre(code: Code, at: usize) -> Option<String> {
    let outline = code.outline;
    let mut loops: Vec<&Block> = (outline.blocks.iter())
        .filter(|block| block.scope == Scope::Loop && block.span.contains(&at))
        .collect();
    loops.sort_by_key(|block| block.span.start);
    let differs = |block: &Block| {
        let mut header = block.header.clone();
        let counter = header.find_map(|token| code.variable(token))?.name;
        let minus = header.find(|&at| outline.at(at) == "-" && outline.at(at + 1) == "1")?;
        let centre = code.variable(minus - 1).map_or("0", |centre| centre.name);
        Some(format!("{counter} != {centre}"))
    };
    let [.., rows, columns] = loops[..] else {
        return None;
    };
    let or = code.spell("or", "||");
    Some(format!("({} {or} {})", differs(rows)?, differs(columns)?))
}
