//! One valid input with its types erased, and everything that can be asked of it.

use std::sync::{Arc, OnceLock};

use crate::checkpoints::Silent;
use crate::choices::Choices;
use crate::compare::{Disagreement, compare, compare_model};
use crate::mistakes::MistakeModel;
use crate::observe::{Dependence, Observation, Observed, height};
use crate::probe::{Halt, Probe};
use crate::problem::{Answer, Model};
use crate::replay::{Recording, Replay};
use crate::size::Size;
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Reference,
    Fast,
}

/// What a program that plays by some rules does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Prediction {
    Prints(String),
    Crashes,
    Loops,
}

impl Prediction {
    pub(crate) fn of(result: Result<impl Answer, Halt>) -> Self {
        match result {
            Ok(answer) => Self::Prints(answer.text()),
            Err(Halt::Crash) => Self::Crashes,
            Err(Halt::Loop) => Self::Loops,
        }
    }
}

pub type Case = Arc<dyn ErasedCase>;

/// Situations and goals are referred to by their index in the oracle's lists.
pub trait ErasedCase: Send + Sync {
    /// Canonical judge text.
    fn text(&self) -> &str;
    fn size(&self) -> Size;
    /// Why accepted solutions disagree on it, if they do. Only a case read from text can be doubtful.
    fn doubt(&self) -> Option<Text>;
    fn answer(&self, variant: Variant) -> String;
    /// Holds the fast variant against the reference: state by state if the case is small, and by
    /// the answer otherwise. A panic in either is a disagreement too.
    fn compare(&self) -> Result<(), Box<Disagreement>>;
    /// Holds the model against the reference in the same way, and says where they part.
    fn compare_model(&self) -> Result<(), String>;
    /// Plays with all these mistakes at once.
    fn predict(&self, models: &[MistakeModel]) -> Prediction;
    fn observe(&self) -> Observation;
    /// Each situation on which the answer depends, with the first wrong rule that shows it, or
    /// with every such rule for a situation that `wants_every_rule`.
    fn dependences(&self, wants_every_rule: &dyn Fn(usize) -> bool) -> Vec<Dependence>;
    /// Whether `dependences` would list this situation.
    fn depends_on(&self, situation: usize) -> bool;
    /// Why no right answer to this input can hold this number, if that is plain without playing.
    fn rules_out(&self, number: i64) -> Option<&'static Text>;
    fn height(&self, goal: usize) -> i64;
    fn vary(&self, choices: &mut Choices<'_>) -> Option<Case>;
    /// The problem's own candidates for shrinking, the boldest first.
    fn smaller(&self) -> Vec<Case>;
    fn replay(&self, models: &[MistakeModel]) -> Box<dyn Replay + '_>;
    /// The right game, to stand beside the replay of these mistakes: a search takes the same line.
    fn replay_beside(&self, models: &[MistakeModel]) -> Box<dyn Replay + '_>;
}

struct Typed<P: Model> {
    input: P::Input,
    text: OnceLock<String>,
}

pub(crate) fn erased<P: Model>(input: P::Input) -> Case {
    let text = OnceLock::new();
    Arc::new(Typed::<P> { input, text })
}

/// The case, unless it is doubtful.
pub(crate) fn certain<P: Model>(input: P::Input) -> Option<Case> {
    P::shapes().is_certain(&input).then(|| erased::<P>(input))
}

impl<P: Model> ErasedCase for Typed<P> {
    fn text(&self) -> &str {
        self.text.get_or_init(|| P::text(&self.input))
    }

    fn size(&self) -> Size {
        P::size(&self.input)
    }

    fn doubt(&self) -> Option<Text> {
        (P::shapes().doubt)(&self.input)
    }

    fn answer(&self, variant: Variant) -> String {
        match variant {
            Variant::Reference => P::reference(&self.input, &mut Silent).text(),
            Variant::Fast => P::fast(&self.input, &mut Silent).text(),
        }
    }

    fn compare(&self) -> Result<(), Box<Disagreement>> {
        compare::<P>(&self.input)
    }

    fn compare_model(&self) -> Result<(), String> {
        compare_model::<P>(&self.input)
    }

    fn predict(&self, models: &[MistakeModel]) -> Prediction {
        let rules = P::mistakes().applied(P::RULES, models);
        Prediction::of(P::play(&self.input, &mut Probe::new(&rules, P::FUEL)))
    }

    fn observe(&self) -> Observation {
        Observed::<P>::of(&self.input).summary()
    }

    fn dependences(&self, wants_every_rule: &dyn Fn(usize) -> bool) -> Vec<Dependence> {
        Observed::<P>::of(&self.input).dependences(wants_every_rule)
    }

    fn depends_on(&self, situation: usize) -> bool {
        Observed::<P>::of(&self.input).depends_on(situation)
    }

    fn rules_out(&self, number: i64) -> Option<&'static Text> {
        let mut bounds = P::situations().bounds.iter();
        let broken = bounds.find(|(_, holds)| !holds(&self.input, number));
        broken.map(|(text, _)| text)
    }

    fn height(&self, goal: usize) -> i64 {
        height::<P>(&self.input, goal)
    }

    fn vary(&self, choices: &mut Choices<'_>) -> Option<Case> {
        (P::shapes().vary)(&self.input, choices).and_then(certain::<P>)
    }

    fn smaller(&self) -> Vec<Case> {
        let inputs = (P::shapes().smaller)(&self.input);
        inputs.into_iter().filter_map(certain::<P>).collect()
    }

    fn replay(&self, models: &[MistakeModel]) -> Box<dyn Replay + '_> {
        let rules = P::mistakes().applied(P::RULES, models);
        Box::new(Recording::<P>::of(&self.input, &rules, &rules))
    }

    fn replay_beside(&self, models: &[MistakeModel]) -> Box<dyn Replay + '_> {
        let mistaken = P::mistakes().applied(P::RULES, models);
        Box::new(Recording::<P>::of(&self.input, &P::RULES, &mistaken))
    }
}
