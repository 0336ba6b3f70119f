//! The one line of tilts that a replay shows. A choice is a direction, clockwise from up.

use super::*;

pub fn best(input: &Input, rules: &Rules) -> Result<Line, Halt> {
    let search = Game::play(input, rules, play);
    let (tried, merit) = match search.events.last() {
        // The tilt that ends the whole search is the one to see.
        Some(last) if last.verdict == Verdict::Abandons => (search.events, i64::MAX),
        _ if search.answer == NO_WAY => (attempt(input, rules), i64::MIN),
        _ => (search.events, -search.answer),
    };
    let mut choices: Vec<usize> = back_from_last(&tried)
        .map(|tilt| tilt.dir as usize)
        .collect();
    choices.reverse();
    Ok(Line { choices, merit })
}

pub fn follow(input: &Input, line: &[usize], probe: &mut Watcher) -> Result<(), Halt> {
    let rules = probe.rules();
    let tried = Game::play(input, rules, play).events;
    // Only wrong rules take a position for visited that the search has never gone on from.
    let is_dropped = |to: Marbles| {
        let mut visits = tried.iter().filter(|tilt| tilt.to == to);
        to != input.start && visits.clone().next().is_some() && !visits.any(|tilt| tilt.is_new)
    };
    let mut from = input.start;
    probe.step(0, || State::at(from, None))?;
    for (tilts, &choice) in (1..).zip(line) {
        if tilts > rules.limit {
            let limit = rules.limit;
            return probe.refuse(text! { "No tilt follows tilt {limit}.", "{limit}번 기울인 뒤에는 더 기울이지 않습니다." });
        }
        let tilt = Event::of(input, rules, (from, tilts), Dir::ALL[choice]);
        let goes_on = tilt.verdict == Verdict::GoesOn;
        probe.event(|| tilt);
        probe.step(tilts as u64, || State::at(tilt.to, Some((from, tilt.dir))))?;
        if goes_on && !rules.remembers_blue && is_dropped(tilt.to) {
            let cell = tilt.to.red.label(0);
            probe.tell(text! { "Red has been on {cell} before, so the search drops this position.", "빨간 구슬이 {cell}에 있었던 적이 있어 이 상태를 버립니다." });
            break;
        }
        if !goes_on {
            break;
        }
        from = tilt.to;
    }
    Ok(())
}

/// The line that ends with the last of these tilts, from its end back to the start.
pub fn back_from_last(tried: &[Event]) -> impl Iterator<Item = &Event> {
    let mut earlier = tried.iter().rev();
    std::iter::successors(earlier.next(), move |later| {
        earlier.find(|tilt| later.tilts > 1 && tilt.is_new && tilt.to == later.from)
    })
}

/// With no way to succeed: the tilts tried up to a longer way, or else up to the nearest miss.
fn attempt(input: &Input, rules: &Rules) -> Vec<Event> {
    let limit = i64::MAX;
    let mut tried = Game::play(input, &Rules { limit, ..*rules }, play).events;
    if !tried
        .last()
        .is_some_and(|tilt| tilt.verdict == Verdict::Wins)
    {
        let both_drop = tried.iter().position(|tilt| tilt.to.red == input.hole);
        let blue_drops = tried.iter().position(|tilt| tilt.to.blue == input.hole);
        let farthest = tried.iter().rposition(|tilt| tilt.is_new);
        let last = both_drop.or(blue_drops).or(farthest);
        tried.truncate(last.map_or(0, |last| last + 1));
    }
    tried
}
