//! Findings in the terms of the HTML pages.

use std::path::Path;

use banrye_engine::examine::Finding;
use banrye_kit::{Lang, path_text};

use super::class::{behaviour, tally, under_problem};
use super::difference::{Sight, contrast, pointer};
use super::facts::{crash, named, problem, showing, situations, summary};
use super::private::{text_without_folders, without_folders};
use crate::grade::{Class, Graded};
use crate::replay::{Evidence, Group, Member, SolutionResult, check_page, class_page};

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
    let name = |file: &Path| path_text(class.root.below(file));
    let member = |&index: &usize| {
        let Graded {
            file,
            finding,
            source,
        } = &class.results[index];
        Member {
            index,
            result: verdict(finding, &name(file)),
            source: source.clone(),
        }
    };
    let group = |members: Vec<usize>| {
        let first = &class.results[members[0]].finding;
        Group {
            heading: text_without_folders(&under_problem(first, &behaviour(first))),
            members: members.iter().map(member).collect(),
        }
    };
    let groups: Vec<Group> = class.groups().into_iter().map(group).collect();
    let skipped = class.skipped.iter();
    let skipped =
        Vec::from_iter(skipped.map(|(file, why)| (name(file), text_without_folders(why))));
    class_page(&tally(class), &class.roster, &groups, &skipped, lang)
}

fn verdict(finding: &Finding, solution: &str) -> SolutionResult {
    let found = finding.counterexample.as_ref();
    let contrast = contrast(finding, SIGHT);
    let pointer = pointer(finding).filter(|_| contrast.is_none());
    let notes = [pointer, crash(finding), situations(finding)]
        .into_iter()
        .flatten();
    let log = (finding.compiler_message.as_ref()).or(found.map(|found| &found.stderr));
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
        notes: (notes.chain(finding.warnings.iter().cloned()))
            .map(|note| text_without_folders(&note))
            .collect(),
        log: without_folders(log.map_or("", String::as_str)),
    }
}
