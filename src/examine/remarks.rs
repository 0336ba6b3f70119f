//! Plain causes of a failure that are no misread rule. The verdict stands; the report says why.

use banrye_oracles::{Case, Oracle, Size, Text, Variant, find, text};

use super::follow_up::FollowUp;
use crate::corpus;
use crate::error::Result;
use crate::judge::{Judge, OracleJudge, Question, Verdict, output};
use crate::run::Program;
use crate::search::Failure;

const SAMPLE: usize = 10;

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
    Ok(Some(Text::new(
        "The right answer is in the output, among extra text. Remove the debug prints and prompts, or send them to standard error.",
        "정답이 다른 출력에 섞여 있습니다. 디버그 출력과 안내 문구를 지우거나 표준 에러로 보내세요.",
    )))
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
            match follow_up.probe(&OracleJudge.pose(&case.into())?)? {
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
