//! What can happen in a game of Rolling a Die.

use super::*;

const FAR: i32 = SIDE.max - 1;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event, Vec<i64>>) {
    list.at_each(&COMPASS, "{}-twice", "the die rolls {} twice running", "{}으로 연달아 구릅니다", |_, e, dir| rolls(e, dir, dir));
    list.at_each(&COMPASS, "back-{}", "the die rolls {}, straight back to where it was", "{}으로 굴러 직전 칸으로 바로 되돌아옵니다", |_, e, dir| rolls(e, dir.opposite(), dir));
    list.at_each(&COMPASS, "turns-{}", "the die rolls {}, at a right angle to its last roll", "직각으로 꺾어 {}으로 구릅니다", |_, e, dir| turns(e, dir));
    list.at_each(&COMPASS, "skips-{}", "a command {} is skipped", "{} 명령을 건너뜁니다", |_, e, dir| skips(e) && e.dir == dir);
    list.at("skips-first", "the first command is skipped", "첫 명령을 건너뜁니다", |_, e| skips(e) && e.index == 0);
    list.at("skips-last", "the last command is skipped, after some roll", "구른 적이 있고 마지막 명령을 건너뜁니다", |i, e| skips(e) && e.previous.is_some() && e.index + 1 == i.commands.len());
    list.at("skips-past-largest-east", "a command east is skipped on a map 20 wide", "가로 20인 지도에서 동쪽 명령을 건너뜁니다", |i, e| skips(e) && e.dir == Right && i.map.cols() == SIDE.max);
    list.at("skips-past-largest-south", "a command south is skipped on a map 20 high", "세로 20인 지도에서 남쪽 명령을 건너뜁니다", |i, e| skips(e) && e.dir == Down && i.map.rows() == SIDE.max);
    list.at("rolls-after-skip", "the die rolls after a skipped command", "명령을 건너뛴 다음에 구릅니다", |_, e| !skips(e) && e.skipped == 1);
    list.at("rolls-after-skips", "the die rolls after several skipped commands", "명령을 여러 번 건너뛴 다음에 구릅니다", |_, e| !skips(e) && e.skipped > 1);
    list.at("rolls-after-900-skips", "the die rolls after more than 900 skipped commands in a row", "명령을 900번 넘게 연달아 건너뛴 다음에 구릅니다", |_, e| !skips(e) && e.skipped > 900);
    list.at("first-roll", "the first roll picks up a number", "처음 구르면서 수를 가져옵니다", |_, e| e.previous.is_none() && lands(e, |at| at.found > 0));
    list.at("thousandth-roll", "a thousandth command is carried out, and shows a number other than 0", "1000번째 명령을 수행하고 0이 아닌 수를 출력합니다", |_, e| e.index + 1 == LENGTH.max && lands(e, |at| at.die.top > 0));
    list.at("stamps-number", "the die copies a number onto a 0", "0인 칸에 바닥 면의 수를 복사합니다", |_, e| lands(e, |at| at.found == 0 && at.die.bottom > 0));
    list.at("stamps-zero", "a face with 0 lands on a 0", "0인 면이 0인 칸에 닿습니다", |_, e| lands(e, |at| at.found == 0 && at.die.bottom == 0));
    list.at("stamps-start", "the die copies a number onto its start cell", "출발 칸에 바닥 면의 수를 복사합니다", |i, e| lands(e, |at| at.found == 0 && at.die.bottom > 0 && at.cell == i.start));
    list.at("stamps-emptied-cell", "the die copies a number onto a cell that it emptied", "수를 가져가서 비운 칸에 다시 수를 복사합니다", |i, e| lands(e, |at| at.found == 0 && at.die.bottom > 0 && i.map[at.cell] > 0));
    list.at("picks-up-on-blank", "a face with 0 picks up a number", "0인 면이 수를 가져옵니다", |_, e| lands(e, |at| at.found > 0 && at.die.bottom == 0));
    list.at("picks-up-larger", "a larger number replaces a face's", "면의 수가 더 큰 수로 바뀝니다", |_, e| lands(e, |at| at.found > at.die.bottom && at.die.bottom > 0));
    list.at("picks-up-smaller", "a smaller number replaces a face's", "면의 수가 더 작은 수로 바뀝니다", |_, e| lands(e, |at| at.found < at.die.bottom && at.found > 0));
    list.at("picks-up-equal", "a face lands on its own number", "면의 수와 같은 수가 쓰인 칸에 닿습니다", |_, e| lands(e, |at| at.found == at.die.bottom && at.found > 0));
    list.at("picks-up-stamp", "the die picks up a number that it copied earlier", "전에 복사해 둔 수를 다시 가져옵니다", |i, e| lands(e, |at| at.found > 0 && at.found != i.map[at.cell]));
    list.at("picks-up-from-start", "the die picks up a number from its start cell", "출발 칸에서 수를 가져옵니다", |i, e| lands(e, |at| at.found > 0 && at.cell == i.start));
    list.at("picks-up-1", "the die picks up a 1", "1을 가져옵니다", |_, e| lands(e, |at| at.found == 1));
    list.at("picks-up-9", "the die picks up a 9", "9를 가져옵니다", |_, e| lands(e, |at| at.found == 9));
    list.at("picks-up-late", "the die picks up a number after command 900", "900번째 명령 뒤에 수를 가져옵니다", |_, e| e.index >= 900 && lands(e, |at| at.found > 0));
    list.at("picks-up-in-far-corner", "the die picks up a number on (19,19)", "(19,19)에서 수를 가져옵니다", |_, e| lands(e, |at| at.found > 0 && at.cell == Pos::new(FAR, FAR)));
    list.at_each(&COMPASS, "reaches-{}-edge", "the die rolls up to the {} edge, onto a number", "{} 끝 칸의 수 위로 굴러 들어갑니다", |i, e, dir| e.dir == dir && lands(e, |at| at.found > 0 && !i.map.contains(at.cell.step(dir))));
    list.at("rolls-below-square", "the die reaches a row whose number is M or more", "번호가 M 이상인 행에 도착합니다", |i, e| lands(e, |at| at.cell.row >= i.map.cols()));
    list.at("rolls-beside-square", "the die reaches a column whose number is N or more", "번호가 N 이상인 열에 도착합니다", |i, e| lands(e, |at| at.cell.col >= i.map.rows()));
    list.over("starts-off-diagonal", "x and y differ, and some number other than 0 is printed", "x와 y가 다르고 0이 아닌 수를 출력합니다", |g| g.input.start.row != g.input.start.col && shown(g) > 0);
    list.over("one-cell", "the map is a single cell", "지도가 한 칸뿐입니다", |g| g.input.map.cells().len() == 1);
    list.over("one-row", "a number comes to the top on a map of one row", "한 행뿐인 지도에서 윗면에 수가 올라옵니다", |g| g.input.map.rows() == 1 && shown(g) > 0);
    list.over("one-column", "a number comes to the top on a map of one column", "한 열뿐인 지도에서 윗면에 수가 올라옵니다", |g| g.input.map.cols() == 1 && shown(g) > 0);
    list.over("prints-nothing", "every command is skipped, though the die could roll", "구를 수 있는 지도인데 모든 명령을 건너뜁니다", |g| g.answer.is_empty() && g.input.map.cells().len() > 1);
    list.over("prints-1000-lines", "all 1000 commands are carried out", "1000개의 명령을 모두 수행합니다", |g| g.answer.len() == LENGTH.max);
    list.over("shows-six-numbers", "six different numbers come to the top, besides 0", "0이 아닌 서로 다른 수 여섯 개가 윗면에 올라옵니다", |g| shown(g) >= 6);
    list.over("shows-every-number", "every number from 1 to 9 comes to the top", "1부터 9까지 모든 수가 윗면에 올라옵니다", |g| shown(g) == 9);
    // Reading and printing are most of any solution's work.
    list.goal("slowest", |input| (4 * fast::play(input, &mut Silent).len() + input.map.cells().len()) as i64);
    // A long game tends to spread one number over all the faces, which hides a wrong roll.
    list.goal("most-varied", |input| fast::play(input, &mut Silent).windows(2).filter(|pair| pair[0] != pair[1]).count() as i64);
    list.answer_bound("A face holds 0, or a number of the map.", "주사위의 면에는 0이나 지도에 있던 수만 적힙니다.", |i, top| top == 0 || i.map.cells().iter().any(|&number| i64::from(number) == top));
}

fn skips(event: &Event) -> bool {
    event.landing.is_none()
}

fn lands(event: &Event, test: impl FnOnce(Landing) -> bool) -> bool {
    event.landing.is_some_and(test)
}

fn rolls(event: &Event, previous: Dir, dir: Dir) -> bool {
    event.dir == dir && event.previous == Some(previous) && !skips(event)
}

fn turns(event: &Event, dir: Dir) -> bool {
    rolls(event, dir.clockwise(), dir) || rolls(event, dir.counter_clockwise(), dir)
}

/// How many different numbers are printed, besides 0.
fn shown(game: &Game<Input, Event, Vec<i64>>) -> usize {
    (1..=9).filter(|top| game.answer.contains(top)).count()
}
