//! Huge Snake's input: how it is read and written, and the route that it spells.

use super::*;

pub const HALF: Extent<i32> = Extent::new(1, 8, 1000, 100_000_000);
pub const TURNS: Extent<usize> = Extent::new(0, 16, 100, 1000);
pub const MAX_CELLS: i32 = 200_000_000;
/// A cell (x,y) has column x and row -y.
pub const START: Pos = Pos::new(0, 0);

#[derive(Clone)]
pub struct Input {
    /// L: how far the board reaches from the start, each way.
    pub half: i32,
    pub legs: Vec<Leg>,
}

/// So many cells straight on, then a turn.
#[derive(Clone, Copy)]
pub struct Leg {
    pub cells: i32,
    pub hand: Hand,
}

/// How many cells `to` lies beyond `from` in a direction. Negative if it is behind.
pub fn progress(from: Pos, heading: Dir, to: Pos) -> i32 {
    let (rows, cols) = heading.offset();
    (to.row - from.row) * rows + (to.col - from.col) * cols
}

/// How many cells away the first one off the board is.
pub fn to_wall(half: i32, from: Pos, heading: Dir) -> i32 {
    half + 1 - progress(START, heading, from)
}

impl Input {
    /// The start and the end of each leg, as if the body were harmless. The last is off the board.
    pub fn corners(&self) -> Vec<Pos> {
        let (mut corners, mut head, mut heading) = (vec![START], START, Dir::Right);
        for leg in &self.legs {
            if leg.cells >= to_wall(self.half, head, heading) {
                break;
            }
            (head, heading) = (head.ahead(heading, leg.cells), leg.hand.of(heading));
            corners.push(head);
        }
        corners.push(head.ahead(heading, to_wall(self.half, head, heading)));
        corners
    }
}

fields! {
    L: AMOUNT, "reach", "the reach L", "판의 범위 L";
    N: COUNT, "turns", "the number of turns N", "방향 전환 횟수 N";
    CELLS: AMOUNT, "turn-wait", "the time t before a turn", "방향 전환까지의 시간 t";
    LETTER: CHOICE, "turn-letter", "a turn's letter dir", "회전 방향 dir";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let half = reader.int(&L, HALF.all())?;
    let count = reader.count(&N, TURNS.all())?;
    let legs = reader.list(count, |reader, _| {
        let cells = reader.int(&CELLS, 1..=MAX_CELLS)?;
        let hand = Hand::BOTH[reader.word(&LETTER, &["L", "R"])?];
        Ok(Leg { cells, hand })
    })?;
    Ok(Input { half, legs })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.half]);
    out.line([input.legs.len()]);
    for leg in &input.legs {
        out.put(leg.cells).put(['L', 'R'][leg.hand as usize]).end();
    }
}

pub fn size(input: &Input) -> Size {
    HALF.size(input.half).max(TURNS.size(input.legs.len()))
}
