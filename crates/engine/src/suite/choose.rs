//! Chooses a suite: the fewest cases with the most features, from the corpus and from the seed.

use std::collections::HashSet;

use banrye_kit::{Case, Choices, Oracle, Size, TapedCase, Variant};

use crate::catalogue::BuiltIn;
use crate::host::Stop;
use crate::judge::OracleJudge;
use crate::mine::{Candidate, CostlyTest, Feature, FeatureExtractor, Pick, Proceed, Selection};

const MOST_CASES: usize = 100;
const MOST_PURPOSES: usize = 12;
/// For each size, how many fresh candidates there are, and how many of them are taken whatever they
/// cover. Those keep a solution from passing on the shipped corpus alone.
const FRESH: [(Size, usize, usize); 3] = [
    (Size::Small, 60, 2),
    (Size::Medium, 30, 4),
    (Size::Max, 24, 8),
];

pub struct Suite {
    pub oracle: &'static dyn Oracle,
    pub seed: u64,
    /// Shortest first.
    pub cases: Vec<SuiteCase>,
}

pub struct SuiteCase {
    pub case: Case,
    pub answer: String,
    /// What no other case of the suite was chosen for, the most notable first. Never empty.
    pub purposes: Vec<String>,
    /// The ids of the mistakes that fail on it.
    pub kills: Vec<&'static str>,
}

/// A case that the suite may take.
struct Entrant {
    case: Case,
    /// Whether it is taken whatever it covers.
    is_sure: bool,
}

pub fn choose(problem: &BuiltIn, seed: u64, proceed: Proceed<'_>) -> Result<Suite, Stop> {
    let oracle = problem.oracle;
    let entrants = entrants(problem, seed);
    let highest = |height: &dyn Fn(&Case) -> i64| {
        let cases = entrants.iter().map(|entrant| &entrant.case);
        cases
            .max_by_key(|case| height(case))
            .map(|case| case.text())
    };
    let largest = highest(&|case| case.text().len() as i64);
    let goals = 0..oracle.goals().len();
    let peaks: Vec<Option<&str>> = goals
        .map(|goal| highest(&|case| case.height(goal)))
        .collect();

    let extractor = FeatureExtractor::new(oracle);
    let mut witnessed: HashSet<Feature> = HashSet::new();
    let (mut selection, mut others) = (Selection::default(), Vec::new());
    for Entrant { case, is_sure } in &entrants {
        proceed()?;
        // Testing what a large case's answer depends on is slow, so one witness is enough.
        let wanted = |test: CostlyTest| match test {
            CostlyTest::For(feature @ Feature::Has(_)) => !witnessed.contains(&feature),
            CostlyTest::For(feature) => feature.is_kill(),
            CostlyTest::AllLapses(_) => false,
        };
        let taped = TapedCase::new(oracle, case.clone());
        let mut features = extractor.extract(&taped, &case.observe(), wanted);
        witnessed.extend(&features);
        let topped = (0..peaks.len()).filter(|&goal| peaks[goal] == Some(case.text()));
        features.extend(topped.map(Feature::Peak));
        let candidate = Candidate {
            case: taped.case,
            features,
        };
        if *is_sure || largest == Some(case.text()) {
            selection.push(candidate);
        } else {
            others.push(candidate);
        }
    }
    let is_vital = |feature: Feature| matches!(feature, Feature::Kills(_) | Feature::Peak(_));
    let others = selection.cover(others, MOST_CASES, is_vital);
    let others = selection.cover(others, MOST_CASES, |feature| {
        matches!(feature, Feature::Has(_))
    });
    selection.cover(others, MOST_CASES, |_| true);

    let mut cases = Vec::new();
    for pick in selection.finish() {
        OracleJudge::agree(&pick.candidate.case)?;
        let is_largest = largest == Some(pick.candidate.case.text());
        cases.push(describe(oracle, pick, is_largest));
    }
    cases.sort_by_key(|chosen| chosen.case.text().len());
    Ok(Suite {
        oracle,
        seed,
        cases,
    })
}

/// The corpus and then fresh cases, all different.
fn entrants(problem: &BuiltIn, seed: u64) -> Vec<Entrant> {
    let stored = problem.corpus().map(|case| Entrant {
        case,
        is_sure: false,
    });
    let mut entrants: Vec<Entrant> = stored.collect();
    let (mut choices, shapes) = (Choices::seeded(seed), problem.oracle.shapes().len());
    for (size, count, sure) in FRESH {
        entrants.extend((0..count).map(|index| {
            Entrant {
                case: problem
                    .oracle
                    .generate((index + 1) % shapes, size, &mut choices),
                is_sure: index < sure,
            }
        }));
    }
    let mut texts = HashSet::new();
    entrants.retain(|entrant| texts.insert(entrant.case.text().to_owned()));
    entrants
}

fn describe(oracle: &dyn Oracle, pick: Pick, is_largest: bool) -> SuiteCase {
    let Candidate { case, features } = pick.candidate;
    let mut purposes = Vec::from_iter(is_largest.then(|| "largest".to_owned()));
    for name in pick.adds.iter().map(|feature| feature.name(oracle)) {
        if purposes.len() == MOST_PURPOSES {
            break;
        }
        if !purposes.contains(&name) {
            purposes.push(name);
        }
    }
    if purposes.is_empty() {
        purposes.push(format!("fresh-{}", case.size().id()));
    }
    let killed = |feature: &Feature| match feature {
        Feature::Kills(model) => Some(oracle.mistakes()[model.mistake].id),
        _ => None,
    };
    let mut kills: Vec<&str> = features.iter().filter_map(killed).collect();
    kills.dedup();
    SuiteCase {
        answer: case.answer(Variant::Fast),
        case,
        purposes,
        kills,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suite::Gaps;

    #[test]
    fn a_suite_kills_what_its_corpus_does_and_adds_fresh_cases_of_its_seed() {
        let oracle = banrye_oracles::find("snake").unwrap();
        let problem = BuiltIn::new(oracle, ["2\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n"]);
        let [one, other] = [1, 2].map(|seed| choose(&problem, seed, &|| Ok(())).unwrap().cases);
        assert_ne!(
            one.last().unwrap().case.text(),
            other.last().unwrap().case.text()
        );
        assert!(one.len() <= MOST_CASES && one.is_sorted_by_key(|chosen| chosen.case.text().len()));
        assert!(one.iter().any(|chosen| chosen.purposes[0] == "largest"));

        let mut gaps = Gaps::all(oracle);
        let survives = |gaps: &Gaps| {
            let mut survivors = gaps.surviving_mistakes().into_iter();
            survivors.any(|survivor| oracle.mistakes()[survivor.mistake].id == "start-unmarked")
        };
        assert!(survives(&gaps));
        for chosen in &one {
            gaps.fill(&chosen.case);
        }
        assert!(!survives(&gaps));
    }
}
