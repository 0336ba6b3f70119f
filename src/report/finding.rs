//! The report of `check` and `stress`.

use std::path::Path;

use banrye_oracles::{Size, Text, text};
use serde_json::{Value, json};

use super::Reportable;
use super::excerpt::{excerpt, one_line};
use super::sheet::{BAD, GOOD, NOTABLE, PLAIN, QUIET, STRONG, Sheet, counted, grouped};
use crate::examine::{Counterexample, Finding};
use crate::judge::Verdict;
use crate::replay::{Named, Showing, deciding_moment};

const INPUT_LINES: usize = 24;
const OUTPUT_LINES: usize = 4;
/// The board gets what the rest leaves of the screen, within these bounds.
const MOMENT_ROWS: (usize, usize) = (9, 16);
const MOST_SITUATIONS: usize = 4;

pub(crate) struct Report<'a> {
    pub finding: &'a Finding,
    pub solution: String,
    /// The arguments that run the saved counterexample again.
    pub rerun: Option<Vec<String>>,
    pub page: Option<&'a Path>,
}

impl Reportable for Report<'_> {
    fn write(&self, sheet: &mut Sheet) {
        let (mut roomy, mut tight) = (sheet.draft(), sheet.draft());
        self.lay_out(&mut roomy);
        if roomy.overflows() {
            tight.tight = true;
            self.lay_out(&mut tight);
        }
        // An input is best shown as it is, so that is given up only for a report that then fits.
        sheet.verbatim(if tight.tight && !tight.overflows() {
            tight.text()
        } else {
            roomy.text()
        });
    }

    fn json(&self) -> Value {
        finding_json(self.finding)
    }
}

impl Report<'_> {
    fn lay_out(&self, sheet: &mut Sheet) {
        let finding = self.finding;
        let style = if finding.verdict == Verdict::Accepted {
            GOOD
        } else {
            BAD
        };
        let (code, solution) = (finding.verdict.code(), one_line(&self.solution, 200));
        let verdict = text!(
            "{name} ({code}): ",
            "{name} ({code}): ",
            name = finding.verdict.name()
        );
        let subject = match finding.oracle {
            Some(_) => text!(
                "{solution}, for {problem}",
                "{solution}, {problem}",
                problem = problem(finding)
            ),
            None => Text::verbatim(solution),
        };
        sheet.item(style, &verdict, &subject);
        sheet.prose(0, &summary(finding));
        if let Some(message) = &finding.compiler_message {
            sheet.verbatim(&format!("\n{}\n", excerpt(message, 25, 200)));
        }
        let mut below = sheet.draft();
        self.write_advice(&mut below);
        if let Some(counterexample) = &finding.counterexample {
            write_counterexample(sheet, finding, counterexample);
            if let Some(showing) = showing(finding)
                .filter(|showing| showing.case.size() == Size::Small && !finding.verdict.is_limit())
            {
                let rows = sheet
                    .rows
                    .saturating_sub(sheet.height() + below.height() + 2);
                let lines = deciding_moment(
                    showing,
                    sheet.lang,
                    sheet.columns,
                    rows.clamp(MOMENT_ROWS.0, MOMENT_ROWS.1),
                );
                sheet.blank();
                sheet.verbatim(&(lines.join("\n") + "\n"));
            }
        }
        if !below.text().is_empty() {
            sheet.blank();
            sheet.verbatim(below.text());
        }
    }

    fn write_advice(&self, sheet: &mut Sheet) {
        let finding = self.finding;
        for Named { id, text, hint } in named(finding) {
            sheet.item(NOTABLE, &text!("Mistake: {id}. ", "실수: {id}. "), &text);
            sheet.prose(4, &hint);
        }
        if let Some(situations) = situations(finding) {
            sheet.prose(0, &situations);
        }
        for warning in &finding.warnings {
            sheet.item(NOTABLE, &Text::new("Warning: ", "주의: "), warning);
        }
        if let (Some(path), Some(rerun)) = (finding.saved_path(), &self.rerun) {
            sheet.field(
                &Text::new("Saved:", "저장 위치:"),
                PLAIN,
                &path.display().to_string(),
            );
            let words = ["banrye"]
                .into_iter()
                .chain(rerun.iter().map(String::as_str));
            let command = words.map(quoted).collect::<Vec<String>>().join(" ");
            sheet.field(&Text::new("Run it again:", "다시 실행:"), PLAIN, &command);
        }
        if let Some(page) = self.page {
            sheet.field(
                &Text::new("Page:", "페이지:"),
                PLAIN,
                &page.display().to_string(),
            );
        }
    }
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.to_owned(), String::from)
}

fn write_counterexample(sheet: &mut Sheet, finding: &Finding, counterexample: &Counterexample) {
    let Counterexample {
        input,
        expected,
        actual,
        stderr,
        ..
    } = counterexample;
    let lines = input.lines().count();
    let shown = excerpt(
        input,
        if lines > INPUT_LINES {
            INPUT_LINES / 2
        } else {
            INPUT_LINES
        },
        sheet.columns,
    );
    sheet.blank();
    let flat = one_line(input, 2 * sheet.columns);
    if sheet.tight && !flat.ends_with("...") {
        sheet.field(
            &Text::new("Input (/ is a line break):", "입력 (/는 줄바꿈):"),
            PLAIN,
            &flat,
        );
    } else {
        match shown == input.trim_end_matches('\n') {
            true => sheet.line(STRONG, &Text::new("Input", "입력")),
            false => sheet.line(
                STRONG,
                &text!(
                    "Input (cut; the saved file has all {lines} lines)",
                    "입력 (일부만 표시, 전체 {lines}줄은 저장된 파일에 있습니다)"
                ),
            ),
        }
        sheet.verbatim(&format!("{shown}\n"));
    }
    sheet.blank();

    // Long outputs are shown from just before the line on which they part.
    let same = expected
        .lines()
        .zip(actual.lines())
        .take_while(|(a, b)| a.trim() == b.trim())
        .count();
    let skipped = if same < OUTPUT_LINES - 1 { 0 } else { same - 1 };
    if skipped > 0 {
        let first = skipped + 1;
        sheet.line(
            QUIET,
            &text!(
                "Both outputs from line {first}; they agree before it.",
                "두 출력의 {first}번째 줄부터입니다. 그 앞은 같습니다."
            ),
        );
    }
    let outputs = [
        (Text::new("Expected:", "정답:"), GOOD, expected),
        (Text::new("Actual:  ", "출력:"), BAD, actual),
    ];
    for (label, style, output) in outputs {
        let rest: String = output
            .split_inclusive('\n')
            .skip(skipped)
            .take(OUTPUT_LINES + 1)
            .collect();
        let shown = excerpt(rest.trim_end(), OUTPUT_LINES, sheet.columns - 10);
        let margin = format!(
            "\n{:1$}",
            "",
            console::measure_text_width(label.get(sheet.lang)) + 1
        );
        match shown.is_empty() {
            true => sheet.field(
                &label,
                QUIET,
                Text::new("(nothing)", "(없음)").get(sheet.lang),
            ),
            false => sheet.field(&label, style, &shown.replace('\n', &margin)),
        }
    }
    if let Some(crash) = crash(finding) {
        sheet.item(BAD, &Text::new("Error: ", "오류: "), &crash);
    }
    if finding
        .crash
        .as_ref()
        .is_some_and(|crash| crash.line.is_none())
        && !stderr.trim().is_empty()
    {
        sheet.line(STRONG, &Text::new("Standard error", "표준 에러"));
        sheet.verbatim(&format!("{}\n", excerpt(stderr.trim(), 6, sheet.columns)));
    }
}

pub(super) fn problem(finding: &Finding) -> Text {
    finding.oracle.map_or_else(Text::default, |oracle| {
        super::catalogue::title(oracle.about())
    })
}

pub(super) fn summary(finding: &Finding) -> Text {
    let position = grouped(finding.cases);
    match (finding.verdict, finding.limits) {
        (Verdict::Accepted, _) if finding.cases == 0 => {
            Text::new("Nothing ran.", "아무것도 실행하지 않았습니다.")
        }
        (Verdict::Accepted, _) => text!(
            "It passed {cases}, each within {peak}. That is evidence, not a proof.",
            "{cases}를 통과했습니다(최대 {peak}). 모든 입력에서 맞다는 증명은 아닙니다.",
            cases = counted(finding.cases, "case", "케이스"),
            peak = peak(finding)
        ),
        (Verdict::CompileError, _) => Text::new("It does not compile.", "컴파일되지 않습니다."),
        (Verdict::TimeLimit, Some(limits)) => {
            let seconds = limits.time.as_secs_f64();
            text!(
                "It ran past the limit of {seconds} s on case {position}.",
                "{position}번째 케이스에서 시간 제한 {seconds}초를 넘겼습니다."
            )
        }
        (Verdict::MemoryLimit, Some(limits)) => {
            let memory = limits.memory_mb;
            text!(
                "It went over the limit of {memory} MB on case {position}.",
                "{position}번째 케이스에서 메모리 제한 {memory} MB를 넘겼습니다."
            )
        }
        _ => text!(
            "It failed on case {position}.",
            "{position}번째 케이스에서 반례를 찾았습니다."
        ),
    }
}

/// The most time and memory that any case took.
pub(super) fn peak(finding: &Finding) -> Text {
    let peak = finding.peak.unwrap_or_default();
    let seconds = (peak.time.as_secs_f64() * 100.0).ceil() / 100.0;
    let memory = peak.memory_kb.div_ceil(1024);
    text!(
        "{seconds:.2} s and {memory} MB",
        "{seconds:.2}초, {memory} MB"
    )
}

pub(super) fn crash(finding: &Finding) -> Option<Text> {
    let crash = finding.crash.as_ref()?;
    Some(match &crash.line {
        None => crash.cause.clone(),
        Some(line) => {
            let (number, code) = (line.number, one_line(&line.text, 100));
            text!(
                "{cause}, at line {number}: {code}",
                "{cause}, {number}번째 줄: {code}",
                cause = crash.cause
            )
        }
    })
}

pub(super) fn named(finding: &Finding) -> Vec<Named> {
    let Some(oracle) = finding.oracle else {
        return Vec::new();
    };
    let name = |mistake: usize| Named {
        id: oracle.mistakes()[mistake].id,
        text: oracle.mistakes()[mistake].text.clone(),
        hint: oracle.hint(mistake).clone(),
    };
    finding
        .models
        .iter()
        .map(|model| name(model.mistake))
        .collect()
}

pub(super) fn situations(finding: &Finding) -> Option<Text> {
    let all = finding.oracle?.situations();
    let mut texts = finding
        .situations
        .iter()
        .take(MOST_SITUATIONS)
        .map(|&index| all[index].text.clone());
    let first = texts.next().filter(|_| !finding.verdict.is_limit())?;
    let list = texts.fold(first, |list, next| {
        text!("{list}; {next}", "{list}. {next}", list = list, next = next)
    });
    Some(text!(
        "No known mistake explains this. In this game, {list}.",
        "알려진 실수와는 맞지 않습니다. 이 반례에서는 {list}.",
        list = list
    ))
}

pub(super) fn showing(finding: &Finding) -> Option<Showing<'_>> {
    Some(Showing {
        oracle: finding.oracle.filter(|_| !finding.fails_always)?,
        case: finding.counterexample.as_ref()?.case.as_ref()?,
        models: &finding.models,
    })
}

pub(super) fn finding_json(finding: &Finding) -> Value {
    let all = finding
        .oracle
        .map(|oracle| oracle.situations())
        .unwrap_or_default();
    let counterexample = finding.counterexample.as_ref().map(|found| {
        json!({
            "input": found.input,
            "expected": found.expected,
            "actual": found.actual,
            "stderr": found.stderr,
            "path": found.path.as_ref().map(|path| path.to_string_lossy()),
        })
    });
    json!({
        "problem": finding.oracle.map(|oracle| oracle.about().id),
        "verdict": finding.verdict.code(),
        "cases": finding.cases,
        "seed": finding.seed,
        "counterexample": counterexample,
        "mistakes": finding.mistake_ids(),
        "situations": finding.situations.iter().map(|&index| all[index].id).collect::<Vec<&str>>(),
        "detail": finding.compiler_message.clone().or(crash(finding).map(|crash| crash.to_string())),
        "warnings": finding.warnings.iter().map(Text::to_string).collect::<Vec<String>>(),
        "peak": finding.peak.map(|peak| json!({
            "seconds": peak.time.as_micros() as f64 / 1e6,
            "memory_mb": peak.memory_kb.div_ceil(1024),
        })),
    })
}
