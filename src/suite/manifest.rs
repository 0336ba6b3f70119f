//! The file that says what each case of a suite is there for.

use serde::Serialize;

use super::contents::Contents;
use super::files::Files;

/// It has no ending, since `oj test` refuses a folder with any ending but `.in` and `.out`.
const MANIFEST: &str = "manifest";

#[derive(Serialize)]
struct Manifest<'a> {
    problem: &'a str,
    seed: u64,
    cases: Vec<ManifestCase<'a>>,
}

#[derive(Serialize)]
struct ManifestCase<'a> {
    name: &'a str,
    size: Option<&'a str>,
    purposes: &'a [String],
    kills: &'a [&'a str],
}

pub(super) fn add_manifest(contents: &Contents, files: &mut Files) {
    let cases = contents.cases.iter().map(|case| ManifestCase {
        name: &case.name,
        size: case.size,
        purposes: &case.purposes,
        kills: &case.kills,
    });
    let manifest = Manifest {
        problem: contents.problem.about().id,
        seed: contents.seed,
        cases: cases.collect(),
    };
    let json = serde_json::to_string_pretty(&manifest).expect("its keys are strings");
    files.add(MANIFEST, json + "\n");
}
