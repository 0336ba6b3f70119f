//! Population Movement over a table of rules that mistakes patch.

use super::{situations::Borders, *};

#[derive(Clone, Copy)]
pub struct Rules {
    /// The difference, from the population of the searched cell less its neighbour's.
    pub difference: fn(i32) -> i32,
    /// What is added to L and to R.
    pub slack: [i32; 2],
    /// The directions in which a search goes on.
    pub ways: &'static [Dir],
    /// Whether a neighbour is compared with the union's first cell.
    pub compares_with_first: bool,
    /// Whether neighbours unite as soon as each has some open border.
    pub joins_touching: bool,
    /// Whether a search starts from a cell that has been searched today.
    pub starts_again: bool,
    /// Whether a search takes in cells of the day's earlier unions.
    pub joins_again: bool,
    /// A cell's share of a total among so many cells.
    pub share: fn(i32, i32) -> i32,
    /// Whether a union is noticed when only its first cell changes.
    pub notices_first: bool,
    /// What a day with so many unions adds to the answer.
    pub counts: fn(usize) -> i64,
    /// What the morning without an open border adds.
    pub last_morning: i64,
}

pub const RULES: Rules = Rules {
    difference: i32::abs,
    slack: [0; 2],
    ways: &Dir::ALL,
    compares_with_first: false,
    joins_touching: false,
    starts_again: false,
    joins_again: false,
    share: |total, cells| total / cells,
    notices_first: true,
    counts: |_| 1,
    last_morning: 0,
};
pub const FUEL: u64 = MAX_DAYS as u64 + 100;

/// A morning, the last one included.
pub struct Event {
    pub unions: Vec<Union>,
    pub borders: Borders,
    /// What it adds to the answer.
    pub counts: i64,
}

#[derive(Clone)]
pub struct Union {
    /// In the order of the search, which starts from the first in reading order.
    pub cells: Vec<Pos>,
    pub total: i32,
    pub share: i32,
    /// How many cells change, and whether the first is among them.
    pub changes: usize,
    pub first_changes: bool,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (mut people, mut days, mut step) = (input.people.clone(), 0, 0);
    probe.step(0, || state(&people, &[], days))?;
    loop {
        let (rules, morning) = (probe.rules(), people.clone());
        let unions = move_people(input, &mut people, rules);
        let is_noticed = |it: &Union| rules.notices_first || it.changes > it.first_changes.into();
        let is_last = !unions.iter().any(is_noticed);
        let counts = match is_last {
            true => rules.last_morning,
            false => (rules.counts)(unions.len()),
        };
        (days, step) = (days + counts, step + 1);
        probe.event(|| Event {
            borders: Borders::of(input, &morning, &unions),
            unions: unions.clone(),
            counts,
        });
        probe.step(step, || state(&people, &unions, days))?;
        if is_last {
            return Ok(days);
        }
    }
}

fn state(people: &Grid<i32>, unions: &[Union], days: i64) -> State {
    let (people, mut united) = (people.clone(), people.map(|_| false));
    for &cell in unions.iter().flat_map(|union| &union.cells) {
        united[cell] = true;
    }
    State {
        people,
        united,
        days,
    }
}

fn move_people(input: &Input, people: &mut Grid<i32>, rules: &Rules) -> Vec<Union> {
    let range = input.low + rules.slack[0]..=input.high + rules.slack[1];
    let opens = |one: i32, other: i32| range.contains(&(rules.difference)(one - other));
    let marks = rules.joins_touching.then(|| {
        let is_open =
            |cell: Pos, to: Pos| people.get(to).is_some_and(|&it| opens(people[cell], it));
        let has_open = |cell: Pos| cell.neighbours().into_iter().any(|to| is_open(cell, to));
        Grid::from_fn(people.rows(), people.cols(), has_open)
    });
    // For each cell, the last search that reached it, from 1.
    let mut reached = people.map(|_| 0);
    let (mut unions, mut cells) = (Vec::new(), Vec::new());
    for (search, first) in (1..).zip(people.positions()) {
        if reached[first] != 0 && !rules.starts_again {
            continue;
        }
        reached[first] = search;
        cells.clear();
        cells.push(first);
        let mut searched = 0;
        while let Some(&cell) = cells.get(searched) {
            searched += 1;
            let own = people[if rules.compares_with_first {
                first
            } else {
                cell
            }];
            for &way in rules.ways {
                let to = cell.step(way);
                let is_free = |&by: &i32| by == 0 || rules.joins_again && by != search;
                let joins = || match &marks {
                    Some(marks) => marks[cell] && marks[to],
                    None => opens(own, people[to]),
                };
                if reached.get(to).is_some_and(is_free) && joins() {
                    reached[to] = search;
                    cells.push(to);
                }
            }
        }
        if cells.len() > 1 {
            unions.push(share_out(people, cells.clone(), rules));
        }
    }
    unions
}

fn share_out(people: &mut Grid<i32>, cells: Vec<Pos>, rules: &Rules) -> Union {
    let total = cells.iter().map(|&cell| people[cell]).sum();
    let share = (rules.share)(total, cells.len() as i32);
    let (first_changes, mut changes) = (people[cells[0]] != share, 0);
    for &cell in &cells {
        changes += usize::from(replace(&mut people[cell], share) != share);
    }
    Union {
        cells,
        total,
        share,
        changes,
        first_changes,
    }
}
