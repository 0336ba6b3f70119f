//! Games for spectators, in the terminal, as a page or as JSON. All draw the neutral scene, so none
//! knows any problem.

mod json;
mod page;
#[cfg(test)]
#[path = "../../crates/engine/src/timeline/scripted.rs"]
mod scripted;
mod terminal;

#[cfg(test)]
use banrye_engine::timeline::Timeline;
use banrye_kit::Text;

pub(crate) use json::write_json;
pub(crate) use page::class::{Group, Member, class_page};
pub(crate) use page::{check_page, replay_page};
pub(crate) use terminal::{can_step, deciding_moment, step_through, write_frames};

/// What a check found about one solution.
pub(crate) struct SolutionResult {
    /// The solution's file name.
    pub solution: String,
    /// AC, WA and so on.
    pub code: &'static str,
    /// The code in words.
    pub name: Text,
    pub summary: Text,
    pub counterexample: Option<Evidence>,
    pub mistakes: Vec<NamedMistake>,
    pub lines: Vec<ShownLine>,
    /// What those lines are worth, or why there are none.
    pub lines_remark: Option<Text>,
    pub notes: Vec<Text>,
    /// The compiler's message, or the solution's standard error.
    pub log: String,
}

pub(crate) struct Evidence {
    pub input: String,
    /// None where no right output is known.
    pub expected: Option<String>,
    pub actual: String,
    pub dialogue: Option<String>,
    pub contrast: Option<Contrast>,
    pub checker_message: Option<String>,
}

/// The parts of both outputs to show in place of their starts.
pub(crate) struct Contrast {
    /// Says where the parts are from, or what their marks mean.
    pub caption: Text,
    pub expected: String,
    pub actual: String,
}

/// A suspected line among its neighbours.
pub(crate) struct ShownLine {
    pub label: Text,
    pub reason: Text,
    pub code: Vec<CodeLine>,
    /// What mends the blamed lines, if the user asked for that.
    pub fix: Option<String>,
}

pub(crate) struct CodeLine {
    pub number: usize,
    pub text: String,
    pub is_blamed: bool,
}

/// A mistake, as people are told of it.
pub(crate) struct NamedMistake {
    pub id: &'static str,
    pub text: Text,
    pub hint: Text,
}
