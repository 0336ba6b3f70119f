//! A suite as a Kattis problem package, which problemtools reads and BAPCtools upgrades.

use banrye_kit::{About, Lang};
use sha2::{Digest, Sha256};

use super::contents::Contents;
use super::files::{Files, quoted};
use super::latex;
use super::manifest::add_manifest;
use super::programs::{accepted, add_as_kattis, checker_is_lost, own_programs};
use super::statement::{Statement, code_of};
use crate::error::Result;
use crate::folder::ProblemFolder;
use crate::names::Problem;

/// The legacy format cannot state a time limit, and problemtools reads no later one than this.
const FORMAT: &str = "2023-07-draft";
const CASE_SENSITIVE: &str = "case_sensitive";
/// The usual limit on output.
const OUTPUT_MB: usize = 8;

pub(crate) fn files(contents: &Contents) -> Result<Files<'_>> {
    let mut files = data_and_solution(contents)?;
    match contents.problem {
        Problem::BuiltIn(oracle) => add_built_in(contents, oracle.about(), &mut files),
        Problem::Folder(folder) => add_folder(contents, folder, &mut files)?,
    }
    let flags = validator_flags(contents.problem);
    if !flags.is_empty() {
        files.add(
            "data/testdata.yaml",
            format!("output_validator_flags: {}\n", quoted(&flags)),
        );
    }
    add_manifest(contents, &mut files);
    Ok(files)
}

/// What DOMjudge's layout shares with this one.
pub(super) fn data_and_solution(contents: &Contents) -> Result<Files<'_>> {
    let mut files = Files::default();
    // A package must have a secret case, even where the samples are all that there is.
    let needs_copies = contents.cases.iter().all(|case| case.is_sample);
    for case in &contents.cases {
        let groups = [
            ("sample", case.is_sample),
            ("secret", !case.is_sample || needs_copies),
        ];
        for (group, _) in groups.into_iter().filter(|(_, is_in)| *is_in) {
            let path = format!("data/{group}/{}", case.name);
            files.lend(format!("{path}.in"), &case.input);
            files.lend(format!("{path}.ans"), case.answer.as_bytes());
            files.add(format!("{path}.desc"), case.purposes.join(", ") + "\n");
        }
    }
    let solution = accepted(contents.problem)?;
    files.add(
        format!("submissions/accepted/{}", solution.name("accepted")),
        solution.text,
    );
    // DOMjudge 9 reads the time limit only here.
    let seconds = contents.time_limit().as_secs_f64();
    files.add("domjudge-problem.ini", format!("timelimit='{seconds}'\n"));
    Ok(files)
}

/// For the problem's own output validator, or else for the default one, which ignores case unless it is told not to.
pub(super) fn validator_flags(problem: Problem) -> String {
    let Some(ProblemFolder { definition, .. }) = problem.folder() else {
        return CASE_SENSITIVE.to_owned();
    };
    let mut flags = Vec::new();
    match &definition.checker {
        Some(checker) => flags.clone_from(&checker.args),
        None if definition.ignores_case => {}
        None => flags.push(CASE_SENSITIVE.to_owned()),
    }
    flags.extend(
        definition
            .tolerance
            .map(|eps| format!("float_tolerance {eps:e}")),
    );
    flags.join(" ")
}

fn add_built_in(contents: &Contents, about: &About, files: &mut Files) {
    files.add(
        "problem.yaml",
        settings(contents, &quoted(about.title.get(Lang::En))),
    );
    files.add("statement/problem.en.tex", latex::statement(about));
    files.add(
        "input_validators/validator.py",
        validator(own_programs(about.id).validator_py),
    );
}

fn add_folder(contents: &Contents, folder: &ProblemFolder, files: &mut Files) -> Result<()> {
    let lang = code_of(contents.lang);
    let name = format!("{{{lang}: {}}}", quoted(&contents.title()));
    files.add("problem.yaml", settings(contents, &name));
    files.add(
        format!("statement/problem.{lang}.md"),
        Statement::of(contents)?.body(contents.lang),
    );
    for (number, recipe) in (1..).zip(&folder.definition.validators) {
        add_as_kattis(
            files,
            &format!("input_validators/validator{number}/"),
            folder,
            recipe,
            false,
        )?;
    }
    match &folder.definition.checker {
        Some(recipe) if !add_as_kattis(files, "output_validator/", folder, recipe, true)? => {
            Err(checker_is_lost("kattis"))
        }
        _ => Ok(()),
    }
}

/// One file, as every judge takes that: the shared reader stands in for its import.
fn validator(own: &str) -> String {
    let own = own
        .lines()
        .filter(|line| !line.starts_with("from strict import") && !line.starts_with("\"\"\""));
    let own: Vec<&str> = own.collect();
    format!(
        "#!/usr/bin/env python3\n{}\n\n{}\n",
        include_str!("strict.py"),
        own.join("\n").trim_start()
    )
}

/// `name` is YAML.
fn settings(contents: &Contents, name: &str) -> String {
    let (metadata, seconds) = (
        metadata(contents, name),
        contents.time_limit().as_secs_f64(),
    );
    format!("problem_format_version: {FORMAT}\n{metadata}  time_limit: {seconds}\n")
}

/// It ends within `limits`. `name` is YAML.
pub(super) fn metadata(contents: &Contents, name: &str) -> String {
    let (uuid, memory) = (uuid(contents.problem.about().id), contents.memory_mb());
    let output = contents.output_mb_over(OUTPUT_MB);
    let output = output.map_or_else(String::new, |mb| format!("  output: {mb}\n"));
    format!("name: {name}\nuuid: {uuid}\nlimits:\n  memory: {memory}\n{output}")
}

/// The same for every export of a problem: a version 8 UUID, from a hash of its id.
fn uuid(id: &str) -> String {
    let hex = hex::encode(Sha256::digest(format!("banrye/{id}")));
    format!(
        "{}-{}-8{}-8{}-{}",
        &hex[..8],
        &hex[8..12],
        &hex[12..15],
        &hex[15..18],
        &hex[18..30]
    )
}
