//! Misread rules, as patches of a problem's table of rules.

use crate::text::Text;

pub type Patch<Rules> = Box<dyn Fn(&mut Rules) + Send + Sync>;

/// A misread rule, in each of the ways that people write it.
pub(crate) struct Mistake<Rules> {
    pub id: &'static str,
    /// What the solution does.
    pub text: Text,
    /// What to look for in the code.
    pub hint: Text,
    pub variants: Vec<Patch<Rules>>,
}

/// One way of making one mistake, by their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MistakeModel {
    pub mistake: usize,
    pub variant: usize,
}

pub struct Mistakes<Rules> {
    pub(crate) named: Vec<Mistake<Rules>>,
    pub(crate) nudges: Vec<Patch<Rules>>,
}

impl<Rules> Default for Mistakes<Rules> {
    fn default() -> Self {
        let (named, nudges) = (Vec::new(), Vec::new());
        Self { named, nudges }
    }
}

impl<Rules> Mistakes<Rules> {
    /// Starts a mistake, whose variants follow. [`mistake!`](crate::mistake) calls this.
    pub fn start(&mut self, id: &'static str, text: Text, hint: Text) {
        self.named.push(Mistake {
            id,
            text,
            hint,
            variants: Vec::new(),
        });
    }

    /// One more way of making the mistake that was started last.
    pub fn variant(&mut self, patch: impl Fn(&mut Rules) + Send + Sync + 'static) {
        let mistake = self.named.last_mut().expect("a mistake has been started");
        mistake.variants.push(Box::new(patch));
    }

    /// A nameless wrong rule. Mining applies it only where a situation holds, to learn whether the
    /// answer depends on getting that moment right.
    pub fn nudge(&mut self, patch: impl Fn(&mut Rules) + Send + Sync + 'static) {
        self.nudges.push(Box::new(patch));
    }

    /// The right rules with all these mistakes made at once.
    pub(crate) fn applied(&self, mut rules: Rules, models: &[MistakeModel]) -> Rules {
        for model in models {
            self.named[model.mistake].variants[model.variant](&mut rules);
        }
        rules
    }

    /// The wrong rules that mining tries at single moments.
    pub(crate) fn lapses(&self) -> impl Iterator<Item = &Patch<Rules>> {
        let first_variants = self.named.iter().map(|mistake| &mistake.variants[0]);
        self.nudges.iter().chain(first_variants)
    }
}

/// Two patches as one.
pub fn both<Rules>(first: impl Fn(&mut Rules), second: impl Fn(&mut Rules)) -> impl Fn(&mut Rules) {
    move |rules| {
        first(rules);
        second(rules);
    }
}

/// Starts a mistake: what a solution `does`, and a `hint` at the cure, in English and Korean.
#[macro_export]
macro_rules! mistake {
    ($list:ident, $id:literal, does: $en:literal, $ko:literal, hint: $hint_en:literal, $hint_ko:literal) => {
        $list.start(
            $id,
            $crate::Text::new($en, $ko),
            $crate::Text::new($hint_en, $hint_ko),
        );
    };
}
