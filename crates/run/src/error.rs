//! Why a build or a run has no result. It is never the program's fault.

use std::io;
use std::path::Path;

use banrye_engine::Stop;
use banrye_kit::{Text, path_text, text};

use crate::platform::{Quota, interrupted};

#[derive(Clone, Debug)]
pub enum Error {
    /// The request or the machine is at fault.
    Failed(Text),
    /// By Ctrl-C, or by the caller's flag for cancelling.
    Interrupted,
}

impl Error {
    pub(crate) fn file(path: &Path, cause: &io::Error) -> Self {
        let path = path_text(path);
        Self::Failed(limit_behind(cause).unwrap_or_else(|| match cause.kind() {
            io::ErrorKind::NotFound => text!("{path}: no such file", "{path}: 파일이 없습니다"),
            _ => Text::verbatim(format!("{path}: {cause}")),
        }))
    }

    pub(crate) fn exceeded(quota: Quota) -> Self {
        Self::Failed(quota.explanation())
    }
}

/// The inherited limit that made a system call fail, in words.
pub fn limit_behind(cause: &io::Error) -> Option<Text> {
    Quota::behind(cause).map(Quota::explanation)
}

pub fn unless_interrupted() -> Result<(), Stop> {
    if interrupted() {
        return Err(Stop::Interrupted);
    }
    Ok(())
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Failed(limit_behind(&cause).unwrap_or_else(|| {
            text!(
                "cannot run programs on this machine: {cause}",
                "이 컴퓨터에서 프로그램을 실행할 수 없습니다: {cause}"
            )
        }))
    }
}

impl From<Error> for Stop {
    /// After Ctrl-C, a failure is only its effect.
    fn from(error: Error) -> Self {
        match error {
            Error::Failed(text) if !interrupted() => Self::Request(text),
            _ => Self::Interrupted,
        }
    }
}
