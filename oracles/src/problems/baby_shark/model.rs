//! Baby Shark over a table of rules that mistakes patch.

use super::*;

/// A fish to go for, if there is one.
pub type Sighting = Result<Option<Reached>, Halt>;

#[derive(Clone, Copy)]
pub struct Rules {
    pub first_size: u32,
    /// What is left on the start cell.
    pub start_holds: u8,
    /// What the search finds on the shark's own cell.
    pub shark_holds: u8,
    /// The order of the search, on which nothing depends under the right rules.
    pub neighbours: [Dir; 4],
    /// Whether a shark of the second size swims through a cell that holds the first.
    pub passes: fn(u32, u32) -> bool,
    /// Whether a shark of the second size eats a fish of the first.
    pub can_eat: fn(u32, u32) -> bool,
    /// The prey that ranks lowest is eaten.
    pub rank: fn(&Shark, &Reached) -> [i32; 3],
    /// Given the prey in reach, a fish beyond it that the shark goes for instead.
    pub out_of_reach: fn(&State, &[Reached]) -> Sighting,
    /// The clock after the swim, or none if a limit on it ends the game.
    pub arrival: fn(&State, &Reached) -> Option<u32>,
    /// Counts a meal, and lets the shark grow.
    pub digest: fn(&mut Shark),
}

pub const RULES: Rules = Rules {
    first_size: 2,
    start_holds: 0,
    shark_holds: 0,
    neighbours: [Up, Left, Right, Down],
    passes: |fish, size| fish <= size,
    can_eat: |fish, size| fish < size,
    rank: |_, prey| [prey.distance as i32, prey.cell.row, prey.cell.col],
    out_of_reach: |_, _| Ok(None),
    arrival: |sea, prey| Some(sea.shark.time + prey.distance),
    digest: reference::digest,
};
pub const FUEL: u64 = 410;

/// One look round for prey.
pub struct Event {
    pub shark: Shark,
    /// How many fish are smaller than the shark, in reach or not.
    pub smaller: usize,
    /// The fish in reach that it could eat.
    pub prey: Vec<Reached>,
    /// None when the game is over.
    pub meal: Option<Reached>,
    /// The cells on the way to the meal, from its own backwards, and what each holds.
    pub route: Vec<(Pos, u8)>,
    pub grows: bool,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut sea = reference::start(input, probe.rules().first_size);
    sea.fish[input.start] = probe.rules().start_holds;
    for meals in 0.. {
        probe.step(meals, || sea.clone())?;
        let rules = probe.rules();
        let before = sea.shark;
        let is_open = |fish: u32| (rules.passes)(fish, before.size);
        let reached = flood(&sea.fish, before.pos, rules.neighbours, is_open);
        let prey = reached.iter().filter(|prey| is_prey(&sea, prey, rules));
        let prey: Vec<Reached> = prey.copied().collect();
        let nearest = prey.iter().min_by_key(|prey| (rules.rank)(&before, prey));
        let target = (rules.out_of_reach)(&sea, &prey)?.or(nearest.copied());
        let arrival = target.and_then(|prey| (rules.arrival)(&sea, &prey));
        let mut shark = before;
        if let Some((target, time)) = target.zip(arrival) {
            (shark.pos, shark.time) = (target.cell, time);
            (rules.digest)(&mut shark);
        }
        let meal = arrival.and(target);
        let way = route(&reached, meal.map_or(0, |meal| meal.index));
        probe.event(|| Event {
            shark: before,
            smaller: smaller_fish(&sea).count(),
            prey,
            meal,
            route: way.map(|cell| (cell, sea.fish[cell])).collect(),
            grows: shark.size > before.size,
        });
        if meal.is_none() {
            break;
        }
        sea.fish[shark.pos] = 0;
        (sea.before, sea.shark) = (before, shark);
    }
    Ok(sea.shark.time.into())
}

fn is_prey(sea: &State, reached: &Reached, rules: &Rules) -> bool {
    let fish = match reached.distance {
        0 => rules.shark_holds,
        _ => sea.fish[reached.cell],
    };
    fish > 0 && (rules.can_eat)(fish.into(), sea.shark.size)
}

/// Every fish that is smaller than the shark, in reach or not, row by row.
pub fn smaller_fish(sea: &State) -> impl Iterator<Item = Pos> {
    let smaller = 1..sea.shark.size;
    sea.fish.find(move |&fish| smaller.contains(&fish.into()))
}
