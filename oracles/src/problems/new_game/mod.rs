//! New Game (17780): numbered pieces cross a coloured board and pile up until four share a cell.
//!
//! New Game 2 differs in one rule, so everything here that it shares takes an [`Edition`].

pub(super) mod about;
mod fast;
mod first;
mod generate;
pub(super) mod input;
pub(super) mod mistakes;
mod nudges;
pub(super) mod reference;
mod scene;
pub(super) mod situations;
#[cfg(test)]
mod tests;
mod vary;

use std::marker::PhantomData;

use crate::choices::{Choices, Size};
use crate::grid::Pos;
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;
use input::{Ground, Heading, Input, MAX_PIECES};
use reference::Rules;

pub(crate) type NewGame = Stacking<first::First>;

pub(crate) struct Stacking<E>(PhantomData<E>);

/// What sets one of the two problems apart.
pub(crate) trait Edition: Sized + Sync + 'static {
    const ABOUT: &'static About;
    const RULES: Rules;
    /// Whether a piece can walk off a stack. The reference goes by `RULES` instead.
    const SPLITS: bool;
    const MISTAKES: &'static [Mistake<Stacking<Self>>];
    const SITUATIONS: &'static [Situation<Stacking<Self>>];
    /// Small inputs that can be wound forward to end around the cut-off. Chance finds none.
    const MARATHONS: &'static [&'static str];
}

/// A step is one piece's go, used or not, so a turn is K steps.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct State([Option<Place>; MAX_PIECES]);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    cell: Pos,
    /// How many pieces are underneath.
    level: usize,
    heading: Heading,
}

/// One piece's go. The reference fills it in as it goes along, and its rules read it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Event {
    pub turn: u32,
    /// Counted from 0.
    pub piece: usize,
    pub from: Pos,
    /// The cell that it enters, or that stops it last.
    pub to: Pos,
    /// Before any bounce.
    pub heading: Heading,
    /// What turned it round.
    pub bounce: Option<Ground>,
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
pub(crate) enum What {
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

impl<E: Edition> Problem for Stacking<E> {
    type Input = Input;
    type Answer = i64;
    type Rules = Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = E::ABOUT;
    const RULES: Rules = E::RULES;
    const FUEL: u64 = 10_100;
    const SHAPES: &'static [Shape<Self>] = Self::ALL_SHAPES;
    const MISTAKES: &'static [Mistake<Self>] = E::MISTAKES;
    const NUDGES: &'static [Patch<Self>] = nudges::NUDGES;
    const SITUATIONS: &'static [Situation<Self>] = E::SITUATIONS;
    const GOALS: &'static [Goal<Self>] = Self::ALL_GOALS;
    const FAMILY: Family<Self> = Self::TINY_GAMES;

    fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
        input::read(reader)
    }

    fn size(input: &Input) -> Size {
        Size::fitting(input.side(), 6, 9)
    }

    fn reference(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        reference::play(input, probe)
    }

    fn fast(input: &Input, probe: &mut impl Checkpoints<State>) -> i64 {
        fast::play::<E>(input, probe)
    }

    fn vary(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
        vary::vary::<E>(input, choices)
    }

    fn scene(input: &Input, step: u64, state: &State) -> Scene {
        scene::draw(input, step, state)
    }

    fn legend() -> Vec<(Cell, Text)> {
        scene::legend()
    }

    fn describe(input: &Input, event: &Event) -> Option<Text> {
        Some(scene::describe(input, event))
    }
}
