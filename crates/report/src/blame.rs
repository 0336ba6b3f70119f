//! What is said of the lines that are blamed, or of why there are none.

use banrye_engine::examine::Finding;
use banrye_engine::locate::{BlamedLine, Evidence, Unmended};
use banrye_kit::{Text, text};

use crate::excerpt::one_line;
use crate::numbers::{counted, grouped};

pub const WIDEST_CODE: usize = 160;

pub fn repairs(finding: &Finding) -> usize {
    let lines = finding.lines.iter();
    lines.filter_map(|blamed| blamed.evidence.repair()).count()
}

/// What the repairs are worth, or why there is none.
pub fn remark(finding: &Finding) -> Option<Text> {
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

pub fn label(blamed: &BlamedLine) -> Text {
    match blamed.numbers().into_inner() {
        (first, last) if first < last => {
            text!("Lines {first} to {last}: ", "{first}~{last}번째 줄: ")
        }
        (number, _) => text!("Line {number}: ", "{number}번째 줄: "),
    }
}

/// For a class: the likeliest line in one sentence, or why there is none.
pub fn in_brief(finding: &Finding) -> Option<Text> {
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
pub fn reason(blamed: &BlamedLine) -> Text {
    match &blamed.evidence {
        Evidence::Repair(repair) => text!(
            "with one change here, it passes {cases}.",
            "여기를 한 군데 고치면 {cases}를 통과합니다.",
            cases = counted(repair.cases, "case", "케이스")
        ),
        Evidence::SlowRepair { cases } => text!(
            "with one change here, it answers {cases} rightly, and then runs out of time or memory. So the change is not verified, and the solution may be too slow besides.",
            "여기를 한 군데 고치면 {cases}는 맞히지만, 그다음에 시간이나 메모리 제한을 넘깁니다. 그래서 수정을 끝까지 확인하지는 못했고, 풀이가 느린 문제도 따로 있을 수 있습니다.",
            cases = counted(*cases, "case", "케이스")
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
