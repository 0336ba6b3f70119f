//! The situations without which a solution does not fail.

use std::cmp::Reverse;

use banrye_kit::{Listing, Oracle, Text, text};

use super::samples::{Sample, Samples};
use crate::host::{Host, Stop};

const MOST_CONDITIONS: usize = 3;
/// Fewer different failures than this share situations by chance.
const LEAST_KINDS_OF_FAILURE: usize = 6;
/// Neighbours of failures that lack a condition, and must all pass.
const LEAST_CHALLENGERS: usize = 10;
const MOST_CHALLENGES: usize = 8;
/// Of the passing inputs that earlier conditions leave, the percentage that another must explain.
const LEAST_EXPLAINED: usize = 25;

/// A game meets it if it contains any of these situations.
#[derive(Clone, PartialEq)]
pub(super) struct Condition(Vec<usize>);

/// The conditions that every failure meets, the most telling first, after a try to refute each.
pub(super) async fn tested_conditions<H: Host>(
    samples: &mut Samples<'_, H>,
) -> Result<Vec<Condition>, Stop> {
    let families = families(&samples.oracle().situations());
    let (mut tested, mut untestable) = (Vec::new(), Vec::new());
    while samples.kinds_of_failure() >= LEAST_KINDS_OF_FAILURE {
        let mut candidates = necessary(&families, &samples.all);
        candidates.retain(|condition| !untestable.contains(condition));
        let mut chosen = most_telling(candidates, &samples.all);
        let Some(next) = chosen.iter().position(|it| !tested.contains(it)) else {
            return Ok(chosen);
        };
        if tested.len() + untestable.len() == MOST_CHALLENGES {
            chosen.truncate(next);
            return Ok(chosen);
        }
        let condition = chosen.swap_remove(next);
        let challengers = samples.challenge(|seen| !condition.is_met(seen)).await?;
        if challengers >= LEAST_CHALLENGERS {
            tested.push(condition);
        } else {
            untestable.push(condition);
        }
    }
    Ok(Vec::new())
}

/// Runs of situations that differ in one word, such as a direction. Most have one member.
fn families(situations: &[Listing]) -> Vec<Vec<usize>> {
    let words = |index: usize| situations[index].text.en.split(' ');
    let are_kin = |&one: &usize, &other: &usize| {
        let differing = words(one).zip(words(other)).filter(|(a, b)| a != b);
        words(one).count() == words(other).count() && differing.count() == 1
    };
    let mut families: Vec<Vec<usize>> = Vec::new();
    for index in 0..situations.len() {
        match families.last_mut() {
            Some(family) if family.iter().all(|kin| are_kin(kin, &index)) => family.push(index),
            _ => families.push(vec![index]),
        }
    }
    families
}

/// Of each family, the members that every failure contains, or else the whole if that is so of it.
fn necessary(families: &[Vec<usize>], samples: &[Sample]) -> Vec<Condition> {
    let failures = || samples.iter().filter(|sample| !sample.judged.passed());
    let holds = |condition: &Condition| failures().all(|it| condition.is_met(&it.situations));
    let of_family = |family: &Vec<usize>| {
        let members = family.iter().map(|&member| Condition(vec![member]));
        let mut found: Vec<Condition> = members.filter(holds).collect();
        if found.is_empty() {
            found.extend(Some(Condition(family.clone())).filter(holds));
        }
        found
    };
    families.iter().flat_map(of_family).collect()
}

/// Each next one is lacked by the most passing inputs that meet the earlier ones.
fn most_telling(candidates: Vec<Condition>, samples: &[Sample]) -> Vec<Condition> {
    let mut passes: Vec<&Sample> = samples.iter().filter(|it| it.judged.passed()).collect();
    let mut chosen = Vec::new();
    while chosen.len() < MOST_CONDITIONS {
        let lacking = |condition: &Condition| {
            let lacks = |sample: &&&Sample| !condition.is_met(&sample.situations);
            passes.iter().filter(lacks).count()
        };
        let best = candidates.iter().min_by_key(|it| Reverse(lacking(it)));
        let enough = LEAST_CHALLENGERS.max(passes.len() * LEAST_EXPLAINED / 100);
        let Some(best) = best.filter(|best| lacking(best) >= enough) else {
            break;
        };
        passes.retain(|sample| best.is_met(&sample.situations));
        chosen.push(best.clone());
    }
    chosen
}

impl Condition {
    fn is_met(&self, situations: &[usize]) -> bool {
        self.0.iter().any(|member| situations.contains(member))
    }

    pub fn member_in(&self, sample: &Sample) -> Option<usize> {
        let mut members = self.0.iter().copied();
        members.find(|member| sample.situations.contains(member))
    }

    pub fn sentence(&self, oracle: &dyn Oracle, samples: &[Sample]) -> Text {
        let all = oracle.situations();
        let texts = || self.0.iter().map(|&member| all[member].text);
        let what = Text {
            en: merged(texts().map(|text| &*text.en)).into(),
            ko: merged(texts().map(|text| &*text.ko)).into(),
        };
        let meeting = (samples.iter()).filter(|sample| self.is_met(&sample.situations));
        let met = meeting.clone().count();
        let failed = meeting.filter(|sample| !sample.judged.passed()).count();
        let others = samples.len() - met;
        text!(
            "It fails only where {what}: on {failed} of {met} such inputs, and on none of {others} others.",
            "이런 입력에서만 틀립니다: {what}. 그런 입력 {met}개 중 {failed}개에서 틀렸고, 나머지 {others}개는 통과했습니다.",
            what
        )
    }
}

/// Sentences that start and end alike as one: "it hits the top/left wall".
fn merged<'a>(sentences: impl Iterator<Item = &'a str>) -> String {
    let mut rests: Vec<Vec<&str>> = sentences.map(|it| it.split(' ').collect()).collect();
    let (mut start, mut end) = (Vec::new(), Vec::new());
    while (rests.iter()).all(|rest| rest.len() > 1 && rest[0] == rests[0][0]) {
        start.push(rests[0][0]);
        rests.iter_mut().for_each(|rest| _ = rest.remove(0));
    }
    while (rests.iter()).all(|rest| rest.len() > 1 && rest.last() == rests[0].last()) {
        end.insert(0, rests[0][rests[0].len() - 1]);
        rests.iter_mut().for_each(|rest| _ = rest.pop());
    }
    let middles: Vec<String> = rests.iter().map(|rest| rest.join(" ")).collect();
    let middle = middles.join("/").replace(",/", "/");
    [start, vec![&middle], end].concat().join(" ")
}

#[cfg(test)]
mod tests {
    use super::merged;

    #[test]
    fn sentences_that_differ_in_a_word_are_merged() {
        let rolls = ["it rolls north, and stops", "it rolls east, and stops"];
        assert_eq!(merged(rolls.into_iter()), "it rolls north/east, and stops");
        assert_eq!(merged(rolls.into_iter().take(1)), rolls[0]);
    }
}
