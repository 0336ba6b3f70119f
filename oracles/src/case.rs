//! One valid input with its types erased, and everything that can be asked of it.

use std::sync::{Arc, OnceLock};

use crate::choices::{Choices, Size};
use crate::compare::{Disagreement, compare};
use crate::observe::{Dependence, Observation, observe};
use crate::probe::{Halt, Patched, Silent, settled};
use crate::problem::{Answer, Problem};
use crate::replay::{Recording, Replay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Reference,
    Fast,
}

/// One way of making one mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Model {
    pub mistake: usize,
    pub variant: usize,
}

/// What a program that plays by some rules does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Prints(String),
    Crashes,
    Loops,
}

impl Outcome {
    pub(crate) fn of(result: Result<impl Answer, Halt>) -> Self {
        match result {
            Ok(answer) => Self::Prints(answer.text()),
            Err(Halt::Crash) => Self::Crashes,
            Err(Halt::Loop) => Self::Loops,
        }
    }
}

pub type Case = Arc<dyn Playable>;

pub trait Playable: Send + Sync {
    /// Canonical judge text.
    fn text(&self) -> &str;
    fn size(&self) -> Size;
    fn answer(&self, variant: Variant) -> String;
    /// Holds the fast variant against the reference: state by state if the case is small, and by
    /// the answer otherwise. A panic in either is a disagreement too.
    fn compare(&self) -> Result<(), Box<Disagreement>>;
    /// Plays with all these mistakes at once.
    fn predict(&self, models: &[Model]) -> Outcome;
    fn observe(&self) -> Observation;
    /// Each situation on which the answer depends, with a wrong rule (by a number of its own) that
    /// shows it when applied at those moments only. Where `thorough`, with every such rule.
    fn decisive(&self, thorough: &dyn Fn(usize) -> bool) -> Vec<(usize, usize)>;
    /// Whether `decisive` would list this situation.
    fn depends_on(&self, situation: usize) -> bool;
    fn height(&self, goal: usize) -> i64;
    fn vary(&self, choices: &mut Choices<'_>) -> Option<Case>;
    fn replay(&self, models: &[Model]) -> Box<dyn Replay + '_>;
}

struct Typed<P: Problem> {
    input: P::Input,
    text: OnceLock<String>,
}

pub(crate) fn typed<P: Problem>(input: P::Input) -> Case {
    let text = OnceLock::new();
    Arc::new(Typed::<P> { input, text })
}

fn patched<P: Problem>(models: &[Model]) -> Patched<P> {
    let mut rules = P::RULES;
    for model in models {
        P::MISTAKES[model.mistake].variants[model.variant](&mut rules);
    }
    Patched::new(rules)
}

impl<P: Problem> Playable for Typed<P> {
    fn text(&self) -> &str {
        self.text.get_or_init(|| self.input.to_string())
    }

    fn size(&self) -> Size {
        P::size(&self.input)
    }

    fn answer(&self, variant: Variant) -> String {
        match variant {
            Variant::Reference => settled(P::reference(&self.input, &mut Silent)).text(),
            Variant::Fast => P::fast(&self.input, &mut Silent).text(),
        }
    }

    fn compare(&self) -> Result<(), Box<Disagreement>> {
        compare::<P>(&self.input)
    }

    fn predict(&self, models: &[Model]) -> Outcome {
        Outcome::of(P::reference(&self.input, &mut patched::<P>(models)))
    }

    fn observe(&self) -> Observation {
        observe::<P>(&self.input)
    }

    fn decisive(&self, thorough: &dyn Fn(usize) -> bool) -> Vec<(usize, usize)> {
        Dependence::<P>::of(&self.input).all(thorough)
    }

    fn depends_on(&self, situation: usize) -> bool {
        Dependence::<P>::of(&self.input).on(situation)
    }

    fn height(&self, goal: usize) -> i64 {
        (P::GOALS[goal].height)(&self.input)
    }

    fn vary(&self, choices: &mut Choices<'_>) -> Option<Case> {
        P::vary(&self.input, choices).map(typed::<P>)
    }

    fn replay(&self, models: &[Model]) -> Box<dyn Replay + '_> {
        Box::new(Recording::<P>::of(&self.input, patched::<P>(models)))
    }
}
