//! Numbers that are a little off, and terms that are missing or too many.

use std::collections::BTreeSet;

use super::{Change, Code, Hints, Proposals};
use crate::locate::syntax::{Kind, Language, Level, Outline, Place, Span, Term, among};

pub(super) fn propose(code: Code, hints: &Hints, edits: &mut Proposals) {
    let outline = code.outline;
    let literals = |kind| {
        code.terms
            .iter()
            .filter(move |term| term.span.len() == 1 && outline.is(term.span.start, kind))
    };
    let texts = |kind| literals(kind).map(|term| outline.text(&term.span));
    let numbers: BTreeSet<i64> = texts(Kind::Number)
        .filter_map(|text| text.parse().ok())
        .collect();
    let words: BTreeSet<&str> = texts(Kind::Quoted).filter(|text| text.len() <= 5).collect();
    for term in code.terms.iter().filter(|term| term.place != Place::Target) {
        let text = outline.text(&term.span);
        if let Ok(number) = text.parse() {
            vary_number(code, term, number, &numbers, edits);
            restate(term, number, &hints.stated, edits);
        } else if words.contains(text) && outline.at(term.span.start.wrapping_sub(2)) != "require" {
            let is_alike = |word: &&&str| {
                !code.language().is_typed() || word.bytes().next() == text.bytes().next()
            };
            for word in words.iter().filter(is_alike).take(12) {
                edits.replace(23, &term.span, *word);
            }
        } else if code.is_number(term) {
            vary_amount(code, term, edits);
        }
        match term.level {
            Level::Sum | Level::Product => vary_arithmetic(code, term, edits),
            Level::Atom if outline.at(term.span.start) == "-" && term.span.len() > 1 => {
                edits.replace(
                    20,
                    &term.span,
                    outline.text(&(term.span.start + 1..term.span.end)),
                );
            }
            _ => {}
        }
    }
    shift_pairs(code, edits);
}

fn vary_number(
    code: Code,
    term: &Term,
    number: i64,
    others: &BTreeSet<i64>,
    edits: &mut Proposals,
) {
    let near = [(1, 13), (-1, 13), (2, 27), (-2, 27), (3, 38), (-3, 38)];
    let mut values = near
        .map(|(step, cost)| (number.saturating_add(step), cost))
        .to_vec();
    values.extend([(0, 24), (1, 27), (-1, 28), (number.saturating_neg(), 21)]);
    if number >= 4 {
        values.extend([
            (number / 2, 24),
            (number.saturating_mul(2), 26),
            (number.saturating_mul(10), 22),
        ]);
    }
    if number >= 20 {
        values.extend([(number / 10, 26), (number.saturating_mul(1000), 26)]);
    }
    let few = others.iter().take(16);
    values.extend(few.map(|&other| (other, if number > 2 && other > 2 { 30 } else { 40 })));
    let is_operand = matches!(term.place, Place::Addend | Place::Factor);
    for (value, cost) in values
        .into_iter()
        .filter(|&(value, _)| i32::try_from(value).is_ok())
    {
        // Only Python counts indices from the end.
        if value >= 0 || !(is_operand || term.place == Place::Index && !code.outline.is_python()) {
            edits.replace(cost, &term.span, value.to_string());
        }
    }
    if number > 1 || term.place != Place::Argument {
        let scalars = code
            .variables
            .visible_at(term.span.start)
            .filter(|variable| variable.is_scalar());
        for variable in scalars.take(24) {
            edits.replace(
                if variable.is_constant { 34 } else { 42 },
                &term.span,
                variable.name,
            );
        }
    }
}

/// A number that the rules do not have, for one of its magnitude that they do.
fn restate(term: &Term, number: i64, stated: &BTreeSet<i64>, edits: &mut Proposals) {
    if number < 3 || stated.contains(&number) {
        return;
    }
    let alike = stated.range(number / 10..=number.saturating_mul(10));
    let cost = if alike.clone().count() <= 3 { 12 } else { 22 };
    for value in alike {
        edits.replace(cost, &term.span, value.to_string());
    }
}

/// For a number that is no literal.
fn vary_amount(code: Code, term: &Term, edits: &mut Proposals) {
    let (span, text) = (&term.span, code.outline.text(&term.span));
    let cost = match term.place {
        Place::Index | Place::Argument => 19,
        Place::Compared | Place::Value => 21,
        Place::Factor => 25,
        Place::Addend if term.level == Level::Atom => {
            edits.replace(38, span, format!("2 * {text}"));
            return;
        }
        _ => return,
    };
    let (open, close) = if term.place == Place::Factor {
        ("(", ")")
    } else {
        ("", "")
    };
    for (step, extra) in [("+ 1", 0), ("- 1", 0), ("+ 2", 18), ("- 2", 18)] {
        edits.replace(cost + extra, span, format!("{open}{text} {step}{close}"));
    }
    let whole = if term.level == Level::Atom {
        text.to_owned()
    } else {
        format!("({text})")
    };
    if term.place != Place::Index {
        edits.replace(32, span, format!("(-{whole})"));
        edits.replace(36, span, format!("(2 * {whole})"));
    }
    if term.level == Level::Sum {
        let owner = if code.language().is_c() || code.outline.is_python() {
            ""
        } else {
            "Math."
        };
        edits.replace(34, span, format!("{owner}abs({text})"));
    }
    let conversions: &[&str] = match code.language() {
        Language::Python => &["int", "str"],
        Language::JavaScript => &["Number", "Math.floor"],
        _ => &[],
    };
    for conversion in conversions.iter().filter(|_| term.place != Place::Index) {
        edits.replace(33, span, format!("{conversion}({text})"));
    }
}

fn vary_arithmetic(code: Code, term: &Term, edits: &mut Proposals) {
    let outline = code.outline;
    for (index, &operator) in term.operators.iter().enumerate() {
        let (left, right) = (&term.operands[index], &term.operands[index + 1]);
        let cost = if outline.text(right) == "1" { 13 } else { 25 };
        edits.replace(cost, &(left.start..right.end), outline.text(left));
        if index == 0 {
            edits.replace(27, &(left.start..right.end), outline.text(right));
        }
        match outline.at(operator) {
            // The remainder of a negative number is negative.
            "%" if !outline.is_python() => {
                let (dividend, size) = (term.span.start..left.end, outline.text(right));
                let raised = format!("({} % {size} + {size})", outline.text(&dividend));
                edits.replace(17, &dividend, raised);
            }
            "-" => edits.swap(28, left, right),
            "/" if code.language() == Language::JavaScript => {
                edits.replace(
                    12,
                    &term.span,
                    format!("Math.floor({})", outline.text(&term.span)),
                );
            }
            _ => {}
        }
        // `a / 100 * p` for `a * p / 100`
        if index > 0 && outline.at(operator) == "*" && among(outline.before(left.start), "/ //") {
            let [division, factor] = [left, right].map(|it| outline.text(&(it.start - 1..it.end)));
            edits.replace(
                16,
                &(left.start - 1..right.end),
                format!("{factor} {division}"),
            );
        }
        // `a + b % n` for `(a + b) % n`
        if let (Level::Sum, Some(tighter)) = (term.level, outline.find(right, "% / // *")) {
            let sum = term.span.start..tighter;
            edits.replace(24, &sum, format!("({})", outline.text(&sum)));
        }
    }
}

/// A row and a column that both count from the wrong number.
fn shift_pairs(code: Code, edits: &mut Proposals) {
    let outline = code.outline;
    let amounts: Vec<&Term> = (code.terms.iter())
        .filter(|term| matches!(term.place, Place::Index | Place::Argument | Place::Value))
        .filter(|term| code.is_number(term) || outline.text(&term.span).parse::<u8>().is_ok())
        .collect();
    for first in &amounts {
        let end = first.span.end;
        let next = match (outline.at(end), outline.at(end + 1)) {
            ("]", "[") => end + 2,
            ("," | ";", _) if outline.at(end + 2) == "=" => end + 3,
            (",", _) => end + 1,
            _ if outline.at(end + 1) == "=" => end + 2,
            _ => continue,
        };
        let Some(second) = amounts.iter().find(|term| term.span.start == next) else {
            continue;
        };
        for step in [-1, 1] {
            let shift = |term: &&Term| {
                Change::Replace(term.span.clone(), shifted(outline, &term.span, step))
            };
            let cost = if first.place == Place::Index { 17 } else { 22 };
            edits.add(cost, [first, second].map(shift).into());
        }
    }
}

/// The expression plus one or minus one, as a person would write it.
fn shifted(outline: &Outline, span: &Span, step: i64) -> String {
    let (sign, opposite) = if step > 0 { ("+", "-") } else { ("-", "+") };
    match outline.text(span).parse::<i64>() {
        Ok(number) => (number + step).to_string(),
        _ if span.len() > 2
            && outline.before(span.end) == "1"
            && outline.at(span.end - 2) == opposite =>
        {
            outline.text(&(span.start..span.end - 2)).to_owned()
        }
        _ => format!("{} {sign} 1", outline.text(span)),
    }
}
