//! An outline of a source in any of five languages: its tokens, statements, terms and variables.
//!
//! It is read from a source that compiles, so nothing is checked, and what is not understood is
//! left whole. A misreading costs an edit that fails to build or to pass, never a wrong report.

mod braces;
mod declarations;
mod indents;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;
mod variables;

use std::ops::Range;

pub use terms::{Level, Place, Term};
pub use tokens::{Kind, Token, among};
pub use variables::{Variable, Variables};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
}

impl Language {
    pub fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn is_typed(self) -> bool {
        self.is_c() || self == Self::Java
    }
}

/// Indices of tokens.
pub type Span = Range<usize>;

pub struct Outline<'a> {
    pub source: &'a str,
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    /// An outer one comes before those that it holds.
    pub statements: Vec<Statement>,
    /// The first is the whole file.
    pub blocks: Vec<Block>,
    pub declarators: Vec<Declarator>,
    line_starts: Vec<usize>,
}

pub struct Statement {
    pub form: Form,
    pub span: Span,
    /// The block that it stands in.
    pub parent: usize,
    /// Its own expressions, apart from those in its blocks.
    pub sites: Vec<Site>,
    pub blocks: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// An expression, or a jump.
    Simple,
    /// Of variables. It cannot be put in a branch without ending their scope.
    Declaration,
    /// With all its `else` branches.
    If,
    Loop,
    /// Such as `switch` and `try`.
    Compound,
    /// Of a function or a class.
    Definition,
    /// Such as an import or a label.
    Inert,
}

#[derive(Clone)]
pub struct Site {
    pub span: Span,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Condition,
    /// Any other expression that a choice of expressions could stand for.
    Value,
    /// What can be varied only with its whole statement.
    Clause,
    /// The names that a Python `for` binds.
    Target,
}

pub struct Block {
    pub scope: Scope,
    /// What introduces it, such as `else if (x)`.
    pub header: Span,
    /// Without its braces.
    pub span: Span,
    /// False for a single statement without braces, and for Python on the header's line.
    pub is_open: bool,
    pub owner: Option<usize>,
    pub statements: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    File,
    Class,
    Function,
    Loop,
    Branch,
}

/// A name that a declaration or a parameter list brings in.
pub struct Declarator {
    pub name: usize,
    /// Its type and modifiers. Empty for a parameter without a type.
    pub specifiers: Span,
    /// What stands between the brackets of each dimension that follows the name.
    pub sizes: Vec<Span>,
    /// Its `=` and what follows, or its arguments.
    pub initialiser: Span,
    /// None for a parameter, and in the header of a loop.
    pub statement: Option<usize>,
    pub visible: Span,
}

impl<'a> Outline<'a> {
    /// None if its brackets do not pair up, or nest too deeply.
    pub fn of(source: &'a str, language: Language) -> Option<Self> {
        let breaks = source.match_indices('\n').map(|(at, _)| at + 1);
        let mut outline = Self {
            source,
            language,
            tokens: tokens::tokens(source, language)?,
            statements: Vec::new(),
            blocks: Vec::new(),
            declarators: Vec::new(),
            line_starts: [0].into_iter().chain(breaks).collect(),
        };
        let all = 0..outline.tokens.len();
        let file = outline.add_block(Scope::File, 0..0, all, None);
        match language {
            Language::Python => outline.read_indented(file, 0, 0).map(drop)?,
            _ => outline.read_block(file, 0)?,
        }
        Some(outline)
    }

    fn add_block(&mut self, scope: Scope, header: Span, span: Span, owner: Option<usize>) -> usize {
        let block = self.blocks.len();
        self.blocks.push(Block {
            scope,
            header,
            span,
            is_open: true,
            owner,
            statements: Vec::new(),
        });
        if let Some(owner) = owner {
            self.statements[owner].blocks.push(block);
        }
        block
    }

    /// Its reader sets its form and its end.
    fn add_statement(&mut self, parent: usize, start: usize) -> usize {
        let statement = self.statements.len();
        self.statements.push(Statement {
            form: Form::Inert,
            span: start..start,
            parent,
            sites: Vec::new(),
            blocks: Vec::new(),
        });
        self.blocks[parent].statements.push(statement);
        statement
    }

    fn add_site(&mut self, statement: usize, span: Span, role: Role) {
        if !span.is_empty() {
            self.statements[statement].sites.push(Site { span, role });
        }
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// The text of a token, or nothing past the end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub fn is(&self, index: usize, kind: Kind) -> bool {
        self.tokens
            .get(index)
            .is_some_and(|token| token.kind == kind)
    }

    pub fn bytes(&self, span: &Span) -> Range<usize> {
        let start = self.tokens.get(span.start);
        let start = start.map_or(self.source.len(), |token| token.start);
        if span.is_empty() {
            start..start
        } else {
            start..self.tokens[span.end - 1].end()
        }
    }

    pub fn text(&self, span: &Span) -> &'a str {
        &self.source[self.bytes(span)]
    }

    /// The index after a token, or after the bracket that closes it.
    pub fn after(&self, index: usize) -> usize {
        let partner = self.tokens.get(index).map_or(index, |token| token.partner);
        partner.max(index) + 1
    }

    /// What lies between a bracket and its partner.
    pub fn inside(&self, bracket: usize) -> Span {
        let partner = self
            .tokens
            .get(bracket)
            .map_or(bracket, |token| token.partner);
        let start = bracket.min(partner) + 1;
        start..bracket.max(partner).max(start)
    }

    /// The tokens outside any brackets, and the opening brackets.
    pub fn top_level(&self, span: &Span) -> impl Iterator<Item = usize> + use<'_, 'a> {
        let end = span.end;
        std::iter::successors(Some(span.start), |&at| Some(self.after(at)))
            .take_while(move |&at| at < end)
    }

    pub fn find(&self, span: &Span, words: &str) -> Option<usize> {
        self.top_level(span).find(|&at| among(self.at(at), words))
    }

    pub fn split(&self, span: &Span, separator: &str) -> Vec<Span> {
        let cuts = self.top_level(span).filter(|&at| self.at(at) == separator);
        parts(span, &cuts.collect::<Vec<_>>())
    }

    /// The line of a byte, from 1.
    pub fn line_of(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    pub fn line(&self, token: usize) -> usize {
        self.line_of(self.bytes(&(token..token)).start)
    }

    /// How many lines apart two tokens are.
    pub fn distance(&self, first: usize, second: usize) -> usize {
        self.line(first).abs_diff(self.line(second))
    }

    /// The bytes of a line, without its break.
    pub fn line_bytes(&self, line: usize) -> Range<usize> {
        let next = self.line_starts.get(line);
        self.line_starts[line - 1]..next.map_or(self.source.len(), |next| next - 1)
    }

    /// Of the line that holds the token.
    pub fn indent(&self, token: usize) -> &'a str {
        let line = &self.source[self.line_bytes(self.line(token))];
        &line[..line.len() - line.trim_start().len()]
    }

    /// The block, and then those around it.
    pub fn surrounding(&self, block: usize) -> impl Iterator<Item = &Block> {
        let outer = |block: &&Block| Some(&self.blocks[self.statements[block.owner?].parent]);
        std::iter::successors(Some(&self.blocks[block]), outer)
    }

    /// The function, class or file that the block is part of.
    pub fn routine(&self, block: usize) -> &Block {
        let is_routine = |block: &&Block| !matches!(block.scope, Scope::Loop | Scope::Branch);
        (self.surrounding(block).find(is_routine)).unwrap_or(&self.blocks[0])
    }

    /// Whether any statement may stand in the block, and not only definitions.
    pub fn runs(&self, block: usize) -> bool {
        match self.blocks[block].scope {
            Scope::File => !self.language.is_typed(),
            scope => scope != Scope::Class,
        }
    }

    pub fn is_in_loop(&self, block: usize) -> bool {
        let mut scopes = self.surrounding(block).map(|block| block.scope);
        scopes.find(|&scope| scope != Scope::Branch) == Some(Scope::Loop)
    }

    /// Whether the statement never goes on to the next.
    pub fn jumps(&self, statement: usize) -> bool {
        let first = self.at(self.statements[statement].span.start);
        among(first, "break continue return throw raise goto")
    }
}

/// The stretches of a span between some of its tokens.
fn parts(span: &Span, cuts: &[usize]) -> Vec<Span> {
    let starts = [span.start]
        .into_iter()
        .chain(cuts.iter().map(|cut| cut + 1));
    let ends = cuts.iter().copied().chain([span.end]);
    starts.zip(ends).map(|(start, end)| start..end).collect()
}

pub fn holds(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}
