//! The conveyor belt over a table of rules that mistakes patch.

use super::{reference::worn_out, *};

/// Which robot at position N is taken off after the walk.
#[derive(Clone, Copy, PartialEq)]
pub enum Unloading {
    Any,
    OnlyWalker,
    Nobody,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    OldestFirst,
    NewestFirst,
    /// A scan from position 1, which meets a robot again where it has walked to.
    NewestFirstAndAgain,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub loads_before_start: bool,
    pub turn: fn(&mut [i16]),
    pub robots_ride: bool,
    /// Whether the robots are a ring of N, so that one left at position N comes back to position 1.
    pub robots_wrap: bool,
    /// What a plate loses by carrying a robot through a turn.
    pub ride_wear: i16,
    pub unloads_rider: bool,
    pub order: Order,
    /// How many positions before N the walk overlooks.
    pub overlooked: usize,
    pub robots_block: bool,
    /// The least durability that a robot walks onto, and that one is loaded on.
    pub least_to_enter: i16,
    pub least_to_load: i16,
    /// What a plate loses when a robot walks onto it at position N.
    pub exit_wear: i16,
    pub unloading: Unloading,
    /// The count of worn-out plates, given the last round's.
    pub count: fn(usize, &[i16]) -> usize,
    /// Given that count and K.
    pub stops: fn(usize, usize) -> bool,
    pub first_round: i64,
}

pub const RULES: Rules = Rules {
    loads_before_start: false,
    turn: |durability| durability.rotate_right(1),
    robots_ride: true,
    robots_wrap: false,
    ride_wear: 0,
    unloads_rider: true,
    order: Order::OldestFirst,
    overlooked: 0,
    robots_block: true,
    least_to_enter: 1,
    least_to_load: 1,
    exit_wear: 1,
    unloading: Unloading::Any,
    count: |_, durability| worn_out(durability),
    stops: |count, quota| count >= quota,
    first_round: 1,
};
/// Every plate is loaded once in 2N rounds, so no game has more than 200,000.
pub const FUEL: u64 = 210_000;

pub enum Event {
    Turns {
        unloads: bool,
    },
    Walks(Walk),
    /// What the plate at position 1 is left with, if a robot is put on it.
    Loads(Option<i16>),
    /// The count of worn-out plates has changed.
    Counts {
        before: usize,
        now: usize,
    },
}

/// Sets of the positions that robots stood on before the walk, with position 1 as bit 0.
#[derive(Default)]
pub struct Walk {
    pub walked: u128,
    /// Stopped by a worn-out plate.
    pub held: u128,
    /// Stopped by a robot alone.
    pub queued: u128,
    pub unloads: bool,
    pub leaves_worn_plate: bool,
    /// How many plates it wears out.
    pub wears_out: u8,
    pub wears_out_exit: bool,
}

struct Belt {
    durability: Vec<i16>,
    /// Covers the underside too, where only a mistake takes a robot.
    has_robot: Vec<bool>,
    exit: usize,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut belt = Belt {
        durability: input.durability.clone(),
        has_robot: vec![false; input.durability.len()],
        exit: input.length() - 1,
    };
    if probe.rules().loads_before_start {
        belt.load(probe.rules());
    }
    probe.step(0, || belt.state())?;
    let (mut round, mut count, mut last_progress) = (0_u64, 0, (i32::MAX, 0));
    loop {
        round += 1;
        let unloads = belt.turn(probe.rules());
        probe.event(|| Event::Turns { unloads });
        // A replay keeps every state, and a long belt can run for 200,000 rounds.
        if input.length() <= LENGTH.medium {
            probe.step(2 * round - 1, || belt.state())?;
        }

        let rules = probe.rules();
        let walk = belt.walk(rules);
        if walk.walked | walk.held | walk.queued != 0 {
            probe.event(|| Event::Walks(walk));
        }
        let left = belt.load(rules);
        probe.event(|| Event::Loads(left));
        let (before, now) = (count, (rules.count)(count, &belt.durability));
        if now != before {
            probe.event(|| Event::Counts { before, now });
        }
        count = now;
        probe.step(2 * round, || belt.state())?;
        if (rules.stops)(count, input.quota) {
            return Ok(round as i64 - 1 + rules.first_round);
        }
        // Two laps that wear nothing and count nothing new will be repeated for ever.
        if round.is_multiple_of(4 * input.length() as u64) {
            let left = belt.durability.iter().map(|&left| i32::from(left.max(0)));
            let progress = (left.sum(), count);
            if std::mem::replace(&mut last_progress, progress) == progress {
                return Err(Halt::Loop);
            }
        }
    }
}

impl Belt {
    fn state(&self) -> State {
        State::new(&self.durability, &self.has_robot)
    }

    /// Returns whether a robot is taken off.
    fn turn(&mut self, rules: &Rules) -> bool {
        (rules.turn)(&mut self.durability);
        if rules.robots_wrap {
            self.has_robot[..=self.exit].rotate_right(1);
        } else if rules.robots_ride {
            self.has_robot.rotate_right(1);
        }
        if rules.ride_wear > 0 {
            for position in (0..=self.exit).filter(|&position| self.has_robot[position]) {
                self.durability[position] = (self.durability[position] - rules.ride_wear).max(0);
            }
        }
        rules.unloads_rider && std::mem::take(&mut self.has_robot[self.exit])
    }

    fn walk(&mut self, rules: &Rules) -> Walk {
        let mut walk = Walk::default();
        let starts = self.exit - rules.overlooked;
        for index in 0..starts {
            let from = match rules.order {
                Order::OldestFirst => starts - 1 - index,
                _ => index,
            };
            if !self.has_robot[from] {
                continue;
            }
            let has_just_walked = walk.walked << 1 >> from & 1 == 1;
            if !(has_just_walked && rules.order == Order::NewestFirst) {
                self.step_on(from, rules, &mut walk);
            }
        }
        let has_walked_in = walk.walked >> (self.exit - 1) == 1;
        if rules.unloading == Unloading::Any
            || rules.unloading == Unloading::OnlyWalker && has_walked_in
        {
            walk.unloads = std::mem::take(&mut self.has_robot[self.exit]);
        }
        walk
    }

    fn step_on(&mut self, from: usize, rules: &Rules, walk: &mut Walk) {
        let to = from + 1;
        if self.durability[to] < rules.least_to_enter {
            walk.held |= 1 << from;
        } else if self.has_robot[to] && rules.robots_block {
            walk.queued |= 1 << from;
        } else {
            (self.has_robot[from], self.has_robot[to]) = (false, true);
            let wear = if to == self.exit { rules.exit_wear } else { 1 };
            self.durability[to] = self.durability[to].saturating_sub(wear);
            walk.walked |= 1 << from;
            walk.leaves_worn_plate |= self.durability[from] == 0;
            if self.durability[to] == 0 {
                walk.wears_out += 1;
                walk.wears_out_exit |= to == self.exit;
            }
        }
    }

    fn load(&mut self, rules: &Rules) -> Option<i16> {
        (!self.has_robot[0] && self.durability[0] >= rules.least_to_load).then(|| {
            self.has_robot[0] = true;
            self.durability[0] = self.durability[0].saturating_sub(1);
            self.durability[0]
        })
    }
}
