//! Duplication's shapes. Each places the fish first, plays, and then chooses the rounds. Accepted
//! solutions that move fish one by one are slow near the limit, so most games end with far fewer.

use super::*;

const USUAL_TOTAL: i64 = 20_000;

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let count = choices.range(1..=MAX_FISH);
        cut(scattered(choices, size, count), USUAL_TOTAL)
    });
    shapes! { list;
        "few" => |choices, size| { let count = choices.range(1..=3); cut(scattered(choices, size, count), USUAL_TOTAL) },
            "one to three fish, so that the shark often has ties or no prey",
            "물고기가 1~3마리여서 먹는 수가 같은 경로가 많거나 먹을 것이 없습니다";
        "cornered" => |choices, size| cut(cornered(choices, size), USUAL_TOTAL),
            "the fish and the shark crowded into one corner",
            "물고기와 상어를 한 모서리에 몰아넣습니다";
        "trapped" => trapped,
            "fish that smells and the shark shut in",
            "냄새와 상어에 갇히는 물고기가 생깁니다";
        "marathon" => marathon,
            "fish that the shark keeps in check for the most rounds",
            "상어가 물고기를 계속 잡아먹어 가장 오래 이어집니다";
        "swarm" => swarm,
            "the most fish, now and then close to a million",
            "물고기가 가장 많이 늘어나며, 가끔 백만 마리에 가까워집니다";
    }
    list.vary(vary);
    let family = (
        "every two fish and every cell of the shark, for 5 rounds",
        "물고기 두 마리와 상어의 모든 배치에서 연습 5번",
    );
    list.family(family, 16 * 128 * 128, |mut digits| {
        let cells = Vec::from_iter(positions(BOARD.0, BOARD.1));
        let fish = [(); 2].map(|()| Fish {
            cell: digits.pick(&cells),
            dir: digits.pick(&Dir8::ALL),
        });
        Some(Input {
            fish: fish.to_vec(),
            shark: digits.pick(&cells),
            rounds: 5,
        })
    });
}

/// The game, up to the last round that ends with at most so many fish.
fn cut(input: Input, most: i64) -> Input {
    let rounds = input.rounds_within(most);
    Input { rounds, ..input }
}

fn fish_within(choices: &mut Choices, sides: (i32, i32)) -> Fish {
    Fish {
        cell: choices.cell(sides),
        dir: choices.pick(&Dir8::ALL),
    }
}

fn scattered(choices: &mut Choices, size: Size, count: usize) -> Input {
    Input {
        fish: (0..count).map(|_| fish_within(choices, BOARD)).collect(),
        shark: choices.cell(BOARD),
        rounds: choices.range(ROUNDS.of(size)),
    }
}

fn cornered(choices: &mut Choices, size: Size) -> Input {
    let (count, corner) = (choices.range(2..=MAX_FISH), Symmetry::any(choices));
    let mut input = scattered(choices, size, count);
    for fish in &mut input.fish {
        fish.cell = corner.cell(choices.cell((2, 2)), BOARD);
    }
    input.shark = corner.cell(choices.cell((3, 3)), BOARD);
    input
}

fn trapped(choices: &mut Choices, size: Size) -> Input {
    let traps = |input: &Input| {
        let game = Game::play(input, &RULES, model::play);
        game.has(|event| matches!(event, Event::Swims(Swim { trapped: 1.., .. })))
    };
    first_of(4, || cut(cornered(choices, size), USUAL_TOTAL), traps)
}

fn marathon(choices: &mut Choices, size: Size) -> Input {
    let rounds = ROUNDS.most(size);
    let make = || {
        let count = choices.range(1..=3);
        let input = scattered(choices, size, count);
        cut(Input { rounds, ..input }, USUAL_TOTAL)
    };
    first_of(4, make, |input| input.rounds == rounds)
}

fn swarm(choices: &mut Choices, size: Size) -> Input {
    let (input, rounds) = (scattered(choices, size, MAX_FISH), ROUNDS.most(size));
    let most = choices.pick(&[100_000, 100_000, 100_000, MAX_TOTAL]);
    cut(Input { rounds, ..input }, most)
}

/// The game with one fish placed anew, or with a few more rounds.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let mut input = input.clone();
    if choices.chance(1, 2) {
        let index = choices.below(input.fish.len());
        input.fish[index] = fish_within(choices, BOARD);
    } else {
        input.rounds = ROUNDS.max.min(input.rounds + choices.range(1..=3));
    }
    Some(cut(input, MAX_TOTAL))
}
