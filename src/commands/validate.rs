//! `banrye validate`

use std::path::PathBuf;

use banrye_kit::MAX_INPUT_BYTES;

use super::Status;
use crate::cli::Validate;
use crate::error::Result;
use crate::files::doubt;
use crate::files::input::{departure, parse, read_bytes};
use crate::names;
use crate::report::Console;
use crate::report::cases::Validated;

pub(super) fn run(args: &Validate, console: &Console) -> Result<Status> {
    let oracle = names::problem(&args.problem.name)?;
    let validate = |file: &PathBuf| {
        let bytes = read_bytes(file, MAX_INPUT_BYTES)?;
        let error = parse(oracle, &bytes).map_or_else(Some, |case| {
            console.warn(doubt::caution(file, &case));
            departure(&case, &bytes).filter(|_| args.strict)
        });
        Ok((file.clone(), error))
    };
    let validated = Validated(args.files.iter().map(validate).collect::<Result<_>>()?);
    console.report(&validated, args.json.wanted)?;
    Ok(Status::clean_if(
        validated.0.iter().all(|(_, error)| error.is_none()),
    ))
}
