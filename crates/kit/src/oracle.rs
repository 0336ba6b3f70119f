//! A problem with its types erased, which is all that the harness sees.

use std::marker::PhantomData;

use crate::case::{Case, certain, erased};
use crate::choices::Choices;
use crate::mistakes::MistakeModel;
use crate::problem::{About, Model};
use crate::reader::{InputError, Reader};
use crate::scene::Cell;
use crate::shapes::{Digits, Family};
use crate::size::Size;
use crate::tape::Tape;
use crate::text::Text;

/// A shape, a mistake or a situation, as people are told of it.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    pub id: &'static str,
    pub text: &'static Text,
}

/// Shapes, mistakes, situations and goals are referred to by their index in these lists.
pub trait Oracle: Sync {
    fn about(&self) -> &'static About;
    /// The first is `uniform`.
    fn shapes(&self) -> Vec<Listing>;
    fn mistakes(&self) -> Vec<Listing>;
    /// What to look for in a solution that makes this mistake.
    fn hint(&self, mistake: usize) -> &'static Text;
    /// Every variant of every mistake.
    fn models(&self) -> Vec<MistakeModel>;
    fn situations(&self) -> Vec<Listing>;
    fn goals(&self) -> Vec<&'static str>;
    /// The known cure for a time-out.
    fn cure(&self) -> Option<&'static Text>;
    fn legend(&self) -> Vec<(Cell, Text)>;

    fn read(&self, text: &str) -> Result<Case, InputError>;
    fn read_taped(&self, text: &str) -> Result<(Case, Tape), InputError>;
    /// The input that edited tape values spell, if it is valid and not doubtful.
    fn rebuild(&self, values: &[i64]) -> Option<(Case, Tape)>;
    fn generate(&self, shape: usize, size: Size, choices: &mut Choices<'_>) -> Case;
    /// A case of any shape.
    fn generate_any(&self, size: Size, choices: &mut Choices<'_>) -> Case;
    /// The description of the exhaustive family, and the bound on its members' numbers.
    fn family(&self) -> (Text, u64);
    fn family_member(&self, number: u64) -> Option<Case>;

    fn tape(&self, case: &Case) -> Tape {
        let read = self.read_taped(case.text());
        read.expect("a case's own text is valid").1
    }
}

pub const fn oracle<P: Model>() -> &'static dyn Oracle {
    &Erased::<P>(PhantomData)
}

struct Erased<P>(PhantomData<P>);

impl<P: Model> Erased<P> {
    fn read_from(mut reader: Reader<'_>) -> Result<(Case, Tape), InputError> {
        let input = P::read(&mut reader)?;
        Ok((erased::<P>(input), reader.finish()?))
    }

    fn family() -> &'static Family<P::Input> {
        let family = P::shapes().family.as_ref();
        family.expect("every problem has a family")
    }
}

macro_rules! listings {
    ($rows:expr) => {
        $rows
            .iter()
            .map(|row| Listing {
                id: &row.id,
                text: &row.text,
            })
            .collect()
    };
}

impl<P: Model> Oracle for Erased<P> {
    fn about(&self) -> &'static About {
        P::ABOUT
    }

    fn shapes(&self) -> Vec<Listing> {
        listings!(P::shapes().all)
    }

    fn mistakes(&self) -> Vec<Listing> {
        listings!(P::mistakes().named)
    }

    fn hint(&self, mistake: usize) -> &'static Text {
        &P::mistakes().named[mistake].hint
    }

    fn models(&self) -> Vec<MistakeModel> {
        let named = &P::mistakes().named;
        let variants = |mistake: usize| {
            (0..named[mistake].variants.len()).map(move |variant| MistakeModel { mistake, variant })
        };
        (0..named.len()).flat_map(variants).collect()
    }

    fn situations(&self) -> Vec<Listing> {
        listings!(P::situations().all)
    }

    fn goals(&self) -> Vec<&'static str> {
        P::situations().goals.iter().map(|goal| goal.0).collect()
    }

    fn cure(&self) -> Option<&'static Text> {
        P::situations().cure.as_ref()
    }

    fn legend(&self) -> Vec<(Cell, Text)> {
        P::legend().0
    }

    fn read(&self, text: &str) -> Result<Case, InputError> {
        Self::read_from(Reader::of_text(text).untaped()).map(|(case, _)| case)
    }

    fn read_taped(&self, text: &str) -> Result<(Case, Tape), InputError> {
        Self::read_from(Reader::of_text(text))
    }

    fn rebuild(&self, values: &[i64]) -> Option<(Case, Tape)> {
        let read = Self::read_from(Reader::of_values(values));
        read.ok().filter(|(case, _)| case.doubt().is_none())
    }

    fn generate(&self, shape: usize, size: Size, choices: &mut Choices<'_>) -> Case {
        erased::<P>(P::shapes().make(shape, size, choices))
    }

    fn generate_any(&self, size: Size, choices: &mut Choices<'_>) -> Case {
        self.generate(choices.below(P::shapes().all.len()), size, choices)
    }

    fn family(&self) -> (Text, u64) {
        (Self::family().text.clone(), Self::family().len)
    }

    fn family_member(&self, number: u64) -> Option<Case> {
        (Self::family().member)(Digits(number)).and_then(certain::<P>)
    }
}
