//! Fishing King, round by round and cell by cell, leaving out only whole trips there and back.

use std::cmp::Reverse;

use super::input::{Input, Shark};
use super::situations::Strokes;
use super::{Event, FishingKing, State};
use crate::grid::{Dir, Grid, Pos};
use crate::probe::{Halt, Probe};

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// What a direction of the input means.
    pub heading: fn(Dir) -> Dir,
    /// No shark swims before the first catch.
    pub head_start: bool,
    /// Of a column's sharks, top first, those that are caught: only the first.
    pub catch: fn(&[usize]) -> &[usize],
    /// The steps that a shark takes.
    pub steps: fn(&Input, &Shark) -> i32,
    /// Turning round at a wall costs no step.
    pub turns_for_free: bool,
    /// The new direction lasts into the next round.
    pub keeps_turn: bool,
    /// The order of swimming, on which nothing depends, is the input's.
    pub row_by_row: bool,
    /// Sharks meet only once all have swum.
    pub waits_for_all: bool,
    /// Whether a shark that arrives on a cell beats the one that is there.
    pub beats: fn(&Shark, &Shark) -> bool,
    /// The loser is gone, whether it was there first or has just arrived.
    pub holder_dies: bool,
    pub newcomer_dies: bool,
    /// So is a shark that has been caught.
    pub catch_dies: bool,
}

pub(super) const RULES: Rules = Rules {
    heading: |dir| dir,
    head_start: false,
    catch: |column| &column[..column.len().min(1)],
    steps: |input, shark| shark.speed % input.period(shark.dir),
    turns_for_free: true,
    keeps_turn: true,
    row_by_row: false,
    waits_for_all: true,
    beats: |newcomer, holder| newcomer.size > holder.size,
    holder_dies: true,
    newcomer_dies: true,
    catch_dies: true,
};

/// Sharks are known by their places in the input.
struct Pool<'a> {
    input: &'a Input,
    sharks: Vec<Shark>,
    alive: Vec<bool>,
    /// Those that were alive when the last swim began.
    swimmers: Vec<usize>,
    holder: Grid<Option<u16>>,
    total: i64,
}

pub(super) fn play(input: &Input, probe: &mut impl Probe<FishingKing>) -> Result<i64, Halt> {
    let mut pool = Pool::new(input, probe.rules());
    probe.step(0, || pool.state())?;
    for col in 0..input.cols {
        if col == 0 && probe.rules().head_start {
            pool.swim(probe);
        }
        pool.cast(col, probe);
        probe.step(2 * col as u64 + 1, || pool.state())?;
        pool.swim(probe);
        probe.step(2 * col as u64 + 2, || pool.state())?;
    }
    Ok(pool.total)
}

/// A shark after its swim.
pub(super) fn swum(input: &Input, shark: Shark, rules: &Rules) -> Shark {
    let Shark {
        mut pos, mut dir, ..
    } = shark;
    for _ in 0..(rules.steps)(input, &shark) {
        if !input.contains(pos.step(dir)) {
            dir = dir.opposite();
            if !rules.turns_for_free {
                continue;
            }
        }
        pos = pos.step(dir);
    }
    let dir = if rules.keeps_turn { dir } else { shark.dir };
    Shark { pos, dir, ..shark }
}

impl<'a> Pool<'a> {
    fn new(input: &'a Input, rules: Rules) -> Self {
        let mut holder = Grid::filled(input.rows, input.cols, None);
        let mut sharks = input.sharks.clone();
        for (index, shark) in (0..).zip(&mut sharks) {
            shark.dir = (rules.heading)(shark.dir);
            holder[shark.pos] = Some(index);
        }
        Self {
            input,
            alive: vec![true; sharks.len()],
            swimmers: (0..sharks.len()).collect(),
            sharks,
            holder,
            total: 0,
        }
    }

    fn cast(&mut self, col: i32, probe: &mut impl Probe<FishingKing>) {
        let rules = probe.rules();
        let column = (0..self.input.rows).filter_map(|row| self.holder[Pos::new(row, col)]);
        let column: Vec<usize> = column.map(usize::from).collect();
        let caught = (rules.catch)(&column);
        for &index in caught {
            let shark = self.sharks[index];
            self.total += i64::from(shark.size);
            self.holder[shark.pos] = None;
            self.alive[index] = !rules.catch_dies;
            probe.event(|| Event::Casts {
                col,
                sharks: column.len(),
                caught: Some(shark),
            });
        }
        if caught.is_empty() {
            probe.event(|| Event::Casts {
                col,
                sharks: column.len(),
                caught: None,
            });
        }
    }

    fn swim(&mut self, probe: &mut impl Probe<FishingKing>) {
        let rules = probe.rules();
        let mut swimmers = std::mem::take(&mut self.swimmers);
        swimmers.retain(|&index| self.alive[index]);
        if rules.row_by_row {
            swimmers.sort_by_key(|&index| self.sharks[index].pos);
        }
        let was_held = probe.listens().then(|| self.holder.clone());
        if rules.waits_for_all {
            for &index in &swimmers {
                self.holder[self.sharks[index].pos] = None;
            }
        }
        let mut strokes = Strokes::default();
        let mut contested = was_held
            .as_ref()
            .map(|_| Grid::filled(self.input.rows, self.input.cols, false));
        for &index in &swimmers {
            if !self.alive[index] {
                continue;
            }
            let before = self.sharks[index];
            self.holder[before.pos].take_if(|holder| usize::from(*holder) == index);
            let after = swum(self.input, before, &rules);
            self.sharks[index] = after;
            if let Some(was_held) = &was_held {
                strokes.note(self.input, &before, &after, was_held[after.pos].is_some());
            }
            if let Some((winner, loser)) = self.arrive(index, &rules)
                && let Some(contested) = &mut contested
            {
                probe.event(|| Event::Eats {
                    winner: self.sharks[winner],
                    loser: self.sharks[loser],
                    listed_later: winner > loser,
                    again: std::mem::replace(&mut contested[after.pos], true),
                });
            }
        }
        probe.event(|| Event::Swim(strokes));
        self.swimmers = swimmers;
    }

    /// Puts a shark on its cell. If one is there already, gives the winner and the loser.
    fn arrive(&mut self, index: usize, rules: &Rules) -> Option<(usize, usize)> {
        let newcomer = &self.sharks[index];
        let cell = &mut self.holder[newcomer.pos];
        let holder = usize::from(cell.replace(index as u16)?);
        if (rules.beats)(newcomer, &self.sharks[holder]) {
            self.alive[holder] = !rules.holder_dies;
            Some((index, holder))
        } else {
            *cell = Some(holder as u16);
            self.alive[index] = !rules.newcomer_dies;
            Some((holder, index))
        }
    }

    fn state(&self) -> State {
        let living = self.swimmers.iter().filter(|&&index| self.alive[index]);
        let mut sharks: Vec<Shark> = living.map(|&index| self.sharks[index]).collect();
        sharks.sort_unstable_by_key(|shark| Reverse(shark.size));
        let total = self.total;
        State { sharks, total }
    }
}
