//! The ways in which people misread Snake.

use super::*;

/// The variants of `tail-by-adjacency`, in their order, by their places in `Dir::orders`.
const SEARCH_ORDERS: [usize; 24] = [
    0, 10, 17, 21, 2, 7, 15, 23, 5, 8, 12, 19, 1, 11, 16, 20, 3, 6, 14, 22, 4, 9, 13, 18,
];

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "start-unmarked",
    does: "The start cell is never marked as body.",
          "출발 칸을 뱀의 몸으로 표시하지 않습니다.",
    hint: "Mark (1,1) as body before the first move: the snake can come back while its tail is still there.",
          "첫 이동 전에 (1,1)을 몸으로 표시하세요. 꼬리가 아직 그 칸에 있을 때 머리가 돌아올 수 있습니다." }
    list.variant(|rules| rules.holds_start = false);
    list.variant(|rules| (rules.holds_start, rules.slide) = (false, enter_then_free));
    mistake! { list, "tail-moves-first",
    does: "The tail is freed before the collision test.",
          "충돌을 검사하기 전에 꼬리를 먼저 비웁니다.",
    hint: "Test the next cell first and move the tail afterwards: running into the tail's cell ends the game.",
          "다음 칸의 충돌을 먼저 검사하고 그다음에 꼬리를 옮기세요. 꼬리가 있는 칸에 부딪혀도 게임이 끝납니다." }
    list.variant(|rules| rules.hits_body = hits_all_but_tail);
    list.variant(|rules| (rules.hits_body, rules.slide) = (hits_all_but_tail, enter_then_free));
    mistake! { list, "apple-stays",
    does: "An eaten apple feeds the snake again.",
          "이미 먹은 사과를 또 먹습니다.",
    hint: "Remove the apple from the board or the list when it is eaten.",
          "사과를 먹으면 보드나 목록에서 지우세요." }
    list.variant(|rules| rules.eat = |world, next| world.apple[next]);
    mistake! { list, "tail-by-adjacency",
    does: "The next tail cell is guessed from neighbouring body cells.",
          "다음 꼬리 칸을 인접한 몸 칸에서 추측합니다.",
    hint: "Keep the body in a queue: a coiled snake has several body cells beside its tail.",
          "몸의 칸들을 큐에 순서대로 저장하세요. 몸이 말려 있으면 꼬리 옆에 몸 칸이 여러 개 있습니다." }
    for order in SEARCH_ORDERS.map(|place| Dir::orders()[place]) {
        list.variant(move |rules| (rules.slide, rules.search_order) = (guess_tail, order));
    }
    list.variant(|rules| rules.slide = |world, next, _| guess_straight(world, next, Hand::Right));
    list.variant(|rules| rules.slide = |world, next, _| guess_straight(world, next, Hand::Left));
    mistake! { list, "turn-before-move",
    does: "The turn comes before the move of second X.",
          "X초의 이동보다 방향 전환을 먼저 합니다.",
    hint: "Turn after the move of second X, not before it.",
          "X초의 이동을 마친 뒤에 방향을 바꾸세요." }
    list.variant(|rules| rules.turns_early = 1);
    mistake! { list, "apples-off-by-one",
    does: "Apples counted from 1 are put on a board counted from 0.",
          "1부터 세는 사과 좌표를 0부터 세는 보드에 그대로 놓습니다.",
    hint: "Subtract 1 from each apple's row and column, or start the snake on (1,1).",
          "사과의 행과 열에서 1을 빼거나, 뱀을 (1,1)에서 출발시키세요." }
    list.variant(|rules| rules.apple_cell = |world, apple| shifted(world, apple).or(Ok(None)));
    list.variant(|rules| rules.apple_cell = shifted);
    mistake! { list, "turns-run-out",
    does: "The list of turns is read past its end.",
          "방향 전환 목록의 끝을 넘어서 읽습니다.",
    hint: "Check that a turn is left before looking at it: the snake goes on after the last one.",
          "남은 방향 전환이 있는지 먼저 확인하세요. 마지막 전환 뒤에도 뱀은 계속 움직입니다." }
    list.variant(|rules| rules.overruns = |left, _| left.is_empty());
    // The next turn is fetched as soon as one is taken.
    list.variant(|rules| rules.overruns = |left, now| left.len() == 1 && left[0].second == now);
    mistake! { list, "turn-table-short",
    does: "A table of turns by second has no slot for 10000.",
          "시각별 방향 전환 배열에 10000초의 자리가 없습니다.",
    hint: "X can be 10000, so a table indexed by X needs 10001 entries.",
          "X는 10000까지 가능하므로 X로 접근하는 배열은 크기가 10001이어야 합니다." }
    list.variant(|rules| rules.last_slot = LAST_SECOND - 1);

    list.nudge(|rules| rules.counts_fatal = false);
    list.nudge(|rules| {
        rules.hits_wall = |world, next| !world.held.contains(next.step(world.heading))
    });
    list.nudge(|rules| rules.hits_body = |_, _| false);
    list.nudge(|rules| rules.hits_body = |world, next| world.held[next] || next == world.vacated);
    list.nudge(|rules| rules.eat = |_, _| false);
    list.nudge(|rules| rules.eat = |_, _| true);
    list.nudge(|rules| rules.rotate = |_, heading| heading);
    list.nudge(|rules| rules.rotate = |hand, heading| hand.other().of(heading));
    list.nudge(|rules| rules.slide = leave_tail_marked);
    list.nudge(|rules| rules.slide = leave_head_unmarked);
}

fn leave_tail_marked(world: &mut World, next: Pos, _: &Rules) {
    world.body.pop_front();
    world.enter(next);
}

fn leave_head_unmarked(world: &mut World, next: Pos, rules: &Rules) {
    enter_then_free(world, next, rules);
    world.held[next] = false;
}

fn hits_all_but_tail(world: &World, next: Pos) -> bool {
    world.held[next] && world.body.front() != Some(&next)
}

/// Harmless alone, but it unmarks the head if a mistake lets that onto the tail's cell.
fn enter_then_free(world: &mut World, next: Pos, _: &Rules) {
    world.enter(next);
    world.free_tail();
}

fn shifted(world: &World, apple: Pos) -> Result<Option<Pos>, Halt> {
    let cell = apple + Pos::new(1, 1);
    world.apple.get(cell).map(|_| Some(cell)).ok_or(Halt::Crash)
}

/// Moves the tail to its first neighbour that is body. With none, it stays where it was.
fn guess_tail(world: &mut World, next: Pos, rules: &Rules) {
    enter_then_free(world, next, rules);
    let neighbours = rules.search_order.map(|dir| world.vacated.step(dir));
    let is_body = |cell: &Pos| world.held.get(*cell) == Some(&true);
    let tail = neighbours.into_iter().find(is_body);
    let tail = tail.unwrap_or(world.vacated);
    if world.body.front() != Some(&tail) {
        world.body.retain(|&cell| cell != tail);
        world.body.push_front(tail);
    }
}

/// Looks for the tail straight on from its last move, then to one `hand`, the other, and back.
fn guess_straight(world: &mut World, next: Pos, hand: Hand) {
    let tail = world.body.front();
    let moved = tail.and_then(|&tail| world.vacated.towards(tail));
    let ahead = moved.unwrap_or(Dir::Right);
    let (mut rules, aside) = (RULES, hand.of(ahead));
    rules.search_order = [ahead, aside, aside.opposite(), ahead.opposite()];
    guess_tail(world, next, &rules);
}
