//! Makes the next input: mostly an edit of the tape, sometimes a fresh shape, and now and then
//! none, which leaves the bytes to libFuzzer. libFuzzer counts no coverage while this runs.

use std::panic::{AssertUnwindSafe, catch_unwind};

use arbitrary::Unstructured;
use banrye_kit::{Case, Choices, Oracle, Size, TapedCase, mutate};

use crate::reach::Reach;
use crate::seeds;

pub struct Mutator {
    oracle: &'static dyn Oracle,
    largest: Size,
    /// The small mined cases, which stand in for a parent that is too costly to edit every time.
    small: Vec<TapedCase>,
    /// The longest text among them.
    small_len: usize,
    /// libFuzzer mostly hands back the input made last, which then need not be read again.
    last: Option<TapedCase>,
    reach: Reach,
}

impl Mutator {
    pub fn new(oracle: &'static dyn Oracle, largest: Size) -> Self {
        let mined = seeds::mined(oracle, Size::Small).into_iter();
        let small: Vec<TapedCase> = mined
            .map(|(_, case)| TapedCase::new(oracle, case))
            .collect();
        let longest = small.iter().map(|seed| seed.case.text().len()).max();
        Self {
            oracle,
            largest,
            small_len: longest.unwrap_or(usize::MAX),
            small,
            last: None,
            reach: Reach::new(oracle),
        }
    }

    pub fn child_of(&mut self, parent: &[u8], seed: u32) -> Option<Case> {
        let mut choices = Choices::seeded(seed.into());
        if choices.chance(1, 32) {
            return None;
        }
        // Steering and watching may run the fast variant. Where that panics, the target finds
        // the same panic on an input that it can print.
        let make = || {
            let child = self.valid_child(parent, &mut choices);
            self.reach.note(&child);
            child
        };
        catch_unwind(AssertUnwindSafe(make)).ok()
    }

    fn valid_child(&mut self, parent: &[u8], choices: &mut Choices) -> Case {
        let is_fresh = choices.chance(1, 16);
        let edited = (!is_fresh).then(|| self.edited(parent, choices));
        self.last = edited.flatten();
        match &self.last {
            Some(child) => child.case.clone(),
            None => self.fresh(choices),
        }
    }

    fn edited(&mut self, parent: &[u8], choices: &mut Choices) -> Option<TapedCase> {
        // A large case costs as much as hundreds of small ones.
        let is_small = parent.len() <= self.small_len;
        if !is_small && !choices.chance(self.small_len, 16 * parent.len()) {
            let stand_in = &self.small[choices.below(self.small.len())];
            return self.child_within(stand_in, Size::Small, choices);
        }
        let known = self.last.take();
        let known = known.filter(|last| last.case.text().as_bytes() == parent);
        let parent = known.or_else(|| {
            let (case, tape) = self.oracle.read_taped(str::from_utf8(parent).ok()?).ok()?;
            Some(TapedCase { case, tape })
        })?;
        self.child_within(&parent, parent.case.size(), choices)
    }

    /// An edit that is seldom larger than `size`.
    fn child_within(
        &self,
        parent: &TapedCase,
        size: Size,
        choices: &mut Choices,
    ) -> Option<TapedCase> {
        let largest = if choices.chance(1, 8) {
            self.largest
        } else {
            size
        };
        let mut children = (0..3).filter_map(|_| mutate(self.oracle, parent, choices));
        children.find(|child| child.case.size() <= largest)
    }

    /// Half of the time of the uniform shape, which steers away from no bug.
    fn fresh(&self, choices: &mut Choices) -> Case {
        let size = match choices.below(512) {
            0 => Size::Max,
            1..8 => Size::Medium,
            _ => Size::Small,
        };
        let size = size.min(self.largest);
        let words = 0..size.of(64, 2 << 10, 32 << 10);
        let noise: Vec<[u8; 8]> = words
            .map(|_| choices.range(i64::MIN..=i64::MAX).to_le_bytes())
            .collect();
        let mut drawn = Choices::from_bytes(Unstructured::new(noise.as_flattened()));
        if choices.chance(1, 2) {
            self.oracle.generate(0, size, &mut drawn)
        } else {
            self.oracle.generate_any(size, &mut drawn)
        }
    }
}
