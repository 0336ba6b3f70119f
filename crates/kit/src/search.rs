//! A problem that is a search has no one game to show. Its replay plays one line of choices, the
//! same under the right rules and under the mistaken ones, so that the two part where a rule does.

use crate::probe::Halt;
use crate::problem::{Model, ProbeOf};
use crate::replay::{Recording, Replay, read_alike};

/// One way through a search.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Numbered as the problem likes, but a number means the same choice under all rules.
    pub choices: Vec<usize>,
    /// The higher, the better the search thinks of this line.
    pub merit: i64,
}

type Best<Input, Rules> = fn(&Input, &Rules) -> Result<Line, Halt>;
type Follow<P> = fn(&<P as crate::Problem>::Input, &[usize], &mut ProbeOf<P>) -> Result<(), Halt>;

/// What a search provides for its replays.
pub struct Search<P: Model> {
    /// The line that gives the search its answer under these rules.
    pub best: Best<P::Input, P::Rules>,
    /// Plays any rules' line under the probe's rules, with ascending steps from 0. At a choice that
    /// they do not allow or never try, it ends with [`Probe::refuse`](crate::Probe::refuse).
    pub follow: Follow<P>,
}

impl<P: Model> Search<P> {
    /// The line that shows how `mistaken` differs from the right rules. A mistake that does too
    /// well is shown on its own best line, and one that falls short on the line that it misses.
    pub(crate) fn telling_line(&self, input: &P::Input, mistaken: &P::Rules) -> Vec<usize> {
        let right = crate::probe::settled((self.best)(input, &P::RULES));
        let Ok(wrong) = (self.best)(input, mistaken) else {
            return right.choices;
        };
        let [likely, other] = if wrong.merit > right.merit {
            [wrong.choices, right.choices]
        } else {
            [right.choices, wrong.choices]
        };
        let parts = |line: &[usize]| {
            let [right, wrong] =
                [&P::RULES, mistaken].map(|rules| Recording::<P>::along(input, rules, line));
            !read_alike(&right as &dyn Replay, &wrong)
        };
        if likely != other && !parts(&likely) && parts(&other) {
            other
        } else {
            likely
        }
    }
}
