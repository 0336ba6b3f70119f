//! Which situations a game contains, and which of them its answer depends on.

use std::collections::BTreeMap;

use crate::probe::Probe;
use crate::problem::{Answer, Model, Problem};
use crate::situations::{EventTest, Game, Height, Holds};

#[derive(Clone, Debug)]
pub struct Observation {
    pub answer: String,
    /// Ascending.
    pub situations: Vec<usize>,
    pub steps: u64,
}

/// The answer depends on a situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dependence {
    pub situation: usize,
    /// Numbers the wrong rule that changes the answer when it holds in that situation alone.
    /// A situation of the whole game needs no rule to show it, and has the first number.
    pub rule: usize,
}

type GameOf<'a, P> = Game<'a, <P as Problem>::Input, <P as Model>::Event, <P as Problem>::Answer>;

/// A game, ready to be played again with a wrong rule at the moments of one situation.
pub(crate) struct Observed<'a, P: Model> {
    game: GameOf<'a, P>,
}

pub(crate) fn height<P: Model>(input: &P::Input, goal: usize) -> i64 {
    match &P::situations().goals[goal].1 {
        Height::OfInput(height) => height(input),
        Height::OfGame(height) => height(&Observed::<P>::of(input).game),
    }
}

impl<'a, P: Model> Observed<'a, P> {
    pub fn of(input: &'a P::Input) -> Self {
        let game = Game::play(input, &P::RULES, P::play);
        Self { game }
    }

    pub fn summary(&self) -> Observation {
        let (game, all) = (&self.game, &P::situations().all);
        let holds = |&index: &usize| match &all[index].holds {
            Holds::At(holds) => game.has(|event| holds(game.input, event)),
            Holds::Over(holds) => holds(game),
        };
        Observation {
            answer: game.answer.text(),
            situations: (0..all.len()).filter(holds).collect(),
            steps: game.steps,
        }
    }

    pub fn depends_on(&self, situation: usize) -> bool {
        match &P::situations().all[situation].holds {
            Holds::At(holds) => self.showing(&self.moments_of(holds)).next().is_some(),
            Holds::Over(holds) => holds(&self.game),
        }
    }

    /// Every situation that matters, with the first wrong rule that shows it, or with all of them.
    pub fn dependences(&self, wants_every_rule: &dyn Fn(usize) -> bool) -> Vec<Dependence> {
        // Situations often share their moments, and then their results.
        let mut tried: BTreeMap<(Vec<u64>, usize), Vec<usize>> = BTreeMap::new();
        let mut found = Vec::new();
        for (situation, row) in P::situations().all.iter().enumerate() {
            let shown_by = |rule: usize| Dependence { situation, rule };
            match &row.holds {
                Holds::At(holds) => {
                    let most = if wants_every_rule(situation) {
                        usize::MAX
                    } else {
                        1
                    };
                    let entry = tried.entry((self.moments_of(holds), most));
                    let rules = entry.or_insert_with_key(|(moments, _)| {
                        self.showing(moments).take(most).collect()
                    });
                    found.extend(rules.iter().copied().map(shown_by));
                }
                Holds::Over(holds) => found.extend(holds(&self.game).then(|| shown_by(0))),
            }
        }
        found
    }

    fn moments_of(&self, holds: &EventTest<P::Input, P::Event>) -> Vec<u64> {
        let events = self.game.events.iter().zip(&self.game.moments);
        let events = events.filter(|(event, _)| holds(self.game.input, event));
        let mut moments: Vec<u64> = events.map(|(_, &moment)| moment).collect();
        moments.dedup();
        moments
    }

    /// The wrong rules that change the answer when applied at these moments.
    fn showing(&self, moments: &[u64]) -> impl Iterator<Item = usize> {
        // A game that runs many times as long has gone astray, and need not be played out.
        let fuel = P::FUEL.min(4 * self.game.steps + 200);
        let patches = P::mistakes().lapses().enumerate();
        patches
            .take_while(|_| !moments.is_empty())
            .filter_map(move |(rule, patch)| {
                let (right, mut wrong) = (P::RULES, P::RULES);
                patch(&mut wrong);
                let mut probe = Probe::new(&right, fuel).lapsing(&wrong, moments);
                let answer = P::play(self.game.input, &mut probe);
                (answer.as_ref() != Ok(&self.game.answer)).then_some(rule)
            })
    }
}
