//! Builds an edit on its own, as the user would type it, and judges it like any solution.

use banrye_kit::text;

use super::progress::Progress;
use super::{Retrial, Workshop};
use crate::examine::{InputOf, ProblemSide};
use crate::host::{Limits, Stop};
use crate::judge::{Input, Judge};
use crate::locate::Unmended;
use crate::locate::edits::{Change, Edit, Mended};
use crate::search::Searched;
use crate::sequence::{Budget, Sequence};
use crate::verdict::Verdict;

/// To pass fewer different cases is no evidence.
const FEWEST_CASES: u64 = 8;
/// An edit that breaks a limit sooner than this is taken to have caused that.
const FEWEST_BEFORE_LIMIT: u64 = 100;

impl<'a, P: ProblemSide<Judge: Judge<Pending: Send>>, W: Workshop<P::Judge>> Progress<'a, P, W> {
    /// With all of these edits made at once.
    pub async fn mends_counterexample(&mut self, edits: &[&Edit]) -> Result<bool, Stop> {
        let changes: Vec<Change> = edits.iter().flat_map(|edit| edit.changes.clone()).collect();
        let Some(mended) = Mended::of(self.outline, &changes) else {
            return Ok(false);
        };
        let input = self.search.counterexample.input.bytes();
        let cases = Sequence::given(self.search.problem.case_of(input).into_iter());
        let limits = self.screen.effort.edit_limits;
        let searched = self.check(&mended, cases, limits).await?;
        Ok(searched.is_some_and(|searched| searched.failure.is_none()))
    }

    /// Adds the edit to the repairs if it passes a whole search.
    pub async fn verify(&mut self, edit: &'a Edit) -> Result<(), Stop> {
        if !self.screen.effort.affords_a_rival() && !self.repairs.is_narrowed_by(edit) {
            return Ok(());
        }
        let (search, line) = (self.search, edit.mended.first_line);
        self.workshop.doing(&text!(
            "checking a change at line {line} on every case",
            "{line}번째 줄을 고친 코드를 모든 케이스로 확인하는 중"
        ));
        let known =
            (self.screen.telling_inputs()).filter_map(|input| search.problem.case_of(input));
        let Retrial { stored, fresh } = search.problem.retrial(&search.counterexample.input);
        let stored: Vec<_> = known.chain(stored).collect();
        let count = stored.len() as u64;
        let mut cases = Sequence::new(stored.into_iter().chain(fresh), count, Budget::default())
            .with_stints(self.screen.effort.stints(edit.cost));
        if !self.screen.effort.failed_at_limit {
            cases = cases.untimed();
        }
        let Some(searched) = self.check(&edit.mended, cases, search.limits).await? else {
            return Ok(());
        };
        let Some(failure) = searched.failure else {
            self.accept(edit, &searched);
            return Ok(());
        };
        let is_slow = matches!(
            failure.judged.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit
        );
        let (effort, cases) = (&self.screen.effort, searched.cases - 1);
        if is_slow && !effort.failed_at_limit && cases >= FEWEST_BEFORE_LIMIT {
            self.repairs.add_slow(edit, cases);
            self.screen.effort.cut_short();
            return Ok(());
        }
        self.screen.add(self.workshop, failure.test).await
    }

    fn accept(&mut self, edit: &'a Edit, passed: &Searched<InputOf<P>>) {
        let repeats = passed.repeats;
        if repeats.distinct < FEWEST_CASES {
            self.obstacle = Some(Unmended::FewCases);
            self.screen.effort.give_up();
            return;
        }
        // A generator that mostly repeats itself has shown far fewer cases than were run.
        let is_repetitive = repeats.distinct < repeats.cases / 2;
        let cases = if is_repetitive {
            repeats.distinct
        } else {
            passed.cases
        };
        self.repairs.add(edit, cases);
        self.screen.effort.wind_down(passed.effort);
    }

    async fn check(
        &mut self,
        mended: &Mended,
        cases: Sequence<'_, <P::Judge as Judge>::Pending>,
        limits: Limits,
    ) -> Result<Option<Searched<InputOf<P>>>, Stop> {
        let source = mended.apply(self.search.source);
        let searched = self.workshop.check(&source, cases, limits).await?;
        self.screen.effort.charge_check(searched.as_ref(), limits);
        Ok(searched)
    }
}
