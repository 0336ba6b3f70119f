//! The report of `grade`: solutions grouped by what they got wrong.

use std::path::Path;

use banrye_engine::Verdict;
use banrye_engine::examine::Finding;
use banrye_kit::{Text, path_text, text};
use serde::Serialize;

use super::facts::{crash, named, peak, problem};
use super::finding::finding_json;
use super::sheet::{BAD, GOOD, NOTABLE, PLAIN, QUIET, STRONG, Sheet, counted};
use super::{Reportable, json};
use crate::excerpt::one_line;
use crate::grade::Class;

impl Reportable for Class {
    fn write(&self, sheet: &mut Sheet) {
        sheet.line(STRONG, &tally(self));
        for members in self.groups() {
            let first = &members[0].1;
            let style = if first.verdict == Verdict::Accepted {
                GOOD
            } else {
                BAD
            };
            sheet.blank();
            sheet.item(
                style,
                &Text::verbatim(format!("{:>3}  ", members.len())),
                &heading(first),
            );
            for (file, finding) in members {
                let code = finding.verdict.code();
                let mut line = Text::verbatim(format!("     {code:3}  {}", shown(file)));
                if finding.verdict == Verdict::Accepted {
                    line = text!(
                        "{line}  ({peak})",
                        "{line}  ({peak})",
                        line = line,
                        peak = peak(finding)
                    );
                }
                sheet.line(PLAIN, &line);
                let cause = crash(finding).or_else(|| layout_fault(finding));
                for note in cause.iter().chain(&finding.warnings) {
                    let note = one_line(note.get(sheet.lang), sheet.columns.max(100) - 10);
                    sheet.line(QUIET, &Text::verbatim(format!("          {note}")));
                }
            }
        }
        if !self.skipped.is_empty() {
            sheet.blank();
            let count = Text::verbatim(format!("{:>3}  ", self.skipped.len()));
            sheet.item(NOTABLE, &count, &Text::new("Skipped", "건너뜀"));
        }
        for (file, why) in &self.skipped {
            sheet.item(
                PLAIN,
                &Text::verbatim(format!("     {}: ", shown(file))),
                why,
            );
        }
    }

    fn json(&self) -> impl Serialize {
        let results = self.results.iter().map(|(file, finding)| json::GradedFile {
            finding: finding_json(finding),
            file: path_text(file),
        });
        json::Grade {
            results: results.collect(),
            skipped: self.skipped.iter().map(json::SkippedFile::new).collect(),
        }
    }
}

fn layout_fault(finding: &Finding) -> Option<Text> {
    let how = finding.counterexample.as_ref()?.judgement.layout_fault()?;
    Some(text!(
        "Only white space differs: {how}.",
        "공백만 다릅니다. {how}.",
        how = how
    ))
}

fn shown(file: &Path) -> String {
    path_text(file).replace('\n', "\\n")
}

pub(super) fn tally(class: &Class) -> Text {
    let (checked, failed) = (class.results.len(), class.failures());
    let passed = checked - failed;
    text!(
        "Checked {solutions}: {passed} passed, {failed} failed.",
        "{solutions}를 채점했습니다: 통과 {passed}개, 실패 {failed}개.",
        solutions = counted(checked as u64, "solution", "풀이")
    )
}

/// What the members of a group have in common.
pub(super) fn heading(finding: &Finding) -> Text {
    let mistakes = named(finding).into_iter().map(|named| {
        let id = named.id;
        text!("{id}. {what}", "{id}. {what}", what = named.text)
    });
    let shared = mistakes.reduce(|first, second| {
        text!(
            "{first} Also {second}",
            "{first} 그리고 {second}",
            first = first,
            second = second
        )
    });
    text!(
        "{problem}: {shared}",
        "{problem}: {shared}",
        problem = problem(finding),
        shared = shared.unwrap_or_else(|| finding.verdict.name())
    )
}
