//! Huge Snake's input: how it is read and written, and the route that it spells.

use std::fmt;

use crate::grid::{Dir, Pos};
use crate::reader::{InputError, Reader};
use crate::tape::{Field, Role};

pub(super) const MAX_HALF: i32 = 100_000_000;
pub(super) const MAX_TURNS: usize = 1000;
pub(super) const MAX_CELLS: i32 = 200_000_000;
/// A cell (x,y) has column x and row -y.
pub(super) const START: Pos = Pos::new(0, 0);

#[derive(Clone)]
pub(crate) struct Input {
    /// L: how far the board reaches from the start, each way.
    pub half: i32,
    pub legs: Vec<Leg>,
}

/// So many cells straight on, then a turn.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    pub cells: i32,
    pub side: Side,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub(super) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(super) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub(super) fn of(self, heading: Dir) -> Dir {
        match self {
            Self::Left => heading.counter_clockwise(),
            Self::Right => heading.clockwise(),
        }
    }
}

/// How many cells `to` lies beyond `from` in a direction. Negative if it is behind.
pub(super) fn progress(from: Pos, heading: Dir, to: Pos) -> i32 {
    let (rows, cols) = heading.offset();
    (to.row - from.row) * rows + (to.col - from.col) * cols
}

/// How many cells away the first one off the board is.
pub(super) fn to_wall(half: i32, from: Pos, heading: Dir) -> i32 {
    half + 1 - progress(START, heading, from)
}

impl Input {
    /// The start and the end of each leg, as if the body were harmless. The last is off the board.
    pub(super) fn corners(&self) -> Vec<Pos> {
        let (mut corners, mut head, mut heading) = (vec![START], START, Dir::Right);
        for leg in &self.legs {
            if leg.cells >= to_wall(self.half, head, heading) {
                break;
            }
            (head, heading) = (head.ahead(heading, leg.cells), leg.side.of(heading));
            corners.push(head);
        }
        corners.push(head.ahead(heading, to_wall(self.half, head, heading)));
        corners
    }
}

static HALF: Field = Field::new("reach", "the reach L", "판의 범위 L", Role::Amount);
static TURNS: Field = Field::new(
    "turns",
    "the number of turns N",
    "방향 전환 횟수 N",
    Role::Count,
);
static CELLS: Field = Field::new(
    "turn-wait",
    "the time t before a turn",
    "방향 전환까지의 시간 t",
    Role::Amount,
);
static LETTER: Field = Field::new(
    "turn-letter",
    "a turn's letter dir",
    "회전 방향 dir",
    Role::Choice,
);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let half = reader.int(&HALF, 1..=MAX_HALF)?;
    let count = reader.count(&TURNS, 0..=MAX_TURNS)?;
    let legs = reader.list(count, |reader, _| {
        let cells = reader.int(&CELLS, 1..=MAX_CELLS)?;
        let side = Side::BOTH[usize::from(reader.letter(&LETTER, "LR")? == 'R')];
        Ok(Leg { cells, side })
    })?;
    Ok(Input { half, legs })
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.half, self.legs.len())?;
        self.legs
            .iter()
            .try_for_each(|leg| writeln!(f, "{} {}", leg.cells, ['L', 'R'][leg.side as usize]))
    }
}
