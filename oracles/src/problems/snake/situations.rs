//! What can happen in a game of Snake.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("bites-start-cell", "the snake bites its start cell before the tail has left it", "꼬리가 아직 출발 칸에 있을 때 그 칸에 부딪힙니다", |_, e| bites(e) && e.cell == START && e.second as usize == e.length);
    list.at("bites-tail", "the snake bites the very tip of its tail", "꼬리 끝에 부딪힙니다", |_, e| e.what == What::Bites(0));
    list.at("bites-next-to-tail", "the snake bites the cell next to its tail", "꼬리 바로 앞 칸에 부딪힙니다", |_, e| e.what == What::Bites(1));
    list.at("bites-middle", "the snake bites the middle of its body", "몸통 중간에 부딪힙니다", |_, e| matches!(e.what, What::Bites(2..)));
    list.at("bites-apple-cell", "the snake bites a cell on which it ate", "사과를 먹었던 칸에서 몸에 부딪힙니다", |i, e| bites(e) && i.apples.contains(&e.cell));
    list.at("bites-plain-cell", "the snake bites a cell that never held an apple", "사과가 없던 칸에서 몸에 부딪힙니다", |i, e| bites(e) && e.cell != START && !i.apples.contains(&e.cell));
    list.at_each(&WAYS, "bites-moving-{}", "the snake bites itself moving {}", "{}으로 가다가 몸에 부딪힙니다", |_, e, way| bites(e) && e.heading == way);
    list.at("bites-after-last-turn", "the snake bites itself after its last turn", "마지막 방향 전환 뒤에 몸에 부딪힙니다", |i, e| bites(e) && e.second > last_second(&i.turns));
    list.at("bites-at-far-edge", "the snake bites itself in the last row or column", "마지막 행이나 열에서 몸에 부딪힙니다", |i, e| bites(e) && e.cell.row.max(e.cell.col) == i.side - 1);
    list.at("bites-late", "the snake bites itself after second 5000", "5000초가 지난 뒤에 몸에 부딪힙니다", |_, e| bites(e) && e.second > 5000);
    list.at("longest-bites-tail-end", "a snake of the greatest length bites one of its last two cells", "최대 길이의 뱀이 꼬리 쪽 두 칸 중 하나에 부딪힙니다", |_, e| e.length > ITEMS.max && matches!(e.what, What::Bites(0 | 1)));
    list.at("longest-follows-tail", "a snake of the greatest length just misses its tail", "최대 길이의 뱀이 꼬리를 아슬아슬하게 피합니다", |_, e| e.length > ITEMS.max && e.what == What::FollowsTail);
    list.at("follows-tail", "the head enters the cell that the tail has just left", "꼬리가 방금 떠난 칸으로 머리가 들어갑니다", |_, e| e.what == What::FollowsTail);
    list.at("returns-to-start", "the snake passes its start cell again", "출발 칸을 다시 지나갑니다", |_, e| e.what == What::Returns && e.cell == START);
    list.at("returns-to-eaten-apple", "the snake passes a cell whose apple it has eaten", "사과를 이미 먹은 칸을 다시 지나갑니다", |_, e| e.what == What::Returns && e.cell != START);
    list.at_each(&SIDES, "hits-{}-wall", "the snake hits the {} wall", "{} 벽에 부딪힙니다", |_, e, way| e.what == What::HitsWall && e.heading == way);
    list.at("dies-as-turn-is-due", "the snake dies in a second that has a turn", "방향 전환이 예정된 시각에 게임이 끝납니다", |i, e| (bites(e) || e.what == What::HitsWall) && turns_in(i, e.second));
    list.at("eats-in-first-second", "the snake eats in the first second", "1초에 바로 사과를 먹습니다", |_, e| eats(e) && e.second == 1);
    list.at("eats-and-turns", "the snake eats and turns in one second", "같은 시각에 사과를 먹고 방향을 바꿉니다", |i, e| eats(e) && turns_in(i, e.second));
    list.at("eats-first-listed-apple", "the snake eats the first apple of the list", "목록의 첫 사과를 먹습니다", |i, e| eats(e) && i.apples.first() == Some(&e.cell));
    list.at("eats-last-listed-apple", "the snake eats the last apple of the list", "목록의 마지막 사과를 먹습니다", |i, e| eats(e) && i.apples.last() == Some(&e.cell));
    list.at("eats-in-far-corner", "the snake eats on (N,N)", "(N,N)의 사과를 먹습니다", |i, e| eats(e) && e.cell == Pos::new(i.side - 1, i.side - 1));
    list.at("eats-after-last-turn", "the snake eats after its last turn", "마지막 방향 전환 뒤에 사과를 먹습니다", |i, e| eats(e) && e.second > last_second(&i.turns));
    list.at_each(&WAYS, "eats-moving-{}", "the snake eats moving {}", "{}으로 가며 사과를 먹습니다", |_, e, way| eats(e) && e.heading == way);
    list.at("turns-in-first-second", "the snake turns in the first second", "1초에 바로 방향을 바꿉니다", |_, e| turn(e).is_some() && e.second == 1);
    list.at("turns-twice-running", "the snake turns in two seconds running", "2초 연속으로 방향을 바꿉니다", |i, e| turn(e).is_some() && turns_in(i, e.second - 1));
    list.at("saved-by-turn", "a turn saves the snake at the last moment", "부딪히기 직전에 방향을 바꿉니다", |_, e| matches!(e.what, What::Turns { saved: true, .. }));
    list.at("takes-last-turn", "the snake lives to take its last turn", "마지막 방향 전환까지 수행합니다", takes_last_turn);
    list.at("takes-hundredth-turn", "the snake lives to take a hundredth turn", "100번째 방향 전환까지 수행합니다", |i, e| takes_last_turn(i, e) && i.turns.len() == ITEMS.max);
    list.at("turns-very-late", "the snake turns after second 9800", "9800초가 지난 뒤에 방향을 바꿉니다", |_, e| turn(e).is_some() && e.second > 9800);
    list.at_each(&WAYS, "left-from-{}", "the snake turns left while moving {}", "{}으로 가다가 좌회전합니다", |_, e, way| turn(e) == Some(Hand::Left) && e.heading == way);
    list.at_each(&WAYS, "right-from-{}", "the snake turns right while moving {}", "{}으로 가다가 우회전합니다", |_, e, way| turn(e) == Some(Hand::Right) && e.heading == way);
    list.over("dies-before-first-turn", "the game ends before the first turn", "첫 방향 전환 전에 게임이 끝납니다", |g| !g.has(|e| turn(e).is_some()));
    list.over("bites-tail-after-eating", "the snake eats an apple and then, a second later, bites the tip of its tail", "사과를 먹고 바로 다음 초에 꼬리 끝에 부딪힙니다", |g| g.has(|e| e.what == What::Bites(0)) && g.has(|e| eats(e) && i64::from(e.second) + 1 == g.answer));
    list.over("winds-left", "the snake winds left more than twice around", "왼쪽으로 두 바퀴 넘게 돕니다", |g| winding(g) < -8);
    list.over("winds-right", "the snake winds right more than twice around", "오른쪽으로 두 바퀴 넘게 돕니다", |g| winding(g) > 8);
    list.over("fills-board", "the snake fills the whole board", "뱀이 보드를 가득 채웁니다", |g| g.count(eats) as i32 + 1 == g.input.side.pow(2));
    list.over("outlasts-board", "the game lasts longer than the board has cells", "게임이 보드의 칸 수보다 오래 이어집니다", |g| g.answer > i64::from(g.input.side.pow(2)) + 1);
    list.over("ends-just-under-10000", "the game ends shortly before second 10000", "10000초 직전에 게임이 끝납니다", |g| (9950..i64::from(LAST_SECOND)).contains(&g.answer));
    list.over("ends-in-10000", "the game ends in second 10000", "10000초에 게임이 끝납니다", |g| g.answer == i64::from(LAST_SECOND));
    // A naive solution searches its body, its apples and its turns every second.
    list.game_goal("slowest", |g| g.answer * (1 + g.count(eats) + g.input.apples.len() + g.input.turns.len()) as i64);
    list.goal("longest-game", |input| fast::play(input, &mut Silent));
    // Catches a solution that gives up when the snake has not eaten for a while.
    list.game_goal("longest-quiet-stretch", |g| g.longest_quiet(eats, |e| e.second.into()));
    list.answer_bound("The game lasts 2 to 10000 seconds.", "게임은 2초 이상 10000초 이하에 끝납니다.", |_, second| (2..=i64::from(LAST_SECOND)).contains(&second));
    list.cure("Mark the body and the apples on a board, and keep the body in a queue, so that a second needs no search.", "몸과 사과를 보드에 표시하고 몸은 큐에 담아, 매초 목록을 뒤지지 않게 하세요.");
}

fn bites(event: &Event) -> bool {
    matches!(event.what, What::Bites(_))
}

fn eats(event: &Event) -> bool {
    event.what == What::Eats
}

fn turn(event: &Event) -> Option<Hand> {
    match event.what {
        What::Turns { hand, .. } => Some(hand),
        _ => None,
    }
}

fn takes_last_turn(input: &Input, event: &Event) -> bool {
    turn(event).is_some() && event.second == last_second(&input.turns)
}

fn turns_in(input: &Input, second: u32) -> bool {
    let found = input.turns.binary_search_by_key(&second, |it| it.second);
    found.is_ok()
}

/// Right turns taken, less left ones.
fn winding(game: &Game<Input, Event>) -> i32 {
    let count = |hand: Hand| game.count(|event| turn(event) == Some(hand)) as i32;
    count(Hand::Right) - count(Hand::Left)
}
