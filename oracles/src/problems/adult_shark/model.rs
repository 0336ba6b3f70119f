//! Adult Shark over a table of rules that mistakes patch.

use super::*;

/// What a shark with no free cell goes by.
#[derive(Clone, Copy, PartialEq)]
pub enum Fallback {
    Preferences,
    LastPreference,
    Fixed([Dir; 4]),
    WayBack,
}

/// Who stays on a shared cell.
#[derive(Clone, Copy)]
pub enum Winner {
    Smallest,
    Largest,
    /// By the cells that they come from, row by row.
    LastToArrive,
    FirstToArrive,
}

#[derive(Clone, Copy)]
pub struct Rules {
    pub last_second: u32,
    /// What is added to k.
    pub extra_lifetime: i16,
    /// Where the directions up, right, down and left take a shark.
    pub ways: [Dir; 4],
    pub own_scent_is_free: bool,
    pub fallback: Fallback,
    /// Whether a shark turns to its way, on a move to a free cell and on one to its own scent.
    pub turns: [bool; 2],
    pub marks_on_arrival: bool,
    pub winner: Winner,
    /// The most losses that one cell adds to the count of expelled sharks.
    pub losses_counted: usize,
    pub wipes_expelled: bool,
    /// Whether the last of the sharks on a cell leaves its scent there, even if it is expelled.
    pub losers_mark: bool,
    pub renews_scent: bool,
}

pub const RULES: Rules = Rules {
    last_second: LAST_SECOND,
    extra_lifetime: 0,
    ways: Dir::ALL,
    own_scent_is_free: false,
    fallback: Fallback::Preferences,
    turns: [true; 2],
    marks_on_arrival: false,
    winner: Winner::Smallest,
    losses_counted: usize::MAX,
    wipes_expelled: false,
    losers_mark: false,
    renews_scent: true,
};
pub const FUEL: u64 = 1010;

pub enum Event {
    Moves(Move),
    Meets(Meeting),
    TimeIsUp { second: u32, left: usize },
}

#[derive(Clone, Copy)]
pub struct Move {
    pub second: u32,
    pub number: u16,
    pub from: Place,
    pub to: Pos,
    pub dir: Dir,
    /// The place of `dir` among its preferences, from 0.
    pub rank: u8,
    pub to_own_scent: bool,
    /// What it met in the directions that it prefers to `dir`.
    pub passed: Passed,
}

#[derive(Clone, Copy, Default)]
pub struct Passed {
    pub own_scent: bool,
    pub last_whiff: bool,
    pub scent_of_expelled: bool,
}

pub struct Meeting {
    pub second: u32,
    pub cell: Pos,
    pub winner: u16,
    pub losers: Vec<u16>,
    /// Whether the winner comes from an earlier cell than all the others, row by row.
    pub winner_comes_first: bool,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let timer = |rules: &Rules| input.lifetime.saturating_add_signed(rules.extra_lifetime);
    let mut state = State::start(input, timer(probe.rules()));
    let (last_second, mut left) = (probe.rules().last_second, input.sharks.len());
    probe.step(0, || state.clone())?;
    let mut moves = Vec::new();
    for second in 1..=last_second {
        let rules = probe.rules();
        moves.clear();
        for index in 0..input.sharks.len() {
            let Some(made) = choose(input, &state, index, second, rules) else {
                continue;
            };
            let turns = rules.turns[usize::from(made.to_own_scent)];
            let facing = if turns { made.dir } else { made.from.facing };
            state.sharks[index] = Some(Place {
                cell: made.to,
                facing,
            });
            if rules.marks_on_arrival {
                state.scents[made.to] = Scent::new(made.number, timer(rules) + 1);
            }
            probe.event(|| Event::Moves(made));
            moves.push(made);
        }
        state.fade();
        moves.sort_unstable_by_key(|made| (made.to, made.number));
        for arrivals in moves.chunk_by(|a, b| a.to == b.to) {
            let (cell, mut owner) = (arrivals[0].to, arrivals[0].number);
            if let [_, .., last] = arrivals {
                let meeting = meet(&mut state, arrivals, rules);
                owner = if rules.losers_mark {
                    last.number
                } else {
                    meeting.winner
                };
                left -= meeting.losers.len().min(rules.losses_counted);
                probe.look_at(cell);
                probe.event(|| Event::Meets(meeting));
            }
            if rules.renews_scent || state.scents[cell].timer == 0 {
                state.scents[cell] = Scent::new(owner, timer(rules));
            }
        }
        probe.step(second.into(), || state.clone())?;
        if left == 1 {
            return Ok(second.into());
        }
    }
    probe.event(|| Event::TimeIsUp {
        second: last_second,
        left,
    });
    Ok(-1)
}

/// None for a shark that is gone, or that a mistake has left with no way to go.
fn choose(input: &Input, state: &State, index: usize, second: u32, rules: &Rules) -> Option<Move> {
    let (from, number) = (state.sharks[index]?, index as u16 + 1);
    let wishes = input.sharks[index].preferences[from.facing as usize];
    let next = |dir: Dir| from.cell.step(rules.ways[dir as usize]);
    let scent = |dir: Dir| state.scents.get(next(dir));
    let is_own = |dir: &Dir| scent(*dir).is_some_and(|it| it.owner == number);
    let is_free = |dir: &Dir| {
        scent(*dir).is_some_and(|it| it.owner == 0) || rules.own_scent_is_free && is_own(dir)
    };
    let dir = wishes
        .into_iter()
        .find(is_free)
        .or_else(|| match rules.fallback {
            Fallback::Preferences => wishes.into_iter().find(is_own),
            Fallback::LastPreference => wishes.into_iter().rfind(is_own),
            Fallback::Fixed(order) => order.into_iter().find(is_own),
            Fallback::WayBack => Some(from.facing.opposite()).filter(|&back| scent(back).is_some()),
        })?;
    let (mut rank, mut passed) = (0, Passed::default());
    for wish in wishes.into_iter().take_while(|&wish| wish != dir) {
        rank += 1;
        if let Some(&Scent {
            owner: owner @ 1..,
            timer,
        }) = scent(wish)
        {
            passed.own_scent |= owner == number;
            passed.last_whiff |= timer == 1;
            passed.scent_of_expelled |= state.sharks[usize::from(owner) - 1].is_none();
        }
    }
    Some(Move {
        second,
        number,
        from,
        to: next(dir),
        dir,
        rank,
        to_own_scent: is_own(&dir),
        passed,
    })
}

/// Expels all but one of the sharks that arrive on a cell.
fn meet(state: &mut State, arrivals: &[Move], rules: &Rules) -> Meeting {
    let mut by_origin = arrivals.to_vec();
    by_origin.sort_unstable_by_key(|made| made.from.cell);
    let last = arrivals.len() - 1;
    let winner = match rules.winner {
        Winner::Smallest => arrivals[0],
        Winner::Largest => arrivals[last],
        Winner::FirstToArrive => by_origin[0],
        Winner::LastToArrive => by_origin[last],
    };
    let numbers = arrivals.iter().map(|made| made.number);
    let losers: Vec<u16> = numbers.filter(|&number| number != winner.number).collect();
    for &loser in &losers {
        state.sharks[usize::from(loser) - 1] = None;
    }
    if rules.wipes_expelled {
        let wiped = |it: &Scent| {
            if losers.contains(&it.owner) {
                Scent::default()
            } else {
                *it
            }
        };
        state.scents = state.scents.map(wiped);
    }
    Meeting {
        second: winner.second,
        cell: winner.to,
        winner: winner.number,
        losers,
        winner_comes_first: winner.number == by_origin[0].number,
    }
}
