//! What a problem consists of, before anything is built.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_engine::examine::Subject;
use banrye_engine::judge::Compare;
use banrye_run::{Limits, ProgramSource};

use super::Protocol;
use crate::files::saved::SavedFailures;
use crate::files::suite::Test;

/// For a problem that states no limits, and the least that its own programs get.
pub(crate) const ROOMY_LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    memory_mb: 1024,
    output_mb: 128,
};

/// One program of the judging side.
#[derive(Clone, Default)]
pub(crate) struct Recipe {
    pub path: PathBuf,
    /// Where the extension does not decide.
    pub language: Option<&'static str>,
    /// Its own arguments.
    pub args: Vec<String>,
}

impl Recipe {
    pub fn of(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            ..Self::default()
        }
    }
}

/// Where a problem comes from, which decides how far its programs are trusted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The user's own programs. Any fault of theirs is for the user to mend, and ends the run.
    CommandLine,
    /// A flat folder, perhaps a stranger's. An input that its validator rejects is passed over.
    Folder,
    /// A Kattis package. Its stored tests are taken as they are, and it is validated only to shrink.
    Package,
}

#[derive(Clone)]
pub(crate) struct Definition {
    pub origin: Origin,
    pub subject: Subject,
    /// The solution's, before the language's allowance.
    pub limits: Limits,
    pub fixed: Vec<Test>,
    /// Generators of one input each, with the file of its answer.
    pub single_shots: Vec<(Recipe, Option<PathBuf>)>,
    pub generators: Vec<Recipe>,
    /// Its only input is empty.
    pub is_output_only: bool,
    /// The first that builds gives the answers. The others are asked before anyone is blamed.
    pub references: Vec<Recipe>,
    /// An input is valid if all accept it.
    pub validators: Vec<Recipe>,
    pub checker: Option<Recipe>,
    pub interactor: Option<Recipe>,
    /// Folders of headers, as absolute paths.
    pub includes: Vec<PathBuf>,
    pub protocol: Protocol,
    pub compare: Compare,
    pub tolerance: Option<f64>,
    pub ignores_case: bool,
    /// The name under which failures are saved.
    pub saved_as: String,
}

impl Definition {
    /// A problem with no programs and no tests yet.
    pub fn empty(origin: Origin) -> Self {
        Self {
            origin,
            subject: Subject::Own,
            limits: ROOMY_LIMITS,
            fixed: Vec::new(),
            single_shots: Vec::new(),
            generators: Vec::new(),
            is_output_only: false,
            references: Vec::new(),
            validators: Vec::new(),
            checker: None,
            interactor: None,
            includes: Vec::new(),
            protocol: Protocol::Testlib,
            compare: Compare::Tokens,
            tolerance: None,
            ignores_case: false,
            saved_as: "stress".to_owned(),
        }
    }

    /// The same problem, for a command that needs no other program.
    pub fn with_only_validators(&self) -> Self {
        Self {
            validators: self.validators.clone(),
            includes: self.includes.clone(),
            protocol: self.protocol,
            limits: self.limits,
            ..Self::empty(self.origin)
        }
    }

    /// Its programs, the references aside.
    pub fn tools(&self) -> impl Iterator<Item = &Recipe> {
        (self.generators.iter())
            .chain(self.single_shots.iter().map(|(recipe, _)| recipe))
            .chain(&self.validators)
            .chain(&self.checker)
            .chain(&self.interactor)
    }

    /// Every file that is read.
    pub fn files(&self) -> Vec<PathBuf> {
        let programs = self.tools().chain(&self.references);
        let answers = (self.fixed.iter().map(|test| &test.answer))
            .chain(self.single_shots.iter().map(|(_, answer)| answer));
        (programs.map(|recipe| &recipe.path))
            .chain(self.fixed.iter().map(|test| &test.input))
            .chain(answers.flatten())
            .cloned()
            .collect()
    }

    /// They lapse when the programs change that decide what a valid input is.
    pub fn saved_failures(&self, source: &ProgramSource) -> SavedFailures {
        let programs = self.generators.iter().chain(&self.validators);
        let deciding: Vec<&Path> = programs.map(|recipe| &*recipe.path).collect();
        SavedFailures::of(&self.saved_as, source, &deciding)
    }

    /// Whether an input that comes without its answer can be given one.
    pub fn works_out_answers(&self) -> bool {
        !self.references.is_empty() && self.interactor.is_none()
    }
}
