//! `banrye run`

use std::path::PathBuf;

use banrye_engine::Verdict;
use banrye_kit::text;

use super::Status;
use crate::cli::Run;
use crate::error::{Error, Result};
use crate::examine::once::Once;
use crate::files::saved::SavedFailures;
use crate::names::{self, Problem};
use crate::report::Console;
use crate::report::run::RunReport;

pub(super) fn run(args: &Run, console: &Console) -> Result<Status> {
    let solution = &args.solution;
    let (problem, choice) =
        names::problem_of_solution(args.problem.as_deref(), solution.file.as_deref())?;
    choice.inspect(|choice| console.note(choice));
    let input = match &args.input {
        Some(input) => input.clone(),
        None => latest_failure(args, problem)?,
    };
    let once = Once {
        language: solution.language.as_deref(),
        time_limit: args.time_limit,
        memory_limit_mb: args.memory_limit,
        compare: args.compare,
    };
    let ran = once.run(problem, &solution.source(), &input)?;
    let report = RunReport {
        ran: &ran,
        solution: solution.name(),
        input: &input,
    };
    console.report(&report, args.json.wanted)?;
    if !args.json.wanted {
        console.link_lines(solution.file.as_deref(), &ran.finding)?;
    }
    Ok(Status::clean_if(ran.finding.verdict == Verdict::Accepted))
}

fn latest_failure(args: &Run, problem: Problem) -> Result<PathBuf> {
    let name = args.solution.name();
    let source = args.solution.source();
    let saved = match problem {
        Problem::BuiltIn(oracle) => SavedFailures::of(oracle.about().id, &source, &[]),
        Problem::Folder(folder) => folder.definition.saved_failures(&source),
    };
    saved.latest().ok_or_else(|| {
        Error::Request(text!(
            "{name} has no saved failure yet. Find one with `banrye check`, or give --input FILE (`-` is standard input)",
            "{name}: 저장된 반례가 아직 없습니다. `banrye check`로 먼저 찾거나 --input FILE 옵션을 쓰세요(`-`는 표준 입력)"
        ))
    })
}
