//! What can happen in a problem's games, and the heights that mining climbs.

use std::borrow::Cow;

use crate::grid::Dir;
use crate::probe::{Halt, Keep, Probe, settled};
use crate::text::Text;

/// One input, played to its end by the right rules.
pub struct Game<'a, Input, Event, Answer = i64> {
    pub input: &'a Input,
    pub events: Vec<Event>,
    pub answer: Answer,
    /// How many steps the model reported.
    pub steps: u64,
    /// For each event, how many steps were reported before it.
    pub(crate) moments: Vec<u64>,
}

impl<'a, Input, Event, Answer> Game<'a, Input, Event, Answer> {
    /// Has a `model` play by its right rules.
    pub fn play<Rules, State>(
        input: &'a Input,
        rules: &Rules,
        model: impl FnOnce(&Input, &mut Probe<Rules, State, Event>) -> Result<Answer, Halt>,
    ) -> Self {
        let mut probe = Probe::new(rules, u64::MAX).keeping(Keep::Events);
        let answer = settled(model(input, &mut probe));
        Self {
            input,
            events: probe.events,
            answer,
            steps: probe.now,
            moments: probe.moments,
        }
    }

    /// How many events are of some kind.
    pub fn count(&self, kind: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| kind(event)).count()
    }

    pub fn has(&self, kind: impl Fn(&Event) -> bool) -> bool {
        self.events.iter().any(kind)
    }

    /// The longest stretch of a game without an event of some kind, by the events' own clock.
    /// Only a stretch that a later event closes counts: a solution that gives up in it is wrong.
    pub fn longest_quiet(
        &self,
        kind: impl Fn(&Event) -> bool,
        time: impl Fn(&Event) -> i64,
    ) -> i64 {
        let (mut longest, mut since) = (0, 0);
        for time in self.events.iter().filter(|event| kind(event)).map(time) {
            (longest, since) = (longest.max(time - since), time);
        }
        longest
    }
}

pub(crate) type EventTest<Input, Event> = Box<dyn Fn(&Input, &Event) -> bool + Send + Sync>;
type OfGame<Input, Event, Answer, T> = Box<dyn Fn(&Game<Input, Event, Answer>) -> T + Send + Sync>;

/// Something that a solution could get wrong.
pub(crate) struct Situation<Input, Event, Answer> {
    pub id: Cow<'static, str>,
    pub text: Text,
    pub holds: Holds<Input, Event, Answer>,
}

pub(crate) enum Holds<Input, Event, Answer> {
    At(EventTest<Input, Event>),
    Over(OfGame<Input, Event, Answer, bool>),
}

pub(crate) enum Height<Input, Event, Answer> {
    OfInput(fn(&Input) -> i64),
    OfGame(OfGame<Input, Event, Answer, i64>),
}

pub struct Situations<Input, Event, Answer = i64> {
    pub(crate) all: Vec<Situation<Input, Event, Answer>>,
    pub(crate) goals: Vec<(&'static str, Height<Input, Event, Answer>)>,
    /// What holds for every number of a right answer, in words and as a test.
    pub(crate) bounds: Vec<(Text, Bound<Input>)>,
    pub(crate) cure: Option<Text>,
}

type Bound<Input> = fn(&Input, i64) -> bool;

impl<Input, Event, Answer> Default for Situations<Input, Event, Answer> {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            goals: Vec::new(),
            bounds: Vec::new(),
            cure: None,
        }
    }
}

/// A value, and what stands for it in an id, in English and in Korean.
#[derive(Clone)]
pub struct Word<T>(pub T, pub [Cow<'static, str>; 3]);

impl<T> Word<T> {
    pub const fn new(value: T, id: &'static str, en: &'static str, ko: &'static str) -> Self {
        Self(
            value,
            [Cow::Borrowed(id), Cow::Borrowed(en), Cow::Borrowed(ko)],
        )
    }
}

/// Directions of movement. The Korean forms all end in 쪽, so one particle fits all four.
pub static WAYS: [Word<Dir>; 4] = dirs(["up", "right", "down", "left"], KOREAN_WAYS);
/// The four walls or edges.
pub static SIDES: [Word<Dir>; 4] = dirs(["top", "right", "bottom", "left"], KOREAN_WAYS);
pub static COMPASS: [Word<Dir>; 4] = dirs(
    ["north", "east", "south", "west"],
    ["북쪽", "동쪽", "남쪽", "서쪽"],
);

const KOREAN_WAYS: [&str; 4] = ["위쪽", "오른쪽", "아래쪽", "왼쪽"];

const fn dirs(en: [&'static str; 4], ko: [&'static str; 4]) -> [Word<Dir>; 4] {
    [
        Word::new(Dir::Up, en[0], en[0], ko[0]),
        Word::new(Dir::Right, en[1], en[1], ko[1]),
        Word::new(Dir::Down, en[2], en[2], ko[2]),
        Word::new(Dir::Left, en[3], en[3], ko[3]),
    ]
}

/// Numbers that stand for themselves.
pub fn numbers<T: ToString>(values: impl IntoIterator<Item = T>) -> Vec<Word<T>> {
    let word = |value: T| {
        let digits = [(); 3].map(|()| value.to_string().into());
        Word(value, digits)
    };
    values.into_iter().map(word).collect()
}

type Str = &'static str;

impl<Input: 'static, Event: 'static, Answer: 'static> Situations<Input, Event, Answer> {
    /// A situation of one moment. Mining checks that the answer depends on that moment.
    pub fn at(&mut self, id: Str, en: Str, ko: Str, holds: fn(&Input, &Event) -> bool) {
        self.add([id, en, ko].map(Cow::from), Holds::At(Box::new(holds)));
    }

    /// A situation of the whole game.
    pub fn over(
        &mut self,
        id: Str,
        en: Str,
        ko: Str,
        holds: fn(&Game<Input, Event, Answer>) -> bool,
    ) {
        self.add([id, en, ko].map(Cow::from), Holds::Over(Box::new(holds)));
    }

    /// One situation of a moment for each word, which takes the place of `{}` in the three texts.
    pub fn at_each<T: Copy + Send + Sync + 'static>(
        &mut self,
        words: &[Word<T>],
        id: Str,
        en: Str,
        ko: Str,
        holds: fn(&Input, &Event, T) -> bool,
    ) {
        for word @ &Word(value, _) in words {
            let holds = Holds::At(Box::new(move |input: &Input, event: &Event| {
                holds(input, event, value)
            }));
            self.add(filled([id, en, ko], word), holds);
        }
    }

    /// One situation of the whole game for each word, which takes the place of `{}`.
    pub fn over_each<T: Copy + Send + Sync + 'static>(
        &mut self,
        words: &[Word<T>],
        id: Str,
        en: Str,
        ko: Str,
        holds: fn(&Game<Input, Event, Answer>, T) -> bool,
    ) {
        for word @ &Word(value, _) in words {
            let holds = Holds::Over(Box::new(move |game: &Game<Input, Event, Answer>| {
                holds(game, value)
            }));
            self.add(filled([id, en, ko], word), holds);
        }
    }

    /// A height that mining climbs; the highest input found joins the corpus. The first goal is
    /// `slowest`, the work that a naive solution does.
    pub fn goal(&mut self, id: Str, height: fn(&Input) -> i64) {
        self.goals.push((id, Height::OfInput(height)));
    }

    /// A goal whose height is read from the events of the game, which costs a play of the model.
    pub fn game_goal(&mut self, id: Str, height: fn(&Game<Input, Event, Answer>) -> i64) {
        self.goals.push((id, Height::OfGame(Box::new(height))));
    }

    /// What anyone can tell of a right answer without playing, as a sentence. Each number that a
    /// solution prints is held to it.
    pub fn answer_bound(&mut self, en: Str, ko: Str, holds: Bound<Input>) {
        self.bounds.push((Text::new(en, ko), holds));
    }

    /// What makes a solution that times out quick enough, as a sentence or two.
    pub fn cure(&mut self, en: Str, ko: Str) {
        self.cure = Some(Text::new(en, ko));
    }

    fn add(&mut self, [id, en, ko]: [Cow<'static, str>; 3], holds: Holds<Input, Event, Answer>) {
        let text = Text { en, ko };
        self.all.push(Situation { id, text, holds });
    }
}

fn filled<T>(patterns: [Str; 3], word: &Word<T>) -> [Cow<'static, str>; 3] {
    std::array::from_fn(|index| patterns[index].replace("{}", &word.1[index]).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quiet_stretch_counts_only_once_an_event_closes_it() {
        let game = Game {
            input: &(),
            events: vec![(true, 3), (false, 5), (true, 10), (true, 12), (false, 99)],
            answer: 0,
            steps: 0,
            moments: Vec::new(),
        };
        assert_eq!(game.longest_quiet(|event| event.0, |event| event.1), 7);
    }
}
