//! One file for each command: it reads the request, calls the engine, and hands the result to a report.

mod audit;
mod check;
mod diff;
mod export;
mod generate;
mod grade;
mod mine;
mod of_folder;
mod options;
mod own_check;
mod present;
mod replay;
mod run;
mod solve;
mod stress;
mod validate;
mod watch;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use banrye_kit::Text;
use clap::CommandFactory;

use crate::cli::{self, Cli, Command};
use crate::error::{Error, Result};
use crate::folder::Library;
use crate::names::{self, Problem};
use crate::report::statement::Statement;
use crate::report::{Console, catalogue};

/// How a command that ran to its end came out.
enum Status {
    Clean,
    Finding,
}

impl Status {
    fn clean_if(clean: bool) -> Self {
        if clean { Self::Clean } else { Self::Finding }
    }
}

const PANICKED: Text = Text::new(
    "banrye itself failed, and nothing was judged. Please report the message above.",
    "banrye 내부 오류로 판정하지 못했습니다. 위 메시지를 제보해 주세요.",
);

pub fn main() -> ExitCode {
    let cli = cli::parse();
    let console = Console::new(cli.lang, cli.color);
    let status = catch_unwind(AssertUnwindSafe(|| dispatch(cli, &console)));
    banrye_run::shutdown();
    ExitCode::from(match status.unwrap_or(Err(Error::Judge(PANICKED))) {
        Ok(Status::Clean) => 0,
        Ok(Status::Finding) => 1,
        Err(error) => {
            let error = error.root_cause();
            console.error(&error);
            error.exit_code()
        }
    })
}

fn dispatch(cli: Cli, console: &Console) -> Result<Status> {
    Library::set_up(&cli.problems, &cli.include)?;
    let clean = |()| Status::Clean;
    match cli.command {
        Command::Check(args) if args.watching.watch => watch::check(args, console),
        Command::Check(args) => check::run(&args, console),
        Command::Run(args) => run::run(&args, console),
        Command::Gen(args) => generate::run(&args, console).map(clean),
        Command::Solve(args) => solve::run(&args, console).map(clean),
        Command::Validate(args) => validate::run(&args, console),
        Command::Diff(args) => diff::run(&args, console),
        Command::Replay(args) => replay::run(&args, console).map(clean),
        Command::Stress(args) if args.watching.watch => watch::stress(args, console),
        Command::Stress(args) => stress::run(&args, console),
        Command::Grade(args) => grade::run(&args, console),
        Command::Export(args) => export::run(&args, console).map(clean),
        Command::Audit(args) => audit::run(&args, console),
        Command::Mine(args) => mine::run(&args, console),
        Command::List(json) => console.report(&catalogue::List, json.wanted).map(clean),
        Command::Show(args) => {
            let oracle = match names::any_problem(args.problem.name.as_ref())? {
                Problem::BuiltIn(oracle) => oracle,
                Problem::Folder(folder) => {
                    return of_folder::show(folder, &args, console).map(clean);
                }
            };
            let statement = Statement {
                oracle,
                all: args.all,
            };
            console.report(&statement, args.json.wanted).map(clean)
        }
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "banrye", &mut script);
            console.raw(&script).map(clean)
        }
    }
}
