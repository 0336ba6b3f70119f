//! The one line of tilts that a replay shows, out of all that the search tries.

use super::input::Input;
use super::reference::{Rules, search};
use super::{Event, MarbleEscape, NO_WAY, State, Verdict};
use crate::probe::{Halt, Probe};

struct Tracer {
    rules: Rules,
    tried: Vec<Event>,
}

impl Probe<MarbleEscape> for Tracer {
    fn rules(&self) -> Rules {
        self.rules
    }

    fn event(&mut self, event: impl FnOnce() -> Event) {
        self.tried.push(event());
    }
}

fn trace(input: &Input, rules: Rules) -> Result<(i64, Vec<Event>), Halt> {
    let tried = Vec::new();
    let mut tracer = Tracer { rules, tried };
    Ok((search(input, &mut tracer)?, tracer.tried))
}

/// The line that ends with the last of these tilts, from its end back to the start.
pub(super) fn line(tried: &[Event]) -> impl Iterator<Item = &Event> {
    let mut earlier = tried.iter().rev();
    std::iter::successors(earlier.next(), move |later| {
        earlier.find(|tilt| tilt.is_new && tilt.to == later.from)
    })
}

/// With no way to succeed: as much of a longer way as is allowed, or else the nearest miss.
fn attempt(input: &Input, rules: Rules) -> Result<Vec<Event>, Halt> {
    let limit = i64::MAX;
    let (answer, mut tried) = trace(input, Rules { limit, ..rules })?;
    let abandoned = |tilt: &Event| tilt.verdict == Verdict::Abandons;
    if answer == NO_WAY && !tried.last().is_some_and(abandoned) {
        let both_drop = tried.iter().position(|tilt| tilt.to.red == input.hole);
        let blue_drops = tried.iter().position(|tilt| tilt.to.blue == input.hole);
        let farthest = tried.iter().rposition(|tilt| tilt.is_new);
        tried.truncate(
            both_drop
                .or(blue_drops)
                .or(farthest)
                .map_or(0, |last| last + 1),
        );
    }
    Ok(tried)
}

pub(super) fn tell(input: &Input, probe: &mut impl Probe<MarbleEscape>) -> Result<i64, Halt> {
    let rules = probe.rules();
    let (answer, mut tried) = trace(input, rules)?;
    if answer == NO_WAY {
        tried = attempt(input, rules)?;
    }
    let mut tilts: Vec<&Event> = line(&tried)
        .filter(|tilt| tilt.tilts <= rules.limit)
        .collect();
    let mut state = State::at(input.start, None);
    for number in 0.. {
        state.gives_up = answer == NO_WAY && tilts.is_empty();
        probe.step(number, || state)?;
        let Some(&tilt) = tilts.pop() else { break };
        probe.event(|| tilt);
        state = State::at(tilt.to, Some((tilt.from, tilt.dir)));
    }
    Ok(answer)
}
