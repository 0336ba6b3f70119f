//! Fine Dust, cell by cell, as the rules tell it.

use super::input::Input;
use super::situations::{Gust, Haze};
use super::{Event, FineDust};
use crate::grid::{Dir, Grid, Pos};
use crate::probe::{Halt, Probe};

/// One loop of the wind.
pub(crate) struct Wind {
    pub is_upper: bool,
    pub purifier: Pos,
    /// From the purifier's outlet to its intake.
    pub path: Vec<Pos>,
    /// The places on the path at which it turns.
    pub corners: [usize; 3],
}

/// Which amount a cell spreads from.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    /// What it held when the second began.
    Before,
    /// What it holds by its turn, if it began with at least this much.
    Current(i32),
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// All cells spread at once.
    pub source: Source,
    /// A share is a fifth, rounded down: this is added before dividing.
    pub rounding: i32,
    /// No dust goes through a wall, or into the purifier in a given second.
    pub walls_hold: bool,
    pub purifier_holds: fn(u32) -> bool,
    /// The wind moves dust on by one cell. Gives what leaves the end of the path.
    pub carry: fn(&mut Grid<i32>, &Wind) -> i32,
    /// Given that, it leaves the outlet clean and the purifier empty.
    pub purify: fn(&mut Grid<i32>, &Wind, i32),
    /// The purifier's cells add nothing to the total.
    pub purifier_counts: i64,
}

pub(super) const RULES: Rules = Rules {
    source: Source::Before,
    rounding: 0,
    walls_hold: true,
    purifier_holds: |_| true,
    carry: |dust, wind| shift(dust, &wind.path),
    purify: |dust, wind, _| (dust[wind.path[0]], dust[wind.purifier]) = (0, 0),
    purifier_counts: 0,
};

/// Copies each cell's dust to the next, and gives what the last one held.
pub(super) fn shift(dust: &mut Grid<i32>, path: &[Pos]) -> i32 {
    let mut carried = dust[path[0]];
    for &cell in &path[1..] {
        std::mem::swap(&mut carried, &mut dust[cell]);
    }
    carried
}

pub(super) fn winds(input: &Input) -> [Wind; 2] {
    let [upper, lower] = input.purifier();
    [(upper, Dir::Up), (lower, Dir::Down)].map(|(purifier, away)| {
        let (mut path, mut ends, mut cell) = (Vec::new(), Vec::new(), purifier);
        for dir in [Dir::Right, away, Dir::Left, away.opposite()] {
            while input.dust.contains(cell.step(dir)) && cell.step(dir) != purifier {
                cell = cell.step(dir);
                path.push(cell);
            }
            ends.push(path.len() - 1);
        }
        Wind {
            is_upper: away == Dir::Up,
            purifier,
            path,
            corners: [ends[0], ends[1], ends[2]],
        }
    })
}

pub(super) fn play(input: &Input, probe: &mut impl Probe<FineDust>) -> Result<i64, Halt> {
    let winds = winds(input);
    let mut dust = input.dust.clone();
    probe.step(0, || dust.clone())?;
    for second in 1..=input.seconds {
        let next = spread(input, &dust, second, probe);
        probe.event(|| Event::Spreads(Haze::of(input, &dust, &next)));
        dust = next;
        probe.step((2 * second - 1).into(), || dust.clone())?;

        let rules = probe.rules();
        probe.event(|| Event::Blows(winds.each_ref().map(|wind| Gust::of(&dust, wind))));
        for wind in &winds {
            let arriving = (rules.carry)(&mut dust, wind);
            (rules.purify)(&mut dust, wind, arriving);
        }
        probe.step((2 * second).into(), || dust.clone())?;
    }
    Ok(total(&dust) + 2 * probe.rules().purifier_counts)
}

pub(super) fn total(dust: &Grid<i32>) -> i64 {
    dust.cells().iter().copied().map(i64::from).sum()
}

fn spread(input: &Input, dust: &Grid<i32>, second: u32, probe: &impl Probe<FineDust>) -> Grid<i32> {
    let rules = probe.rules();
    let purifier_holds = (rules.purifier_holds)(second);
    let mut next = dust.clone();
    for row in 0..dust.rows() {
        for col in 0..dust.cols() {
            let cell = Pos::new(row, col);
            let amount = match rules.source {
                Source::Current(least) if dust[cell] >= least => next[cell],
                _ => dust[cell],
            };
            let share = (amount + rules.rounding) / 5;
            if share <= 0 {
                continue;
            }
            for dir in Dir::ALL {
                let to = cell.step(dir);
                if !dust.contains(to) {
                    next[cell] -= if rules.walls_hold { 0 } else { share };
                } else if !(purifier_holds && input.purifier().contains(&to)) {
                    next[cell] -= share;
                    next[to] += share;
                }
            }
        }
    }
    next
}
