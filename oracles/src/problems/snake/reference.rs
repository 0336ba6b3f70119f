//! Snake, second by second, as the rules tell it.

use std::collections::VecDeque;

use super::input::{Input, START, Side, Turn};
use super::{Event, Snake, State, What};
use crate::grid::{Dir, Grid, Pos};
use crate::probe::{Halt, Probe};

type Upcoming = Result<Option<Turn>, Halt>;

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// The snake holds the cell on which it starts.
    pub holds_start: bool,
    /// Each apple lies on the cell that the input names.
    pub place_apple: fn(&mut World, Pos) -> Result<(), Halt>,
    /// Any second up to the limit may have a turn.
    pub note_turns: fn(&[Turn]) -> Result<(), Halt>,
    pub hits_wall: fn(&World, Pos) -> bool,
    /// Any part of the snake is fatal, the tail included.
    pub hits_body: fn(&World, Pos) -> bool,
    /// An apple is eaten once. Says whether the snake grows.
    pub eat: fn(&mut World, Pos) -> bool,
    /// Without an apple, the tail follows the head.
    pub slide: fn(&mut World, Pos),
    /// After this many turns and seconds, the turn that is still to come, if any.
    pub next_turn: fn(&[Turn], usize, u32) -> Upcoming,
    /// A turn follows the move of its second.
    pub is_due: fn(Turn, u32) -> bool,
    pub rotate: fn(Dir, Side) -> Dir,
    /// The fatal second counts.
    pub score: fn(u32) -> i64,
}

pub(super) const RULES: Rules = Rules {
    holds_start: true,
    place_apple: |world, apple| {
        world.apple[apple] = true;
        Ok(())
    },
    note_turns: |_| Ok(()),
    hits_wall: |world, next| !world.held.contains(next),
    hits_body: |world, next| world.held[next],
    eat: |world, next| std::mem::take(&mut world.apple[next]),
    slide: |world, next| {
        world.free_tail();
        world.enter(next);
    },
    next_turn: |turns, taken, _| Ok(turns.get(taken).copied()),
    is_due: |turn, second| turn.second == second,
    rotate: |heading, side| match side {
        Side::Left => heading.counter_clockwise(),
        Side::Right => heading.clockwise(),
    },
    score: i64::from,
};

pub(crate) struct World {
    pub apple: Grid<bool>,
    pub held: Grid<bool>,
    /// Tail first.
    pub body: VecDeque<Pos>,
    pub head: Pos,
    pub heading: Dir,
    /// The cell that the tail left last.
    pub vacated: Pos,
}

impl World {
    pub fn enter(&mut self, cell: Pos) {
        self.held[cell] = true;
        self.body.push_back(cell);
        self.head = cell;
    }

    pub fn free_tail(&mut self) {
        if let Some(tail) = self.body.pop_front() {
            self.held[tail] = false;
            self.vacated = tail;
        }
    }

    fn state(&self, dead: bool) -> State {
        let apples = self.apple.positions().filter(|&cell| self.apple[cell]);
        State {
            body: self.body.iter().copied().collect(),
            heading: self.heading,
            apples: apples.collect(),
            dead,
        }
    }

    fn event(&self, second: u32, cell: Pos, what: What) -> Event {
        Event {
            second,
            cell,
            heading: self.heading,
            length: self.body.len(),
            what,
        }
    }
}

pub(super) fn play(input: &Input, probe: &mut impl Probe<Snake>) -> Result<i64, Halt> {
    let mut world = set_up(input, probe.rules())?;
    let mut second = 0;
    let mut taken = 0;
    loop {
        let rules = probe.rules();
        if let Some(turn) = (rules.next_turn)(&input.turns, taken, second)?
            && (rules.is_due)(turn, second)
        {
            probe.event(|| world.event(second, world.head, turning(&world, turn, taken)));
            world.heading = (rules.rotate)(world.heading, turn.side);
            taken += 1;
        }
        probe.step(second.into(), || world.state(false))?;

        let rules = probe.rules();
        second += 1;
        let next = world.head.step(world.heading);
        if (rules.hits_wall)(&world, next) || (rules.hits_body)(&world, next) {
            probe.event(|| world.event(second, next, collision(&world, next)));
            probe.step(second.into(), || world.state(true))?;
            return Ok((rules.score)(second));
        }
        if probe.listens() {
            for what in near_misses(input, &world, next) {
                probe.event(|| world.event(second, next, what));
            }
        }
        if (rules.eat)(&mut world, next) {
            world.enter(next);
            probe.event(|| world.event(second, next, What::Eats));
        } else {
            (rules.slide)(&mut world, next);
        }
    }
}

fn set_up(input: &Input, rules: Rules) -> Result<World, Halt> {
    let mut world = World {
        apple: Grid::filled(input.side, input.side, false),
        held: Grid::filled(input.side, input.side, false),
        body: VecDeque::from([START]),
        head: START,
        heading: Dir::Right,
        vacated: START.step(Dir::Left),
    };
    world.held[START] = rules.holds_start;
    for &apple in &input.apples {
        (rules.place_apple)(&mut world, apple)?;
    }
    (rules.note_turns)(&input.turns)?;
    Ok(world)
}

fn turning(world: &World, turn: Turn, index: usize) -> What {
    let (side, ahead) = (turn.side, world.head.step(world.heading));
    let saved = world.held.get(ahead) != Some(&false);
    What::Turns { side, index, saved }
}

fn collision(world: &World, next: Pos) -> What {
    match world.body.iter().position(|&cell| cell == next) {
        Some(from_tail) => What::Bites { from_tail },
        None if world.held.contains(next) => What::Bites { from_tail: 0 },
        None => What::HitsWall,
    }
}

fn near_misses(input: &Input, world: &World, next: Pos) -> impl Iterator<Item = What> + use<> {
    let returns = next == START || (!world.apple[next] && input.apples.contains(&next));
    let follows = (next == world.vacated).then_some(What::FollowsTail);
    follows.into_iter().chain(returns.then_some(What::Returns))
}
