//! Chooses a suite: the fewest cases with the most features, from the corpus and from the seed.

use std::collections::HashSet;

use banrye_engine::judge::OracleJudge;
use banrye_kit::{Case, Choices, Oracle, Size, TapedCase, Variant};
use serde_json::{Value, json};

use crate::corpus;
use crate::error::{Error, Result};
use crate::files::output_folder::{OutputFolder, numbered};
use crate::mine::features::{Feature, Weigher};
use crate::mine::select::{Candidate, Selection};

const MOST_CASES: usize = 100;
/// Fresh candidates of each size, and how many of them are taken whatever they cover. Those keep
/// a solution from passing on the shipped corpus alone.
const FRESH: [(Size, usize, usize); 3] = [
    (Size::Small, 60, 2),
    (Size::Medium, 30, 4),
    (Size::Max, 24, 8),
];

pub(crate) struct Suite {
    pub oracle: &'static dyn Oracle,
    pub seed: u64,
    /// Shortest first.
    pub cases: Vec<SuiteCase>,
}

pub(crate) struct SuiteCase {
    pub case: Case,
    pub answer: String,
    /// What no other case of the suite was chosen for, the most notable first. Never empty.
    pub purposes: Vec<String>,
    /// The ids of the mistakes that fail on it.
    pub kills: Vec<&'static str>,
}

pub(crate) fn choose(oracle: &'static dyn Oracle, seed: u64) -> Result<Suite> {
    let mut cases: Vec<(Case, bool)> = corpus::cases(oracle).map(|case| (case, false)).collect();
    let (mut choices, shapes) = (Choices::seeded(seed), oracle.shapes().len());
    for (size, count, taken) in FRESH {
        cases.extend((0..count).map(|index| {
            (
                oracle.generate((index + 1) % shapes, size, &mut choices),
                index < taken,
            )
        }));
    }
    let mut texts = HashSet::new();
    cases.retain(|(case, _)| texts.insert(case.text().to_owned()));
    let highest = |height: &dyn Fn(&Case) -> i64| {
        (0..cases.len()).max_by_key(|&index| height(&cases[index].0))
    };
    let largest = highest(&|case| case.text().len() as i64);
    let peaks: Vec<Option<usize>> = (0..oracle.goals().len())
        .map(|goal| highest(&|case| case.height(goal)))
        .collect();

    let weigher = Weigher::new(oracle);
    let mut witnessed: HashSet<Feature> = HashSet::new();
    let (mut taken, mut others) = (Vec::new(), Vec::new());
    for (index, (case, is_taken)) in cases.iter().enumerate() {
        Error::unless_interrupted()?;
        // Testing what a large case's answer depends on is slow, so one witness is enough.
        let wanted = |feature: Feature| match feature {
            Feature::Has(_) => !witnessed.contains(&feature),
            _ => matches!(feature, Feature::Kills(_)),
        };
        let mut features = weigher.weigh(
            &TapedCase::new(oracle, case.clone()),
            &case.observe(),
            wanted,
        );
        witnessed.extend(features.iter().copied());
        features.extend(
            (0..peaks.len())
                .filter(|&goal| peaks[goal] == Some(index))
                .map(Feature::Peak),
        );
        let candidate = Candidate {
            case: case.clone(),
            features,
        };
        match *is_taken || largest == Some(index) {
            true => taken.push(candidate),
            false => others.push(candidate),
        }
    }
    let mut selection = Selection::new();
    taken
        .into_iter()
        .for_each(|candidate| selection.push(candidate));
    let vital = |feature: Feature| matches!(feature, Feature::Kills(_) | Feature::Peak(_));
    let others = selection.cover(others, MOST_CASES, vital);
    let others = selection.cover(others, MOST_CASES, |feature| {
        matches!(feature, Feature::Has(_))
    });
    selection.cover(others, MOST_CASES, |_| true);

    let largest = largest.map(|index| cases[index].0.text());
    let mut suite = Vec::new();
    for pick in selection.finish() {
        let Candidate { case, features } = pick.candidate;
        OracleJudge::agree(&case)?;
        let mut named = HashSet::new();
        let own = (largest == Some(case.text()))
            .then(|| "largest".to_owned())
            .into_iter();
        let own = own.chain(pick.adds.iter().map(|&feature| weigher.name(feature)));
        let mut purposes: Vec<String> = own
            .filter(|name| named.insert(name.clone()))
            .take(12)
            .collect();
        if purposes.is_empty() {
            purposes.push(format!("fresh-{}", case.size().id()));
        }
        let killed = |feature: &Feature| match feature {
            Feature::Kills(model) => Some(oracle.mistakes()[model.mistake].id),
            _ => None,
        };
        let mut kills: Vec<&str> = features.iter().filter_map(killed).collect();
        kills.dedup();
        let answer = case.answer(Variant::Fast);
        suite.push(SuiteCase {
            case,
            answer,
            purposes,
            kills,
        });
    }
    suite.sort_by_key(|entry| entry.case.text().len());
    Ok(Suite {
        oracle,
        seed,
        cases: suite,
    })
}

impl Suite {
    /// Each case with its file name, less the ending.
    pub fn named(&self) -> impl Iterator<Item = (String, &SuiteCase)> {
        let cases = self.cases.iter().enumerate();
        cases.map(|(index, entry)| (numbered(index, self.cases.len(), &entry.purposes[0]), entry))
    }

    /// Says what each case is there for. Its name has no ending, since `oj test` refuses a folder
    /// with any ending but `.in` and `.out`.
    pub fn add_manifest(&self, folder: &mut OutputFolder) -> Result<()> {
        let describe = |(name, entry): (String, &SuiteCase)| json!({"name": name, "size": entry.case.size().id(), "purposes": entry.purposes, "kills": entry.kills});
        let cases: Vec<Value> = self.named().map(describe).collect();
        let manifest =
            json!({"problem": self.oracle.about().id, "seed": self.seed, "cases": cases});
        folder.add("manifest", format!("{manifest:#}\n"))
    }
}
