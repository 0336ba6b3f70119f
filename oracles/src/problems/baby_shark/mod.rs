//! Baby Shark (16236): a shark eats the nearest smaller fish, and grows, until none is in reach.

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
use crate::grid::{Grid, Pos};
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;
use input::Input;

pub(crate) struct BabyShark;

/// A step is a meal, with the swim to it.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    fish: Grid<u8>,
    shark: Shark,
    /// The shark before this meal.
    before: Shark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shark {
    pos: Pos,
    size: u32,
    /// Since it last grew.
    eaten: u32,
    time: u32,
}

/// One look round for prey.
pub(crate) struct Event {
    shark: Shark,
    /// None when the game is over.
    meal: Option<Meal>,
    /// How many fish are smaller than the shark, and whether one of them is out of reach.
    smaller: usize,
    walled_off: bool,
}

pub(crate) struct Meal {
    cell: Pos,
    fish: u32,
    distance: u32,
    grows: bool,
    choice: situations::Choice,
}

impl Problem for BabyShark {
    type Input = Input;
    type Answer = i64;
    type Rules = reference::Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Self::Rules = reference::RULES;
    const FUEL: u64 = 410;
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
        Size::fitting(input.side(), 7, 13)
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

    fn scene(_input: &Input, step: u64, state: &State) -> Scene {
        scene::draw(step, state)
    }

    fn legend() -> Vec<(Cell, Text)> {
        scene::legend()
    }

    fn describe(_input: &Input, event: &Event) -> Option<Text> {
        Some(scene::describe(event))
    }
}
