//! A suite as a Kattis problem package, in the legacy format: problemtools reads it, and BAPCtools
//! upgrades it, while the two share no newer version.

use banrye_kit::{About, Lang, Text};
use sha2::{Digest, Sha256};

use super::manifest::{add_manifest, named_cases};
use crate::error::Result;
use crate::files::output_folder::OutputFolder;
use banrye_engine::suite::Suite;

/// The shortest cases that have an answer to show stand in the statement.
const SAMPLES: usize = 2;

pub(crate) fn write(suite: &Suite, folder: &mut OutputFolder) -> Result<()> {
    let about = suite.oracle.about();
    let mut samples = 0;
    for (name, chosen) in named_cases(suite) {
        let is_sample = samples < SAMPLES && !chosen.answer.is_empty();
        samples += usize::from(is_sample);
        let path = format!(
            "data/{}/{name}",
            if is_sample { "sample" } else { "secret" }
        );
        folder.add(&format!("{path}.in"), chosen.case.text())?;
        folder.add(&format!("{path}.ans"), &chosen.answer)?;
        folder.add(&format!("{path}.desc"), chosen.purposes.join(", ") + "\n")?;
    }
    let seconds = about.time_limit_ms as f64 / 1000.0;
    folder.add("problem.yaml", metadata(about))?;
    folder.add("domjudge-problem.ini", format!("timelimit='{seconds}'\n"))?;
    folder.add("problem_statement/problem.en.tex", statement(about))?;
    let programs = banrye_oracles::programs(about.id).expect("the problem is of the catalogue");
    folder.add("submissions/accepted/accepted.cpp", programs.accepted_cpp)?;
    folder.add(
        "input_validators/validator.py",
        validator(programs.validator_py),
    )?;
    add_manifest(suite, folder)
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

fn metadata(about: &About) -> String {
    let (title, memory) = (&about.title.en, about.memory_limit_mb);
    format!(
        "name: {title:?}\nuuid: {}\nlimits:\n  memory: {memory}\n",
        uuid(about.id)
    )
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

fn statement(about: &About) -> String {
    let list = |kind: &str, items: &[Text]| {
        let items: String = items
            .iter()
            .map(|item| format!("\\item {}\n", latex(item)))
            .collect();
        format!("\\begin{{{kind}}}\n{items}\\end{{{kind}}}\n")
    };
    format!(
        "\\problemname{{{}}}\n\n{}\n\\section*{{Input}}\n{}\n\\section*{{Output}}\n{}\n",
        latex(&about.title),
        list("enumerate", about.rules),
        list("itemize", about.input),
        latex(&about.output)
    )
}

fn latex(text: &Text) -> String {
    let mut in_code = false;
    let escape = |c: char| match c {
        '`' => {
            in_code = !in_code;
            (if in_code { "\\texttt{" } else { "}" }).to_owned()
        }
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '^' | '~' => format!("\\{c}{{}}"),
        '<' | '>' | '|' => format!("${c}$"),
        '\\' => "\\textbackslash{}".to_owned(),
        _ => c.to_string(),
    };
    text.get(Lang::En).chars().map(escape).collect()
}
