//! Shark Middle School over a table of rules that mistakes patch.

use super::*;

#[derive(Clone, Copy)]
pub struct Rules {
    /// Whether a rainbow block can join another group after its first.
    pub shares_rainbows: bool,
    pub rainbows_alone: bool,
    pub least_blocks: usize,
    pub anchor: fn(&Group) -> Pos,
    /// What groups of one size are compared by, from their rainbow blocks and their anchors.
    pub tie_break: fn(i32, Pos) -> [i32; 3],
    /// What a removal leaves behind.
    pub emptied: i8,
    /// Whether the blocks fall before the turn, and after it.
    pub falls: [bool; 2],
    pub black_falls: bool,
    pub black_stops: bool,
    pub longest_fall: i32,
    pub turn: Symmetry,
}

pub const RULES: Rules = Rules {
    shares_rainbows: true,
    rainbows_alone: false,
    least_blocks: 2,
    anchor: |group| group.cells[0],
    tie_break: |rainbows, anchor| [rainbows, anchor.row, anchor.col],
    emptied: EMPTY,
    falls: [true; 2],
    black_falls: false,
    black_stops: true,
    longest_fall: SIDE.max,
    turn: Symmetry::COUNTER_CLOCKWISE,
};
/// Enough to remove every block on its own.
pub const FUEL: u64 = 4 * SIDE.max.pow(2) as u64 + 2;

#[derive(Clone)]
pub struct Group {
    /// The first is the normal block that is first in reading order.
    pub cells: Vec<Pos>,
    pub rainbows: usize,
    pub last_normal: Pos,
    pub colour: i8,
    pub anchor: Pos,
}

pub enum Event {
    /// The best group, and all the others with the best first, lone blocks included.
    Removes(Group, Vec<Group>),
    Falls(Fall),
    Turns(Symmetry),
    /// With so many normal blocks left, and whether two rainbow blocks touch.
    Ends(usize, bool),
}

#[derive(Default)]
pub struct Fall {
    pub is_second: bool,
    pub blocks: usize,
    pub longest: i32,
    pub from_top: bool,
    pub rainbow_falls: bool,
    pub onto_black: bool,
    pub black_hangs: bool,
}

pub fn play(input: &Input, probe: &mut Probe<Rules, State, Event>) -> Result<i64, Halt> {
    let (mut board, mut score, mut step) = (input.board.clone(), 0, 0);
    probe.step(0, || State::new(&board, score, &[]))?;
    loop {
        let rules = probe.rules();
        let mut others = groups(&board, rules, probe.listens());
        let Some(best) = others.pop_if(|best| best.cells.len() >= rules.least_blocks) else {
            let is_rainbow = |cell: Pos| board.get(cell) == Some(&RAINBOW);
            let has_twin =
                |cell: Pos| is_rainbow(cell) && cell.neighbours().into_iter().any(is_rainbow);
            probe.event(|| {
                Event::Ends(
                    board.find(|&it| it > RAINBOW).count(),
                    board.positions().any(has_twin),
                )
            });
            return Ok(score);
        };
        best.cells
            .iter()
            .for_each(|&cell| board[cell] = rules.emptied);
        score += best.cells.len().pow(2) as i64;
        others.reverse();
        probe.event(|| Event::Removes(best.clone(), others));
        step += 1;
        probe.step(step, || State::new(&board, score, &best.cells))?;
        for phase in 1..4 {
            let (rules, is_second) = (probe.rules(), phase == 3);
            if phase == 2 {
                board = rules.turn.grid(&board);
                probe.event(|| Event::Turns(rules.turn));
            } else if rules.falls[usize::from(is_second)] {
                let fall = fall(&mut board, rules);
                probe.event(|| Event::Falls(Fall { is_second, ..fall }));
            }
            step += 1;
            probe.step(step, || State::new(&board, score, &[]))?;
        }
    }
}

/// The best last. Unless all are wanted, those that are smaller than an earlier one are left out.
fn groups(board: &Grid<i8>, rules: &Rules, wants_all: bool) -> Vec<Group> {
    // For each cell, the last search that reached it, from 1.
    let mut reached = board.map(|_| 0);
    let (mut groups, mut cells) = (Vec::<Group>::new(), Vec::new());
    let starts = board.find(|&block| block > RAINBOW || block == RAINBOW && rules.rainbows_alone);
    for (search, first) in (1..).zip(starts) {
        let colour = board[first];
        if reached[first] != 0 {
            continue;
        }
        reached[first] = search;
        cells.clear();
        cells.push(first);
        let (mut searched, mut rainbows, mut last_normal) = (0, 0, first);
        while let Some(&cell) = cells.get(searched) {
            searched += 1;
            match board[cell] {
                RAINBOW => rainbows += 1,
                _ => last_normal = last_normal.max(cell),
            }
            for to in cell.neighbours() {
                let joins = match board.get(to) {
                    Some(&RAINBOW) if rules.shares_rainbows => reached[to] != search,
                    Some(&block) => (block == colour || block == RAINBOW) && reached[to] == 0,
                    None => false,
                };
                if joins {
                    reached[to] = search;
                    cells.push(to);
                }
            }
        }
        if wants_all
            || groups
                .last()
                .is_none_or(|last| last.cells.len() <= cells.len())
        {
            let mut group = Group {
                cells: cells.clone(),
                rainbows,
                last_normal,
                colour,
                anchor: first,
            };
            group.anchor = (rules.anchor)(&group);
            groups.push(group);
        }
    }
    groups.sort_by_key(|it| {
        (
            it.cells.len(),
            (rules.tie_break)(it.rainbows as i32, it.anchor),
        )
    });
    groups
}

fn fall(board: &mut Grid<i8>, rules: &Rules) -> Fall {
    let mut fall = Fall::default();
    for col in 0..board.cols() {
        // The lowest row that may be free.
        let mut free = board.rows() - 1;
        for row in (0..board.rows()).rev() {
            let (cell, block) = (Pos::new(row, col), board[Pos::new(row, col)]);
            if block == BLACK && !rules.black_falls {
                fall.black_hangs |= free > row;
                free = if rules.black_stops { row - 1 } else { free };
            } else if block != EMPTY {
                free = free.min(row.saturating_add(rules.longest_fall));
                while free > row && board[Pos::new(free, col)] != EMPTY {
                    free -= 1;
                }
                board[cell] = EMPTY;
                board[Pos::new(free, col)] = block;
                if free > row {
                    (fall.blocks, fall.longest) = (fall.blocks + 1, fall.longest.max(free - row));
                    fall.from_top |= row == 0;
                    fall.rainbow_falls |= block == RAINBOW;
                    fall.onto_black |= board.get(Pos::new(free + 1, col)) == Some(&BLACK);
                }
                free -= 1;
            }
        }
    }
    fall
}
