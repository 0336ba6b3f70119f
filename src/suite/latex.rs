//! A built-in problem's statement in LaTeX, in English: the tools that typeset it have no Korean font.

use banrye_kit::{About, Lang, Text};

pub(super) fn statement(about: &About) -> String {
    let list = |kind: &str, items: &[Text]| {
        let items: String = items
            .iter()
            .map(|item| format!("\\item {}\n", latex(item)))
            .collect();
        format!("\\begin{{{kind}}}\n{items}\\end{{{kind}}}\n")
    };
    format!(
        "\\problemname{{{}}}\n\n{}\n\\section*{{Input}}\n{}\n\\section*{{Output}}\n{}\n",
        latex(&about.title),
        list("enumerate", about.rules),
        list("itemize", about.input),
        latex(&about.output)
    )
}

fn latex(text: &Text) -> String {
    let mut in_code = false;
    let escape = |c: char| match c {
        '`' => {
            in_code = !in_code;
            (if in_code { "\\texttt{" } else { "}" }).to_owned()
        }
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '^' | '~' => format!("\\{c}{{}}"),
        '<' | '>' | '|' => format!("${c}$"),
        '\\' => "\\textbackslash{}".to_owned(),
        _ => c.to_string(),
    };
    text.get(Lang::En).chars().map(escape).collect()
}
