//! Fishbowl Tidying's shapes. Answers are small, and a wrong arrangement often gives the right one,
//! so the steered shapes favour a small K, and games in which a slight change alters the answer.

use super::*;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let bowls = 4 * choices.range(FOURS.of(size));
        Input {
            fish: (0..bowls).map(|_| choices.range(1..=MAX_FISH)).collect(),
            allowed: choices.range(0..=MAX_ALLOWED),
        }
    });
    shapes! { list;
        "close" => close,
            "counts that are close together, so that rounding and feeding matter",
            "물고기 수가 비슷해서 나머지 버림과 물고기 넣기가 중요합니다";
        "delicate" => delicate,
            "an answer that changes when the bowls change places",
            "어항의 자리가 바뀌면 답이 달라집니다";
        "spike" => spike,
            "one or two bowls that are far from all the others",
            "한두 어항만 나머지와 크게 다릅니다";
        "extremes" => extremes,
            "only 1 and 10000, for the longest games",
            "1과 10000만 써서 가장 오래 정리합니다";
    }
    list.doubt(doubt);
    list.vary(vary);
    list.smaller(smaller);
    let family = (
        "eight bowls of 1, 5, 6 or 30 fish, with K of 0, 2 or 7",
        "물고기가 1, 5, 6, 30마리 중 하나인 어항 여덟 개와 K = 0, 2, 7",
    );
    list.family(family, 3 * 4_u64.pow(8), |mut digits| {
        let fish = (0..8).map(|_| digits.pick(&[1, 5, 6, 30])).collect();
        let allowed = digits.pick(&[0, 2, 7]);
        Some(Input { fish, allowed })
    });
}

/// So many bowls, whose counts lie within some width of each other.
fn within(choices: &mut Choices, bowls: usize) -> Input {
    let width = choices
        .scaled(8..=MAX_FISH - 1)
        .min(choices.scaled(30..=MAX_FISH - 1));
    let low = choices.edgy(1..=MAX_FISH - width);
    Input {
        fish: (0..bowls).map(|_| low + choices.range(0..=width)).collect(),
        allowed: choices.scaled(0..=MAX_ALLOWED),
    }
}

fn close(choices: &mut Choices, size: Size) -> Input {
    let bowls = 4 * choices.range(FOURS.of(size));
    within(choices, bowls)
}

fn delicate(choices: &mut Choices, size: Size) -> Input {
    let bowls = 4 * choices.range(FOURS.of(size));
    let changes = |input: &Input| {
        let answer = fast::play(input, &mut Silent);
        let differs = |&by: &usize| {
            let mut other = input.clone();
            other.fish.rotate_left(by);
            fast::play(&other, &mut Silent) != answer
        };
        (1..4).filter(differs).count()
    };
    best_of(4, || within(choices, bowls), changes)
}

fn spike(choices: &mut Choices, size: Size) -> Input {
    let bowls = 4 * choices.range(FOURS.of(size));
    let mut input = within(choices, bowls);
    let usual = input.fish[0];
    input.fish.fill(usual);
    for _ in 0..choices.range(1..=2) {
        let by = choices.scaled(1..=MAX_FISH) * choices.pick(&[1, -1]);
        input.fish[choices.edgy(0..=bowls - 1)] = (usual + by).clamp(1, MAX_FISH);
    }
    input
}

fn extremes(choices: &mut Choices, size: Size) -> Input {
    let bowls = 4 * choices.edgy(FOURS.of(size));
    let (stretch, first) = (choices.scaled(1..=bowls - 1), choices.below(2));
    let count = |bowl: usize| [1, MAX_FISH][(first + bowl / stretch) % 2];
    Input {
        fish: (0..bowls).map(count).collect(),
        allowed: choices.pick(&[0, 0, 1, MAX_ALLOWED]),
    }
}

/// Only differences matter, so every count can move by the same amount.
fn shifted(input: &Input, fewest: i32) -> Input {
    let by = fewest - input.fish.iter().copied().fold(MAX_FISH, i32::min);
    Input {
        fish: input.fish.iter().map(|fish| fish + by).collect(),
        ..*input
    }
}

/// Bowls can only go four at a time, which few edits of a long list do.
fn smaller(input: &Input) -> Vec<Input> {
    let cut = |fours: usize| {
        let mut input = input.clone();
        input.fish.truncate(4 * fours);
        input
    };
    let shorter = (1..input.fish.len() / 4).map(cut);
    shorter.chain([shifted(input, 1)]).collect()
}

/// The row in another order, four bowls longer, or with every count raised or lowered.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let mut input = input.clone();
    match choices.below(4) {
        0 => choices.shuffle(&mut input.fish),
        1 => input.fish.reverse(),
        2 => input.fish.extend_from_within(..4),
        _ => input = shifted(&input, choices.edgy(1..=MAX_FISH - spread(&input.fish))),
    }
    (input.fish.len() <= MAX_BOWLS).then_some(input)
}
