//! `banrye export`

use banrye_engine::suite::choose;

use crate::cli::{Export, Format};
use crate::error::{Result, proceed};
use crate::files::output_folder::OutputFolder;
use crate::report::Console;
use crate::report::cases::Written;
use crate::suite::{kattis, plain};
use crate::{corpus, names};

pub(super) fn run(args: &Export, console: &Console) -> Result<()> {
    let oracle = names::problem(&args.problem.name)?;
    banrye_run::init();
    let mut folder = OutputFolder::claim(&args.out, args.force.force)?;
    let suite = choose(corpus::problem(oracle), args.seed.seed, &proceed)?;
    match args.format {
        Format::Plain => plain::write(&suite, &mut folder)?,
        Format::Kattis => kattis::write(&suite, &mut folder)?,
    }
    let spared = folder.finish()?;
    console.report(
        &Written::new(oracle, suite.cases.len(), &args.out, spared),
        args.json.wanted,
    )
}
