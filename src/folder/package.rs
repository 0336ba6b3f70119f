//! A Kattis problem package, in the legacy format or a later one.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_kit::{Text, path_text, text, to_text};
use banrye_run::Limits;

use super::yaml::{Settings, scalar, seconds};
use super::{Contents, entries, stem};
use crate::error::{Error, Result};
use crate::files::input::read_within;
use crate::files::suite::Test;
use crate::files::walk::{FolderLinks, walk};
use crate::stress::{Definition, Origin, Protocol, ROOMY_LIMITS, Recipe};

const SETTINGS: &str = "problem.yaml";
const DOMJUDGE_SETTINGS: &str = "domjudge-problem.ini";
/// The extensions of sources, those of the quickest languages first.
const SOURCES: [&str; 11] = [
    "cpp", "cc", "cxx", "c", "rs", "java", "py", "js", "go", "kt", "cs",
];
/// One gives the answers, and the rest are asked before anyone is blamed.
const REFERENCES: usize = 3;
/// The format's usual default.
const MEMORY_MB: u64 = 2048;

pub(super) fn is_package(folder: &Path) -> bool {
    [SETTINGS, DOMJUDGE_SETTINGS]
        .iter()
        .any(|name| folder.join(name).is_file())
}

pub(super) fn read(folder: &Path) -> Result<Contents> {
    let settings = Settings::read(&folder.join(SETTINGS))?;
    let kinds = [settings.words("type")?, settings.words("validation")?];
    let kinds: Vec<String> = kinds.into_iter().flatten().flatten().collect();
    let is = |kind: &str| kinds.iter().any(|own| own == kind);

    let accepted = listed(folder, &["submissions/accepted"])?;
    let mut references = Vec::from_iter(accepted.iter().filter_map(|path| source_of(path)));
    references.sort_by_key(|path| rank(path));
    let validators = listed(folder, &["input_validators", "input_format_validators"])?;
    // One that cannot be run might be the one to reject an edited input, so it is all or none.
    let validators: Option<Vec<PathBuf>> = (validators.iter())
        .filter(|path| !is_header(path))
        .map(|path| source_of(path))
        .collect();
    let mut definition = Definition {
        limits: Limits {
            time: time_limit(folder, &settings)?.unwrap_or(ROOMY_LIMITS.time),
            memory_mb: settings.count("limits.memory")?.unwrap_or(MEMORY_MB),
            ..ROOMY_LIMITS
        },
        fixed: tests(folder)?,
        references: references
            .into_iter()
            .take(REFERENCES)
            .map(Recipe::of)
            .collect(),
        validators: validators.into_iter().flatten().map(Recipe::of).collect(),
        protocol: Protocol::Kattis,
        ..Definition::empty(Origin::Package)
    };

    let flags = output_flags(folder, &settings)?;
    let is_custom = is("custom") || is("interactive") || folder.join("output_validator").is_dir();
    let own = is_custom
        .then(|| output_validator(folder))
        .transpose()?
        .flatten();
    let lack = lack(&definition, &kinds, is_custom && own.is_none());
    match own.map(Recipe::of) {
        Some(own) if is("interactive") => {
            definition.interactor = Some(Recipe { args: flags, ..own })
        }
        Some(own) => definition.checker = Some(Recipe { args: flags, ..own }),
        None => {
            definition.ignores_case = !flags.iter().any(|flag| flag == "case_sensitive");
            let tolerances = flags
                .windows(2)
                .filter(|pair| pair[0].starts_with("float_"));
            definition.tolerance = tolerances
                .filter_map(|pair| pair[1].parse().ok())
                .reduce(f64::max);
        }
    }
    let mut statements = listed(folder, &["statement", "problem_statement"])?;
    statements.retain(|file| {
        stem(file).starts_with("problem")
            && file
                .extension()
                .is_some_and(|own| own == "md" || own == "tex")
    });
    Ok(Contents {
        definition,
        title: title(&settings),
        link: None,
        statements,
        lack,
    })
}

fn lack(definition: &Definition, kinds: &[String], lacks_validator: bool) -> Option<Text> {
    let unsupported =
        (kinds.iter()).find(|kind| matches!(kind.as_str(), "multi-pass" | "submit-answer"));
    if let Some(kind) = unsupported {
        Some(text!(
            "is a problem of the type `{kind}`, which banrye does not run",
            "`{kind}` 유형의 문제는 실행하지 못합니다"
        ))
    } else if lacks_validator {
        Some(Text::new(
            "needs its output validator, but has none that banrye can build: that takes one program, of one source file and its headers",
            "출력 검증기가 필요한데 빌드할 수 있는 것이 없습니다. 소스 파일 하나와 그 헤더로 된 프로그램 하나여야 합니다",
        ))
    } else if definition.references.is_empty() {
        Some(Text::new(
            "has no accepted solution in submissions/accepted to be the reference. `banrye stress SOLUTION --tests DIR` runs the stored tests alone",
            "정답 코드로 쓸 풀이가 submissions/accepted에 없습니다. 저장된 테스트만 실행하려면 `banrye stress SOLUTION --tests DIR`을 쓰세요",
        ))
    } else if definition.fixed.is_empty() {
        Some(Text::new(
            "has no tests in data/sample or data/secret",
            "data/sample과 data/secret에 테스트가 없습니다",
        ))
    } else {
        None
    }
}

/// All that is in those of these subfolders that exist.
fn listed(folder: &Path, names: &[&str]) -> Result<Vec<PathBuf>> {
    let present = names
        .iter()
        .map(|name| folder.join(name))
        .filter(|path| path.is_dir());
    Ok(present
        .map(|path| entries(&path))
        .collect::<Result<Vec<_>>>()?
        .concat())
}

/// None for what is no source.
fn rank(file: &Path) -> Option<usize> {
    let extension = file.extension()?;
    SOURCES.iter().position(|own| extension == *own)
}

fn is_header(file: &Path) -> bool {
    file.extension()
        .is_some_and(|own| own == "h" || own == "hpp")
}

/// The file to build, for a program that is a file or a folder.
fn source_of(program: &Path) -> Option<PathBuf> {
    if !program.is_dir() {
        return rank(program).map(|_| program.to_owned());
    }
    let mut sources = entries(program).ok()?;
    sources.retain(|file| rank(file).is_some());
    if sources.len() > 1 {
        // Python imports the others.
        sources.retain(|file| file.ends_with("__main__.py") || file.ends_with("main.py"));
    }
    sources.pop()
}

fn output_validator(folder: &Path) -> Result<Option<PathBuf>> {
    if let Some(source) = source_of(&folder.join("output_validator")) {
        return Ok(Some(source));
    }
    let mut programs = listed(folder, &["output_validators", "output_validator"])?;
    programs.retain(|path| path.is_dir() || rank(path).is_some());
    Ok(match &programs[..] {
        [only] => source_of(only),
        _ => None,
    })
}

fn tests(folder: &Path) -> Result<Vec<Test>> {
    let mut tests = Vec::new();
    for group in ["data/sample", "data/secret"].map(|name| folder.join(name)) {
        if !group.is_dir() {
            continue;
        }
        let (files, _) = walk(&group, FolderLinks::Follow)?;
        let inputs = files
            .into_iter()
            .filter(|file| file.extension().is_some_and(|own| own == "in"));
        tests.extend(inputs.map(|input| Test {
            answer: Some(input.with_extension("ans")).filter(|answer| answer.is_file()),
            input,
        }));
    }
    Test::sort(&mut tests);
    Ok(tests)
}

/// Those of the whole problem, and of the secret data as a whole.
fn output_flags(folder: &Path, settings: &Settings) -> Result<Vec<String>> {
    let mut flags = settings.words("validator_flags")?.unwrap_or_default();
    for group in ["data/secret", "data"] {
        for name in ["test_group.yaml", "testdata.yaml"] {
            let group = Settings::read(&folder.join(group).join(name))?;
            if let Some(own) =
                (group.words("output_validator_args")?).or(group.words("output_validator_flags")?)
            {
                flags.extend(own);
                return Ok(flags);
            }
        }
    }
    Ok(flags)
}

/// The legacy format has no place for it, so judges keep it in files of their own.
fn time_limit(folder: &Path, settings: &Settings) -> Result<Option<Duration>> {
    if let Some(limit) = settings.seconds("limits.time_limit")? {
        return Ok(Some(limit));
    }
    for file in [".timelimit", DOMJUDGE_SETTINGS].map(|name| folder.join(name)) {
        if !file.is_file() {
            continue;
        }
        let bytes = read_within(&file, 1 << 20)?;
        let text = to_text(&bytes);
        let mut settings = text.lines().filter_map(|line| line.split_once('='));
        let value = match settings.find(|(key, _)| key.trim() == "timelimit") {
            Some((_, value)) => value,
            None if file.ends_with(DOMJUDGE_SETTINGS) => continue,
            None => &text,
        };
        let path = path_text(&file);
        return seconds(value.trim().trim_matches(['\'', '"']))
            .map(Some)
            .ok_or_else(|| {
                Error::Request(text!(
                    "{path}: the time limit must be a positive number of seconds",
                    "{path}: 시간 제한은 초 단위의 양수여야 합니다"
                ))
            });
    }
    Ok(None)
}

/// The name is one text, or one for each language.
fn title(settings: &Settings) -> Option<Text> {
    let name = settings.get("name")?;
    let any = scalar(name).or_else(|| name.as_hash()?.values().find_map(scalar))?;
    let [en, ko] =
        ["en", "ko"].map(|lang| scalar(&name[lang]).unwrap_or_else(|| any.clone()).into());
    Some(Text { en, ko })
}
