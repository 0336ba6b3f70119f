//! What can happen in a year of Tree Investment.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("exact-meal", "a tree takes a cell's last nutrient", "나무가 칸의 양분을 남김없이 먹습니다", |_, e| spring(e, |s| s.has_exact_meal));
    list.at("starves-by-one", "a tree dies for want of 1 nutrient", "양분이 1 모자라서 나무가 죽습니다", |_, e| spring(e, |s| s.has_near_miss));
    list.at("twins-part", "of trees of one age on a cell, some feed and some die", "한 칸의 나이가 같은 나무 중 일부만 살아남습니다", |_, e| spring(e, |s| s.has_split_cohort));
    list.at("three-die-together", "three trees or more die on one cell", "한 칸에서 세 그루 이상이 죽습니다", |_, e| spring(e, |s| s.most_dead_on_a_cell > 2));
    list.at("seedling-dies", "only seedlings die, and give nothing back", "나이 1인 나무만 죽어서 양분이 남지 않습니다", |_, e| spring(e, |s| s.dead > 0 && s.compost == 0));
    list.at_each(&WAYS8, "seeds-{}", "a seed goes {}", "{} 칸으로 번식합니다", |_, e, dir| autumn(e, |a| a.lands[dir as usize]));
    list.at_each(&SIDES, "seeds-at-{}-edge", "a tree at the {} edge seeds", "{} 가장자리의 나무가 번식합니다", |_, e, side| autumn(e, |a| a.falls_off[2 * side as usize]));
    list.at("several-parents", "several trees of one cell seed together", "한 칸의 나무 여러 그루가 함께 번식합니다", |_, e| autumn(e, |a| a.most_parents_on_a_cell > 1));
    list.over("seeds-in-last-autumn", "seedlings of the last autumn count", "마지막 가을에 생긴 나무가 답에 들어갑니다", |g| g.events.last().is_some_and(|e| autumn(e, |a| a.seedlings > 0)));
    list.over("dies-in-last-spring", "a tree dies in the last spring", "마지막 봄에 나무가 죽습니다", |g| spring(&g.events[g.events.len() - 2], |s| s.dead > 0));
    list.over("dies-out", "all trees are dead before the last year", "마지막 해가 오기 전에 나무가 모두 죽습니다", |g| g.has(|e| spring(e, |s| s.fed + s.dead == 0)));
    list.over("one-cell", "the field is one cell, and its tree seeds nowhere", "땅이 한 칸뿐이라 번식할 곳이 없습니다", |g| g.answer == 1 && g.has(|e| autumn(e, |a| a.parents > 0 && a.seedlings == 0)));
    list.over("seeds-at-fifteen", "a tree lives to seed at age 15", "나무가 15살까지 살아 번식합니다", |g| g.answer > 1 && g.has(|e| spring(e, |s| s.oldest_fed >= 14)));
    list.over("age-over-127", "a tree lives past age 127", "나무가 127살을 넘깁니다", |g| g.answer > 0 && g.has(|e| spring(e, |s| s.oldest_fed > 127)));
    list.over("hundred-die-together", "over 100 trees die on one cell", "한 칸에서 100그루 넘게 죽습니다", |g| g.has(|e| spring(e, |s| s.most_dead_on_a_cell > 100)));
    list.goal("slowest", |input| fast::trees_and_work(input, &mut Silent).1);
    list.goal("largest-answer", |input| fast::play(input, &mut Silent));
    list.answer_bound("A number of trees is never negative.", "나무의 수는 음수가 될 수 없습니다.", |_, n| n >= 0);
    list.cure("Do not sort, and use no heap: seedlings are always the youngest, so each cell's list stays in order. Faster still, keep a count for each age.", "정렬이나 힙은 필요 없습니다. 새 나무가 항상 가장 어리므로 칸별 목록의 순서가 유지됩니다. 나이별 그루 수만 저장하면 더 빠릅니다.");
}

fn spring(event: &Event, holds: impl Fn(&Spring) -> bool) -> bool {
    matches!(event, Event::Spring(spring) if holds(spring))
}

fn autumn(event: &Event, holds: impl Fn(&Autumn) -> bool) -> bool {
    matches!(event, Event::Autumn(autumn) if holds(autumn))
}
