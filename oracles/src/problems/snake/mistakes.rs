//! The ways in which people misread Snake.

use super::Snake;
use super::input::LAST_SECOND;
use super::reference::{Rules, World};
use crate::grid::{Dir, Pos};
use crate::probe::Halt;
use crate::problem::{Mistake, Patch};
use crate::text::Text;

macro_rules! by_adjacency {
    ($($order:literal)*) => {
        &[
            $(|rules| rules.slide = |world, next| guess_tail(world, next, ordered($order)),)*
            |rules| rules.slide = |world, next| guess_tail(world, next, straight_then(world, Dir::clockwise)),
            |rules| rules.slide = |world, next| guess_tail(world, next, straight_then(world, Dir::counter_clockwise)),
        ]
    };
}

pub(super) const MISTAKES: &[Mistake<Snake>] = &[
    Mistake {
        id: "start-unmarked",
        text: Text::new(
            "The start cell is never marked as body.",
            "출발 칸을 뱀의 몸으로 표시하지 않습니다.",
        ),
        hint: Text::new(
            "Mark (1,1) as body before the first move: the snake can come back while its tail is still there.",
            "첫 이동 전에 (1,1)을 몸으로 표시하세요. 꼬리가 아직 그 칸에 있을 때 머리가 돌아올 수 있습니다.",
        ),
        variants: &[
            |rules| rules.holds_start = false,
            |rules| (rules.holds_start, rules.slide) = (false, enter_then_free),
        ],
    },
    Mistake {
        id: "tail-moves-first",
        text: Text::new(
            "The tail is freed before the collision test.",
            "충돌을 검사하기 전에 꼬리를 먼저 비웁니다.",
        ),
        hint: Text::new(
            "Test the next cell first and move the tail afterwards: running into the tail's cell ends the game.",
            "다음 칸의 충돌을 먼저 검사하고 그다음에 꼬리를 옮기세요. 꼬리가 있는 칸에 부딪혀도 게임이 끝납니다.",
        ),
        variants: &[
            |rules| rules.hits_body = hits_all_but_tail,
            |rules| (rules.hits_body, rules.slide) = (hits_all_but_tail, enter_then_free),
        ],
    },
    Mistake {
        id: "apple-stays",
        text: Text::new(
            "An eaten apple feeds the snake again.",
            "이미 먹은 사과를 또 먹습니다.",
        ),
        hint: Text::new(
            "Remove the apple from the board or the list when it is eaten.",
            "사과를 먹으면 보드나 목록에서 지우세요.",
        ),
        variants: &[|rules| rules.eat = |world, next| world.apple[next]],
    },
    Mistake {
        id: "tail-by-adjacency",
        text: Text::new(
            "The next tail cell is guessed from neighbouring body cells.",
            "다음 꼬리 칸을 인접한 몸 칸에서 추측합니다.",
        ),
        hint: Text::new(
            "Keep the body in a queue: a coiled snake has several body cells beside its tail.",
            "몸의 칸들을 큐에 순서대로 저장하세요. 몸이 말려 있으면 꼬리 옆에 몸 칸이 여러 개 있습니다.",
        ),
        variants: by_adjacency!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23),
    },
    Mistake {
        id: "turn-before-move",
        text: Text::new(
            "The turn comes before the move of second X.",
            "X초의 이동보다 방향 전환을 먼저 합니다.",
        ),
        hint: Text::new(
            "Turn after the move of second X, not before it.",
            "X초의 이동을 마친 뒤에 방향을 바꾸세요.",
        ),
        variants: &[|rules| rules.is_due = |turn, second| turn.second == second + 1],
    },
    Mistake {
        id: "apples-off-by-one",
        text: Text::new(
            "Apples counted from 1 are put on a board counted from 0.",
            "1부터 세는 사과 좌표를 0부터 세는 보드에 그대로 놓습니다.",
        ),
        hint: Text::new(
            "Subtract 1 from each apple's row and column, or start the snake on (1,1).",
            "사과의 행과 열에서 1을 빼거나, 뱀을 (1,1)에서 출발시키세요.",
        ),
        variants: &[
            |rules| rules.place_apple = |world, apple| place_shifted(world, apple).or(Ok(())),
            |rules| rules.place_apple = place_shifted,
        ],
    },
    Mistake {
        id: "turns-run-out",
        text: Text::new(
            "The list of turns is read past its end.",
            "방향 전환 목록의 끝을 넘어서 읽습니다.",
        ),
        hint: Text::new(
            "Check that a turn is left before looking at it: the snake goes on after the last one.",
            "남은 방향 전환이 있는지 먼저 확인하세요. 마지막 전환 뒤에도 뱀은 계속 움직입니다.",
        ),
        variants: &[
            |rules| {
                rules.next_turn =
                    |turns, taken, _| turns.get(taken).copied().ok_or(Halt::Crash).map(Some);
            },
            // The next turn is fetched as soon as one is taken.
            |rules| {
                rules.next_turn = |turns, taken, second| match turns.get(taken..) {
                    Some([last]) if last.second == second => Err(Halt::Crash),
                    _ => Ok(turns.get(taken).copied()),
                };
            },
        ],
    },
    Mistake {
        id: "turn-table-short",
        text: Text::new(
            "A table of turns by second has no slot for 10000.",
            "시각별 방향 전환 배열에 10000초의 자리가 없습니다.",
        ),
        hint: Text::new(
            "X can be 10000, so a table indexed by X needs 10001 entries.",
            "X는 10000까지 가능하므로 X로 접근하는 배열은 크기가 10001이어야 합니다.",
        ),
        variants: &[|rules| {
            rules.note_turns = |turns| match turns.last() {
                Some(turn) if turn.second == LAST_SECOND => Err(Halt::Crash),
                _ => Ok(()),
            };
        }],
    },
];

pub(super) const NUDGES: &[Patch<Snake>] = &[
    |rules| rules.score = |second| i64::from(second) - 1,
    |rules| rules.hits_wall = |world, next| !world.held.contains(next.step(world.heading)),
    |rules| rules.hits_body = |_, _| false,
    |rules| rules.hits_body = |world, next| world.held[next] || next == world.vacated,
    |rules| rules.eat = |_, _| false,
    |rules| rules.eat = |_, _| true,
    |rules| rules.rotate = |heading, _| heading,
    |rules| {
        rules.rotate = |heading, side| (super::reference::RULES.rotate)(heading, side).opposite()
    },
    leave_tail_marked,
    leave_head_unmarked,
];

fn leave_tail_marked(rules: &mut Rules) {
    rules.slide = |world, next| {
        world.body.pop_front();
        world.enter(next);
    };
}

fn leave_head_unmarked(rules: &mut Rules) {
    rules.slide = |world, next| {
        enter_then_free(world, next);
        world.held[next] = false;
    };
}

fn hits_all_but_tail(world: &World, next: Pos) -> bool {
    world.held[next] && world.body.front() != Some(&next)
}

/// Harmless alone, but it unmarks the head if a mistake lets that onto the tail's cell.
fn enter_then_free(world: &mut World, next: Pos) {
    world.enter(next);
    world.free_tail();
}

fn place_shifted(world: &mut World, apple: Pos) -> Result<(), Halt> {
    let shifted = Pos::new(apple.row + 1, apple.col + 1);
    world.apple.get(shifted).ok_or(Halt::Crash)?;
    world.apple[shifted] = true;
    Ok(())
}

/// Moves the tail to its first neighbour that is body. With none, it stays where it was.
fn guess_tail(world: &mut World, next: Pos, order: [Dir; 4]) {
    enter_then_free(world, next);
    let neighbours = order.map(|dir| world.vacated.step(dir));
    let guess = neighbours
        .into_iter()
        .find(|&cell| world.held.get(cell) == Some(&true));
    let tail = guess.unwrap_or(world.vacated);
    if world.body.front() != Some(&tail) {
        world.body.retain(|&cell| cell != tail);
        world.body.push_front(tail);
    }
}

/// One of the 24 orders of the four directions.
fn ordered(mut number: usize) -> [Dir; 4] {
    let mut order = Dir::ALL;
    for first in 0..3 {
        order.swap(first, first + number % (4 - first));
        number /= 4 - first;
    }
    order
}

fn straight_then(world: &World, turn: fn(Dir) -> Dir) -> [Dir; 4] {
    let moved = world
        .body
        .front()
        .and_then(|&tail| world.vacated.towards(tail));
    let straight = moved.unwrap_or(Dir::Right);
    [
        straight,
        turn(straight),
        turn(straight).opposite(),
        straight.opposite(),
    ]
}
