//! Baby Shark, meal by meal, as the rules tell it.

use super::input::Input;
use super::situations::Choice;
use super::{BabyShark, Event, Meal, Shark, State};
use crate::grid::{Dir, Grid, Pos};
use crate::probe::{Halt, Probe};

/// A cell that the shark can swim to.
#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub cell: Pos,
    pub distance: u32,
    /// Its place in the search, and that of the cell that it was reached from.
    pub index: usize,
    pub via: usize,
}

impl Reached {
    pub fn start(cell: Pos) -> Self {
        Self {
            cell,
            distance: 0,
            index: 0,
            via: 0,
        }
    }
}

pub(super) type Sighting = Result<Option<Reached>, Halt>;

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub first_size: u32,
    /// The start cell is water.
    pub start_holds: u8,
    /// So is the cell under the shark, while it looks round.
    pub shark_holds: u8,
    /// The order of the search, on which nothing depends.
    pub neighbours: [Dir; 4],
    /// Whether a shark of the second size swims through a cell that holds the first.
    pub passes: fn(u32, u32) -> bool,
    pub can_eat: fn(u32, u32) -> bool,
    /// The lowest is eaten: nearest, then topmost, then leftmost.
    pub rank: fn(&Shark, &Reached) -> [i32; 3],
    /// Given the prey in reach, another fish to go for. There is none.
    pub out_of_reach: fn(&World, &[Reached]) -> Sighting,
    /// The clock after the swim. It has no limit at which the game would end.
    pub arrival: fn(&World, &Reached) -> Option<u32>,
    pub digest: fn(&mut Shark),
}

pub(super) const RULES: Rules = Rules {
    first_size: 2,
    start_holds: 0,
    shark_holds: 0,
    neighbours: [Dir::Up, Dir::Left, Dir::Right, Dir::Down],
    passes: |fish, size| fish <= size,
    can_eat: |fish, size| fish < size,
    rank: |_, prey| [prey.distance as i32, prey.cell.row, prey.cell.col],
    out_of_reach: |_, _| Ok(None),
    arrival: |world, prey| Some(world.shark.time + prey.distance),
    digest: |shark| {
        shark.eaten += 1;
        if shark.eaten == shark.size {
            (shark.size, shark.eaten) = (shark.size + 1, 0);
        }
    },
};

pub(crate) struct World {
    pub fish: Grid<u8>,
    pub shark: Shark,
}

impl World {
    /// Every fish that is smaller than the shark, in reach or not, row by row.
    pub fn smaller_fish(&self) -> impl Iterator<Item = Pos> {
        let cells = self.fish.positions();
        cells.filter(|&cell| (1..self.shark.size).contains(&self.fish[cell].into()))
    }

    fn state(&self, before: Shark) -> State {
        let (fish, shark) = (self.fish.clone(), self.shark);
        State {
            fish,
            shark,
            before,
        }
    }
}

/// A breadth-first search from `start` through the cells that are `open`.
pub(super) fn flood(
    fish: &Grid<u8>,
    start: Pos,
    neighbours: [Dir; 4],
    open: impl Fn(u32) -> bool,
) -> Vec<Reached> {
    let mut seen = Grid::filled(fish.rows(), fish.cols(), false);
    seen[start] = true;
    let mut queue = Vec::with_capacity(fish.cells().len());
    queue.push(Reached::start(start));
    let mut via = 0;
    while let Some(&from) = queue.get(via) {
        for cell in neighbours.map(|dir| from.cell.step(dir)) {
            if seen.get(cell) == Some(&false) && open(fish[cell].into()) {
                seen[cell] = true;
                queue.push(Reached {
                    cell,
                    distance: from.distance + 1,
                    index: queue.len(),
                    via,
                });
            }
        }
        via += 1;
    }
    queue
}

/// The cells of a route, from its end back to the one after the start.
pub(super) fn route(reached: &[Reached], end: usize) -> impl Iterator<Item = Pos> {
    let steps = std::iter::successors(reached.get(end), |step| reached.get(step.via));
    steps
        .take_while(|step| step.index > 0)
        .map(|step| step.cell)
}

pub(super) fn play(input: &Input, probe: &mut impl Probe<BabyShark>) -> Result<i64, Halt> {
    let mut world = set_up(input, probe.rules());
    probe.step(0, || world.state(world.shark))?;
    for meal in 1.. {
        let rules = probe.rules();
        let before = world.shark;
        let reached = flood(&world.fish, before.pos, rules.neighbours, |fish| {
            (rules.passes)(fish, before.size)
        });
        let prey = reached.iter().copied().filter(|prey| {
            let fish = match prey.distance {
                0 => rules.shark_holds,
                _ => world.fish[prey.cell],
            };
            fish > 0 && (rules.can_eat)(fish.into(), before.size)
        });
        let prey: Vec<Reached> = prey.collect();
        let nearest = prey.iter().min_by_key(|prey| (rules.rank)(&before, prey));
        let target = (rules.out_of_reach)(&world, &prey)?.or(nearest.copied());
        let swim = target.and_then(|prey| Some((prey, (rules.arrival)(&world, &prey)?)));
        let mut shark = before;
        if let Some((target, time)) = swim {
            (shark.pos, shark.time) = (target.cell, time);
            (rules.digest)(&mut shark);
        }
        probe.event(|| {
            let is_smaller = |&&fish: &&u8| (1..before.size).contains(&fish.into());
            let smaller = world.fish.cells().iter().filter(is_smaller).count();
            Event {
                shark: before,
                smaller,
                walled_off: smaller > prey.len(),
                meal: swim.map(|(target, _)| Meal {
                    cell: target.cell,
                    fish: world.fish[target.cell].into(),
                    distance: target.distance,
                    grows: shark.size > before.size,
                    choice: Choice::of(input, &world, &reached, &prey, &target),
                }),
            }
        });
        if swim.is_none() {
            break;
        }
        world.fish[shark.pos] = 0;
        world.shark = shark;
        probe.step(meal, || world.state(before))?;
    }
    Ok(world.shark.time.into())
}

fn set_up(input: &Input, rules: Rules) -> World {
    let mut fish = input.fish.clone();
    fish[input.start] = rules.start_holds;
    let shark = Shark {
        pos: input.start,
        size: rules.first_size,
        eaten: 0,
        time: 0,
    };
    World { fish, shark }
}
