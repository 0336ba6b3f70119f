//! Which situations a game contains, and which of them its answer depends on.

use crate::probe::{Halt, Patched, Probe, settled};
use crate::problem::{Answer, Game, Holds, Patch, Problem};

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

pub(crate) fn decisive<P: Problem>(input: &P::Input) -> Vec<(usize, usize)> {
    let (game, moments) = Game::<P>::with_moments(input);
    let mistakes = P::MISTAKES.iter().map(|mistake| &mistake.variants[0]);
    let patches: Vec<&Patch<P>> = mistakes.chain(P::NUDGES).collect();
    let shows = |patch: usize, moments: &[u64]| {
        let mut rules = P::RULES;
        patches[patch](&mut rules);
        let (wrong, now) = (Patched::new(rules), 0);
        let mut lapses = Lapses::<P> {
            wrong,
            moments,
            now,
        };
        P::reference(input, &mut lapses).as_ref() != Ok(&game.answer)
    };
    let mut pairs = Vec::new();
    // Situations often share their moments, and then their results.
    let mut tried: Vec<(Vec<u64>, Vec<usize>)> = Vec::new();
    for (situation, row) in P::SITUATIONS.iter().enumerate() {
        let holds = match row.holds {
            Holds::At(holds) => holds,
            Holds::Over(holds) => {
                pairs.extend(holds(&game).then_some((situation, patches.len())));
                continue;
            }
        };
        let events = game.events.iter().zip(&moments);
        let events = events.filter(|(event, _)| holds(input, event));
        let mut at: Vec<u64> = events.map(|(_, &moment)| moment).collect();
        at.dedup();
        if at.is_empty() {
            continue;
        }
        let known = tried.iter().position(|(moments, _)| *moments == at);
        let known = known.unwrap_or_else(|| {
            let showing = (0..patches.len()).filter(|&patch| shows(patch, &at));
            tried.push((at.clone(), showing.collect()));
            tried.len() - 1
        });
        pairs.extend(tried[known].1.iter().map(|&patch| (situation, patch)));
    }
    pairs
}
