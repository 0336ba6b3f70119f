//! `banrye solve`

use super::of_folder;
use crate::cli::Solve;
use crate::error::Result;
use crate::files::doubt;
use crate::files::input::read_case;
use crate::names::{self, Problem};
use crate::report::Console;
use crate::report::cases::Solved;

pub(super) fn run(args: &Solve, console: &Console) -> Result<()> {
    let oracle = match names::any_problem(args.problem.name.as_ref())? {
        Problem::BuiltIn(oracle) => oracle,
        Problem::Folder(folder) => return of_folder::solve(folder, args, console),
    };
    let case = read_case(oracle, &args.file)?;
    console.warn(doubt::caution(&args.file, &case));
    console.report(&Solved(case.answer(args.variant)), args.json.wanted)
}
