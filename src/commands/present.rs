//! Reports `check` and `stress` as they go: the progress, the counterexample, and then its line.

use std::ffi::OsString;

use banrye_engine::Verdict;
use banrye_engine::examine::Finding;
use banrye_kit::Text;
use parking_lot::Mutex;

use super::Status;
use crate::cli::{Running, Solution};
use crate::error::{Error, Result};
use crate::examine::Observer;
use crate::files::output::OutputFile;
use crate::report::finding::FindingReport;
use crate::report::lines::LinesReport;
use crate::report::{Console, Progress, page};

pub(super) struct Presenter<'a> {
    pub console: &'a Console,
    pub solution: &'a Solution,
    pub running: &'a Running,
    /// The start of a command line for the same problem.
    pub words: Vec<OsString>,
    pub html: Option<&'a OutputFile>,
    pub json: bool,
    pub show_fix: bool,
    pub shown: Mutex<Shown>,
}

/// What the user has before them.
pub(super) struct Shown {
    progress: Option<Progress>,
    /// Once the counterexample is printed, the clues and warnings that came with it.
    warnings: Option<Vec<Text>>,
}

impl Shown {
    /// The count of the cases passed, of which there will be `total`.
    pub fn counting(console: &Console, total: Option<u64>) -> Mutex<Self> {
        Mutex::new(Self {
            progress: Some(console.count_cases(total)),
            warnings: None,
        })
    }
}

impl Presenter<'_> {
    /// Writes the page, and prints what is not printed yet.
    pub fn finish(&self, finding: &Finding) -> Result<Status> {
        let mut shown = self.shown.lock();
        shown.progress = None;
        if let Some(html) = self.html {
            let name = self.solution.short_name();
            let page = page::of_check(finding, &name, self.show_fix, self.console.lang);
            html.write(page.as_bytes())?;
        }
        let page = self.html.map(OutputFile::path);
        match &shown.warnings {
            Some(printed) => self.console.tell(&LinesReport {
                finding,
                show_fix: self.show_fix,
                printed,
                page,
            })?,
            None => {
                let report = self.report(finding);
                (self.console).report(&FindingReport { page, ..report }, self.json)?;
            }
        }
        if !self.json {
            (self.console).link_lines(self.solution.file.as_deref(), finding)?;
        }
        Error::unless_interrupted()?;
        Ok(Status::clean_if(finding.verdict == Verdict::Accepted))
    }

    fn report<'a>(&self, finding: &'a Finding) -> FindingReport<'a> {
        let rerun = |path| self.solution.rerun(self.words.clone(), self.running, path);
        FindingReport {
            finding,
            solution: self.solution.name(),
            rerun: finding.saved_path().map(rerun),
            page: None,
        }
    }
}

impl Observer for Presenter<'_> {
    fn passed(&self, cases: u64) {
        if let Some(progress) = &self.shown.lock().progress {
            progress.set(cases);
        }
    }

    fn found(&self, finding: &Finding) -> Result<()> {
        let mut shown = self.shown.lock();
        shown.progress = None;
        if !self.json {
            self.console.report(&self.report(finding), false)?;
            shown.warnings = Some([&finding.clues[..], &finding.warnings].concat());
        }
        shown.progress = Some(self.console.spinner());
        Ok(())
    }

    fn locating(&self, doing: &Text) {
        if let Some(progress) = &self.shown.lock().progress {
            progress.say(doing.get(self.console.lang));
        }
    }
}
