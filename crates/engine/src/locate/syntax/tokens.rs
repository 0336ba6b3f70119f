//! Cuts a source into tokens, and pairs its brackets.

use super::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Also a type with its `<arguments>`, and a constant such as `true`.
    Name,
    Keyword,
    Number,
    Quoted,
    Symbol,
    /// A line for the preprocessor. Of `#define NAME NUMBER`, only the first word.
    Directive,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    /// The index of the other bracket of a pair, or else its own.
    pub partner: usize,
    pub starts_line: bool,
}

/// Deeper brackets than this are no contestant's, and would exhaust the stack.
pub(super) const DEEPEST: usize = 64;

const SYMBOLS: &str = ">>>= === !== **= //= <<= >>= >>> ... <= >= == != && || ++ -- += -= *= /= \
    %= &= |= ^= << >> -> => :: // ** := ?. ??";
const PYTHON_KEYWORDS: &str = "and as assert async await break class continue def del elif else \
    except finally for from global if import in is lambda nonlocal not or pass raise return try \
    while with yield";
const BRACE_KEYWORDS: &str = "break case catch continue default do else finally for goto if return \
    sizeof switch throw try while";

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn ends_operand(&self) -> bool {
        matches!(self.kind, Kind::Name | Kind::Number | Kind::Quoted)
            || matches!(self.text, ")" | "]" | "}" | "++" | "--")
    }
}

/// Whether `word` is one of the space-separated `words`.
pub fn among(word: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|other| other == word)
}

/// None if the brackets do not pair up, as where `#if` chooses between two openings.
pub(super) fn tokens(source: &str, language: Language) -> Option<Vec<Token<'_>>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    let (mut at, mut starts_line) = (0, true);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        if let Some(length) = gap(rest, language, at == 0) {
            starts_line |= first != '\\' && rest[..length].contains('\n');
            at += length;
            continue;
        }
        let (kind, length) = token(rest, language, tokens.last());
        let (index, text) = (tokens.len(), &rest[..length]);
        let mut partner = index;
        match text {
            "(" | "[" | "{" if open.len() < DEEPEST => open.push(index),
            "(" | "[" | "{" => return None,
            ")" | "]" | "}" => {
                partner = open.pop()?;
                tokens[partner].partner = index;
            }
            _ => {}
        }
        tokens.push(Token {
            kind,
            text,
            start: at,
            partner,
            starts_line,
        });
        (at, starts_line) = (at + length, false);
    }
    open.is_empty().then_some(tokens)
}

/// The length of the white space or comment that `rest` starts with.
fn gap(rest: &str, language: Language, is_start: bool) -> Option<usize> {
    let first = rest.chars().next()?;
    let python = language == Language::Python;
    let line = || rest.find('\n').unwrap_or(rest.len());
    if first.is_whitespace() {
        Some(first.len_utf8())
    } else if rest.starts_with("\\\n") {
        Some(2)
    } else if rest.starts_with(if python { "#" } else { "//" })
        || (is_start && rest.starts_with("#!"))
    {
        Some(line())
    } else if !python && rest.starts_with("/*") {
        Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
    } else {
        None
    }
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '$')
}

fn word_length(rest: &str) -> usize {
    rest.find(|letter| !is_word(letter)).unwrap_or(rest.len())
}

fn token(rest: &str, language: Language, previous: Option<&Token>) -> (Kind, usize) {
    let (python, script) = (
        language == Language::Python,
        language == Language::JavaScript,
    );
    let first = rest.as_bytes()[0];
    let word = word_length(rest);
    if first.is_ascii_digit() {
        (Kind::Number, number_length(rest))
    } else if matches!(first, b'"' | b'\'') || (script && first == b'`') {
        (Kind::Quoted, quoted_length(rest))
    } else if script && first == b'/' && !previous.is_some_and(Token::ends_operand) {
        let pattern = quoted_length(rest);
        (Kind::Quoted, pattern + word_length(&rest[pattern..]))
    } else if first == b'#' && language.is_c() {
        (Kind::Directive, directive_length(rest))
    } else if word == 0 {
        let fits =
            |symbol: &&str| rest.starts_with(symbol) && (python || !symbol.starts_with("//"));
        // Python has no `--`, and in C `**` is two stars.
        let exists = |symbol: &&str| match *symbol {
            "++" | "--" => !python,
            "**" => python || script,
            _ => true,
        };
        let symbol = SYMBOLS.split(' ').filter(fits).find(exists);
        let letter = || rest.chars().next().map_or(1, char::len_utf8);
        (Kind::Symbol, symbol.map_or_else(letter, str::len))
    } else if python && among(&rest[..word], "r b f u rb br fr rf") && is_quote(&rest[word..]) {
        (Kind::Quoted, word + quoted_length(&rest[word..]))
    } else if previous.is_none_or(|token| token.text != ".") && is_keyword(&rest[..word], language)
    {
        (Kind::Keyword, keyword_length(rest, word))
    } else if language.is_typed() {
        (Kind::Name, word + type_arguments_length(&rest[word..]))
    } else {
        (Kind::Name, word)
    }
}

fn is_quote(rest: &str) -> bool {
    rest.starts_with(['"', '\''])
}

fn is_keyword(word: &str, language: Language) -> bool {
    let own = match language {
        Language::Python => return among(word, PYTHON_KEYWORDS),
        Language::JavaScript => "await delete function in instanceof new of typeof yield",
        Language::C => "",
        Language::Cpp => "and delete new not or",
        Language::Java => "assert instanceof new",
    };
    among(word, BRACE_KEYWORDS) || among(word, own)
}

/// `not in` and `is not` are one operator each.
fn keyword_length(rest: &str, word: usize) -> usize {
    let pair = ["not in", "is not"]
        .into_iter()
        .find(|pair| (rest.strip_prefix(pair)).is_some_and(|after| !after.starts_with(is_word)));
    pair.map_or(word, str::len)
}

fn number_length(rest: &str) -> usize {
    let bytes = rest.as_bytes();
    let continues = |at: usize| match bytes[at] {
        b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E') && !rest.starts_with("0x"),
        b'\'' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        byte => byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_'),
    };
    let end = (1..bytes.len()).find(|&at| !continues(at));
    end.unwrap_or(bytes.len())
}

/// Up to the next unescaped copy of the delimiter that `rest` starts with.
fn quoted_length(rest: &str) -> usize {
    let is_triple = rest.starts_with("\"\"\"") || rest.starts_with("'''");
    let delimiter = &rest.as_bytes()[..if is_triple { 3 } else { 1 }];
    let (bytes, mut at, mut holes) = (rest.as_bytes(), delimiter.len(), 0);
    while at < bytes.len() {
        match bytes[at] {
            b'\\' => at += 1,
            b'{' if delimiter == b"`" && (holes > 0 || bytes[at - 1] == b'$') => holes += 1,
            b'}' if holes > 0 => holes -= 1,
            b'\n' if !is_triple && delimiter != b"`" => return at,
            _ if holes == 0 && bytes[at..].starts_with(delimiter) => return at + delimiter.len(),
            _ => {}
        }
        at += 1;
    }
    bytes.len()
}

fn directive_length(rest: &str) -> usize {
    let mut ends = rest.match_indices('\n').map(|(at, _)| at);
    let end = ends.find(|&at| !rest[..at].ends_with('\\'));
    let line = &rest[..end.unwrap_or(rest.len())];
    let code = line.split("//").next().unwrap_or(line);
    match code.split_whitespace().collect::<Vec<_>>()[..] {
        ["#define", name, value]
            if word_length(name) == name.len() && value.parse::<u64>().is_ok() =>
        {
            "#define".len()
        }
        _ => line.len(),
    }
}

/// The length of the `<...>` that `rest` starts with, if it can only be a type's arguments.
fn type_arguments_length(rest: &str) -> usize {
    if !rest.trim_start_matches(' ').starts_with('<') {
        return 0;
    }
    let (mut depth, mut brackets) = (0, 0);
    for (at, letter) in rest.char_indices().take(200) {
        match letter {
            '<' if rest[at + 1..].starts_with('<') => return 0,
            '<' => depth += 1,
            '>' if rest[at + 1..].starts_with('=') || brackets != 0 => return 0,
            '>' if depth == 1 => {
                let after = rest[at + 1..].trim_start();
                let compares = after.starts_with(|next: char| next.is_ascii_digit() || next == '-')
                    || rest[at + 1..].starts_with('>');
                return if compares { 0 } else { at + 1 };
            }
            '>' => depth -= 1,
            '[' | '(' => brackets += 1,
            ']' | ')' if brackets > 0 => brackets -= 1,
            ' ' if among(&rest[at + 1..][..word_length(&rest[at + 1..])], "and or") => return 0,
            ' ' | ',' | ':' | '.' | '*' => {}
            '&' if brackets > 0 && !rest[at..].starts_with("&&") => {}
            _ if is_word(letter) => {}
            _ => return 0,
        }
    }
    0
}
