//! `banrye export`

use std::path::Path;

use banrye_kit::{Text, path_text, text};

use super::options::spelled;
use crate::cli::{Export, Format};
use crate::error::{Error, Result};
use crate::files::output::OutputFile;
use crate::files::output_folder::{OutputFolder, Spared};
use crate::folder::ProblemFolder;
use crate::names;
use crate::report::Console;
use crate::report::cases::Written;
use crate::suite::contents::Contents;
use crate::suite::files::Files;
use crate::suite::programs::{checker_is_lost, has_several_answers};
use crate::suite::{dmoj, domjudge, fps, kattis, plain, qingdao};

const NEEDS_CHECKER: Text = Text::new(
    "This problem has several right answers to an input, so these tests need its checker or its tolerance.",
    "정답이 여러 개인 문제이므로, 이 테스트로 채점하려면 문제의 체커나 허용 오차가 필요합니다.",
);

enum Target {
    Folder(OutputFolder),
    Zip(OutputFile),
    Document(OutputFile),
}

pub(super) fn run(args: &Export, console: &Console) -> Result<()> {
    let problem = names::any_problem(args.problem.name.as_ref())?;
    let needs_checker = has_several_answers(problem);
    if needs_checker && matches!(args.format, Format::Qingdao | Format::Fps) {
        return Err(checker_is_lost(&spelled(args.format)));
    }
    banrye_run::init();
    let target = claim(args, problem.folder())?;
    let contents = Contents::gather(problem, args.seed.seed, console.lang)?;
    let spared = write(files(args.format, &contents)?, target, &args.out)?;

    let advice = match args.format {
        Format::Plain if needs_checker => Some(NEEDS_CHECKER),
        Format::Dmoj => Some(dmoj::to_be_entered(&contents)),
        _ => None,
    };
    (contents.notes.iter().chain(&advice)).for_each(|note| console.note(note));
    let written = Written::new(problem.about(), contents.cases.len(), &args.out, spared);
    console.report(&written, args.json.wanted)
}

fn claim(args: &Export, source: Option<&ProblemFolder>) -> Result<Target> {
    let (out, force) = (&args.out, args.force.force);
    let file = || {
        let mut inputs = source.map(ProblemFolder::files).unwrap_or_default();
        inputs.extend(banrye_run::config_path());
        OutputFile::claim(Some(out), force, &inputs).map(|file| file.expect("a path was given"))
    };
    let is_zip = out
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    let is_source =
        |folder: &ProblemFolder| same_file::is_same_file(&folder.path, out).unwrap_or(false);
    match args.format {
        Format::Plain | Format::Kattis if !is_zip && source.is_some_and(is_source) => {
            let out = path_text(out);
            Err(Error::Request(text!(
                "{out} is the problem's own folder; choose another",
                "{out}: 문제 자신의 폴더입니다. 다른 폴더를 지정하세요"
            )))
        }
        Format::Plain if !is_zip => OutputFolder::claim(out, force).map(Target::Folder),
        Format::Kattis if !is_zip => Ok(Target::Folder(
            OutputFolder::claim(out, force)?.with_nothing_hidden(),
        )),
        Format::Fps if !is_zip => file().map(Target::Document),
        _ => file().map(Target::Zip),
    }
}

fn files(format: Format, contents: &Contents) -> Result<Files<'_>> {
    match format {
        Format::Plain => Ok(plain::files(contents)),
        Format::Kattis => kattis::files(contents),
        Format::Domjudge => domjudge::files(contents),
        Format::Dmoj => dmoj::files(contents),
        Format::Qingdao => qingdao::files(contents),
        Format::Fps => {
            let mut files = Files::default();
            let name = contents.code();
            files.add(format!("{name}.xml"), fps::document(contents)?);
            Ok(files)
        }
    }
}

fn write(files: Files, target: Target, out: &Path) -> Result<Spared> {
    Error::unless_interrupted()?;
    match target {
        Target::Folder(mut folder) => {
            (files.0.iter()).try_for_each(|(name, content)| folder.add(name, content))?;
            return folder.finish();
        }
        Target::Zip(file) => file.write(
            &files
                .zipped()
                .map_err(|error| Error::writing(out, &error))?,
        )?,
        Target::Document(file) => file.write(&files.0[0].1)?,
    }
    Ok(Spared::default())
}
