//! Gears (14891): four magnetic gears in a row, each driving a neighbour whose facing pole differs.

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
use input::{Command, GEARS, Input, TEETH};

pub(crate) struct Gears;

/// Each gear's poles, clockwise from the top. Only a misread gear lacks teeth.
type Poles = [[Option<u8>; TEETH]; GEARS];

/// A step is a command.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    poles: Poles,
    /// How each gear has just turned: 1 clockwise, -1 counter-clockwise, 0 not at all.
    spins: [i32; GEARS],
}

/// Command number `index`, counted from 0, is carried out.
pub(crate) struct Event {
    index: usize,
    command: Command,
    before: Poles,
    spins: [i32; GEARS],
}

impl Problem for Gears {
    type Input = Input;
    type Answer = i64;
    type Rules = reference::Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Self::Rules = reference::RULES;
    const FUEL: u64 = input::MAX_COMMANDS as u64 + 2;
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
        Size::fitting(input.commands.len(), 12, 50)
    }

    fn reference(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        reference::play(input, probe)
    }

    fn fast(input: &Input, probe: &mut impl Checkpoints<State>) -> i64 {
        fast::play(input, probe)
    }

    fn vary(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
        generate::vary(input, choices)
    }

    fn scene(input: &Input, step: u64, state: &State) -> Scene {
        scene::draw(input, step, state)
    }

    fn legend() -> Vec<(Cell, Text)> {
        scene::legend()
    }

    fn describe(_input: &Input, event: &Event) -> Option<Text> {
        Some(scene::describe(event))
    }
}
