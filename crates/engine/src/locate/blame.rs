//! What is known of where a solution goes wrong, as values for the reports.

use std::ops::RangeInclusive;

use banrye_kit::Text;

use crate::host::SourceLine;

/// A line of the user's file, and why it is suspected.
#[derive(Clone, Debug)]
pub struct BlamedLine {
    pub line: SourceLine,
    pub evidence: Evidence,
}

#[derive(Clone, Debug)]
pub enum Evidence {
    Repair(Repair),
    /// A change at the line gave right answers to so many cases, and then broke a limit.
    SlowRepair {
        cases: u64,
    },
    /// What the sanitizers reported at the line.
    Sanitizer(Text),
    /// The line last wrote the first wrong part of the solution's state.
    Trace,
    Crash,
}

/// A small change with which the solution passes.
#[derive(Clone, Debug)]
pub struct Repair {
    /// The blamed line, or a later one if the change spans several.
    pub last_line: usize,
    /// What stands for those lines, with its indentation and without a final line break.
    pub replacement: String,
    /// How many cases the mended solution passed.
    pub cases: u64,
}

/// Why a search for a repair gave no line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmended {
    /// It has no source in a language that is edited.
    OtherLanguage,
    /// The source is too long, or its structure could not be followed.
    Unreadable,
    /// The generator makes so few different inputs that a wrong edit would pass too.
    FewCases,
    NoEdit {
        tried: u64,
        total: u64,
    },
}

/// Where the solution's own state first parts from the right game.
#[derive(Clone, Debug)]
pub struct FirstDifference {
    pub step: u64,
    /// A whole sentence.
    pub description: Text,
}

impl BlamedLine {
    /// The line, and the later ones that its repair spans.
    pub fn numbers(&self) -> RangeInclusive<usize> {
        let last = self.evidence.repair().map(|repair| repair.last_line);
        self.line.number..=last.unwrap_or(self.line.number)
    }
}

impl Evidence {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Repair(_) => "repair",
            Self::Sanitizer(_) => "sanitizer",
            Self::SlowRepair { .. } | Self::Trace => "trace",
            Self::Crash => "crash",
        }
    }

    /// Lower for evidence that is likelier to lie at the fault itself.
    pub(crate) fn rank(&self) -> u8 {
        match self {
            Self::Repair(_) => 0,
            Self::SlowRepair { .. } => 1,
            Self::Sanitizer(_) => 2,
            Self::Trace => 3,
            Self::Crash => 4,
        }
    }

    pub fn repair(&self) -> Option<&Repair> {
        match self {
            Self::Repair(repair) => Some(repair),
            _ => None,
        }
    }
}
