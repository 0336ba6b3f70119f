//! The few cases that nearly every wrong edit fails, tried in the order that ends it soonest.

use std::time::Duration;

use super::candidate::{Candidate, Fate, Turn};
use super::effort::Effort;
use super::{Attempt, Trial, Workshop};
use crate::host::{Ending, Stop};
use crate::judge::{Input, Judge, TestCase};

/// The solution's need of fuel is measured in steps of `STEP`, from `LEAST_FUEL`. An edit gets one step more.
const LEAST_FUEL: u64 = 512;
const STEP: u64 = 4;
/// For a case on which the solution does not end, if it ends on none.
const USUAL_FUEL: u64 = 1 << 14;
/// Leaves the time limit as the only bound.
const ENDLESS_FUEL: u64 = 1 << 50;
/// Starting a run costs about as much as so much fuel.
const RUN_COST: u64 = 2_000;
/// A drawn case is no probe if it needs over so many times the fuel of the cheapest.
const LONGEST_GAME: u64 = 64;
/// Cases are made probes so many at a time.
const DRAW: usize = 6;

pub(super) struct Probe<I> {
    test: TestCase<I>,
    /// The fuel with which the unedited solution ends, unless that is too much to go by.
    need: Option<u64>,
    fails_unedited: bool,
    runs: u64,
    kills: u64,
}

impl<I> Probe<I> {
    /// Whether the solution gets it right, so that its need is about that of the right game.
    pub fn is_fair(&self) -> bool {
        self.need.is_some() && !self.fails_unedited
    }
}

pub(super) struct Screen<J: Judge> {
    judge: J,
    pub effort: Effort,
    /// It becomes the first probe once there is a program to measure it with.
    counterexample: Option<TestCase<J::Input>>,
    probes: Vec<Probe<J::Input>>,
    /// Cases are made probes only when an edit has passed all the others.
    pool: std::vec::IntoIter<J::Pending>,
    /// What it has taken to make probes from the pool.
    drawing_time: Duration,
}

impl<J: Judge> Screen<J> {
    pub fn new(
        judge: J,
        counterexample: TestCase<J::Input>,
        pool: Vec<J::Pending>,
        effort: Effort,
    ) -> Self {
        Self {
            judge,
            effort,
            probes: Vec::new(),
            counterexample: Some(counterexample),
            pool: pool.into_iter(),
            drawing_time: Duration::ZERO,
        }
    }

    /// Whether the unedited solution fails here too. With undefined behaviour it may not.
    pub fn shows_fault(&self) -> bool {
        self.probes.iter().any(|probe| probe.fails_unedited)
    }

    /// Whether any case shows about how much fuel a right solution needs.
    pub fn knows_need(&self) -> bool {
        self.probes.iter().any(Probe::is_fair)
    }

    /// The counterexample, and the other inputs that the solution is known to fail.
    pub fn telling_inputs(&self) -> impl Iterator<Item = &[u8]> {
        let (first, others) = self.probes.split_at(self.probes.len().min(1));
        let failed = others.iter().filter(|probe| probe.fails_unedited);
        let tests = first.iter().chain(failed).map(|probe| &probe.test);
        (self.counterexample.iter().chain(tests)).map(|test| test.input.bytes())
    }

    /// For when there is a program to measure the first probes with.
    pub async fn open(&mut self, workshop: &mut impl Workshop<J>) -> Result<(), Stop> {
        if let Some(counterexample) = self.counterexample.take() {
            self.add(workshop, counterexample).await?;
            // Cheaper cases may end most edits.
            if self.probes[0].need.is_none_or(|need| need > 4 * RUN_COST) {
                self.draw(workshop).await?;
            }
            while !self.shows_fault() && self.draw(workshop).await? {}
        }
        Ok(())
    }

    /// Makes a probe of a case that has refuted the solution or an edit.
    pub async fn add(
        &mut self,
        workshop: &mut impl Workshop<J>,
        test: TestCase<J::Input>,
    ) -> Result<(), Stop> {
        self.measure(workshop, vec![test], self.effort.most_fuel)
            .await?;
        if let Some(probe) = self.probes.last_mut() {
            (probe.runs, probe.kills) = (8, 8);
        }
        Ok(())
    }

    /// False if the pool is empty.
    async fn draw(&mut self, workshop: &mut impl Workshop<J>) -> Result<bool, Stop> {
        let (before, started) = (self.judge.spent(), self.effort.spent());
        let drawn = self.pool.by_ref().take(DRAW);
        let tests = drawn.map(|pending| self.judge.prepare(&pending));
        let tests: Vec<_> = tests.collect::<Result<_, _>>()?;
        self.effort.charge(self.judge.spent() - before);
        let is_any = !tests.is_empty();
        // A far longer game than the shortest costs more to screen with than to verify on.
        let most_fuel = (self.least_need()).map_or(u64::MAX, |need| need * LONGEST_GAME);
        let most_fuel = most_fuel.min(self.effort.most_fuel);
        let known = self.probes.len();
        self.measure(workshop, tests, most_fuel).await?;
        if most_fuel < self.effort.most_fuel {
            let is_long = |probe: &mut Probe<_>| probe.need.is_none() && !probe.fails_unedited;
            self.probes.extract_if(known.., is_long).for_each(drop);
        }
        self.drawing_time += self.effort.spent() - started;
        Ok(is_any)
    }

    fn least_need(&self) -> Option<u64> {
        self.probes.iter().filter_map(|probe| probe.need).min()
    }

    /// Makes probes of the tests.
    async fn measure(
        &mut self,
        workshop: &mut impl Workshop<J>,
        tests: Vec<TestCase<J::Input>>,
        most_fuel: u64,
    ) -> Result<(), Stop> {
        let mut unended = Vec::from_iter(self.probes.len()..self.probes.len() + tests.len());
        for test in tests {
            self.probes.push(Probe {
                test,
                need: None,
                fails_unedited: self.probes.is_empty(),
                runs: 0,
                kills: 0,
            });
        }
        // Where every game is long, the first steps would only waste runs.
        let mut fuel = (self.least_need()).map_or(LEAST_FUEL, |need| LEAST_FUEL.max(need / STEP));
        while fuel <= most_fuel && !unended.is_empty() {
            let runs = Vec::from_iter(unended.iter().map(|&probe| (None, probe, fuel)));
            let mut starved = Vec::new();
            for (&index, fate) in unended.iter().zip(self.attempt(workshop, &runs).await?) {
                if fate == Fate::Starves {
                    starved.push(index);
                } else if fate != Fate::TimesOut {
                    let probe = &mut self.probes[index];
                    probe.fails_unedited = fate == Fate::Fails;
                    // A long wrong game may be long only because it is wrong.
                    let is_telling = !probe.fails_unedited || fuel <= self.effort.most_fuel / 8;
                    probe.need = is_telling.then_some(fuel);
                    (probe.runs, probe.kills) = (2, 2 * u64::from(probe.fails_unedited));
                }
            }
            (unended, fuel) = (starved, fuel * STEP);
        }
        Ok(())
    }

    /// Takes candidates out of the group until its first has passed every case, and returns the place
    /// of that one. The places of those that run out of fuel go to `starved`.
    pub async fn sift(
        &mut self,
        workshop: &mut impl Workshop<J>,
        group: &mut Vec<Candidate>,
        starved: &mut Vec<usize>,
    ) -> Result<Option<usize>, Stop> {
        while let Some(first) = group.first() {
            let order = self.order();
            let mut turns = Vec::new();
            if first.first_turns(&order, &self.probes).is_empty() {
                if self.effort.affords_probes(self.drawing_time) && self.draw(workshop).await? {
                    continue;
                }
                match first.last_turn() {
                    Some(turn) => turns.push((0, turn)),
                    None => return Ok(Some(group.remove(0).place)),
                }
            }
            for (member, candidate) in group.iter().enumerate() {
                let own = candidate.first_turns(&order, &self.probes);
                turns.extend(own.into_iter().map(|turn| (member, turn)));
            }
            let runs = Vec::from_iter(turns.iter().map(|&(member, turn)| {
                let (probe, fuel) = self.probe_and_fuel(turn, group[member].boost);
                (Some(group[member].place), probe, fuel)
            }));
            let fates = self.attempt(workshop, &runs).await?;
            for ((member, turn), fate) in turns.into_iter().zip(fates) {
                if let Turn::First(probe) = turn {
                    self.probes[probe].runs += 1;
                    self.probes[probe].kills += u64::from(fate == Fate::Fails);
                }
                group[member].record(turn, fate, &self.probes);
            }
            let ended = group.extract_if(.., |candidate| candidate.end.is_some());
            starved
                .extend(ended.filter_map(|it| (it.end == Some(Fate::Starves)).then_some(it.place)));
        }
        Ok(None)
    }

    /// The probes, by the fuel that each has spent for an edit that it ended.
    fn order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.probes.len());
        order.sort_by_key(|&index| {
            let probe = &self.probes[index];
            let cost = probe.need.unwrap_or(self.effort.most_fuel) + RUN_COST;
            cost * (probe.runs + 2) / (probe.kills + 1)
        });
        order
    }

    fn probe_and_fuel(&self, turn: Turn, boost: u64) -> (usize, u64) {
        let (Turn::First(probe) | Turn::Again(probe)) = turn;
        let most = self.effort.most_fuel;
        let fuel = match (turn, self.probes[probe].need) {
            (Turn::First(_), Some(need)) => STEP * (need * boost).min(most),
            (Turn::First(_), None) => {
                let most_needed = self.probes.iter().filter_map(|probe| probe.need).max();
                (most_needed.unwrap_or(USUAL_FUEL) * boost).min(most)
            }
            (Turn::Again(_), None) if !self.effort.failed_at_limit => ENDLESS_FUEL,
            (Turn::Again(_), _) => STEP * most,
        };
        (probe, fuel)
    }

    /// Each run is an edit or none, a probe, and the fuel.
    async fn attempt(
        &mut self,
        workshop: &mut impl Workshop<J>,
        runs: &[(Option<usize>, usize, u64)],
    ) -> Result<Vec<Fate>, Stop> {
        let trials = Vec::from_iter(runs.iter().map(|&(edit, probe, fuel)| {
            let input = self.probes[probe].test.input.bytes();
            Trial { edit, input, fuel }
        }));
        let attempts = workshop.run_all(&trials).await?.into_iter().zip(runs);
        (attempts.map(|(attempt, &(_, probe, _))| self.fate(attempt, probe))).collect()
    }

    fn is_at_limit(&self, probe: usize) -> bool {
        self.effort.failed_at_limit && self.probes[probe].fails_unedited
    }

    fn fate(&mut self, attempt: Attempt, probe: usize) -> Result<Fate, Stop> {
        let (run, fate) = match attempt {
            Attempt::NotBuilt => return Ok(Fate::Fails),
            Attempt::OutOfFuel(run) => (run, Fate::Starves),
            // Where the solution broke a limit, to stay within it is the test.
            Attempt::Ran(run) if run.ending == Ending::TimeLimit && !self.is_at_limit(probe) => {
                (run, Fate::TimesOut)
            }
            Attempt::Ran(mut run) => {
                let before = self.judge.spent();
                let passes = match self.judge.assess_run(&self.probes[probe].test, &mut run) {
                    // A checker may break on an output that no solution would print.
                    Err(Stop::Judge(_)) => false,
                    judgement => judgement?.accepted && run.ending == Ending::Exited(0),
                };
                self.effort.charge(self.judge.spent() - before);
                (run, if passes { Fate::Passes } else { Fate::Fails })
            }
        };
        self.effort.charge_run(&run);
        Ok(fate)
    }
}
