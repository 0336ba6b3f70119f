//! A finding as the page stores and shows it.

use banrye_engine::Verdict;
use banrye_engine::examine::{Counterexample, Finding, Subject};
use banrye_engine::judge::{Compare, OracleJudge};
use banrye_engine::locate::BlamedLine;
use banrye_engine::timeline::Showing;
use banrye_kit::{Lang, Text, Variant};
use banrye_report::doubt;
use banrye_report::facts::showing;
use banrye_report::page::shown_output;
use banrye_report::result::{self, Evidence, NamedMistake, ShownLine};
use serde::Serialize;

use crate::bridge::{Phrase, phrases};
use crate::cases::{Game, THIS_INPUT};
use crate::caveat::{Caveat, unverified_change};
use crate::error::Result;
use crate::library::{oracle, read_case};

/// `Finding` of `api.ts`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    problem: Option<&'static str>,
    verdict: &'static str,
    inconclusive: bool,
    name: Phrase,
    summary: Phrase,
    cases: u64,
    counterexample: Option<Outputs>,
    game: Option<Game>,
    mistakes: Vec<Mistake>,
    lines: Vec<FaultyLine>,
    pub lines_remark: Option<Phrase>,
    notes: Vec<Phrase>,
    warnings: Vec<Phrase>,
    log: String,
}

#[derive(Serialize)]
struct Outputs {
    input: String,
    expected: String,
    actual: String,
    contrast: Option<Contrast>,
}

#[derive(Serialize)]
struct Contrast {
    caption: Phrase,
    expected: String,
    actual: String,
}

#[derive(Serialize)]
struct Mistake {
    id: &'static str,
    text: Phrase,
    hint: Phrase,
}

#[derive(Serialize)]
struct FaultyLine {
    first: usize,
    last: usize,
    label: Phrase,
    reason: Phrase,
    fix: Option<String>,
}

pub fn shown(finding: &Finding, caveat: Option<&Caveat>) -> Shown {
    let result = result::of(finding, "", true);
    let summary = caveat.and_then(|_| Caveat::summary(finding));
    let mistake = |NamedMistake { id, text, hint }| Mistake {
        id,
        text: text.into(),
        hint: hint.into(),
    };
    let line = |(blamed, line): (&BlamedLine, ShownLine)| FaultyLine {
        first: *blamed.numbers().start(),
        last: *blamed.numbers().end(),
        label: line.label.into(),
        reason: unverified_change(&blamed.evidence)
            .unwrap_or(line.reason)
            .into(),
        fix: line.fix,
    };
    Shown {
        problem: finding.subject.id(),
        verdict: result.code,
        inconclusive: caveat.is_some(),
        name: caveat.map_or(result.name, Caveat::headline).into(),
        summary: summary.unwrap_or(result.summary).into(),
        cases: finding.cases,
        counterexample: result.counterexample.map(Outputs::of),
        game: showing(finding).map(Game::of),
        mistakes: result.mistakes.into_iter().map(mistake).collect(),
        lines: finding.lines.iter().zip(result.lines).map(line).collect(),
        lines_remark: result.lines_remark.map(Phrase::from),
        notes: phrases(&result.notes),
        warnings: phrases(&result.warnings),
        log: cut(&result.log),
    }
}

/// Of an output that was made elsewhere.
pub fn of_output(problem: &str, input: &str, output: &str) -> Result<Shown> {
    let oracle = oracle(problem)?;
    let case = &read_case(oracle, input)?;
    let expected = case.answer(Variant::Fast);
    let output = output.trim_start_matches('\u{feff}');
    let judgement = Compare::default().assess(expected.as_bytes(), output.as_bytes(), None);
    let mut finding = Finding::new(Subject::BuiltIn(oracle), 0);
    finding.cases = 1;
    if judgement.accepted {
        return Ok(Shown {
            name: Text::new("Right answer", "맞는 답입니다").into(),
            summary: Text::new(
                "The output is right for this input. That says nothing of others.",
                "이 입력에서는 출력이 맞습니다. 다른 입력에서도 맞다는 뜻은 아닙니다.",
            )
            .into(),
            ..shown(&finding, None)
        });
    }
    OracleJudge::agree(case)?;
    finding.verdict = Verdict::WrongAnswer;
    finding.warnings.extend(doubt::caution(&THIS_INPUT, case));
    finding.counterexample = Some(Counterexample {
        input: case.text().into(),
        expected,
        actual: output.to_owned(),
        stderr: String::new(),
        judgement,
        path: None,
    });
    let inconclusive = case.doubt().is_some();
    let name = if inconclusive {
        Text::new("Another answer", "답이 갈리는 입력입니다")
    } else {
        finding.verdict.name()
    };
    let summary = Text::new(
        "The output differs from the expected one.",
        "출력이 정답과 다릅니다.",
    );
    let models = &[];
    Ok(Shown {
        inconclusive,
        name: name.into(),
        summary: summary.into(),
        game: Some(Game::of(Showing {
            oracle,
            case,
            models,
        })),
        ..shown(&finding, None)
    })
}

impl Outputs {
    fn of(evidence: Evidence) -> Self {
        Self {
            input: evidence.input,
            expected: evidence.expected.unwrap_or_default(),
            actual: cut(&evidence.actual),
            contrast: evidence.contrast.map(|contrast| Contrast {
                caption: contrast.caption.into(),
                expected: cut(&contrast.expected),
                actual: cut(&contrast.actual),
            }),
        }
    }
}

/// It is stored once for both languages, so the count of what is cut is in English.
fn cut(output: &str) -> String {
    shown_output(output, Lang::En).into_owned()
}
