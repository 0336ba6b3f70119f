//! Offers `cargo fuzz tmin` valid inputs that are shorter than a failing one.

use banrye_kit::simplify::PASSES;
use banrye_kit::{Case, Choices, Edit, Oracle, Size, TapedCase};

/// libFuzzer starts a new process for each input that still fails, so one of these serves one input.
pub struct Minimizer {
    oracle: &'static dyn Oracle,
    /// None if the failing bytes are no valid input.
    failing: Option<TapedCase>,
    /// The shrinker's edits, the boldest first.
    edits: std::vec::IntoIter<Vec<Edit>>,
    choices: Choices<'static>,
}

impl Minimizer {
    pub fn new(oracle: &'static dyn Oracle, failing: &[u8], seed: u32) -> Self {
        let read = str::from_utf8(failing).map(|text| oracle.read_taped(text));
        let failing = read.into_iter().flatten().next();
        let failing = failing.map(|(case, tape)| TapedCase { case, tape });
        let passes = |failing: &TapedCase| PASSES.map(|pass| pass(&failing.tape)).concat();
        Self {
            oracle,
            edits: failing.as_ref().map(passes).unwrap_or_default().into_iter(),
            failing,
            choices: Choices::seeded(seed.into()),
        }
    }

    /// Takes turns between the shrinker's edits and chance, which leads out of local minima.
    pub fn next_within(&mut self, most: usize) -> Option<Case> {
        let (oracle, failing) = (self.oracle, self.failing.as_ref()?);
        let fits = |case: &Case| case.text().len() <= most;
        if self.choices.chance(3, 4) {
            let edited = self
                .edits
                .by_ref()
                .filter_map(|edits| failing.edited(oracle, &edits));
            if let Some(case) = edited.map(|edited| edited.case).find(fits) {
                return Some(case);
            }
        }
        // Only the uniform shape is sure not to run the failing simulator here.
        let choices = &mut self.choices;
        (0..50)
            .map(|_| oracle.generate(0, Size::Small, choices))
            .find(fits)
    }
}
