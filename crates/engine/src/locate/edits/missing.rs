//! Statements that were forgotten: a jump, a reset, a mark on a board, or a guard.

use std::collections::BTreeSet;

use super::conditions::borrowed_tests;
use super::names::pairs;
use super::statements::{ends, gap_before, is_usable, leaves_loop, token_at, unindented};
use super::{Code, Gap, Proposals, is_long};
use crate::locate::syntax::{Form, Kind, Language, Level, Place, Scope, Span, among};

/// Longer statements are not tried a second time elsewhere.
const MOST_TOKENS: usize = 40;

pub(super) fn propose(code: Code, edits: &mut Proposals) {
    let outline = code.outline;
    let pairs = pairs(code);
    for (block, own) in outline.blocks.iter().enumerate() {
        let gaps = (0..=own.statements.len()).map(|index| Gap { block, index });
        for gap in gaps.filter(|&gap| is_usable(outline, gap)) {
            let place = Spot {
                code,
                gap,
                token: token_at(outline, gap),
                line: line_of(code, gap),
            };
            place.jump(edits);
            place.mark(edits);
            // In a long source, only where a reset or a first mark is usual.
            if !is_long(outline) || gap.index == 0 || place.next_word() == "while" {
                place.repeat(edits);
                place.reset(edits);
                place.mark_start(&pairs, edits);
                place.guard(edits);
            }
        }
    }
    for test in code.tests() {
        update_set(code, test.statement, &test.span, edits);
    }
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

    /// The variables that hold a number, and are used or declared within a few lines.
    fn numbers_nearby(&self) -> impl Iterator<Item = &str> {
        let (code, reach) = (self.code, 2 * MOST_TOKENS);
        let names = (self.token.saturating_sub(reach)..self.token + reach)
            .filter_map(|at| code.variable(at).filter(|_| self.distance(&(at..at)) <= 3))
            .filter(|own| own.is_scalar() && own.visible.contains(&self.token))
            .map(|own| own.name);
        BTreeSet::from_iter(names).into_iter()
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

    /// A statement that the source has elsewhere.
    fn repeat(&self, edits: &mut Proposals) {
        let (code, outline) = (self.code, self.code.outline);
        let routine = &outline.routine(self.gap.block).span;
        for (index, statement) in outline.statements.iter().enumerate() {
            let span = &statement.span;
            let is_guard = statement.form == Form::If
                && (leaves_loop(outline, index) || outline.text(span).contains("return"));
            let is_call = outline.at(span.start + 1) == "(" && code.variable(span.start).is_some();
            if (statement.form == Form::Simple && !outline.jumps(index) || is_guard)
                && span.len() <= MOST_TOKENS
                && (is_call || outline.routine(statement.parent).span == *routine)
                && (outline.is_in_loop(self.gap.block) || !leaves_loop(outline, index))
                && code.fits_at(span, self.token)
            {
                let cost =
                    if is_call || is_guard { 32 } else { 35 } + self.distance(span).min(16) / 2;
                let cost = self.cost_as_copy(index).unwrap_or(cost);
                edits.insert(cost, self.gap, unindented(outline, index));
            }
        }
    }

    /// If the gap follows the same text as a statement of another block does, one block may be a
    /// copy of the other, with that statement left out.
    fn cost_as_copy(&self, statement: usize) -> Option<u32> {
        let outline = self.code.outline;
        let texts_before = |gap: Gap| {
            let earlier = &outline.blocks[gap.block].statements[..gap.index];
            (earlier.iter().rev()).map(|&other| outline.text(&outline.statements[other].span))
        };
        let (model, previous) = (
            gap_before(outline, statement),
            texts_before(self.gap).next()?,
        );
        let own = outline.text(&outline.statements[statement].span);
        let mut siblings = outline.blocks[self.gap.block].statements.iter();
        if siblings.any(|&other| outline.text(&outline.statements[other].span) == own) {
            return None;
        }
        let steps = texts_before(model)
            .take(3)
            .position(|text| text == previous)?;
        Some(19 + 2 * steps as u32)
    }

    /// A variable that goes back to its first value, or a count that goes on.
    fn reset(&self, edits: &mut Proposals) {
        let (code, outline) = (self.code, self.code.outline);
        let block = &outline.blocks[self.gap.block];
        let is_likely = self.gap.index == 0 && block.scope != Scope::Branch
            || among(self.next_word(), "for while");
        for variable in code
            .variables
            .visible_at(self.token)
            .filter(|variable| !variable.is_function())
        {
            let name = variable.name;
            let uses = (0..outline.tokens.len()).filter(|&at| outline.at(at) == name);
            let distance = uses
                .map(|at| self.distance(&(at..at)))
                .min()
                .unwrap_or(0)
                .min(12);
            let cost = if is_likely { 24 } else { 29 } + distance;
            if block.scope == Scope::File
                || !outline.is_in_loop(self.gap.block)
                    && block.scope != Scope::Function
                    && distance > 3
            {
                continue;
            }
            if !variable.is_scalar() && !among(&variable.class, "bool boolean") {
                let clear = match code.language() {
                    _ if variable.is_constant && code.language().is_c() => None,
                    Language::C | Language::Cpp if variable.class.ends_with("[]") => {
                        Some(format!("__builtin_memset({name}, 0, sizeof {name})"))
                    }
                    Language::Java if among(&variable.class, "scalar[][] long[][] boolean[][]") => {
                        let zero = if variable.class.starts_with("boolean") {
                            "false"
                        } else {
                            "0"
                        };
                        Some(format!(
                            "for (var each : {name}) java.util.Arrays.fill(each, {zero})"
                        ))
                    }
                    Language::JavaScript => Some(format!("{name}.length = 0")),
                    _ => (0..outline.tokens.len())
                        .any(|at| {
                            outline.at(at) == name
                                && among(
                                    outline.at(at + 2),
                                    "append add push_back insert put offer",
                                )
                        })
                        .then(|| format!("{name}.clear()")),
                };
                let is_last = self.next_word().is_empty();
                if let Some(clear) = clear.filter(|_| is_likely || is_last || distance <= 2) {
                    edits.insert(cost + 2, self.gap, code.statement(&clear));
                }
            } else if code.may_assign(variable, self.gap.block) {
                for value in values_of(code, name)
                    .into_iter()
                    .filter(|_| is_likely || distance <= 6)
                {
                    edits.insert(
                        cost + 2,
                        self.gap,
                        code.statement(&format!("{name} = {value}")),
                    );
                }
                if distance <= 3 && variable.is_scalar() {
                    edits.insert(
                        33 + distance,
                        self.gap,
                        code.statement(&format!("{name} += 1")),
                    );
                    edits.insert(
                        36 + distance,
                        self.gap,
                        code.statement(&format!("{name} -= 1")),
                    );
                }
            }
        }
    }

    /// A cell that the source uses nearby, which gets one of its board's values or some number.
    fn mark(&self, edits: &mut Proposals) {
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
    fn mark_start(&self, pairs: &BTreeSet<(&str, &str)>, edits: &mut Proposals) {
        let (code, outline) = (self.code, self.code.outline);
        let starts = among(self.next_word(), "while for do") && !outline.is_in_loop(self.gap.block);
        let is_here = |name: &str| {
            code.variables
                .named(name, self.token)
                .is_some_and(|variable| variable.is_scalar())
        };
        let is_near = |name: &str| {
            (self.token.saturating_sub(12)..self.token + 24).any(|at| outline.at(at) == name)
        };
        let named = pairs
            .iter()
            .filter(|pair| is_here(pair.0) && is_here(pair.1) && (starts || is_near(pair.0)));
        let corners = [("0", "0"), ("1", "1")].into_iter().filter(|_| starts);
        for (row, column) in corners.chain(named.copied()) {
            for board in code
                .variables
                .visible_at(self.token)
                .filter(|board| board.depth == 2 && !board.is_constant)
            {
                let cost = if self.next_word() == "while" {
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

    fn guard(&self, edits: &mut Proposals) {
        let code = self.code;
        if !code.outline.is_in_loop(self.gap.block) || self.next_word().is_empty() {
            return;
        }
        for (test, cost) in borrowed_tests(code, self.token) {
            let guard = code.spell(
                format!("if {test}: continue"),
                format!("if ({test}) continue;"),
            );
            edits.insert(cost + 5, self.gap, guard);
        }
    }
}

/// The statements with which the function, or the program, could end at a token of a block.
pub(super) fn exits(code: Code, block: usize, at: usize) -> BTreeSet<String> {
    let (outline, routine) = (code.outline, code.outline.routine(block));
    if routine.scope != Scope::Function {
        return BTreeSet::from([code.spell("raise SystemExit", "process.exit();").to_owned()]);
    }
    let returns = (0..outline.statements.len()).filter(|&index| {
        let statement = &outline.statements[index];
        outline.at(statement.span.start) == "return"
            && outline.routine(statement.parent).span == routine.span
            && code.fits_at(&statement.span, at)
    });
    let mut exits: BTreeSet<String> = returns
        .take(6)
        .map(|index| unindented(outline, index))
        .collect();
    if !code.language().is_typed() || outline.find(&routine.header, "void").is_some() {
        exits.insert(code.statement("return"));
    } else if outline.find(&routine.header, "main").is_some() {
        exits.insert(code.statement("return 0"));
    }
    exits
}

/// Every use of a board's cell, such as `board[r][c]`, that has no effect of its own.
pub(super) fn cells<'o>(code: Code<'o, '_>) -> impl Iterator<Item = &'o Span> {
    let spans = code.at_level(Level::Atom).map(|atom| &atom.span);
    spans.filter(move |span| {
        let outline = code.outline;
        span.len() > 3
            && code.is_cell(span)
            && !(span.start..span.end).any(|at| among(outline.at(at), "++ -- :"))
    })
}

/// The constants that a variable or its cells are given, or compared with.
pub(super) fn values_of(code: Code, name: &str) -> BTreeSet<String> {
    let outline = code.outline;
    let is_constant = |span: &Span| {
        let last = span.end - 1;
        let is_named = code.variable(last).is_some_and(|variable| {
            variable.is_constant
                || variable.name.len() > 2 && variable.name.to_uppercase() == variable.name
        });
        let is_plain = outline.is(last, Kind::Number)
            || outline.is(last, Kind::Quoted)
            || among(outline.at(last), "true false True False None null");
        (span.len() == 1 || span.len() == 2 && outline.at(span.start) == "-")
            && (is_plain || is_named)
    };
    let mut values = BTreeSet::new();
    let binary = code
        .terms
        .iter()
        .filter(|term| matches!(term.level, Level::Assignment | Level::Comparison));
    for term in binary.filter(|term| {
        outline.at(term.span.start) == name
            && among(outline.at(term.operators[0]), "= == != === !==")
    }) {
        values.extend(
            Some(&term.operands[1])
                .filter(|value| !value.is_empty() && is_constant(value))
                .map(|value| outline.text(value)),
        );
    }
    for declarator in outline
        .declarators
        .iter()
        .filter(|declarator| outline.at(declarator.name) == name)
    {
        let value = declarator.initialiser.start + 1..declarator.initialiser.end;
        values.extend((!value.is_empty() && is_constant(&value)).then(|| outline.text(&value)));
    }
    let is_used = code
        .terms
        .iter()
        .any(|term| term.place == Place::Target && outline.at(term.span.start) == name);
    if values
        .iter()
        .any(|value| among(value, "true false True False"))
    {
        values.extend(code.spell(["True", "False"], ["true", "false"]));
    } else if is_used {
        values.insert("0");
    }
    values.into_iter().take(5).map(str::to_owned).collect()
}

/// An item that is looked up in a set, and then neither added nor removed.
fn update_set(code: Code, statement: usize, test: &Span, edits: &mut Proposals) -> Option<()> {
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
    let before = gap_before(outline, statement);
    let after = Gap {
        index: before.index + 1,
        ..before
    };
    let starts = outline.statements[statement]
        .blocks
        .iter()
        .map(move |&block| ends(outline, block)[0]);
    starts
        .chain([after])
        .filter(move |&gap| is_usable(outline, gap))
}
