//! A built program, and what its runs have shown about it.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use banrye_oracles::{Text, text};

use super::languages::{Allowance, Executable};
use super::launch::Launch;
use super::platform::{Support, confinement_support};
use super::source::SourceFile;
use super::{Crash, Limits, Run, SourceLine, crash};

#[derive(Clone)]
pub(crate) struct Program(Arc<Parts>);

struct Parts {
    language: String,
    allowance: Allowance,
    source: Option<Arc<SourceFile>>,
    executable: Box<dyn Executable>,
    facts: Facts,
}

/// Learned by one runner, and used by all.
#[derive(Default)]
pub(super) struct Facts {
    /// The file that it reads in place of standard input, or that it reads none.
    pub input_file: OnceLock<Option<PathBuf>>,
    /// A file that it wrote while it printed nothing.
    pub output_file: OnceLock<PathBuf>,
    pub unfit_for_warm: OnceLock<()>,
}

impl Program {
    pub(super) fn new(
        language: &str,
        allowance: Allowance,
        source: Option<Arc<SourceFile>>,
        executable: Box<dyn Executable>,
    ) -> Self {
        Self(Arc::new(Parts {
            language: language.to_owned(),
            allowance,
            source,
            executable,
            facts: Facts::default(),
        }))
    }

    /// The same program, built another way.
    pub(super) fn with_executable(&self, executable: Box<dyn Executable>) -> Self {
        let source = self.0.source.clone();
        let rebuilt = Self::new(self.language(), self.0.allowance, source, executable);
        if let Some(file) = self.facts().input_file.get() {
            rebuilt.facts().input_file.get_or_init(|| file.clone());
        }
        rebuilt
    }

    pub fn language(&self) -> &str {
        &self.0.language
    }

    /// The limits that a judge gives this language, where the problem states `base`.
    pub fn allowance(&self, base: Limits) -> Limits {
        self.0.allowance.apply(base)
    }

    /// Read these after the runs, which add to them.
    pub fn warnings(&self) -> Vec<Text> {
        let mut warnings = Vec::new();
        if let Some(Some(file)) = self.facts().input_file.get() {
            let file = file.display();
            warnings.push(text!(
                "The program reads {file} instead of standard input. It was given each case there, but a judge would not do that.",
                "표준 입력 대신 {file} 파일을 읽습니다. 여기서는 그 파일로 입력을 넣어 주었지만, 채점 서버에는 그 파일이 없습니다."
            ));
        }
        if let Some(file) = self.facts().output_file.get() {
            let file = file.display();
            warnings.push(text!(
                "The program wrote {file} and printed nothing. A judge reads only standard output.",
                "{file} 파일에만 쓰고 아무것도 출력하지 않았습니다. 채점 서버는 표준 출력만 읽습니다."
            ));
        }
        if !self.launch(0).unconfined {
            warnings.extend(confinement_warning(confinement_support()));
        }
        warnings
    }

    /// Why a run ended with a signal or a non-zero exit code.
    pub fn crash(&self, run: &Run) -> Crash {
        let fault = self.0.executable.fault(run);
        Crash {
            cause: fault.cause.unwrap_or_else(|| crash::describe(run.ending)),
            line: self.line(fault.line),
        }
    }

    /// What the sanitizers reported in a run of a [`Sanitized`](super::Sanitized) program.
    pub fn sanitizer_finding(&self, run: &Run) -> Option<Crash> {
        let fault = self.0.executable.sanitizer_finding(run)?;
        Some(Crash {
            cause: fault.cause?,
            line: self.line(fault.line),
        })
    }

    fn line(&self, number: Option<usize>) -> Option<SourceLine> {
        let number = number?;
        let text = self.text().lines().nth(number.checked_sub(1)?)?;
        let text = text.trim().to_owned();
        Some(SourceLine { number, text })
    }

    pub(super) fn source(&self) -> Option<&SourceFile> {
        self.0.source.as_deref()
    }

    /// The source code; empty for an executable or a command.
    pub(super) fn text(&self) -> &str {
        self.source().map_or("", |source| &source.text)
    }

    pub(super) fn executable(&self) -> &dyn Executable {
        &*self.0.executable
    }

    pub(super) fn launch(&self, memory_mb: u64) -> Launch {
        self.0.executable.launch(memory_mb)
    }

    pub(super) fn facts(&self) -> &Facts {
        &self.0.facts
    }
}

fn confinement_warning(support: Support) -> Option<Text> {
    match support {
        Support::None => Some(Text::new(
            "This kernel has no Landlock, so the program could write to your files and use the network.",
            "이 커널에는 Landlock이 없어, 프로그램이 파일을 고치거나 네트워크를 쓰는 것을 막지 못합니다.",
        )),
        Support::FilesOnly => Some(Text::new(
            "This kernel's Landlock cannot stop TCP connections (Linux 6.7 can), so the program could use the network.",
            "이 커널의 Landlock은 TCP 연결을 막지 못해(Linux 6.7부터 가능), 프로그램이 네트워크를 쓸 수 있습니다.",
        )),
        Support::Full => None,
    }
}
