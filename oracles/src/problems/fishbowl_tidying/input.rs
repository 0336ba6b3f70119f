//! Fishbowl Tidying's input: how it is read, and how it is written.

use super::*;

/// The bowls come in fours.
pub const FOURS: Extent<usize> = Extent::new(1, 3, 10, 25);
pub const MAX_BOWLS: usize = 4 * FOURS.max;
pub const MAX_ALLOWED: i32 = 10;
pub const MAX_FISH: i32 = 10_000;

#[derive(Clone)]
pub struct Input {
    pub fish: Vec<i32>,
    /// The difference at which tidying stops.
    pub allowed: i32,
}

/// The most fish in a bowl, less the fewest.
pub fn spread(fish: &[i32]) -> i32 {
    fish.iter().copied().fold(i32::MIN, i32::max) - fish.iter().copied().fold(i32::MAX, i32::min)
}

fields! {
    COUNT: COUNT, "bowls", "the number of bowls N", "어항의 수 N";
    ALLOWED: AMOUNT, "difference", "the difference K", "차이 K";
    FISH: AMOUNT, "fish", "a bowl's fish", "어항의 물고기 수";
}

pub fn read(reader: &mut Reader) -> Read<Input> {
    let (count, first) = (reader.count(&COUNT, 4..=MAX_BOWLS)?, reader.mark());
    let allowed = reader.int(&ALLOWED, 0..=MAX_ALLOWED)?;
    let fish = reader.list(count, |reader, _| reader.int(&FISH, 1..=MAX_FISH))?;
    if !fish.len().is_multiple_of(4) {
        let cause = text! {
            "the number of bowls N must be a multiple of 4",
            "어항의 수 N은 4의 배수여야 합니다"
        };
        return Err(reader.reject_at(first, cause));
    }
    Ok(Input { fish, allowed })
}

pub fn write(input: &Input, out: &mut Writer) {
    out.put(input.fish.len()).line([input.allowed]);
    out.line(input.fish.iter().copied());
}

pub fn size(input: &Input) -> Size {
    FOURS.size(input.fish.len() / 4)
}

pub fn doubt(input: &Input) -> Option<Text> {
    (spread(&input.fish) <= input.allowed).then_some(Text::new(
        "The bowls differ by at most K from the start. By the rules the answer is 0, but some solutions tidy once before they test.",
        "처음부터 물고기 수의 차이가 K 이하입니다. 규칙대로라면 답은 0이지만, 한 번 정리한 뒤에야 차이를 검사하는 풀이도 있습니다.",
    ))
}
