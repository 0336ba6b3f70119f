//! The search for the faulty line, once a counterexample is shown.

use banrye_engine::Stop;
use banrye_engine::examine::{Finding, ProblemSide};
use banrye_engine::judge::TestCase;
use banrye_engine::locate::{self, LOOKING, RepairSearch, cut_short};
use banrye_engine::steps::{Watchable, follow};
use banrye_kit::Text;

use crate::caveat::Caveat;
use crate::examination::Examination;
use crate::finding::{Shown, shown};
use crate::host::BrowserHost;
use crate::runner::{Language, Stage};
use crate::workshop::BrowserWorkshop;

const NO_EDITS: Text = Text::new(
    "This page tries changes only on Python and JavaScript. The command-line banrye looks for the faulty line in C and C++ too.",
    "이 페이지는 Python과 JavaScript 코드만 고쳐 봅니다. 명령줄용 banrye는 C와 C++에서도 틀린 줄을 찾습니다.",
);

impl Examination<'_> {
    pub async fn with_line(&mut self, mut finding: Finding, caveat: Option<&Caveat>) -> Shown {
        let located = self.locate(&mut finding).await;
        finding.warnings.extend(located.err().map(cut_short));
        let mut shown = shown(&finding, caveat);
        if self.edited_as().is_none() {
            shown.lines_remark = Some(NO_EDITS.into());
        }
        shown
    }

    /// None for the languages that compile too slowly here to try edits on.
    fn edited_as(&self) -> Option<locate::Language> {
        match self.language {
            Language::Python => Some(locate::Language::Python),
            Language::JavaScript => Some(locate::Language::JavaScript),
            Language::C | Language::Cpp => None,
        }
    }

    async fn locate(&mut self, finding: &mut Finding) -> Result<(), Stop> {
        let Self {
            session,
            language,
            source,
            ..
        } = *self;
        let found = finding.counterexample.as_ref();
        let Some(pending) = found.and_then(|found| self.check.case_of(&found.input)) else {
            return Ok(());
        };
        finding.source = source.to_owned();
        let doing = |what: &Text| session.tell(Stage::Locate, what, None);
        doing(&LOOKING);
        if let Some(edited_as) = self.edited_as() {
            let search = RepairSearch {
                problem: &self.check,
                source,
                language: edited_as,
                limits: self.worker.limits(),
                counterexample: &TestCase::from(pending.case),
            };
            let mut workshop = BrowserWorkshop::new(session, language);
            search
                .run(&mut workshop, self.check.judge(), finding)
                .await?;
        }
        let build = |text: &str| Ok(Some(BrowserHost::new(session, language, text)));
        let watchable = (language == Language::Python).then_some(Watchable {
            source,
            build: &build,
        });
        // Clues come after the edits, since the line is of more use and one worker runs both.
        if let Some(failed) = finding.case_for_clues() {
            let clues = self.check.clues(&mut self.worker, failed).await?;
            clues.add_to(finding);
        }
        follow(
            self.check.problem,
            &mut self.worker,
            watchable,
            finding,
            &doing,
        )
        .await
    }
}
