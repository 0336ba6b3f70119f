//! A built solution's search, and the finding that it comes to.

use std::time::Duration;

use banrye_engine::Worker;
use banrye_engine::examine::{Cases, Check, OnFailure, conclude};
use banrye_engine::judge::OracleJudge;
use banrye_engine::search::{Search, Searched};
use banrye_engine::sequence::{Budget, Filter};
use banrye_kit::{Case, Size, Text, text};
use banrye_report::numbers::counted;

use crate::bridge::{clock, to_js};
use crate::caveat::qualify;
use crate::error::Result;
use crate::finding::{Shown, shown};
use crate::host::BrowserHost;
use crate::runner::{Language, Session, Stage};

const BETWEEN_COUNTS: Duration = Duration::from_millis(100);

const EXPLAINING: Text = Text::new(
    "found a failure; naming its mistake and shrinking it",
    "반례를 찾았습니다. 실수를 진단하고 반례를 줄이는 중",
);

/// One solution on its way through the engine.
pub struct Examination<'a> {
    pub session: &'a Session,
    pub check: Check<'a>,
    pub budget: Budget,
    pub language: Language,
    pub source: &'a str,
    pub worker: Worker<BrowserHost<'a>, OracleJudge>,
}

impl Examination<'_> {
    pub async fn run(mut self, mut warnings: Vec<Text>) -> Result<Shown> {
        let searched = self.search_past_shortage(&mut warnings).await?;
        if searched.failure.is_some() {
            self.session.tell(Stage::Explain, &EXPLAINING, None);
        }
        let mut finding =
            conclude(&self.check, &mut self.worker, searched, OnFailure::Explain).await?;
        let caveat = self.worker.host.reported_caveat();
        qualify(&mut finding, caveat.as_ref(), self.language);
        finding.warnings.extend(self.worker.host.warnings());
        finding.warnings.extend(warnings);

        let is_suspected = (caveat.as_ref()).is_none_or(|caveat| caveat.leaves_suspicion(&finding));
        if finding.counterexample.is_none() || !is_suspected {
            return Ok(shown(&finding, caveat.as_ref()));
        }
        self.session.found(to_js(&shown(&finding, caveat.as_ref())));
        Ok(self.with_line(finding, caveat.as_ref()).await)
    }

    /// A large case on which the browser runs short must not hide a real failure, so the small
    /// cases are then searched too.
    async fn search_past_shortage(&mut self, warnings: &mut Vec<Text>) -> Result<Searched<Case>> {
        let searched = self.search(self.check.cases).await?;
        let ran_short = searched.failure.as_ref().is_some_and(|failure| {
            let caveat = self.worker.host.caveat(&failure.judged.run);
            failure.test.input.size() > Size::Small && caveat.is_some_and(|it| it.is_shortage())
        });
        if !ran_short {
            return Ok(searched);
        }
        let filter = Filter {
            size: Some(Size::Small),
            shape: None,
        };
        let budget = self.budget;
        let small = self.search(&Cases::Search { budget, filter }).await?;
        if small.failure.is_some() {
            return Ok(small);
        }
        warnings.push(text!(
            "It passed {cases} besides.",
            "이와 별도로 {cases}는 모두 통과했습니다.",
            cases = counted(small.cases, "small case", "작은 케이스")
        ));
        Ok(searched)
    }

    async fn search(&mut self, cases: &Cases) -> Result<Searched<Case>> {
        let check = Check {
            cases,
            ..self.check
        };
        let mut search = Search::new(check.sequence());
        let mut next_count = Duration::ZERO;
        loop {
            while let Some(batch) = search.next_batch(&self.worker) {
                if clock() >= next_count {
                    next_count = clock() + BETWEEN_COUNTS;
                    self.count(search.passed());
                }
                search.record(self.worker.try_batch(batch).await);
            }
            if let Some(searched) = search.settle(&mut self.worker).await? {
                return Ok(searched);
            }
        }
    }

    fn count(&self, passed: u64) {
        let text = text!(
            "{cases} passed",
            "{cases} 통과",
            cases = counted(passed, "case", "케이스")
        );
        let fraction = self.budget.cases.map(|total| passed as f64 / total as f64);
        self.session.tell(Stage::Search, &text, fraction);
    }
}
