//! A problem's programs, as other judges take them.

use std::collections::HashSet;
use std::path::{Path, PathBuf, is_separator};

use banrye_kit::{Text, path_text, text};
use banrye_report::excerpt::lossy;

use super::files::{Files, quoted};
use crate::error::{Error, Result};
use crate::files::output::parent;
use crate::folder::ProblemFolder;
use crate::names::Problem;
use crate::stress::{Recipe, read_clean};

const LARGEST_SOURCE: usize = 8 << 20;

pub(super) struct Source {
    /// In lower case, and `cpp` for any of C++.
    pub extension: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let extension = path_text(path.extension().unwrap_or_default()).to_lowercase();
        Ok(Self {
            extension: if matches!(&*extension, "cc" | "cxx") {
                "cpp".to_owned()
            } else {
                extension
            },
            text: lossy(&read_clean(path, LARGEST_SOURCE)?),
        })
    }

    /// Java's file is named after its class.
    pub fn name(&self, stem: &str) -> String {
        match &*self.extension {
            "java" => "Main.java".to_owned(),
            extension => format!("{stem}.{extension}"),
        }
    }
}

pub(super) fn accepted(problem: Problem) -> Result<Source> {
    match problem {
        Problem::BuiltIn(oracle) => Ok(Source {
            extension: "cpp".to_owned(),
            text: own_programs(oracle.about().id).accepted_cpp.to_owned(),
        }),
        Problem::Folder(folder) => Source::read(&folder.definition.references[0].path),
    }
}

pub(super) fn own_programs(id: &str) -> banrye_oracles::Programs {
    banrye_oracles::programs(id).expect("the problem is of the catalogue")
}

/// Adds a folder's checker or validator under `place`, in Kattis's protocol. False if it cannot be adapted.
pub(super) fn add_as_kattis(
    files: &mut Files,
    place: &str,
    folder: &ProblemFolder,
    recipe: &Recipe,
    is_checker: bool,
) -> Result<bool> {
    let Some(source) = as_one_file(folder, recipe)? else {
        return Ok(false);
    };
    let name = source.name("main");
    let text = match &*source.extension {
        _ if folder.is_package() => source.text,
        "cpp" if is_checker => include_str!("adapters/checker.cpp").to_owned() + &source.text,
        "cpp" => include_str!("adapters/validator.cpp").to_owned() + &source.text,
        "py" => include_str!("adapters/adapter.py")
            .replace("= False", if is_checker { "= True" } else { "= False" })
            .replace("= \"\"", &format!("= {}", quoted(&source.text))),
        _ => return Ok(false),
    };
    files.add(format!("{place}{name}"), text);
    Ok(true)
}

/// The program with its headers written into it, since judges disagree on how a folder of files is
/// built. None if it imports a Python module of its own.
pub(super) fn as_one_file(folder: &ProblemFolder, recipe: &Recipe) -> Result<Option<Source>> {
    let mut source = Source::read(&recipe.path)?;
    let beside = parent(&recipe.path);
    if source.extension == "py" {
        let is_own_module = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["import" | "from", module, ..] => beside.join(format!("{module}.py")).is_file(),
            _ => false,
        };
        return Ok((!source.text.lines().any(is_own_module)).then_some(source));
    }
    let mut places = vec![beside];
    places.extend(folder.definition.includes.iter().map(PathBuf::as_path));
    source.text = with_headers(&source.text, &places, &mut HashSet::new())?;
    Ok(Some(source))
}

/// Each header that is found in one of `places` stands where it is first included.
fn with_headers(text: &str, places: &[&Path], written: &mut HashSet<PathBuf>) -> Result<String> {
    let mut whole = String::new();
    for line in text.split_inclusive('\n') {
        let find = |name| {
            places
                .iter()
                .map(|place| place.join(name))
                .find(|path| path.is_file())
        };
        match included_header(line).and_then(find) {
            None => whole += line,
            Some(header) if written.contains(&header) => {}
            Some(header) => {
                let text = Source::read(&header)?.text;
                written.insert(header);
                whole += &with_headers(&text, places, written)?;
            }
        }
    }
    Ok(whole)
}

/// Only a plain name of a header, so that no other file of the user's can get into an upload.
fn included_header(line: &str) -> Option<&str> {
    let name = banrye_run::included_name(line)?;
    let is_header = name.ends_with(".h") || name.ends_with(".hpp");
    (is_header && !name.contains(is_separator)).then_some(name)
}

/// Whether holding an output against the answer would blame right solutions.
pub(crate) fn has_several_answers(problem: Problem) -> bool {
    problem.folder().is_some_and(|folder| {
        folder.definition.checker.is_some() || folder.definition.tolerance.is_some()
    })
}

pub(crate) fn checker_is_lost(format: &str) -> Error {
    Error::Request(text!(
        "this problem has several right answers to an input, and its checker cannot go into the format `{format}`, so right solutions would fail there. {carriers}",
        "정답이 여러 개인 문제인데 `{format}` 형식에는 그 체커를 넣을 수 없어서, 맞는 풀이도 틀리게 됩니다. {carriers}",
        carriers = Text::new(
            "`domjudge` and `kattis` carry a checker in C++ or Python, and `dmoj` does for a flat folder",
            "C++이나 파이썬 체커는 `domjudge`와 `kattis`에 넣을 수 있고, 문제 폴더의 체커는 `dmoj`에도 넣을 수 있습니다",
        )
    ))
}
