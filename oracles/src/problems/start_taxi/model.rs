//! Start Taxi over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The order in which the search tries a cell's neighbours.
    pub search_order: [Dir; 4],
    /// Of equally near passengers, the one with the least rank is fetched.
    pub rank: fn(&Candidate) -> (i32, i32),
    /// Whether a passenger on the taxi's own cell is seen: at the start, and after a delivery.
    pub sees_own_cell: [bool; 2],
    /// Whether walls are overlooked in choosing a passenger, in the way there, and in the ride.
    pub straight_choice: bool,
    pub straight_approach: bool,
    pub straight_ride: bool,
    /// What is taken for the length of a ride to a destination that is out of reach.
    pub lost_ride: Option<i64>,
    pub fails_when_stranded: bool,
    pub removes_served: bool,
    /// The least fuel that a trip needs, by its approach and its ride.
    pub needs: fn(i64, i64) -> i64,
    /// What a trip earns, by the same.
    pub refill: fn(i64, i64) -> i64,
    /// Whether the tank holds no more than at the start.
    pub is_capped: bool,
}

pub const RULES: Rules = Rules {
    search_order: Dir::ALL,
    rank: |it| (it.cell.row, it.cell.col),
    sees_own_cell: [true; 2],
    straight_choice: false,
    straight_approach: false,
    straight_ride: false,
    lost_ride: None,
    fails_when_stranded: true,
    removes_served: true,
    needs: |approach, ride| approach + ride,
    refill: |_, ride| 2 * ride,
    is_capped: false,
};
pub const FUEL: u64 = 2 * PASSENGERS.max as u64 + 2;

/// One of the nearest passengers. They are listed as the search finds them.
pub struct Candidate {
    pub cell: Pos,
    pub passenger: usize,
    pub found: usize,
}

pub enum Event {
    Fetches(Fetch),
    Delivers(Ride),
    /// The fuel does not last to the passenger, or to the destination.
    RunsDry {
        is_carrying: bool,
        needs: i64,
        has: i64,
    },
    NobodyInReach {
        waiting: usize,
    },
    DestinationOutOfReach {
        passenger: usize,
    },
}

pub struct Fetch {
    /// How many trips came before.
    pub trip: usize,
    pub passenger: usize,
    pub from: Pos,
    pub distance: i64,
    /// The cells of the other passengers who are as near.
    pub rivals: Vec<Pos>,
    /// Whether someone else would be nearer, were there no walls.
    pub walls_decide: bool,
}

pub struct Ride {
    pub passenger: usize,
    pub distance: i64,
    /// The fuel on arrival.
    pub left: i64,
    pub refill: i64,
}

pub fn straight(from: Pos, to: Pos) -> i64 {
    ((from.row - to.row).abs() + (from.col - to.col).abs()).into()
}

/// The nearest cells that are `wanted`, as a breadth-first search finds them, and their distance.
fn search(
    input: &Input,
    start: Pos,
    order: [Dir; 4],
    wanted: &dyn Fn(Pos) -> bool,
) -> Option<(Vec<Pos>, i64)> {
    let (mut is_closed, mut queue) = (input.walls.clone(), Vec::with_capacity(64));
    is_closed[start] = true;
    queue.push(start);
    let (mut front, mut distance) = (0..1, 0);
    while !front.is_empty() {
        let found = Vec::from_iter(
            queue[front.clone()]
                .iter()
                .copied()
                .filter(|&it| wanted(it)),
        );
        if !found.is_empty() {
            return Some((found, distance));
        }
        for index in front.clone() {
            for dir in order {
                let next = queue[index].step(dir);
                if is_closed.get(next) == Some(&false) {
                    is_closed[next] = true;
                    queue.push(next);
                }
            }
        }
        (front, distance) = (front.end..queue.len(), distance + 1);
    }
    None
}

fn way(input: &Input, from: Pos, to: Pos, is_straight: bool) -> Option<i64> {
    if is_straight {
        return Some(straight(from, to));
    }
    search(input, from, Dir::ALL, &|cell| cell == to).map(|(_, distance)| distance)
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (mut state, mut who) = (State::start(input), input.walls.map(|_| None));
    for (index, passenger) in input.passengers.iter().enumerate() {
        who[passenger.from] = Some(index);
    }
    probe.step(0, || state.clone())?;
    for trip in 0..input.passengers.len() {
        let (step, fuel) = (2 * trip as u64, state.fuel);
        state.from = state.taxi;
        let Some(mut fetch) = choose(input, &state, &who, trip, probe.rules()) else {
            let waiting = input.passengers.len() - trip;
            let fails = probe.rules().fails_when_stranded;
            end(probe, step + 1, &state, Event::NobodyInReach { waiting })?;
            if fails {
                return Ok(FAILURE);
            }
            probe.tell(
                text! { "The day still counts as a success.", "그런데도 성공한 것으로 칩니다." },
            );
            return Ok(fuel);
        };
        let (passenger, approach) = (fetch.passenger, fetch.distance);
        let Passenger { from, to } = input.passengers[passenger];
        let runs_dry = |is_carrying, needs, has| Event::RunsDry {
            is_carrying,
            needs,
            has,
        };
        if fuel < approach {
            return end(probe, step + 1, &state, runs_dry(false, approach, fuel));
        }
        probe.event(|| {
            let nearest = waiting(input, &state)
                .map(|it| straight(state.taxi, it))
                .min();
            fetch.walls_decide = nearest < Some(straight(state.taxi, from));
            Event::Fetches(fetch)
        });
        state.is_waiting[passenger] = !probe.rules().removes_served;
        (state.taxi, state.rider, state.fuel) = (from, Some(passenger), fuel - approach);
        probe.step(step + 1, || state.clone())?;

        let rules = probe.rules();
        state.from = from;
        let Some(distance) = way(input, from, to, rules.straight_ride).or(rules.lost_ride) else {
            return end(
                probe,
                step + 2,
                &state,
                Event::DestinationOutOfReach { passenger },
            );
        };
        let needs = (rules.needs)(approach, distance) - approach;
        if state.fuel < needs {
            return end(probe, step + 2, &state, runs_dry(true, needs, state.fuel));
        }
        let (left, mut refill) = (state.fuel - distance, (rules.refill)(approach, distance));
        if rules.is_capped {
            refill = refill.min(input.fuel - left);
        }
        probe.event(|| {
            Event::Delivers(Ride {
                passenger,
                distance,
                left,
                refill,
            })
        });
        (state.taxi, state.rider, state.fuel) = (to, None, left + refill);
        probe.step(step + 2, || state.clone())?;
    }
    Ok(state.fuel)
}

/// The day fails in this step.
fn end(
    probe: &mut Probe<Rules, State, Event>,
    step: u64,
    state: &State,
    why: Event,
) -> Result<i64, Halt> {
    probe.event(|| why);
    probe.step(step, || state.clone())?;
    Ok(FAILURE)
}

fn waiting(input: &Input, state: &State) -> impl Iterator<Item = Pos> {
    let all = input.passengers.iter().zip(&state.is_waiting);
    all.filter_map(|(passenger, &is_waiting)| is_waiting.then_some(passenger.from))
}

fn choose(
    input: &Input,
    state: &State,
    who: &Grid<Option<usize>>,
    trip: usize,
    rules: &Rules,
) -> Option<Fetch> {
    let taxi = state.taxi;
    let is_seen = |cell: Pos| cell != taxi || rules.sees_own_cell[trip.min(1)];
    let (mut nearest, distance) = if rules.straight_choice {
        let mut cells = Vec::from_iter(waiting(input, state).filter(|&cell| is_seen(cell)));
        let least = cells.iter().map(|&cell| straight(taxi, cell)).min()?;
        cells.retain(|&cell| straight(taxi, cell) == least);
        (cells, None)
    } else {
        let waits = |cell: Pos| who[cell].is_some_and(|it| state.is_waiting[it]) && is_seen(cell);
        let (cells, distance) = search(input, taxi, rules.search_order, &waits)?;
        (cells, Some(distance))
    };
    let candidates = nearest.iter().enumerate().filter_map(|(found, &cell)| {
        who[cell].map(|passenger| Candidate {
            cell,
            passenger,
            found,
        })
    });
    let chosen = candidates.min_by_key(rules.rank)?;
    nearest.swap_remove(chosen.found);
    Some(Fetch {
        trip,
        passenger: chosen.passenger,
        from: taxi,
        distance: distance.or_else(|| way(input, taxi, chosen.cell, rules.straight_approach))?,
        rivals: nearest,
        walls_decide: false,
    })
}
