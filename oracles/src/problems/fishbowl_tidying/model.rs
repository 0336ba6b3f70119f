//! Fishbowl Tidying over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// What is added to K in the test.
    pub leeway: i32,
    /// How many of the bowls with the fewest fish are fed, from the left.
    pub most_fed: usize,
    /// How many single bowls must be left beside a piece for it to be set down.
    pub spare_bowls: usize,
    pub rolls_clockwise: bool,
    /// Whether the lifted half of each fold is turned from left to right, and upside down.
    pub fold_mirrors: bool,
    pub fold_upends: bool,
    /// The fish that go from a bowl to the next pile, and to the bowl above, by how many more it has.
    pub flows: [fn(i32) -> i32; 2],
    pub levels_at_once: bool,
    /// Whether the air above the single bowls is taken for bowls without fish.
    pub air_is_bowls: bool,
    pub flatten: fn(&State) -> Vec<i32>,
}

pub const RULES: Rules = Rules {
    leeway: 0,
    most_fed: usize::MAX,
    spare_bowls: 0,
    rolls_clockwise: true,
    fold_mirrors: true,
    fold_upends: true,
    flows: [|more| more / 5; 2],
    levels_at_once: true,
    air_is_bowls: false,
    flatten: |piles| piles.concat(),
};
/// A wrong game is given up after so many tidyings, and so many more for each bowl that it may feed
/// alone. Right games take well under a hundred.
const PATIENCE: (u64, u64) = (100, 10);
pub const FUEL: u64 = (PATIENCE.0 + PATIENCE.1 * MAX_BOWLS as u64 + 1) * STEPS_PER_TIDYING;

pub enum Event {
    Feeds {
        bowls: usize,
        fewest: i32,
        spread: i32,
    },
    /// A turn of the roll leaves piles of this height, and so many single bowls.
    Rolls {
        height: usize,
        singles: usize,
    },
    /// The piece would need more single bowls than there are.
    RollEnds {
        needs: usize,
        singles: usize,
    },
    Folds,
    Levels(Levelling),
    /// The row after the folds ends a tidying, and is tested.
    Flattens {
        spread: Option<i32>,
    },
}

#[derive(Default)]
pub struct Levelling {
    pub is_folded: bool,
    pub moved: i32,
    /// The ways in which fish go, indexed by `Dir`.
    pub ways: [bool; 4],
    pub among_singles: bool,
    /// Whether some neighbours differ by 4, and by 5.
    pub by_four: bool,
    pub by_five: bool,
}

type Watch<'a> = Probe<'a, Rules, State, Event>;

pub fn play(input: &Input, probe: &mut Watch) -> Result<i64, Halt> {
    let (mut row, mut tidyings) = (input.fish.clone(), 0);
    probe.step(0, || reference::singles(&row))?;
    while spread(&row) > input.allowed + probe.rules().leeway {
        // Level bowls stay level, and flows that overshoot grow without end.
        let is_hopeless = !(1..=100 * MAX_FISH).contains(&spread(&row));
        if is_hopeless || tidyings > PATIENCE.0 + PATIENCE.1 * row.len() as u64 {
            return Err(Halt::Loop);
        }
        let base = tidyings * STEPS_PER_TIDYING;
        let (fewest, before) = (row.iter().copied().fold(i32::MAX, i32::min), spread(&row));
        let hungry = row.iter_mut().filter(|fish| **fish == fewest);
        let mut bowls = 0;
        for fish in hungry.take(probe.rules().most_fed) {
            (*fish, bowls) = (*fish + 1, bowls + 1);
        }
        probe.event(|| Event::Feeds {
            bowls,
            fewest,
            spread: before,
        });
        probe.step(base + 1, || reference::singles(&row))?;

        let mut piles = roll(&row, base, probe)?;
        level(&mut piles, false, probe);
        probe.step(base + FIRST_LEVELLING, || piles.clone())?;
        row = (probe.rules().flatten)(&piles);
        probe.event(|| Event::Flattens { spread: None });
        probe.step(base + FIRST_ROW, || reference::singles(&row))?;

        piles = reference::singles(&row);
        for step in FOLDS {
            piles = fold(piles, probe.rules());
            probe.event(|| Event::Folds);
            probe.step(base + step, || piles.clone())?;
        }
        level(&mut piles, true, probe);
        probe.step(base + SECOND_LEVELLING, || piles.clone())?;
        row = (probe.rules().flatten)(&piles);
        probe.event(|| Event::Flattens {
            spread: Some(spread(&row)),
        });
        probe.step(base + SECOND_ROW, || reference::singles(&row))?;
        tidyings += 1;
    }
    Ok(tidyings as i64)
}

fn roll(row: &[i32], base: u64, probe: &mut Watch) -> Result<State, Halt> {
    let (mut piles, mut width) = (reference::singles(row), 1);
    for step in base + 2.. {
        let (rules, needs, singles) = (probe.rules(), piles[0].len(), piles.len() - width);
        if needs + rules.spare_bowls > singles {
            probe.event(|| Event::RollEnds { needs, singles });
            if probe.is_replay() {
                // A frame of its own stands beside a game that rolls on.
                probe.step(step, || piles.clone())?;
            }
            break;
        }
        let mut lifted: State = piles.drain(..width).collect();
        if rules.rolls_clockwise {
            lifted.reverse();
        } else {
            lifted.iter_mut().for_each(|pile| pile.reverse());
        }
        for (level, pile) in piles[..needs].iter_mut().enumerate() {
            pile.extend(lifted.iter().map(|old| old[level]));
        }
        probe.event(|| Event::Rolls {
            height: width + 1,
            singles: singles - needs,
        });
        width = needs;
        probe.step(step, || piles.clone())?;
    }
    Ok(piles)
}

fn fold(mut lifted: State, rules: &Rules) -> State {
    let mut piles = lifted.split_off(lifted.len() / 2);
    if rules.fold_mirrors {
        lifted.reverse();
    }
    for (pile, mut top) in piles.iter_mut().zip(lifted) {
        if rules.fold_upends {
            top.reverse();
        }
        pile.append(&mut top);
    }
    piles
}

fn level(piles: &mut State, is_folded: bool, probe: &mut Watch) {
    let (rules, mut seen) = (
        probe.rules(),
        Levelling {
            is_folded,
            ..Levelling::default()
        },
    );
    let heights = Vec::from_iter(piles.iter().map(Vec::len));
    let (width, height) = (piles.len() as i32, heights[0] as i32);
    // A cell's row is its pile, and its column its level.
    let fish = |cell: Pos| piles[cell.row as usize].get(cell.col as usize).copied();
    let air = rules.air_is_bowls.then_some(0);
    let old = Grid::from_fn(width, height, |cell| fish(cell).or(air));
    let mut new = old.map(|fish| fish.unwrap_or(0));
    for cell in old.positions() {
        for (axis, by) in [Pos::new(1, 0), Pos::new(0, 1)].into_iter().enumerate() {
            let (Some(own), Some(&Some(other))) = (old[cell], old.get(cell + by)) else {
                continue;
            };
            let more = if rules.levels_at_once {
                own - other
            } else {
                new[cell] - new[cell + by]
            };
            let flow = rules.flows[axis](more);
            (new[cell], new[cell + by]) = (new[cell] - flow, new[cell + by] + flow);
            let way = [Dir::Right, Dir::Up][axis];
            seen.moved += flow.abs();
            seen.ways[way as usize] |= flow > 0;
            seen.ways[way.opposite() as usize] |= flow < 0;
            seen.among_singles |= flow != 0 && heights[cell.row as usize] == 1;
            seen.by_four |= more.abs() == 4;
            seen.by_five |= more.abs() == 5;
        }
    }
    for (pile, levelled) in piles.iter_mut().zip(new.cells().chunks(heights[0])) {
        pile.iter_mut()
            .zip(levelled)
            .for_each(|(fish, &now)| *fish = now);
    }
    probe.event(|| Event::Levels(seen));
}
