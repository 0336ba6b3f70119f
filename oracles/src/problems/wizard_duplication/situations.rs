//! What can happen in a game of Duplication.

use super::*;

/// The most moves of single fish that the `slowest` goal asks for: about those of a game that
/// doubles up to the limit. Accepted solutions that move fish one by one manage that.
const ENOUGH_WORK: i64 = 2 * MAX_TOTAL;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&WAYS8, "fish-swims-{}", "a fish swims {}", "물고기가 {}으로 움직입니다", |_, e, way| swim(e, |s| s.ways[way as usize]));
    list.at_each(&numbers([1, 4, 6, 7_usize]), "fish-turns-{}-eighths", "a fish swims after turning {} of 8 eighths", "물고기가 {}번 돈 뒤에 움직입니다", |_, e, turns| swim(e, |s| s.turns[turns]));
    list.at("fish-trapped", "a fish cannot swim", "움직이지 못하는 물고기가 있습니다", |_, e| swim(e, |s| s.trapped > 0));
    list.at("turns-from-shark", "only the shark keeps a fish out of a cell", "상어 때문에 물고기가 방향을 바꿉니다", |_, e| swim(e, |s| s.turns_from_shark));
    list.at("turns-from-fresh-smell", "a fish turns from the last round's smell", "직전 연습의 냄새 때문에 물고기가 방향을 바꿉니다", |_, e| swim(e, |s| s.turns_from_smell[2]));
    list.at("turns-from-old-smell", "a fish turns from a smell that is about to vanish", "곧 사라질 냄새 때문에 물고기가 방향을 바꿉니다", |_, e| swim(e, |s| s.turns_from_smell[1]));
    list.at("leaves-smell", "a fish swims out of a cell that smells", "물고기가 냄새 나는 칸에서 빠져나갑니다", |_, e| swim(e, |s| s.leaves_smell));
    list.at("leaves-shark", "a fish swims out of the shark's cell", "물고기가 상어가 있는 칸에서 빠져나갑니다", |_, e| swim(e, |s| s.leaves_shark));
    list.at_each(&WAYS, "shark-starts-{}", "the shark's first step is {}", "상어의 첫 걸음이 {}입니다", |_, e, way| hunt(e, |h| h.start.step(way) == h.walk[0]));
    list.at_each(&numbers(1..=3_usize), "tie-at-step-{}", "step {} decides between walks that eat as many", "먹는 수가 같은 경로가 {}번째 걸음에서 갈립니다", |_, e, step| hunt(e, |h| h.tie_at == Some(step - 1) && h.meals != [0; 3]));
    list.at("no-prey", "the shark can reach no fish", "상어가 먹을 수 있는 물고기가 없습니다", |_, e| hunt(e, |h| h.meals == [0; 3]));
    list.at("no-prey-on-top-row", "the shark can reach no fish, and cannot start upwards", "먹을 물고기가 없고 상어가 맨 윗행에 있습니다", |_, e| hunt(e, |h| h.meals == [0; 3] && h.start.row == 0));
    list.at("eats-on-three-cells", "the shark eats with each of its steps", "상어가 세 걸음 모두에서 먹습니다", |_, e| hunt(e, |h| !h.meals.contains(&0)));
    list.at("passes-empty-cell", "the shark eats, and enters a cell without fish too", "상어가 물고기를 먹으면서 빈칸도 지납니다", |_, e| hunt(e, |h| h.meals[0] == 0 && h.meals != [0; 3]));
    list.at("enters-cell-twice", "the shark returns to a cell where it has just eaten", "상어가 방금 먹은 칸으로 돌아옵니다", |_, e| hunt(e, |h| h.walk[0] == h.walk[2] && h.meals[0] > 0));
    list.at("returns-to-start", "the shark passes its starting cell", "상어가 출발한 칸을 다시 지납니다", |_, e| hunt(e, |h| h.walk[1] == h.start));
    list.at("eats-on-start", "the shark eats fish that are trapped on its starting cell", "상어가 출발한 칸에 갇힌 물고기를 먹습니다", |_, e| hunt(e, |h| h.walk[1] == h.start && h.meals[1] > 0));
    list.at("renews-smell", "the shark eats on a cell that still smells", "냄새가 남은 칸에서 상어가 또 먹습니다", |_, e| hunt(e, |h| h.renews_smell));
    list.at("copy-under-shark", "a copy appears on the shark's cell", "상어가 있는 칸에 복제가 생깁니다", |_, e| matches!(e, Event::Copies(Copying { under_shark: true, .. })));
    list.at("copy-on-smell", "a copy appears on a cell that smells", "냄새 나는 칸에 복제가 생깁니다", |_, e| matches!(e, Event::Copies(Copying { on_smell: true, .. })));
    list.over("twins", "two fish start on one cell with one direction", "칸과 방향이 같은 물고기 두 마리로 시작합니다", |g| (1..g.input.fish.len()).any(|at| g.input.fish[..at].contains(&g.input.fish[at])));
    list.over("all-swimmers-eaten", "in several rounds the shark eats every fish that swam", "여러 번의 연습에서 상어가 매번 물고기를 모두 먹습니다", |g| g.input.rounds > 2 && g.answer == g.input.fish.len() as i64);
    list.over("hundred-rounds", "the fish multiply, and last 100 rounds", "물고기가 늘어나면서 연습을 100번 합니다", |g| g.input.rounds == ROUNDS.max && g.answer > g.input.fish.len() as i64);
    list.over("meal-over-32767", "the shark eats more than 32767 on one cell", "상어가 한 칸에서 32767마리 넘게 먹습니다", |g| g.has(|e| hunt(e, |h| h.meals.iter().any(|&meal| meal > i16::MAX.into()))));
    list.over("over-900000", "more than 900000 fish are left", "물고기가 900000마리 넘게 남습니다", |g| g.answer > 900_000);
    list.goal("slowest", work);
    list.answer_bound("The answer is from M to 1000000.", "답은 M 이상 1000000 이하입니다.", |input, answer| (input.fish.len() as i64..=MAX_TOTAL).contains(&answer));
    list.cure(
        "There can be a million fish. Keep a count for each cell and direction, and move each count at once.",
        "물고기는 백만 마리까지 늘어납니다. 칸과 방향마다 마릿수만 세어 두고 한꺼번에 옮기세요.",
    );
}

/// A naive solution moves and copies every fish in every round.
fn work(input: &Input) -> i64 {
    let mut state = State::start(input);
    let fish = (0..input.rounds).map(|_| {
        let before = state.total();
        reference::round(&mut state);
        before
    });
    ENOUGH_WORK - fish.sum::<i64>().abs_diff(ENOUGH_WORK) as i64
}

fn swim(event: &Event, holds: impl Fn(&Swim) -> bool) -> bool {
    matches!(event, Event::Swims(swim) if holds(swim))
}

fn hunt(event: &Event, holds: impl Fn(&Hunt) -> bool) -> bool {
    matches!(event, Event::Hunts(hunt) if holds(hunt))
}
