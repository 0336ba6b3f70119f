//! The verdicts, by the names that contestants know.

use banrye_kit::Text;

use crate::host::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
    Accepted,
}

impl Verdict {
    /// Of a run that ended so. `accepted` is what the judge made of its output.
    pub fn of(ending: Ending, accepted: bool) -> Self {
        match ending {
            Ending::Exited(0) if accepted => Self::Accepted,
            Ending::Exited(0) => Self::WrongAnswer,
            Ending::Exited(_) | Ending::Signalled(_) => Self::RuntimeError,
            Ending::TimeLimit => Self::TimeLimit,
            Ending::MemoryLimit => Self::MemoryLimit,
            Ending::OutputLimit => Self::OutputLimit,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::Accepted => "AC",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::WrongAnswer => Text::new("Wrong answer", "틀렸습니다"),
            Self::RuntimeError => Text::new("Runtime error", "런타임 에러"),
            Self::TimeLimit => Text::new("Time limit exceeded", "시간 초과"),
            Self::MemoryLimit => Text::new("Memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => Text::new("Output limit exceeded", "출력 초과"),
            Self::CompileError => Text::new("Compile error", "컴파일 에러"),
            Self::Accepted => Text::new("No counterexample found", "반례를 찾지 못했습니다"),
        }
    }

    /// Whether a run with this verdict goes on until it breaks a limit, which makes it costly.
    pub fn is_limit(self) -> bool {
        matches!(
            self,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit
        )
    }
}
