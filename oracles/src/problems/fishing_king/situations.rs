//! What can happen in a game of Fishing King.

use super::*;

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at("catches-in-first-column", "a shark is caught before any has swum", "상어가 움직이기 전에 첫 열에서 잡습니다", |_, e| catch(e, |s| s.pos.col == 0));
    list.at("catches-in-last-column", "a shark is caught in the last column", "마지막 열에서 상어를 잡습니다", |i, e| catch(e, |s| s.pos.col == i.cols - 1));
    list.at("catches-in-top-row", "a shark is caught in the top row", "맨 윗행에서 상어를 잡습니다", |_, e| catch(e, |s| s.pos.row == 0));
    list.at("catches-in-bottom-row", "a shark is caught in the bottom row", "맨 아랫행에서 상어를 잡습니다", |i, e| catch(e, |s| s.pos.row == i.rows - 1));
    list.at("catches-on-100-100", "a shark is caught on (100,100)", "(100,100)에서 상어를 잡습니다", |_, e| catch(e, |s| s.pos == Pos::new(SIDE.max - 1, SIDE.max - 1)));
    list.at("catches-one-of-several", "the column holds more sharks than the one caught", "상어가 여럿인 열에서 한 마리만 잡습니다", |_, e| matches!(e, Event::Catches(_, 2..)));
    list.at("catches-resting-shark", "a shark of speed 0 is caught", "속력이 0인 상어를 잡습니다", |_, e| catch(e, |s| s.speed == 0 && s.pos.col > 0));
    list.at("catches-fastest-shark", "a shark of speed 1000 is caught after it has swum", "속력 1000으로 움직인 상어를 잡습니다", |_, e| catch(e, |s| s.speed == MAX_SPEED && s.pos.col > 0));
    list.at("catches-largest-size", "a shark of size 10000 is caught after it has swum", "크기가 10000인 상어가 이동한 뒤에 잡힙니다", |_, e| catch(e, |s| s.size == MAX_SIZE && s.pos.col > 0));
    list.at("catches-first-listed", "the first shark of the input is caught after it has swum", "입력의 첫 번째 상어가 이동한 뒤에 잡힙니다", |i, e| catch(e, |s| s.size == i.sharks[0].size && s.pos.col > 0));
    list.at("catches-last-listed", "the last of several sharks of the input is caught", "입력의 마지막 상어를 잡습니다", |i, e| catch(e, |s| matches!(&i.sharks[..], [_, .., last] if last.size == s.size)));
    list.at_each(&SIDES, "bounces-off-{}", "a shark turns at the {} wall", "상어가 {} 벽에서 방향을 바꿉니다", |_, e, wall| swim(e, |s| s.bounces[wall as usize]));
    list.at_each(&SIDES, "stops-at-{}", "a shark stops exactly at the {} wall", "상어가 정확히 {} 끝에서 멈춥니다", |_, e, wall| swim(e, |s| s.stops_at[wall as usize]));
    list.at_each(&SIDES, "starts-facing-{}", "a shark sets off from the {} wall, facing it", "{} 끝에서 벽을 보고 있던 상어가 출발합니다", |_, e, wall| swim(e, |s| s.starts_facing[wall as usize]));
    list.at("bounces-twice", "a shark turns at both walls in what is left after its whole trips", "왕복을 빼고 남은 이동에서 양쪽 벽에 모두 부딪힙니다", |_, e| swim(e, |s| s.bounces_twice));
    list.at("whole-trips-upright", "a shark swims whole trips up and down, and more", "상어가 세로로 한 번 넘게 왕복합니다", |_, e| swim(e, |s| s.trips[1]));
    list.at("whole-trips-sideways", "a shark swims whole trips sideways, and more", "상어가 가로로 한 번 넘게 왕복합니다", |_, e| swim(e, |s| s.trips[0]));
    list.at("speed-is-whole-trips", "a shark's speed is an exact number of trips", "속력이 왕복 주기의 배수입니다", |_, e| swim(e, |s| s.exact_trips));
    list.at("speed-is-half-trip", "a shark ends on the mirror image of its cell", "속력이 왕복 주기의 절반만큼 남아 반대편 자리로 갑니다", |_, e| swim(e, |s| s.half_trip));
    list.at("returns-turned-round", "a shark ends on its own cell, facing the other way", "상어가 방향만 바뀐 채 제자리로 돌아옵니다", |_, e| swim(e, |s| s.returns_turned));
    list.at("rests-facing-wall", "a shark that does not move faces a wall", "움직이지 않는 상어가 벽을 보고 있습니다", |_, e| swim(e, |s| s.rests_facing_wall));
    list.at("takes-held-cell", "a shark ends where another began the round", "다른 상어가 있던 칸에 도착합니다", |_, e| swim(e, |s| s.takes_held_cell));
    list.at("earlier-shark-wins", "a shark eats one that is later in the input", "입력에서 앞선 상어가 뒤의 상어를 먹습니다", |_, e| fight(e, |f| !f.listed_later));
    list.at("later-shark-wins", "a shark eats one that is earlier in the input", "입력에서 뒤에 나온 상어가 앞의 상어를 먹습니다", |_, e| fight(e, |f| f.listed_later));
    list.at("third-shark-wins", "the last of three sharks on one cell is the largest", "한 칸에 모인 세 마리 중 마지막 상어가 가장 큽니다", |_, e| fight(e, |f| f.again && f.listed_later));
    list.at("third-shark-loses", "the last of three sharks on one cell is eaten too", "한 칸에 모인 세 마리 중 마지막 상어도 먹힙니다", |_, e| fight(e, |f| f.again && !f.listed_later));
    list.at("resting-shark-eats", "a shark of speed 0 eats another", "속력이 0인 상어가 다른 상어를 먹습니다", |_, e| fight(e, |f| f.winner.speed == 0));
    list.at("resting-shark-eaten", "a shark of speed 0 is eaten", "속력이 0인 상어가 먹힙니다", |_, e| fight(e, |f| f.loser.speed == 0));
    list.at("slower-shark-wins", "a shark eats a faster one that was swimming across its line", "가로와 세로로 움직이던 상어가 만나 느린 쪽이 이깁니다", |_, e| fight(e, |f| f.winner.speed < f.loser.speed && f.winner.dir.is_upright() != f.loser.dir.is_upright()));
    list.at("sizes-one-apart", "a shark eats one that is smaller by 1", "크기가 1만큼 작은 상어를 먹습니다", |_, e| fight(e, |f| f.winner.size == f.loser.size + 1));
    list.over("no-sharks", "there is no shark", "상어가 한 마리도 없습니다", |g| g.input.sharks.is_empty());
    list.over("nothing-caught", "there are sharks, but none is caught", "상어는 있지만 한 마리도 잡지 못합니다", |g| g.answer == 0 && !g.input.sharks.is_empty());
    list.over("catch-after-empty-column", "a column is empty, and a later one is not", "빈 열을 지난 뒤에 상어를 잡습니다", |g| casts(g).skip_while(|&caught| caught).any(|caught| caught));
    list.over("catches-in-every-column", "a shark is caught in every column", "모든 열에서 상어를 잡습니다", |g| casts(g).all(|caught| caught));
    list.over("pool-full", "every cell starts with a shark", "처음에 모든 칸에 상어가 있습니다", |g| g.input.sharks.len() as i32 == g.input.rows * g.input.cols);
    list.over("pool-flattest", "sharks are caught in a pool of 2 by 100", "2×100 격자에서 상어를 잡습니다", |g| g.input.sides() == (2, SIDE.max) && g.answer > 0);
    list.over("pool-narrowest", "sharks are caught in a pool of 100 by 2", "100×2 격자에서 상어를 잡습니다", |g| g.input.sides() == (SIDE.max, 2) && g.answer > 0);
    list.over("most-sharks-collide", "10000 sharks swim, and most are eaten", "상어 10000마리가 움직이며 대부분 먹힙니다", |g| g.input.sharks.len() == MAX_SIZE.into() && 2 * g.count(|e| fight(e, |_| true)) > MAX_SIZE.into());
    list.over("answer-over-65535", "the answer does not fit in 16 bits", "답이 16비트 범위를 넘습니다", |g| g.answer > u16::MAX.into());
    // A naive solution takes every step of every shark.
    list.game_goal("slowest", |g| g.events.iter().map(|e| if let Event::Swim(s) = e { s.steps } else { 0 }).sum());
    list.goal("largest-answer", |input| fast::play(input, &mut Silent));
    list.answer_bound("The catch is between 0 and the sum of all the sizes.", "잡은 상어 크기의 합은 0 이상이고 모든 상어 크기의 합을 넘지 않습니다.", |i, sum| (0..=i.sharks.iter().map(|s| i64::from(s.size)).sum()).contains(&sum));
    list.cure("A shark is back where it was after 2(R-1) cells up and down, or 2(C-1) sideways. Take its speed modulo that, or compute its new cell outright.", "상어는 세로로 2(R-1)칸, 가로로 2(C-1)칸을 가면 제자리로 돌아옵니다. 속력을 이 값으로 나눈 나머지만큼만 움직이거나, 도착할 칸을 식으로 구하세요.");
}

/// What the sharks do in one round. Arrays of four are indexed by the `Dir` of a wall.
#[derive(Default)]
pub struct Strokes {
    /// The sum of their speeds.
    steps: i64,
    bounces: [bool; 4],
    stops_at: [bool; 4],
    starts_facing: [bool; 4],
    bounces_twice: bool,
    /// Sideways, and upright.
    trips: [bool; 2],
    exact_trips: bool,
    half_trip: bool,
    returns_turned: bool,
    rests_facing_wall: bool,
    takes_held_cell: bool,
}

impl Strokes {
    pub fn note(&mut self, input: &Input, before: &Shark, after: &Shark, was_held: bool) {
        let (dir, period) = (before.dir, input.period(before.dir));
        let (rest, room) = (before.speed % period, room_ahead(input, before.pos, dir));
        self.steps += i64::from(before.speed);
        if rest == 0 {
            self.exact_trips |= before.speed > 0;
            self.rests_facing_wall |= room == 0;
            return;
        }
        self.bounces[dir as usize] |= room > 0 && rest > room;
        self.starts_facing[dir as usize] |= room == 0;
        self.stops_at[after.dir as usize] |= room_ahead(input, after.pos, after.dir) == 0;
        self.bounces_twice |= rest > room + period / 2;
        self.trips[usize::from(dir.is_upright())] |= before.speed > period;
        self.half_trip |= rest == period / 2;
        self.returns_turned |= after.pos == before.pos;
        self.takes_held_cell |= was_held && after.pos != before.pos;
    }
}

/// The cells between a cell and the wall.
pub fn room_ahead(input: &Input, pos: Pos, dir: Dir) -> i32 {
    match dir {
        Dir::Up => pos.row,
        Dir::Right => input.cols - 1 - pos.col,
        Dir::Down => input.rows - 1 - pos.row,
        Dir::Left => pos.col,
    }
}

fn catch(event: &Event, holds: impl Fn(&Shark) -> bool) -> bool {
    matches!(event, Event::Catches(shark, _) if holds(shark))
}

fn swim(event: &Event, holds: impl Fn(&Strokes) -> bool) -> bool {
    matches!(event, Event::Swim(strokes) if holds(strokes))
}

fn fight(event: &Event, holds: impl Fn(&Fight) -> bool) -> bool {
    matches!(event, Event::Eats(fight) if holds(fight))
}

/// For each column, whether a shark is caught there.
fn casts(game: &Game<Input, Event>) -> impl Iterator<Item = bool> {
    game.events.iter().filter_map(|event| match event {
        Event::Catches(..) => Some(true),
        Event::Misses(_) => Some(false),
        _ => None,
    })
}
