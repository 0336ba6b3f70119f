//! Huge Snake (10875): a snake that only ever grows, on a board too large to hold in memory.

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
mod vary;
mod walker;

use crate::choices::{Choices, Size};
use crate::grid::{Dir, Pos};
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;
use input::{Input, Side};
use reference::{Hit, Run};

pub(crate) struct HugeSnake;

/// A step is a leg, with the turn after it. The body follows from the input and the head.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    /// Once it is `dead`, the fatal cell.
    head: Pos,
    heading: Dir,
    second: i64,
    dead: bool,
}

/// A run that has taken the head `cells` further, up to `second`.
pub(crate) struct Event {
    run: Run,
    cells: i32,
    second: i64,
    what: What,
}

#[derive(Clone, Copy, PartialEq)]
enum What {
    Turns {
        side: Side,
        /// The next cell is body.
        body_ahead: bool,
        /// The run has passed right beside the body.
        grazed: bool,
    },
    HitsWall,
    /// `oldest` and `newest` are among all the legs that lie in the run's way.
    Bites {
        hit: Hit,
        oldest: Hit,
        newest: Hit,
        farthest: i32,
    },
    /// Play stops while the snake is alive.
    Stops,
}

impl Problem for HugeSnake {
    type Input = Input;
    type Answer = i64;
    type Rules = reference::Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Self::Rules = reference::RULES;
    const FUEL: u64 = 1010;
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
        Size::fitting(input.half, 8, 1000).max(Size::fitting(input.legs.len(), 16, 100))
    }

    fn reference(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        reference::play(input, probe)
    }

    fn fast(input: &Input, probe: &mut impl Checkpoints<State>) -> i64 {
        fast::play(input, probe)
    }

    fn vary(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
        Some(vary::vary(input, choices))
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
