//! The names of a suite's cases, and the file that says what each is there for.

use banrye_engine::suite::{Suite, SuiteCase};
use serde::Serialize;

use crate::error::Result;
use crate::files::output_folder::{OutputFolder, numbered};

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
    name: String,
    size: &'a str,
    purposes: &'a [String],
    kills: &'a [&'a str],
}

/// Each case with its file name, less the ending.
pub(super) fn named_cases(suite: &Suite) -> impl Iterator<Item = (String, &SuiteCase)> {
    let (cases, total) = (suite.cases.iter().enumerate(), suite.cases.len());
    cases.map(move |(index, chosen)| (numbered(index, total, &chosen.purposes[0]), chosen))
}

pub(super) fn add_manifest(suite: &Suite, folder: &mut OutputFolder) -> Result<()> {
    let cases = named_cases(suite).map(|(name, chosen)| ManifestCase {
        name,
        size: chosen.case.size().id(),
        purposes: &chosen.purposes,
        kills: &chosen.kills,
    });
    let manifest = Manifest {
        problem: suite.oracle.about().id,
        seed: suite.seed,
        cases: cases.collect(),
    };
    let json = serde_json::to_string_pretty(&manifest).expect("its keys are strings");
    folder.add(MANIFEST, json + "\n")
}
