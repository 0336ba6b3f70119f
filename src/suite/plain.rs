//! A suite as `NAME.in` and `NAME.out` pairs.

use super::contents::Contents;
use super::files::Files;
use super::manifest::add_manifest;

pub(crate) fn files(contents: &Contents) -> Files<'_> {
    let mut files = pairs(contents);
    add_manifest(contents, &mut files);
    files
}

pub(super) fn pairs(contents: &Contents) -> Files<'_> {
    let mut files = Files::default();
    for case in &contents.cases {
        files.lend(format!("{}.in", case.name), &case.input);
        files.lend(format!("{}.out", case.name), case.answer.as_bytes());
    }
    files
}
