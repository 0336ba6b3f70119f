//! Array Operations over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// The first and the last second at which the cell is looked at.
    pub first_second: u8,
    pub last_second: u8,
    /// Whether a look outside the array is survived.
    pub checks_bounds: bool,
    /// Whether operation R is next, from the rows and columns, and the second.
    pub picks_rows: fn((i32, i32), u8) -> bool,
    pub counts_zeros: bool,
    pub stops_at_zero: bool,
    /// What values are sorted by, from a count and a value. Ties keep the order of appearance.
    pub key: fn(u8, u8) -> [u8; 2],
    pub count_first: bool,
    /// Whether the rest of a line is set to 0.
    pub clears: bool,
    pub shrinks: bool,
}

pub const RULES: Rules = Rules {
    first_second: 0,
    last_second: LIMIT,
    checks_bounds: true,
    picks_rows: |(rows, cols), _| rows >= cols,
    counts_zeros: false,
    stops_at_zero: false,
    key: |count, value| [count, value],
    count_first: false,
    clears: true,
    shrinks: true,
};
pub const FUEL: u64 = LIMIT as u64 + 3;
const ROOM: usize = LIMIT as usize;

/// A second: its operation, and the look at (r,c) after it.
pub struct Event {
    pub second: u8,
    pub operation: Option<Operation>,
    pub is_looked_at: bool,
    pub hits: bool,
    pub gives_up: bool,
}

pub struct Operation {
    pub on_rows: bool,
    /// The rows and columns.
    pub before: (i32, i32),
    pub after: (i32, i32),
    /// The line through (r,c), without its last zeros.
    pub old_line: Vec<u8>,
    pub new_line: Vec<u8>,
}

/// As solutions keep it: room for the largest array, in which wrong rules may leave things behind.
struct Array {
    cells: [u8; ROOM * ROOM],
    sides: (i32, i32),
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let mut array = Array {
        cells: [0; ROOM * ROOM],
        sides: (3, 3),
    };
    for cell in input.start.positions() {
        array.cells[index(cell)] = input.start[cell];
    }
    for second in 0..=u8::MAX {
        let (rules, before) = (probe.rules(), array.sides);
        let on_rows = (rules.picks_rows)(before, second);
        let old_line = probe.listens().then(|| array.line(input.target, on_rows));
        if second > 0 {
            array.operate(on_rows, rules);
        }
        let is_looked_at = second >= rules.first_second;
        let hits = is_looked_at && array.cells[index(input.target)] == input.wanted;
        let gives_up = !hits && second >= rules.last_second;
        probe.event(|| {
            let operation = old_line.filter(|_| second > 0).map(|old_line| Operation {
                on_rows,
                before,
                after: array.sides,
                old_line,
                new_line: array.line(input.target, on_rows),
            });
            Event {
                second,
                operation,
                is_looked_at,
                hits,
                gives_up,
            }
        });
        let (rows, cols) = array.sides;
        probe.step(second.into(), || {
            Grid::from_fn(rows, cols, |cell| array.cells[index(cell)])
        })?;
        if is_looked_at && !rules.checks_bounds && !input.target.is_on(array.sides) {
            return Err(Halt::Crash);
        }
        if hits || gives_up {
            return Ok(if hits { second.into() } else { -1 });
        }
    }
    Err(Halt::Loop)
}

fn index(cell: Pos) -> usize {
    cell.row as usize * ROOM + cell.col as usize
}

impl Array {
    fn line(&self, Pos { row, col }: Pos, on_rows: bool) -> Vec<u8> {
        let cell = |place| {
            if on_rows {
                Pos::new(row, place)
            } else {
                Pos::new(place, col)
            }
        };
        let len = if on_rows { self.sides.1 } else { self.sides.0 };
        let mut line: Vec<u8> = (0..len)
            .map(|place| self.cells[index(cell(place))])
            .collect();
        line.truncate(
            line.iter()
                .rposition(|&value| value != 0)
                .map_or(0, |last| last + 1),
        );
        line
    }

    fn operate(&mut self, on_rows: bool, rules: &Rules) {
        let (rows, cols) = (self.sides.0 as usize, self.sides.1 as usize);
        let (lines, old, across, along) = match on_rows {
            true => (rows, cols, ROOM, 1),
            false => (cols, rows, 1, ROOM),
        };
        let mut new = if rules.shrinks { 1 } else { old };
        for line in 0..lines {
            new = new.max(self.rewrite(line * across, along, old, rules));
        }
        match on_rows {
            true => self.sides.1 = new as i32,
            false => self.sides.0 = new as i32,
        }
    }

    /// Returns the line's new length. Wrong rules fill all the room, and mining plays them very
    /// often, so this uses plain loops, which are quick in a test build too.
    fn rewrite(&mut self, first: usize, along: usize, len: usize, rules: &Rules) -> usize {
        let (mut counts, mut values, mut found) = ([0; ROOM + 1], [0; ROOM], 0);
        let (mut at, end) = (first, first + len * along);
        while at < end && !(rules.stops_at_zero && self.cells[at] == 0) {
            let value = self.cells[at];
            if counts[value as usize] == 0 && (value != 0 || rules.counts_zeros) {
                (values[found], found) = (value, found + 1);
            }
            counts[value as usize] += 1;
            at += along;
        }
        // An insertion sort, which keeps ties in the order of appearance.
        let (mut keys, mut sorted) = ([0; ROOM], 0);
        while sorted < found {
            let (value, mut place) = (values[sorted], sorted);
            let [major, minor] = (rules.key)(counts[value as usize], value);
            let key = (major as u16) << 8 | minor as u16;
            while place > 0 && keys[place - 1] > key {
                (keys[place], values[place]) = (keys[place - 1], values[place - 1]);
                place -= 1;
            }
            (keys[place], values[place], sorted) = (key, value, sorted + 1);
        }
        let mut written = 0;
        while written < 2 * found && written < ROOM {
            let value = values[written / 2];
            let is_count = (written % 2 == 0) == rules.count_first;
            self.cells[first + written * along] = if is_count {
                counts[value as usize]
            } else {
                value
            };
            written += 1;
        }
        at = first + written * along;
        while rules.clears && at < end {
            self.cells[at] = 0;
            at += along;
        }
        written
    }
}
