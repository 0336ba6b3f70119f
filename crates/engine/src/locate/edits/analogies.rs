//! What the source does with one number, and forgets to do with another nearby.

use std::collections::BTreeSet;

use super::{Code, Proposals};
use crate::locate::syntax::{Kind, Level, Place, Term, among};

/// Two numbers are treated alike only within so many lines.
const NEAR: usize = 3;

pub(super) fn propose(code: Code, edits: &mut Proposals) {
    let numbers: Vec<&Term> = (code.at_level(Level::Atom))
        .filter(|term| code.is_number(term))
        .collect();
    for test in code.tests().filter(|test| test.level == Level::Comparison) {
        test_another(code, test, &numbers, edits);
    }
    for term in code.terms {
        let Some((before, after)) = arithmetic_around(code, term) else {
            continue;
        };
        for number in &numbers {
            let span = &number.span;
            if matches!(number.place, Place::Index | Place::Argument | Place::Value)
                && code.outline.distance(term.span.start, span.start) <= NEAR
                && code.fits_at(&term.span, span.start)
            {
                let text = code.outline.text(span);
                edits.replace(36, span, format!("{before}{text}{after}"));
            }
        }
    }
}

/// `a == -1` for `a == -1 or b == -1`, where `b` has just been given its value.
fn test_another(code: Code, test: &Term, numbers: &[&Term], edits: &mut Proposals) {
    let (outline, span) = (code.outline, &test.span);
    let [subject, _] = &test.operands[..] else {
        return;
    };
    let is_counting = outline.before(span.start) == ";";
    if is_counting || !numbers.iter().any(|number| number.span == *subject) {
        return;
    }
    let declared = (outline.declarators.iter())
        .filter(|declarator| !declarator.initialiser.is_empty())
        .filter(|declarator| {
            code.variable(declarator.name)
                .is_some_and(|it| it.is_scalar())
        })
        .map(|declarator| declarator.name..declarator.name + 1);
    let assigned = (numbers.iter())
        .filter(|number| number.place == Place::Target)
        .map(|number| number.span.clone());
    let others: BTreeSet<&str> = (assigned.chain(declared))
        .filter(|other| {
            other.start < span.start && outline.distance(other.start, span.start) <= NEAR
        })
        .filter(|other| code.fits_at(other, span.start))
        .map(|other| outline.text(&other))
        .filter(|&other| other != outline.text(subject))
        .collect();

    let (and, or) = code.spell(("and", "or"), ("&&", "||"));
    let neighbours = [outline.before(span.start), outline.at(span.end)];
    let joiners = match [and, or].map(|word| neighbours.contains(&word)) {
        [true, _] => vec![and],
        [false, true] => vec![or],
        [false, false] => vec![and, or],
    };
    let (text, rest) = (outline.text(span), outline.text(&(subject.end..span.end)));
    for other in others {
        for joiner in &joiners {
            edits.replace(30, span, format!("{text} {joiner} {other} {rest}"));
        }
    }
}

/// The text before and after the number in a mirror such as `7 - top`, or a scale such as `age // 2`.
fn arithmetic_around(code: Code, term: &Term) -> Option<(String, String)> {
    let outline = code.outline;
    let (&operator, last) = (term.operators.last()?, term.operands.last()?);
    let sign = outline.at(operator);
    if sign == "-" && code.variable(last.start).is_some() {
        let whole = term.span.start..operator;
        let is_plain = whole.clone().all(|at| outline.at(at) != "[");
        return is_plain.then(|| (format!("{} - ", outline.text(&whole)), String::new()));
    }
    let is_scale = among(sign, "* / //") && last.len() == 1 && outline.is(last.start, Kind::Number);
    is_scale.then(|| (String::new(), format!(" {sign} {}", outline.text(last))))
}
