//! What a solution's variable or print holds, read from text in the notation of any language.

use std::collections::BTreeMap;
use std::rc::Rc;

use banrye_kit::Text;

/// Brackets deeper than this are not a board's.
const DEEPEST: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Atom {
    Number(i64),
    Letter(char),
    Truth(bool),
    /// A null, or what lies past the end of a list.
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Value {
    Atom(Atom),
    List(Vec<Value>),
}

/// One thing that is seen again and again in a run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Channel {
    /// The prints of one form.
    Prints(String),
    /// A variable, each time that the program reaches a site.
    Variable { site: String, name: String },
}

/// Each channel's values in one run, in order.
pub(super) type Log = BTreeMap<Channel, Vec<Rc<Value>>>;

impl Channel {
    /// The site and the name.
    pub fn variable(&self) -> Option<(&str, &str)> {
        match self {
            Self::Variable { site, name } => Some((site, name)),
            Self::Prints(_) => None,
        }
    }
}

impl Atom {
    pub fn text(self) -> Text {
        match self {
            Self::Number(number) => Text::verbatim(number.to_string()),
            Self::Letter(letter) => Text::verbatim(format!("'{letter}'")),
            Self::Truth(truth) => Text::verbatim(truth.to_string()),
            Self::Nothing => Text::new("empty", "없음"),
        }
    }
}

impl Value {
    pub const NOTHING: Self = Self::Atom(Atom::Nothing);

    /// A number, a constant, or else the word's characters.
    pub fn of_word(word: &str) -> Self {
        match word {
            "None" | "null" | "undefined" => Self::NOTHING,
            "True" | "true" => Self::Atom(Atom::Truth(true)),
            "False" | "false" => Self::Atom(Atom::Truth(false)),
            _ => match word.parse() {
                Ok(number) => Self::Atom(Atom::Number(number)),
                Err(_) => Self::of_characters(word),
            },
        }
    }

    /// A list of digits and letters, unless there is just one.
    pub fn of_characters(text: &str) -> Self {
        let atom = |letter: char| match letter.to_digit(10) {
            Some(digit) => Self::Atom(Atom::Number(digit.into())),
            None => Self::Atom(Atom::Letter(letter)),
        };
        Self::one_or_list(text.chars().map(atom).collect())
    }

    pub fn one_or_list(mut items: Vec<Self>) -> Self {
        match items.len() {
            1 => items.remove(0),
            _ => Self::List(items),
        }
    }

    /// The values in a line, without the names that label them: `d=[1, (2, 3)] deque([4])`.
    pub fn all_in(mut line: &str) -> Vec<Self> {
        items(&mut line, 0)
    }
}

fn is_in_word(letter: char) -> bool {
    !letter.is_whitespace() && !"[](){},:=|'\"".contains(letter)
}

/// Reads up to the closing bracket, and past it.
fn items(rest: &mut &str, depth: usize) -> Vec<Value> {
    let mut found = Vec::new();
    while let Some(first) = rest.chars().next() {
        if is_in_word(first) {
            let (word, after) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
            *rest = after;
            if let Some(inside) = after.strip_prefix('(').filter(|_| depth < DEEPEST) {
                *rest = inside;
                found.push(Value::one_or_list(items(rest, depth + 1)));
            } else if !after.trim_start().starts_with([':', '=']) {
                found.push(Value::of_word(word));
            }
            continue;
        }
        *rest = &rest[first.len_utf8()..];
        match first {
            '[' | '(' | '{' if depth < DEEPEST => found.push(Value::List(items(rest, depth + 1))),
            ']' | ')' | '}' if depth > 0 => break,
            '\'' | '"' => {
                let (quoted, after) = rest.split_once(first).unwrap_or((rest, ""));
                found.push(Value::of_characters(quoted));
                *rest = after;
            }
            _ => {}
        }
    }
    found
}
