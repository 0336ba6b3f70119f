//! Spinning Discs over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether the disc of this number, from 1, turns for this x.
    pub turns: fn(i32, i32) -> bool,
    /// How far a disc goes clockwise, from how far it should.
    pub distance: fn(i32) -> i32,
    pub has_seam: bool,
    pub joins_outermost: bool,
    pub blanks_match: bool,
    /// The neighbours that a number is erased with during the scan. Rightly all wait for its end.
    pub erases_at_once: Option<&'static [Dir]>,
    pub adjusts_always: bool,
    pub mean_by_disc: bool,
    pub counts_blanks: bool,
    pub raises_blanks: bool,
    pub truncates_mean: bool,
    pub survives_empty: bool,
    /// A number's new value, from itself and the mean as a sum and a count.
    pub adjust: fn(i32, i32, i32) -> i32,
}

pub const RULES: Rules = Rules {
    turns: |disc, every| disc % every == 0,
    distance: |by| by,
    has_seam: true,
    joins_outermost: false,
    blanks_match: false,
    erases_at_once: None,
    adjusts_always: false,
    mean_by_disc: false,
    counts_blanks: false,
    raises_blanks: false,
    truncates_mean: false,
    survives_empty: true,
    adjust: |number, sum, count| number + (sum - number * count).signum(),
};
pub const FUEL: u64 = 2 * LENGTH.max as u64 + 2;

pub enum Event {
    /// With the numbers of the discs that turn.
    Turns(Command, Vec<i32>),
    /// The discs before, and the places that are erased, in reading order.
    Erases(State, Vec<Pos>),
    /// The discs before, and the mean of all as a sum and a count, unless each disc has its own.
    Adjusts(State, Option<(i32, i32)>),
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (mut discs, (rows, cols)) = (input.discs.clone(), input.discs.sides());
    probe.step(0, || discs.clone())?;
    for (number, &command) in (1..).zip(&input.commands) {
        let rules = probe.rules();
        let by = (rules.distance)(if command.is_clockwise {
            command.places
        } else {
            -command.places
        });
        let turning: Vec<i32> = (1..=rows)
            .filter(|&disc| (rules.turns)(disc, command.every))
            .collect();
        let mut numbers = discs.cells().to_vec();
        for disc in &turning {
            let disc = &mut numbers[((disc - 1) * cols) as usize..][..cols as usize];
            disc.rotate_right(by.rem_euclid(cols) as usize);
        }
        discs = Grid::from_cells(rows, cols, numbers);
        probe.event(|| Event::Turns(command, turning));
        probe.step(2 * number - 1, || discs.clone())?;

        let (rules, before) = (probe.rules(), discs.clone());
        let erased = erase(&mut discs, rules);
        let adjusts = erased.is_empty() || rules.adjusts_always;
        if let Some(&first) = erased.first() {
            probe.look_at(first);
            probe.event(|| Event::Erases(before, erased));
        }
        if adjusts {
            let whole = (!rules.mean_by_disc).then(|| mean(discs.cells(), rules));
            probe.event(|| Event::Adjusts(discs.clone(), whole));
            if !rules.survives_empty && sum_and_count(discs.cells()).1 == 0 {
                return Err(Halt::Crash);
            }
            discs = adjusted(&discs, whole, rules);
        }
        probe.step(2 * number, || discs.clone())?;
    }
    Ok(sum_and_count(discs.cells()).0.into())
}

/// Returns the places that matched.
fn erase(discs: &mut State, rules: &Rules) -> Vec<Pos> {
    let ((rows, cols), mut matched) = (discs.sides(), Vec::new());
    let dirs = rules.erases_at_once.unwrap_or(&[Dir::Right, Dir::Down]);
    for place in discs.positions() {
        let number = discs[place];
        if number == 0 && !rules.blanks_match {
            continue;
        }
        for &dir in dirs {
            let mut other = place.step(dir);
            let wraps = if dir.is_upright() {
                rules.joins_outermost
            } else {
                rules.has_seam
            };
            if wraps && !discs.contains(other) {
                other = other.wrapped((rows, cols));
            }
            if discs.get(other) == Some(&number) {
                matched.extend([place, other]);
                if rules.erases_at_once.is_some() {
                    (discs[place], discs[other]) = (0, 0);
                }
            }
        }
    }
    matched.sort_unstable();
    matched.dedup();
    matched.iter().for_each(|&place| discs[place] = 0);
    matched
}

fn mean(numbers: &[i32], rules: &Rules) -> (i32, i32) {
    let (sum, count) = sum_and_count(numbers);
    let count = if rules.counts_blanks {
        numbers.len() as i32
    } else {
        count
    };
    match rules.truncates_mean && count > 0 {
        true => (sum / count, 1),
        false => (sum, count),
    }
}

fn adjusted(discs: &State, whole: Option<(i32, i32)>, rules: &Rules) -> State {
    let mut numbers = discs.cells().to_vec();
    for disc in numbers.chunks_mut(discs.cols() as usize) {
        let (sum, count) = whole.unwrap_or_else(|| mean(disc, rules));
        for number in disc
            .iter_mut()
            .filter(|number| **number != 0 || rules.raises_blanks)
        {
            *number = (rules.adjust)(*number, sum, count);
        }
    }
    Grid::from_cells(discs.rows(), discs.cols(), numbers)
}
