//! The input of Teenage Shark: how it is read, and how it is written.

use super::*;

pub const SIDE: i32 = 4;
pub const FISH: u8 = 16;
/// Every input is as long as any other, so its size is its answer, which grows with the game.
pub const SCORE: Extent<i64> = Extent::new(1, 45, 70, 136);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fish {
    pub number: u8,
    pub dir: Dir8,
}

pub type Input = Grid<Fish>;

fields! {
    NUMBER: CHOICE, "number", "a fish's number", "물고기의 번호";
    DIRECTION: CHOICE, "direction", "a fish's direction", "물고기의 방향";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let mut sea: Vec<Fish> = Vec::with_capacity(FISH.into());
    for _ in 0..FISH {
        let number = reader.int(&NUMBER, 1..=FISH)?;
        require! { reader, sea.iter().all(|fish| fish.number != number),
        "fish {number} is given twice, but the numbers must all differ",
        "물고기의 번호는 모두 달라야 하는데 {number}번이 두 번 나옵니다" }
        let dir = Dir8::Up.turned(1 - reader.int(&DIRECTION, 1..=8)?);
        sea.push(Fish { number, dir });
    }
    Ok(Grid::from_cells(SIDE, SIDE, sea))
}

pub fn write(input: &Input, out: &mut Writer) {
    let pair = |fish: &Fish| [fish.number, (8 - fish.dir as u8) % 8 + 1];
    for row in input.cells().chunks(SIDE as usize) {
        out.line(row.iter().flat_map(pair));
    }
}

pub fn size(input: &Input) -> Size {
    SCORE.size(reference::play(input, &mut Silent))
}

/// Before the shark enters.
pub fn start(input: &Input) -> State {
    State {
        sea: input.map(|&fish| Some(fish)),
        shark: Pos::default(),
        heading: Dir8::Up,
        score: 0,
        swimmer: None,
    }
}
