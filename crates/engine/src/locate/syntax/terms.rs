//! Splits expressions at their loosest operators, again and again, into terms.

use super::{Kind, Language, Outline, Role, Scope, Span, among, parts};

/// An expression or a part of one, with its operands.
pub struct Term {
    pub span: Span,
    pub level: Level,
    pub place: Place,
    /// The tokens between its operands.
    pub operators: Vec<usize>,
    pub operands: Vec<Span>,
    pub statement: usize,
}

/// How tightly its operators bind, the loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    List,
    Assignment,
    /// Joined by words and marks such as `for`, `else`, `?` and `return`.
    Phrase,
    Or,
    And,
    /// Python's `not`.
    Not,
    Comparison,
    Bits,
    Sum,
    Product,
    /// A name, a literal or a group, with its signs, indices, members and calls.
    Atom,
}

/// What is done with a term's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Unused,
    /// It is assigned to, or bound.
    Target,
    Tested,
    Compared,
    Index,
    /// Of a call, or an item of a list.
    Argument,
    /// Assigned, returned, or looped over.
    Value,
    Addend,
    Factor,
}

const ASSIGNMENTS: &str = "= += -= *= /= //= %= &= |= ^= <<= >>= **= :=";
const COMPARISONS: &str = "< <= > >= == != === !== in is instanceof";

impl Outline<'_> {
    /// Every term of every statement, an outer one before its parts.
    pub fn terms(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        for (index, statement) in self.statements.iter().enumerate() {
            for site in &statement.sites {
                let place = match site.role {
                    Role::Condition => Place::Tested,
                    Role::Value => Place::Value,
                    Role::Clause => Place::Unused,
                    Role::Target => Place::Target,
                };
                let mut unread = vec![(site.span.clone(), place, false)];
                while let Some((span, place, in_brackets)) = unread.pop() {
                    if !span.is_empty() {
                        let term = self.term(index, span, place, in_brackets);
                        unread.extend(self.parts_of(&term).into_iter().rev());
                        terms.push(term);
                    }
                }
            }
        }
        terms
    }

    fn term(&self, statement: usize, span: Span, place: Place, in_brackets: bool) -> Term {
        let mut marks: Vec<(Level, usize)> = Vec::new();
        let mut awaits_in = false;
        for at in self.top_level(&span) {
            let binds = awaits_in && self.at(at) == "in";
            awaits_in = (awaits_in && !binds) || self.at(at) == "for";
            let level = if binds {
                Some(Level::Phrase)
            } else {
                self.level_at(at, &span)
            };
            marks.extend(level.map(|level| (level, at)));
        }
        let has = |wanted| marks.iter().any(|&(level, _)| level == wanted);
        let leads = marks.first() == Some(&(Level::Phrase, span.start));
        let level = if leads || self.find(&span, "for").is_some() {
            Level::Phrase
        } else if self.is_python() && !in_brackets && has(Level::Assignment) {
            // `a, b = b, a`
            Level::Assignment
        } else {
            marks
                .iter()
                .map(|&(level, _)| level)
                .min()
                .unwrap_or(Level::Atom)
        };
        let own = marks.iter().filter(|mark| mark.0 == level);
        let operators: Vec<usize> = own.map(|mark| mark.1).collect();
        Term {
            operands: if level == Level::Atom {
                Vec::new()
            } else {
                parts(&span, &operators)
            },
            span,
            level,
            place,
            operators,
            statement,
        }
    }

    fn level_at(&self, at: usize, span: &Span) -> Option<Level> {
        let token = &self.tokens[at];
        if !matches!(token.kind, Kind::Symbol | Kind::Keyword) {
            return None;
        }
        let phrases = "for if else lambda ? : => return yield del assert raise throw await as";
        let level = match token.text {
            "," | ";" => return Some(Level::List),
            "not" => return (at == span.start).then_some(Level::Not),
            "->" if self.language == Language::Java => Level::Phrase,
            word if among(word, phrases) => return Some(Level::Phrase),
            word if among(word, ASSIGNMENTS) => Level::Assignment,
            "||" | "or" | "??" => Level::Or,
            "&&" | "and" => Level::And,
            "not in" | "is not" => Level::Comparison,
            word if among(word, COMPARISONS) => Level::Comparison,
            "|" | "^" | "&" | "<<" | ">>" | ">>>" => Level::Bits,
            "+" | "-" => Level::Sum,
            "*" | "/" | "//" | "%" | "**" => Level::Product,
            _ => return None,
        };
        (at > span.start && self.tokens[at - 1].ends_operand()).then_some(level)
    }

    /// The spans directly within a term, each with its place and whether brackets enclose it.
    fn parts_of(&self, term: &Term) -> Vec<(Span, Place, bool)> {
        if term.level == Level::Atom {
            let groups = self
                .top_level(&term.span)
                .filter(|&at| self.after(at) > at + 1);
            let groups = groups.filter(|&open| !self.opens_body(term.statement, open));
            return groups
                .map(|open| (self.inside(open), self.place_in(term, open), true))
                .collect();
        }
        let place = |operand: &Span| {
            let before = if operand.start > term.span.start {
                self.before(operand.start)
            } else {
                ""
            };
            let next = if operand.end < term.span.end {
                self.at(operand.end)
            } else {
                ""
            };
            match term.level {
                Level::List if matches!(term.place, Place::Value | Place::Compared) => {
                    Place::Argument
                }
                Level::List if self.is_key(term, operand) => Place::Target,
                Level::List => term.place,
                Level::Assignment if next.is_empty() => Place::Value,
                Level::Assignment => Place::Target,
                Level::Phrase if among(before, "for lambda del as") || among(next, "=> ->") => {
                    Place::Target
                }
                Level::Phrase if term.place == Place::Target => Place::Target,
                Level::Phrase if self.is_key(term, operand) => Place::Target,
                Level::Phrase if before == "if" || next == "?" => Place::Tested,
                Level::Phrase if term.place == Place::Index => Place::Index,
                Level::Phrase => Place::Value,
                Level::Or | Level::And | Level::Not => Place::Tested,
                Level::Comparison => Place::Compared,
                Level::Bits
                    if self.at(term.span.start) == "cin"
                        || self.at(term.span.start + 2) == "cin" =>
                {
                    Place::Target
                }
                Level::Bits if before == "<<" => Place::Argument,
                Level::Sum => Place::Addend,
                _ => Place::Factor,
            }
        };
        let operands = term.operands.iter();
        operands
            .map(|operand| (operand.clone(), place(operand), false))
            .collect()
    }

    /// Whether the operand names a property of a JavaScript object, as in `{ a: 1, b }`.
    fn is_key(&self, term: &Term, operand: &Span) -> bool {
        let is_object = || self.before(term.span.start) == "{";
        self.language == Language::JavaScript
            && operand.len() == 1
            && among(self.before(operand.start), "{ ,")
            && (self.at(operand.end) == ":" || term.level == Level::List && is_object())
    }

    fn place_in(&self, atom: &Term, open: usize) -> Place {
        let follows = open > atom.span.start && self.tokens[open - 1].ends_operand();
        match (self.at(open), follows) {
            ("[", true) => Place::Index,
            ("(", true)
                if self.language == Language::Cpp && among(self.before(open), "swap tie") =>
            {
                Place::Target
            }
            (_, true) => Place::Argument,
            (_, false) if atom.place == Place::Target => Place::Target,
            ("{", false)
                if self.language == Language::JavaScript && self.inside(open).len() == 1 =>
            {
                Place::Target
            }
            ("(", false) if atom.place == Place::Tested => Place::Tested,
            _ => Place::Argument,
        }
    }

    fn opens_body(&self, statement: usize, open: usize) -> bool {
        let blocks = self.statements[statement].blocks.iter();
        blocks.map(|&block| &self.blocks[block]).any(|block| {
            matches!(block.scope, Scope::Function | Scope::Class)
                && block.header.start <= open
                && open < block.span.end.max(block.header.end + 1)
        })
    }
}
