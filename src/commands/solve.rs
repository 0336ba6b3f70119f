//! `banrye solve`

use crate::cli::Solve;
use crate::error::Result;
use crate::files::doubt;
use crate::files::input::read_case;
use crate::names;
use crate::report::Console;
use crate::report::cases::Solved;

pub(super) fn run(args: &Solve, console: &Console) -> Result<()> {
    let case = read_case(names::problem(&args.problem.name)?, &args.file)?;
    console.warn(doubt::caution(&args.file, &case));
    console.report(&Solved(case.answer(args.variant)), args.json.wanted)
}
