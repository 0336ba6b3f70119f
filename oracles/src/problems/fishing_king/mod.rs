//! Fishing King (17143): an angler walks along a pool, and catches from each column in turn, while
//! the sharks swim to and fro and eat each other.

mod about;
mod fast;
mod generate;
mod input;
mod mistakes;
mod reference;
mod scene;
mod situations;
#[cfg(test)]
mod tests;

use crate::choices::{Choices, Size};
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;
use input::{Input, Shark};

pub(crate) struct FishingKing;

/// Column `c`, from 1, is two steps: the catch is step `2c - 1`, and the swim is step `2c`.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    /// Largest first.
    sharks: Vec<Shark>,
    total: i64,
}

pub(crate) enum Event {
    /// The angler fishes in a column that holds so many sharks.
    Casts {
        col: i32,
        sharks: usize,
        caught: Option<Shark>,
    },
    /// All swims of a round in one event, since there can be 10,000.
    Swim(situations::Strokes),
    Eats {
        winner: Shark,
        loser: Shark,
        /// The winner is later in the input.
        listed_later: bool,
        /// Another shark has been eaten on this cell in this round.
        again: bool,
    },
}

impl Problem for FishingKing {
    type Input = Input;
    type Answer = i64;
    type Rules = reference::Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Self::Rules = reference::RULES;
    const FUEL: u64 = 210;
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const MISTAKES: &'static [Mistake<Self>] = mistakes::MISTAKES;
    const NUDGES: &'static [Patch<Self>] = mistakes::NUDGES;
    const SITUATIONS: &'static [Situation<Self>] = situations::SITUATIONS;
    const GOALS: &'static [Goal<Self>] = situations::GOALS;
    const FAMILY: Family<Self> = generate::FAMILY;

    fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
        input::read(reader)
    }

    fn size(input: &Input) -> Size {
        let side = input.rows.max(input.cols);
        Size::fitting(side, 7, 25).max(Size::fitting(input.sharks.len(), 12, 150))
    }

    fn reference(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        reference::play(input, probe)
    }

    fn fast(input: &Input, probe: &mut impl Checkpoints<State>) -> i64 {
        fast::play(input, probe)
    }

    fn vary(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
        Some(generate::vary(input, choices))
    }

    fn scene(input: &Input, step: u64, state: &State) -> Scene {
        scene::draw(input, step, state)
    }

    fn legend() -> Vec<(Cell, Text)> {
        scene::legend()
    }

    fn describe(_input: &Input, event: &Event) -> Option<Text> {
        scene::describe(event)
    }
}
