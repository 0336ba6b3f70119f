//! Reads the declarations of C, C++, Java and JavaScript.

use super::{Declarator, Kind, Language, Outline, Role, Span, among};

impl Outline<'_> {
    /// If the span is a declaration, where its first declarator starts.
    pub(super) fn first_declared(&self, span: &Span) -> Option<usize> {
        if !self.language.is_typed() {
            let declares = !span.is_empty() && among(self.at(span.start), "let const var");
            return declares.then_some(span.start + 1);
        }
        // The last name that follows another, with only stars and such between the two.
        let (mut declared, mut follows_name) = (None, false);
        for at in self.top_level(span) {
            match self.at(at) {
                _ if self.is(at, Kind::Name) => {
                    declared = follows_name.then_some(at).or(declared);
                    follows_name = true;
                }
                "::" | "." => (declared, follows_name) = (None, false),
                "*" | "&" | "..." if follows_name => {}
                "&&" if self.before(at) == "auto" => {}
                "[" if self.inside(at).is_empty() && self.is(at + 2, Kind::Name) => {}
                "[" if self.inside(at).is_empty()
                    && self.at(at + 2) == "["
                    && self.language == Language::Java => {}
                "[" if among(self.before(at), "auto & &&") => return Some(at),
                "(" if self.at(at + 1) == "*" && among(self.before(at), "int char bool long") => {
                    return Some(at);
                }
                "=" | "," | "[" | "(" | "{" => break,
                _ => return None,
            }
        }
        declared
    }

    /// `stands_alone` is false in the header of a loop or an `if`.
    pub(super) fn declare(
        &mut self,
        statement: usize,
        span: &Span,
        visible: Span,
        stands_alone: bool,
    ) {
        if let Some(first) = self.first_declared(span) {
            let names = first..span.end;
            self.declare_names(statement, span.start..first, &names, visible, stands_alone);
        }
    }

    pub(super) fn declare_names(
        &mut self,
        statement: usize,
        specifiers: Span,
        names: &Span,
        visible: Span,
        stands_alone: bool,
    ) {
        for part in self.split(names, ",") {
            let owner = stands_alone.then_some(statement);
            let initialiser = self.add_declarators(specifiers.clone(), &part, &visible, owner);
            let parent = self.statements[statement].parent;
            match self.at(initialiser.start) {
                _ if initialiser.is_empty() => {}
                "=" => self.add_values(statement, initialiser.start + 1..initialiser.end),
                "{" => self.add_values(statement, initialiser),
                // Outside a function it may be a prototype, whose parameters hold no number.
                _ if self.runs(parent)
                    || initialiser.clone().any(|at| self.is(at, Kind::Number)) =>
                {
                    for argument in self.split(&self.inside(initialiser.start), ",") {
                        self.add_values(statement, argument);
                    }
                }
                _ => {}
            }
        }
    }

    /// A list in braces is no expression, but each of its items is.
    fn add_values(&mut self, statement: usize, span: Span) {
        if self.language.is_typed() && self.at(span.start) == "{" {
            for item in self.split(&self.inside(span.start), ",") {
                self.add_values(statement, item);
            }
        } else if !(self.language.is_c() && self.at(span.start).starts_with(['"', '[', '.'])) {
            self.add_site(statement, span, Role::Value);
        }
    }

    /// Adds the name that the part declares, or all the names of a pattern. Returns its initialiser.
    fn add_declarators(
        &mut self,
        specifiers: Span,
        part: &Span,
        visible: &Span,
        statement: Option<usize>,
    ) -> Span {
        let Some(head) = self
            .top_level(part)
            .find(|&at| !among(self.at(at), "* & && ..."))
        else {
            return part.end..part.end;
        };
        let mut end = self.after(head);
        let names: Vec<usize> = (head..end).filter(|&at| self.is(at, Kind::Name)).collect();
        let mut sizes = Vec::new();
        while end < part.end && self.at(end) == "[" {
            sizes.push(self.inside(end));
            end = self.after(end);
        }
        for name in names {
            self.declarators.push(Declarator {
                name,
                specifiers: specifiers.clone(),
                sizes: sizes.clone(),
                initialiser: end..part.end,
                statement,
                visible: visible.clone(),
            });
        }
        end..part.end
    }

    /// `end` is that of the function's body.
    pub(super) fn declare_parameters(&mut self, open: usize, end: usize) {
        for part in self.split(&self.inside(open), ",") {
            let first = self.first_declared(&part).unwrap_or(part.start);
            if first > part.start || !self.language.is_c() {
                self.add_declarators(part.start..first, &(first..part.end), &(open..end), None);
            }
        }
    }

    /// `#define NAME NUMBER`
    pub(super) fn declare_macro(&mut self, statement: usize, start: usize) {
        self.add_site(statement, start + 2..start + 3, Role::Clause);
        self.declarators.push(Declarator {
            name: start + 1,
            specifiers: start..start + 1,
            sizes: Vec::new(),
            initialiser: start + 2..start + 3,
            statement: Some(statement),
            visible: start..self.tokens.len(),
        });
    }
}
