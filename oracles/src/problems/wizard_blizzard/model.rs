//! The Blizzard over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    pub aim: fn(Spell) -> Spell,
    pub ice_scores: bool,
    /// Whether the line closes up after each cell of ice, so that later cells hold other marbles.
    pub closes_between_ice: bool,
    /// The shortest run that explodes.
    pub critical: usize,
    /// How many marbles at the front the search for runs passes over.
    pub unscanned: usize,
    pub last_run_explodes: bool,
    /// How many runs explode in a wave, from the centre outwards.
    pub runs_per_wave: usize,
    pub waves: u64,
    /// Whether the last of so many runs gives no pair.
    pub loses_last_run: fn(usize) -> bool,
    pub length_first: bool,
    /// What an empty line turns into.
    pub from_nothing: Result<&'static [u8], Halt>,
    /// How many of the board's last cells stay empty.
    pub unused_cells: usize,
}

pub const RULES: Rules = Rules {
    aim: |spell| spell,
    ice_scores: false,
    closes_between_ice: false,
    critical: CRITICAL,
    unscanned: 0,
    last_run_explodes: true,
    runs_per_wave: usize::MAX,
    waves: u64::MAX,
    loses_last_run: |_| false,
    length_first: true,
    from_nothing: Ok(&[]),
    unused_cells: 0,
};
pub const FUEL: u64 = STEPS_PER_SPELL * SPELLS.max as u64;

pub enum Event {
    Freezes(Ice),
    Explodes(Wave),
    /// No more explodes. The longest run that is left.
    Settles(usize),
    Transforms(Change),
}

pub struct Ice {
    pub spell: Spell,
    pub destroyed: usize,
    pub takes_last: bool,
}

#[derive(Default)]
pub struct Wave {
    /// From 1 in each spell.
    pub number: u64,
    pub runs: usize,
    pub longest: usize,
    pub score: i64,
    /// Whether marbles of each number explode.
    pub numbers: [bool; 4],
    pub takes_first: bool,
    /// If the line's last marble explodes: how many cells were empty before the spell.
    pub takes_last: Option<usize>,
    /// Two of the runs lie side by side.
    pub has_neighbours: bool,
}

pub struct Change {
    pub runs: usize,
    /// How many of the new marbles do not fit.
    pub lost: usize,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (places, capacity) = (reference::places(input.rings), capacity(input.rings));
    let (mut line, mut score) = (input.line.clone(), 0);
    probe.step(0, || State::at_rest(&line, score))?;
    for (number, &spell) in (0..).zip(&input.spells) {
        let (first_step, rules) = (number * STEPS_PER_SPELL + 1, probe.rules());
        let (spell, empty_cells) = ((rules.aim)(spell), capacity - line.len());
        let hit = reference::frozen(&places, spell).enumerate();
        let hit =
            hit.map(|(earlier, place)| place + earlier * usize::from(rules.closes_between_ice));
        let mut doomed: Vec<usize> = hit.filter(|&place| place < line.len()).collect();
        if rules.ice_scores {
            score += doomed.iter().map(|&it| i64::from(line[it])).sum::<i64>();
        }
        probe.event(|| {
            Event::Freezes(Ice {
                spell,
                destroyed: doomed.len(),
                takes_last: doomed.last().is_some_and(|last| last + 1 == line.len()),
            })
        });
        let mut step = first_step;
        loop {
            probe.step(step, || State {
                line: line.clone(),
                doomed: doomed.clone(),
                score,
            })?;
            doomed.drain(..).for_each(|place| line[place] = 0);
            line.retain(|&marble| marble != 0);
            step += 1;
            let mut wave = wave(&line, step - first_step, probe.rules(), &mut doomed);
            if doomed.is_empty() {
                break;
            }
            wave.takes_last = (doomed.last() == Some(&(line.len() - 1))).then_some(empty_cells);
            score += wave.score;
            probe.event(|| Event::Explodes(wave));
        }
        probe.event(|| Event::Settles(runs(&line).map(<[u8]>::len).max().unwrap_or(0)));
        probe.step(step, || State::at_rest(&line, score))?;

        let change = transform(&mut line, capacity, probe.rules())?;
        probe.event(|| Event::Transforms(change));
        let last_step = (number + 1) * STEPS_PER_SPELL;
        probe.step(last_step, || State::at_rest(&line, score))?;
    }
    Ok(score)
}

pub fn runs(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.chunk_by(|a, b| a == b)
}

/// Adds the marbles that explode to `doomed`.
fn wave(line: &[u8], number: u64, rules: &Rules, doomed: &mut Vec<usize>) -> Wave {
    let mut wave = Wave {
        number,
        ..Wave::default()
    };
    let mut end = rules.unscanned.min(line.len());
    for run in runs(&line[end..]) {
        let start = end;
        end += run.len();
        if run.len() < rules.critical {
            continue;
        }
        let is_spared = end == line.len() && !rules.last_run_explodes;
        if is_spared || wave.runs == rules.runs_per_wave || number > rules.waves {
            break;
        }
        wave.runs += 1;
        wave.longest = wave.longest.max(run.len());
        wave.score += i64::from(run[0]) * run.len() as i64;
        wave.numbers[usize::from(run[0]).min(3)] = true;
        wave.takes_first |= start == 0;
        wave.has_neighbours |= doomed.last().is_some_and(|last| last + 1 == start);
        doomed.extend(start..end);
    }
    wave
}

fn transform(line: &mut Vec<u8>, capacity: usize, rules: &Rules) -> Result<Change, Halt> {
    let mut next = Vec::with_capacity(2 * line.len());
    for run in runs(line) {
        let length = run.len().min(u8::MAX.into()) as u8;
        next.extend(if rules.length_first {
            [length, run[0]]
        } else {
            [run[0], length]
        });
    }
    let count = next.len() / 2;
    if count == 0 {
        next.extend(rules.from_nothing?);
    } else if (rules.loses_last_run)(count) {
        next.truncate(next.len() - 2);
    }
    let room = capacity - rules.unused_cells;
    let lost = next.len().saturating_sub(room);
    next.truncate(room);
    *line = next;
    Ok(Change { runs: count, lost })
}
