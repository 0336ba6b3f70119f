//! What can happen in a room of Fine Dust.

use super::*;

static HALVES: [Word<usize>; 2] = [
    Word::new(0, "upper", "upper", "위쪽"),
    Word::new(1, "lower", "lower", "아래쪽"),
];
static ENDS: [Word<usize>; 2] = [
    Word::new(0, "top", "top", "위"),
    Word::new(1, "bottom", "bottom", "아래"),
];

#[rustfmt::skip]
pub fn all(list: &mut Situations<Input, Event>) {
    list.at_each(&SIDES, "spreads-at-{}-wall", "dust spreads from a cell at the {} wall", "{} 벽에 붙은 칸에서 먼지가 확산합니다", |_, e, side| haze(e, |h| h.at_wall[side as usize]));
    list.at("spreads-in-far-corner", "dust spreads from (R,C)", "(R,C)에서 먼지가 확산합니다", |_, e| haze(e, |h| h.in_far_corner));
    list.at("spreads-above-purifier", "dust spreads from just above the purifier", "공기청정기 바로 위 칸에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_intake[0]));
    list.at("spreads-below-purifier", "dust spreads from just below the purifier", "공기청정기 바로 아래 칸에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_intake[1]));
    list.at("spreads-beside-purifier", "dust spreads from just right of the purifier", "공기청정기 바로 오른쪽 칸에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_outlet));
    list.at("five-spreads", "a cell holds 5, the least that spreads", "확산하는 최소량인 5가 있는 칸이 있습니다", |_, e| haze(e, |h| h.five));
    list.at("four-stays", "a cell holds 4, the most that does not spread", "확산하지 않는 최대량인 4가 있는 칸이 있습니다", |_, e| haze(e, |h| h.four));
    list.at("nothing-spreads", "no cell holds enough to spread", "확산할 만큼 먼지가 많은 칸이 없습니다", |_, e| haze(e, |h| h.sources == 0));
    list.at("cell-passes-1000", "a cell comes to hold more than 1000", "한 칸의 먼지가 1000을 넘습니다", |_, e| haze(e, |h| h.over_limit));
    list.at_each(&HALVES, "{}-outlet", "the {} wind blows dust away from the purifier", "{} 바람이 공기청정기 옆 칸의 먼지를 밉니다", |_, e, half| blows(e, half, 0));
    list.at_each(&HALVES, "{}-first-turn", "the {} wind turns dust along the right wall", "{} 바람이 오른쪽 벽에서 먼지의 방향을 꺾습니다", |_, e, half| blows(e, half, 1));
    list.at_each(&ENDS, "{}-right-corner", "dust turns the {} right corner", "먼지가 오른쪽 {} 모서리를 돕니다", |_, e, half| blows(e, half, 2));
    list.at_each(&ENDS, "{}-left-corner", "dust turns the {} left corner", "먼지가 왼쪽 {} 모서리를 돕니다", |_, e, half| blows(e, half, 3));
    list.at_each(&HALVES, "{}-intake", "the purifier takes in dust from the {} wind", "공기청정기가 {}에서 먼지를 빨아들입니다", |_, e, half| blows(e, half, 4));
    list.over("purifier-highest", "the purifier is as high as it may be, in a taller room", "공기청정기가 가능한 가장 높은 자리에 있고 아래쪽이 더 넓습니다", |g| g.input.upper == MARGIN && below(g.input) > MARGIN && goes_round(g));
    list.over("purifier-lowest", "the purifier is as low as it may be, in a taller room", "공기청정기가 가능한 가장 낮은 자리에 있고 위쪽이 더 넓습니다", |g| below(g.input) == MARGIN && g.input.upper > MARGIN && goes_round(g));
    list.over("wide-room", "dust goes round a room that is wider than it is tall", "가로가 더 긴 방에서 먼지가 한 바퀴 돕니다", |g| g.input.dust.cols() > g.input.dust.rows() && goes_round(g));
    list.over("tall-room", "dust goes round a room that is taller than it is wide", "세로가 더 긴 방에서 먼지가 한 바퀴 돕니다", |g| g.input.dust.rows() > g.input.dust.cols() && goes_round(g));
    list.over("flattest-room", "dust goes round a room of 6 by 50", "6×50 방에서 먼지가 한 바퀴 돕니다", |g| g.input.dust.sides() == (SIDE.min, SIDE.max) && goes_round(g));
    list.over("narrowest-room", "dust goes round a room of 50 by 6", "50×6 방에서 먼지가 한 바퀴 돕니다", |g| g.input.dust.sides() == (SIDE.max, SIDE.min) && goes_round(g));
    list.over("largest-room", "dust goes round a room of 50 by 50", "50×50 방에서 먼지가 한 바퀴 돕니다", |g| g.input.dust.sides() == (SIDE.max, SIDE.max) && goes_round(g));
    list.over("one-second", "dust is taken in during the only second", "1초만 진행하는데 먼지가 정화됩니다", |g| g.input.seconds == 1 && last_second_counts(g));
    list.over("thousandth-second-counts", "dust is still taken in during second 1000", "1000초에도 먼지가 정화됩니다", |g| g.input.seconds == TIME.max && last_second_counts(g));
    list.over("purifier-pauses", "the purifier takes in nothing for a second, and later takes more", "정화가 한 번 끊겼다가 다시 이어집니다", |g| intakes(g).next() == Some(0) && intakes(g).any(|taken| taken > 0));
    list.over("blows-after-spreading-stops", "dust is still taken in when none spreads any more", "확산이 멈춘 뒤에도 먼지가 정화됩니다", |g| g.events.windows(2).any(|pair| haze(&pair[0], |h| h.sources == 0) && intake(&pair[1]) > Some(0)));
    list.over("nothing-taken-in", "no dust reaches the purifier", "공기청정기에 닿는 먼지가 없습니다", |g| g.answer > 0 && g.answer == total(&g.input.dust));
    list.over("no-dust", "the room is clean from the start", "처음부터 먼지가 없습니다", |g| total(&g.input.dust) == 0);
    list.over("ends-clean", "all the dust is taken in", "먼지가 모두 정화됩니다", |g| g.answer == 0 && total(&g.input.dust) > 0);
    list.over("answer-over-65535", "the answer does not fit in 16 bits", "답이 16비트 범위를 넘습니다", |g| g.answer > u16::MAX.into());
    list.over("fullest-room", "the largest room holds 1000 on every cell", "가장 큰 방의 모든 칸에 먼지가 1000씩 있습니다", |g| total(&g.input.dust) == ((SIDE.max.pow(2) - 2) * MAX_DUST).into());
    list.game_goal("slowest", |g| g.events.iter().map(|event| work(g.input, event)).sum());
    list.goal("largest-answer", |input| fast::play(input, &mut Silent));
    list.answer_bound("The dust left is between 0 and what the room starts with.", "남은 먼지는 0 이상이고 처음의 총량을 넘지 않습니다.", |i, left| (0..=total(&i.dust)).contains(&left));
    list.cure("Make one pass over the room a second, adding the shares into one second board, with no deep copy and no queue of cells.", "매초 방을 한 번만 훑으면서 확산량을 보드 하나에 더하세요. 깊은 복사나 칸을 담는 큐는 필요 없습니다.");
}

/// A naive solution visits each cell in every second, and the neighbours of each that spreads.
fn work(input: &Input, event: &Event) -> i64 {
    match event {
        Event::Spreads(haze) => (input.dust.cells().len() + 4 * haze.sources) as i64,
        Event::Blows(_) => 0,
    }
}

/// Where dust spreads from in one second.
pub struct Haze {
    /// How many cells give shares.
    pub sources: usize,
    /// Indexed by `Dir`.
    at_wall: [bool; 4],
    in_far_corner: bool,
    /// Above the purifier, and below it.
    at_intake: [bool; 2],
    at_outlet: bool,
    four: bool,
    five: bool,
    over_limit: bool,
}

impl Haze {
    pub fn of(input: &Input, before: &Grid<i32>, after: &Grid<i32>) -> Self {
        let spreads = |cell: Pos| before[cell] >= 5;
        let far = Pos::new(before.rows() - 1, before.cols() - 1);
        let in_row = |row| (0..=far.col).any(|col| spreads(Pos::new(row, col)));
        let in_col = |col| (0..=far.row).any(|row| spreads(Pos::new(row, col)));
        let [upper, lower] = input.purifier();
        let amounts = before.cells();
        Self {
            sources: amounts.iter().filter(|&&amount| amount >= 5).count(),
            at_wall: [in_row(0), in_col(far.col), in_row(far.row), in_col(0)],
            in_far_corner: spreads(far),
            at_intake: [upper.step(Dir::Up), lower.step(Dir::Down)].map(spreads),
            at_outlet: spreads(upper.step(Dir::Right)) || spreads(lower.step(Dir::Right)),
            four: amounts.contains(&4),
            five: amounts.contains(&5),
            over_limit: after.cells().iter().copied().fold(0, i32::max) > MAX_DUST,
        }
    }
}

fn haze(event: &Event, holds: impl Fn(&Haze) -> bool) -> bool {
    matches!(event, Event::Spreads(haze) if holds(haze))
}

/// Whether the wind of one half of the room finds dust on one of its landmarks.
fn blows(event: &Event, half: usize, landmark: usize) -> bool {
    matches!(event, Event::Blows(dust) if dust[half][landmark] > 0)
}

fn intake(event: &Event) -> Option<i32> {
    match event {
        Event::Spreads(_) => None,
        Event::Blows([[.., upper], [.., lower]]) => Some(upper + lower),
    }
}

/// What the purifier takes in, second by second.
fn intakes(game: &Game<Input, Event>) -> impl DoubleEndedIterator<Item = i32> {
    game.events.iter().filter_map(intake)
}

fn last_second_counts(game: &Game<Input, Event>) -> bool {
    intakes(game).next_back() > Some(0)
}

/// The game is long enough for a slip anywhere on the loops to reach the purifier, and dust still
/// arrives there at its end.
fn goes_round(game: &Game<Input, Event>) -> bool {
    let in_time = |wind: &Wind| wind.path.len() <= game.input.seconds as usize;
    last_second_counts(game) && winds(game.input).iter().all(in_time)
}

/// The rows below the purifier.
fn below(input: &Input) -> i32 {
    input.dust.rows() - input.upper - 2
}
