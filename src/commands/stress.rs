//! `banrye stress`

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_kit::{Text, path_text, text};
use banrye_run::{Limits, Toolbox};

use super::Status;
use super::options::spelled_unless;
use super::present::{Presenter, Shown};
use crate::cli::Stress;
use crate::error::{Error, Result};
use crate::examine::Examiner;
use crate::files::input::read_bytes;
use crate::files::output::OutputFile;
use crate::files::saved::LARGEST_INPUT;
use crate::report::Console;
use crate::stress::tool::{CHECKER, GENERATOR, REFERENCE, Tool, VALIDATOR};
use crate::stress::{OwnProblem, Protocol, Tools};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    memory_mb: 1024,
    output_mb: 128,
};

pub(super) fn run(args: &Stress, console: &Console) -> Result<Status> {
    let input = args.input.as_deref().map(read_input).transpose()?;
    let mut inputs = args.solution.files();
    inputs.extend(tools(args).map(|(_, path)| path.clone()));
    inputs.extend(args.input.clone());
    inputs.extend(banrye_run::config_path());
    let html = OutputFile::claim(args.html.as_deref(), args.force.force, &inputs)?;
    banrye_run::init();
    let toolbox = Toolbox::open()?;
    let presenter = Presenter {
        console,
        solution: &args.solution,
        running: &args.running,
        words: words(args),
        html: html.as_ref(),
        json: args.json.wanted,
        show_fix: args.fix.shown,
        shown: Shown::counting(console, args.search.cases),
    };
    let examiner = Examiner {
        language: args.solution.language.as_deref(),
        // Each machine has saved other failures, and shards must agree on the sequence.
        retry_saved: args.sharding.shard.is_none(),
        tells_slow_path: args.input.is_none(),
        locate: args.running.locates(&args.fix, args.json.wanted),
        observer: &presenter,
        ..args.running.examiner(&toolbox, &args.search)
    };
    let optional = |job: Text, path: &Option<PathBuf>| {
        path.as_ref()
            .map(|path| Tool::build(&toolbox, job, path))
            .transpose()
    };
    let problem = OwnProblem {
        tools: Tools {
            generator: Tool::build(&toolbox, GENERATOR, &args.generator)?,
            reference: Tool::build(&toolbox, REFERENCE, &args.reference)?,
            validator: optional(VALIDATOR, &args.validator)?,
            checker: optional(CHECKER, &args.checker)?,
            protocol: args.protocol,
            compare: examiner.compare,
            tolerance: args.tolerance,
            // A tight limit is for the solution; a brute-force reference keeps the roomy one.
            limits: Limits {
                time: LIMITS.time.max(args.running.time_limit.unwrap_or_default()),
                memory_mb: LIMITS
                    .memory_mb
                    .max(args.running.memory_limit.unwrap_or_default()),
                ..LIMITS
            },
            mode: examiner.mode,
        },
        definition: [&args.generator]
            .into_iter()
            .chain(&args.validator)
            .map(PathBuf::as_path)
            .collect(),
        budget: args.search.budget(args.sharding.shard),
        seed: args.search.seed.seed,
        input,
    };
    let mut finding = problem.stress(&examiner, &args.solution.source())?;
    finding
        .warnings
        .extend(args.tolerance.and_then(loose_tolerance));
    presenter.finish(&finding)
}

/// The error is relative too, so from 1 up even 0 matches every number.
fn loose_tolerance(tolerance: f64) -> Option<Text> {
    (tolerance >= 1.0).then(|| {
        text!(
            "A tolerance of {tolerance} lets almost any number pass, even 0 for every answer. A usual one is 1e-6, with a minus sign.",
            "허용 오차가 {tolerance}이면 거의 모든 수가 통과하고, 0만 출력해도 정답이 됩니다. 보통은 1e-6처럼 지수에 음수를 씁니다."
        )
    })
}

fn read_input(path: &Path) -> Result<Vec<u8>> {
    let input = read_bytes(path, LARGEST_INPUT)?;
    let (path, limit) = (path_text(path), LARGEST_INPUT >> 20);
    if input.len() > LARGEST_INPUT {
        Err(Error::Request(text!(
            "{path} is larger than {limit} MiB",
            "{path}: {limit} MiB를 넘습니다"
        )))
    } else {
        Ok(input)
    }
}

/// The problem's own programs, each with its flag.
fn tools(args: &Stress) -> impl Iterator<Item = (&str, &PathBuf)> {
    let tools = [
        ("--gen", Some(&args.generator)),
        ("--ref", Some(&args.reference)),
        ("--validator", args.validator.as_ref()),
        ("--checker", args.checker.as_ref()),
    ];
    tools
        .into_iter()
        .filter_map(|(flag, path)| Some((flag, path?)))
}

/// The start of a command line for the same problem.
fn words(args: &Stress) -> Vec<OsString> {
    let mut words = vec!["stress".into()];
    for (flag, path) in tools(args) {
        words.extend([flag.into(), path.into()]);
    }
    if let Some(tolerance) = args.tolerance {
        words.extend(["--tolerance".into(), tolerance.to_string().into()]);
    }
    if let Some(protocol) = spelled_unless(args.protocol, Protocol::Testlib) {
        words.extend(["--protocol".into(), protocol.into()]);
    }
    words
}
