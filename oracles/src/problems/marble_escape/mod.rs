//! Marble Escape 2 (13460): the fewest tilts that drop the red marble into the hole, and not the blue.

mod about;
mod depths;
mod fast;
mod generate;
mod input;
mod mistakes;
mod reference;
mod scene;
mod situations;
mod story;
#[cfg(test)]
mod tests;

use crate::choices::{Choices, Size};
use crate::grid::{Dir, Pos};
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;
use input::Input;

pub(crate) struct MarbleEscape;

/// The most tilts that count.
const LIMIT: i64 = 10;
const NO_WAY: i64 = -1;

/// A marble that has dropped is on the hole's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Marbles {
    red: Pos,
    blue: Pos,
}

/// A step is a tilt. The search numbers them as it tries them: breadth first, clockwise from up.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    marbles: Marbles,
    /// Where they were, and the tilt that has moved them.
    tilt: Option<(Marbles, Dir)>,
    /// The last frame of a story whose answer is -1.
    gives_up: bool,
}

impl State {
    fn at(marbles: Marbles, tilt: Option<(Marbles, Dir)>) -> Self {
        Self {
            marbles,
            tilt,
            gives_up: false,
        }
    }
}

/// The search tries a tilt, as number `tilts` of its line.
#[derive(Clone, Copy)]
pub(crate) struct Event {
    tilts: i64,
    dir: Dir,
    from: Marbles,
    to: Marbles,
    /// Each marble would have stopped on the same cell without the other.
    collide: bool,
    verdict: Verdict,
    /// The search goes on from here, as it has not been here before.
    is_new: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Wins,
    GoesOn,
    DeadEnd,
    /// The whole search ends without an answer. The right rules never say this.
    Abandons,
}

impl Problem for MarbleEscape {
    type Input = Input;
    type Answer = i64;
    type Rules = reference::Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Self::Rules = reference::RULES;
    // Four tilts from each pair of cells.
    const FUEL: u64 = 4 * 64 * 64 + 2;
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
        Size::fitting(input.board.cells().len(), 49, 81)
    }

    fn reference(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        reference::search(input, probe)
    }

    fn fast(input: &Input, probe: &mut impl Checkpoints<State>) -> i64 {
        fast::search(input, LIMIT, probe)
    }

    fn story(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        story::tell(input, probe)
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

    fn describe(input: &Input, event: &Event) -> Option<Text> {
        Some(scene::describe(input, event))
    }
}
