//! Teenage Shark's shapes. Five uniform games in eight end with the first meal, so the steered ones
//! send the shark into the sea, and climb towards long games.

use super::*;

/// The directions in which the shark can leave the top-left cell.
const INWARDS: [Dir8; 3] = [Dir8::Down, Dir8::DownRight, Dir8::Right];

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| within(size, || any(choices)));
    shapes! { list;
        "hunt" => |choices, size| climbed(choices, size, any, false),
            "the shark can leave its corner",
            "상어가 첫 칸에서 움직일 수 있습니다";
        "shoal" => |choices, size| climbed(choices, size, shoal, false),
            "the fish begin with one or two directions, and crowd along the edges",
            "물고기들이 한두 방향만 보고 있어 가장자리로 몰립니다";
        "numbered" => |choices, size| climbed(choices, size, numbered, false),
            "the fish lie in the order of their numbers",
            "물고기가 번호 순서대로 놓여 있습니다";
        "feast" => |choices, size| climbed(choices, size, any, true),
            "a game as long as the size allows",
            "그 크기에서 가능한 만큼 게임이 오래 이어집니다";
    }
    list.vary(|sea, choices| {
        let (one, other) = (choices.cell(sea.sides()), choices.cell(sea.sides()));
        let mut swapped = sea.clone();
        (swapped[one], swapped[other]) = (sea[other], sea[one]);
        Some(swapped)
    });
    let family = (
        "the fish in the order of their numbers, with every repeating pattern of five directions",
        "물고기를 번호 순서대로 놓고 방향 다섯 개를 되풀이하는 모든 입력",
    );
    list.family(family, 8_u64.pow(5), |mut digits| {
        let dirs = [(); 5].map(|()| digits.pick(&Dir8::ALL));
        Some(sea((1..=FISH).collect(), |number| {
            dirs[usize::from(number) % 5]
        }))
    });
}

fn sea(numbers: Vec<u8>, mut dir: impl FnMut(u8) -> Dir8) -> Input {
    let fish = |number: u8| Fish {
        number,
        dir: dir(number),
    };
    Grid::from_cells(SIDE, SIDE, numbers.into_iter().map(fish).collect())
}

fn shuffled(choices: &mut Choices) -> Vec<u8> {
    choices.sample((1..=FISH).collect(), FISH.into())
}

fn any(choices: &mut Choices) -> Input {
    sea(shuffled(choices), |_| choices.pick(&Dir8::ALL))
}

fn shoal(choices: &mut Choices) -> Input {
    let dirs = [(); 2].map(|()| choices.pick(&Dir8::ALL));
    sea(shuffled(choices), |_| choices.pick(&dirs))
}

fn numbered(choices: &mut Choices) -> Input {
    let mut numbers: Vec<u8> = (1..=FISH).collect();
    if choices.chance(1, 2) {
        numbers.reverse();
    }
    sea(numbers, |_| choices.pick(&Dir8::ALL))
}

/// One of a few draws that is no larger than `size`, or else one whose shark faces the edge.
fn within(size: Size, mut make: impl FnMut() -> Input) -> Input {
    let mut seas = (0..8).map(|_| make());
    seas.find(|sea| input::size(sea) <= size)
        .unwrap_or_else(|| {
            let mut sea = make();
            sea[Pos::default()].dir = Dir8::Up;
            sea
        })
}

/// Turns single fish until the answer is of this size, or for longer if it `aims_high`.
fn climbed(
    choices: &mut Choices,
    size: Size,
    make: fn(&mut Choices) -> Input,
    aims_high: bool,
) -> Input {
    let start = within(size, || {
        let mut sea = make(choices);
        sea[Pos::default()].dir = choices.pick(&INWARDS);
        sea
    });
    let scores = SCORE.of(size);
    let effort = if aims_high {
        (size.of(8, 60, 600), *scores.end())
    } else {
        (150, *scores.start())
    };
    let height =
        |sea: &Input| Some(fast::play(sea, &mut Silent)).filter(|score| score <= scores.end());
    choices.climb(start, (effort.0, Some(effort.1)), height, |choices, sea| {
        let cell = choices.cell(sea.sides());
        sea[cell].dir = choices.pick(&Dir8::ALL);
    })
}
