//! Findings in the terms of the HTML pages.

use banrye_engine::examine::Finding;
use banrye_kit::{Lang, path_text};

use super::class::{heading, tally};
use super::difference::{Sight, contrast, pointer};
use super::facts::{crash, named, problem, showing, situations, summary};
use crate::grade::Class;
use crate::replay::{Evidence, Group, SolutionResult, check_page, class_page};

/// What an output's box shows in the narrowest layout.
const SIGHT: Sight = Sight {
    lines: 10,
    columns: 10,
};

pub(crate) fn of_check(finding: &Finding, solution: &str, lang: Lang) -> String {
    let title = problem(finding);
    check_page(&title, &verdict(finding, solution), showing(finding), lang)
}

pub(crate) fn of_class(class: &Class, lang: Lang) -> String {
    let group = |members: Vec<&(std::path::PathBuf, Finding)>| Group {
        heading: heading(&members[0].1),
        hint: named(&members[0].1)
            .into_iter()
            .next()
            .map(|named| named.hint),
        members: members
            .iter()
            .map(|(file, finding)| verdict(finding, &path_text(file)))
            .collect(),
    };
    let groups: Vec<Group> = class.groups().into_iter().map(group).collect();
    let skipped: Vec<_> = class
        .skipped
        .iter()
        .map(|(file, why)| (path_text(file), why.clone()))
        .collect();
    class_page(&tally(class), &groups, &skipped, lang)
}

fn verdict(finding: &Finding, solution: &str) -> SolutionResult {
    let found = finding.counterexample.as_ref();
    let contrast = contrast(finding, SIGHT);
    let pointer = pointer(finding).filter(|_| contrast.is_none());
    let notes = [pointer, crash(finding), situations(finding)]
        .into_iter()
        .flatten();
    SolutionResult {
        solution: solution.to_owned(),
        code: finding.verdict.code(),
        name: finding.verdict.name(),
        summary: summary(finding),
        counterexample: found.map(|found| Evidence {
            input: found.input_text().into_owned(),
            expected: found.expected.clone(),
            actual: found.actual.clone(),
            contrast,
            checker_message: found.judgement.message.clone(),
        }),
        mistakes: named(finding),
        notes: notes.chain(finding.warnings.iter().cloned()).collect(),
        log: finding
            .compiler_message
            .clone()
            .or(found.map(|found| found.stderr.clone()))
            .unwrap_or_default(),
    }
}
