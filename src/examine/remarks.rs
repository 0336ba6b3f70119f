//! Plain causes of a failure that are no misread rule. The verdict stands; the report says why.

use banrye_oracles::{Case, Oracle, Size, Text, Variant, find, text};

use super::follow_up::FollowUp;
use crate::corpus;
use crate::error::Result;
use crate::judge::{Judge, OracleJudge, Question, Verdict, output};
use crate::run::Program;
use crate::search::Failure;

const SAMPLE: usize = 10;

pub(super) const NOTHING_RAN: Text = Text::new(
    "No case fell to this run, so the solution was not checked. Give it more --cases or --time, or fewer shards.",
    "실행할 케이스가 없어 풀이를 검사하지 못했습니다. --cases나 --time을 늘리거나 샤드 수를 줄이세요.",
);
const DEBUG_PRINTS: Text = Text::new(
    "The right answer is in the output, among extra text. Remove the debug prints and prompts, or send them to standard error.",
    "정답이 다른 출력에 섞여 있습니다. 디버그 출력과 안내 문구를 지우거나 표준 에러로 보내세요.",
);
const NUMBERED: Text = Text::new(
    "It prints a test number such as `#1` before the answer. Print the answer alone.",
    "답 앞에 `#1` 같은 테스트 케이스 번호를 출력합니다. 답만 출력하세요.",
);
const SILENT: Text = Text::new(
    "It prints nothing. Is the code that prints ever reached, and its buffer flushed?",
    "아무것도 출력하지 않습니다. 출력하는 코드가 실행되는지, 출력 버퍼를 비우는지(flush) 확인하세요.",
);

pub(super) fn shrank(given: Text) -> Text {
    text!(
        "It failed on {given}, and banrye shrank that to the input shown. --no-shrink shows yours as it is.",
        "{given}에서 실패했고, 그 입력을 줄여서 보여 줍니다. 원래 입력 그대로 보려면 --no-shrink 옵션을 쓰세요.",
        given = given
    )
}

/// `why` is the start of a sentence.
pub(super) fn diagnosis_cut(why: &Text, named: bool) -> Text {
    let consequence = if named {
        Text::new(
            "A name rests on fewer inputs than usual.",
            "평소보다 적은 입력으로 판단했습니다.",
        )
    } else {
        Text::new(
            "It may still be a known mistake.",
            "알려진 실수일 수도 있습니다.",
        )
    };
    text!(
        "{why}, so diagnosis stopped early. {consequence}",
        "{why} 실수 진단을 도중에 멈췄습니다. {consequence}",
        why = why,
        consequence = consequence
    )
}

/// Opens the warnings with the news that nothing passes, and its likely cause.
pub(super) fn fails_always(
    program: &Program,
    failure: &Failure,
    others: &[Failure],
    warnings: &mut Vec<Text>,
) {
    let all_print = |test: fn(&[u8]) -> bool| {
        others.iter().chain([failure]).all(|failure| {
            failure.attempt.verdict == Verdict::WrongAnswer
                && test(failure.attempt.run.stdout.trim_ascii())
                && !test(failure.question.expected.trim().as_bytes())
        })
    };
    let run = &failure.attempt.run;
    let cause = if all_print(|output| output.starts_with(b"#") || output.starts_with(b"Case")) {
        warnings.retain(|warning| *warning != DEBUG_PRINTS);
        Some(NUMBERED)
    } else if warnings.contains(&DEBUG_PRINTS) || program.hindrance(run).is_some() {
        None
    } else {
        let silent = all_print(<[u8]>::is_empty).then_some(SILENT);
        program.likely_cause(run).or(silent)
    };
    let news = Text::new(
        "It fails on every input that was tried, so look first at how it starts, reads and prints.",
        "시도한 모든 입력에서 실패합니다. 프로그램의 시작 부분과 입력, 출력 방식부터 확인하세요.",
    );
    warnings.splice(0..0, [news].into_iter().chain(cause));
}

/// One output may hold the answer by chance, so `others` must bear it out.
pub(super) fn debug_prints<J: Judge>(
    follow_up: &mut FollowUp<'_, J>,
    failure: &Failure,
    others: impl Iterator<Item = J::Ticket>,
) -> Result<Option<Text>> {
    let buries =
        |question: &Question, output: &[u8]| output::buries(question.expected.as_bytes(), output);
    if follow_up.verdict != Verdict::WrongAnswer
        || !buries(&failure.question, &failure.attempt.run.stdout)
    {
        return Ok(None);
    }
    for ticket in others.take(SAMPLE) {
        let question = follow_up.seat.judge.pose(&ticket)?;
        match follow_up.probe(&question)? {
            Some(attempt)
                if attempt.verdict == Verdict::WrongAnswer
                    && !buries(&question, &attempt.run.stdout) =>
            {
                return Ok(None);
            }
            Some(_) => {}
            None => break,
        }
    }
    Ok(Some(DEBUG_PRINTS))
}

/// Tries the solution on each sibling, with cases that only the sibling's rules answer so.
pub(super) fn sibling(
    follow_up: &mut FollowUp<'_, OracleJudge>,
    oracle: &dyn Oracle,
    position: u64,
) -> Result<Option<Text>> {
    // A solution to another problem fails at once, and after a limit runs are too scarce to waste.
    let scarce = follow_up.verdict.is_limit();
    if scarce && position > SAMPLE as u64 {
        return Ok(None);
    }
    for sibling in oracle.about().siblings.iter().filter_map(|id| find(id)) {
        let tells = |case: &Case| {
            let ours = oracle
                .read(case.text())
                .map(|ours| ours.answer(Variant::Fast));
            case.size() == Size::Small && ours != Ok(case.answer(Variant::Fast))
        };
        let (mut passed, mut failed) = (0, 0);
        for case in corpus::cases(sibling).filter(tells).take(2 * SAMPLE) {
            match follow_up.probe(&OracleJudge::question(&case.into())?)? {
                Some(attempt) if attempt.verdict == Verdict::Accepted => {
                    follow_up.refund();
                    passed += 1;
                }
                Some(attempt) if !scarce && !attempt.verdict.is_limit() && failed < SAMPLE / 2 => {
                    failed += 1
                }
                _ => break,
            }
        }
        // It may have a bug of its own there.
        if passed >= SAMPLE && passed >= 3 * failed {
            let about = sibling.about();
            let (id, number) = (about.id, about.number);
            return Ok(Some(text!(
                "This looks like a solution to {title} ({number}), a different problem. Try `banrye check {id}`.",
                "다른 문제인 {number}번 {title}의 풀이로 보입니다. `banrye check {id}` 명령으로 확인해 보세요.",
                title = about.title
            )));
        }
    }
    Ok(None)
}

/// On the judge, heavy simulations in Python pass only as PyPy.
pub(super) fn faster_runtime(program: &Program, failure: &Failure) -> Option<Text> {
    let is_large = failure
        .question
        .case
        .as_ref()
        .is_some_and(|case| case.size() == Size::Max);
    (is_large && program.language() == "Python").then_some(Text::new(
        "If you would submit this as PyPy, check it with `--language pypy`.",
        "PyPy로 제출할 코드라면 `--language pypy` 옵션을 붙여 확인하세요.",
    ))
}
