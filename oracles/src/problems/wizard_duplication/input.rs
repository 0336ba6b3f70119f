//! Duplication's input: how it is read, and how it is written.

use super::*;

pub const ROUNDS: Extent<usize> = Extent::new(1, 6, 14, 100);
pub const MAX_FISH: usize = 10;
/// The most fish that the board may ever hold.
pub const MAX_TOTAL: i64 = 1_000_000;
/// Direction 1. The others follow clockwise.
pub const FIRST_WAY: Dir8 = Dir8::Left;

#[derive(Clone)]
pub struct Input {
    pub fish: Vec<Fish>,
    pub shark: Pos,
    pub rounds: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Fish {
    pub cell: Pos,
    pub dir: Dir8,
}

/// A direction's number in the input.
pub fn number_of(dir: Dir8) -> usize {
    dir.turned(-(FIRST_WAY as i32)) as usize + 1
}

impl Input {
    /// How many of its rounds end with at most so many fish.
    pub fn rounds_within(&self, most: i64) -> usize {
        // The fish at most double in a round.
        if (self.fish.len() as i64) << self.rounds.min(32) <= most {
            return self.rounds;
        }
        let mut state = State::start(self);
        let fits = |_: &usize| {
            reference::round(&mut state);
            state.total() <= most
        };
        (0..self.rounds).take_while(fits).count()
    }
}

fields! {
    COUNT: COUNT, "fish", "the number of fish M", "물고기 수 M";
    LENGTH: AMOUNT, "rounds", "the number of rounds S", "연습 횟수 S";
    ROW: ROW, "fish-row", "the fish's row", "물고기의 행";
    COL: COL, "fish-column", "the fish's column", "물고기의 열";
    WAY: CHOICE, "direction", "the fish's direction", "물고기의 방향";
    SHARK_ROW: ROW, "shark-row", "the shark's row", "상어의 행";
    SHARK_COL: COL, "shark-column", "the shark's column", "상어의 열";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let count = reader.count(&COUNT, 1..=MAX_FISH)?;
    let (rounds, length) = (reader.int(&LENGTH, ROUNDS.all())?, reader.mark());
    let fish = reader.list(count, |reader, _| {
        Ok(Fish {
            cell: reader.cell([&ROW, &COL], BOARD, 1)?,
            dir: FIRST_WAY.turned(reader.int(&WAY, 1..=8)? - 1),
        })
    })?;
    let shark = reader.cell([&SHARK_ROW, &SHARK_COL], BOARD, 1)?;
    let input = Input {
        fish,
        shark,
        rounds,
    };
    let most = input.rounds_within(MAX_TOTAL);
    if most < rounds {
        let cause = text! {
            "the board would hold more than 1000000 fish; these fish allow at most {most} rounds",
            "물고기가 1000000마리를 넘게 됩니다. 이 배치로는 연습을 {most}번까지만 할 수 있습니다"
        };
        return Err(reader.reject_at(length, cause));
    }
    Ok(input)
}

pub fn write(input: &Input, out: &mut Writer) {
    out.line([input.fish.len(), input.rounds]);
    for fish in &input.fish {
        out.cell(fish.cell, 1).line([number_of(fish.dir)]);
    }
    out.cell(input.shark, 1).end();
}

pub fn size(input: &Input) -> Size {
    ROUNDS.size(input.rounds)
}
