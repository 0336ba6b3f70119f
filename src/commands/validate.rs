//! `banrye validate`

use std::path::PathBuf;

use banrye_kit::MAX_INPUT_BYTES;

use super::{Status, of_folder};
use crate::cli::Validate;
use crate::error::Result;
use crate::files::doubt;
use crate::files::input::{departure, parse, read_bytes};
use crate::names::{self, Problem};
use crate::report::Console;
use crate::report::cases::Validated;

pub(super) fn run(args: &Validate, console: &Console) -> Result<Status> {
    let oracle = match names::any_problem(args.problem.name.as_ref())? {
        Problem::BuiltIn(oracle) => oracle,
        Problem::Folder(folder) => return of_folder::validate(folder, args, console),
    };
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
