//! Robot Vacuum (14503): a robot turns left towards dirt, and reverses when there is none.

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
use crate::grid::{Dir, Grid, Pos};
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;
use input::{Floor, Input};

pub(crate) struct RobotVacuum;

/// A step is a move by one cell, with the turns before it and the cleaning after it.
/// In the last step the robot only finds that it is `stopped`.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    floor: Grid<Floor>,
    robot: Pos,
    heading: Dir,
    cleaned: i64,
    stopped: bool,
}

/// What the robot does in step `number`, from `cell` and facing `heading`.
pub(crate) struct Event {
    number: u32,
    cell: Pos,
    heading: Dir,
    /// The neighbours to its left, behind it, to its right and ahead.
    around: [Floor; 4],
    /// How many moves in a row it has made without cleaning.
    idle: i32,
    what: What,
}

#[derive(Clone, Copy, PartialEq)]
enum What {
    Advances(Dir),
    Reverses,
    Stops,
}

impl Problem for RobotVacuum {
    type Input = Input;
    type Answer = i64;
    type Rules = reference::Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Self::Rules = reference::RULES;
    // After each cell that it cleans, the robot reverses across the room at most once.
    const FUEL: u64 = 48 * 48 * 49;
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
        Size::fitting(input.floor.rows().max(input.floor.cols()), 9, 25)
    }

    fn reference(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        reference::play(input, probe)
    }

    fn fast(input: &Input, probe: &mut impl Checkpoints<State>) -> i64 {
        fast::play(input, probe).cleaned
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
