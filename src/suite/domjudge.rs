//! A zip for DOMjudge's import of a problem.

use quick_xml::escape::escape;

use super::contents::Contents;
use super::files::{Files, quoted};
use super::kattis::{data_and_solution, metadata, validator_flags};
use super::programs::{add_as_kattis, checker_is_lost};
use super::statement::{Statement, code_of, to_html};
use crate::error::Result;

pub(crate) fn files(contents: &Contents) -> Result<Files<'_>> {
    let mut files = data_and_solution(contents)?;
    let mut settings = metadata(contents, &quoted(&contents.title()));
    if let Some(folder) = contents.problem.folder()
        && let Some(checker) = &folder.definition.checker
    {
        if !add_as_kattis(
            &mut files,
            "output_validators/checker/",
            folder,
            checker,
            true,
        )? {
            return Err(checker_is_lost("domjudge"));
        }
        settings += "validation: custom\n";
    }
    let flags = validator_flags(contents.problem);
    if !flags.is_empty() {
        settings += &format!("validator_flags: {}\n", quoted(&flags));
    }
    files.add("problem.yaml", settings);
    // It reads no LaTeX, and no file that has a language in its name.
    files.add("problem_statement/problem.html", page(contents)?);
    Ok(files)
}

fn page(contents: &Contents) -> Result<String> {
    let (lang, title) = (code_of(contents.lang), escape(contents.title()));
    let body = to_html(&Statement::of(contents)?.whole(contents));
    Ok(format!(
        "<!DOCTYPE html>\n<html lang=\"{lang}\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n</head>\n<body>\n{body}</body>\n</html>\n"
    ))
}
