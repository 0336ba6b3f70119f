//! One edit on its way through the screen.

use super::screen::Probe;

/// An edit that has passed nothing may starve on so many probes whose need says little.
const UNFAIR_TRIES: usize = 2;
/// A woven program is far slower than a plain one, so its time-out does not end an edit that has
/// passed so many probes. The edit's own build then decides.
const PASSES_TO_BE_SLOW: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    Fails,
    /// It ran out of fuel.
    Starves,
    /// It ran out of time, with fuel left.
    TimesOut,
    Passes,
}

/// A probe that is due for an edit.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    First(usize),
    /// With far more fuel, since the right game may last far longer than the solution's.
    Again(usize),
}

pub(super) struct Candidate {
    /// Among the loaded edits.
    pub place: usize,
    /// Multiplies its fuel.
    pub boost: u64,
    /// Why it is out, if it is.
    pub end: Option<Fate>,
    /// For each probe up to the last that it has met, whether it has.
    met: Vec<bool>,
    starved: Vec<usize>,
    passed: usize,
    /// The screen cannot tell more about it.
    is_slow: bool,
}

impl Candidate {
    pub fn new(place: usize, boost: u64) -> Self {
        Self {
            place,
            boost,
            end: None,
            met: Vec::new(),
            starved: Vec::new(),
            passed: 0,
            is_slow: false,
        }
    }

    /// The probes to meet next, taken from `order`. The more it has passed, the more at a time.
    pub fn first_turns<I>(&self, order: &[usize], probes: &[Probe<I>]) -> Vec<Turn> {
        let mut unmet = order.to_vec();
        unmet.retain(|&probe| !self.is_slow && self.met.get(probe) != Some(&true));
        if !self.starved.is_empty() {
            unmet.sort_by_key(|&probe| !probes[probe].is_fair());
        }
        let count = 1 + self.passed / 4;
        unmet.into_iter().take(count).map(Turn::First).collect()
    }

    /// For when it has met every probe.
    pub fn last_turn(&self) -> Option<Turn> {
        let starved = self.starved.first().filter(|_| !self.is_slow);
        starved.copied().map(Turn::Again)
    }

    pub fn record<I>(&mut self, turn: Turn, fate: Fate, probes: &[Probe<I>]) {
        if let Turn::First(probe) = turn {
            self.met.resize(self.met.len().max(probe + 1), false);
            self.met[probe] = true;
        }
        match (turn, fate) {
            (Turn::First(_), Fate::Passes) => self.passed += 1,
            (Turn::Again(probe), Fate::Passes) => self.starved.retain(|&other| other != probe),
            (Turn::First(probe), Fate::Starves) => {
                self.starved.push(probe);
                let starved = self.starved.iter();
                let fair = starved.filter(|&&other| probes[other].is_fair()).count();
                let unfair = self.starved.len() - fair;
                if fair > self.passed + 1 || unfair > UNFAIR_TRIES + 4 * self.passed {
                    self.end.get_or_insert(Fate::Starves);
                }
            }
            (_, Fate::TimesOut) if self.passed >= PASSES_TO_BE_SLOW => self.is_slow = true,
            (_, Fate::Fails | Fate::Starves | Fate::TimesOut) => self.end = Some(Fate::Fails),
        }
    }
}
