//! A problem with its types erased, which is all that the harness sees.

use std::marker::PhantomData;

use crate::case::{Case, Model, typed};
use crate::choices::{Choices, Size};
use crate::problem::{About, Digits, Problem};
use crate::reader::{InputError, Reader};
use crate::scene::Cell;
use crate::tape::Tape;
use crate::text::Text;

/// A shape, a mistake or a situation, as people are told of it.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub id: &'static str,
    pub text: &'static Text,
}

/// Sources for a problem package, whose judge has compilers but no banrye.
#[derive(Clone, Copy, Debug, Default)]
pub struct Programs {
    pub accepted_cpp: &'static str,
    pub validator_py: &'static str,
}

/// Shapes, mistakes, situations and goals are referred to by their index in these lists.
pub trait Oracle: Sync {
    fn about(&self) -> &'static About;
    fn programs(&self) -> Programs;
    fn shapes(&self) -> Vec<Entry>;
    fn mistakes(&self) -> Vec<Entry>;
    /// What to look for in a solution that makes this mistake.
    fn hint(&self, mistake: usize) -> &'static Text;
    /// Every variant of every mistake.
    fn models(&self) -> Vec<Model>;
    fn situations(&self) -> Vec<Entry>;
    fn goals(&self) -> Vec<&'static str>;
    fn legend(&self) -> Vec<(Cell, Text)>;

    fn read_taped(&self, text: &str) -> Result<(Case, Tape), InputError>;
    /// The input that edited tape values spell, if it is valid.
    fn rebuild(&self, values: &[i64]) -> Option<(Case, Tape)>;
    fn generate(&self, shape: usize, size: Size, choices: &mut Choices<'_>) -> Case;
    /// The description of the exhaustive family, and the bound on its members' numbers.
    fn family(&self) -> (Text, u64);
    fn family_member(&self, number: u64) -> Option<Case>;

    fn read(&self, text: &str) -> Result<Case, InputError> {
        self.read_taped(text).map(|(case, _)| case)
    }

    fn tape(&self, case: &Case) -> Tape {
        let read = self.read_taped(case.text());
        read.expect("a case's own text is valid").1
    }

    /// A case of any shape.
    fn generate_any(&self, size: Size, choices: &mut Choices<'_>) -> Case;
}

pub(crate) struct Erased<P> {
    pub programs: Programs,
    pub problem: PhantomData<P>,
}

impl<P: Problem> Erased<P> {
    fn read_from(mut reader: Reader<'_>) -> Result<(Case, Tape), InputError> {
        let input = P::read(&mut reader)?;
        Ok((typed::<P>(input), reader.finish()?))
    }
}

macro_rules! entries {
    ($table:expr) => {
        $table
            .iter()
            .map(|row| Entry {
                id: row.id,
                text: &row.text,
            })
            .collect()
    };
}

impl<P: Problem> Oracle for Erased<P> {
    fn about(&self) -> &'static About {
        P::ABOUT
    }

    fn programs(&self) -> Programs {
        self.programs
    }

    fn shapes(&self) -> Vec<Entry> {
        entries!(P::SHAPES)
    }

    fn mistakes(&self) -> Vec<Entry> {
        entries!(P::MISTAKES)
    }

    fn hint(&self, mistake: usize) -> &'static Text {
        &P::MISTAKES[mistake].hint
    }

    fn models(&self) -> Vec<Model> {
        let variants = |mistake: usize| {
            (0..P::MISTAKES[mistake].variants.len()).map(move |variant| Model { mistake, variant })
        };
        (0..P::MISTAKES.len()).flat_map(variants).collect()
    }

    fn situations(&self) -> Vec<Entry> {
        entries!(P::SITUATIONS)
    }

    fn goals(&self) -> Vec<&'static str> {
        P::GOALS.iter().map(|goal| goal.id).collect()
    }

    fn legend(&self) -> Vec<(Cell, Text)> {
        P::legend()
    }

    fn read_taped(&self, text: &str) -> Result<(Case, Tape), InputError> {
        Self::read_from(Reader::of_text(text))
    }

    fn rebuild(&self, values: &[i64]) -> Option<(Case, Tape)> {
        Self::read_from(Reader::of_values(values)).ok()
    }

    fn generate(&self, shape: usize, size: Size, choices: &mut Choices<'_>) -> Case {
        typed::<P>((P::SHAPES[shape].make)(choices, size))
    }

    fn generate_any(&self, size: Size, choices: &mut Choices<'_>) -> Case {
        self.generate(choices.below(P::SHAPES.len()), size, choices)
    }

    fn family(&self) -> (Text, u64) {
        (P::FAMILY.text, P::FAMILY.len)
    }

    fn family_member(&self, number: u64) -> Option<Case> {
        (P::FAMILY.member)(Digits(number)).map(typed::<P>)
    }
}
