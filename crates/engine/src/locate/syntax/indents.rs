//! Reads the statements of Python.

use super::tokens::DEEPEST;
use super::{Form, Kind, Outline, Role, Scope, Span, among};

impl Outline<'_> {
    /// Reads the lines that are indented like the one at `start`, and returns their end.
    pub(super) fn read_indented(
        &mut self,
        block: usize,
        start: usize,
        depth: usize,
    ) -> Option<usize> {
        if depth > DEEPEST {
            return None;
        }
        let (width, mut at) = (self.indent(start).len(), start);
        while at < self.tokens.len() && self.indent(at).len() >= width {
            let line = self.logical_line(at);
            at = if self.colon(&line).is_some() {
                self.read_clauses(block, at, depth)?
            } else {
                self.read_simple_line(block, &line)
            };
        }
        Some(at)
    }

    fn logical_line(&self, start: usize) -> Span {
        let mut later = self.top_level(&(start..self.tokens.len())).skip(1);
        let end = later.find(|&at| self.tokens[at].starts_line);
        start..end.unwrap_or(self.tokens.len())
    }

    /// The colon that ends the header, if the line has one.
    fn colon(&self, line: &Span) -> Option<usize> {
        let openers = "if elif else for while def class try except finally with async case";
        if self.at(line.end - 1) == ":" {
            return Some(line.end - 1);
        }
        let opens = self.is(line.start, Kind::Keyword) && among(self.at(line.start), openers);
        self.find(line, ":").filter(|_| opens)
    }

    fn read_simple_line(&mut self, block: usize, line: &Span) -> usize {
        for part in self
            .split(line, ";")
            .into_iter()
            .filter(|part| !part.is_empty())
        {
            let statement = self.add_statement(block, part.start);
            let is_text = part.len() == 1 && self.is(part.start, Kind::Quoted);
            self.statements[statement].span.end = part.end;
            if !is_text && !among(self.at(part.start), "import from global nonlocal @") {
                self.statements[statement].form = Form::Simple;
                self.add_site(statement, part, Role::Clause);
            }
        }
        line.end
    }

    /// Reads a header with its block, and the `else` and such that continue it.
    fn read_clauses(&mut self, parent: usize, start: usize, depth: usize) -> Option<usize> {
        let statement = self.add_statement(parent, start);
        let mut at = start;
        loop {
            let line = self.logical_line(at);
            let colon = self.colon(&line)?;
            let (form, scope) = self.read_header(statement, at..colon);
            if at == start {
                self.statements[statement].form = form;
            }
            let body = colon + 1;
            let block = self.add_block(scope, at..body, body..body, Some(statement));
            at = if body < line.end {
                self.blocks[block].is_open = false;
                self.read_simple_line(block, &(body..line.end))
            } else {
                self.read_indented(block, body, depth + 1)?
            };
            self.blocks[block].span.end = at;
            if !among(self.at(at), "elif else except finally")
                || self.indent(at) != self.indent(start)
            {
                self.statements[statement].span.end = at;
                return Some(at);
            }
        }
    }

    fn read_header(&mut self, statement: usize, header: Span) -> (Form, Scope) {
        let rest = header.start + 1..header.end;
        match self.at(header.start) {
            "if" | "elif" => {
                self.add_site(statement, rest, Role::Condition);
                (Form::If, Scope::Branch)
            }
            "while" => {
                self.add_site(statement, rest, Role::Condition);
                (Form::Loop, Scope::Loop)
            }
            "for" => {
                if let Some(word) = self.find(&rest, "in") {
                    self.add_site(statement, rest.start..word, Role::Target);
                    self.add_site(statement, word + 1..rest.end, Role::Value);
                }
                (Form::Loop, Scope::Loop)
            }
            "def" | "async" => (Form::Definition, Scope::Function),
            "class" => (Form::Definition, Scope::Class),
            // Only `case` may stand in its block, as only definitions may in a class.
            "match" => (Form::Compound, Scope::Class),
            _ => (Form::Compound, Scope::Branch),
        }
    }
}
