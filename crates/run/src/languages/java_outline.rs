//! Reads from Java source what its file must be called, and which class to start.

pub(super) struct Outline {
    pub has_package: bool,
    /// The public top-level class, after which `javac` wants the file named.
    pub public_class: Option<String>,
    /// The binary name of the class with `main`, package included.
    pub main_class: Option<String>,
}

pub(super) fn outline(source: &str) -> Outline {
    let tokens = tokens(source);
    let mut package = String::new();
    let mut public_class = None;
    let mut mains = Vec::new();
    // For each open brace, the class that it opens, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut public) = (None, false);
    for (index, &token) in tokens.iter().enumerate() {
        let ahead = &tokens[index + 1..];
        let after_dot = index > 0 && tokens[index - 1] == ".";
        match (token, ahead) {
            ("package", _) if scopes.is_empty() => {
                package = ahead
                    .iter()
                    .take_while(|&&part| part != ";")
                    .copied()
                    .collect();
                package.push('.');
            }
            ("public", _) => public = true,
            ("class" | "interface" | "enum", [name, ..]) | ("record", [name, "(" | "<", ..])
                if !after_dot =>
            {
                declared = Some(*name);
                if public && scopes.is_empty() {
                    public_class.get_or_insert_with(|| (*name).to_owned());
                }
            }
            ("void", ["main", "(", parameters @ ..]) => {
                let parameters = parameters.iter().take_while(|&&part| part != ")");
                let takes_strings = parameters.into_iter().any(|&part| part == "String");
                let classes: Option<Vec<_>> = scopes.iter().copied().collect();
                mains.extend(classes.map(|classes| (takes_strings, classes.join("$"))));
            }
            ("{", _) => scopes.push(declared.take()),
            ("}", _) => {
                // An annotation's braces may stand between `public` and its class.
                public &= scopes.pop().flatten().is_none();
            }
            _ => {}
        }
    }
    // What starts a woven program; or as a judge would choose; failing that, the first.
    let best = mains.into_iter().min_by_key(|(takes_strings, name)| {
        (
            !takes_strings,
            name != super::switch::JAVA_CLASS,
            name != "Main",
            Some(name) != public_class.as_ref(),
        )
    });
    Outline {
        has_package: !package.is_empty(),
        main_class: best
            .filter(|(_, name)| !name.is_empty())
            .map(|(_, name)| package + &name),
        public_class,
    }
}

/// Words and single marks, without comments and literals.
fn tokens(source: &str) -> Vec<&str> {
    let in_word =
        |c: char| c == '_' || c == '$' || !(c.is_ascii_punctuation() || c.is_whitespace());
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while let Some(first) = rest.chars().next() {
        rest = if let Some(comment) = rest.strip_prefix("//") {
            comment.split_once('\n').map_or("", |(_, after)| after)
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/").map_or("", |(_, after)| after)
        } else if let Some(quote) = ["\"\"\"", "\"", "'"].iter().find(|q| rest.starts_with(**q)) {
            after_literal(&rest[quote.len()..], quote)
        } else {
            let word = rest.find(|c| !in_word(c)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(token);
            after
        }
        .trim_start();
    }
    tokens
}

fn after_literal<'a>(body: &'a str, quote: &str) -> &'a str {
    let mut characters = body.chars();
    loop {
        if let Some(after) = characters.as_str().strip_prefix(quote) {
            return after;
        }
        match characters.next() {
            Some('\\') => drop(characters.next()),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(source: &str) -> (Option<String>, Option<String>) {
        let found = outline(source);
        (found.public_class, found.main_class)
    }

    #[test]
    fn comments_and_literals_hide_nothing_and_declare_nothing() {
        let source = r#"
            package 백준.sim; // public class Old {
            /* class Main { void main(String[] a) */
            class Point { public int x; char c = '{'; String s = "\"} class X {"; Object o = Point.class; }
            public @SuppressWarnings({"a"}) final class 뱀_3190 { static public void main(String... a) {} }
        "#;
        let expected = (Some("뱀_3190".into()), Some("백준.sim.뱀_3190".into()));
        assert_eq!(names(source), expected);
    }

    #[test]
    fn main_is_preferred_and_may_be_nested() {
        let two = "class A { static void main(String[] a) {} } class Main { static void main(String[] a) {} }";
        assert_eq!(names(two), (None, Some("Main".into())));
        let nested = "class A { void main(int x) {} public static class B { static void main(String[] a) {} } }";
        assert_eq!(names(nested), (None, Some("A$B".into())));
    }
}
