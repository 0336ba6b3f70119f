//! What can happen in a game of Snake.

use super::input::{Input, LAST_SECOND, MAX_APPLES, MAX_TURNS, START, Side};
use super::{Event, Snake, What};
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::grid::Pos;
use crate::probe::Silent;
use crate::problem::{Game, Goal, Situation};

type S = Situation<Snake>;

#[rustfmt::skip]
pub(super) const SITUATIONS: &[S] = &[
    S::at("bites-start-cell", "the snake bites its start cell before the tail has left it", "꼬리가 아직 출발 칸에 있을 때 그 칸에 부딪힙니다", |_, e| bites(e) && e.cell == START && e.second as usize == e.length),
    S::at("bites-tail", "the snake bites the very tip of its tail", "꼬리 끝에 부딪힙니다", |_, e| e.what == What::Bites { from_tail: 0 }),
    S::at("bites-next-to-tail", "the snake bites the cell next to its tail", "꼬리 바로 앞 칸에 부딪힙니다", |_, e| e.what == What::Bites { from_tail: 1 }),
    S::at("bites-middle", "the snake bites the middle of its body", "몸통 중간에 부딪힙니다", |_, e| matches!(e.what, What::Bites { from_tail: 2.. })),
    S::at("bites-apple-cell", "the snake bites a cell on which it ate", "사과를 먹었던 칸에서 몸에 부딪힙니다", |i, e| bites(e) && i.apples.contains(&e.cell)),
    S::at("bites-plain-cell", "the snake bites a cell that never held an apple", "사과가 없던 칸에서 몸에 부딪힙니다", |i, e| bites(e) && e.cell != START && !i.apples.contains(&e.cell)),
    S::at("bites-moving-up", "the snake bites itself moving up", "위로 가다가 몸에 부딪힙니다", |_, e| bites(e) && e.heading == Up),
    S::at("bites-moving-right", "the snake bites itself moving right", "오른쪽으로 가다가 몸에 부딪힙니다", |_, e| bites(e) && e.heading == Right),
    S::at("bites-moving-down", "the snake bites itself moving down", "아래로 가다가 몸에 부딪힙니다", |_, e| bites(e) && e.heading == Down),
    S::at("bites-moving-left", "the snake bites itself moving left", "왼쪽으로 가다가 몸에 부딪힙니다", |_, e| bites(e) && e.heading == Left),
    S::at("bites-after-last-turn", "the snake bites itself after its last turn", "마지막 방향 전환 뒤에 몸에 부딪힙니다", |i, e| bites(e) && i.turns.iter().all(|turn| turn.second < e.second)),
    S::at("bites-at-far-edge", "the snake bites itself in the last row or column", "마지막 행이나 열에서 몸에 부딪힙니다", |i, e| bites(e) && e.cell.row.max(e.cell.col) == i.side - 1),
    S::at("bites-late", "the snake bites itself after second 5000", "5000초가 지난 뒤에 몸에 부딪힙니다", |_, e| bites(e) && e.second > 5000),
    S::at("longest-bites-tail-end", "a snake of the greatest length bites one of its last two cells", "최대 길이의 뱀이 꼬리 쪽 두 칸 중 하나에 부딪힙니다", |_, e| e.length > MAX_APPLES && matches!(e.what, What::Bites { from_tail: 0 | 1 })),
    S::at("longest-follows-tail", "a snake of the greatest length just misses its tail", "최대 길이의 뱀이 꼬리를 아슬아슬하게 피합니다", |_, e| e.length > MAX_APPLES && e.what == What::FollowsTail),
    S::at("follows-tail", "the head enters the cell that the tail has just left", "꼬리가 방금 떠난 칸으로 머리가 들어갑니다", |_, e| e.what == What::FollowsTail),
    S::at("returns-to-start", "the snake passes its start cell again", "출발 칸을 다시 지나갑니다", |_, e| e.what == What::Returns && e.cell == START),
    S::at("returns-to-eaten-apple", "the snake passes a cell whose apple it has eaten", "사과를 이미 먹은 칸을 다시 지나갑니다", |_, e| e.what == What::Returns && e.cell != START),
    S::at("hits-top-wall", "the snake hits the top wall", "위쪽 벽에 부딪힙니다", |_, e| hits_wall(e, Up)),
    S::at("hits-right-wall", "the snake hits the right wall", "오른쪽 벽에 부딪힙니다", |_, e| hits_wall(e, Right)),
    S::at("hits-bottom-wall", "the snake hits the bottom wall", "아래쪽 벽에 부딪힙니다", |_, e| hits_wall(e, Down)),
    S::at("hits-left-wall", "the snake hits the left wall", "왼쪽 벽에 부딪힙니다", |_, e| hits_wall(e, Left)),
    S::at("dies-as-turn-is-due", "the snake dies in a second that has a turn", "방향 전환이 예정된 시각에 게임이 끝납니다", |i, e| (bites(e) || e.what == What::HitsWall) && turns_in(i, e.second)),
    S::at("eats-in-first-second", "the snake eats in the first second", "1초에 바로 사과를 먹습니다", |_, e| eats(e) && e.second == 1),
    S::at("eats-and-turns", "the snake eats and turns in one second", "같은 시각에 사과를 먹고 방향을 바꿉니다", |i, e| eats(e) && turns_in(i, e.second)),
    S::at("eats-first-listed-apple", "the snake eats the first apple of the list", "목록의 첫 사과를 먹습니다", |i, e| eats(e) && i.apples.first() == Some(&e.cell)),
    S::at("eats-last-listed-apple", "the snake eats the last apple of the list", "목록의 마지막 사과를 먹습니다", |i, e| eats(e) && i.apples.last() == Some(&e.cell)),
    S::at("eats-in-far-corner", "the snake eats on (N,N)", "(N,N)의 사과를 먹습니다", |i, e| eats(e) && e.cell == Pos::new(i.side - 1, i.side - 1)),
    S::at("eats-after-last-turn", "the snake eats after its last turn", "마지막 방향 전환 뒤에 사과를 먹습니다", |i, e| eats(e) && i.turns.iter().all(|turn| turn.second < e.second)),
    S::at("eats-moving-up", "the snake eats moving up", "위로 가며 사과를 먹습니다", |_, e| eats(e) && e.heading == Up),
    S::at("eats-moving-right", "the snake eats moving right", "오른쪽으로 가며 사과를 먹습니다", |_, e| eats(e) && e.heading == Right),
    S::at("eats-moving-down", "the snake eats moving down", "아래로 가며 사과를 먹습니다", |_, e| eats(e) && e.heading == Down),
    S::at("eats-moving-left", "the snake eats moving left", "왼쪽으로 가며 사과를 먹습니다", |_, e| eats(e) && e.heading == Left),
    S::at("turns-in-first-second", "the snake turns in the first second", "1초에 바로 방향을 바꿉니다", |_, e| turn(e).is_some() && e.second == 1),
    S::at("turns-twice-running", "the snake turns in two seconds running", "2초 연속으로 방향을 바꿉니다", |i, e| turn(e).is_some() && turns_in(i, e.second - 1)),
    S::at("saved-by-turn", "a turn saves the snake at the last moment", "부딪히기 직전에 방향을 바꿉니다", |_, e| matches!(e.what, What::Turns { saved: true, .. })),
    S::at("takes-last-turn", "the snake lives to take its last turn", "마지막 방향 전환까지 수행합니다", |i, e| matches!(e.what, What::Turns { index, .. } if index + 1 == i.turns.len())),
    S::at("takes-hundredth-turn", "the snake lives to take a hundredth turn", "100번째 방향 전환까지 수행합니다", |_, e| matches!(e.what, What::Turns { index, .. } if index + 1 == MAX_TURNS)),
    S::at("turns-very-late", "the snake turns after second 9800", "9800초가 지난 뒤에 방향을 바꿉니다", |_, e| turn(e).is_some() && e.second > 9800),
    S::at("left-from-up", "the snake turns left while moving up", "위로 가다가 좌회전합니다", |_, e| turn(e) == Some((Side::Left, Up))),
    S::at("left-from-right", "the snake turns left while moving right", "오른쪽으로 가다가 좌회전합니다", |_, e| turn(e) == Some((Side::Left, Right))),
    S::at("left-from-down", "the snake turns left while moving down", "아래로 가다가 좌회전합니다", |_, e| turn(e) == Some((Side::Left, Down))),
    S::at("left-from-left", "the snake turns left while moving left", "왼쪽으로 가다가 좌회전합니다", |_, e| turn(e) == Some((Side::Left, Left))),
    S::at("right-from-up", "the snake turns right while moving up", "위로 가다가 우회전합니다", |_, e| turn(e) == Some((Side::Right, Up))),
    S::at("right-from-right", "the snake turns right while moving right", "오른쪽으로 가다가 우회전합니다", |_, e| turn(e) == Some((Side::Right, Right))),
    S::at("right-from-down", "the snake turns right while moving down", "아래로 가다가 우회전합니다", |_, e| turn(e) == Some((Side::Right, Down))),
    S::at("right-from-left", "the snake turns right while moving left", "왼쪽으로 가다가 우회전합니다", |_, e| turn(e) == Some((Side::Right, Left))),
    S::over("dies-before-first-turn", "the game ends before the first turn", "첫 방향 전환 전에 게임이 끝납니다", |g| g.count(|e| turn(e).is_some()) == 0),
    S::over("winds-left", "the snake winds left more than twice around", "왼쪽으로 두 바퀴 넘게 돕니다", |g| winding(g) < -8),
    S::over("winds-right", "the snake winds right more than twice around", "오른쪽으로 두 바퀴 넘게 돕니다", |g| winding(g) > 8),
    S::over("fills-board", "the snake fills the whole board", "뱀이 보드를 가득 채웁니다", |g| g.count(eats) as i32 + 1 == g.input.side.pow(2)),
    S::over("outlasts-board", "the game lasts longer than the board has cells", "게임이 보드의 칸 수보다 오래 이어집니다", |g| g.answer > i64::from(g.input.side.pow(2)) + 1),
    S::over("ends-just-under-10000", "the game ends shortly before second 10000", "10000초 직전에 게임이 끝납니다", |g| (9950..i64::from(LAST_SECOND)).contains(&g.answer)),
    S::over("ends-in-10000", "the game ends in second 10000", "10000초에 게임이 끝납니다", |g| g.answer == i64::from(LAST_SECOND)),
];

pub(super) const GOALS: &[Goal<Snake>] = &[
    Goal {
        id: "slowest",
        // A naive solution searches its body, its apples and its turns every second.
        height: |input| {
            let game = Game::<Snake>::play(input);
            game.answer * (1 + game.count(eats) + input.apples.len() + input.turns.len()) as i64
        },
    },
    Goal {
        id: "longest-game",
        height: |input| super::fast::play(input, &mut Silent),
    },
];

fn bites(event: &Event) -> bool {
    matches!(event.what, What::Bites { .. })
}

fn eats(event: &Event) -> bool {
    event.what == What::Eats
}

fn hits_wall(event: &Event, heading: Dir) -> bool {
    event.what == What::HitsWall && event.heading == heading
}

fn turn(event: &Event) -> Option<(Side, Dir)> {
    match event.what {
        What::Turns { side, .. } => Some((side, event.heading)),
        _ => None,
    }
}

fn turns_in(input: &Input, second: u32) -> bool {
    let found = input
        .turns
        .binary_search_by_key(&second, |turn| turn.second);
    found.is_ok()
}

/// Right turns taken, less left ones.
fn winding(game: &Game<'_, Snake>) -> i32 {
    let turns = game.events.iter().filter_map(turn);
    turns
        .map(|(side, _)| if side == Side::Right { 1 } else { -1 })
        .sum()
}
