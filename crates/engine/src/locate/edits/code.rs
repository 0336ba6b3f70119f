//! A source with its terms and variables, as every kind of edit reads it.

use crate::locate::syntax::{
    Kind, Language, Level, Outline, Place, Span, Term, Variable, Variables, among,
};

/// All that is known of the source, with the questions that several kinds of edit ask.
#[derive(Clone, Copy)]
pub(super) struct Code<'o, 'a> {
    pub outline: &'o Outline<'a>,
    pub terms: &'o [Term],
    pub variables: &'o Variables<'a>,
}

impl<'o, 'a> Code<'o, 'a> {
    pub fn language(self) -> Language {
        self.outline.language
    }

    /// One spelling for Python, and one for the others.
    pub fn spell<T>(self, python: T, others: T) -> T {
        if self.outline.is_python() {
            python
        } else {
            others
        }
    }

    pub fn statement(self, code: &str) -> String {
        format!("{code}{}", self.spell("", ";"))
    }

    pub fn variable(self, token: usize) -> Option<&'o Variable<'a>> {
        self.variables.used_at(self.outline, token)
    }

    pub fn at_level(self, level: Level) -> impl Iterator<Item = &'o Term> {
        self.terms.iter().filter(move |term| term.level == level)
    }

    /// Whether the variables of the span mean something at another token too.
    pub fn fits_at(self, span: &Span, at: usize) -> bool {
        let mut used = span.clone().filter_map(|token| self.variable(token));
        used.all(|variable| {
            let there = self.variables.named(variable.name, at);
            span.contains(&variable.token) && !self.outline.is_python()
                || there.is_some_and(|there| there.class == variable.class)
        })
    }

    /// In Python, to assign a name anywhere in a function makes it local throughout.
    pub fn may_assign(self, variable: &Variable, block: usize) -> bool {
        let is_own = || variable.visible == self.outline.routine(block).span;
        !variable.is_constant && (!self.outline.is_python() || is_own())
    }

    /// JavaScript's `const` and Java's `final` fix only the name, and leave its cells free.
    pub fn may_fill(self, container: &Variable) -> bool {
        !(container.is_constant && self.language().is_c())
    }

    /// Whether the span is a variable with indices and nothing else, such as `board[r][c]`.
    pub fn is_cell(self, span: &Span) -> bool {
        let indices = || self.outline.top_level(span).skip(1);
        self.variable(span.start)
            .is_some_and(|variable| variable.depth == indices().count())
            && span.len() > 1
            && indices().all(|at| self.outline.at(at) == "[")
    }

    /// Whether one could be added to it, as far as can be told.
    pub fn is_number(self, term: &Term) -> bool {
        let (outline, span) = (self.outline, &term.span);
        let has_text = outline
            .top_level(span)
            .any(|at| outline.is(at, Kind::Quoted));
        if term.level != Level::Atom {
            return matches!(term.level, Level::Sum | Level::Product) && !has_text;
        }
        let last = outline.top_level(span).last().unwrap_or(span.start);
        match (self.variable(span.start), outline.at(last)) {
            (Some(variable), _) if span.len() == 1 => variable.is_scalar(),
            (Some(variable), "[") => {
                self.is_cell(span)
                    && !among(
                        variable.class.trim_end_matches("[]"),
                        "bool boolean string String",
                    )
            }
            (_, "(") => among(
                outline.before(last),
                "len size length abs int min max parseInt nextInt Number sum",
            ),
            (root, member) => {
                let has_owner = root.is_some() || among(outline.at(span.start), "this self");
                let mut fields = self.variables.all().iter();
                let is_other = |field: &Variable| field.name == member && !field.is_scalar();
                has_owner
                    && outline.before(last) == "."
                    && !(self.language().is_typed() && fields.any(is_other))
            }
        }
    }

    /// The parts of conditions that are no longer joined by `and` or `or`.
    pub fn tests(self) -> impl Iterator<Item = &'o Term> {
        self.terms.iter().filter(move |term| {
            let is_group = self.outline.at(term.span.start) == "("
                && self.outline.after(term.span.start) == term.span.end;
            term.place == Place::Tested
                && term.level > Level::And
                && !is_group
                && !is_truth(self.outline.text(&term.span))
        })
    }

    pub fn negation(self, test: &str) -> String {
        format!("{}({test})", self.spell("not ", "!"))
    }
}

pub(super) fn is_truth(text: &str) -> bool {
    among(text, "true false True False 1")
}
