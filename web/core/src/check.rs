//! A check in a browser, from the page's request to a built solution.

use banrye_engine::Worker;
use banrye_engine::examine::{Cases, Check, Finding, ProblemSide};
use banrye_engine::judge::Compare;
use banrye_engine::languages::causes::compile_error_cause;
use banrye_engine::languages::{Allowance, with_plain_line_ends};
use banrye_engine::sequence::{Budget, Filter};
use banrye_kit::{Case, Oracle, Text, text, to_text};
use banrye_report::doubt;
use serde::Deserialize;

use crate::cases;
use crate::caveat::{Caveat, qualify};
use crate::error::{Error, Result};
use crate::examination::Examination;
use crate::finding::{Shown, shown};
use crate::host::BrowserHost;
use crate::library::{Library, read_case};
use crate::runner::{Language, Session, Stage};

const BUILDING: Text = Text::new("compiling", "컴파일하는 중");

#[derive(Deserialize)]
pub struct Request {
    problem: String,
    language: Language,
    source: String,
    seed: u64,
    saved: Vec<String>,
    cases: Option<u64>,
    size: Option<String>,
}

pub fn read_source(bytes: &[u8]) -> Result<String> {
    let text = to_text(bytes);
    if text.contains('\0') {
        return Err(Error::request(Text::new(
            "This file is not text. Choose the source file, saved as UTF-8.",
            "텍스트 파일이 아닙니다. UTF-8로 저장한 소스 파일을 선택하세요.",
        )));
    }
    Ok(with_plain_line_ends(&text))
}

pub async fn run(library: &Library, request: &Request, session: &Session) -> Result<Shown> {
    let problem = &library.problem(&request.problem).await?;
    let (saved, skipped) = read_saved(problem.oracle, &request.saved);
    let budget = Budget {
        cases: request.cases.map(|cases| cases.max(1)),
        ..Budget::default()
    };
    let filter = Filter {
        size: request.size.as_deref().map(cases::size).transpose()?,
        shape: None,
    };
    let check = Check {
        problem,
        catalogue: &library.siblings(problem).await,
        cases: &Cases::Search { budget, filter },
        saved: &saved,
        compare: Compare::default(),
        seed: request.seed,
    };
    let language = request.language;
    let source = &with_plain_line_ends(request.source.trim_start_matches('\u{feff}'));

    session.load().await?;
    session.tell(Stage::Build, &BUILDING, None);
    let mut host = BrowserHost::new(session, language, source);
    if let Some(error) = host.build().await? {
        let cause = compile_error_cause(&error.message);
        let mut finding = Finding::compile_error(check.subject(), request.seed, error.message);
        finding.warnings.extend(cause);
        let caveat = error.withheld.map(Caveat::Withheld);
        qualify(&mut finding, caveat.as_ref(), language);
        return Ok(shown(&finding, caveat.as_ref()));
    }
    let allowance = match language {
        Language::Python => Allowance::PYTHON,
        Language::JavaScript => Allowance::LARGEST,
        Language::C | Language::Cpp => Allowance::NONE,
    };
    let worker = Worker::new(host, check.judge(), allowance.apply(problem.limits()));
    let examination = Examination {
        session,
        check,
        budget,
        language,
        source,
        worker,
    };
    examination.run(skipped).await
}

/// The cases that are valid and not doubtful, and a warning for each of the others.
fn read_saved(oracle: &dyn Oracle, inputs: &[String]) -> (Vec<Case>, Vec<Text>) {
    let (mut cases, mut skipped) = (Vec::new(), Vec::new());
    for (input, number) in inputs.iter().zip(1..) {
        let name = text!("Saved input {number}", "저장된 입력 {number}");
        match read_case(oracle, input) {
            Ok(case) => match doubt::left_out(&name, &case) {
                Some(warning) => skipped.push(warning),
                None => cases.push(case),
            },
            Err(_) => skipped.push(text!(
                "{name} is not valid, and was skipped.",
                "{name}: 올바른 입력이 아니어서 건너뛰었습니다.",
                name
            )),
        }
    }
    (cases, skipped)
}
