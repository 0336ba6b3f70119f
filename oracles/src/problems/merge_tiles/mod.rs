//! Merge Tiles (12100): the largest tile that five moves of 2048 can make.

mod about;
mod chain;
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
use crate::grid::{Dir, Grid};
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;
use input::Input;

pub(crate) struct MergeTiles;

/// A step is a move. In the search, moving along `dir` from step `n` is step `4n + 1 + dir`.
/// A story counts its moves from 1.
#[derive(Debug, PartialEq)]
pub(crate) struct State {
    tiles: Grid<u32>,
    last_move: Option<Dir>,
}

/// A move on the way to the answer. The search's other moves are no events.
pub(crate) struct Event {
    dir: Dir,
    previous: Option<Dir>,
    /// From 1.
    number: usize,
    /// The directions of this move and of those before it, indexed by `Dir`.
    used: [bool; 4],
    /// It makes the tile that is the answer.
    wins: bool,
    largest: u32,
    lines: situations::Lines,
}

impl Problem for MergeTiles {
    type Input = Input;
    type Answer = i64;
    type Rules = reference::Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Self::Rules = reference::RULES;
    /// Enough for a search that goes a move too deep.
    const FUEL: u64 = 6000;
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
        Size::fitting(input.side(), 6, 12)
    }

    fn reference(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        reference::search(input, probe)
    }

    fn fast(input: &Input, probe: &mut impl Checkpoints<State>) -> i64 {
        fast::search(input, input::MOVES, probe)
    }

    fn story(input: &Input, probe: &mut impl Probe<Self>) -> Result<i64, Halt> {
        reference::play_best_line(input, probe)
    }

    fn vary(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
        generate::vary(input, choices)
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
