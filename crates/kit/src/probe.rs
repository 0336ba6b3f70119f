//! The model's companion: it hands out the rules in force, and takes steps and events.
//! It is one concrete type, so that a model is compiled once.

use crate::grid::Pos;
use crate::text::Text;

/// Why a game played by mistaken rules has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Crash,
    Loop,
}

/// How much of a game is kept.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    Nothing,
    Events,
    States,
    /// Events and states, of the game that a spectator is shown.
    Replay,
}

pub struct Probe<'a, Rules, State, Event> {
    rules: &'a Rules,
    /// Other rules, and the moments still to come at which they hold, ascending.
    lapse: Option<(&'a Rules, &'a [u64])>,
    fuel: u64,
    keep: Keep,
    /// The number of steps reported so far, which is the present moment.
    pub(crate) now: u64,
    pub(crate) events: Vec<Event>,
    /// The moment of each event.
    pub(crate) moments: Vec<u64>,
    pub(crate) states: Vec<(u64, State)>,
    /// A replay's sentences that are no events, with their moments and how many events precede them.
    pub(crate) remarks: Vec<(u64, usize, Text)>,
    /// Where a replay's action is, with the moments.
    pub(crate) sights: Vec<(u64, Pos)>,
    pub(crate) refusal: Option<Text>,
}

impl<'a, Rules, State, Event> Probe<'a, Rules, State, Event> {
    /// Plays by these rules for at most `fuel` steps.
    pub fn new(rules: &'a Rules, fuel: u64) -> Self {
        Self {
            rules,
            lapse: None,
            fuel,
            keep: Keep::Nothing,
            now: 0,
            events: Vec::new(),
            moments: Vec::new(),
            states: Vec::new(),
            remarks: Vec::new(),
            sights: Vec::new(),
            refusal: None,
        }
    }

    pub(crate) fn keeping(self, keep: Keep) -> Self {
        Self { keep, ..self }
    }

    /// Plays by `wrong` at these moments only: a bug in one of several copied branches.
    pub(crate) fn lapsing(self, wrong: &'a Rules, moments: &'a [u64]) -> Self {
        let lapse = Some((wrong, moments));
        Self { lapse, ..self }
    }

    /// The rules in force. Ask again after every step: mining changes them for single moments.
    pub fn rules(&self) -> &'a Rules {
        match self.lapse {
            Some((wrong, [next, ..])) if *next == self.now => wrong,
            _ => self.rules,
        }
    }

    /// Whether events are wanted, to guard work that only finds them.
    pub fn listens(&self) -> bool {
        matches!(self.keep, Keep::Events | Keep::Replay)
    }

    /// Whether a spectator watches.
    pub fn is_replay(&self) -> bool {
        self.keep == Keep::Replay
    }

    /// Something happened in the step that is under way.
    pub fn event(&mut self, event: impl FnOnce() -> Event) {
        if self.listens() {
            self.events.push(event());
            self.moments.push(self.now);
        }
    }

    /// Tells a spectator something of the step under way, or of the last if no other follows.
    pub fn tell(&mut self, sentence: Text) {
        if self.is_replay() {
            self.remarks.push((self.now, self.events.len(), sentence));
        }
    }

    /// Points the scene of the step under way at an event that its state does not show. The step's
    /// first call counts.
    pub fn look_at(&mut self, cell: Pos) {
        if self.is_replay() && self.sights.last().is_none_or(|sight| sight.0 < self.now) {
            self.sights.push((self.now, cell));
        }
    }

    /// Ends a search's line before its next choice, which these rules forbid or never try.
    pub fn refuse(&mut self, why: Text) -> Result<(), Halt> {
        self.refusal = Some(why);
        Ok(())
    }

    /// A step is over. The start is step 0. Fails when a mistaken game runs out of fuel.
    pub fn step(&mut self, number: u64, state: impl FnOnce() -> State) -> Result<(), Halt> {
        if matches!(self.keep, Keep::States | Keep::Replay) {
            self.states.push((number, state()));
        }
        if let Some((_, moments)) = &mut self.lapse
            && moments.first() == Some(&self.now)
        {
            *moments = &moments[1..];
        }
        self.now += 1;
        if self.now > self.fuel {
            return Err(Halt::Loop);
        }
        Ok(())
    }
}

/// The answer of a game played by the right rules.
pub(crate) fn settled<Answer>(result: Result<Answer, Halt>) -> Answer {
    result.expect("the right rules neither crash nor loop")
}
