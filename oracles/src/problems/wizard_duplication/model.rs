//! Duplication over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The eighths of a turn clockwise by which a blocked fish turns.
    pub turn: i32,
    pub tries: i32,
    /// Whether the shark, on the second cell, keeps fish out of the first.
    pub shark_blocks: fn(Pos, Pos) -> bool,
    /// The eighths by which a fish that cannot swim ends up turned, or none if it is lost.
    pub trapped: Option<i32>,
    /// Whether a fish that swims on its last try also stays behind.
    pub last_try_is_trapped: bool,
    pub step_order: [Dir; 4],
    pub last_best_wins: bool,
    /// Whether the shark may take a walk, given its start and the three cells.
    pub allows: fn([Pos; 4]) -> bool,
    pub counts_start: bool,
    pub counts_twice: bool,
    pub walks_for_nothing: bool,
    pub empty_cells_smell: bool,
    /// How many later rounds a smell blocks.
    pub smell_lasts: u8,
    pub renews_smells: bool,
    pub copies_under_shark: bool,
}

pub const RULES: Rules = Rules {
    turn: -1,
    tries: 8,
    shark_blocks: |cell, shark| cell == shark,
    trapped: Some(0),
    last_try_is_trapped: false,
    step_order: STEP_ORDER,
    last_best_wins: false,
    allows: |_| true,
    counts_start: true,
    counts_twice: false,
    walks_for_nothing: true,
    empty_cells_smell: false,
    smell_lasts: 2,
    renews_smells: true,
    copies_under_shark: true,
};
pub const FUEL: u64 = 3 * ROUNDS.max as u64 + 2;
/// With more fish than this, a wrong solution runs out of time, memory or digits.
const TOO_MANY: i64 = 2 * MAX_TOTAL;

pub enum Event {
    Swims(Swim),
    Hunts(Hunt),
    Copies(Copying),
}

#[derive(Default)]
pub struct Swim {
    pub swimmers: i64,
    pub trapped: i64,
    /// Whether some fish swims after so many turns, and whether one swims in each `Dir8`.
    pub turns: [bool; 8],
    pub ways: [bool; 8],
    pub turns_from_shark: bool,
    /// Whether a fish turns from a smell that has so many rounds to go, this one included.
    pub turns_from_smell: [bool; 4],
    pub leaves_smell: bool,
    pub leaves_shark: bool,
}

pub struct Hunt {
    pub start: Pos,
    /// Empty if the shark stays.
    pub walk: Vec<Pos>,
    /// The fish that it eats with each step.
    pub meals: [i64; 3],
    /// The step at which the nearest other walk that is worth as much parts from it.
    pub tie_at: Option<usize>,
    pub renews_smell: bool,
}

pub struct Copying {
    pub copies: i64,
    pub under_shark: bool,
    pub on_smell: bool,
    pub faded: usize,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut state = State::start(input);
    probe.step(0, || state.clone())?;
    for round in 1..=input.rounds as u64 {
        let noted = std::mem::replace(&mut state.fish, Grid::filled(BOARD.0, BOARD.1, [0; 8]));
        let swim = swim(&mut state, &noted, probe.rules());
        probe.event(|| Event::Swims(swim));
        probe.step(3 * round - 2, || state.clone())?;

        let hunt = hunt(&mut state, probe.rules());
        let walk = hunt.walk.clone();
        probe.event(|| Event::Hunts(hunt));
        probe.step(3 * round - 1, || State {
            walk,
            ..state.clone()
        })?;

        let copying = copy(&mut state, &noted, probe.rules());
        probe.event(|| Event::Copies(copying));
        probe.step(3 * round, || state.clone())?;
        if state.total() > TOO_MANY {
            return Err(Halt::Loop);
        }
    }
    Ok(state.total())
}

fn swim(state: &mut State, noted: &Shoals, rules: &Rules) -> Swim {
    let mut swim = Swim::default();
    for cell in noted.positions() {
        for (dir, count) in Dir8::ALL.into_iter().zip(noted[cell]) {
            if count == 0 {
                continue;
            }
            let way = |turns: i32| dir.turned(turns * rules.turn);
            let found = (0..rules.tries).find(|&turns| {
                let to = cell + way(turns).offset();
                let Some(&smell) = state.smells.get(to) else {
                    return false;
                };
                let is_blocked = (rules.shark_blocks)(to, state.shark);
                swim.turns_from_shark |= is_blocked && smell == 0;
                swim.turns_from_smell[usize::from(smell)] |= !is_blocked;
                !is_blocked && smell == 0
            });
            if let Some(turns) = found {
                state.fish[cell + way(turns).offset()][way(turns) as usize] += count;
                swim.swimmers += count;
                (swim.turns[turns as usize], swim.ways[way(turns) as usize]) = (true, true);
                swim.leaves_smell |= state.smells[cell] > 0;
                swim.leaves_shark |= cell == state.shark;
            }
            if found.is_none_or(|turns| turns == 7 && rules.last_try_is_trapped) {
                swim.trapped += count;
                if let Some(eighths) = rules.trapped {
                    state.fish[cell][dir.turned(eighths) as usize] += count;
                }
            }
        }
    }
    swim
}

/// The best walk, and the step at which the next one of the same worth parts from it.
fn choose(state: &State, rules: &Rules) -> Option<([Pos; 3], Option<usize>)> {
    let (start, counts) = (state.shark, state.fish.map(|it| it.iter().sum::<i64>()));
    let steps = |from: Pos| {
        let cells = rules.step_order.into_iter().map(move |dir| from.step(dir));
        cells.filter(|cell| cell.is_on(BOARD))
    };
    let mut most = if rules.walks_for_nothing { -1 } else { 0 };
    let mut best: Option<([Pos; 3], Option<usize>)> = None;
    for first in steps(start) {
        for second in steps(first) {
            for third in steps(second).filter(|&it| (rules.allows)([start, first, second, it])) {
                let walk = [first, second, third];
                let worth = counts[first]
                    + counts[second] * i64::from(second != start || rules.counts_start)
                    + counts[third] * i64::from(third != first || rules.counts_twice);
                if worth > most || worth == most && rules.last_best_wins {
                    (best, most) = (Some((walk, None)), worth);
                } else if let Some((held, tie_at @ None)) = &mut best
                    && worth == most
                {
                    *tie_at = (0..3).find(|&step| held[step] != walk[step]);
                }
            }
        }
    }
    best
}

fn hunt(state: &mut State, rules: &Rules) -> Hunt {
    let chosen = choose(state, rules);
    let mut hunt = Hunt {
        start: state.shark,
        walk: chosen.map_or(Vec::new(), |(walk, _)| walk.to_vec()),
        meals: [0; 3],
        tie_at: chosen.and_then(|(_, tie_at)| tie_at),
        renews_smell: false,
    };
    for (meal, &cell) in hunt.meals.iter_mut().zip(&hunt.walk) {
        *meal = state.on(cell);
        let smells = state.smells[cell] > 0;
        hunt.renews_smell |= *meal > 0 && smells;
        if (*meal > 0 || rules.empty_cells_smell) && (rules.renews_smells || !smells) {
            state.smells[cell] = rules.smell_lasts + 1;
        }
        (state.fish[cell], state.shark) = ([0; 8], cell);
    }
    hunt
}

fn copy(state: &mut State, noted: &Shoals, rules: &Rules) -> Copying {
    let mut copying = Copying {
        copies: 0,
        under_shark: noted[state.shark] != [0; 8],
        on_smell: false,
        faded: 0,
    };
    for cell in noted.positions() {
        copying.faded += usize::from(state.smells[cell] == 1);
        state.smells[cell] = state.smells[cell].saturating_sub(1);
        if cell != state.shark || rules.copies_under_shark {
            for (count, copies) in state.fish[cell].iter_mut().zip(noted[cell]) {
                *count += copies;
                copying.copies += copies;
                copying.on_smell |= copies > 0 && state.smells[cell] > 0;
            }
        }
    }
    copying
}
