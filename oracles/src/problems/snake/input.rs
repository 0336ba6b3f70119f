//! Snake's input: how it is read, and how it is written.

use std::fmt;

use crate::grid::Pos;
use crate::reader::{InputError, Reader};
use crate::tape::{Axis, Field, Role};
use crate::text;
use crate::text::Text;

pub(super) const MAX_SIDE: i32 = 100;
pub(super) const MAX_APPLES: usize = 100;
pub(super) const MAX_TURNS: usize = 100;
pub(super) const LAST_SECOND: u32 = 10_000;
pub(super) const START: Pos = Pos::new(0, 0);

pub(crate) struct Input {
    pub side: i32,
    pub apples: Vec<Pos>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy)]
pub(crate) struct Turn {
    pub second: u32,
    pub side: Side,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Side {
    Right,
    Left,
}

static SIDE: Field = Field::new("side", "the side N", "보드의 크기 N", Role::Side(None));
static APPLES: Field = Field::new(
    "apples",
    "the number of apples K",
    "사과의 개수 K",
    Role::Count,
);
static ROW: Field = Field::new(
    "apple-row",
    "an apple's row",
    "사과의 행",
    Role::Coordinate(Axis::Rows),
);
static COL: Field = Field::new(
    "apple-column",
    "an apple's column",
    "사과의 열",
    Role::Coordinate(Axis::Cols),
);
static TURNS: Field = Field::new(
    "turns",
    "the number of turns L",
    "방향 전환 횟수 L",
    Role::Count,
);
static SECOND: Field = Field::new(
    "turn-second",
    "a turn's second X",
    "방향 전환 시각 X",
    Role::Time,
);
static LETTER: Field = Field::new(
    "turn-letter",
    "a turn's letter C",
    "회전 방향 C",
    Role::Choice,
);

pub(super) fn read(reader: &mut Reader<'_>) -> Result<Input, InputError> {
    let side = reader.int(&SIDE, 2..=MAX_SIDE)?;
    let count = reader.count(&APPLES, 0..=MAX_APPLES)?;
    let apples = reader.list(count, |reader, earlier| read_apple(reader, side, earlier))?;
    let count = reader.count(&TURNS, 1..=MAX_TURNS)?;
    let turns = reader.list(count, read_turn)?;
    Ok(Input {
        side,
        apples,
        turns,
    })
}

fn read_apple(reader: &mut Reader<'_>, side: i32, earlier: &[Pos]) -> Result<Pos, InputError> {
    let row = reader.int(&ROW, 1..=side)?;
    let mark = reader.mark();
    let col = reader.int(&COL, 1..=side)?;
    let apple = Pos::new(row - 1, col - 1);
    let cause = if apple == START {
        Text::new(
            "no apple may lie on (1,1), where the snake starts",
            "뱀이 출발하는 (1,1)에는 사과를 둘 수 없습니다",
        )
    } else if earlier.contains(&apple) {
        text!(
            "there is already an apple on ({row},{col})",
            "({row},{col})에는 이미 사과가 있습니다"
        )
    } else {
        return Ok(apple);
    };
    Err(reader.reject_at(mark, cause))
}

fn read_turn(reader: &mut Reader<'_>, earlier: &[Turn]) -> Result<Turn, InputError> {
    let second = reader.int(&SECOND, 1..=LAST_SECOND)?;
    if let Some(previous) = earlier.last().map(|turn| turn.second)
        && second <= previous
    {
        return Err(reader.reject(text!(
            "turn seconds must increase, but {second} follows {previous}",
            "방향 전환 시각은 증가해야 하는데 {previous}초 다음에 {second}초가 나옵니다"
        )));
    }
    let side = match reader.letter(&LETTER, "DL")? {
        'D' => Side::Right,
        _ => Side::Left,
    };
    Ok(Turn { second, side })
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n{}", self.side, self.apples.len())?;
        for apple in &self.apples {
            writeln!(f, "{} {}", apple.row + 1, apple.col + 1)?;
        }
        writeln!(f, "{}", self.turns.len())?;
        for turn in &self.turns {
            let letter = if turn.side == Side::Left { 'L' } else { 'D' };
            writeln!(f, "{} {letter}", turn.second)?;
        }
        Ok(())
    }
}
