//! `banrye check`

use std::path::PathBuf;

use banrye_engine::examine::{Cases, NOTHING_RAN};
use banrye_engine::sequence::Filter;
use banrye_kit::{Case, Oracle, Text, path_text, text};
use banrye_run::Toolbox;

use super::present::{Presenter, Shown};
use super::{Status, of_folder};
use crate::cli::Check;
use crate::error::Result;
use crate::examine::Examiner;
use crate::files::doubt;
use crate::files::editors::GivenTests;
use crate::files::input::read_case;
use crate::files::output::OutputFile;
use crate::files::suite::{TestFolder, answer_fault};
use crate::names::{self, Problem};
use crate::report::Console;

pub(super) fn run(args: &Check, console: &Console) -> Result<Status> {
    let (problem, choice) =
        names::problem_of_solution(args.problem.as_deref(), args.solution.file.as_deref())?;
    choice.inspect(|choice| console.note(choice));
    let oracle = match problem {
        Problem::BuiltIn(oracle) => oracle,
        Problem::Folder(folder) => return of_folder::check(folder, args, console),
    };
    let read_tests = |path| GivenTests::read(path, &args.solution.files());
    let tests = args.tests.as_deref().map(read_tests).transpose()?;
    let (folder, cph) = tests.map_or((None, None), |tests| (Some(tests.folder), tests.cph));
    let mut warnings = Vec::from_iter(folder.as_ref().and_then(TestFolder::skipped_note));
    let mut given = given_cases(oracle, &args.input, folder.as_ref(), &mut warnings)?;
    if let Some(cph) = &cph {
        given.extend(cph.cases(oracle, &mut warnings)?);
    }
    let cases = if args.input.is_empty() && folder.is_none() {
        let shape = args
            .shape
            .as_ref()
            .map(|id| names::shape(oracle, id))
            .transpose()?;
        Cases::Search {
            budget: args.search.budget(args.sharding.shard),
            filter: Filter {
                size: args.sizing.size,
                shape,
            },
        }
    } else {
        Cases::Given(given)
    };
    let mut inputs = args.solution.files();
    inputs.extend(args.input.iter().cloned());
    inputs.extend(folder.iter().flat_map(TestFolder::files).cloned());
    inputs.extend(cph.map(|cph| cph.path));
    inputs.extend(banrye_run::config_path());
    let html = OutputFile::claim(args.html.as_deref(), args.force.force, &inputs)?;

    banrye_run::init();
    let toolbox = Toolbox::open()?;
    let presenter = Presenter {
        console,
        solution: &args.solution,
        running: &args.running,
        words: vec!["check".into(), oracle.about().id.into()],
        html: html.as_ref(),
        json: args.json.wanted,
        show_fix: args.fix.shown,
        shown: Shown::counting(console, args.search.cases),
    };
    let examiner = Examiner {
        language: args.solution.language.as_deref(),
        // Each machine has saved other failures, and shards must agree on the sequence.
        retry_saved: args.sharding.shard.is_none(),
        tells_slow_path: matches!(cases, Cases::Search { .. }),
        locate: args.running.locates(&args.fix, args.json.wanted),
        observer: &presenter,
        ..args.running.examiner(&toolbox, &args.search)
    };
    let mut finding = examiner.check(
        oracle,
        &args.solution.source(),
        &cases,
        args.search.seed.seed,
    )?;
    if matches!(cases, Cases::Given(_)) {
        // Where every input was doubtful, a larger budget would not help.
        finding.warnings.retain(|it| *it != NOTHING_RAN);
    }
    finding.warnings.extend(warnings);
    presenter.finish(&finding)
}

/// The oracle's answers count, but a suite's own wrong ones are worth a warning.
fn given_cases(
    oracle: &dyn Oracle,
    files: &[PathBuf],
    folder: Option<&TestFolder>,
    warnings: &mut Vec<Text>,
) -> Result<Vec<(String, Case)>> {
    let mut suite = Vec::new();
    for test in folder.iter().flat_map(|folder| &folder.tests) {
        let case = read_case(oracle, &test.input)?;
        if let Some(warning) = doubt::left_out(&test.input, &case) {
            warnings.push(warning);
            continue;
        }
        if let Some(answer) = &test.answer
            && let Some(fault) = answer_fault(&case, answer)?
        {
            let answer = path_text(answer);
            warnings.push(text!(
                "{answer} is wrong and was not used: {fault}",
                "{answer}의 답이 틀려서 쓰지 않았습니다. {fault}",
                fault = fault
            ));
        }
        suite.push((path_text(&test.input), case));
    }
    suite.sort_by_cached_key(|(_, case)| {
        (case.text().split_whitespace().count(), case.text().len())
    });
    let mut inputs = Vec::new();
    for path in files {
        let case = read_case(oracle, path)?;
        match doubt::left_out(path, &case) {
            Some(warning) => warnings.push(warning),
            None => inputs.push((path_text(path), case)),
        }
    }
    Ok([inputs, suite].concat())
}
