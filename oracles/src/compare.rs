//! Holds a problem's fast variant against its reference.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::choices::Size;
use crate::probe::{Checkpoints, Halt, Probe, Silent, settled};
use crate::problem::{Answer, Problem};

/// The two variants differ on an input, or one of them panicked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Disagreement {
    pub input: String,
    /// The answer, or the message of the panic.
    pub reference: Result<String, String>,
    pub fast: Result<String, String>,
    pub first_difference: Option<StateDifference>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StateDifference {
    pub step: u64,
    /// None if the reference never takes this step.
    pub reference: Option<String>,
    pub fast: String,
}

pub(crate) fn compare<P: Problem>(input: &P::Input) -> Result<(), Box<Disagreement>> {
    // Building states costs many times the game itself on a large board.
    if P::size(input) != Size::Small {
        let fast = caught(|| P::fast(input, &mut Silent));
        if fast.is_ok() && fast == caught(|| settled(P::reference(input, &mut Silent))) {
            return Ok(());
        }
    }
    let mut claims = Claims::<P>(Vec::new());
    let fast = caught(|| P::fast(input, &mut claims));
    claims.0.sort_by_key(|claim| claim.step);
    let reference = caught(|| settled(P::reference(input, &mut claims)));
    let first_difference = claims.first_difference(reference.is_ok());
    if fast.is_ok() && fast == reference && first_difference.is_none() {
        return Ok(());
    }
    Err(Box::new(Disagreement {
        input: input.to_string(),
        reference: reference.map(|answer| answer.text()),
        fast: fast.map(|answer| answer.text()),
        first_difference,
    }))
}

fn caught<T>(play: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(play)).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str);
        let message = message.or(panic.downcast_ref::<&str>().copied());
        message.unwrap_or("no message").to_owned()
    })
}

/// The fast variant's checkpoints, each waiting for the reference's state at its step.
struct Claims<P: Problem>(Vec<Claim<P>>);

struct Claim<P: Problem> {
    step: u64,
    fast: P::State,
    reference: Check,
}

#[derive(PartialEq)]
enum Check {
    Unreached,
    Same,
    Other(String),
}

impl<P: Problem> Claims<P> {
    fn first_difference(self, reference_finished: bool) -> Option<StateDifference> {
        self.0.into_iter().find_map(|claim| {
            let reference = match claim.reference {
                Check::Other(state) => Some(state),
                Check::Unreached if reference_finished => None,
                _ => return None,
            };
            Some(StateDifference {
                step: claim.step,
                reference,
                fast: format!("{:?}", claim.fast),
            })
        })
    }
}

impl<P: Problem> Checkpoints<P::State> for Claims<P> {
    fn checkpoint(&mut self, step: u64, state: impl FnOnce() -> P::State) {
        self.0.push(Claim {
            step,
            fast: state(),
            reference: Check::Unreached,
        });
    }
}

impl<P: Problem> Probe<P> for Claims<P> {
    fn step(&mut self, step: u64, state: impl FnOnce() -> P::State) -> Result<(), Halt> {
        let first = self.0.partition_point(|claim| claim.step < step);
        let claims = self.0[first..].iter_mut();
        let mut claims = claims.take_while(|claim| claim.step == step).peekable();
        if claims.peek().is_some() {
            let state = state();
            for claim in claims {
                claim.reference = if claim.fast == state {
                    Check::Same
                } else {
                    Check::Other(format!("{state:?}"))
                };
            }
        }
        Ok(())
    }
}

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "input:\n{}", self.input)?;
        for (name, result) in [("reference", &self.reference), ("fast", &self.fast)] {
            match result {
                Ok(answer) => writeln!(f, "{name}: {}", answer.trim_end().replace('\n', " "))?,
                Err(message) => writeln!(f, "{name}: panicked: {message}")?,
            }
        }
        let Some(difference) = &self.first_difference else {
            return writeln!(f, "the states agree at every checkpoint reached");
        };
        let reference = difference.reference.as_deref();
        writeln!(f, "the states first differ at step {}", difference.step)?;
        writeln!(f, "  reference: {}", reference.unwrap_or("no such step"))?;
        writeln!(f, "  fast:      {}", difference.fast)
    }
}
