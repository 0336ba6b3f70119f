//! Rolling a Die (14499): a die rolls over a map, trading numbers with the cells that it lands on.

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
use input::Input;

pub(crate) struct RollingDie;

/// A step is a command, carried out or skipped.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    map: Grid<u8>,
    cell: Pos,
    top: u8,
    bottom: u8,
    /// Indexed by `Dir`, with north as up.
    sides: [u8; 4],
    /// Lines so far.
    printed: usize,
}

/// Command number `index`, counted from 0, points the die along `dir`.
pub(crate) struct Event {
    index: usize,
    dir: Dir,
    /// The last command that was carried out, and how many have been skipped since.
    previous: Option<Dir>,
    skipped: usize,
    /// None if the command is skipped.
    landing: Option<Landing>,
}

#[derive(Clone, Copy)]
struct Landing {
    cell: Pos,
    /// What the cell and the bottom face hold before they trade.
    found: u8,
    bottom: u8,
    top: u8,
}

impl Problem for RollingDie {
    type Input = Input;
    type Answer = Vec<i64>;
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
        let side = input.map.rows().max(input.map.cols());
        Size::fitting(side, 6, 12).max(Size::fitting(input.commands.len(), 24, 200))
    }

    fn reference(input: &Input, probe: &mut impl Probe<Self>) -> Result<Vec<i64>, Halt> {
        reference::play(input, probe)
    }

    fn fast(input: &Input, probe: &mut impl Checkpoints<State>) -> Vec<i64> {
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
