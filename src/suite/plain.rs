//! A suite as `NAME.in` and `NAME.out` pairs.

use super::manifest::{add_manifest, named_cases};
use crate::error::Result;
use crate::files::output_folder::OutputFolder;
use banrye_engine::suite::Suite;

pub(crate) fn write(suite: &Suite, folder: &mut OutputFolder) -> Result<()> {
    for (name, chosen) in named_cases(suite) {
        folder.add(&format!("{name}.in"), chosen.case.text())?;
        folder.add(&format!("{name}.out"), &chosen.answer)?;
    }
    add_manifest(suite, folder)
}
