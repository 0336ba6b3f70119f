//! A suite as `NAME.in` and `NAME.out` pairs.

use super::choose::Suite;
use crate::error::Result;
use crate::files::output_folder::OutputFolder;

pub(crate) fn write(suite: &Suite, folder: &mut OutputFolder) -> Result<()> {
    for (name, entry) in suite.named() {
        folder.add(&format!("{name}.in"), entry.case.text())?;
        folder.add(&format!("{name}.out"), &entry.answer)?;
    }
    suite.add_manifest(folder)
}
