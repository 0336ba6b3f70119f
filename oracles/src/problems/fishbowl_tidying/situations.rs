//! What can happen while fishbowls are tidied.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    let counts = numbers(FOURS.all().map(|fours| 4 * fours));
    list.at_each(&counts, "rolls-{}-bowls", "the last turn of a roll of {} bowls counts", "어항 {}개를 말 때 마지막 회전이 답에 영향을 줍니다", |i, e, bowls| i.fish.len() == bowls && matches!(e, Event::Rolls { height, singles } if singles < height));
    list.at("roll-fits-exactly", "the roll leaves no single bowl", "말고 나면 바닥에 남는 어항이 없습니다", |_, e| matches!(e, Event::Rolls { singles: 0, .. }));
    list.at("roll-one-bowl-short", "one more single bowl would allow another turn", "바닥에 어항이 하나만 더 있으면 한 번 더 말 수 있습니다", |_, e| matches!(e, Event::RollEnds { needs, singles } if singles + 1 == *needs));
    list.at("feeds-several", "several bowls have the fewest fish", "물고기가 가장 적은 어항이 여럿입니다", |_, e| matches!(e, Event::Feeds { bowls: 2.., .. }));
    list.at("feeds-all-but-one", "all bowls but one are fed", "한 어항만 빼고 모두에 물고기를 넣습니다", |i, e| matches!(e, Event::Feeds { bowls, .. } if bowls + 1 == i.fish.len()));
    list.at("feeds-at-one-over", "a tidying begins at a difference of K + 1", "차이가 K + 1일 때 정리를 시작합니다", |i, e| matches!(e, Event::Feeds { spread, .. } if *spread == i.allowed + 1));
    list.at_each(&WAYS, "rolled-fish-go-{}", "fish go {} among the rolled bowls", "말아 올린 어항에서 물고기가 {}으로 옮겨집니다", |_, e, way| levels(e, |l| !l.is_folded && l.ways[way as usize]));
    list.at_each(&WAYS, "folded-fish-go-{}", "fish go {} among the folded bowls", "접은 어항에서 물고기가 {}으로 옮겨집니다", |_, e, way| levels(e, |l| l.is_folded && l.ways[way as usize]));
    list.at("singles-exchange", "fish go from one single bowl to another", "바닥에 남은 어항끼리 물고기를 주고받습니다", |_, e| levels(e, |l| l.among_singles));
    list.at("differ-by-4", "neighbours differ by 4, the most that moves no fish", "이웃한 어항의 차이가 4여서 물고기가 옮겨지지 않습니다", |_, e| levels(e, |l| l.by_four));
    list.at("differ-by-5", "neighbours differ by 5, the least that moves a fish", "이웃한 어항의 차이가 5여서 한 마리가 옮겨집니다", |_, e| levels(e, |l| l.by_five));
    list.over("only-feeding-helps", "in several tidyings no fish moves at all", "여러 번 정리하는 동안 물고기가 한 마리도 옮겨지지 않습니다", |g| g.answer > 1 && !g.has(|e| levels(e, |l| l.moved > 0)));
    list.over("one-tidying", "one tidying is enough", "한 번만 정리하면 됩니다", |g| g.answer == 1);
    list.over("ends-at-k", "tidying ends at a difference of exactly K, above 0", "0보다 큰 K와 차이가 정확히 같아지며 끝납니다", |g| g.input.allowed > 0 && last_spread(g) == Some(g.input.allowed));
    list.over("ends-below-k", "tidying ends at a difference below K", "차이가 K보다 작아지며 끝납니다", |g| last_spread(g) < Some(g.input.allowed));
    list.over("ends-level", "all the bowls end with the same count", "모든 어항의 물고기 수가 같아지며 끝납니다", |g| last_spread(g) == Some(0));
    list.over("ends-at-10000", "every bowl ends with 10000", "모든 어항이 10000마리가 되며 끝납니다", |g| last_spread(g) == Some(0) && g.has(|e| matches!(e, Event::Feeds { fewest, .. } if fewest + 1 == MAX_FISH)));
    list.over("widest-start", "the bowls begin with 1 and with 10000", "처음에 1마리인 어항과 10000마리인 어항이 있습니다", |g| spread(&g.input.fish) == MAX_FISH - 1);
    list.goal("slowest", |input| fast::play(input, &mut Silent) * input.fish.len() as i64);
    list.answer_bound("The answer is never negative.", "답은 음수가 될 수 없습니다.", |_, answer| answer >= 0);
    list.cure(
        "Few tidyings are ever needed, so look for a loop that never ends: the test must be max - min <= K, and levelling must keep the number of fish.",
        "정리 횟수는 많지 않으므로 끝나지 않는 반복을 찾아보세요. 종료 조건은 최댓값 - 최솟값 <= K이고, 조절 전후로 물고기의 총수가 같아야 합니다.",
    );
}

fn levels(event: &Event, holds: impl Fn(&Levelling) -> bool) -> bool {
    matches!(event, Event::Levels(levelling) if holds(levelling))
}

fn last_spread(game: &Game<Input, Event>) -> Option<i32> {
    match game.events.last()? {
        Event::Flattens { spread } => *spread,
        _ => None,
    }
}
