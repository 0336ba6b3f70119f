//! What one problem provides. `docs/adding-a-problem.md` walks through it.

use std::fmt::{Debug, Display};

use crate::choices::{Choices, Size};
use crate::probe::{Checkpoints, Halt, Probe};
use crate::reader::{InputError, Reader};
use crate::scene::{Cell, Scene};
use crate::text::Text;

pub(crate) trait Problem: Sized + Sync + 'static {
    /// A valid input. `Display` writes it as canonical judge text.
    type Input: Display + Send + Sync + 'static;
    type Answer: Answer;
    /// The table of rules that the reference consults, and that a mistake patches.
    type Rules: Copy;
    /// What a spectator sees after a step. Both variants report it, and `scene` draws it.
    type State: PartialEq + Debug;
    type Event;

    const ABOUT: &'static About;
    /// The right reading of the rules.
    const RULES: Self::Rules;
    /// More steps than any right game reports. A mistaken game that uses them up loops.
    const FUEL: u64;
    /// The first is `uniform`, the baseline that the steered ones are measured against.
    const SHAPES: &'static [Shape<Self>];
    const MISTAKES: &'static [Mistake<Self>];
    /// Nameless wrong rules. Mining applies each only where a situation holds, to learn whether
    /// the answer depends on getting that moment right.
    const NUDGES: &'static [Patch<Self>];
    const SITUATIONS: &'static [Situation<Self>];
    /// The first is `slowest`: the work that a naive solution does.
    const GOALS: &'static [Goal<Self>];
    const FAMILY: Family<Self>;

    fn read(reader: &mut Reader<'_>) -> Result<Self::Input, InputError>;

    fn size(input: &Self::Input) -> Size;

    /// Halts only under mistaken rules.
    fn reference(input: &Self::Input, probe: &mut impl Probe<Self>) -> Result<Self::Answer, Halt>;

    fn fast(input: &Self::Input, probe: &mut impl Checkpoints<Self::State>) -> Self::Answer;

    /// The game that a replay shows. A search overrides this to play just its best line.
    fn story(input: &Self::Input, probe: &mut impl Probe<Self>) -> Result<Self::Answer, Halt> {
        Self::reference(input, probe)
    }

    /// A relative of `input` that generic edits would not reach: mirrored, or wound forward.
    fn vary(_input: &Self::Input, _choices: &mut Choices<'_>) -> Option<Self::Input> {
        None
    }

    fn scene(input: &Self::Input, step: u64, state: &Self::State) -> Scene;

    /// What each kind of cell in a scene stands for.
    fn legend() -> Vec<(Cell, Text)>;

    /// A sentence for the replay, or none for an event that only situations care about.
    fn describe(input: &Self::Input, event: &Self::Event) -> Option<Text>;
}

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

pub(crate) trait Answer: PartialEq {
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

/// A named way of making inputs, valid by construction.
pub(crate) struct Shape<P: Problem> {
    pub id: &'static str,
    pub text: Text,
    pub make: fn(&mut Choices<'_>, Size) -> P::Input,
}

pub(crate) type Patch<P> = fn(&mut <P as Problem>::Rules);

/// A misread rule, in each of the ways that people write it.
pub(crate) struct Mistake<P: Problem> {
    pub id: &'static str,
    /// What the solution does.
    pub text: Text,
    /// What to look for in the code.
    pub hint: Text,
    pub variants: &'static [Patch<P>],
}

/// Something that can happen in a game, and that a solution could get wrong.
pub(crate) struct Situation<P: Problem> {
    pub id: &'static str,
    pub text: Text,
    pub holds: Holds<P>,
}

pub(crate) enum Holds<P: Problem> {
    At(fn(&P::Input, &P::Event) -> bool),
    Over(fn(&Game<'_, P>) -> bool),
}

impl<P: Problem> Situation<P> {
    /// A situation of one moment. Mining checks that the answer depends on that moment.
    pub const fn at(
        id: &'static str,
        en: &'static str,
        ko: &'static str,
        holds: fn(&P::Input, &P::Event) -> bool,
    ) -> Self {
        let text = Text::new(en, ko);
        let holds = Holds::At(holds);
        Self { id, text, holds }
    }

    /// A situation of the whole game.
    pub const fn over(
        id: &'static str,
        en: &'static str,
        ko: &'static str,
        holds: fn(&Game<'_, P>) -> bool,
    ) -> Self {
        let text = Text::new(en, ko);
        let holds = Holds::Over(holds);
        Self { id, text, holds }
    }
}

/// One input, played to its end by the right rules.
pub(crate) struct Game<'a, P: Problem> {
    pub input: &'a P::Input,
    pub events: Vec<P::Event>,
    pub answer: P::Answer,
    /// How many steps the reference reported.
    pub steps: u64,
}

/// A quantity that mining climbs. The highest input found joins the corpus.
pub(crate) struct Goal<P: Problem> {
    pub id: &'static str,
    pub height: fn(&P::Input) -> i64,
}

/// A set of inputs small enough for `diff --exhaustive` to run whole.
pub(crate) struct Family<P: Problem> {
    pub text: Text,
    /// Members are numbered below this.
    pub len: u64,
    /// The member of a number, or none where that number spells no valid input.
    pub member: fn(Digits) -> Option<P::Input>,
}

/// A family member's number, spent digit by digit.
pub(crate) struct Digits(pub u64);

impl Digits {
    pub fn take(&mut self, base: usize) -> usize {
        let digit = self.0 % base as u64;
        self.0 /= base as u64;
        digit as usize
    }
}
