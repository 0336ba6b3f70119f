//! Fine Dust over a table of rules that mistakes patch.

use super::{situations::Haze, *};

#[derive(Clone, Copy)]
pub struct Rules {
    /// A cell that began the second with at least this much spreads what it holds by its turn.
    /// Rightly all cells spread at once, from what they began with.
    pub spreads_in_place_from: Option<i32>,
    /// What is added to an amount before a fifth of it is taken and rounded down.
    pub rounding: i32,
    /// Whether a cell keeps the share that a wall stops.
    pub walls_hold: bool,
    /// The last second in which the purifier's cells take no shares.
    pub purifier_holds_until: u32,
    /// How many cells at the start of the upper and the lower path the wind misses.
    pub missed_first: [usize; 2],
    /// How many it misses at the end of a path.
    pub missed_last: usize,
    /// The corner, from 0, that is overwritten before its dust has moved on.
    pub lost_corner: Option<usize>,
    /// What the first cell of each path is left with, given its own dust and what was taken in.
    pub outlet: [fn(i32, i32) -> i32; 2],
    /// Whether dust that has got into the purifier's cells is removed.
    pub empties_purifier: bool,
    /// What each of the purifier's cells adds to the total.
    pub purifier_counts: i64,
}

pub const RULES: Rules = Rules {
    spreads_in_place_from: None,
    rounding: 0,
    walls_hold: true,
    purifier_holds_until: u32::MAX,
    missed_first: [0; 2],
    missed_last: 0,
    lost_corner: None,
    outlet: [|_, _| 0; 2],
    empties_purifier: true,
    purifier_counts: 0,
};
pub const FUEL: u64 = 2010;

pub enum Event {
    Spreads(Haze),
    /// For the upper and the lower path, the dust on each of its landmarks.
    Blows([[i32; 5]; 2]),
}

/// The path of one wind.
pub struct Wind {
    pub purifier: Pos,
    pub path: Vec<Pos>,
    /// The places on the path of its outlet, its three corners and its intake.
    pub landmarks: [usize; 5],
}

pub fn winds(input: &Input) -> [Wind; 2] {
    let [upper, lower] = input.purifier();
    [(upper, Dir::Up), (lower, Dir::Down)].map(|(purifier, away)| {
        let path = reference::path(input, purifier, away);
        let width = input.dust.cols() as usize - 1;
        let height = path.len().div_ceil(2) - width;
        let [first, second] = [width - 1, width - 1 + height];
        let landmarks = [0, first, second, second + width, path.len() - 1];
        Wind {
            purifier,
            path,
            landmarks,
        }
    })
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (winds, mut dust) = (winds(input), input.dust.clone());
    probe.step(0, || dust.clone())?;
    for second in 1..=input.seconds {
        let next = spread(input, &dust, second, probe.rules());
        probe.event(|| Event::Spreads(Haze::of(input, &dust, &next)));
        dust = next;
        probe.step((2 * second - 1).into(), || dust.clone())?;

        let on_landmarks = |wind: &Wind| wind.landmarks.map(|place| dust[wind.path[place]]);
        probe.event(|| Event::Blows(winds.each_ref().map(on_landmarks)));
        for (half, wind) in winds.iter().enumerate() {
            blow(&mut dust, half, wind, probe.rules());
        }
        probe.step((2 * second).into(), || dust.clone())?;
    }
    Ok(total(&dust) + 2 * probe.rules().purifier_counts)
}

fn spread(input: &Input, dust: &Grid<i32>, second: u32, rules: &Rules) -> Grid<i32> {
    let is_held = |to: Pos| second <= rules.purifier_holds_until && input.purifier().contains(&to);
    let mut next = dust.clone();
    dust.positions().for_each(|cell| {
        let amount = match rules.spreads_in_place_from {
            Some(least) if dust[cell] >= least => next[cell],
            _ => dust[cell],
        };
        let share @ 1.. = (amount + rules.rounding) / 5 else {
            return;
        };
        for to in cell.neighbours() {
            if !dust.contains(to) {
                next[cell] -= if rules.walls_hold { 0 } else { share };
            } else if !is_held(to) {
                next[cell] -= share;
                next[to] += share;
            }
        }
    });
    next
}

fn blow(dust: &mut Grid<i32>, half: usize, wind: &Wind, rules: &Rules) {
    if let Some(corner) = rules.lost_corner.map(|corner| wind.landmarks[corner + 1]) {
        dust[wind.path[corner]] = dust[wind.path[corner - 1]];
    }
    let path = &wind.path[rules.missed_first[half]..wind.path.len() - rules.missed_last];
    let mut blown = dust[path[0]];
    for &cell in &path[1..] {
        std::mem::swap(&mut blown, &mut dust[cell]);
    }
    dust[path[0]] = rules.outlet[half](dust[path[0]], blown);
    if rules.empties_purifier {
        dust[wind.purifier] = 0;
    }
}
