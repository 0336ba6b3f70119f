use super::{Form, Language, Outline};

/// The form of each statement, with the line that it starts on.
fn forms(source: &str, language: Language) -> Vec<(usize, Form)> {
    let outline = Outline::of(source, language).unwrap();
    let statements = outline.statements.iter();
    statements
        .map(|statement| (outline.line(statement.span.start), statement.form))
        .collect()
}

fn tokens(source: &str, language: Language) -> Vec<&str> {
    let outline = Outline::of(source, language).unwrap();
    outline.tokens.iter().map(|token| token.text).collect()
}

#[test]
fn comments_and_strings_hide_what_they_hold() {
    assert_eq!(
        tokens("x = f'(#' # 뱀 )\ny //= '''\n]'''", Language::Python),
        ["x", "=", "f'(#'", "y", "//=", "'''\n]'''"]
    );
    assert_eq!(
        tokens("a /* { */ = '\\''; // }", Language::C),
        ["a", "=", "'\\''", ";"]
    );
    assert_eq!(
        tokens("s = /[(]/g; a / b", Language::JavaScript),
        ["s", "=", "/[(]/g", ";", "a", "/", "b"]
    );
}

#[test]
fn the_arguments_of_a_type_are_no_comparison() {
    assert_eq!(
        tokens("queue<pair<int, int>> q; a < b && c > d", Language::Cpp).join("|"),
        "queue<pair<int, int>>|q|;|a|<|b|&&|c|>|d"
    );
}

#[test]
fn python_is_read_by_its_indentation() {
    let source = "import sys\ndef f(a,\n  b):\n\tif a: a = 1; b = 2\n\telse:\n\t\tpass\nf(1, 2)\n";
    assert_eq!(
        forms(source, Language::Python),
        [
            (1, Form::Inert),
            (2, Form::Definition),
            (4, Form::If),
            (4, Form::Simple),
            (4, Form::Simple),
            (6, Form::Simple),
            (7, Form::Simple)
        ]
    );
}

#[test]
fn a_statement_needs_no_braces_and_in_javascript_no_semicolon() {
    let source = "int main() {\nint a[3], *p;\nrep(i, 3)\nif (a[i]) p++;\nelse p--;\n}";
    assert_eq!(
        forms(source, Language::Cpp),
        [
            (1, Form::Definition),
            (2, Form::Declaration),
            (3, Form::Loop),
            (4, Form::If),
            (4, Form::Simple),
            (5, Form::Simple)
        ]
    );
    assert_eq!(
        forms("let a = b\n  .c()\na++\n", Language::JavaScript),
        [(1, Form::Declaration), (3, Form::Simple)]
    );
}

#[test]
fn brackets_that_do_not_pair_or_nest_too_deeply_give_no_outline() {
    let two_openings = "#ifdef A\nint main() {\n#else\nint main(void) {\n#endif\n}";
    assert!(Outline::of(two_openings, Language::C).is_none());
    let deep = format!("x = {}1{}", "(".repeat(100), ")".repeat(100));
    assert!(Outline::of(&deep, Language::Python).is_none());
}
