//! The second part of a report: where the solution goes wrong.

use std::path::Path;

use banrye_engine::examine::Finding;
use banrye_engine::locate::{BlamedLine, Evidence, Repair, Unmended};
use banrye_kit::{Text, path_text, text};
use similar::{Algorithm, ChangeTag, capture_diff_slices};

use super::Console;
use super::facts::CLUE;
use super::prints::write_beside_frames;
use super::sheet::{BAD, GOOD, NOTABLE, PLAIN, Sheet, counted, grouped};
use crate::error::Result;
use crate::excerpt::one_line;

pub(super) const WIDEST_CODE: usize = 160;

pub(crate) struct LinesReport<'a> {
    pub finding: &'a Finding,
    pub show_fix: bool,
    /// The clues and warnings that the first part had.
    pub printed: &'a [Text],
    pub page: Option<&'a Path>,
}

impl Console {
    pub fn tell(&self, report: &LinesReport<'_>) -> Result<()> {
        let mut sheet = Sheet::new(self.lang);
        report.write(&mut sheet);
        self.print(&sheet)
    }
}

impl LinesReport<'_> {
    fn write(&self, sheet: &mut Sheet) {
        let finding = self.finding;
        sheet.blank();
        for blamed in &finding.lines {
            sheet.item(NOTABLE, &label(blamed), &reason(blamed));
            match blamed.evidence.repair().filter(|_| self.show_fix) {
                Some(repair) => write_fix(sheet, &finding.source, blamed.line.number, repair),
                None => write_ends(sheet, &finding.source, blamed),
            }
        }
        if let Some(remark) = remark(finding) {
            sheet.prose(0, &remark);
        }
        if repairs(finding) > 0 && !self.show_fix {
            let offer = Text::new(
                "To see the change, add `--show-fix`.",
                "어떻게 고치는지 보려면 `--show-fix` 옵션을 붙이세요.",
            );
            sheet.prose(0, &offer);
        }
        if let Some(difference) = &finding.first_difference {
            let label = Text::new("First wrong step: ", "처음 어긋난 곳: ");
            sheet.item(NOTABLE, &label, &difference.description);
        }
        for clue in (finding.clues.iter()).filter(|clue| !self.printed.contains(clue)) {
            sheet.item(NOTABLE, &CLUE, clue);
        }
        if finding.has_unmatched_prints {
            write_beside_frames(sheet, finding);
        }
        for warning in (finding.warnings.iter()).filter(|warning| !self.printed.contains(warning)) {
            sheet.item(NOTABLE, &Text::new("Warning: ", "주의: "), warning);
        }
        if let Some(page) = self.page {
            sheet.field(&Text::new("Page:", "페이지:"), PLAIN, &path_text(page));
        }
    }
}

/// The first and the last of the blamed lines, for a statement may have to move from one to the other.
fn write_ends(sheet: &mut Sheet, source: &str, blamed: &BlamedLine) {
    let (first, last) = blamed.numbers().into_inner();
    for (line, number) in source.lines().zip(1..) {
        if number == first || number == last {
            let code = one_line(line.trim(), WIDEST_CODE);
            sheet.line(PLAIN, &Text::verbatim(format!("{number:>6} | {code}")));
        }
    }
}

/// As a diff. Its lines are whole, to be copied.
fn write_fix(sheet: &mut Sheet, source: &str, first: usize, repair: &Repair) {
    let lines = source.lines().take(repair.last_line).skip(first - 1);
    let old: Vec<&str> = lines.map(str::trim_end).collect();
    let new: Vec<&str> = repair.replacement.lines().collect();
    let steps = capture_diff_slices(Algorithm::Myers, &old, &new);
    for change in steps.iter().flat_map(|step| step.iter_changes(&old, &new)) {
        let (style, sign) = match change.tag() {
            ChangeTag::Equal => (PLAIN, '|'),
            ChangeTag::Delete => (BAD, '-'),
            ChangeTag::Insert => (GOOD, '+'),
        };
        let number = change.old_index().map(|index| (first + index).to_string());
        let (number, code) = (number.unwrap_or_default(), change.value());
        sheet.line(style, &Text::verbatim(format!("{number:>6} {sign} {code}")));
    }
}

fn repairs(finding: &Finding) -> usize {
    let lines = finding.lines.iter();
    lines.filter_map(|blamed| blamed.evidence.repair()).count()
}

/// What the repairs are worth, or why there is none.
pub(super) fn remark(finding: &Finding) -> Option<Text> {
    match repairs(finding) {
        0 => finding.unmended.map(|why| no_repair(finding, why)),
        1 => Some(Text::new(
            "That is evidence, not a proof: the cause may lie in another line that this one makes up for.",
            "증명은 아닙니다. 다른 줄의 실수가 이 줄을 고쳐서 상쇄된 것일 수도 있습니다.",
        )),
        _ => Some(Text::new(
            "Any one of these changes is enough, and the likeliest is first. That is evidence, not a proof.",
            "이 중 한 곳만 고쳐도 통과하며, 가능성이 높은 순서입니다. 증명은 아닙니다.",
        )),
    }
}

fn no_repair(finding: &Finding, why: Unmended) -> Text {
    let why = match why {
        Unmended::OtherLanguage => Text::new(
            "Changes are tried only on a source file in Python, JavaScript, C, C++ or Java.",
            "코드를 고쳐 보는 기능은 Python, JavaScript, C, C++, Java 소스 파일에만 쓸 수 있습니다.",
        ),
        Unmended::Unreadable => Text::new(
            "The source is too long or too intricate to try changes on.",
            "소스 코드가 너무 길거나 구조가 복잡해서 고쳐 보지 못했습니다.",
        ),
        Unmended::FewCases => Text::new(
            "The generator makes too few different inputs to test a change on.",
            "생성기가 만드는 입력의 종류가 너무 적어서 고친 코드를 검증할 수 없습니다.",
        ),
        Unmended::NoEdit { tried, total } if tried < total => text!(
            "Of {total} small changes, {tried} could be tried, and none made it pass.",
            "작은 수정 {total}가지 중 {tried}가지를 해 볼 수 있었고, 그중에는 통과하는 것이 없었습니다.",
            tried = Text::verbatim(grouped(tried)),
            total = Text::verbatim(grouped(total))
        ),
        Unmended::NoEdit { total, .. } => text!(
            "None of {total} small changes made it pass. It may need a larger one, or several.",
            "작은 수정 {total}가지를 해 보았지만 통과하는 것이 없었습니다. 더 크게 고치거나 여러 곳을 고쳐야 할 수 있습니다.",
            total = Text::verbatim(grouped(total))
        ),
        Unmended::TooSlow { line, cases } => text!(
            "No small change made it pass. With one at line {line} it answers {cases} rightly, and then runs out of time or memory.",
            "작은 수정으로는 통과하지 못했습니다. {line}번째 줄을 고치면 {cases}는 맞히지만, 그다음에 시간이나 메모리 제한을 넘깁니다.",
            cases = counted(cases, "case", "케이스")
        ),
    };
    if !finding.lines.is_empty() {
        return why;
    }
    text!(
        "The faulty line was not found. {why}",
        "틀린 줄을 찾지 못했습니다. {why}",
        why = why
    )
}

pub(super) fn label(blamed: &BlamedLine) -> Text {
    match blamed.numbers().into_inner() {
        (first, last) if first < last => {
            text!("Lines {first} to {last}: ", "{first}~{last}번째 줄: ")
        }
        (number, _) => text!("Line {number}: ", "{number}번째 줄: "),
    }
}

/// For a class: the likeliest line in one sentence, or why there is none.
pub(super) fn in_brief(finding: &Finding) -> Option<Text> {
    let Some(blamed) = finding.lines.first() else {
        return remark(finding);
    };
    if matches!(blamed.evidence, Evidence::Crash) {
        // The crash's own note has its line.
        return remark(finding);
    }
    Some(text!(
        "{label}{reason}  {code}",
        "{label}{reason}  {code}",
        label = label(blamed),
        reason = reason(blamed),
        code = Text::verbatim(one_line(&blamed.line.text, WIDEST_CODE))
    ))
}

/// What follows the label.
pub(super) fn reason(blamed: &BlamedLine) -> Text {
    match &blamed.evidence {
        Evidence::Repair(repair) => text!(
            "with one change here, it passes {cases}.",
            "여기를 한 군데 고치면 {cases}를 통과합니다.",
            cases = counted(repair.cases, "case", "케이스")
        ),
        Evidence::Sanitizer(cause) => text!(
            "undefined behaviour on this input: {cause}.",
            "이 입력에서 정의되지 않은 동작이 일어납니다: {cause}.",
            cause = cause
        ),
        Evidence::Trace => Text::new(
            "it wrote the first wrong value. The fault is here, or in what leads here.",
            "처음 어긋난 값을 여기서 썼습니다. 원인은 이 줄이나 여기에 이르는 과정에 있습니다.",
        ),
        Evidence::Crash => Text::new("it crashes here.", "여기서 비정상 종료합니다."),
    }
}
