//! The second part of a report: where the solution goes wrong.

use std::path::Path;

use banrye_engine::examine::Finding;
use banrye_engine::locate::{BlamedLine, Evidence};
use banrye_kit::{Text, path_text, text};

use super::Console;
use super::sheet::{GOOD, NOTABLE, PLAIN, Sheet, counted};
use crate::error::Result;
use crate::excerpt::one_line;

const WIDEST_CODE: usize = 160;

pub(crate) struct LinesReport<'a> {
    pub finding: &'a Finding,
    pub show_fix: bool,
    /// The warnings that the first part had.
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
            let code = |line: &str| Text::verbatim(format!("    {}", one_line(line, WIDEST_CODE)));
            sheet.line(PLAIN, &code(&blamed.line.text));
            if let Some(repair) = blamed.evidence.repair().filter(|_| self.show_fix) {
                (repair.replacement.lines()).for_each(|line| sheet.line(GOOD, &code(line)));
            }
        }
        if let Some(difference) = &finding.first_difference {
            let label = Text::new("First wrong step: ", "처음 어긋난 곳: ");
            sheet.item(NOTABLE, &label, &difference.description);
        }
        for warning in (finding.warnings.iter()).filter(|warning| !self.printed.contains(warning)) {
            sheet.item(NOTABLE, &Text::new("Warning: ", "주의: "), warning);
        }
        if let Some(page) = self.page {
            sheet.field(&Text::new("Page:", "페이지:"), PLAIN, &path_text(page));
        }
    }
}

pub(super) fn label(blamed: &BlamedLine) -> Text {
    let number = blamed.line.number;
    text!("Line {number}: ", "{number}번째 줄: ")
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
            "it wrote the first wrong value.",
            "처음 어긋난 값을 여기서 썼습니다.",
        ),
        Evidence::Crash => Text::new("it crashes here.", "여기서 비정상 종료합니다."),
    }
}
