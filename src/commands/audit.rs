//! `banrye audit`

use super::Status;
use crate::error::Result;
use crate::report::Console;
use crate::suite::audit::Audit;
use crate::{cli, names};

pub(super) fn run(args: &cli::Audit, console: &Console) -> Result<Status> {
    banrye_run::init();
    let audit = Audit::of(names::problem(&args.problem.name)?, &args.folder)?;
    console.report(&audit, args.json.wanted)?;
    Ok(Status::clean_if(audit.is_clean()))
}
