//! Snake over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether the start cell is marked as body.
    pub holds_start: bool,
    /// The cell on which an apple of the input is put, if any.
    pub apple_cell: fn(&World, Pos) -> Result<Option<Pos>, Halt>,
    /// The last second for which a turn can be stored. A later turn is a crash.
    pub last_slot: u32,
    pub hits_wall: fn(&World, Pos) -> bool,
    /// Whether a cell of the board is fatal. Any part of the snake is, the tail included.
    pub hits_body: fn(&World, Pos) -> bool,
    /// Takes a cell's apple away, and says whether the snake grows.
    pub eat: fn(&mut World, Pos) -> bool,
    /// Moves the head onto a cell without an apple, and the tail after it.
    pub slide: fn(&mut World, Pos, &Rules),
    /// The order in which a mistaken `slide` searches the tail's neighbours.
    pub search_order: [Dir; 4],
    /// Whether looking at the turns that are left crashes in this second.
    pub overruns: fn(&[Turn], u32) -> bool,
    /// How many seconds too early a turn is taken.
    pub turns_early: u32,
    pub rotate: fn(Hand, Dir) -> Dir,
    /// Whether the answer counts the fatal second.
    pub counts_fatal: bool,
}

pub const RULES: Rules = Rules {
    holds_start: true,
    apple_cell: |_, apple| Ok(Some(apple)),
    last_slot: LAST_SECOND,
    hits_wall: |world, next| !world.held.contains(next),
    hits_body: |world, next| world.held[next],
    eat: |world, next| std::mem::take(&mut world.apple[next]),
    slide: |world, next, _| {
        world.free_tail();
        world.enter(next);
    },
    search_order: Dir::ALL,
    overruns: |_, _| false,
    turns_early: 0,
    rotate: Hand::of,
    counts_fatal: true,
};
pub const FUEL: u64 = 20_000;

/// Something that happens in `second` to a head that moves along `heading`.
pub struct Event {
    pub second: u32,
    pub cell: Pos,
    pub heading: Dir,
    pub length: usize,
    pub what: What,
}

#[derive(Clone, Copy, PartialEq)]
pub enum What {
    HitsWall,
    /// The head bites the cell that is so many cells from the tail.
    Bites(usize),
    Eats,
    /// The head enters the cell that the tail left a second ago.
    FollowsTail,
    /// The head enters the start cell, or one whose apple is eaten.
    Returns,
    /// The snake turns, and is `saved` if death lay straight ahead.
    Turns {
        hand: Hand,
        saved: bool,
    },
}

pub struct World {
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
        let apples = self.apple.find(|&apple| apple).collect();
        State::new(self.body.clone().into(), self.heading, apples, dead)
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

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut world = set_up(input, probe.rules())?;
    let mut turns = &input.turns[..];
    let mut second = 0;
    loop {
        let rules = probe.rules();
        if (rules.overruns)(turns, second) {
            return Err(Halt::Crash);
        }
        if let [Turn { second: due, hand }, ref later @ ..] = *turns
            && due == second + rules.turns_early
        {
            let saved = world.held.get(world.head.step(world.heading)) != Some(&false);
            probe.event(|| world.event(second, world.head, What::Turns { hand, saved }));
            world.heading = (rules.rotate)(hand, world.heading);
            turns = later;
        }
        probe.step(second.into(), || world.state(false))?;

        let rules = probe.rules();
        second += 1;
        let next = world.head.step(world.heading);
        if (rules.hits_wall)(&world, next) || (rules.hits_body)(&world, next) {
            probe.event(|| world.event(second, next, collision(&world, next)));
            probe.step(second.into(), || world.state(true))?;
            return Ok(i64::from(second) - i64::from(!rules.counts_fatal));
        }
        if next == world.vacated {
            probe.event(|| world.event(second, next, What::FollowsTail));
        }
        let is_eaten = || !world.apple[next] && input.apples.contains(&next);
        if probe.listens() && (next == START || is_eaten()) {
            probe.event(|| world.event(second, next, What::Returns));
        }
        if (rules.eat)(&mut world, next) {
            world.enter(next);
            probe.event(|| world.event(second, next, What::Eats));
        } else {
            (rules.slide)(&mut world, next, rules);
        }
    }
}

fn set_up(input: &Input, rules: &Rules) -> Result<World, Halt> {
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
        if let Some(cell) = (rules.apple_cell)(&world, apple)? {
            world.apple[cell] = true;
        }
    }
    let fits = input.turns.iter().all(|it| it.second <= rules.last_slot);
    fits.then_some(world).ok_or(Halt::Crash)
}

fn collision(world: &World, next: Pos) -> What {
    if !world.held.contains(next) {
        return What::HitsWall;
    }
    What::Bites(world.body.iter().position(|&it| it == next).unwrap_or(0))
}
