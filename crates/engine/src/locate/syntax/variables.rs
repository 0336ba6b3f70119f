//! The variables and functions of a source: where each is visible, and which could stand for another.

use std::collections::HashMap;

use super::{
    Block, Declarator, Form, Kind, Language, Level, Outline, Place, Scope, Span, Term, among,
};

pub struct Variable<'a> {
    pub name: &'a str,
    /// The token that first declares or binds it.
    pub token: usize,
    pub visible: Span,
    /// The part of its own declaration in which it has no value yet.
    pub unset: Span,
    /// Equal for variables that one could be mistaken for the other.
    pub class: String,
    /// How many indices it takes, as far as the source shows.
    pub depth: usize,
    pub is_constant: bool,
}

pub struct Variables<'a> {
    all: Vec<Variable<'a>>,
}

/// The class of numbers, and in a language without types of all that is no container.
const SCALAR: &str = "scalar";
const INTEGERS: &str = "int long short char signed unsigned size_t ll lint int64_t #define";
const MODIFIERS: &str =
    "const constexpr static final public private protected register volatile std :: & &&";

impl Variable<'_> {
    pub fn is_scalar(&self) -> bool {
        self.class == SCALAR
    }

    pub fn is_function(&self) -> bool {
        self.class.starts_with("function")
    }
}

/// How a name is used anywhere in the source.
#[derive(Clone, Copy, Default)]
struct Usage {
    depth: usize,
    is_container: bool,
    is_called: bool,
}

impl<'a> Variables<'a> {
    pub fn of(outline: &Outline<'a>, terms: &[Term]) -> Self {
        let usages = usages(outline);
        let by_usage = |token: usize, visible: Span| {
            let usage = usages.get(outline.at(token)).copied().unwrap_or_default();
            let class = match usage {
                _ if usage.is_called => "function",
                _ if usage.is_container || usage.depth > 0 => "container",
                _ => SCALAR,
            };
            Variable {
                name: outline.at(token),
                token,
                visible,
                unset: 0..0,
                class: class.to_owned(),
                depth: usage.depth,
                is_constant: false,
            }
        };
        let mut all = Vec::new();
        for declarator in &outline.declarators {
            let variable = Variable {
                unset: declarator.specifiers.end..declarator.initialiser.end,
                ..by_usage(declarator.name, declarator.visible.clone())
            };
            all.push(with_type(outline, declarator, variable));
        }
        for (token, visible) in bindings(outline, terms) {
            let variable = by_usage(token, visible);
            if !all
                .iter()
                .any(|other| other.name == variable.name && other.visible == variable.visible)
            {
                all.push(variable);
            }
        }
        for block in outline
            .blocks
            .iter()
            .filter(|block| block.scope == Scope::Function)
        {
            if let Some((name, open)) = signature(outline, block) {
                let count = outline
                    .split(&outline.inside(open), ",")
                    .iter()
                    .filter(|part| !part.is_empty())
                    .count();
                all.push(Variable {
                    class: format!("function of {count}"),
                    ..by_usage(name, 0..outline.tokens.len())
                });
            }
        }
        Self { all }
    }

    /// What the name means at a token.
    pub fn named(&self, name: &str, at: usize) -> Option<&Variable<'a>> {
        let all = self.all.iter();
        all.filter(|variable| variable.name == name && variable.visible.contains(&at))
            .min_by_key(|variable| variable.visible.len())
    }

    /// The variable that a token names, unless the token is a member.
    pub fn used_at(&self, outline: &Outline, token: usize) -> Option<&Variable<'a>> {
        let is_own = outline.is(token, Kind::Name) && !among(outline.before(token), ". -> :: ?.");
        let is_body = outline.language == Language::Java && outline.before(token) == "->";
        self.named(outline.at(token), token)
            .filter(|_| is_own || is_body)
    }

    pub fn visible_at(&self, at: usize) -> impl Iterator<Item = &Variable<'a>> {
        let is_innermost = move |variable: &&Variable| {
            variable.visible.contains(&at)
                && !variable.unset.contains(&at)
                && self
                    .named(variable.name, at)
                    .is_some_and(|found| found.token == variable.token)
        };
        self.all.iter().filter(is_innermost)
    }

    pub fn all(&self) -> &[Variable<'a>] {
        &self.all
    }
}

fn usages<'a>(outline: &Outline<'a>) -> HashMap<&'a str, Usage> {
    let mut usages: HashMap<&str, Usage> = HashMap::new();
    for at in (0..outline.tokens.len())
        .filter(|&at| outline.is(at, Kind::Name) && outline.before(at) != ".")
    {
        let usage = usages.entry(outline.at(at)).or_default();
        let indices = std::iter::successors(Some(at + 1), |&open| Some(outline.after(open)));
        usage.depth = usage
            .depth
            .max(indices.take_while(|&open| outline.at(open) == "[").count());
        usage.is_called |= outline.at(at + 1) == "(";
        usage.is_container |= outline.at(at + 1) == "."
            || among(outline.before(at), "in of")
            || (outline.at(at + 1) == "=" && among(outline.at(at + 2), "[ { new"));
    }
    usages
}

fn with_type<'a>(
    outline: &Outline,
    declarator: &Declarator,
    variable: Variable<'a>,
) -> Variable<'a> {
    let words: Vec<&str> = declarator
        .specifiers
        .clone()
        .map(|at| outline.at(at))
        .collect();
    let is_constant = words
        .iter()
        .any(|word| among(word, "const constexpr final #define"));
    let mut words: Vec<&str> = words
        .into_iter()
        .filter(|word| !among(word, MODIFIERS))
        .collect();
    if !outline.language.is_typed() || matches!(words[..], [] | ["auto" | "var"]) {
        return Variable {
            is_constant,
            ..variable
        };
    }
    let brackets = words.iter().filter(|&&word| word == "[").count();
    let is_pointer = outline.before(declarator.name) == "*";
    words.retain(|word| !among(word, "[ ] *"));
    let depth = declarator.sizes.len() + brackets + usize::from(is_pointer);
    // Java narrows no `long` unasked.
    let is_integer =
        |word: &&str| among(word, INTEGERS) && (outline.language.is_c() || *word == "int");
    let base = if words.iter().all(is_integer) {
        SCALAR.to_owned()
    } else {
        words.concat().replace(' ', "")
    };
    Variable {
        depth: if depth > 0 || base == SCALAR {
            depth
        } else {
            variable.depth
        },
        class: base + &"[]".repeat(depth),
        is_constant,
        ..variable
    }
}

/// The name of a function, and the bracket before its parameters.
fn signature(outline: &Outline, block: &Block) -> Option<(usize, usize)> {
    let open = outline
        .find(&block.header, "(")
        .filter(|&open| open > block.header.start)?;
    outline.is(open - 1, Kind::Name).then_some((open - 1, open))
}

/// The names that Python binds without declaring them, each with its scope.
fn bindings(outline: &Outline, terms: &[Term]) -> Vec<(usize, Span)> {
    let mut bindings = Vec::new();
    if !outline.is_python() {
        return bindings;
    }
    let scope = |statement: usize| {
        outline
            .routine(outline.statements[statement].parent)
            .span
            .clone()
    };
    for block in outline
        .blocks
        .iter()
        .filter(|block| block.scope == Scope::Function)
    {
        let parameters =
            signature(outline, block).map(|(_, open)| outline.split(&outline.inside(open), ","));
        let names = parameters.into_iter().flatten().map(|part| part.start);
        bindings.extend(
            names
                .filter(|&name| outline.is(name, Kind::Name))
                .map(|name| (name, block.span.clone())),
        );
    }
    for (index, statement) in outline.statements.iter().enumerate() {
        if statement.form == Form::Inert
            && among(outline.at(statement.span.start), "global nonlocal")
        {
            let names = statement
                .span
                .clone()
                .filter(|&at| outline.is(at, Kind::Name));
            bindings.extend(names.map(|name| (name, scope(index))));
        }
    }
    for term in terms {
        let name = term.span.start;
        if term.place == Place::Target
            && term.level == Level::Atom
            && term.span.len() == 1
            && outline.is(name, Kind::Name)
        {
            // Within a comprehension, a lambda or the arguments of a call, it is bound only there.
            let is_inner = |outer: &&Term| {
                let is_local = match outer.level {
                    Level::Phrase => outline.at(outer.span.start) != "del",
                    Level::Assignment => outer.place == Place::Argument,
                    _ => false,
                };
                is_local && outer.span.contains(&name)
            };
            let inner = terms.iter().rfind(is_inner);
            bindings.push((
                name,
                inner.map_or_else(|| scope(term.statement), |inner| inner.span.clone()),
            ));
        }
    }
    bindings
}
