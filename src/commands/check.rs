//! `banrye check`

use banrye_oracles::{Case, Oracle, Text, text};

use super::Status;
use crate::cli::Check;
use crate::error::Result;
use crate::examine::Examiner;
use crate::examine::catalogue::Cases;
use crate::files::input::read_case;
use crate::files::output::OutputFile;
use crate::files::suite::{answer_fault, discover};
use crate::judge::Verdict;
use crate::report::finding::Report;
use crate::report::{Console, page};
use crate::run::Toolbox;
use crate::search::steer::Filter;
use crate::{names, run};

pub(super) fn run(args: &Check, console: &Console) -> Result<Status> {
    let oracle = names::problem(&args.problem.name)?;
    let mut warnings = Vec::new();
    let given = given_cases(oracle, args, &mut warnings)?;
    let cases = if given.is_empty() {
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
            // Each machine has saved other failures, and shards must agree on the sequence.
            saved: args.sharding.shard.is_none(),
        }
    } else {
        Cases::Given(given)
    };
    let html = OutputFile::claim(args.html.as_deref(), args.force.force)?;

    run::init();
    let toolbox = Toolbox::open()?;
    let progress = console.count_cases(args.search.cases);
    let examiner = Examiner {
        language: args.solution.language.as_deref(),
        progress: &|passed| progress.set(passed),
        ..args.running.examiner(&toolbox, &args.search)
    };
    let mut finding = examiner.check(
        oracle,
        &args.solution.source(),
        &cases,
        args.search.seed.seed,
    )?;
    drop(progress);
    finding.warnings.extend(warnings);

    let words = vec!["check".to_owned(), oracle.about().id.to_owned()];
    let report = Report {
        finding: &finding,
        solution: args.solution.name(),
        rerun: finding
            .saved_path()
            .map(|path| args.solution.rerun(words, &args.running, path)),
        page: html.as_ref().map(OutputFile::path),
    };
    if let Some(html) = &html {
        html.write(page::of_check(&finding, &report.solution, console.lang).as_bytes())?;
    }
    console.report(&report, &args.json)?;
    Ok(Status::clean_if(finding.verdict == Verdict::Accepted))
}

/// The oracle's answers count, but a suite's own wrong ones are worth a warning.
fn given_cases(
    oracle: &dyn Oracle,
    args: &Check,
    warnings: &mut Vec<Text>,
) -> Result<Vec<(String, Case)>> {
    let mut suite = Vec::new();
    for test in args
        .tests
        .as_deref()
        .map(discover)
        .transpose()?
        .into_iter()
        .flatten()
    {
        let case = read_case(oracle, &test.input)?;
        if let Some(answer) = test.answer
            && let Some(fault) = answer_fault(&case, &answer)?
        {
            let answer = answer.display();
            warnings.push(text!(
                "{answer} is wrong and was not used: {fault}",
                "{answer}의 답이 틀려서 쓰지 않았습니다. {fault}",
                fault = fault
            ));
        }
        suite.push((test.input.display().to_string(), case));
    }
    suite.sort_by_cached_key(|(_, case)| {
        (case.text().split_whitespace().count(), case.text().len())
    });
    let inputs = args
        .input
        .iter()
        .map(|path| Ok((path.display().to_string(), read_case(oracle, path)?)));
    inputs.chain(suite.into_iter().map(Ok)).collect()
}
