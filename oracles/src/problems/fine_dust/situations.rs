//! What can happen in a room of Fine Dust.

use super::input::{Input, MARGIN, MAX_DUST, MAX_SECONDS, MAX_SIDE, MIN_SIDE};
use super::reference::{Wind, total, winds};
use super::{Event, FineDust, fast};
use crate::grid::{Dir, Grid, Pos};
use crate::probe::Silent;
use crate::problem::{Game, Goal, Situation};

type S = Situation<FineDust>;

const UPPER: usize = 0;
const LOWER: usize = 1;

#[rustfmt::skip]
pub(super) const SITUATIONS: &[S] = &[
    S::at("spreads-at-top-wall", "dust spreads from the top row", "맨 윗행에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_wall[Dir::Up as usize])),
    S::at("spreads-at-right-wall", "dust spreads from the last column", "마지막 열에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_wall[Dir::Right as usize])),
    S::at("spreads-at-bottom-wall", "dust spreads from the bottom row", "맨 아랫행에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_wall[Dir::Down as usize])),
    S::at("spreads-at-left-wall", "dust spreads from the first column", "첫 열에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_wall[Dir::Left as usize])),
    S::at("spreads-in-far-corner", "dust spreads from (R,C)", "(R,C)에서 먼지가 확산합니다", |_, e| haze(e, |h| h.in_far_corner)),
    S::at("spreads-above-purifier", "dust spreads from just above the purifier", "공기청정기 바로 위 칸에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_intake[UPPER])),
    S::at("spreads-below-purifier", "dust spreads from just below the purifier", "공기청정기 바로 아래 칸에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_intake[LOWER])),
    S::at("spreads-beside-purifier", "dust spreads from just right of the purifier", "공기청정기 바로 오른쪽 칸에서 먼지가 확산합니다", |_, e| haze(e, |h| h.at_outlet)),
    S::at("five-spreads", "a cell holds 5, the least that spreads", "확산하는 최소량인 5가 있는 칸이 있습니다", |_, e| haze(e, |h| h.five)),
    S::at("four-stays", "a cell holds 4, the most that does not spread", "확산하지 않는 최대량인 4가 있는 칸이 있습니다", |_, e| haze(e, |h| h.four)),
    S::at("nothing-spreads", "no cell holds enough to spread", "확산할 만큼 먼지가 많은 칸이 없습니다", |_, e| haze(e, |h| h.sources == 0)),
    S::at("cell-passes-1000", "a cell comes to hold more than 1000", "한 칸의 먼지가 1000을 넘습니다", |_, e| haze(e, |h| h.over_limit)),
    S::at("upper-outlet", "the upper wind blows dust away from the purifier", "위쪽 바람이 공기청정기 옆 칸의 먼지를 밉니다", |_, e| gust(e, UPPER, |g| g.at_outlet)),
    S::at("upper-first-turn", "the upper wind turns dust up the right wall", "위쪽 바람이 오른쪽 벽에서 먼지를 위로 꺾습니다", |_, e| gust(e, UPPER, |g| g.at_corner[0])),
    S::at("top-right-corner", "dust turns the top right corner", "먼지가 오른쪽 위 모서리를 돕니다", |_, e| gust(e, UPPER, |g| g.at_corner[1])),
    S::at("top-left-corner", "dust turns the top left corner", "먼지가 왼쪽 위 모서리를 돕니다", |_, e| gust(e, UPPER, |g| g.at_corner[2])),
    S::at("upper-intake", "the purifier takes in dust from above", "공기청정기가 위쪽에서 먼지를 빨아들입니다", |_, e| gust(e, UPPER, |g| g.taken > 0)),
    S::at("lower-outlet", "the lower wind blows dust away from the purifier", "아래쪽 바람이 공기청정기 옆 칸의 먼지를 밉니다", |_, e| gust(e, LOWER, |g| g.at_outlet)),
    S::at("lower-first-turn", "the lower wind turns dust down the right wall", "아래쪽 바람이 오른쪽 벽에서 먼지를 아래로 꺾습니다", |_, e| gust(e, LOWER, |g| g.at_corner[0])),
    S::at("bottom-right-corner", "dust turns the bottom right corner", "먼지가 오른쪽 아래 모서리를 돕니다", |_, e| gust(e, LOWER, |g| g.at_corner[1])),
    S::at("bottom-left-corner", "dust turns the bottom left corner", "먼지가 왼쪽 아래 모서리를 돕니다", |_, e| gust(e, LOWER, |g| g.at_corner[2])),
    S::at("lower-intake", "the purifier takes in dust from below", "공기청정기가 아래쪽에서 먼지를 빨아들입니다", |_, e| gust(e, LOWER, |g| g.taken > 0)),
    S::over("purifier-highest", "the purifier is as high as it may be, in a taller room", "공기청정기가 가능한 가장 높은 자리에 있고 아래쪽이 더 넓습니다", |g| g.input.upper == MARGIN && below(g.input) > MARGIN && goes_round(g)),
    S::over("purifier-lowest", "the purifier is as low as it may be, in a taller room", "공기청정기가 가능한 가장 낮은 자리에 있고 위쪽이 더 넓습니다", |g| below(g.input) == MARGIN && g.input.upper > MARGIN && goes_round(g)),
    S::over("wide-room", "dust goes round a room that is wider than it is tall", "가로가 더 긴 방에서 먼지가 한 바퀴 돕니다", |g| g.input.dust.cols() > g.input.dust.rows() && goes_round(g)),
    S::over("tall-room", "dust goes round a room that is taller than it is wide", "세로가 더 긴 방에서 먼지가 한 바퀴 돕니다", |g| g.input.dust.rows() > g.input.dust.cols() && goes_round(g)),
    S::over("flattest-room", "dust goes round a room of 6 by 50", "6×50 방에서 먼지가 한 바퀴 돕니다", |g| measures(g, MIN_SIDE, MAX_SIDE) && goes_round(g)),
    S::over("narrowest-room", "dust goes round a room of 50 by 6", "50×6 방에서 먼지가 한 바퀴 돕니다", |g| measures(g, MAX_SIDE, MIN_SIDE) && goes_round(g)),
    S::over("largest-room", "dust goes round a room of 50 by 50", "50×50 방에서 먼지가 한 바퀴 돕니다", |g| measures(g, MAX_SIDE, MAX_SIDE) && goes_round(g)),
    S::over("one-second", "dust is taken in during the only second", "단 1초 동안 먼지가 정화됩니다", |g| g.input.seconds == 1 && last_second_counts(g)),
    S::over("thousandth-second-counts", "dust is still taken in during second 1000", "1000초에도 먼지가 정화됩니다", |g| g.input.seconds == MAX_SECONDS && last_second_counts(g)),
    S::over("purifier-pauses", "the purifier takes in nothing for a second, and later takes more", "정화량이 0인 초가 지난 뒤에 다시 먼지가 정화됩니다", |g| intakes(g).next() == Some(0) && intakes(g).any(|taken| taken > 0)),
    S::over("blows-after-spreading-stops", "dust is still taken in when none spreads any more", "확산이 멈춘 뒤에도 먼지가 정화됩니다", |g| g.events.windows(2).any(|pair| haze(&pair[0], |h| h.sources == 0) && intake(&pair[1]) > Some(0))),
    S::over("nothing-taken-in", "no dust reaches the purifier", "공기청정기에 닿는 먼지가 없습니다", |g| g.answer > 0 && g.answer == total(&g.input.dust)),
    S::over("no-dust", "the room is clean from the start", "처음부터 먼지가 없습니다", |g| total(&g.input.dust) == 0),
    S::over("ends-clean", "all the dust is taken in", "먼지가 모두 정화됩니다", |g| g.answer == 0 && total(&g.input.dust) > 0),
    S::over("answer-over-65535", "the answer does not fit in 16 bits", "답이 16비트 범위를 넘습니다", |g| g.answer > u16::MAX.into()),
    S::over("fullest-room", "the largest room holds 1000 on every cell", "가장 큰 방의 모든 칸에 먼지가 1000씩 있습니다", |g| total(&g.input.dust) == ((MAX_SIDE.pow(2) - 2) * MAX_DUST).into()),
];

pub(super) const GOALS: &[Goal<FineDust>] = &[
    Goal {
        id: "slowest",
        // Every second, a naive solution visits each cell, and the neighbours of each that spreads.
        height: |input| {
            let work = |event: &Event| match event {
                Event::Spreads(haze) => input.dust.cells().len() + 4 * haze.sources,
                Event::Blows(_) => 0,
            };
            let game = Game::<FineDust>::play(input);
            game.events.iter().map(work).sum::<usize>() as i64
        },
    },
    Goal {
        id: "largest-answer",
        height: |input| fast::play(input, &mut Silent),
    },
];

/// Where dust spreads from in one second.
pub(crate) struct Haze {
    /// How many cells give shares.
    pub sources: usize,
    /// Indexed by `Dir`.
    at_wall: [bool; 4],
    in_far_corner: bool,
    at_intake: [bool; 2],
    at_outlet: bool,
    four: bool,
    five: bool,
    over_limit: bool,
}

impl Haze {
    pub(super) fn of(input: &Input, before: &Grid<i32>, after: &Grid<i32>) -> Self {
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

/// Where one loop of the wind finds dust in one second.
pub(crate) struct Gust {
    /// What goes into the purifier.
    pub taken: i32,
    at_outlet: bool,
    at_corner: [bool; 3],
}

impl Gust {
    pub(super) fn of(dust: &Grid<i32>, wind: &Wind) -> Self {
        let amount = |place: usize| dust[wind.path[place]];
        Self {
            taken: amount(wind.path.len() - 1),
            at_outlet: amount(0) > 0,
            at_corner: wind.corners.map(|corner| amount(corner) > 0),
        }
    }
}

fn haze(event: &Event, holds: impl Fn(&Haze) -> bool) -> bool {
    matches!(event, Event::Spreads(haze) if holds(haze))
}

fn gust(event: &Event, wind: usize, holds: impl Fn(&Gust) -> bool) -> bool {
    matches!(event, Event::Blows(gusts) if holds(&gusts[wind]))
}

fn intake(event: &Event) -> Option<i32> {
    match event {
        Event::Spreads(_) => None,
        Event::Blows([upper, lower]) => Some(upper.taken + lower.taken),
    }
}

/// What the purifier takes in, second by second.
fn intakes(game: &Game<'_, FineDust>) -> impl DoubleEndedIterator<Item = i32> {
    game.events.iter().filter_map(intake)
}

fn last_second_counts(game: &Game<'_, FineDust>) -> bool {
    intakes(game).next_back() > Some(0)
}

/// The game is long enough for a slip anywhere on the loops to reach the purifier, and dust still
/// arrives there at its end.
fn goes_round(game: &Game<'_, FineDust>) -> bool {
    let in_time = |wind: &Wind| wind.path.len() <= game.input.seconds as usize;
    last_second_counts(game) && winds(game.input).iter().all(in_time)
}

fn measures(game: &Game<'_, FineDust>, rows: i32, cols: i32) -> bool {
    (game.input.dust.rows(), game.input.dust.cols()) == (rows, cols)
}

/// The rows below the purifier.
fn below(input: &Input) -> i32 {
    input.dust.rows() - input.upper - 2
}
