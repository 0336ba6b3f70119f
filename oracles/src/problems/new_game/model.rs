//! Both New Games over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The last turn in which a game may end.
    pub last_turn: u32,
    /// How many pieces are under one that is missing from the stack of its cell, which has this
    /// height. Only a mistake loses a piece.
    pub level_if_lost: fn(usize) -> Result<usize, Halt>,
    /// Whether a piece takes its go: the one rule in which the two editions differ.
    pub acts: Test,
    /// Whether a cell of the board blocks, before a bounce or after it. The edge always does.
    pub blocks: Test,
    pub opposite: fn(&Event) -> Result<Heading, Halt>,
    /// Whether a piece keeps the direction to which it has turned.
    pub keeps_turn: Test,
    /// Whether it keeps that direction if it is blocked there too.
    pub keeps_turn_when_stuck: Test,
    /// What a bounce does to the pieces that ride along: rightly nothing.
    pub turn_riders: fn(&mut World, &Event),
    /// What else happens to a piece that is blocked on both sides: rightly nothing.
    pub stay: fn(&mut World, &Event),
    /// Takes a piece, and all above it, off its stack.
    pub lift: fn(&mut Vec<usize>, &Event) -> Vec<usize>,
    /// Whether the pieces that arrive are reversed.
    pub reverses: Test,
    /// Whether the riders' new cell is recorded.
    pub moves_riders: fn(&Event) -> bool,
    /// Puts the pieces that arrive on a stack.
    pub put: fn(&mut Vec<usize>, &Event, Vec<usize>),
    /// Whether a stack of this height ends the game.
    pub is_tall: fn(usize) -> bool,
    /// Whether a tall stack is looked for after this move.
    pub looks: fn(&Event) -> bool,
    /// Whether it is looked for on every cell, and not only on the one entered.
    pub looks_everywhere: bool,
    /// Whether it is looked for when a turn is over.
    pub looks_after_turn: bool,
    /// What is added to the turn and printed once no piece has moved in it. Rightly play goes on.
    pub gives_up: Option<i64>,
}

type Test = fn(&World, &Event) -> bool;

pub const RULES: Rules = Rules {
    last_turn: LAST_TURN,
    level_if_lost: |_| Err(Halt::Crash),
    acts: |world, go| go.level == 0 || world.input.edition == Edition::Second,
    blocks: |world, go| world.enters(go, Blue),
    opposite: |go| Ok(go.heading.opposite()),
    keeps_turn: |_, _| true,
    keeps_turn_when_stuck: |_, _| true,
    turn_riders: |_, _| {},
    stay: |_, _| {},
    lift: |stack, go| stack.split_off(go.level),
    reverses: |world, go| world.enters(go, Red),
    moves_riders: |_| true,
    put: |stack, _, load| stack.extend(load),
    is_tall: |height| height >= 4,
    looks: |_| true,
    looks_everywhere: false,
    looks_after_turn: false,
    gives_up: None,
};
pub const FUEL: u64 = 10_100;

/// One piece's go. The model fills it in as it goes along, and the rules read it.
#[derive(Clone, Copy, Default)]
pub struct Event {
    pub turn: u32,
    /// Counted from 0.
    pub piece: usize,
    pub from: Pos,
    /// The cell that it enters, or that stops it last.
    pub to: Pos,
    /// Before any bounce.
    pub heading: Heading,
    /// What turned it round.
    pub bounce: Option<Colour>,
    /// Another piece has carried it in this turn.
    pub carried: bool,
    /// How many pieces are under it, how many it is with its riders, and how many it lands on.
    pub level: usize,
    pub load: usize,
    pub onto: usize,
    pub reversed: bool,
    pub what: What,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum What {
    #[default]
    Skips,
    /// It is blocked on both sides.
    Stays,
    Moves,
    /// No piece's go: a stack is found tall enough.
    Ends,
    /// No piece's go: play stops without such a stack.
    GivesUp,
}

pub struct World<'a> {
    pub input: &'a Input,
    pub pieces: Vec<Piece>,
    pub stacks: Stacks,
    /// For each piece, the last turn in which it changed cells.
    moved_in: [u32; MAX_PIECES],
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut world = World {
        input,
        pieces: input.pieces.clone(),
        stacks: input.stacks(),
        moved_in: [0; MAX_PIECES],
    };
    let state = |world: &World| State::of(input.board.positions(), &world.stacks, &world.pieces);
    let (mut last, mut step) = (Event::default(), 0);
    probe.step(step, || state(&world))?;
    let answer;
    (last.what, answer) = 'game: loop {
        if last.turn >= probe.rules().last_turn {
            break (What::GivesUp, -1);
        }
        last.turn += 1;
        let turn = last.turn;
        for piece in 0..input.pieces.len() {
            let rules = probe.rules();
            let go = world.act(turn, piece, rules)?;
            probe.event(|| go);
            step += 1;
            probe.step(step, || state(&world))?;
            let only = (!rules.looks_everywhere).then_some(go.to);
            if go.what == What::Moves && (rules.looks)(&go) && world.is_tall(only, rules) {
                break 'game (What::Ends, turn.into());
            }
        }
        let rules = probe.rules();
        if rules.looks_after_turn && world.is_tall(None, rules) {
            break (What::Ends, turn.into());
        }
        if let Some(offset) = rules.gives_up.filter(|_| !world.moved_in.contains(&turn)) {
            break (What::GivesUp, i64::from(turn) + offset);
        }
    };
    probe.event(|| last);
    Ok(answer)
}

impl World<'_> {
    fn act(&mut self, turn: u32, piece: usize, rules: &Rules) -> Result<Event, Halt> {
        let Piece { cell, heading } = self.pieces[piece];
        let stack = &self.stacks[cell];
        let level = stack.iter().position(|&other| other == piece);
        let level = level.map_or_else(|| (rules.level_if_lost)(stack.len()), Ok)?;
        let mut go = Event {
            turn,
            piece,
            from: cell,
            to: heading.step(cell),
            heading,
            carried: self.moved_in[piece] == turn,
            level,
            load: stack.len() - level,
            ..Event::default()
        };
        if !(rules.acts)(self, &go) {
            return Ok(go);
        }
        let is_blocked = |go: &Event| self.enters(go, Edge) || (rules.blocks)(self, go);
        go.what = What::Moves;
        if is_blocked(&go) {
            go.bounce = Some(self.input.colour(go.to));
            let back = (rules.opposite)(&go)?;
            go.to = back.step(cell);
            if is_blocked(&go) {
                go.what = What::Stays;
            }
            let is_lost = go.what == What::Stays && !(rules.keeps_turn_when_stuck)(self, &go);
            if (rules.keeps_turn)(self, &go) && !is_lost {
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

    /// Whether the stack on `only` that cell is tall, or else any piece's.
    fn is_tall(&self, only: Option<Pos>, rules: &Rules) -> bool {
        let is_tall = |cell: Pos| (rules.is_tall)(self.stacks[cell].len());
        only.map_or_else(
            || self.pieces.iter().any(|piece| is_tall(piece.cell)),
            is_tall,
        )
    }

    pub fn enters(&self, go: &Event, colour: Colour) -> bool {
        self.input.colour(go.to) == colour
    }
}
