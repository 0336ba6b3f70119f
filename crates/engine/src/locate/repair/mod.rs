//! Repair by search: tries small edits, the likeliest first, and blames the lines of those that pass.
//!
//! Edits are built in batches and screened on a few small cases. One that survives is built on its
//! own, as the user would have written it, and must pass a whole search.

mod effort;
mod screen;

use banrye_kit::{Text, text};

use super::edits::{Change, Edit, Hints, Mended, propose};
use super::switch::Slots;
use super::syntax::{Language, Outline};
use super::{BlamedLine, Evidence, Repair, Unmended};
use crate::examine::{Finding, InputOf, ProblemSide};
use crate::host::{Limits, Run, SourceLine, Stop};
use crate::judge::{Input, Judge, TestCase};
use crate::search::Searched;
use crate::sequence::{Budget, Sequence};
use crate::verdict::Verdict;
use effort::Effort;
use screen::{Fate, Screen};

/// A longer source is no contest solution, or mostly a library.
const MOST_TOKENS: usize = 8_000;
const MOST_LINES: usize = 3;
/// To pass fewer different cases is no evidence.
const FEWEST_CASES: u64 = 8;
/// Once a line is found, edits are tried for others while they cost at most so much more.
const RIVAL_MARGIN: u32 = 9;
/// The edits that ran out of fuel get further rounds, with so many times as much.
const BOOSTS: [u64; 2] = [8, 64];
/// An edit below this cost is likely enough to get the most fuel at once.
const SURE_COST: u32 = 10;

/// A place to build and run edited solutions.
#[allow(async_fn_in_trait, reason = "a browser's futures cannot be `Send`")]
pub trait Workshop<J: Judge> {
    /// Gets ready to run these edits, in place of the last ones. False if it cannot even run none.
    async fn load(
        &mut self,
        outline: &Outline<'_>,
        edits: &[&Edit],
        limits: Limits,
    ) -> Result<bool, Stop>;

    /// Runs one of the loaded edits, or the solution as it is. Each turn of a loop and each call
    /// takes one unit of fuel.
    async fn run(&mut self, edit: Option<usize>, input: &[u8], fuel: u64) -> Result<Attempt, Stop>;

    /// Builds a source on its own and searches as a check would. None if it does not build.
    async fn check(
        &mut self,
        source: &str,
        cases: Sequence<'_, J::Pending>,
        limits: Limits,
    ) -> Result<Option<Searched<J::Input>>, Stop>;

    /// Is told what the search is doing.
    fn doing(&self, _what: &Text) {}
}

pub enum Attempt {
    Ran(Run),
    OutOfFuel(Run),
    /// The edit does not compile.
    NotBuilt,
}

/// The cases that a mended solution must pass.
pub struct Retrial<'a, T> {
    /// All of these are run. The cheapest come first, since the first cases also screen the edits.
    pub stored: Vec<T>,
    /// As many of these are run as time allows.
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
        let hints = Hints {
            lines: finding
                .lines
                .iter()
                .map(|blamed| blamed.line.number)
                .collect(),
            overflows: (self.counterexample.expected.split_whitespace())
                .any(|word| word.parse::<i64>().is_ok() && word.parse::<i32>().is_err()),
        };
        let edits = propose(&outline, &hints);
        let slots = Slots::new(&outline);
        let (switched, apart): (Vec<&Edit>, Vec<&Edit>) =
            edits.iter().partition(|edit| slots.plan(edit).is_some());
        let effort = Effort::new(
            self.language,
            finding,
            self.limits,
            self.counterexample.input.bytes().len(),
        );
        let Retrial { stored, fresh } = self.problem.retrial(&self.counterexample.input);
        let pool = stored.into_iter().chain(fresh).take(effort.screen_size);
        let pool = pool.collect();
        let mut progress = Progress {
            screen: Screen::new(
                judge,
                self.counterexample.clone(),
                pool,
                effort,
                finding.verdict.is_limit(),
            ),
            search: self,
            outline: &outline,
            workshop,
            suspects: hints.lines,
            total: edits.len(),
            tried: 0,
            found: Vec::new(),
            obstacle: None,
        };
        let result = progress.try_all(&switched, &apart).await;
        if result.is_ok() || !progress.found.is_empty() {
            progress.conclude(finding);
        }
        result
    }
}

/// A search under way.
struct Progress<'a, P: ProblemSide, W> {
    search: &'a RepairSearch<'a, P>,
    outline: &'a Outline<'a>,
    workshop: &'a mut W,
    screen: Screen<P::Judge>,
    /// The lines that other evidence points to.
    suspects: Vec<usize>,
    total: usize,
    tried: usize,
    /// Each with the number of cases that it passed.
    found: Vec<(&'a Edit, u64)>,
    /// Why an edit that gave only right answers is not reported.
    obstacle: Option<Unmended>,
}

impl<'a, P: ProblemSide<Judge: Judge<Pending: Send>>, W: Workshop<P::Judge>> Progress<'a, P, W> {
    async fn try_all(&mut self, mut switched: &[&'a Edit], apart: &[&'a Edit]) -> Result<(), Stop> {
        let mut is_first = true;
        while !self.is_over() && self.found.is_empty() && (is_first || !switched.is_empty()) {
            let (batch, rest) = switched.split_at(self.batch_size(switched, is_first));
            self.tell_count();
            let effort = &mut self.screen.effort;
            effort.charge_builds(2);
            let is_loaded = self
                .workshop
                .load(self.outline, batch, effort.edit_limits)
                .await?;
            if is_loaded {
                self.try_batch(batch).await?;
            }
            // The few that need a build each are likelier than the long shots that are left.
            if is_first && self.found.is_empty() {
                self.try_apart(apart).await?;
            }
            if is_loaded && !self.screen.shows_fault() {
                break;
            }
            (switched, is_first) = (rest, false);
        }
        Ok(())
    }

    fn batch_size(&self, edits: &[&Edit], is_first: bool) -> usize {
        let (most_edits, mut room) = self.screen.effort.batch(is_first);
        let fits = |edit: &&&Edit| {
            let added = |change: &Change| match change {
                Change::Insert(_, code) => code.len(),
                _ => 0,
            };
            let line = self
                .outline
                .line_bytes(edit.mended.first_line)
                .len()
                .min(80)
                / 2;
            room = room.saturating_sub(line + edit.changes.iter().map(added).sum::<usize>());
            room > 0
        };
        edits.iter().take(most_edits).take_while(fits).count()
    }

    fn is_over(&self) -> bool {
        self.screen.effort.is_spent() || self.found.len() == MOST_LINES
    }

    /// Whether the edit could still add a line.
    fn is_wanted(&self, edit: &Edit) -> bool {
        let is_apart = |(other, _): &(&Edit, u64)| {
            narrows(edit, other)
                || edit.mended.last_line < other.mended.first_line
                || other.mended.last_line < edit.mended.first_line
        };
        // A missing statement can mostly stand at several places.
        let is_new = |(other, _): &(&Edit, u64)| match (&edit.changes[..], &other.changes[..]) {
            ([Change::Insert(gap, _)], [Change::Insert(others, _)]) => gap.block != others.block,
            _ => true,
        };
        let is_rival = self
            .found
            .first()
            .is_none_or(|(best, _)| edit.cost <= best.cost + RIVAL_MARGIN);
        !self.is_over()
            && is_rival
            && (self.found.iter()).all(|found| is_apart(found) && is_new(found))
    }

    async fn try_batch(&mut self, batch: &[&'a Edit]) -> Result<(), Stop> {
        self.screen.open(self.workshop).await?;
        let mut starved = Vec::new();
        for (index, &edit) in batch.iter().enumerate() {
            // Where the woven program hides the fault, to pass there says nothing.
            let is_telling =
                self.screen.shows_fault() || self.suspects.contains(&edit.mended.first_line);
            if is_telling && self.is_wanted(edit) {
                self.tried += 1;
                self.tell_count();
                let boost = if edit.cost < SURE_COST { BOOSTS[1] } else { 1 };
                if self.starves(edit, index, boost).await? {
                    starved.push(index);
                }
            }
        }
        // Most of these loop for ever, but the right game may be far longer than the solution's.
        for boost in BOOSTS {
            let until = self.screen.effort.end_of_round();
            for index in std::mem::take(&mut starved) {
                if self.found.is_empty()
                    && self.screen.effort.is_before(until)
                    && self.starves(batch[index], index, boost).await?
                {
                    starved.push(index);
                }
            }
        }
        Ok(())
    }

    /// Screens the loaded edit at `index`, and verifies it if it passes.
    async fn starves(&mut self, edit: &'a Edit, index: usize, boost: u64) -> Result<bool, Stop> {
        let fate = self.screen.test(self.workshop, index, boost).await?;
        if matches!(fate, Fate::Passes) {
            self.verify(edit).await?;
        }
        Ok(matches!(fate, Fate::Starves))
    }

    /// The harmless edits are tried all at once, and then by halves.
    async fn try_apart(&mut self, apart: &[&'a Edit]) -> Result<(), Stop> {
        let (harmless, others): (Vec<&Edit>, Vec<&Edit>) =
            apart.iter().partition(|edit| edit.is_harmless);
        let mut group = &harmless[..];
        if !group.is_empty() && !self.is_over() && self.mends_counterexample(group).await? {
            while group.len() > 1 {
                let (first, second) = group.split_at(group.len() / 2);
                group = if self.mends_counterexample(first).await? {
                    first
                } else {
                    second
                };
            }
            self.verify(group[0]).await?;
        }
        self.tried += harmless.len();
        for &edit in others.iter().take(self.screen.effort.builds_apart) {
            if self.found.is_empty() && !self.is_over() {
                self.tried += 1;
                self.tell_count();
                if self.mends_counterexample(&[edit]).await? {
                    self.verify(edit).await?;
                }
            }
        }
        Ok(())
    }

    async fn mends_counterexample(&mut self, edits: &[&Edit]) -> Result<bool, Stop> {
        let changes: Vec<Change> = edits.iter().flat_map(|edit| edit.changes.clone()).collect();
        let Some(mended) = Mended::of(self.outline, &changes) else {
            return Ok(false);
        };
        let case = self
            .search
            .problem
            .case_of(self.search.counterexample.input.bytes());
        let cases = Sequence::given(case.into_iter());
        let limits = self.screen.effort.edit_limits;
        let searched = self
            .workshop
            .check(&mended.apply(self.search.source), cases, limits)
            .await?;
        self.screen.effort.charge_check(searched.as_ref(), limits);
        Ok(searched.is_some_and(|searched| searched.failure.is_none()))
    }

    async fn verify(&mut self, edit: &'a Edit) -> Result<(), Stop> {
        let (search, line) = (self.search, edit.mended.first_line);
        self.workshop.doing(&text!(
            "checking a change at line {line} on every case",
            "{line}번째 줄을 고친 코드를 모든 케이스로 확인하는 중"
        ));
        let known = self
            .screen
            .telling_inputs()
            .filter_map(|input| search.problem.case_of(input));
        let Retrial { stored, fresh } = search.problem.retrial(&search.counterexample.input);
        let stored: Vec<_> = known.chain(stored).collect();
        let count = stored.len() as u64;
        let cases = Sequence::new(stored.into_iter().chain(fresh), count, Budget::default())
            .with_stint(self.screen.effort.stint);
        let searched = self
            .workshop
            .check(&edit.mended.apply(search.source), cases, search.limits)
            .await?;
        self.screen
            .effort
            .charge_check(searched.as_ref(), search.limits);
        match searched {
            None => {}
            Some(Searched {
                failure: None,
                repeats,
                ..
            }) if repeats.distinct < FEWEST_CASES => {
                self.obstacle = Some(Unmended::FewCases);
                self.screen.effort.give_up();
            }
            Some(Searched {
                failure: None,
                cases,
                peak,
                repeats,
                ..
            }) => {
                // A generator that mostly repeats itself has shown far fewer cases than were run.
                let is_repetitive = repeats.distinct < repeats.cases / 2;
                let cases = if is_repetitive {
                    repeats.distinct
                } else {
                    cases
                };
                match self.found.iter_mut().find(|(wide, _)| narrows(edit, wide)) {
                    Some(wide) => *wide = (edit, cases),
                    None => self.found.push((edit, cases)),
                }
                self.screen.effort.wind_down(peak.time);
            }
            Some(Searched {
                failure: Some(failure),
                cases,
                ..
            }) => {
                let is_slow = matches!(
                    failure.judged.verdict,
                    Verdict::TimeLimit | Verdict::MemoryLimit
                );
                if is_slow && !self.screen.failed_at_limit && cases > self.screen.size() as u64 {
                    let cases = cases - 1;
                    self.obstacle
                        .get_or_insert(Unmended::TooSlow { line, cases });
                } else {
                    self.screen.add(self.workshop, failure.test).await?;
                }
            }
        }
        Ok(())
    }

    fn tell_count(&self) {
        let (tried, total) = (self.tried, self.total);
        let seconds = self.screen.effort.allowed.as_secs();
        self.workshop.doing(&text!(
            "looking for the line: {tried} of {total} edits tried (at most {seconds} s of runs)",
            "틀린 줄 찾는 중: 수정 {total}가지 중 {tried}가지 시도 (실행 시간 최대 {seconds}초)"
        ));
    }

    fn conclude(self, finding: &mut Finding) {
        for &(edit, cases) in &self.found {
            let number = edit.mended.first_line;
            let text = self.search.source[self.outline.line_bytes(number)]
                .trim()
                .to_owned();
            finding.blame(BlamedLine {
                line: SourceLine { number, text },
                evidence: Evidence::Repair(Repair {
                    last_line: edit.mended.last_line,
                    replacement: edit.mended.replacement.clone(),
                    cases,
                }),
            });
        }
        let (tried, total) = (self.tried as u64, self.total as u64);
        let why = self.obstacle.unwrap_or(Unmended::NoEdit { tried, total });
        finding.unmended = self.found.is_empty().then_some(why);
    }
}

/// Whether the edit is of one line, among the many that the other spans.
fn narrows(edit: &Edit, other: &Edit) -> bool {
    let (own, wide) = (&edit.mended, &other.mended);
    own.first_line == own.last_line
        && wide.last_line > wide.first_line + 2
        && (wide.first_line..=wide.last_line).contains(&own.first_line)
}
