//! What can happen in a game of Baby Shark.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("tie-by-row", "of two nearest fish, the upper one is eaten", "거리가 같은 두 물고기 중 위쪽 것을 먹습니다", |_, e| tie(e, |m, other| other.cell.row != m.cell.row));
    list.at("tie-by-column", "of two nearest fish in one row, the left one is eaten", "같은 행에서 거리가 같은 두 물고기 중 왼쪽 것을 먹습니다", |_, e| tie(e, |m, other| other.cell.row == m.cell.row && other.cell.col != m.cell.col));
    list.at("tie-upper-is-right", "the upper of two nearest fish is further right", "거리가 같은 두 물고기 중 위쪽 것이 더 오른쪽에 있습니다", |_, e| tie(e, |m, other| other.cell.col < m.cell.col));
    list.at("tie-found-later", "a search up, left, right, down finds another nearest fish first", "상, 좌, 우, 하 순서의 BFS가 다른 최단 거리 물고기를 먼저 찾습니다", |_, e| tie(e, |m, other| other.index < m.index));
    list.at("tie-of-four", "four or more fish are equally near", "네 마리 이상이 똑같이 가깝습니다", |_, e| nearest(e) >= 4);
    list.at("tie-far-away", "the nearest fish tie at distance 10 or more", "거리가 10 이상인 물고기끼리 동률입니다", |_, e| meal(e, |m| m.distance >= 10) && nearest(e) > 1);
    list.at("tie-across-wide-board", "nearest fish in neighbouring rows are ten or more columns apart", "이웃한 행의 최단 거리 물고기가 열 칸 이상 떨어져 있습니다", |_, e| tie(e, |m, other| other.cell.row == m.cell.row + 1 && other.cell.col + 10 <= m.cell.col));
    list.at("upper-fish-one-further", "a fish that would win a tie is one step further", "동률이면 이겼을 물고기가 한 칸 더 멉니다", |_, e| rival(e, |m, other| other.distance == m.distance + 1 && other.cell < m.cell));
    list.at("far-upper-fish-one-further", "a fish most of the board higher up is one step further", "훨씬 위쪽에 있는 물고기가 한 칸 더 멉니다", |_, e| rival(e, |m, other| other.distance == m.distance + 1 && other.cell.row + 14 <= m.cell.row));
    list.at("near-fish-long-route", "a fish that looks nearer has a longer route", "더 가까워 보이는 물고기의 경로가 더 깁니다", |_, e| rival(e, |m, other| manhattan(e.shark.pos, other.cell) < manhattan(e.shark.pos, m.cell)));
    list.at("detour", "the route bends round larger fish", "큰 물고기를 피해 돌아갑니다", |_, e| meal(e, |m| m.distance > manhattan(e.shark.pos, m.cell)));
    list.at("passes-equal-fish", "the shark swims past a fish of its own size", "크기가 같은 물고기를 지나갑니다", |_, e| e.route.iter().any(|&(_, fish)| e.shark.size == fish.into()));
    list.at("passes-size-6", "a shark of size 6 swims past a fish of size 6", "크기 6인 상어가 크기 6인 물고기를 지나갑니다", |_, e| e.shark.size == MAX_FISH.into() && e.route.iter().any(|&(_, fish)| e.shark.size == fish.into()));
    list.at("passes-start", "the shark swims through its start cell", "출발 칸을 다시 지나갑니다", |i, e| e.route.iter().any(|&(cell, _)| cell == i.start));
    list.at("passes-eaten-cell", "the shark swims where it has eaten", "물고기를 먹었던 칸을 다시 지나갑니다", |i, e| e.route.iter().any(|&(cell, fish)| fish < i.fish[cell]));
    list.at("eats-above", "the shark eats the fish just above it", "바로 위의 물고기를 먹습니다", |_, e| eats_next(e, Up));
    list.at("eats-to-the-right", "the shark eats the fish just to its right", "바로 오른쪽의 물고기를 먹습니다", |_, e| eats_next(e, Right));
    list.at("eats-below", "the shark eats the fish just below it", "바로 아래의 물고기를 먹습니다", |_, e| eats_next(e, Down));
    list.at("eats-to-the-left", "the shark eats the fish just to its left", "바로 왼쪽의 물고기를 먹습니다", |_, e| eats_next(e, Left));
    list.at("eats-in-first-corner", "the shark eats on (1,1)", "(1,1)의 물고기를 먹습니다", |_, e| meal(e, |m| m.cell == Pos::default()));
    list.at("eats-in-far-corner", "the shark eats on (N,N)", "(N,N)의 물고기를 먹습니다", |i, e| eats_in_corner(e, i.side()));
    list.at("eats-on-20-20", "the shark eats on (20,20)", "(20,20)의 물고기를 먹습니다", |_, e| eats_in_corner(e, SIDE.max));
    list.at("eats-size-6", "the shark eats a fish of size 6", "크기 6인 물고기를 먹습니다", |_, e| eats_size(e, MAX_FISH.into()));
    list.at("eats-right-after-growing", "the shark eats a fish that was its equal a meal ago", "직전까지 크기가 같던 물고기를 먹습니다", |_, e| e.shark.size > 2 && e.shark.eaten == 0 && eats_size(e, e.shark.size - 1));
    list.at("eats-while-prey-walled-off", "the shark eats while another smaller fish is out of reach", "닿을 수 없는 작은 물고기를 두고 다른 물고기를 먹습니다", |_, e| is_walled_off(e) && e.meal.is_some());
    list.at("grows-to-3", "the shark grows to size 3", "상어가 크기 3이 됩니다", |_, e| grows_to(e, 3));
    list.at("grows-to-4", "the shark grows to size 4", "상어가 크기 4가 됩니다", |_, e| grows_to(e, 4));
    list.at("grows-to-7", "the shark outgrows every fish", "상어가 모든 물고기보다 커집니다", |_, e| grows_to(e, 7));
    list.at("eats-at-size-9", "the shark eats at size 9", "크기 9인 상어가 물고기를 먹습니다", |_, e| e.shark.size == 9 && e.meal.is_some());
    list.at("eats-past-size-9", "the shark eats at size 10 or more", "크기 10 이상인 상어가 물고기를 먹습니다", |_, e| e.shark.size > 9 && e.meal.is_some());
    list.at("route-longer-than-two-sides", "one route is longer than 2N", "경로 하나가 2N보다 깁니다", |i, e| meal(e, |m| m.distance > 2 * i.side() as u32));
    list.at("route-over-127", "one route is longer than 127", "경로 하나가 127보다 깁니다", |_, e| meal(e, |m| m.distance > 127));
    list.at("route-over-200", "one route is longer than 200", "경로 하나가 200보다 깁니다", |_, e| meal(e, |m| m.distance > 200));
    list.at("ends-with-prey-walled-off", "the game ends with a smaller fish out of reach", "닿을 수 없는 작은 물고기를 남기고 끝납니다", |_, e| e.meal.is_none() && is_walled_off(e) && e.shark.time > 0);
    list.at("ends-a-meal-short", "the game ends one meal before the shark would grow", "한 마리만 더 먹으면 커지는 상태에서 끝납니다", |_, e| e.meal.is_none() && e.shark.eaten + 1 == e.shark.size);
    list.over("no-fish", "there is no fish at all", "물고기가 한 마리도 없습니다", |g| fish(g.input) == 0);
    list.over("only-large-fish", "every fish is too large from the start", "처음부터 먹을 수 있는 크기의 물고기가 없습니다", |g| fish(g.input) > 0 && g.answer == 0 && !is_walled_off(&g.events[0]));
    list.over("shut-in-from-start", "there is prey, but none is ever in reach", "먹이는 있지만 처음부터 닿을 수 없습니다", |g| g.answer == 0 && is_walled_off(&g.events[0]));
    list.over("eats-every-fish", "the shark eats every fish", "모든 물고기를 먹습니다", |g| g.answer > 0 && meals(g) == fish(g.input));
    list.over("eats-399-fish", "the shark eats 399 fish", "물고기 399마리를 먹습니다", |g| meals(g) as i32 == SIDE.max.pow(2) - 1);
    list.over("ends-at-size-10", "the last meal makes the shark size 10", "마지막 물고기를 먹고 크기 10이 됩니다", |g| g.events.last().is_some_and(|e| e.shark.size == 10 && e.shark.eaten == 0));
    list.over("time-equals-cells", "the answer is exactly N*N", "답이 정확히 N*N입니다", |g| g.answer == g.input.side().pow(2).into());
    list.over("time-over-cells", "the answer is above N*N", "답이 N*N보다 큽니다", |g| g.answer > g.input.side().pow(2).into());
    list.over("time-over-800", "the answer is above 800, twice the most cells", "답이 최대 칸 수의 두 배인 800보다 큽니다", |g| g.answer > 800);
    // Before every meal, a naive solution searches the board once for each smaller fish.
    list.game_goal("slowest", |g| g.events.iter().map(|e| ((1 + e.smaller) * g.input.fish.cells().len()) as i64).sum());
    list.goal("longest-game", |input| fast::play(input, &mut Silent));
    list.game_goal("longest-route", |g| g.events.iter().map(|e| e.route.len() as i64).max().unwrap_or(0));
    list.answer_bound("The time is never negative.", "시간은 음수가 될 수 없습니다.", |_, seconds| seconds >= 0);
    list.cure("Make one breadth-first search from the shark for each meal, not one for each fish, and mark a cell when it is queued.", "물고기마다 탐색하지 말고, 한 마리를 먹을 때마다 상어의 위치에서 BFS를 한 번만 하세요. 방문 표시는 큐에 넣을 때 합니다.");
}

fn meal(event: &Event, holds: impl Fn(&Reached) -> bool) -> bool {
    event.meal.as_ref().is_some_and(holds)
}

/// Whether the meal and some prey in reach, which may be the meal itself, are so related.
fn rival(event: &Event, holds: impl Fn(&Reached, &Reached) -> bool) -> bool {
    meal(event, |meal| event.prey.iter().any(|it| holds(meal, it)))
}

/// Whether the meal and some prey that is equally near are so related.
fn tie(event: &Event, holds: impl Fn(&Reached, &Reached) -> bool) -> bool {
    rival(event, |meal, it| {
        it.distance == meal.distance && holds(meal, it)
    })
}

/// How many fish are as near as the meal, itself included.
pub fn nearest(event: &Event) -> usize {
    let is_as_near = |prey: &&Reached| meal(event, |meal| meal.distance == prey.distance);
    event.prey.iter().filter(is_as_near).count()
}

/// Whether some smaller fish is out of reach.
pub fn is_walled_off(event: &Event) -> bool {
    event.smaller > event.prey.len()
}

fn eats_size(event: &Event, size: u32) -> bool {
    matches!(event.route.first(), Some(&(_, fish)) if u32::from(fish) == size)
}

fn eats_next(event: &Event, dir: Dir) -> bool {
    meal(event, |meal| meal.cell == event.shark.pos.step(dir))
}

fn eats_in_corner(event: &Event, side: i32) -> bool {
    meal(event, |meal| meal.cell == Pos::new(side - 1, side - 1))
}

fn grows_to(event: &Event, size: u32) -> bool {
    event.shark.size + 1 == size && event.grows
}

fn fish(input: &Input) -> usize {
    input.fish.cells().iter().filter(|&&fish| fish > 0).count()
}

fn meals(game: &Game<Input, Event>) -> usize {
    game.events.len() - 1
}
