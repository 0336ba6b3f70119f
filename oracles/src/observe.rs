//! Which situations a game contains, and which of them its answer depends on.

use std::collections::BTreeMap;

use crate::probe::{Halt, Patched, Probe, settled};
use crate::problem::{Answer, Game, Holds, Problem};

#[derive(Clone, Debug)]
pub struct Observation {
    pub answer: String,
    /// Ascending.
    pub situations: Vec<usize>,
    pub steps: u64,
}

/// Collects events, each with its moment: the number of steps reported before it.
struct Listener<P: Problem> {
    events: Vec<P::Event>,
    moments: Vec<u64>,
    steps: u64,
}

impl<P: Problem> Probe<P> for Listener<P> {
    fn listens(&self) -> bool {
        true
    }

    fn event(&mut self, event: impl FnOnce() -> P::Event) {
        self.events.push(event());
        self.moments.push(self.steps);
    }

    fn step(&mut self, _number: u64, _state: impl FnOnce() -> P::State) -> Result<(), Halt> {
        self.steps += 1;
        Ok(())
    }
}

impl<'a, P: Problem> Game<'a, P> {
    pub fn play(input: &'a P::Input) -> Self {
        Self::with_moments(input).0
    }

    fn with_moments(input: &'a P::Input) -> (Self, Vec<u64>) {
        let mut listener = Listener::<P> {
            events: Vec::new(),
            moments: Vec::new(),
            steps: 0,
        };
        let answer = settled(P::reference(input, &mut listener));
        let game = Self {
            input,
            events: listener.events,
            answer,
            steps: listener.steps,
        };
        (game, listener.moments)
    }

    /// How many events are of some kind.
    pub fn count(&self, kind: impl Fn(&P::Event) -> bool) -> usize {
        self.events.iter().filter(|event| kind(event)).count()
    }
}

pub(crate) fn observe<P: Problem>(input: &P::Input) -> Observation {
    let game = Game::<P>::play(input);
    let holds = |&index: &usize| match P::SITUATIONS[index].holds {
        Holds::At(holds) => game.events.iter().any(|event| holds(input, event)),
        Holds::Over(holds) => holds(&game),
    };
    Observation {
        answer: game.answer.text(),
        situations: (0..P::SITUATIONS.len()).filter(holds).collect(),
        steps: game.steps,
    }
}

/// Plays by wrong rules at some moments, and by the right ones otherwise: a bug in one branch.
struct Lapses<'a, P: Problem> {
    wrong: Patched<P>,
    /// Those still to come, ascending.
    moments: &'a [u64],
    now: u64,
}

impl<P: Problem> Probe<P> for Lapses<'_, P> {
    fn rules(&self) -> P::Rules {
        if self.moments.first() == Some(&self.now) {
            self.wrong.rules()
        } else {
            P::RULES
        }
    }

    fn step(&mut self, number: u64, state: impl FnOnce() -> P::State) -> Result<(), Halt> {
        if self.moments.first() == Some(&self.now) {
            self.moments = &self.moments[1..];
        }
        self.now += 1;
        self.wrong.step(number, state)
    }
}

/// A game, ready to be played again with a wrong rule at the moments of one situation.
pub(crate) struct Dependence<'a, P: Problem> {
    game: Game<'a, P>,
    moments: Vec<u64>,
}

impl<'a, P: Problem> Dependence<'a, P> {
    pub fn of(input: &'a P::Input) -> Self {
        let (game, moments) = Game::with_moments(input);
        Self { game, moments }
    }

    pub fn on(&self, situation: usize) -> bool {
        match P::SITUATIONS[situation].holds {
            Holds::At(holds) => self.showing(&self.moments_of(holds)).next().is_some(),
            Holds::Over(holds) => holds(&self.game),
        }
    }

    /// Every situation that matters, with the first wrong rule that shows it, or with all of them.
    pub fn all(&self, thorough: &dyn Fn(usize) -> bool) -> Vec<(usize, usize)> {
        // Situations often share their moments, and then their results.
        let mut tried: BTreeMap<(Vec<u64>, usize), Vec<usize>> = BTreeMap::new();
        let mut pairs = Vec::new();
        for (situation, row) in P::SITUATIONS.iter().enumerate() {
            match row.holds {
                Holds::At(holds) => {
                    let most = if thorough(situation) { usize::MAX } else { 1 };
                    let entry = tried.entry((self.moments_of(holds), most));
                    let rules = entry.or_insert_with_key(|(moments, _)| {
                        self.showing(moments).take(most).collect()
                    });
                    pairs.extend(rules.iter().map(|&rule| (situation, rule)));
                }
                Holds::Over(holds) => pairs.extend(holds(&self.game).then_some((situation, 0))),
            }
        }
        pairs
    }

    fn moments_of(&self, holds: fn(&P::Input, &P::Event) -> bool) -> Vec<u64> {
        let events = self.game.events.iter().zip(&self.moments);
        let events = events.filter(|(event, _)| holds(self.game.input, event));
        let mut moments: Vec<u64> = events.map(|(_, &moment)| moment).collect();
        moments.dedup();
        moments
    }

    /// The wrong rules that change the answer when applied at these moments.
    fn showing(&self, moments: &[u64]) -> impl Iterator<Item = usize> {
        let mistakes = P::MISTAKES.iter().map(|mistake| &mistake.variants[0]);
        let patches = P::NUDGES.iter().chain(mistakes).enumerate();
        patches
            .take_while(|_| !moments.is_empty())
            .filter_map(move |(rule, patch)| {
                let mut rules = P::RULES;
                patch(&mut rules);
                // A game that runs many times as long has gone astray, and need not be played out.
                let (wrong, now) = (
                    Patched::new(rules).with_at_most(4 * self.game.steps + 200),
                    0,
                );
                let mut lapses = Lapses::<P> {
                    wrong,
                    moments,
                    now,
                };
                let answer = P::reference(self.game.input, &mut lapses);
                (answer.as_ref() != Ok(&self.game.answer)).then_some(rule)
            })
    }
}
