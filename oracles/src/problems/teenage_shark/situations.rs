//! What can happen anywhere in the search of Teenage Shark.

use super::{Event::*, *};

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&WAYS8, "swims-{}", "a fish swims {} without turning", "물고기가 돌지 않고 {}으로 갑니다", |_, e, way| matches!(*e, Swim { dir, turns: 0, .. } if dir == way));
    list.at_each(&WAYS8, "avoids-shark-{}", "a fish that faces {} turns away from the shark", "{}을 보던 물고기가 상어를 피해 돕니다", |_, e, way| matches!(*e, Swim { fish, avoids_shark: true, .. } if fish.dir == way));
    list.at_each(&numbers(1..=6), "turns-{}-times", "a fish turns {} times", "물고기가 {}번 돕니다", |_, e, count| matches!(*e, Swim { turns, .. } if turns == count));
    list.at_each(&numbers([1, FISH]), "fish-{}-swims", "fish {} moves", "{}번 물고기가 움직입니다", |_, e, number| matches!(*e, Swim { fish, .. } if fish.number == number));
    list.at("turn-wraps", "a fish turns from direction 8 to direction 1", "물고기가 8번 방향에서 1번 방향으로 돕니다", |_, e| matches!(*e, Swim { fish, turns, .. } if (0..turns).any(|turn| fish.dir.turned(-turn) == Dir8::UpRight)));
    list.at("enters-empty-cell", "a fish goes to an empty cell", "물고기가 빈칸으로 갑니다", |_, e| matches!(e, Swim { other: None, .. }));
    list.at("turns-into-empty-cell", "a fish turns, and goes to an empty cell", "물고기가 돌아서 빈칸으로 갑니다", |_, e| matches!(e, Swim { other: None, turns: 1.., .. }));
    list.at("enters-first-cell", "a fish goes to the cell where the shark began", "물고기가 상어가 처음 있던 칸으로 갑니다", |_, e| matches!(*e, Swim { from, dir, .. } if from + dir.offset() == Pos::default()));
    list.at("pushes-later-fish", "a fish displaces one that has yet to move", "물고기가 아직 움직이지 않은 물고기를 밀어냅니다", |_, e| matches!(*e, Swim { fish, other: Some(other), .. } if other.number > fish.number));
    list.at("pushes-earlier-fish", "a fish displaces one that has moved", "물고기가 이미 움직인 물고기를 밀어냅니다", |_, e| matches!(*e, Swim { fish, other: Some(other), .. } if other.number < fish.number));
    list.at_each(&WAYS8, "shark-goes-{}", "the shark goes {}", "상어가 {}으로 갑니다", |_, e, dir| matches!(*e, Prey { way, .. } if way == dir));
    list.at_each(&WAYS8, "shark-crosses-{}", "the shark goes three cells {}", "상어가 {}으로 세 칸을 갑니다", |_, e, dir| matches!(*e, Prey { way, distance: 3, .. } if way == dir));
    list.at_each(&numbers(1..=2), "over-{}-empty", "the shark passes {} empty cells", "상어가 빈칸 {}개를 지나갑니다", |_, e, count| matches!(*e, Prey { empties, .. } if empties == count));
    list.over_each(&numbers(0..=3), "ends-before-{}-empty", "the best game ends with {} empty cells ahead of the shark", "최선의 게임이 상어 앞에 빈칸 {}개를 남기고 끝납니다", |g, count| best_ends(g).all(|(meals, ahead)| meals > 1 && ahead == count));
    list.over_each(&numbers([1, 2, 3, 8, 10, 12, 14]), "meals-{}", "the best game has {} meals", "최선의 게임에서 물고기 {}마리를 먹습니다", |g, count| best_ends(g).all(|(meals, _)| meals == count));
    list.over("longest-is-not-best", "a longer game scores less than the best one", "더 많이 먹는 게임이 최선의 게임보다 점수가 낮습니다", |g| g.has(|e| matches!(*e, End { meals, .. } if best_ends(g).all(|(best, _)| best < meals))));
    list.over("answer-1", "the shark eats only fish 1", "상어가 1번 물고기만 먹습니다", |g| g.answer == 1);
    list.goal("slowest", |sea| { let mut rounds = Rounds(0); fast::play(sea, &mut rounds); rounds.0 });
    list.goal("largest-answer", |sea| fast::play(sea, &mut Silent));
    list.answer_bound("The answer is at least the number of the first fish, and at most 136.", "답은 처음 먹는 물고기의 번호 이상이고 136 이하입니다.", |sea, answer| (sea[Pos::default()].number.into()..=SCORE.max).contains(&answer));
    list.cure("The search is small, so look for a loop that never ends: a fish that turns for ever, or a shark that does not remove its meal.", "탐색 자체는 작습니다. 물고기가 끝없이 돌거나 상어가 먹은 물고기를 지우지 않는 등, 끝나지 않는 반복이 있는지 살펴보세요.");
}

/// Of each game with the best score, its meals and the cells ahead at its end.
fn best_ends(game: &Game<Input, Event>) -> impl Iterator<Item = (usize, usize)> {
    game.events.iter().filter_map(|event| match *event {
        End {
            meals,
            score,
            ahead,
        } if score == game.answer => Some((meals, ahead)),
        _ => None,
    })
}

/// Counts the rounds of a search.
struct Rounds(i64);

impl Checkpoints<State> for Rounds {
    fn checkpoint(&mut self, _step: u64, _state: impl FnOnce() -> State) {
        self.0 += 1;
    }
}
