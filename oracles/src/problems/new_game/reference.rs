//! Both New Games, piece by piece, as the rules tell them.

use super::input::{Ground, Heading, Input, LAST_TURN, Piece};
use super::{Edition, Event, Place, Stacking, State, What};
use crate::grid::Grid;
use crate::probe::{Halt, Probe};

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// A game may end in this turn, and no later.
    pub last_turn: u32,
    /// How many pieces are under a piece. It is in the stack of its own cell.
    pub level: fn(&[usize], usize) -> Result<usize, Halt>,
    /// Who may move: the one rule in which the two games differ.
    pub acts: fn(&World<'_>, &Event) -> bool,
    /// Blue blocks, before a bounce and after it. The edge always does.
    pub blocks: fn(&World<'_>, &Event) -> bool,
    pub opposite: fn(&Event) -> Result<Heading, Halt>,
    /// The new direction lasts, whether the piece then moves or stays.
    pub keeps_turn: fn(&Event) -> bool,
    pub keeps_turn_when_stuck: fn(&World<'_>, &Event) -> bool,
    /// Riders keep their directions.
    pub turn_riders: fn(&mut World<'_>, &Event),
    /// Nothing else happens to a piece that is blocked on both sides.
    pub stay: fn(&mut World<'_>, &Event),
    /// A piece takes along all above it.
    pub lift: fn(&mut Vec<usize>, &Event) -> Vec<usize>,
    /// Red reverses those who arrive.
    pub reverses: fn(&World<'_>, &Event) -> bool,
    /// Riders are now on the new cell too.
    pub moves_riders: fn(&Event) -> bool,
    /// They go on top of those who are there.
    pub put: fn(&mut Vec<usize>, &Event, Vec<usize>),
    /// Four or more end the game,
    pub is_tall: fn(usize) -> bool,
    /// as soon as they meet,
    pub looks_at: fn(&Event) -> Look,
    /// so nothing is left to test when a turn is over.
    pub looks_after_turn: bool,
    /// The answer, if play stops after a turn before the last. It never does.
    pub gives_up: fn(&World<'_>, u32) -> Option<i64>,
}

/// Where a tall stack is looked for after a move.
pub(crate) enum Look {
    Nowhere,
    Destination,
    Everywhere,
}

/// New Game's.
pub(crate) const RULES: Rules = Rules {
    last_turn: LAST_TURN,
    level: |stack, piece| find(stack, piece).ok_or(Halt::Crash),
    acts: |_, go| go.level == 0,
    blocks: |world, go| world.input.ground(go.to) == Ground::Blue,
    opposite: |go| Ok(go.heading.opposite()),
    keeps_turn: |_| true,
    keeps_turn_when_stuck: |_, _| true,
    turn_riders: |_, _| {},
    stay: |_, _| {},
    lift: |stack, go| stack.split_off(go.level),
    reverses: |world, go| world.input.ground(go.to) == Ground::Red,
    moves_riders: |_| true,
    put: |stack, _, load| stack.extend(load),
    is_tall: |height| height >= 4,
    looks_at: |_| Look::Destination,
    looks_after_turn: false,
    gives_up: |_, _| None,
};

pub(crate) struct World<'a> {
    pub input: &'a Input,
    pub pieces: Vec<Piece>,
    /// Bottom first.
    pub stacks: Grid<Vec<usize>>,
    /// For each piece, the last turn in which it changed cells.
    pub moved_in: Vec<u32>,
}

pub(crate) fn find(stack: &[usize], piece: usize) -> Option<usize> {
    stack.iter().position(|&other| other == piece)
}

pub(super) fn play<E: Edition>(
    input: &Input,
    probe: &mut impl Probe<Stacking<E>>,
) -> Result<i64, Halt> {
    let mut world = World::new(input);
    let (mut turn, mut step) = (0, 0);
    probe.step(step, || world.state())?;
    let (what, answer) = 'game: loop {
        if turn >= probe.rules().last_turn {
            break (What::GivesUp, -1);
        }
        turn += 1;
        for piece in 0..input.pieces.len() {
            let rules = probe.rules();
            let go = world.act(turn, piece, &rules)?;
            probe.event(|| go);
            step += 1;
            probe.step(step, || world.state())?;
            if go.what == What::Moves && world.is_over(&go, &rules) {
                break 'game (What::Ends, turn.into());
            }
        }
        let rules = probe.rules();
        if rules.looks_after_turn && world.has_tall_stack(&rules) {
            break (What::Ends, turn.into());
        }
        if let Some(answer) = (rules.gives_up)(&world, turn) {
            break (What::GivesUp, answer);
        }
    };
    probe.event(|| Event {
        turn,
        what,
        ..Event::default()
    });
    Ok(answer)
}

impl<'a> World<'a> {
    fn new(input: &'a Input) -> Self {
        let mut stacks = Grid::filled(input.side(), input.side(), Vec::new());
        for (index, piece) in input.pieces.iter().enumerate() {
            stacks[piece.cell].push(index);
        }
        Self {
            input,
            pieces: input.pieces.clone(),
            stacks,
            moved_in: vec![0; input.pieces.len()],
        }
    }

    // Inlined, so that the right rules are direct calls and cost the reference nothing.
    #[inline(always)]
    fn act(&mut self, turn: u32, piece: usize, rules: &Rules) -> Result<Event, Halt> {
        let Piece { cell, heading } = self.pieces[piece];
        let level = (rules.level)(&self.stacks[cell], piece)?;
        let mut go = Event {
            turn,
            piece,
            from: cell,
            to: heading.step(cell),
            heading,
            carried: self.moved_in[piece] == turn,
            level,
            load: self.stacks[cell].len() - level,
            ..Event::default()
        };
        if !(rules.acts)(self, &go) {
            return Ok(go);
        }
        go.what = What::Moves;
        if self.is_blocked(&go, rules) {
            go.bounce = Some(self.input.ground(go.to));
            let back = (rules.opposite)(&go)?;
            go.to = back.step(cell);
            if self.is_blocked(&go, rules) {
                go.what = What::Stays;
            }
            if (rules.keeps_turn)(&go)
                && (go.what == What::Moves || (rules.keeps_turn_when_stuck)(self, &go))
            {
                self.pieces[piece].heading = back;
            }
            (rules.turn_riders)(self, &go);
        }
        match go.what {
            What::Stays => (rules.stay)(self, &go),
            _ => self.carry(&mut go, rules),
        }
        Ok(go)
    }

    #[inline(always)]
    fn carry(&mut self, go: &mut Event, rules: &Rules) {
        let mut load = (rules.lift)(&mut self.stacks[go.from], go);
        go.onto = self.stacks[go.to].len();
        go.reversed = (rules.reverses)(self, go);
        if go.reversed {
            load.reverse();
        }
        self.pieces[go.piece].cell = go.to;
        for &piece in &load {
            self.moved_in[piece] = go.turn;
            if (rules.moves_riders)(go) {
                self.pieces[piece].cell = go.to;
            }
        }
        (rules.put)(&mut self.stacks[go.to], go, load);
    }

    #[inline(always)]
    fn is_blocked(&self, go: &Event, rules: &Rules) -> bool {
        !self.stacks.contains(go.to) || (rules.blocks)(self, go)
    }

    #[inline(always)]
    fn is_over(&self, go: &Event, rules: &Rules) -> bool {
        match (rules.looks_at)(go) {
            Look::Nowhere => false,
            Look::Destination => (rules.is_tall)(self.stacks[go.to].len()),
            Look::Everywhere => self.has_tall_stack(rules),
        }
    }

    fn has_tall_stack(&self, rules: &Rules) -> bool {
        let mut cells = self.pieces.iter().map(|piece| piece.cell);
        cells.any(|cell| (rules.is_tall)(self.stacks[cell].len()))
    }

    /// Gives a new direction to each piece above the one whose go it is.
    pub fn steer_riders(&mut self, go: &Event, steer: impl Fn(Heading) -> Heading) {
        for &rider in self.stacks[go.from].iter().skip(go.level + 1) {
            self.pieces[rider].heading = steer(self.pieces[rider].heading);
        }
    }

    fn state(&self) -> State {
        let mut state = State::default();
        for (cell, stack) in self.stacks.positions().zip(self.stacks.cells()) {
            for (level, &piece) in stack.iter().enumerate() {
                let heading = self.pieces[piece].heading;
                state.0[piece] = Some(Place {
                    cell,
                    level,
                    heading,
                });
            }
        }
        state
    }
}
