//! What can happen in a game of Baby Shark.

use super::input::{Input, MAX_FISH, MAX_SIDE};
use super::mistakes::manhattan;
use super::reference::{Reached, World, route};
use super::{BabyShark, Event, Meal, fast};
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::grid::Pos;
use crate::probe::Silent;
use crate::problem::{Game, Goal, Situation};

type S = Situation<BabyShark>;

#[rustfmt::skip]
pub(super) const SITUATIONS: &[S] = &[
    S::at("tie-by-row", "of two nearest fish, the upper one is eaten", "거리가 같은 두 물고기 중 위쪽 것을 먹습니다", |_, e| meal(e, |m| m.choice.tie_by_row)),
    S::at("tie-by-column", "of two nearest fish in one row, the left one is eaten", "같은 행에서 거리가 같은 두 물고기 중 왼쪽 것을 먹습니다", |_, e| meal(e, |m| m.choice.tie_by_column)),
    S::at("tie-upper-is-right", "the upper of two nearest fish is further right", "거리가 같은 두 물고기 중 위쪽 것이 더 오른쪽에 있습니다", |_, e| meal(e, |m| m.choice.rival_further_left)),
    S::at("tie-found-later", "a search up, left, right, down finds another nearest fish first", "상, 좌, 우, 하 순서의 BFS가 다른 최단 거리 물고기를 먼저 찾습니다", |_, e| meal(e, |m| m.choice.found_later)),
    S::at("tie-of-four", "four or more fish are equally near", "네 마리 이상이 똑같이 가깝습니다", |_, e| meal(e, |m| m.choice.nearest >= 4)),
    S::at("tie-far-away", "the nearest fish tie at distance 10 or more", "거리가 10 이상인 물고기끼리 동률입니다", |_, e| meal(e, |m| m.choice.nearest > 1 && m.distance >= 10)),
    S::at("tie-across-wide-board", "nearest fish in neighbouring rows are ten or more columns apart", "이웃한 행의 최단 거리 물고기가 열 칸 이상 떨어져 있습니다", |_, e| meal(e, |m| m.choice.rival_far_left)),
    S::at("upper-fish-one-further", "a fish that would win a tie is one step further", "동률이면 이겼을 물고기가 한 칸 더 멉니다", |_, e| meal(e, |m| m.choice.runner_up)),
    S::at("far-upper-fish-one-further", "a fish most of the board higher up is one step further", "훨씬 위쪽에 있는 물고기가 한 칸 더 멉니다", |_, e| meal(e, |m| m.choice.runner_up_far_above)),
    S::at("near-fish-long-route", "a fish that looks nearer has a longer route", "더 가까워 보이는 물고기의 경로가 더 깁니다", |_, e| meal(e, |m| m.choice.looks_nearer)),
    S::at("detour", "the route bends round larger fish", "큰 물고기를 피해 돌아갑니다", |_, e| meal(e, |m| m.distance > manhattan(e.shark.pos, m.cell))),
    S::at("passes-equal-fish", "the shark swims past a fish of its own size", "크기가 같은 물고기를 지나갑니다", |_, e| meal(e, |m| m.choice.passes_equal)),
    S::at("passes-size-6", "a shark of size 6 swims past a fish of size 6", "크기 6인 상어가 크기 6인 물고기를 지나갑니다", |_, e| e.shark.size == MAX_FISH.into() && meal(e, |m| m.choice.passes_equal)),
    S::at("passes-start", "the shark swims through its start cell", "출발 칸을 다시 지나갑니다", |_, e| meal(e, |m| m.choice.passes_start)),
    S::at("passes-eaten-cell", "the shark swims where it has eaten", "물고기를 먹었던 칸을 다시 지나갑니다", |_, e| meal(e, |m| m.choice.passes_eaten)),
    S::at("eats-above", "the shark eats the fish just above it", "바로 위의 물고기를 먹습니다", |_, e| eats_next(e, Up)),
    S::at("eats-to-the-right", "the shark eats the fish just to its right", "바로 오른쪽의 물고기를 먹습니다", |_, e| eats_next(e, Right)),
    S::at("eats-below", "the shark eats the fish just below it", "바로 아래의 물고기를 먹습니다", |_, e| eats_next(e, Down)),
    S::at("eats-to-the-left", "the shark eats the fish just to its left", "바로 왼쪽의 물고기를 먹습니다", |_, e| eats_next(e, Left)),
    S::at("eats-in-first-corner", "the shark eats on (1,1)", "(1,1)의 물고기를 먹습니다", |_, e| meal(e, |m| m.cell == Pos::default())),
    S::at("eats-in-far-corner", "the shark eats on (N,N)", "(N,N)의 물고기를 먹습니다", |i, e| eats_in_corner(e, i.side())),
    S::at("eats-on-20-20", "the shark eats on (20,20)", "(20,20)의 물고기를 먹습니다", |_, e| eats_in_corner(e, MAX_SIDE)),
    S::at("eats-size-6", "the shark eats a fish of size 6", "크기 6인 물고기를 먹습니다", |_, e| meal(e, |m| m.fish == MAX_FISH.into())),
    S::at("eats-right-after-growing", "the shark eats a fish that was its equal a meal ago", "직전까지 크기가 같던 물고기를 먹습니다", |_, e| e.shark.size > 2 && e.shark.eaten == 0 && meal(e, |m| m.fish + 1 == e.shark.size)),
    S::at("eats-while-prey-walled-off", "the shark eats while another smaller fish is out of reach", "닿을 수 없는 작은 물고기를 두고 다른 물고기를 먹습니다", |_, e| e.walled_off && e.meal.is_some()),
    S::at("grows-to-3", "the shark grows to size 3", "상어가 크기 3이 됩니다", |_, e| grows_to(e, 3)),
    S::at("grows-to-4", "the shark grows to size 4", "상어가 크기 4가 됩니다", |_, e| grows_to(e, 4)),
    S::at("grows-to-7", "the shark outgrows every fish", "상어가 모든 물고기보다 커집니다", |_, e| grows_to(e, 7)),
    S::at("eats-at-size-9", "the shark eats at size 9", "크기 9인 상어가 물고기를 먹습니다", |_, e| e.shark.size == 9 && e.meal.is_some()),
    S::at("eats-past-size-9", "the shark eats at size 10 or more", "크기 10 이상인 상어가 물고기를 먹습니다", |_, e| e.shark.size > 9 && e.meal.is_some()),
    S::at("route-longer-than-two-sides", "one route is longer than 2N", "경로 하나가 2N보다 깁니다", |i, e| meal(e, |m| m.distance > 2 * i.side() as u32)),
    S::at("route-over-127", "one route is longer than 127", "경로 하나가 127보다 깁니다", |_, e| meal(e, |m| m.distance > 127)),
    S::at("route-over-200", "one route is longer than 200", "경로 하나가 200보다 깁니다", |_, e| meal(e, |m| m.distance > 200)),
    S::at("ends-with-prey-walled-off", "the game ends with a smaller fish out of reach", "닿을 수 없는 작은 물고기를 남기고 끝납니다", |_, e| e.meal.is_none() && e.walled_off && e.shark.time > 0),
    S::at("ends-a-meal-short", "the game ends one meal before the shark would grow", "한 마리만 더 먹으면 커지는 상태에서 끝납니다", |_, e| e.meal.is_none() && e.shark.eaten + 1 == e.shark.size),
    S::over("no-fish", "there is no fish at all", "물고기가 한 마리도 없습니다", |g| fish(g.input) == 0),
    S::over("only-large-fish", "every fish is too large from the start", "처음부터 먹을 수 있는 크기의 물고기가 없습니다", |g| fish(g.input) > 0 && g.answer == 0 && !g.events[0].walled_off),
    S::over("shut-in-from-start", "there is prey, but none is ever in reach", "먹이는 있지만 처음부터 닿을 수 없습니다", |g| g.answer == 0 && g.events[0].walled_off),
    S::over("eats-every-fish", "the shark eats every fish", "모든 물고기를 먹습니다", |g| g.answer > 0 && meals(g) == fish(g.input)),
    S::over("eats-399-fish", "the shark eats 399 fish", "물고기 399마리를 먹습니다", |g| meals(g) as i32 == MAX_SIDE.pow(2) - 1),
    S::over("ends-at-size-10", "the last meal makes the shark size 10", "마지막 물고기를 먹고 크기 10이 됩니다", |g| g.events.last().is_some_and(|e| e.shark.size == 10 && e.shark.eaten == 0)),
    S::over("time-equals-cells", "the answer is exactly N*N", "답이 정확히 N*N입니다", |g| g.answer == g.input.side().pow(2).into()),
    S::over("time-over-cells", "the answer is above N*N", "답이 N*N보다 큽니다", |g| g.answer > g.input.side().pow(2).into()),
    S::over("time-over-800", "the answer is above 800, twice the most cells", "답이 최대 칸 수의 두 배인 800보다 큽니다", |g| g.answer > 800),
];

pub(super) const GOALS: &[Goal<BabyShark>] = &[
    Goal {
        id: "slowest",
        // Before every meal, a naive solution searches the board once for each smaller fish.
        height: |input| {
            let game = Game::<BabyShark>::play(input);
            let searches: usize = game.events.iter().map(|event| 1 + event.smaller).sum();
            (searches * input.fish.cells().len()) as i64
        },
    },
    Goal {
        id: "longest-game",
        height: |input| fast::play(input, &mut Silent),
    },
    Goal {
        id: "longest-route",
        height: |input| {
            let game = Game::<BabyShark>::play(input);
            let meals = game.events.iter().filter_map(|event| event.meal.as_ref());
            meals.map(|meal| meal.distance.into()).max().unwrap_or(0)
        },
    },
];

/// What a meal was chosen over, and what lies on the way to it.
#[derive(Default)]
pub(crate) struct Choice {
    /// How many fish are as near as this one, itself included.
    pub nearest: usize,
    tie_by_row: bool,
    tie_by_column: bool,
    rival_further_left: bool,
    rival_far_left: bool,
    found_later: bool,
    runner_up: bool,
    runner_up_far_above: bool,
    looks_nearer: bool,
    passes_equal: bool,
    passes_start: bool,
    passes_eaten: bool,
}

impl Choice {
    pub(super) fn of(
        input: &Input,
        world: &World,
        reached: &[Reached],
        prey: &[Reached],
        target: &Reached,
    ) -> Self {
        let mut choice = Self::default();
        let (shark, cell) = (world.shark, target.cell);
        let apparent = manhattan(shark.pos, cell);
        for rival in prey {
            if rival.distance == target.distance {
                let Pos { row, col } = rival.cell;
                choice.nearest += 1;
                choice.tie_by_row |= row != cell.row;
                choice.tie_by_column |= row == cell.row && col != cell.col;
                choice.rival_further_left |= col < cell.col;
                choice.rival_far_left |= row == cell.row + 1 && col + 10 <= cell.col;
                choice.found_later |= rival.index < target.index;
            }
            choice.runner_up |= rival.distance == target.distance + 1 && rival.cell < cell;
            choice.runner_up_far_above |=
                rival.distance == target.distance + 1 && rival.cell.row + 14 <= cell.row;
            choice.looks_nearer |= manhattan(shark.pos, rival.cell) < apparent;
        }
        for cell in route(reached, target.index) {
            choice.passes_equal |= u32::from(world.fish[cell]) == shark.size;
            choice.passes_start |= cell == input.start;
            choice.passes_eaten |= world.fish[cell] < input.fish[cell];
        }
        choice
    }
}

fn meal(event: &Event, holds: impl Fn(&Meal) -> bool) -> bool {
    event.meal.as_ref().is_some_and(holds)
}

fn eats_next(event: &Event, dir: Dir) -> bool {
    meal(event, |meal| meal.cell == event.shark.pos.step(dir))
}

fn eats_in_corner(event: &Event, side: i32) -> bool {
    meal(event, |meal| meal.cell == Pos::new(side - 1, side - 1))
}

fn grows_to(event: &Event, size: u32) -> bool {
    event.shark.size + 1 == size && meal(event, |meal| meal.grows)
}

fn fish(input: &Input) -> usize {
    input.fish.cells().iter().filter(|&&fish| fish > 0).count()
}

fn meals(game: &Game<'_, BabyShark>) -> usize {
    game.events.len() - 1
}
