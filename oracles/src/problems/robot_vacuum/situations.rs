//! What can happen in a game of Robot Vacuum.

use super::*;

/// The last row or column of floor in the largest room.
const FAR: i32 = SIDE.max - 2;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("starts-left", "the first move is to the robot's left", "첫 이동이 로봇의 왼쪽 칸입니다", |_, e| e.number == 1 && turns(e) == 1);
    list.at("starts-behind", "the first move is to the cell behind the robot", "첫 이동이 로봇의 뒤 칸입니다", |_, e| e.number == 1 && turns(e) == 2);
    list.at("starts-right", "the first move is to the robot's right", "첫 이동이 로봇의 오른쪽 칸입니다", |_, e| e.number == 1 && turns(e) == 3);
    list.at("starts-ahead", "the first move is straight ahead", "첫 이동이 로봇의 정면 칸입니다", |_, e| e.number == 1 && turns(e) == 4);
    list.at("left-before-ahead", "the robot turns left though the cell ahead is dirty", "정면이 더러운데도 왼쪽으로 갑니다", |_, e| matches!(e.around, [Dirty, _, _, Dirty]));
    list.at("left-before-right", "the robot turns left though its right is dirty", "오른쪽이 더러운데도 왼쪽으로 갑니다", |_, e| matches!(e.around, [Dirty, _, Dirty, _]));
    list.at("left-before-behind", "the robot turns left though the cell behind is dirty", "뒤가 더러운데도 왼쪽으로 갑니다", |_, e| matches!(e.around, [Dirty, Dirty, _, _]));
    list.at("behind-before-right", "the robot turns round though its right is dirty", "오른쪽이 더러운데도 뒤로 돌아 전진합니다", |_, e| turns(e) == 2 && e.around[2] == Dirty);
    list.at("right-before-ahead", "the robot goes right though the cell ahead is dirty", "정면이 더러운데도 오른쪽으로 갑니다", |_, e| turns(e) == 3 && e.around[3] == Dirty);
    list.at("full-turn", "the robot turns four times and goes straight on", "네 번 돌고 나서 직진합니다", |_, e| turns(e) == 4);
    list.at("passes-clean-cell", "the robot turns past a clean cell on its left", "왼쪽의 청소한 칸을 지나쳐 더 돕니다", |_, e| turns(e) > 1 && e.around[0] == Clean);
    list.at("passes-wall", "the robot turns past a wall on its left", "왼쪽의 벽을 지나쳐 더 돕니다", |_, e| turns(e) > 1 && e.around[0] == Wall);
    list.at_each(&WAYS, "advances-{}", "the robot advances one cell {}", "{}으로 전진합니다", |_, e, dir| e.what == What::Advances(dir));
    list.at_each(&WAYS, "reverses-facing-{}", "the robot reverses while facing {}", "{}을 보며 후진합니다", |_, e, dir| reverses(e) && e.heading == dir);
    list.at("reverses-twice", "the robot reverses twice running", "두 번 연속으로 후진합니다", |_, e| reverses(e) && e.idle == 1);
    list.at("reverses-five-times", "the robot reverses five times running", "다섯 번 연속으로 후진합니다", |_, e| reverses(e) && e.idle == 4);
    list.at("reverses-across-largest", "the robot reverses right across the largest room", "가장 큰 방을 끝에서 끝까지 후진합니다", |_, e| reverses(e) && e.idle == FAR - 2);
    list.at("reverses-onto-start", "the robot reverses onto its start cell", "출발 칸으로 후진합니다", |i, e| reverses(e) && target(e) == i.start);
    list.at("reverses-amid-clean", "the robot reverses with four clean neighbours", "사방이 청소한 칸인 곳에서 후진합니다", |_, e| e.around == [Clean; 4]);
    list.at("reverses-to-top-row", "the robot reverses into the first row of floor", "바닥의 첫 행으로 후진합니다", |i, e| reverses_to_rim(i, e, Up));
    list.at("reverses-to-last-column", "the robot reverses into the last column of floor", "바닥의 마지막 열로 후진합니다", |i, e| reverses_to_rim(i, e, Right));
    list.at("reverses-to-bottom-row", "the robot reverses into the last row of floor", "바닥의 마지막 행으로 후진합니다", |i, e| reverses_to_rim(i, e, Down));
    list.at("reverses-to-first-column", "the robot reverses into the first column of floor", "바닥의 첫 열로 후진합니다", |i, e| reverses_to_rim(i, e, Left));
    list.at("reverses-late", "the robot reverses after more than 2500 moves", "2500번 넘게 움직인 뒤에 후진합니다", |_, e| reverses(e) && e.number > 2500);
    list.at("resumes-left", "after reversing the robot finds dirt on its left", "후진한 뒤 왼쪽에서 더러운 칸을 찾습니다", |_, e| e.idle > 0 && turns(e) == 1);
    list.at("resumes-behind", "after reversing the robot finds dirt behind it", "후진한 뒤 뒤쪽에서 더러운 칸을 찾습니다", |_, e| e.idle > 0 && turns(e) == 2);
    list.at("resumes-right", "after reversing the robot finds dirt on its right", "후진한 뒤 오른쪽에서 더러운 칸을 찾습니다", |_, e| e.idle > 0 && turns(e) == 3);
    list.at("resumes-from-start", "the robot leaves its start cell a second time", "출발 칸에서 한 번 더 전진합니다", |i, e| e.idle > 0 && turns(e) > 0 && e.cell == i.start);
    list.at("resumes-with-wall-behind", "after reversing up to a wall the robot finds dirt", "벽 바로 앞까지 후진한 뒤 더러운 칸을 찾습니다", |_, e| e.idle > 0 && turns(e) > 0 && e.around[1] == Wall);
    list.at("resumes-after-long-reverse", "the robot finds dirt after reversing by 20 cells or more", "20칸 이상 후진한 뒤 더러운 칸을 찾습니다", |_, e| e.idle >= 20 && turns(e) > 0);
    list.at("resumes-late", "the robot still cleans after 3000 moves", "3000번 움직인 뒤에도 청소합니다", |_, e| e.number > 3000 && turns(e) > 0);
    list.at("cleans-far-corner", "the robot cleans (48,48)", "(48,48)을 청소합니다", |_, e| turns(e) > 0 && target(e) == Pos::new(FAR, FAR));
    list.at("cleans-below-square", "the robot cleans a row whose number is M or more", "번호가 M 이상인 행을 청소합니다", |i, e| turns(e) > 0 && target(e).row >= i.floor.cols());
    list.at("cleans-beside-square", "the robot cleans a column whose number is N or more", "번호가 N 이상인 열을 청소합니다", |i, e| turns(e) > 0 && target(e).col >= i.floor.rows());
    list.at_each(&WAYS, "stops-facing-{}", "the robot stops while facing {}", "{}을 보며 멈춥니다", |_, e, dir| stops(e) && e.heading == dir);
    list.at("stops-at-inner-wall", "a wall inside the room stops the robot", "방 안쪽의 벽에 막혀 멈춥니다", |i, e| stops(e) && !target(e).is_rim(i.floor.sides()));
    list.at("stops-at-outer-wall", "the outer wall stops the robot", "가장자리 벽에 막혀 멈춥니다", |i, e| stops(e) && target(e).is_rim(i.floor.sides()));
    list.at("stops-before-hidden-dirt", "there is floor just beyond the wall that stops the robot", "로봇을 멈춘 벽 바로 너머에 바닥이 있습니다", |i, e| stops(e) && i.floor.get(e.cell.ahead(e.heading, -2)) == Some(&Dirty));
    list.at("stops-on-start", "the robot comes back and stops on its start cell", "출발 칸으로 돌아와 멈춥니다", |i, e| stops(e) && e.number > 1 && e.cell == i.start);
    list.over("walled-in", "the robot cannot leave its start cell", "출발 칸에서 움직이지 못합니다", |g| g.answer == 1);
    list.over("cleans-everything", "the robot moves, and cleans all the floor", "움직이며 모든 바닥을 청소합니다", |g| g.answer > 1 && dirt_left(g) == 0);
    list.over("leaves-one-cell", "exactly one cell stays dirty", "정확히 한 칸이 더럽게 남습니다", |g| dirt_left(g) == 1);
    list.over("outlasts-room", "the robot moves more often than the room has cells", "방의 칸 수보다 많이 움직입니다", |g| g.events.len() > g.input.floor.cells().len());
    list.over("cleans-over-255", "the robot cleans more than 255 cells and leaves some dirt", "255칸보다 많이 청소하고도 더러운 칸을 남깁니다", |g| g.answer > 255 && dirt_left(g) > 0);
    list.over("cleans-over-2000", "the robot cleans more than 2000 cells and leaves some dirt", "2000칸보다 많이 청소하고도 더러운 칸을 남깁니다", |g| g.answer > 2000 && dirt_left(g) > 0);
    list.over("cleans-2304", "the robot cleans all 2304 cells of the largest room", "가장 큰 방의 2304칸을 모두 청소합니다", |g| g.answer == i64::from(FAR * FAR));
    list.goal("slowest", |input| fast::ending(input).moves as i64);
    list.goal("most-cleaned", |input| fast::ending(input).cleaned);
    list.game_goal("most-reversed", |g| g.count(reverses) as i64);
    // Catches a solution that gives up after some moves without cleaning. The move that ends the stretch cleans, so it does not count.
    list.game_goal("longest-quiet-stretch", |g| (g.longest_quiet(|e| turns(e) > 0, |e| e.number.into()) - 1).max(0));
    list.answer_bound("The robot cleans its first cell, and no more cells than the floor has.", "로봇은 처음 칸을 반드시 청소하고, 빈칸의 수보다 많이 청소할 수는 없습니다.", |i, cells| (1..=i.floor.find(|&floor| floor != Floor::Wall).count() as i64).contains(&cells));
}

/// The left turns before an advance, from 1 to 4, or 0 for any other event.
fn turns(event: &Event) -> usize {
    match event.what {
        What::Advances(dir) => (event.heading as usize + 3 - dir as usize) % 4 + 1,
        _ => 0,
    }
}

/// The cell that the robot moves to, or the wall that stops it.
pub fn target(event: &Event) -> Pos {
    match event.what {
        What::Advances(dir) => event.cell.step(dir),
        What::Reverses | What::Stops => event.cell.step(event.heading.opposite()),
    }
}

fn reverses(event: &Event) -> bool {
    event.what == What::Reverses
}

fn stops(event: &Event) -> bool {
    event.what == What::Stops
}

fn reverses_to_rim(input: &Input, event: &Event, dir: Dir) -> bool {
    let is_last = event.cell.ahead(dir, 2).is_rim(input.floor.sides());
    reverses(event) && event.heading == dir.opposite() && is_last
}

fn dirt_left(game: &Game<Input, Event>) -> i64 {
    game.input.floor.find(|&floor| floor == Dirty).count() as i64 - game.answer
}
