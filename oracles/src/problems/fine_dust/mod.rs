//! Fine Dust (17144): dust spreads through a room while a purifier blows it round two loops.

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
use crate::grid::Grid;
use crate::probe::{Checkpoints, Halt, Probe};
use crate::problem::{About, Family, Goal, Mistake, Patch, Problem, Shape, Situation};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;
use input::Input;
use situations::{Gust, Haze};

pub(crate) struct FineDust;

/// Second `t` is two steps: the dust spreads in step `2t - 1`, and the wind blows in step `2t`.
/// The purifier's cells hold 0.
type State = Grid<i32>;

pub(crate) enum Event {
    Spreads(Haze),
    /// On the upper loop and on the lower one.
    Blows([Gust; 2]),
}

impl Problem for FineDust {
    type Input = Input;
    type Answer = i64;
    type Rules = reference::Rules;
    type State = State;
    type Event = Event;

    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Self::Rules = reference::RULES;
    const FUEL: u64 = 2010;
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
        let side = input.dust.rows().max(input.dust.cols());
        Size::fitting(side, 8, 20).max(Size::fitting(input.seconds, 30, 120))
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
        Some(scene::describe(event))
    }
}
