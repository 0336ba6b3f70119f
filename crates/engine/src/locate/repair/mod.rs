//! Repair by search: tries small edits, the likeliest first, and blames the lines of those that pass.
//!
//! Edits are built in batches and screened on a few small cases. One that survives is built on its
//! own, as the user would have written it, and must pass a whole search.

mod candidate;
mod effort;
mod progress;
mod repairs;
mod screen;
mod verify;
mod workshop;

use std::collections::BTreeSet;

use banrye_kit::About;

use super::Unmended;
use super::edits::{Edit, Hints, propose};
use super::switch::Slots;
use super::syntax::{Language, Outline};
use crate::examine::{Finding, InputOf, ProblemSide};
use crate::host::{Limits, Stop};
use crate::judge::{Input, Judge, TestCase};
use effort::Effort;
use progress::Progress;
use repairs::Repairs;
use screen::Screen;
pub use workshop::{Attempt, Trial, Workshop};

/// A longer source is no contest solution, or mostly a library.
const MOST_TOKENS: usize = 8_000;

/// The cases that a mended solution must pass.
pub struct Retrial<'a, T> {
    /// All of these are run. The cheapest come first, since the first cases also screen the edits.
    pub stored: Vec<T>,
    /// As many of these are run as the effort allows.
    pub fresh: Box<dyn Iterator<Item = T> + Send + 'a>,
}

pub struct RepairSearch<'a, P: ProblemSide> {
    pub problem: &'a P,
    pub source: &'a str,
    pub language: Language,
    pub limits: Limits,
    pub counterexample: &'a TestCase<InputOf<P>>,
}

impl<P: ProblemSide<Judge: Judge<Pending: Send>>> RepairSearch<'_, P> {
    /// Adds to the finding the lines that admit a repair, or why there are none.
    pub async fn run(
        &self,
        workshop: &mut impl Workshop<P::Judge>,
        judge: P::Judge,
        finding: &mut Finding,
    ) -> Result<(), Stop> {
        let outline = Outline::of(self.source, self.language)
            .filter(|outline| outline.tokens.len() <= MOST_TOKENS);
        let Some(outline) = outline else {
            finding.unmended = Some(Unmended::Unreadable);
            return Ok(());
        };
        let hints = self.hints(finding);
        let edits = propose(&outline, &hints);
        let slots = Slots::new(&outline);
        let (switched, apart): (Vec<&Edit>, Vec<&Edit>) =
            edits.iter().partition(|edit| slots.plan(edit).is_some());

        let input = &self.counterexample.input;
        let effort = Effort::new(self.language, finding, self.limits, input.bytes().len());
        let Retrial { stored, fresh } = self.problem.retrial(input);
        let pool = stored.into_iter().chain(fresh).take(effort.screen_size);
        let mut progress = Progress {
            screen: Screen::new(judge, self.counterexample.clone(), pool.collect(), effort),
            search: self,
            outline: &outline,
            workshop,
            suspects: hints.lines,
            total: edits.len(),
            tried: 0,
            repairs: Repairs::default(),
            obstacle: None,
        };
        let result = progress.try_all(&switched, &apart).await;

        // A repair that was verified before an interruption stands.
        let has_line = progress.repairs.blame(&outline, finding);
        if result.is_ok() && !has_line {
            let (tried, total) = (progress.tried as u64, edits.len() as u64);
            finding.unmended = (progress.obstacle).or(Some(Unmended::NoEdit { tried, total }));
        }
        result
    }

    fn hints(&self, finding: &Finding) -> Hints {
        let is_wide = |word: &str| word.parse::<i64>().is_ok() && word.parse::<i32>().is_err();
        let blamed = finding.lines.iter();
        let about = finding.game.as_ref().map(|game| game.oracle.about());
        Hints {
            stated: about.map(stated_numbers).unwrap_or_default(),
            lines: blamed.map(|blamed| blamed.line.number).collect(),
            overflows: self.counterexample.expected.split_whitespace().any(is_wide),
        }
    }
}

/// The numbers from 3 up in a problem's rules and output. Smaller ones are in every program.
fn stated_numbers(about: &About) -> BTreeSet<i64> {
    let spelled = "three four five six seven eight nine ten";
    let value = |word: &str| {
        let named = spelled.split(' ').zip(3..).find(|(name, _)| *name == word);
        word.parse().ok().or(named.map(|(_, number)| number))
    };
    let texts = about.rules.iter().chain([&about.output]);
    let words = texts.flat_map(|text| text.en.split(|letter: char| !letter.is_alphanumeric()));
    words
        .filter_map(value)
        .filter(|&number| number >= 3)
        .collect()
}
