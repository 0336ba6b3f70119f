//! A flat folder, in which a file's name gives its role.

use std::path::{Path, PathBuf};

use banrye_kit::{Text, path_text, text};

use super::metadata::{self, Metadata};
use super::{Contents, entries};
use crate::error::{Error, Result};
use crate::files::suite::Test;
use crate::stress::{Definition, Origin, Recipe};

const STATEMENT: &str = "description.md";

/// What editors, compilers and tests leave under a program's stem.
const NOT_PROGRAMS: [&str; 14] = [
    "ans", "bak", "class", "exe", "h", "hpp", "in", "md", "o", "obj", "out", "pdb", "pyc", "txt",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Validator,
    Checker,
    Interactor,
    Reference,
    Generator,
    SingleShot,
    Input,
}

fn role(name: &str) -> Option<Role> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    if matches!(extension, "out" | "ans" | "ini") || name.ends_with('~') {
        return None;
    }
    let is = |word: &str| {
        (stem.strip_prefix(word)).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
    };
    let is_program = !extension.is_empty() && !NOT_PROGRAMS.contains(&extension);
    match stem {
        "validator" if is_program => Some(Role::Validator),
        "checker" if is_program => Some(Role::Checker),
        "interactor" if is_program => Some(Role::Interactor),
        _ if is_program && is("correct") => Some(Role::Reference),
        _ if is_program && is("rejected") => None,
        _ if is_program && is("generator") => Some(Role::Generator),
        _ if is_program && is("singlegen") => Some(Role::SingleShot),
        _ if name.starts_with("testcase") || name.contains(".in") => Some(Role::Input),
        _ => None,
    }
}

fn name_of(file: &Path) -> String {
    path_text(file.file_name().unwrap_or_default())
}

/// Inputs alone do not, since any folder of tests has them.
pub(super) fn marks_a_problem(file: &Path) -> bool {
    let name = name_of(file);
    name == metadata::FILE || role(&name).is_some_and(|role| role != Role::Input)
}

pub(super) fn read(folder: &Path) -> Result<Contents> {
    let metadata = Metadata::read(folder)?;
    let mut files = entries(folder)?;
    files.retain(|file| !file.is_dir());
    let with_role = |wanted: Role| {
        files
            .iter()
            .filter(move |file| role(&name_of(file)) == Some(wanted))
    };
    let programs = |wanted: Role| {
        let recipe = |file: &PathBuf| Recipe {
            language: metadata.languages.get(&name_of(file)).copied(),
            ..Recipe::of(file)
        };
        with_role(wanted).map(recipe).collect::<Vec<Recipe>>()
    };
    let answer = |names: &[String]| {
        let named = |name: &String| files.iter().find(|file| name_of(file) == *name);
        names.iter().find_map(named).cloned()
    };
    let mut definition = Definition {
        limits: metadata.limits,
        references: programs(Role::Reference),
        checker: only(programs(Role::Checker))?,
        interactor: only(programs(Role::Interactor))?,
        is_output_only: metadata.is_output_only,
        ..Definition::empty(Origin::Folder)
    };
    if !metadata.is_output_only {
        definition.generators = programs(Role::Generator);
        definition.validators = programs(Role::Validator);
        for recipe in programs(Role::SingleShot) {
            let answer = answer(&[name_of(&recipe.path) + ".out"]);
            definition.single_shots.push((recipe, answer));
        }
        definition
            .fixed
            .extend(with_role(Role::Input).map(|input| Test {
                input: input.clone(),
                answer: answer(&answer_names(&name_of(input))),
            }));
        Test::sort(&mut definition.fixed);
    }
    Ok(Contents {
        lack: lack(&definition, metadata.is_special_judge),
        definition,
        title: metadata.title.map(Text::verbatim),
        link: metadata.link,
        statements: Vec::from_iter(Some(folder.join(STATEMENT)).filter(|file| file.is_file())),
    })
}

fn answer_names(input: &str) -> [String; 2] {
    let stem = input.rsplit_once('.').map_or(input, |(stem, _)| stem);
    [".out", ".ans"].map(|ending| match input.split_once(".in") {
        Some((before, after)) => format!("{before}{ending}{after}"),
        None => format!("{stem}{ending}"),
    })
}

fn only(mut programs: Vec<Recipe>) -> Result<Option<Recipe>> {
    if let [first, second, ..] = &programs[..] {
        let (first, second) = (path_text(&first.path), path_text(&second.path));
        return Err(Error::Request(text!(
            "{first} and {second} have the same role; keep one of them",
            "역할이 같은 파일이 둘입니다: {first}, {second}. 하나만 남기세요"
        )));
    }
    Ok(programs.pop())
}

fn lack(definition: &Definition, is_special_judge: bool) -> Option<Text> {
    let has_inputs = definition.is_output_only
        || definition.fixed.len() + definition.single_shots.len() + definition.generators.len() > 0;
    let is_interactive = definition.interactor.is_some();
    if definition.references.is_empty() && !is_interactive {
        Some(Text::new(
            "has no reference solution, so nothing can say what is right. Add one as correct.cpp, correct.py or the like. `banrye stress SOLUTION --tests DIR` runs the stored tests alone",
            "정답 코드가 없어서 정답을 알 수 없습니다. correct.cpp나 correct.py 같은 이름으로 넣으세요. 저장된 테스트만 실행하려면 `banrye stress SOLUTION --tests DIR`을 쓰세요",
        ))
    } else if is_special_judge && definition.checker.is_none() && !is_interactive {
        Some(Text::new(
            "has several right answers to an input (isSpecialJudge), but no checker to judge them. Add one as checker.cpp",
            "정답이 여러 개인 문제(isSpecialJudge)인데 판정할 체커가 없습니다. checker.cpp로 넣으세요",
        ))
    } else if !has_inputs {
        Some(Text::new(
            "has no generator and no input. Add generator.py, or files such as sample_1.in",
            "생성기도 입력도 없습니다. generator.py나 sample_1.in 같은 파일을 넣으세요",
        ))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_gives_the_role() {
        for (names, wanted) in [
            (
                "correct.cpp correct_slow.py correct_a.in.py",
                Some(Role::Reference),
            ),
            ("generator.cpp generator_tree.py", Some(Role::Generator)),
            ("singlegen_max.py", Some(Role::SingleShot)),
            (
                "sample_1.in testcase_2.txt a.in.txt correct.in",
                Some(Role::Input),
            ),
            (
                "singlegen_max.py.out sample_1.out a.out.txt testcase_2.out",
                None,
            ),
            (
                "correctness.cpp rejected_a.in.cpp generator correct.o correct.cpp~ desktop.ini",
                None,
            ),
        ] {
            for name in names.split(' ') {
                assert_eq!(role(name), wanted, "{name}");
            }
        }
        assert_eq!(answer_names("a.in.txt")[0], "a.out.txt");
        assert_eq!(answer_names("testcase_2.txt")[0], "testcase_2.out");
    }
}
