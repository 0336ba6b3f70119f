//! One operator or well-known word for another.

use super::parts::{exits, values_of};
use super::{Code, Proposals};
use crate::locate::syntax::{Kind, Language, Level, Place, Scope, Term, among};

/// An operator, and each that may have been meant, with its cost.
const OPERATORS: &[(&str, &[(&str, u32)])] = &[
    (
        "<",
        &[("<=", 10), (">", 20), (">=", 24), ("==", 28), ("!=", 28)],
    ),
    ("<=", &[("<", 10), (">=", 20), (">", 24), ("==", 22)]),
    (
        ">",
        &[(">=", 10), ("<", 20), ("<=", 24), ("==", 26), ("!=", 22)],
    ),
    (">=", &[(">", 10), ("<=", 20), ("<", 24), ("==", 22)]),
    (
        "==",
        &[(">=", 14), ("<=", 18), ("!=", 19), (">", 26), ("<", 28)],
    ),
    (
        "===",
        &[
            (">=", 14),
            ("==", 14),
            ("<=", 18),
            ("!==", 19),
            (">", 26),
            ("<", 28),
        ],
    ),
    (
        "!=",
        &[("==", 19), (">", 20), ("<", 22), (">=", 28), ("<=", 28)],
    ),
    (
        "!==",
        &[
            ("!=", 14),
            ("===", 19),
            (">", 20),
            ("<", 22),
            (">=", 28),
            ("<=", 28),
        ],
    ),
    ("in", &[("not in", 22)]),
    ("not in", &[("in", 22)]),
    ("is", &[("==", 12)]),
    ("is not", &[("!=", 12)]),
    ("and", &[("or", 16)]),
    ("or", &[("and", 16)]),
    ("&&", &[("||", 16)]),
    ("||", &[("&&", 16)]),
    ("+", &[("-", 18), ("*", 34)]),
    ("-", &[("+", 18)]),
    ("*", &[("+", 30), ("/", 36)]),
    ("/", &[("%", 28), ("*", 34)]),
    ("//", &[("%", 28), ("*", 34)]),
    ("%", &[("/", 30)]),
    ("&", &[("|", 28), ("^", 32)]),
    ("|", &[("&", 28), ("^", 32)]),
    ("^", &[("&", 32), ("|", 32)]),
    ("+=", &[("=", 19), ("-=", 20), ("*=", 30)]),
    ("-=", &[("+=", 20), ("=", 24)]),
    ("*=", &[("+=", 26), ("=", 30)]),
    ("/=", &[("%=", 28)]),
    ("|=", &[("=", 26), ("&=", 26)]),
    ("&=", &[("=", 26), ("|=", 26)]),
];

/// Names of the standard libraries, and constants, that are taken for one another.
const WORDS: &[(&str, &str)] = &[
    ("true", "false"),
    ("True", "False"),
    ("min", "max"),
    ("any", "all"),
    ("some", "every"),
    ("floor", "ceil"),
    ("greater", "less"),
    ("front", "back"),
    ("first", "second"),
    ("push_back", "push_front"),
    ("pop_back", "pop_front"),
    ("addFirst", "addLast"),
    ("offerFirst", "offerLast"),
    ("pollFirst", "pollLast"),
    ("peekFirst", "peekLast"),
    ("getFirst", "getLast"),
    ("removeFirst", "removeLast"),
    ("poll", "peek"),
    ("poll", "pollLast"),
    ("peek", "peekLast"),
    ("add", "addFirst"),
    ("offer", "offerFirst"),
    ("pop", "popleft"),
    ("append", "appendleft"),
    ("append", "extend"),
    ("extend", "extendleft"),
    ("pop", "shift"),
    ("push", "unshift"),
    ("slice", "splice"),
];
/// The words of which only one language has both.
const DIALECT: &[(&str, Language)] = &[
    ("popleft appendleft extend extendleft", Language::Python),
    ("shift unshift splice", Language::JavaScript),
    ("addFirst", Language::Java),
    ("first second", Language::Cpp),
];

pub(super) fn propose(code: Code, edits: &mut Proposals) {
    for term in code.terms {
        for &operator in &term.operators {
            replace_operator(code, term, operator, edits);
        }
        if term.level == Level::Atom {
            for token in code.outline.top_level(&term.span) {
                replace_word(code, token, edits);
                replace_step(code, term, token, edits);
            }
        }
    }
    for statement in 0..code.outline.statements.len() {
        replace_jump(code, statement, edits);
    }
}

fn replace_operator(code: Code, term: &Term, operator: usize, edits: &mut Proposals) {
    let (outline, old) = (code.outline, code.outline.at(operator));
    let has_text = outline
        .top_level(&term.span)
        .any(|at| outline.at(at).starts_with('"'));
    let is_textual = has_text && code.language().is_typed();
    let others = OPERATORS
        .iter()
        .find(|entry| entry.0 == old && term.level != Level::Phrase);
    for &(new, cost) in others.map_or(&[][..], |entry| entry.1) {
        let is_division = new == "/" && outline.is_python();
        if !is_textual || among(new, "== !=") {
            edits.replace_token(cost, operator, if is_division { "//" } else { new });
        }
    }
    // Only Python has a colon that is no part of a value.
    let marks = code.spell(", :", ",");
    let is_plain = term.operators.len() == 1 && outline.find(&term.span, marks).is_none();
    if old == "=" && is_plain && term.place == Place::Unused {
        keep_flag(code, term, edits);
    }
    match (old, term.place) {
        ("/", _) if outline.is_python() => edits.replace_token(10, operator, "//"),
        ("=", Place::Tested) => edits.replace_token(8, operator, "=="),
        ("==", Place::Unused) if is_plain => edits.replace_token(6, operator, "="),
        ("=", Place::Unused) if is_plain && is_summable(code, term) => {
            edits.replace_token(19, operator, "+=");
            edits.replace_token(32, operator, "-=");
            let [target, value] = [0, 1].map(|side| outline.text(&term.operands[side]));
            let (cost, owner) = match code.language() {
                Language::Python | Language::Cpp => (24, ""),
                Language::Java | Language::JavaScript => (24, "Math."),
                Language::C => return,
            };
            for extreme in ["max", "min"] {
                edits.replace(
                    cost,
                    &term.operands[1],
                    format!("{owner}{extreme}({target}, {value})"),
                );
            }
        }
        ("==" | "!=", _) if is_plain && code.language() == Language::Java => {
            let [left, right] = [0, 1].map(|side| outline.text(&term.operands[side]));
            let is_boxed = |side: &str| side.ends_with(')') || side.starts_with('"');
            if is_boxed(left) || is_boxed(right) {
                let not = if old == "!=" { "!" } else { "" };
                edits.replace(
                    14,
                    &term.span,
                    format!("{not}java.util.Objects.equals({left}, {right})"),
                );
            }
        }
        _ => {}
    }
}

/// A flag that each turn of a loop overwrites, where any turn should decide it.
fn keep_flag(code: Code, assignment: &Term, edits: &mut Proposals) {
    let outline = code.outline;
    let [flag, value] = [0, 1].map(|side| outline.text(&assignment.operands[side]));
    if outline.is_in_loop(outline.statements[assignment.statement].parent)
        && !among(value, "true false True False")
        && values_of(code, flag)
            .iter()
            .any(|it| among(it, "true True"))
    {
        for word in code.spell(["or", "and"], ["||", "&&"]) {
            edits.replace(
                17,
                &assignment.operands[1],
                format!("({value}) {word} {flag}"),
            );
        }
    }
}

/// Whether an assignment's target could be added to.
fn is_summable(code: Code, assignment: &Term) -> bool {
    let target = code
        .terms
        .iter()
        .find(|term| term.span == assignment.operands[0]);
    let value = code.outline.text(&assignment.operands[1]);
    (!code.language().is_typed() || target.is_some_and(|target| code.is_number(target)))
        && !among(value, "true false True False")
        && !among(code.outline.at(assignment.span.start), "( [ { *")
}

fn replace_word(code: Code, token: usize, edits: &mut Proposals) {
    let (outline, old) = (code.outline, code.outline.at(token));
    if !outline.is(token, Kind::Name) || code.variable(token).is_some() {
        return;
    }
    // Java cannot see past a loop that never ends.
    if outline.at(token.wrapping_sub(2)) == "while" || outline.before(token) == "while" {
        return;
    }
    let exists = |word: &&str| {
        DIALECT
            .iter()
            .all(|&(words, language)| !among(word, words) || language == code.language())
    };
    let has_deque = || {
        ["Deque", "LinkedList"]
            .iter()
            .any(|class| outline.source.contains(class))
    };
    let is_offered =
        |word: &&str| !word.ends_with("First") && !word.ends_with("Last") || has_deque();
    let pairs = WORDS
        .iter()
        .flat_map(|&(first, second)| [(first, second), (second, first)]);
    for new in pairs
        .filter(|pair| pair.0 == old)
        .map(|pair| pair.1)
        .filter(exists)
        .filter(is_offered)
    {
        edits.replace_token(18, token, new);
    }
    if outline.at(token + 1) != "(" {
        return;
    }
    let call = token..outline.after(token + 1);
    let other = match (code.language(), outline.text(&call)) {
        (Language::Python, "pop()") => "pop(0)",
        (Language::Python, "pop(0)") => "pop()",
        (Language::Python, "sort()") => "sort(reverse=True)",
        (Language::Python, "sort(reverse=True)") => "sort()",
        (Language::Python, "input()") => "input().strip()",
        (Language::Python, "readline()") => "readline().strip()",
        (Language::JavaScript, "sort()") => "sort((a, b) => a - b)",
        (Language::JavaScript, "toString()") => "toString().trim()",
        _ => return,
    };
    edits.replace(18, &call, other);
}

/// `++` and `--`.
fn replace_step(code: Code, atom: &Term, token: usize, edits: &mut Proposals) {
    let (outline, span) = (code.outline, &atom.span);
    let old = outline.at(token);
    if !among(old, "++ --") {
        return;
    }
    edits.replace_token(22, token, if old == "++" { "--" } else { "++" });
    let is_prefix = token == span.start;
    let operand = if is_prefix {
        span.start + 1..span.end
    } else {
        span.start..token
    };
    let operand = outline.text(&operand);
    if atom.place != Place::Unused {
        let moved = if is_prefix {
            format!("{operand}{old}")
        } else {
            format!("{old}{operand}")
        };
        edits.replace(18, span, moved);
        edits.replace(22, span, operand);
        edits.replace(18, span, format!("({operand} {} 1)", &old[..1]));
    } else {
        edits.replace(34, span, format!("{operand} {}= 2", &old[..1]));
    }
}

/// `break`, `continue` and `return`.
fn replace_jump(code: Code, statement: usize, edits: &mut Proposals) {
    let outline = code.outline;
    let (span, parent) = (
        &outline.statements[statement].span,
        outline.statements[statement].parent,
    );
    if !outline.jumps(statement) || outline.blocks[parent].scope == Scope::Function {
        return;
    }
    if outline.is_in_loop(parent) {
        let cost = if outline.at(span.start) == "return" {
            20
        } else {
            15
        };
        edits.replace(cost, span, code.statement("break"));
        edits.replace(cost, span, code.statement("continue"));
    }
    for exit in exits(code, parent, span.start) {
        edits.replace(20, span, exit);
    }
}
