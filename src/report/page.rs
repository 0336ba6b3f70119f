//! Findings in the terms of the HTML pages.

use std::path::Path;

use banrye_engine::examine::Finding;
use banrye_engine::locate::BlamedLine;
use banrye_kit::{Lang, path_text};

use super::class::{behaviour, tally, under_problem};
use super::difference::{Sight, contrast, pointer};
use super::facts::{crash, named, problem, showing, summary, unexplained};
use super::lines::{WIDEST_CODE, label, reason, remark};
use super::private::{text_without_folders, without_folders};
use crate::excerpt::one_line;
use crate::grade::{Class, Graded};
use crate::replay::{
    CodeLine, Evidence, Group, Member, ShownLine, SolutionResult, check_page, class_page,
};

/// What an output's box shows in the narrowest layout.
const SIGHT: Sight = Sight {
    lines: 10,
    columns: 10,
};
/// The lines of source on either side of a blamed one.
const NEIGHBOURS: usize = 3;

pub(crate) fn of_check(finding: &Finding, solution: &str, show_fix: bool, lang: Lang) -> String {
    let (title, result) = (problem(finding), verdict(finding, solution, show_fix));
    check_page(&title, &result, showing(finding), lang)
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
            result: verdict(finding, &name(file), false),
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

fn verdict(finding: &Finding, solution: &str, show_fix: bool) -> SolutionResult {
    let found = finding.counterexample.as_ref();
    let contrast = contrast(finding, SIGHT);
    let pointer = pointer(finding).filter(|_| contrast.is_none());
    let step = (finding.first_difference.as_ref()).map(|first| first.description.clone());
    let notes = [pointer, crash(finding), unexplained(finding), step]
        .into_iter()
        .flatten()
        .chain(finding.clues.iter().cloned());
    let log = (finding.compiler_message.as_ref()).or(found.map(|found| &found.stderr));
    SolutionResult {
        solution: solution.to_owned(),
        code: finding.verdict.code(),
        name: finding.verdict.name(),
        summary: summary(finding),
        counterexample: found.map(|found| Evidence {
            input: found.input_text().into_owned(),
            expected: (!found.judgement.is_without_answer).then(|| found.expected.clone()),
            dialogue: (found.judgement.dialogue.as_ref())
                .map(|dialogue| dialogue.transcript.clone()),
            actual: found.actual.clone(),
            contrast,
            checker_message: found.judgement.message.clone(),
        }),
        mistakes: named(finding),
        lines: shown_lines(finding, show_fix),
        lines_remark: remark(finding),
        notes: (notes.chain(finding.warnings.iter().cloned()))
            .map(|note| text_without_folders(&note))
            .collect(),
        log: without_folders(log.map_or("", String::as_str)),
    }
}

fn shown_lines(finding: &Finding, show_fix: bool) -> Vec<ShownLine> {
    let shown = |blamed: &BlamedLine| {
        let numbers = blamed.numbers();
        let around = numbers.start().saturating_sub(NEIGHBOURS)..=numbers.end() + NEIGHBOURS;
        let code = (finding.source.lines().zip(1..))
            .filter(|(_, number)| around.contains(number))
            .map(|(text, number)| CodeLine {
                number,
                text: one_line(text, WIDEST_CODE),
                is_blamed: numbers.contains(&number),
            });
        let repair = blamed.evidence.repair().filter(|_| show_fix);
        ShownLine {
            label: label(blamed),
            reason: reason(blamed),
            code: code.collect(),
            fix: repair.map(|repair| repair.replacement.clone()),
        }
    };
    // Without a search for the line there is no source, and a crash's line is among the notes.
    let lines = finding.lines.iter().filter(|_| !finding.source.is_empty());
    lines.map(shown).collect()
}
