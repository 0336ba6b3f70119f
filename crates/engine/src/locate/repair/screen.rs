//! The few cases that nearly every wrong edit fails, tried in the order that ends it soonest.

use std::collections::VecDeque;

use super::effort::Effort;
use super::{Attempt, Workshop};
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
/// If the counterexample is costly, so many other cases are at hand from the start.
const EARLY_PROBES: usize = 6;
/// An edit that has passed nothing may starve on so many probes whose need says little.
const UNFAIR_TRIES: usize = 2;

pub(super) enum Fate {
    Fails,
    /// It ran out of fuel on most cases.
    Starves,
    Passes,
}

struct Probe<I> {
    test: TestCase<I>,
    /// The fuel with which the unedited solution ends, unless that is more than an edit may have.
    need: Option<u64>,
    fails_unedited: bool,
    runs: u64,
    kills: u64,
}

impl<I> Probe<I> {
    /// Whether the solution gets it right, so that its need is about that of the right game.
    fn is_fair(&self) -> bool {
        self.need.is_some() && !self.fails_unedited
    }
}

pub(super) struct Screen<J: Judge> {
    judge: J,
    pub effort: Effort,
    pub failed_at_limit: bool,
    /// It becomes the first probe once there is a program to measure it with.
    counterexample: Option<TestCase<J::Input>>,
    probes: Vec<Probe<J::Input>>,
    /// A case is made a probe only when an edit has passed all the others.
    pool: std::vec::IntoIter<J::Pending>,
    size: usize,
}

impl<J: Judge> Screen<J> {
    pub fn new(
        judge: J,
        counterexample: TestCase<J::Input>,
        pool: Vec<J::Pending>,
        effort: Effort,
        failed_at_limit: bool,
    ) -> Self {
        Self {
            judge,
            effort,
            failed_at_limit,
            probes: Vec::new(),
            counterexample: Some(counterexample),
            size: pool.len(),
            pool: pool.into_iter(),
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether the unedited solution fails here too. With undefined behaviour it may not.
    pub fn shows_fault(&self) -> bool {
        self.probes.iter().any(|probe| probe.fails_unedited)
    }

    /// The counterexample, and the other inputs that the solution is known to fail.
    pub fn telling_inputs(&self) -> impl Iterator<Item = &[u8]> {
        let failed = self
            .probes
            .iter()
            .enumerate()
            .filter(|(index, probe)| *index == 0 || probe.fails_unedited);
        let tests = self
            .counterexample
            .iter()
            .chain(failed.map(|(_, probe)| &probe.test));
        tests.map(|test| test.input.bytes())
    }

    /// For when there is a program to measure the first probes with.
    pub async fn open(&mut self, workshop: &mut impl Workshop<J>) -> Result<(), Stop> {
        if let Some(counterexample) = self.counterexample.take() {
            self.add(workshop, counterexample).await?;
            let is_costly = self.probes[0].need.is_none_or(|need| need > 4 * RUN_COST);
            while is_costly && self.probes.len() <= EARLY_PROBES && self.draw(workshop).await? {}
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
        self.measure(workshop, test).await?;
        if let Some(probe) = self.probes.last_mut() {
            (probe.runs, probe.kills) = (8, 8);
        }
        Ok(())
    }

    /// False if the pool is empty.
    async fn draw(&mut self, workshop: &mut impl Workshop<J>) -> Result<bool, Stop> {
        let Some(pending) = self.pool.next() else {
            return Ok(false);
        };
        let before = self.judge.spent();
        let test = self.judge.prepare(&pending)?;
        self.effort.charge(self.judge.spent() - before);
        self.measure(workshop, test).await?;
        Ok(true)
    }

    async fn measure(
        &mut self,
        workshop: &mut impl Workshop<J>,
        test: TestCase<J::Input>,
    ) -> Result<(), Stop> {
        let index = self.probes.len();
        self.probes.push(Probe {
            test,
            need: None,
            fails_unedited: index == 0,
            runs: 0,
            kills: 0,
        });
        let mut fuel = LEAST_FUEL;
        while fuel <= self.effort.most_fuel {
            let fate = self.attempt(workshop, None, index, fuel).await?;
            if !matches!(fate, Fate::Starves) {
                let probe = &mut self.probes[index];
                (probe.need, probe.fails_unedited) = (Some(fuel), matches!(fate, Fate::Fails));
                (probe.runs, probe.kills) = (2, 2 * u64::from(probe.fails_unedited));
                break;
            }
            fuel *= STEP;
        }
        Ok(())
    }

    /// `boost` multiplies the fuel.
    pub async fn test(
        &mut self,
        workshop: &mut impl Workshop<J>,
        edit: usize,
        boost: u64,
    ) -> Result<Fate, Stop> {
        let most_needed = self.probes.iter().filter_map(|probe| probe.need).max();
        let usual = (most_needed.unwrap_or(USUAL_FUEL) * boost).min(self.effort.most_fuel);
        let mut order: Vec<usize> = (0..self.probes.len()).collect();
        order.sort_by_key(|&index| {
            let probe = &self.probes[index];
            (probe.need.unwrap_or(self.effort.most_fuel) + RUN_COST) * (probe.runs + 2)
                / (probe.kills + 1)
        });
        let mut order = VecDeque::from(order);
        let (mut starved, mut passed) = (Vec::new(), 0);
        loop {
            let index = match order.pop_front() {
                Some(index) => index,
                None if self.draw(workshop).await? => self.probes.len() - 1,
                None => break,
            };
            let fuel = self.probes[index].need.map_or(usual, |need| {
                STEP * (need * boost).min(self.effort.most_fuel)
            });
            let fate = self.attempt(workshop, Some(edit), index, fuel).await?;
            self.probes[index].runs += 1;
            match fate {
                Fate::Passes => passed += 1,
                Fate::Starves => {
                    starved.push(index);
                    let is_fair = |index: &usize| self.probes[*index].is_fair();
                    let unfair = starved.iter().filter(|index| !is_fair(index)).count();
                    if starved.len() - unfair > passed + 1 || unfair > UNFAIR_TRIES + 4 * passed {
                        return Ok(Fate::Starves);
                    }
                    order.make_contiguous().sort_by_key(|index| !is_fair(index));
                }
                Fate::Fails => {
                    self.probes[index].kills += 1;
                    return Ok(Fate::Fails);
                }
            }
        }
        // The right game may last far longer than the one that the solution played.
        for index in starved {
            let is_heavy = self.probes[index].need.is_none() && !self.failed_at_limit;
            let fuel = if is_heavy {
                ENDLESS_FUEL
            } else {
                self.effort.most_fuel * STEP
            };
            if !matches!(
                self.attempt(workshop, Some(edit), index, fuel).await?,
                Fate::Passes
            ) {
                return Ok(Fate::Fails);
            }
        }
        Ok(Fate::Passes)
    }

    async fn attempt(
        &mut self,
        workshop: &mut impl Workshop<J>,
        edit: Option<usize>,
        probe: usize,
        fuel: u64,
    ) -> Result<Fate, Stop> {
        let test = &self.probes[probe].test;
        let (run, fate) = match workshop.run(edit, test.input.bytes(), fuel).await? {
            Attempt::NotBuilt => return Ok(Fate::Fails),
            Attempt::OutOfFuel(run) => (run, Fate::Starves),
            Attempt::Ran(mut run) => {
                let before = self.judge.spent();
                let passes = match self.judge.assess_run(test, &mut run) {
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
