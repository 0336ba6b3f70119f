//! The order in which edits are built and screened.

use banrye_kit::text;

use super::candidate::Candidate;
use super::repairs::Repairs;
use super::screen::Screen;
use super::{RepairSearch, Workshop};
use crate::examine::ProblemSide;
use crate::host::Stop;
use crate::judge::Judge;
use crate::locate::Unmended;
use crate::locate::edits::{Change, Edit};
use crate::locate::syntax::Outline;

/// So many edits are screened together. It is the same for any number of cores, and so is the result.
const GROUP: usize = 24;
/// The edits that ran out of fuel get further rounds, with so many times as much.
const BOOSTS: [u64; 2] = [8, 64];

/// A search under way.
pub(super) struct Progress<'a, P: ProblemSide, W> {
    pub search: &'a RepairSearch<'a, P>,
    pub outline: &'a Outline<'a>,
    pub workshop: &'a mut W,
    pub screen: Screen<P::Judge>,
    /// The lines that other evidence points to.
    pub suspects: Vec<usize>,
    pub total: usize,
    pub tried: usize,
    pub repairs: Repairs<'a>,
    /// Why an edit that gave only right answers is not reported.
    pub obstacle: Option<Unmended>,
}

impl<'a, P: ProblemSide<Judge: Judge<Pending: Send>>, W: Workshop<P::Judge>> Progress<'a, P, W> {
    /// `apart` are the edits that need a build each. Both lists have the likeliest first.
    pub async fn try_all(
        &mut self,
        mut switched: &[&'a Edit],
        apart: &[&'a Edit],
    ) -> Result<(), Stop> {
        let (mut harmless, mut apart): (Vec<&Edit>, Vec<&Edit>) =
            apart.iter().partition(|edit| edit.is_harmless);
        for batches_before in 0.. {
            let (batch, rest) = switched.split_at(self.batch_size(switched, batches_before));
            self.tell_count();
            let effort = &mut self.screen.effort;
            effort.charge_builds(2);
            let limits = effort.edit_limits;
            let is_loaded = self.workshop.load(self.outline, batch, limits).await?;
            if is_loaded {
                self.try_batch(batch).await?;
            }
            let is_hidden = is_loaded && !self.screen.shows_fault();
            switched = if is_hidden { &[] } else { rest };

            self.try_harmless(&std::mem::take(&mut harmless)).await?;
            let is_due = |edit: &&Edit| switched.first().is_none_or(|next| edit.cost <= next.cost);
            for edit in apart.drain(..apart.partition_point(is_due)) {
                self.try_apart(edit).await?;
            }
            if switched.is_empty() || !self.needs_a_line() {
                break;
            }
        }
        Ok(())
    }

    fn needs_a_line(&self) -> bool {
        self.repairs.is_empty() && !self.screen.effort.is_spent()
    }

    fn batch_size(&self, edits: &[&Edit], batches_before: usize) -> usize {
        let (most_edits, mut room) = self.screen.effort.batch(batches_before);
        let fits = |edit: &&&Edit| {
            room = room.saturating_sub(woven_bytes(self.outline, edit));
            room > 0
        };
        // An edit that fills a batch by itself must not hold up the others.
        let count = edits.iter().take(most_edits).take_while(fits).count();
        count.max(1).min(edits.len())
    }

    async fn try_batch(&mut self, batch: &[&'a Edit]) -> Result<(), Stop> {
        self.screen.open(self.workshop).await?;
        // Where the woven program hides the fault, to pass there says nothing.
        let is_telling = |edit: &Edit| {
            self.screen.shows_fault() || self.suspects.contains(&edit.mended.first_line)
        };
        let telling = Vec::from_iter((0..batch.len()).filter(|&place| is_telling(batch[place])));
        let mut starved = Vec::new();
        for places in telling.chunks(GROUP) {
            if self.screen.effort.is_spent() {
                break;
            }
            let wanted = (places.iter()).filter(|&&place| self.repairs.wants(batch[place]));
            let group = Vec::from_iter(wanted.map(|&place| {
                let boost = if batch[place].is_sure { BOOSTS[1] } else { 1 };
                Candidate::new(place, boost)
            }));
            self.tried += group.len();
            starved.extend(self.try_group(batch, group).await?);
        }
        self.try_starved(batch, starved).await
    }

    /// Most of these loop for ever, but the right game may be far longer than the solution's.
    async fn try_starved(
        &mut self,
        batch: &[&'a Edit],
        mut starved: Vec<usize>,
    ) -> Result<(), Stop> {
        for boost in BOOSTS {
            let is_hopeful = self.screen.effort.failed_at_limit || !self.screen.knows_need();
            let until = self.screen.effort.end_of_round(is_hopeful);
            for places in std::mem::take(&mut starved).chunks(GROUP / 4) {
                if self.repairs.is_empty() && self.screen.effort.is_before(until) {
                    let group = places.iter().map(|&place| Candidate::new(place, boost));
                    starved.extend(self.try_group(batch, group.collect()).await?);
                }
            }
            // With eight times the fuel, the first group alone would outlast the next round.
            if !is_hopeful && !self.screen.effort.is_before(until) {
                break;
            }
        }
        Ok(())
    }

    /// Verifies those that pass the screen, and returns the places of those that ran out of fuel.
    async fn try_group(
        &mut self,
        batch: &[&'a Edit],
        mut group: Vec<Candidate>,
    ) -> Result<Vec<usize>, Stop> {
        let mut starved = Vec::new();
        while !group.is_empty() {
            self.tell_count();
            // A case that refutes one survivor joins the screen, so the others are sifted again.
            if let Some(place) = (self.screen.sift(self.workshop, &mut group, &mut starved)).await?
            {
                self.verify(batch[place]).await?;
            }
            if self.screen.effort.is_spent() {
                break;
            }
            group.retain(|candidate| self.repairs.wants(batch[candidate.place]));
        }
        starved.sort_unstable();
        Ok(starved)
    }

    /// They are tried all at once, and then by halves.
    async fn try_harmless(&mut self, mut edits: &[&'a Edit]) -> Result<(), Stop> {
        if edits.is_empty() || !self.needs_a_line() {
            return Ok(());
        }
        self.tried += edits.len();
        if !self.mends_counterexample(edits).await? {
            return Ok(());
        }
        while edits.len() > 1 {
            let (first, second) = edits.split_at(edits.len() / 2);
            let is_in_first = self.mends_counterexample(first).await?;
            edits = if is_in_first { first } else { second };
        }
        self.verify(edits[0]).await
    }

    async fn try_apart(&mut self, edit: &'a Edit) -> Result<(), Stop> {
        if self.needs_a_line() && self.screen.effort.builds_apart > 0 {
            self.screen.effort.builds_apart -= 1;
            self.tried += 1;
            self.tell_count();
            if self.mends_counterexample(&[edit]).await? {
                self.verify(edit).await?;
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
}

/// About what an edit adds to a woven program: half of its line, and the statements that it puts in.
fn woven_bytes(outline: &Outline, edit: &Edit) -> usize {
    let added = |change: &Change| match change {
        Change::Insert(_, code) => code.len(),
        Change::Replace(_, code) if code.contains('\n') => code.len(),
        _ => 0,
    };
    let line = outline.line_bytes(edit.mended.first_line).len();
    line.min(80) / 2 + edit.changes.iter().map(added).sum::<usize>()
}
