//! What a set of cases fails to test.

use banrye_kit::{Case, MistakeModel, Oracle, Prediction};

pub struct Gaps {
    oracle: &'static dyn Oracle,
    /// The variants of mistakes that every case so far lets through.
    survivors: Vec<MistakeModel>,
    /// The situations that no case so far contains.
    pub unreached: Vec<usize>,
}

pub struct SurvivingMistake {
    pub mistake: usize,
    /// How many of its variants pass every case.
    pub surviving: usize,
    pub variants: usize,
}

impl Gaps {
    /// The gaps of a suite with no cases.
    pub fn all(oracle: &'static dyn Oracle) -> Self {
        Self {
            oracle,
            survivors: oracle.models(),
            unreached: (0..oracle.situations().len()).collect(),
        }
    }

    /// Removes the gaps that this case fills.
    pub fn fill(&mut self, case: &Case) {
        let seen = case.observe();
        self.unreached
            .retain(|situation| !seen.situations.contains(situation));
        let right = Prediction::Prints(seen.answer);
        self.survivors
            .retain(|&model| case.predict(&[model]) == right);
    }

    pub fn surviving_mistakes(&self) -> Vec<SurvivingMistake> {
        let models = self.oracle.models();
        let count = |survivors: &[MistakeModel]| {
            let mistake = survivors[0].mistake;
            SurvivingMistake {
                mistake,
                surviving: survivors.len(),
                variants: models
                    .iter()
                    .filter(|model| model.mistake == mistake)
                    .count(),
            }
        };
        let by_mistake = self.survivors.chunk_by(|a, b| a.mistake == b.mistake);
        by_mistake.map(count).collect()
    }
}
