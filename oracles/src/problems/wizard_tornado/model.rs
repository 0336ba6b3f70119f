//! The tornado over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// How many moves are made, given the side.
    pub moves: fn(u64) -> u64,
    /// The way that the pattern faces, given this move's way and the next one's.
    pub facing: fn(Dir, Dir) -> Dir,
    /// How far behind the entered cell the pattern is centred.
    pub lag: i32,
    /// A share, given an amount and a percentage.
    pub share: fn(i32, i32) -> i32,
    /// Whether each percentage is taken of what the earlier shares have left.
    pub shares_shrink: bool,
    /// What goes one cell ahead.
    pub rest: fn(&Scatter) -> i32,
    pub counts_lost_rest: bool,
    /// The share, by its index in the pattern, that vanishes.
    pub vanishing: Option<usize>,
}

pub const RULES: Rules = Rules {
    moves: |side| side * side - 1,
    facing: |dir, _| dir,
    lag: 0,
    share: |amount, percent| amount * percent / 100,
    shares_shrink: false,
    rest: |scatter| scatter.amount - scatter.dealt,
    counts_lost_rest: true,
    vanishing: None,
};
pub const FUEL: u64 = 2500;

pub enum Event {
    Scatters(Scatter),
    /// The moves between two states of a large board.
    Sweeps {
        moves: u64,
        lost: i64,
    },
}

pub struct Scatter {
    pub cell: Pos,
    pub dir: Dir,
    /// Whether the next move goes another way.
    pub at_corner: bool,
    pub amount: i32,
    /// In the order of the pattern.
    pub shares: [i32; 9],
    /// The sum of the shares.
    pub dealt: i32,
    /// The part of the shares that leaves the board.
    pub dealt_off: i32,
    pub rest: i32,
    /// All that the move adds to the answer.
    pub lost: i64,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut state = State::start(input);
    let last = (probe.rules().moves)(input.side() as u64);
    probe.step(0, || state.clone())?;
    let moves_per_state = input.moves_per_state();
    let (mut shown, mut lost_before, mut top_right_pile) = (0, 0, 0);
    for (step, (dir, next)) in (1..=last).zip(spiral().zip(spiral().skip(1))) {
        state.tornado = state.tornado.step(dir);
        // A move too many enters column -1. To Python that is the top-right cell, which still has
        // its pile if a solution never empties cells.
        let amount = match state.sand.contains(state.tornado) {
            true => std::mem::take(&mut state.sand[state.tornado]),
            false => top_right_pile,
        };
        if state.tornado == Pos::new(0, input.side() - 1) {
            top_right_pile = amount;
        }
        let scatter = scatter(&mut state, amount, dir, next, probe.rules());
        if moves_per_state == 1 {
            probe.event(|| Event::Scatters(scatter));
        } else if step - shown == moves_per_state || step == last {
            let (moves, lost) = (step - shown, state.lost - lost_before);
            probe.event(|| Event::Sweeps { moves, lost });
            (shown, lost_before) = (step, state.lost);
        } else {
            continue;
        }
        probe.step(step, || state.clone())?;
    }
    Ok(state.lost)
}

fn scatter(state: &mut State, amount: i32, dir: Dir, next: Dir, rules: &Rules) -> Scatter {
    let (cell, facing) = (state.tornado, (rules.facing)(dir, next));
    state.heading = facing;
    let (centre, lost_before) = (cell.ahead(dir, -rules.lag), state.lost);
    let mut scatter = Scatter {
        cell,
        dir,
        at_corner: next != dir,
        amount,
        shares: [0; 9],
        dealt: 0,
        dealt_off: 0,
        rest: 0,
        lost: 0,
    };
    for (index, (ahead, right, percent)) in PATTERN.into_iter().enumerate() {
        let gone = if rules.shares_shrink {
            scatter.dealt
        } else {
            0
        };
        let share = (rules.share)(scatter.amount - gone, percent);
        if rules.vanishing != Some(index) {
            let to = centre.ahead(facing, ahead).ahead(facing.clockwise(), right);
            state.drop_sand(to, share);
        }
        scatter.shares[index] = share;
        scatter.dealt += share;
    }
    scatter.dealt_off = (state.lost - lost_before) as i32;
    scatter.rest = (rules.rest)(&scatter);
    if rules.counts_lost_rest || state.sand.contains(centre.step(facing)) {
        state.drop_sand(centre.step(facing), scatter.rest);
    }
    scatter.lost = state.lost - lost_before;
    scatter
}
