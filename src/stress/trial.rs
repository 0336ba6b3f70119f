//! Puts a checker on trial with forged outputs, for a pass means nothing if it cannot reject.
//!
//! Any one forgery may be right for some input, and a lenient checker may be right too. So one
//! rejection acquits, and only a checker that accepts several kinds on many inputs is accused.

use banrye_engine::Stop;
use banrye_engine::judge::output::tokens;
use banrye_engine::judge::{Judge, TestCase};
use banrye_kit::{Text, text};

use super::checker::MAY_NEED_ANSWER;
use super::tool::with_line;
use super::{Origin, OwnInput, PendingInput, ProgramJudge};

/// A sound checker is acquitted on the first of these inputs, and costs no more.
const INPUTS: usize = 30;
/// The inputs searched for an answer of several tokens.
const TAIL_INPUTS: u64 = 5;
/// Well-formed, of both signs, and small enough for a checker to loop over.
const STRAY_NUMBERS: [&str; 2] = ["1000003", "-1000003"];
const NO_ANSWERS: [&str; 2] = ["", "?!banrye\n"];

/// Fails if the checker judges nothing, and warns if it seems to judge only the first token.
/// `passed` is the number of cases that the solution passed, which bounds the usual effort.
pub(crate) fn try_checker(
    judge: &mut ProgramJudge,
    inputs: impl Iterator<Item = PendingInput> + Clone,
    passed: u64,
) -> Result<Option<Text>, Stop> {
    let tools = judge.tools.clone();
    let Some(tool) = &tools.checker else {
        return Ok(None);
    };
    let cure = match tools.definition.origin {
        Origin::CommandLine => tools.definition.protocol.other_order(),
        Origin::Folder | Origin::Package => Text::default(),
    };
    let whole = forge_on(judge, inputs.clone().take(INPUTS), 0)?;
    if let Some(whole) = whole.filter(|whole| whole.minds_answer || !whole.minds_format) {
        let count = whole.inputs;
        let cure = with_line(cure, whole.lacked_answer.then_some(MAY_NEED_ANSWER));
        let what = text!(
            "accepts outputs that are surely wrong, such as {number} for every token, on each of {count} inputs, so no solution can be passed by it.",
            "입력 {count}개 모두에서 명백히 틀린 출력(예: 모든 값이 {number})을 정답으로 판정하므로, 이 체커로는 풀이를 통과시킬 수 없습니다.",
            number = Text::verbatim(STRAY_NUMBERS[0])
        );
        return Err(tool.fault(&with_line(what, Some(cure)), b""));
    }
    let tail = forge_on(judge, inputs.take(passed.min(TAIL_INPUTS) as usize), 1)?;
    let path = tool.name();
    Ok(tail.filter(|tail| tail.minds_answer).map(|_| {
        text!(
            "The checker {path} accepts nonsense after the first token of an output, but not in the answer, so it may be judging the reference. {cure}",
            "체커({path})가 풀이의 출력에서는 첫 값 뒤의 엉터리 값을 통과시키고 정답에서는 거부합니다. 풀이 대신 정답 코드를 채점하고 있을 수 있습니다. {cure}",
            cure = cure
        )
    }))
}

/// What else is known of a checker that accepted every forgery.
#[derive(Default)]
struct Leniency {
    /// It refused the same forgeries in the answer's place, so it has the two files mixed up.
    minds_answer: bool,
    /// It refused an output that is empty, or no answer at all.
    minds_format: bool,
    /// It was tried without a right answer.
    lacked_answer: bool,
    inputs: usize,
}

/// Replaces all but the first `kept` tokens of each answer. None if the checker rejects such an
/// output, or if another tool fails, which leaves too few inputs to tell.
fn forge_on(
    judge: &mut ProgramJudge,
    inputs: impl Iterator<Item = PendingInput>,
    kept: usize,
) -> Result<Option<Leniency>, Stop> {
    let mut leniency = Leniency::default();
    for pending in inputs {
        let Some(test) = unless_faulty(judge.prepare(&pending))? else {
            return Ok(None);
        };
        if kept > 0 && tokens(test.expected.as_bytes()).count() <= kept {
            continue;
        }
        let forgeries = STRAY_NUMBERS.map(|number| forge(&test.expected, kept, number));
        if accepted(judge, &test, &forgeries)? < forgeries.len() {
            return Ok(None);
        }
        leniency.inputs += 1;
        leniency.lacked_answer |= !test.input.has_answer();
        let mut minds_answer = test.input.has_answer();
        for expected in forgeries {
            let swapped = TestCase {
                expected,
                ..test.clone()
            };
            minds_answer &= accepted(judge, &swapped, &[&test.expected])? == 0;
        }
        leniency.minds_answer |= minds_answer;
        if kept == 0 && !leniency.minds_format {
            leniency.minds_format = accepted(judge, &test, &NO_ANSWERS)? < NO_ANSWERS.len();
        }
    }
    Ok(Some(leniency))
}

/// How many of the outputs it accepts before the first that it does not, or on which it crashes.
fn accepted(
    judge: &mut ProgramJudge,
    test: &TestCase<OwnInput>,
    outputs: &[impl AsRef<str>],
) -> Result<usize, Stop> {
    for (count, output) in outputs.iter().enumerate() {
        let judgement = unless_faulty(judge.assess(test, output.as_ref().as_bytes()))?;
        if !judgement.is_some_and(|judgement| judgement.accepted) {
            return Ok(count);
        }
    }
    Ok(outputs.len())
}

fn unless_faulty<T>(result: Result<T, Stop>) -> Result<Option<T>, Stop> {
    match result {
        Err(Stop::Judge(_)) => Ok(None),
        result => result.map(Some),
    }
}

/// The answer's lines, with `number` for each token after the first `kept`.
fn forge(answer: &str, kept: usize, number: &str) -> String {
    if answer.trim_ascii().is_empty() {
        return format!("{number}\n");
    }
    let (mut forged, mut seen) = (String::new(), 0);
    for line in answer.lines() {
        let words = line.split_ascii_whitespace().map(|word| {
            seen += 1;
            if seen <= kept { word } else { number }
        });
        forged += &words.collect::<Vec<&str>>().join(" ");
        forged.push('\n');
    }
    forged
}
