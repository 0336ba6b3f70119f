//! What can happen in a game of Rolling a Die.

use super::input::{Input, MAX_COMMANDS, MAX_SIDE};
use super::{Event, Landing, RollingDie, fast};
use crate::grid::Dir::{self, Down, Left, Right, Up};
use crate::grid::Pos;
use crate::probe::Silent;
use crate::problem::{Game, Goal, Situation};

type S = Situation<RollingDie>;

const FAR: i32 = MAX_SIDE - 1;

#[rustfmt::skip]
pub(super) const SITUATIONS: &[S] = &[
    S::at("east-twice", "the die rolls east twice running", "동쪽으로 연달아 구릅니다", |_, e| rolls(e, Right, Right)),
    S::at("west-twice", "the die rolls west twice running", "서쪽으로 연달아 구릅니다", |_, e| rolls(e, Left, Left)),
    S::at("north-twice", "the die rolls north twice running", "북쪽으로 연달아 구릅니다", |_, e| rolls(e, Up, Up)),
    S::at("south-twice", "the die rolls south twice running", "남쪽으로 연달아 구릅니다", |_, e| rolls(e, Down, Down)),
    S::at("back-east", "the die rolls west and straight back", "서쪽으로 굴렀다가 바로 되돌아옵니다", |_, e| rolls(e, Left, Right)),
    S::at("back-west", "the die rolls east and straight back", "동쪽으로 굴렀다가 바로 되돌아옵니다", |_, e| rolls(e, Right, Left)),
    S::at("back-north", "the die rolls south and straight back", "남쪽으로 굴렀다가 바로 되돌아옵니다", |_, e| rolls(e, Down, Up)),
    S::at("back-south", "the die rolls north and straight back", "북쪽으로 굴렀다가 바로 되돌아옵니다", |_, e| rolls(e, Up, Down)),
    S::at("turns-east", "the die rolls east after north or south", "남북으로 구른 뒤 동쪽으로 구릅니다", |_, e| turns(e, Right)),
    S::at("turns-west", "the die rolls west after north or south", "남북으로 구른 뒤 서쪽으로 구릅니다", |_, e| turns(e, Left)),
    S::at("turns-north", "the die rolls north after east or west", "동서로 구른 뒤 북쪽으로 구릅니다", |_, e| turns(e, Up)),
    S::at("turns-south", "the die rolls south after east or west", "동서로 구른 뒤 남쪽으로 구릅니다", |_, e| turns(e, Down)),
    S::at("skips-east", "a command east is skipped", "동쪽 명령을 건너뜁니다", |_, e| skips(e) && e.dir == Right),
    S::at("skips-west", "a command west is skipped", "서쪽 명령을 건너뜁니다", |_, e| skips(e) && e.dir == Left),
    S::at("skips-north", "a command north is skipped", "북쪽 명령을 건너뜁니다", |_, e| skips(e) && e.dir == Up),
    S::at("skips-south", "a command south is skipped", "남쪽 명령을 건너뜁니다", |_, e| skips(e) && e.dir == Down),
    S::at("skips-first", "the first command is skipped", "첫 명령을 건너뜁니다", |_, e| skips(e) && e.index == 0),
    S::at("skips-last", "the last command is skipped, after some roll", "구른 적이 있고 마지막 명령을 건너뜁니다", |i, e| skips(e) && e.previous.is_some() && e.index + 1 == i.commands.len()),
    S::at("skips-past-largest-east", "a command east is skipped on a map 20 wide", "가로 20인 지도에서 동쪽 명령을 건너뜁니다", |i, e| skips(e) && e.dir == Right && i.map.cols() == MAX_SIDE),
    S::at("skips-past-largest-south", "a command south is skipped on a map 20 high", "세로 20인 지도에서 남쪽 명령을 건너뜁니다", |i, e| skips(e) && e.dir == Down && i.map.rows() == MAX_SIDE),
    S::at("rolls-after-skip", "the die rolls after a skipped command", "명령을 건너뛴 다음에 구릅니다", |_, e| !skips(e) && e.skipped == 1),
    S::at("rolls-after-skips", "the die rolls after several skipped commands", "명령을 여러 번 건너뛴 다음에 구릅니다", |_, e| !skips(e) && e.skipped > 1),
    S::at("rolls-after-900-skips", "the die rolls after more than 900 skipped commands in a row", "명령을 900번 넘게 연달아 건너뛴 다음에 구릅니다", |_, e| !skips(e) && e.skipped > 900),
    S::at("first-roll", "the first roll picks up a number", "처음 구르면서 수를 가져옵니다", |_, e| e.previous.is_none() && lands(e, |at| at.found > 0)),
    S::at("thousandth-roll", "a thousandth command is carried out, and shows a number other than 0", "1000번째 명령을 수행하고 0이 아닌 수를 출력합니다", |_, e| e.index + 1 == MAX_COMMANDS && lands(e, |at| at.top > 0)),
    S::at("stamps-number", "the die copies a number onto a 0", "0인 칸에 바닥 면의 수를 복사합니다", |_, e| lands(e, |at| at.found == 0 && at.bottom > 0)),
    S::at("stamps-zero", "a face with 0 lands on a 0", "0인 면이 0인 칸에 닿습니다", |_, e| lands(e, |at| at.found == 0 && at.bottom == 0)),
    S::at("stamps-start", "the die copies a number onto its start cell", "출발 칸에 바닥 면의 수를 복사합니다", |i, e| lands(e, |at| at.found == 0 && at.bottom > 0 && at.cell == i.start)),
    S::at("stamps-emptied-cell", "the die copies a number onto a cell that it emptied", "수를 가져가서 비운 칸에 다시 수를 복사합니다", |i, e| lands(e, |at| at.found == 0 && at.bottom > 0 && i.map[at.cell] > 0)),
    S::at("picks-up-on-blank", "a face with 0 picks up a number", "0인 면이 수를 가져옵니다", |_, e| lands(e, |at| at.found > 0 && at.bottom == 0)),
    S::at("picks-up-larger", "a larger number replaces a face's", "면의 수가 더 큰 수로 바뀝니다", |_, e| lands(e, |at| at.found > at.bottom && at.bottom > 0)),
    S::at("picks-up-smaller", "a smaller number replaces a face's", "면의 수가 더 작은 수로 바뀝니다", |_, e| lands(e, |at| at.found < at.bottom && at.found > 0)),
    S::at("picks-up-equal", "a face lands on its own number", "면의 수와 같은 수가 쓰인 칸에 닿습니다", |_, e| lands(e, |at| at.found == at.bottom && at.found > 0)),
    S::at("picks-up-stamp", "the die picks up a number that it copied earlier", "전에 복사해 둔 수를 다시 가져옵니다", |i, e| lands(e, |at| at.found > 0 && at.found != i.map[at.cell])),
    S::at("picks-up-from-start", "the die picks up a number from its start cell", "출발 칸에서 수를 가져옵니다", |i, e| lands(e, |at| at.found > 0 && at.cell == i.start)),
    S::at("picks-up-1", "the die picks up a 1", "1을 가져옵니다", |_, e| lands(e, |at| at.found == 1)),
    S::at("picks-up-9", "the die picks up a 9", "9를 가져옵니다", |_, e| lands(e, |at| at.found == 9)),
    S::at("picks-up-late", "the die picks up a number after command 900", "900번째 명령 뒤에 수를 가져옵니다", |_, e| e.index >= 900 && lands(e, |at| at.found > 0)),
    S::at("picks-up-in-far-corner", "the die picks up a number on (19,19)", "(19,19)에서 수를 가져옵니다", |_, e| lands(e, |at| at.found > 0 && at.cell == Pos::new(FAR, FAR))),
    S::at("reaches-east-edge", "the die rolls into the last column, onto a number", "마지막 열의 수 위로 굴러 들어갑니다", |i, e| reaches_edge(i, e, Right)),
    S::at("reaches-west-edge", "the die rolls into the first column, onto a number", "첫 열의 수 위로 굴러 들어갑니다", |i, e| reaches_edge(i, e, Left)),
    S::at("reaches-north-edge", "the die rolls into the first row, onto a number", "첫 행의 수 위로 굴러 들어갑니다", |i, e| reaches_edge(i, e, Up)),
    S::at("reaches-south-edge", "the die rolls into the last row, onto a number", "마지막 행의 수 위로 굴러 들어갑니다", |i, e| reaches_edge(i, e, Down)),
    S::at("rolls-below-square", "the die reaches a row whose number is M or more", "번호가 M 이상인 행에 도착합니다", |i, e| lands(e, |at| at.cell.row >= i.map.cols())),
    S::at("rolls-beside-square", "the die reaches a column whose number is N or more", "번호가 N 이상인 열에 도착합니다", |i, e| lands(e, |at| at.cell.col >= i.map.rows())),
    S::over("starts-off-diagonal", "x and y differ, and some number other than 0 is printed", "x와 y가 다르고 0이 아닌 수를 출력합니다", |g| g.input.start.row != g.input.start.col && shown(g) > 0),
    S::over("one-cell", "the map is a single cell", "지도가 한 칸뿐입니다", |g| g.input.map.cells().len() == 1),
    S::over("one-row", "a number comes to the top on a map of one row", "한 행뿐인 지도에서 윗면에 수가 올라옵니다", |g| g.input.map.rows() == 1 && shown(g) > 0),
    S::over("one-column", "a number comes to the top on a map of one column", "한 열뿐인 지도에서 윗면에 수가 올라옵니다", |g| g.input.map.cols() == 1 && shown(g) > 0),
    S::over("prints-nothing", "every command is skipped, though the die could roll", "구를 수 있는 지도인데 모든 명령을 건너뜁니다", |g| g.answer.is_empty() && g.input.map.cells().len() > 1),
    S::over("prints-1000-lines", "all 1000 commands are carried out", "1000개의 명령을 모두 수행합니다", |g| g.answer.len() == MAX_COMMANDS),
    S::over("shows-six-numbers", "six different numbers come to the top, besides 0", "0이 아닌 서로 다른 수 여섯 개가 윗면에 올라옵니다", |g| shown(g) >= 6),
    S::over("shows-every-number", "every number from 1 to 9 comes to the top", "1부터 9까지 모든 수가 윗면에 올라옵니다", |g| shown(g) == 9),
];

pub(super) const GOALS: &[Goal<RollingDie>] = &[
    Goal {
        id: "slowest",
        // Reading and printing are most of any solution's work.
        height: |input| (4 * fast::play(input, &mut Silent).len() + input.map.cells().len()) as i64,
    },
    Goal {
        id: "most-varied",
        // A long game tends to spread one number over all the faces, which hides a wrong roll.
        height: |input| {
            let tops = fast::play(input, &mut Silent);
            tops.windows(2).filter(|pair| pair[0] != pair[1]).count() as i64
        },
    },
];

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

fn reaches_edge(input: &Input, event: &Event, dir: Dir) -> bool {
    event.dir == dir
        && lands(event, |at| {
            at.found > 0 && !input.map.contains(at.cell.step(dir))
        })
}

/// How many different numbers are printed, besides 0.
fn shown(game: &Game<'_, RollingDie>) -> u32 {
    let seen = game.answer.iter().fold(0_u16, |seen, top| seen | 1 << top);
    (seen >> 1).count_ones()
}
