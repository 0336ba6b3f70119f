//! The ways in which a problem's inputs are made, and the means of steering them.

use crate::choices::Choices;
use crate::size::Size;
use crate::text::Text;

type Make<Input> = Box<dyn Fn(&mut Choices, Size) -> Input + Send + Sync>;

/// A named way of making inputs, valid by construction.
pub(crate) struct Shape<Input> {
    pub id: &'static str,
    pub text: Text,
    pub make: Make<Input>,
}

/// A set of inputs small enough for `diff --exhaustive` to run whole.
pub(crate) struct Family<Input> {
    pub text: Text,
    /// Members are numbered below this.
    pub len: u64,
    pub member: Box<dyn Fn(Digits) -> Option<Input> + Send + Sync>,
}

pub struct Shapes<Input> {
    pub(crate) all: Vec<Shape<Input>>,
    pub(crate) vary: fn(&Input, &mut Choices) -> Option<Input>,
    pub(crate) smaller: fn(&Input) -> Vec<Input>,
    pub(crate) family: Option<Family<Input>>,
    pub(crate) doubt: fn(&Input) -> Option<Text>,
}

impl<Input> Default for Shapes<Input> {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            vary: |_, _| None,
            smaller: |_| Vec::new(),
            family: None,
            doubt: |_| None,
        }
    }
}

impl<Input> Shapes<Input> {
    /// The first shape, and the baseline that the others are measured against. It must not run the
    /// fast variant, or the fuzzer's inputs would be steered away from that variant's bugs.
    pub fn uniform(&mut self, make: impl Fn(&mut Choices, Size) -> Input + Send + Sync + 'static) {
        let text = Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다");
        self.add("uniform", text, make);
    }

    /// [`shapes!`](crate::shapes) calls this for each of its rows.
    pub fn add(
        &mut self,
        id: &'static str,
        text: Text,
        make: impl Fn(&mut Choices, Size) -> Input + Send + Sync + 'static,
    ) {
        let make = Box::new(make);
        self.all.push(Shape { id, text, make });
    }

    /// Relatives of an input that edits of single tokens would not reach: mirrored, or wound on.
    pub fn vary(&mut self, vary: fn(&Input, &mut Choices) -> Option<Input>) {
        self.vary = vary;
    }

    /// Valid, shorter relatives that edits of the tape cannot reach, such as a board of half the
    /// side. The shrinker tries them in order, so the boldest come first.
    pub fn smaller(&mut self, smaller: fn(&Input) -> Vec<Input>) {
        self.smaller = smaller;
    }

    /// Says, in whole sentences, why accepted solutions disagree on a valid input, if they do.
    /// No such input is ever made, and nobody is blamed on one.
    pub fn doubt(&mut self, doubt: fn(&Input) -> Option<Text>) {
        self.doubt = doubt;
    }

    pub(crate) fn is_certain(&self, input: &Input) -> bool {
        (self.doubt)(input).is_none()
    }

    /// An input of a shape, drawn again for as long as it is doubtful.
    pub(crate) fn make(&self, shape: usize, size: Size, choices: &mut Choices) -> Input {
        let Shape { id, make, .. } = &self.all[shape];
        // A fuzzer's bytes may spell the same input for ever, so later tries use seeds.
        let mut inputs = (0..1000).map(|tries| match tries {
            ..20 => make(choices, size),
            seed => make(&mut Choices::seeded(seed), size),
        });
        let input = inputs.find(|input| self.is_certain(input));
        input.unwrap_or_else(|| panic!("the shape {id} makes only doubtful inputs"))
    }

    /// The exhaustive family. `member` spends a number below `len`, and gives none where that
    /// spells no valid input.
    pub fn family(
        &mut self,
        (en, ko): (&'static str, &'static str),
        len: u64,
        member: impl Fn(Digits) -> Option<Input> + Send + Sync + 'static,
    ) {
        let (text, member) = (Text::new(en, ko), Box::new(member));
        self.family = Some(Family { text, len, member });
    }
}

/// Adds steered shapes, each as `"id" => make, "English", "Korean";`.
#[macro_export]
macro_rules! shapes {
    ($list:ident; $($id:literal => $make:expr, $en:literal, $ko:literal;)*) => {
        $($list.add($id, $crate::Text::new($en, $ko), $make);)*
    };
}

/// A family member's number, spent digit by digit.
pub struct Digits(pub u64);

impl Digits {
    pub fn take(&mut self, base: usize) -> usize {
        let digit = self.0 % base as u64;
        self.0 /= base as u64;
        digit as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.take(items.len())].clone()
    }

    /// Spends the rest on a list of any length. Each list has one number, the shorter the lower.
    pub fn rest<T: Clone>(mut self, items: &[T]) -> Vec<T> {
        let mut list = Vec::new();
        while self.0 > 0 {
            self.0 -= 1;
            list.push(self.pick(items));
        }
        list
    }
}

/// Of so many tries, the last with the most merit.
pub fn best_of<T, M: Ord>(tries: usize, mut make: impl FnMut() -> T, merit: impl Fn(&T) -> M) -> T {
    let best = (0..tries).map(|_| make()).max_by_key(merit);
    best.expect("there is at least one try")
}

/// Of so many tries, the first that is wanted; failing that, one more.
pub fn first_of<T>(tries: usize, mut make: impl FnMut() -> T, wanted: impl Fn(&T) -> bool) -> T {
    let found = (0..tries).map(|_| make()).find(wanted);
    found.unwrap_or_else(make)
}

impl Choices<'_> {
    /// Edits `best` up to `tries` times, until it is high `enough`. An edit stays unless it leads
    /// down, so that the climb crosses level ground.
    pub fn climb<T: Clone, H: PartialOrd>(
        &mut self,
        mut best: T,
        (tries, enough): (usize, H),
        height: impl Fn(&T) -> H,
        mut edit: impl FnMut(&mut Self, &mut T),
    ) -> T {
        let mut reached = height(&best);
        for _ in 0..tries {
            if reached >= enough {
                break;
            }
            let mut edited = best.clone();
            edit(self, &mut edited);
            let edited_height = height(&edited);
            if edited_height >= reached {
                (best, reached) = (edited, edited_height);
            }
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_climb_never_descends_and_stops_when_high_enough() {
        let step = |choices: &mut Choices, at: &mut i32| *at += choices.pick(&[-5, 1]);
        assert_eq!(Choices::seeded(1).climb(0, (500, 20), |&at| at, step), 20);
    }

    #[test]
    fn the_rest_of_a_number_spells_each_list_once() {
        let lists: Vec<String> = (0..7)
            .map(|number| Digits(number).rest(&['a', 'b']).into_iter().collect())
            .collect();
        assert_eq!(lists, ["", "a", "b", "aa", "ba", "ab", "bb"]);
    }
}
