//! The one line of tilts that a replay shows, out of all that the search tries.

use super::*;

pub fn play_one_line(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let rules = probe.rules();
    let mut search = Game::play(input, rules, play);
    if search.answer == NO_WAY {
        search.events = attempt(input, rules);
    }
    let allowed = line(&search.events).filter(|tilt| tilt.tilts <= rules.limit);
    let mut tilts: Vec<&Event> = allowed.collect();
    let mut state = State::at(input.start, None);
    for number in 0.. {
        state.gives_up = search.answer == NO_WAY && tilts.is_empty();
        probe.step(number, || state)?;
        let Some(&tilt) = tilts.pop() else { break };
        probe.event(|| tilt);
        state = State::at(tilt.to, Some((tilt.from, tilt.dir)));
    }
    Ok(search.answer)
}

/// The line that ends with the last of these tilts, from its end back to the start.
pub fn line(tried: &[Event]) -> impl Iterator<Item = &Event> {
    let mut earlier = tried.iter().rev();
    std::iter::successors(earlier.next(), move |later| {
        earlier.find(|tilt| tilt.is_new && tilt.to == later.from)
    })
}

/// With no way to succeed: the tilts tried up to a longer way, or else up to the nearest miss.
fn attempt(input: &Input, rules: &Rules) -> Vec<Event> {
    let limit = i64::MAX;
    let mut tried = Game::play(input, &Rules { limit, ..*rules }, play).events;
    let ends_search = |tilt: &Event| matches!(tilt.verdict, Verdict::Wins | Verdict::Abandons);
    if !tried.last().is_some_and(ends_search) {
        let both_drop = tried.iter().position(|tilt| tilt.to.red == input.hole);
        let blue_drops = tried.iter().position(|tilt| tilt.to.blue == input.hole);
        let farthest = tried.iter().rposition(|tilt| tilt.is_new);
        let last = both_drop.or(blue_drops).or(farthest);
        tried.truncate(last.map_or(0, |last| last + 1));
    }
    tried
}
