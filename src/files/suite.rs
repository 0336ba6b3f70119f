//! Finds the cases of someone's test suite, in the usual layouts, and the files of any folder.

use std::fs;
use std::path::{Path, PathBuf};

use banrye_oracles::{Case, MAX_INPUT_BYTES, Text, Variant, decode, text};
use walkdir::{DirEntry, WalkDir};

use super::input::read_bytes;
use crate::error::{Error, Result};
use crate::judge::{OracleJudge, output};
use crate::report::excerpt::{lossy, one_line};

/// How an input's name ends, and how its answer's may.
const ENDINGS: [(&str, &[&str]); 3] = [
    (".in", &[".out", ".ans", ".OUT", ".ANS", ".sol"]),
    (".IN", &[".OUT", ".ANS", ".out", ".ans"]),
    (".in.txt", &[".out.txt", ".ans.txt"]),
];

pub(crate) struct Test {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// A file that was passed over, and why.
pub(crate) type Skipped = (PathBuf, Text);

/// Every file below a folder, by name, hidden ones aside; and what could not be listed.
pub(crate) fn walk(folder: &Path) -> Result<(Vec<PathBuf>, Vec<Skipped>)> {
    fs::read_dir(folder).map_err(|error| Error::reading(folder, &error))?;
    let visible = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "__MACOSX")
    };
    let (mut files, mut unlisted) = (Vec::new(), Vec::new());
    for entry in WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(visible)
    {
        match entry {
            Ok(entry) if entry.path().is_file() => files.push(entry.into_path()),
            Ok(entry) if entry.file_type().is_dir() || entry.depth() == 0 => {}
            Ok(entry) => unlisted.push((
                entry.into_path(),
                Text::new("not a regular file", "일반 파일이 아닙니다"),
            )),
            Err(error) => unlisted.push((
                error.path().unwrap_or(folder).into(),
                Text::verbatim(error.to_string()),
            )),
        }
    }
    Ok((files, unlisted))
}

pub(crate) fn discover(folder: &Path) -> Result<Vec<Test>> {
    let (files, unlisted) = walk(folder)?;
    let relative = |path: &Path| {
        path.strip_prefix(folder)
            .unwrap_or(path)
            .to_string_lossy()
            .into_owned()
    };
    let lost = |path: &PathBuf| {
        (!path.is_symlink() && path.is_dir()) || answer_names(&relative(path)).is_some()
    };
    if let Some((path, cause)) = unlisted.iter().find(|(path, _)| lost(path)) {
        let path = path.display();
        return Err(Error::Request(text!(
            "cannot read {path}: {cause}",
            "{path}: 읽을 수 없습니다: {cause}",
            cause = cause
        )));
    }
    let test = |input: PathBuf| {
        let names = answer_names(&relative(&input))?;
        let answer = names
            .iter()
            .map(|name| folder.join(name))
            .find(|answer| answer.is_file());
        Some(Test { input, answer })
    };
    let tests: Vec<Test> = files.into_iter().filter_map(test).collect();
    if tests.is_empty() {
        let folder = folder.display();
        return Err(Error::Request(text!(
            "{folder} has no test inputs; they are files such as 1.in or input1.txt",
            "{folder}: 테스트 입력이 없습니다. 1.in이나 input1.txt 같은 파일이어야 합니다"
        )));
    }
    Ok(tests)
}

/// Where the answer may be, if this is the name of an input.
fn answer_names(name: &str) -> Option<Vec<String>> {
    // A Kattis package keeps inputs there that are meant to be refused.
    if name.contains("invalid_input") {
        return None;
    }
    let moved = |name: &str| -> String {
        let parts = name.split('/').map(|part| {
            if part == "in" {
                "out".into()
            } else {
                part.replace("input", "output")
            }
        });
        parts.collect::<Vec<String>>().join("/")
    };
    let by_ending = ENDINGS.iter().find_map(|(ending, answers)| {
        let stem = name.strip_suffix(ending)?;
        let names = answers.iter().map(|ending| format!("{stem}{ending}"));
        Some(
            names
                .flat_map(|name| [name.clone(), moved(&name)])
                .collect(),
        )
    });
    let is_answer =
        name.contains("output") || name.ends_with(".out.txt") || name.ends_with(".ans.txt");
    by_ending.or_else(|| {
        (name.ends_with(".txt") && !is_answer && moved(name) != name).then(|| vec![moved(name)])
    })
}

/// What is wrong with a suite's answer file, if anything.
pub(crate) fn answer_fault(case: &Case, path: &Path) -> Result<Option<Text>> {
    let bytes = read_bytes(path, MAX_INPUT_BYTES)?;
    let given = decode(&bytes).map_or_else(
        |_| lossy(&bytes),
        |text| text.replace(char::is_whitespace, "\n"),
    );
    let right = case.answer(Variant::Fast);
    if output::matches(right.as_bytes(), given.as_bytes(), None) {
        return Ok(None);
    }
    OracleJudge::agree(case)?;
    let words = |text: &str| {
        one_line(
            &text.split_whitespace().collect::<Vec<&str>>().join(" "),
            60,
        )
    };
    let (given, right) = (words(&given), words(&right));
    Ok(Some(text!(
        "it says `{given}`, but the answer is `{right}`",
        "적힌 답은 `{given}`, 올바른 답은 `{right}`입니다"
    )))
}
