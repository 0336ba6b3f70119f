//! What one problem provides. `docs/adding-a-problem.md` walks through it.

use std::fmt::Debug;

use crate::arrays::Arrays;
use crate::checkpoints::Checkpoints;
use crate::mistakes::Mistakes;
use crate::probe::{Halt, Probe};
use crate::reader::{Read, Reader};
use crate::scene::{Legend, Scene};
use crate::search::Search;
use crate::shapes::Shapes;
use crate::situations::Situations;
use crate::size::Size;
use crate::text::Text;
use crate::writer::Writer;

/// Enough to generate, check, shrink, diff and fuzz.
pub trait Problem: Sync + 'static {
    /// A valid input.
    type Input: Send + Sync + 'static;
    type Answer: Answer;
    /// What a spectator sees after a step. Simulators are compared by it.
    type State: PartialEq + Debug;

    const ABOUT: &'static About;

    fn read(reader: &mut Reader) -> Read<Self::Input>;
    fn write(input: &Self::Input, out: &mut Writer);
    fn size(input: &Self::Input) -> Size;
    fn shapes() -> &'static Shapes<Self::Input>;
    fn reference(input: &Self::Input, seen: &mut impl Checkpoints<Self::State>) -> Self::Answer;
    fn fast(input: &Self::Input, seen: &mut impl Checkpoints<Self::State>) -> Self::Answer;

    /// Canonical judge text.
    fn text(input: &Self::Input) -> String {
        Writer::text(|out| Self::write(input, out))
    }
}

/// The same game over a table of rules, which adds named mistakes, mining and replays.
pub trait Model: Problem + Sized {
    type Rules: Copy + 'static;
    /// What situations test and replays tell.
    type Event: 'static;

    /// The right reading of the rules.
    const RULES: Self::Rules;
    /// More steps than any right game reports. A mistaken game that uses them up loops.
    const FUEL: u64;
    /// Set where the answer is the best over many lines of choices.
    const SEARCH: Option<Search<Self>> = None;

    /// Halts only under mistaken rules.
    fn play(input: &Self::Input, probe: &mut ProbeOf<Self>) -> Result<Self::Answer, Halt>;
    fn mistakes() -> &'static Mistakes<Self::Rules>;
    fn situations() -> &'static Situations<Self::Input, Self::Event, Self::Answer>;
    fn scene(input: &Self::Input, step: u64, state: &Self::State) -> Scene;
    fn legend() -> Legend;
    /// A sentence for the replay, or none for an event that only situations care about.
    fn describe(input: &Self::Input, event: &Self::Event) -> Option<Text>;
    /// With none listed, the numbers are read off the scene.
    fn arrays(_input: &Self::Input, _state: &Self::State, _list: &mut Arrays) {}
}

pub type ProbeOf<'a, P> =
    Probe<'a, <P as Model>::Rules, <P as Problem>::State, <P as Model>::Event>;

/// A problem's identity, limits and statement.
#[derive(Debug)]
pub struct About {
    pub id: &'static str,
    /// The problem's number on the judge.
    pub number: u32,
    pub title: Text,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    /// Problems that a solution to this one is easily confused with.
    pub siblings: &'static [&'static str],
    pub input: &'static [Text],
    pub rules: &'static [Text],
    pub output: Text,
}

pub trait Answer: PartialEq + 'static {
    /// Exactly as the judge expects it.
    fn text(&self) -> String;
}

impl Answer for i64 {
    fn text(&self) -> String {
        format!("{self}\n")
    }
}

/// One number a line, possibly none.
impl Answer for Vec<i64> {
    fn text(&self) -> String {
        let mut text = String::with_capacity(2 * self.len());
        for &number in self {
            match number {
                // Formatting a thousand digits one by one costs more than the game.
                0..=9 => text.extend([char::from(b'0' + number as u8), '\n']),
                _ => text += &number.text(),
            }
        }
        text
    }
}

/// Lines of text, each with its line break.
impl Answer for String {
    fn text(&self) -> String {
        self.clone()
    }
}

/// A table, as `fill` leaves an empty one.
pub fn built<T: Default>(fill: impl FnOnce(&mut T)) -> T {
    let mut table = T::default();
    fill(&mut table);
    table
}

/// Declares a problem, and implements [`Problem`] and [`Model`] with the files of its folder.
///
/// Every folder has the same modules, so only the answer's type is left to say. Where one folder
/// serves sibling problems, `edition` is passed on to the reader and to the three tables. A search
/// names the module that has the `best` and `follow` of its [`Search`].
#[macro_export]
macro_rules! problem {
    ($name:ident, $about:path, answer: $answer:ty $(, search: $line:ident)? $(, edition: $edition:expr)? $(, arrays: $arrays:path)?) => {
        pub struct $name;

        impl $crate::Problem for $name {
            type Input = input::Input;
            type Answer = $answer;
            type State = State;

            const ABOUT: &'static $crate::About = &$about;

            fn read(reader: &mut $crate::Reader) -> $crate::Read<Self::Input> {
                input::read(reader $(, $edition)?)
            }

            fn write(input: &Self::Input, out: &mut $crate::Writer) {
                input::write(input, out);
            }

            fn size(input: &Self::Input) -> $crate::Size {
                input::size(input)
            }

            fn shapes() -> &'static $crate::Shapes<Self::Input> {
                static SHAPES: ::std::sync::OnceLock<$crate::Shapes<input::Input>> = ::std::sync::OnceLock::new();
                SHAPES.get_or_init(|| $crate::built(|list| shapes::all(list $(, $edition)?)))
            }

            fn reference(input: &Self::Input, seen: &mut impl $crate::Checkpoints<State>) -> $answer {
                reference::play(input, seen)
            }

            fn fast(input: &Self::Input, seen: &mut impl $crate::Checkpoints<State>) -> $answer {
                fast::play(input, seen)
            }
        }

        impl $crate::Model for $name {
            type Rules = model::Rules;
            type Event = model::Event;

            const RULES: model::Rules = model::RULES;
            const FUEL: u64 = model::FUEL;
            $(const SEARCH: Option<$crate::Search<Self>> = Some($crate::Search {
                best: $line::best,
                follow: $line::follow,
            });)?

            fn play(
                input: &Self::Input,
                probe: &mut $crate::Probe<model::Rules, State, model::Event>,
            ) -> Result<$answer, $crate::Halt> {
                model::play(input, probe)
            }

            fn mistakes() -> &'static $crate::Mistakes<model::Rules> {
                static MISTAKES: ::std::sync::OnceLock<$crate::Mistakes<model::Rules>> = ::std::sync::OnceLock::new();
                MISTAKES.get_or_init(|| $crate::built(|list| mistakes::all(list $(, $edition)?)))
            }

            fn situations() -> &'static $crate::Situations<Self::Input, model::Event, $answer> {
                type Table = $crate::Situations<input::Input, model::Event, $answer>;
                static SITUATIONS: ::std::sync::OnceLock<Table> = ::std::sync::OnceLock::new();
                SITUATIONS.get_or_init(|| $crate::built(|list| situations::all(list $(, $edition)?)))
            }

            fn scene(input: &Self::Input, step: u64, state: &State) -> $crate::Scene {
                scene::draw(input, step, state)
            }

            fn legend() -> $crate::Legend {
                $crate::built(scene::legend)
            }

            fn describe(input: &Self::Input, event: &model::Event) -> Option<$crate::Text> {
                scene::describe(input, event).into()
            }

            $(fn arrays(input: &Self::Input, state: &State, list: &mut $crate::Arrays) {
                $arrays(input, state, list);
            })?
        }
    };
}
