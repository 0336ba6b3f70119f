//! A zip that unpacks to a problem's folder on a DMOJ judge.

use banrye_kit::{Lang, Text, text};

use super::contents::Contents;
use super::files::Files;
use super::plain::pairs;
use super::programs::{as_one_file, checker_is_lost, has_several_answers};
use super::statement::{Statement, limits};
use crate::error::Result;

const STATEMENT: &str = "statement.md";
/// The judge's usual limit on output.
const OUTPUT_MB: usize = 24;

/// The judge's folder has no place for them.
pub(crate) fn to_be_entered(contents: &Contents) -> Text {
    text!(
        "DMOJ takes the limits and the statement ({STATEMENT} in the zip) on its site. {limits}",
        "DMOJ에서는 제한과 지문(zip 안의 {STATEMENT})을 사이트에서 입력합니다. {limits}",
        limits = limits(contents)
    )
}

pub(crate) fn files(contents: &Contents) -> Result<Files<'_>> {
    let mut files = pairs(contents);
    let mut settings = format!("# {}\n", to_be_entered(contents).get(Lang::En));
    if has_several_answers(contents.problem) {
        settings += &add_checker(contents, &mut files)?.ok_or_else(|| checker_is_lost("dmoj"))?;
    }
    if let Some(mb) = contents.output_mb_over(OUTPUT_MB) {
        settings += &format!("output_limit_length: {}\n", mb << 20);
    }
    // One batch, so that a solution gets all or nothing.
    settings += "test_cases:\n- points: 100\n  batched:\n";
    for name in contents.cases.iter().map(|case| &case.name) {
        settings += &format!("  - {{in: {name}.in, out: {name}.out}}\n");
    }
    files.add("init.yml", settings);
    files.add(STATEMENT, Statement::of(contents)?.whole(contents));
    Ok(files)
}

/// Returns its setting, or None if the judge cannot call it.
fn add_checker(contents: &Contents, files: &mut Files) -> Result<Option<String>> {
    let folder = contents
        .problem
        .folder()
        .filter(|folder| !folder.is_package());
    let Some((folder, Some(recipe))) = folder.map(|folder| (folder, &folder.definition.checker))
    else {
        return Ok(None);
    };
    let Some(source) = as_one_file(folder, recipe)? else {
        return Ok(None);
    };
    let lang = match &*source.extension {
        "cpp" => "CPP17",
        "py" => "PY3",
        _ => return Ok(None),
    };
    let name = source.name("checker");
    files.add(&name, source.text);
    Ok(Some(format!(
        "checker:\n  name: bridged\n  args:\n    files: [{name}]\n    lang: {lang}\n    type: testlib\n    args_format_string: \"{{input_file}} {{output_file}} {{answer_file}} /dev/null\"\n"
    )))
}
