//! Reads the statements of C, C++, Java and JavaScript.

use super::tokens::DEEPEST;
use super::{Form, Kind, Language, Outline, Role, Scope, Span, among};

/// The statement that is being read.
#[derive(Clone, Copy)]
struct Reading {
    statement: usize,
    /// The end of what it stands in.
    limit: usize,
    depth: usize,
}

impl Outline<'_> {
    pub(super) fn read_block(&mut self, block: usize, depth: usize) -> Option<()> {
        let Span { mut start, end } = self.blocks[block].span;
        while start < end {
            start = self.read_statement(block, start..end, depth)?;
        }
        Some(())
    }

    /// Reads the first statement of the span, and returns its end.
    fn read_statement(&mut self, parent: usize, span: Span, depth: usize) -> Option<usize> {
        if depth > DEEPEST || span.is_empty() {
            return None;
        }
        let (start, statement) = (span.start, self.add_statement(parent, span.start));
        let reading = Reading {
            statement,
            limit: span.end,
            depth: depth + 1,
        };
        let head = start..self.after(start + 1);
        let (form, end) = match self.at(start) {
            "#define" => {
                self.declare_macro(statement, start);
                (Form::Declaration, start + 3)
            }
            _ if self.is(start, Kind::Directive) => (Form::Inert, start + 1),
            ";" => (Form::Inert, start + 1),
            "{" => (
                Form::Compound,
                self.read_body(reading, Scope::Branch, start..start)?,
            ),
            "if" => (Form::If, self.read_branches(reading, start)?),
            "while" | "for" => (Form::Loop, self.read_loop(reading, start)?),
            "do" => (Form::Loop, self.read_do(reading, start)?),
            "switch" => {
                self.read_site(reading, self.inside(start + 1), Role::Value)?;
                (
                    Form::Compound,
                    self.read_body(reading, Scope::Branch, head)?,
                )
            }
            "try" => (Form::Compound, self.read_try(reading, start)?),
            "case" | "default" if self.runs(parent) => match self.find(&span, ": ->")? {
                colon if self.at(colon) == ":" => (Form::Inert, colon + 1),
                arrow => (
                    Form::Inert,
                    self.read_body(reading, Scope::Branch, start..arrow + 1)?,
                ),
            },
            _ if self.at(start + 1) == ":" => (Form::Inert, start + 2),
            _ if self.is_loop_macro(parent, &head) => {
                self.add_site(statement, self.inside(start + 1), Role::Clause);
                (Form::Loop, self.read_body(reading, Scope::Loop, head)?)
            }
            _ => self.read_plain(reading, start)?,
        };
        self.statements[statement].form = form;
        self.statements[statement].span.end = end;
        (end <= span.end).then_some(end)
    }

    /// Such as `rep(i, n)` before a statement.
    fn is_loop_macro(&self, parent: usize, head: &Span) -> bool {
        let next = self.tokens.get(head.end);
        self.language.is_c()
            && self.runs(parent)
            && self.is(head.start, Kind::Name)
            && self.at(head.start + 1) == "("
            && next.is_some_and(|next| {
                next.text == "{" || matches!(next.kind, Kind::Name | Kind::Keyword)
            })
    }

    /// Reads the block after a header, with or without braces, and returns its end.
    fn read_body(&mut self, reading: Reading, scope: Scope, header: Span) -> Option<usize> {
        let (start, owner) = (header.end, Some(reading.statement));
        if self.at(start) == "{" {
            let block = self.add_block(scope, header, self.inside(start), owner);
            self.read_block(block, reading.depth)?;
            return Some(self.after(start));
        }
        let block = self.add_block(scope, header, start..reading.limit, owner);
        self.blocks[block].is_open = false;
        let end = self.read_statement(block, start..reading.limit, reading.depth)?;
        self.blocks[block].span.end = end;
        Some(end)
    }

    fn read_branches(&mut self, reading: Reading, mut start: usize) -> Option<usize> {
        loop {
            let word = start + usize::from(self.at(start) == "else");
            if self.at(word) != "if" {
                return self.read_body(reading, Scope::Branch, start..word);
            }
            let open = self.find(&(word..reading.limit), "(")?;
            let header = start..self.after(open);
            self.read_condition(reading, self.inside(open))?;
            start = self.read_body(reading, Scope::Branch, header)?;
            if self.at(start) != "else" {
                return Some(start);
            }
        }
    }

    fn read_condition(&mut self, reading: Reading, span: Span) -> Option<()> {
        // Without a value, `a & b` only looks like a declaration.
        if self.first_declared(&span).is_some() && self.find(&span, "=").is_some() {
            let visible = span.start..reading.limit;
            self.declare(reading.statement, &span, visible, false);
            return Some(());
        }
        self.read_site(reading, span, Role::Condition)
    }

    fn read_loop(&mut self, reading: Reading, start: usize) -> Option<usize> {
        let open = self.find(&(start..reading.limit), "(")?;
        let (header, inside) = (start..self.after(open), self.inside(open));
        let (first_declarator, statement) = (self.declarators.len(), reading.statement);
        let opening = match &self.split(&inside, ";")[..] {
            _ if self.at(start) == "while" => {
                self.read_condition(reading, inside)?;
                0..0
            }
            [opening, condition, step] => {
                self.read_site(reading, condition.clone(), Role::Condition)?;
                self.add_site(statement, step.clone(), Role::Clause);
                opening.clone()
            }
            _ => {
                let word = self.find(&inside, ": of in")?;
                self.read_site(reading, word + 1..inside.end, Role::Clause)?;
                inside.start..word
            }
        };
        if self.first_declared(&opening).is_some() {
            self.declare(statement, &opening, opening.clone(), false);
        } else {
            self.add_site(statement, opening, Role::Clause);
        }
        let own = first_declarator..self.declarators.len();
        let end = self.read_body(reading, Scope::Loop, header)?;
        for declarator in &mut self.declarators[own] {
            declarator.visible.end = end;
        }
        Some(end)
    }

    fn read_do(&mut self, reading: Reading, start: usize) -> Option<usize> {
        let open = self.read_body(reading, Scope::Loop, start..start + 1)? + 1;
        self.read_site(reading, self.inside(open), Role::Condition)?;
        let end = self.after(open);
        Some(end + usize::from(self.at(end) == ";"))
    }

    fn read_try(&mut self, reading: Reading, mut start: usize) -> Option<usize> {
        loop {
            let open = self.find(&(start..reading.limit), "{")?;
            start = self.read_body(reading, Scope::Branch, start..open)?;
            if !among(self.at(start), "catch finally") {
                return Some(start);
            }
        }
    }

    /// A definition, a declaration or an expression.
    fn read_plain(&mut self, reading: Reading, start: usize) -> Option<(Form, usize)> {
        let (statement, end) = (reading.statement, self.plain_end(start..reading.limit));
        let parent = self.statements[statement].parent;
        if let Some(open) = self.find(&(start..end), "{")
            && let Some(scope) = self.defined_by(parent, &(start..open))
        {
            return self.read_definition(reading, scope, start..open);
        }
        let span = start..end - usize::from(self.before(end) == ";");
        let calls_constructor = among(self.at(start), "this super") && self.at(start + 1) == "(";
        if calls_constructor || among(self.at(start), "import package using typedef export enum") {
            return Some((Form::Inert, end));
        }
        let form = if self.first_declared(&span).is_some() {
            let block = &self.blocks[parent];
            let is_hoisted = block.scope == Scope::Class || self.language == Language::JavaScript;
            let from = if is_hoisted { block.span.start } else { start };
            self.declare(statement, &span, from..block.span.end, true);
            Form::Declaration
        } else if self.runs(parent) {
            self.add_site(statement, span.clone(), Role::Clause);
            Form::Simple
        } else {
            Form::Inert
        };
        self.read_nested(reading, span)?;
        Some((form, end))
    }

    fn plain_end(&self, span: Span) -> usize {
        let starts_anew = |at: usize| {
            let (previous, token) = (&self.tokens[at - 1], &self.tokens[at]);
            let opens =
                matches!(token.kind, Kind::Name | Kind::Keyword) || among(token.text, "++ --");
            let is_whole = previous.ends_operand() && !among(previous.text, "let const var");
            token.starts_line
                && (among(previous.text, "break continue return")
                    || is_whole && opens && !among(token.text, "in of instanceof"))
        };
        let end = self.top_level(&span).find_map(|at| match self.at(at) {
            ";" => Some(at + 1),
            _ if self.language != Language::JavaScript || at == span.start => None,
            word => (word == "else" || starts_anew(at)).then_some(at),
        });
        end.unwrap_or(span.end)
    }

    /// What the braces after this header hold, if they are a definition's.
    fn defined_by(&self, parent: usize, header: &Span) -> Option<Scope> {
        let has = |words| self.find(header, words).is_some();
        if has("enum return new") || (has("=") && !has("operator")) {
            None
        } else if has("record") || (has("class struct union interface namespace") && !has("(")) {
            // `struct point p{1, 2}` is rare enough to be misread.
            Some(Scope::Class)
        } else if self.runs(parent) {
            let word = header.start + usize::from(self.at(header.start) == "async");
            (self.at(word) == "function").then_some(Scope::Function)
        } else {
            (has("(") || self.text(header) == "static").then_some(Scope::Function)
        }
    }

    fn read_definition(
        &mut self,
        reading: Reading,
        scope: Scope,
        mut header: Span,
    ) -> Option<(Form, usize)> {
        // A constructor's members may be given their values in braces.
        while scope == Scope::Function
            && among(self.at(self.after(header.end)), ", {")
            && self.language == Language::Cpp
        {
            header.end = self.find(&(self.after(header.end)..reading.limit), "{")?;
        }
        let mut end = self.read_body(reading, scope, header.clone())?;
        if scope == Scope::Function {
            let parameters = self.top_level(&header).find(|&at| self.at(at) == "(");
            parameters.inspect(|&open| self.declare_parameters(open, end));
        } else if self.language.is_c() && self.find(&header, "namespace").is_none() {
            let names = end..self.find(&(end..reading.limit), ";")?;
            end = names.end + 1;
            let visible = names.start..reading.limit;
            self.declare_names(reading.statement, header, &names, visible, true);
        }
        Some((Form::Definition, end))
    }

    fn read_site(&mut self, reading: Reading, span: Span, role: Role) -> Option<()> {
        self.add_site(reading.statement, span.clone(), role);
        self.read_nested(reading, span)
    }

    /// Reads the bodies of the functions within an expression.
    fn read_nested(&mut self, reading: Reading, span: Span) -> Option<()> {
        let mut at = span.start;
        while at < span.end {
            let Some((scope, parameters)) = self.nested_at(at) else {
                at += 1;
                continue;
            };
            at = self.read_body(reading, scope, parameters..at)?;
            if self.at(parameters) == "(" && scope == Scope::Function {
                self.declare_parameters(parameters, at);
            }
        }
        Some(())
    }

    /// If the token opens the body of a lambda or such, what that is and where its parameters start.
    fn nested_at(&self, open: usize) -> Option<(Scope, usize)> {
        if self.at(open) != "{" || open < 2 {
            return None;
        }
        let opener = |at: usize| self.tokens[at].partner;
        match (self.language, self.before(open)) {
            (Language::JavaScript, "=>") | (Language::Java, "->") => {
                Some((Scope::Function, opener(open - 2)))
            }
            (Language::JavaScript, ")") => Some((Scope::Function, opener(open - 1))),
            (Language::Java, ")") => Some((Scope::Class, opener(open - 1))),
            (Language::Cpp, _) => {
                let is_suffix =
                    |at: usize| self.is(at, Kind::Name) || among(self.at(at), "-> :: & *");
                let last = (0..open).rev().find(|&at| !is_suffix(at))?;
                let start = opener(last);
                let is_lambda = match self.at(last) {
                    ")" => self.before(start) == "]",
                    "]" => last + 1 == open && among(self.at(start + 1), "& ="),
                    _ => false,
                };
                is_lambda.then_some((Scope::Function, start))
            }
            _ => None,
        }
    }
}
