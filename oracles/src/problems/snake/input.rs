//! Snake's input: how it is read, and how it is written.

use super::*;

pub const SIDE: Extent<i32> = Extent::new(2, 8, 30, 100);
/// The length of either list, the apples or the turns. Only the apples may be none.
pub const ITEMS: Extent<usize> = Extent::new(1, 12, 40, 100);
pub const LAST_SECOND: u32 = 10_000;
pub const START: Pos = Pos::new(0, 0);
/// In the order of their letters, D and L.
pub const HANDS: [Hand; 2] = [Hand::Right, Hand::Left];

pub struct Input {
    pub side: i32,
    pub apples: Vec<Pos>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy)]
pub struct Turn {
    pub second: u32,
    pub hand: Hand,
}

impl Input {
    /// A board with no apples and no turns yet.
    pub fn bare(side: i32) -> Self {
        Self {
            side,
            apples: Vec::new(),
            turns: Vec::new(),
        }
    }
}

fields! {
    N: SIDE, "side", "the side N", "보드의 크기 N";
    APPLES: COUNT, "apples", "the number of apples K", "사과의 개수 K";
    ROW: ROW, "apple-row", "an apple's row", "사과의 행";
    COL: COL, "apple-column", "an apple's column", "사과의 열";
    TURNS: COUNT, "turns", "the number of turns L", "방향 전환 횟수 L";
    SECOND: TIME, "turn-second", "a turn's second X", "방향 전환 시각 X";
    LETTER: CHOICE, "turn-letter", "a turn's letter C", "회전 방향 C";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let side = reader.int(&N, SIDE.all())?;
    let mut input = Input::bare(side);
    let count = reader.count(&APPLES, 0..=ITEMS.max)?;
    input.apples = reader.list(count, |reader, earlier| read_apple(reader, side, earlier))?;
    let count = reader.count(&TURNS, ITEMS.all())?;
    input.turns = reader.list(count, read_turn)?;
    Ok(input)
}

fn read_apple(reader: &mut Reader, side: i32, earlier: &[Pos]) -> Read<Pos> {
    let apple = reader.cell([&ROW, &COL], (side, side), 1)?;
    reader.require(apple != START, || {
        text! { "no apple may lie on (1,1), where the snake starts", "뱀이 출발하는 (1,1)에는 사과를 둘 수 없습니다" }
    })?;
    reader.require(!earlier.contains(&apple), || {
        let cell = apple.label(1);
        text! { "there is already an apple on {cell}", "{cell}에는 이미 사과가 있습니다" }
    })?;
    Ok(apple)
}

fn read_turn(reader: &mut Reader, earlier: &[Turn]) -> Read<Turn> {
    let second = reader.int(&SECOND, 1..=LAST_SECOND)?;
    let previous = last_second(earlier);
    reader.require(second > previous, || {
        text! {
            "turn seconds must increase, but {second} follows {previous}",
            "방향 전환 시각은 증가해야 하는데 {previous}초 다음에 {second}초가 나옵니다"
        }
    })?;
    let hand = HANDS[reader.word(&LETTER, &["D", "L"])?];
    Ok(Turn { second, hand })
}

/// The second of the last turn, or 0 if there is none.
pub fn last_second(turns: &[Turn]) -> u32 {
    turns.last().map_or(0, |turn| turn.second)
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.side]);
    out.line([input.apples.len()]);
    for &apple in &input.apples {
        out.cell(apple, 1).end();
    }
    out.line([input.turns.len()]);
    for turn in &input.turns {
        let letter = if turn.hand == Hand::Left { 'L' } else { 'D' };
        out.put(turn.second).put(letter).end();
    }
}

pub fn size(input: &Input) -> Size {
    let items = input.apples.len().max(input.turns.len());
    SIDE.size(input.side).max(ITEMS.size(items))
}
