//! Snake (3190): a snake eats apples and follows a list of turns until it hits something.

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
mod walker;

use crate::choices::Size;
use crate::grid::{Dir, Pos};
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;
use input::{Input, Side};

pub(crate) struct Snake;

/// A step is a second. After the fatal one the snake is shown where it was, and `dead`.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    /// Tail first.
    body: Vec<Pos>,
    heading: Dir,
    /// Those left, row by row.
    apples: Vec<Pos>,
    dead: bool,
}

/// Something that happens in `second` to a head that moves along `heading`.
pub(crate) struct Event {
    second: u32,
    cell: Pos,
    heading: Dir,
    length: usize,
    what: What,
}

#[derive(Clone, Copy, PartialEq)]
enum What {
    HitsWall,
    /// The bitten cell is `from_tail` cells from the tail.
    Bites {
        from_tail: usize,
    },
    Eats,
    /// It enters the cell that the tail left a second ago.
    FollowsTail,
    /// It enters the start cell, or one whose apple is eaten.
    Returns,
    /// It takes turn number `index` of the list, with death straight ahead or not.
    Turns {
        side: Side,
        index: usize,
        saved: bool,
    },
}

impl Problem for Snake {
    type Input = Input;
    type Answer = i64;
    type Rules = reference::Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Self::Rules = reference::RULES;
    const FUEL: u64 = 20_000;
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
        let items = input.apples.len().max(input.turns.len());
        Size::fitting(input.side, 8, 30).max(Size::fitting(items, 12, 40))
    }

    fn reference(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        reference::play(input, probe)
    }

    fn fast(input: &Input, probe: &mut impl Checkpoints<State>) -> i64 {
        fast::play(input, probe)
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
