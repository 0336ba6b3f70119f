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
pub(crate) use page::{check_page, class_page, replay_page};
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
    pub notes: Vec<Text>,
    /// The compiler's message, or the solution's standard error.
    pub log: String,
}

pub(crate) struct Evidence {
    pub input: String,
    pub expected: String,
    pub actual: String,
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

/// A mistake, as people are told of it.
pub(crate) struct NamedMistake {
    pub id: &'static str,
    pub text: Text,
    pub hint: Text,
}

/// The solutions of a class that share a mistake or a verdict.
pub(crate) struct Group {
    pub heading: Text,
    pub hint: Option<Text>,
    pub members: Vec<SolutionResult>,
}
