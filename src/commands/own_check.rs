//! What `stress` shares with the `check` of a problem folder: all but where the programs come from.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use banrye_engine::sequence::Shard;
use banrye_kit::Text;
use banrye_run::Toolbox;

use super::Status;
use super::present::{Presenter, Shown};
use crate::cli::{Fix, Running, Search, Solution};
use crate::error::Result;
use crate::examine::Examiner;
use crate::files::editors::GivenTests;
use crate::files::output::OutputFile;
use crate::files::suite::Test;
use crate::folder::Library;
use crate::report::Console;
use crate::stress::{Definition, OwnCases, PendingInput};

pub(super) struct OwnCheck<'a> {
    pub solution: &'a Solution,
    pub search: &'a Search,
    pub shard: Option<Shard>,
    pub running: &'a Running,
    pub fix: &'a Fix,
    pub inputs: &'a [PathBuf],
    pub tests: Option<&'a Path>,
    pub html: Option<&'a Path>,
    pub force: bool,
    pub json: bool,
    /// The start of a command line for the same problem.
    pub words: Vec<OsString>,
    /// What is read besides the definition's own files.
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Text>,
}

impl OwnCheck<'_> {
    pub fn run(mut self, definition: Definition, console: &Console) -> Result<Status> {
        let cases = self.cases(&definition)?;
        self.files.extend(definition.files());
        self.files.extend(self.solution.files());
        self.files.extend(banrye_run::config_path());
        let html = OutputFile::claim(self.html, self.force, &self.files)?;
        for folder in &Library::get().includes {
            self.words.extend(["--include".into(), folder.into()]);
        }

        banrye_run::init();
        let toolbox = Toolbox::open()?;
        let presenter = Presenter {
            console,
            solution: self.solution,
            running: self.running,
            words: self.words,
            html: html.as_ref(),
            json: self.json,
            show_fix: self.fix.shown,
            shown: Shown::counting(console, self.search.cases),
        };
        let examiner = Examiner {
            language: self.solution.language.as_deref(),
            // Each machine has saved other failures, and shards must agree on the sequence.
            retry_saved: self.shard.is_none(),
            tells_slow_path: matches!(cases, OwnCases::Search(_)),
            locate: self.running.locates(self.fix, self.json),
            observer: &presenter,
            ..self.running.examiner(&toolbox, self.search)
        };
        let tools = examiner.build_tools(definition)?;
        let mut finding = examiner.stress(
            &tools,
            &self.solution.source(),
            &cases,
            self.search.seed.seed,
        )?;
        finding.warnings.extend(self.warnings);
        presenter.finish(&finding)
    }

    fn cases(&mut self, definition: &Definition) -> Result<OwnCases> {
        let read = |path: &PathBuf| PendingInput::given(path, definition);
        let mut given = self.inputs.iter().map(read).collect::<Result<Vec<_>>>()?;
        self.files.extend_from_slice(self.inputs);
        self.files.extend(
            given
                .iter()
                .filter_map(|pending| pending.answer_given().cloned()),
        );
        let read_tests = |path| GivenTests::read(path, &self.solution.files());
        if let Some(GivenTests { mut folder, cph }) = self.tests.map(read_tests).transpose()? {
            self.files.extend(folder.files().cloned());
            self.warnings.extend(folder.skipped_note());
            Test::sort(&mut folder.tests);
            given.extend(folder.tests.into_iter().map(PendingInput::Stored));
            given.extend(
                cph.iter()
                    .flat_map(|cph| cph.typed())
                    .map(PendingInput::Typed),
            );
            self.files.extend(cph.map(|cph| cph.path));
        }
        Ok(if given.is_empty() {
            OwnCases::Search(self.search.budget(self.shard))
        } else {
            OwnCases::Given(given)
        })
    }
}
