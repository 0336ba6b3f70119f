//! What can happen among the sharks.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&WAYS, "free-{}", "a shark moves {} to a free cell, passing over its first choice", "첫 우선순위가 막혀 {}의 냄새 없는 칸으로 갑니다", |_, e, dir| moves(e, |m| m.dir == dir && !m.to_own_scent && m.rank > 0));
    list.at_each(&WAYS, "falls-back-{}", "a shark moves {} onto its own scent", "{}의 자기 냄새 칸으로 갑니다", |_, e, dir| moves(e, |m| m.dir == dir && m.to_own_scent));
    list.at_each(&SIDES, "avoids-{}-wall", "a shark's first choice is the {} wall", "첫 우선순위가 {} 벽입니다", |i, e, dir| moves(e, |m| first_choice(i, m) == dir && !m.from.cell.step(dir).is_on((i.side, i.side))));
    list.at("fourth-choice-is-free", "only a shark's last choice is free", "마지막 우선순위의 칸에만 냄새가 없습니다", |_, e| moves(e, |m| m.rank == 3 && !m.to_own_scent));
    list.at("fourth-choice-is-own", "only a shark's last choice has its own scent", "마지막 우선순위의 칸에만 자기 냄새가 있습니다", |_, e| moves(e, |m| m.rank == 3 && m.to_own_scent));
    list.at("passes-own-scent", "a shark passes over its own scent for a free cell", "자기 냄새 칸을 제치고 냄새 없는 칸으로 갑니다", |_, e| moves(e, |m| m.passed.own_scent));
    list.at("falls-back-elsewhere", "a shark falls back on another cell than the one that it came from", "직전 칸이 아닌 자기 냄새 칸으로 갑니다", |_, e| moves(e, |m| m.to_own_scent && m.dir != m.from.facing.opposite()));
    list.at("avoids-last-whiff", "a shark avoids a scent whose timer is 1", "남은 시간이 1인 냄새를 피합니다", |_, e| moves(e, |m| m.passed.last_whiff));
    list.at("avoids-expelled", "a shark avoids the scent of an expelled one", "쫓겨난 상어의 냄새를 피합니다", |_, e| moves(e, |m| m.passed.scent_of_expelled));
    list.at("turns-back-at-once", "with k = 1, a shark returns to the cell that it has just left", "k가 1이라 방금 떠난 칸으로 되돌아갑니다", |i, e| i.lifetime == 1 && moves(e, |m| m.second > 1 && m.dir == m.from.facing.opposite()));
    list.at("moves-in-far-corner", "a shark moves to (20,20)", "상어가 (20,20)으로 갑니다", |_, e| moves(e, |m| m.to == Pos::new(SIDE.max - 1, SIDE.max - 1)));
    list.at_each(&numbers(2..=4), "{}-meet", "{} sharks meet on one cell", "상어 {}마리가 한 칸에서 만납니다", |_, e, count| meets(e, |m| m.losers.len() + 1 == count));
    list.at("winner-comes-first", "the shark that stays comes from the earliest cell, row by row", "남는 상어가 행 순서로 가장 앞선 칸에서 옵니다", |_, e| meets(e, |m| m.winner_comes_first));
    list.at("winner-comes-later", "the shark that stays comes from a later cell, row by row", "남는 상어가 행 순서로 뒤쪽 칸에서 옵니다", |_, e| meets(e, |m| !m.winner_comes_first));
    list.at("meet-without-shark-1", "sharks meet without shark 1", "1번이 아닌 상어끼리 만납니다", |_, e| meets(e, |m| m.winner > 1));
    list.at("number-over-127-stays", "a shark numbered above 127 expels another", "번호가 127보다 큰 상어가 다른 상어를 쫓아냅니다", |_, e| meets(e, |m| m.winner > 127));
    list.over("two-meetings-at-once", "the game ends with two meetings in one second behind it", "두 곳에서 동시에 상어가 만나고, 결국 한 마리만 남습니다", |g| g.answer > 0 && meeting_times(g).windows(2).any(|pair| pair[0] == pair[1]));
    list.over_each(&numbers([1, 999, 1000]), "ends-in-{}", "the game ends in second {}", "{}초에 끝납니다", |g, second| g.answer == second);
    list.over("would-end-in-1001", "the game would end in second 1001", "1001초에야 끝납니다", |g| g.answer < 0 && fast::end_by(g.input, LAST_SECOND + 1, &mut Silent).is_some());
    list.over("outlasts-long-scent", "the game ends after a scent of more than 255 seconds has faded", "255초보다 오래 남는 냄새가 사라진 뒤에 끝납니다", |g| g.input.lifetime > 255 && g.answer > g.input.lifetime.into());
    list.over("never-meet", "sharks that could meet never do", "만날 수 있는 상어들이 끝내 만나지 않습니다", |g| g.answer < 0 && g.input.sharks.iter().all(|it| colour(it.start.cell) == colour(g.input.sharks[0].start.cell)));
    list.over("two-hundred-end", "200 sharks come down to one", "상어 200마리가 한 마리로 줄어듭니다", |g| g.answer > 0 && g.input.sharks.len() == 200);
    list.over("over-255-sharks", "there are more than 255 sharks", "상어가 255마리보다 많습니다", |g| g.input.sharks.len() > 255);
    // Scents that last keep the sharks apart, and so in the game.
    list.goal("slowest", |i| match fast::play(i, &mut Silent) { -1 => LAST_SECOND.into(), end => end } * (i.side.pow(2) as i64 + i.sharks.len() as i64 * i64::from(i.lifetime.min(10))));
    // For solutions that give up early: with k this small, the wait is not one for scents to fade.
    list.goal("latest-end", |i| if i.lifetime <= 20 { fast::play(i, &mut Silent) } else { -1 });
    list.answer_bound("The answer is 1 to 1000, or -1.", "답은 1 이상 1000 이하이거나 -1입니다.", |_, second| second == -1 || (1..=LAST_SECOND.into()).contains(&second));
    list.cure("Stop after second 1000. Keep each shark's cell in a list instead of searching the board for it, and do not deep-copy the board for each shark.", "1000초가 지나면 멈추세요. 상어의 위치는 격자에서 매번 찾지 말고 따로 저장하고, 상어마다 격자를 깊은 복사하지 마세요.");
}

fn moves(event: &Event, holds: impl Fn(&Move) -> bool) -> bool {
    matches!(event, Event::Moves(made) if holds(made))
}

fn meets(event: &Event, holds: impl Fn(&Meeting) -> bool) -> bool {
    matches!(event, Event::Meets(meeting) if holds(meeting))
}

fn first_choice(input: &Input, made: &Move) -> Dir {
    input.sharks[usize::from(made.number) - 1].preferences[made.from.facing as usize][0]
}

fn meeting_times(game: &Game<Input, Event>) -> Vec<u32> {
    let time = |event: &Event| match event {
        Event::Meets(meeting) => Some(meeting.second),
        _ => None,
    };
    game.events.iter().filter_map(time).collect()
}
