//! The Blizzard's shapes. A line is built run by run, around the cells that the first spell will
//! hit. A slip in the new line shows only in a later explosion, so later spells aim for those.

use super::{fast::Marbles, *};

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let rings = choices.range(RINGS.of(size));
        let len = choices.range(0..=capacity(rings));
        let line = legal((0..len).map(|_| choices.range(1..=3)));
        let count = choices.range(SPELLS.up_to(size));
        let spells = (0..count).map(|_| any_spell(choices, rings)).collect();
        Input {
            rings,
            line,
            spells,
        }
    });
    shapes! { list;
        "chains" => chains,
            "a first spell that sets off chains of explosions",
            "첫 마법에 연쇄 폭발이 일어납니다";
        "full" => full,
            "a full board, whose line ends with an explosion or doubles in length",
            "가득 찬 격자에서 맨 끝이 폭발하거나 구슬이 두 배로 늘어납니다";
        "embers" => embers,
            "a line that is short or soon gone, and many spells after that",
            "구슬이 몇 개 없거나 곧 사라지고, 그 뒤에도 마법이 이어집니다";
        "marathon" => marathon,
            "the most spells, aimed at explosions",
            "폭발을 노리는 마법을 가장 많이 시전합니다";
    }
    list.vary(vary);
    list.smaller(smaller);
    let family = (
        "every line on a board of side 3, with every two spells",
        "3×3 격자의 모든 구슬 배치와 모든 마법 두 번",
    );
    list.family(family, 16 * (3_u64.pow(9) - 1) / 2, |mut digits| {
        let spells = [(); 2].map(|()| Spell {
            dir: digits.pick(&Dir::ALL),
            reach: 1,
        });
        let (line, spells) = (digits.rest(&[1, 2, 3]), spells.to_vec());
        (line == legal(line.clone())).then_some(Input {
            rings: 1,
            line,
            spells,
        })
    });
}

/// These marbles, with each that would be the fourth of a run changed.
fn legal(marbles: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut line = Vec::new();
    for marble in marbles {
        let is_fourth = line.ends_with(&[marble; CRITICAL - 1]);
        line.push(if is_fourth { marble % 3 + 1 } else { marble });
    }
    line
}

fn any_spell(choices: &mut Choices, rings: i32) -> Spell {
    Spell {
        dir: choices.pick(&Dir::ALL),
        reach: choices.range(1..=rings),
    }
}

/// A line of `len` marbles and a spell. Most cells that the spell hits part two runs of one number.
/// Runs of two numbers take turns, so that explosions go on, except so many times in 16.
fn primed(choices: &mut Choices, rings: i32, len: usize, breaks: usize) -> Input {
    let mut spell = any_spell(choices, rings);
    spell.reach = choices.pick(&[rings, rings, spell.reach]);
    let hit = Vec::from_iter(reference::frozen(&reference::places(rings), spell));
    let mut numbers = [1, 2, 3];
    choices.shuffle(&mut numbers);
    let mut line = Vec::new();
    while line.len() < len {
        let is_break = choices.chance(breaks, 16);
        numbers.swap(
            0,
            if is_break && choices.chance(1, 2) {
                2
            } else {
                1
            },
        );
        for _ in 0..choices.range(if is_break { 1..=3 } else { 2..=3 }) {
            line.push(numbers[0]);
            if hit.contains(&line.len()) {
                line.push(numbers[2]);
                line.extend(vec![numbers[0]; choices.pick(&[2, 3, 3, 1])]);
                break;
            }
        }
    }
    line.truncate(len);
    Input {
        rings,
        line: legal(line),
        spells: vec![spell],
    }
}

/// Adds spells until there are `count`, each the best of a few by its score.
fn aimed(choices: &mut Choices, mut input: Input, count: usize) -> Input {
    let mut marbles = Marbles::of(&input);
    for index in 0..count {
        if index == input.spells.len() {
            let spell = || any_spell(choices, input.rings);
            input
                .spells
                .push(best_of(2, spell, |&it| marbles.clone().cast(it)));
        }
        marbles.cast(input.spells[index]);
    }
    input
}

fn chains(choices: &mut Choices, size: Size) -> Input {
    let rings = choices.edgy(RINGS.of(size));
    let (len, breaks) = (
        choices.edgy(5..=capacity(rings)),
        choices.pick(&[0, 2, 6, 16]),
    );
    let input = primed(choices, rings, len, breaks);
    let count = choices.scaled(1..=SPELLS.most(size));
    aimed(choices, input, count)
}

fn full(choices: &mut Choices, size: Size) -> Input {
    let rings = choices.edgy(RINGS.of(size));
    let (len, breaks) = (capacity(rings), choices.pick(&[0, 4, 16]));
    let mut input = primed(choices, rings, len, breaks);
    if choices.chance(1, 3) {
        let mut marble = 1;
        input.line.fill_with(|| {
            marble = (marble + choices.range(0..=1)) % 3 + 1;
            marble
        });
    } else {
        // The farthest ice upwards leaves `rings` marbles behind it, which explode from there on.
        let (seam, numbers) = (len - 1 - rings as usize, choices.sample(vec![1, 2, 3], 3));
        for (place, marble) in input.line.iter_mut().enumerate() {
            if let distance @ 1.. = place.abs_diff(seam)
                && distance <= (rings as usize).max(3)
            {
                *marble = numbers[(distance - 1) / 3 % 2];
            }
        }
        input.line[seam] = numbers[2];
        input.line = legal(input.line);
        input.spells = vec![Spell {
            dir: Dir::Up,
            reach: rings,
        }];
    }
    let count = choices.scaled(1..=SPELLS.most(size));
    aimed(choices, input, count)
}

fn embers(choices: &mut Choices, size: Size) -> Input {
    let rings = choices.range(RINGS.min..=size.of(2, 3, 4));
    let len = choices.scaled(0..=capacity(rings).min(15));
    let input = primed(choices, rings, len, 1);
    let count = choices.edgy(size.of(4, 12, 31)..=SPELLS.most(size));
    let spell = |_| any_spell(choices, rings);
    let later: Vec<Spell> = (1..count).map(spell).collect();
    Input {
        spells: [input.spells, later].concat(),
        ..input
    }
}

fn marathon(choices: &mut Choices, size: Size) -> Input {
    let rings = choices.pick(&[2, 3, RINGS.most(size).min(5), RINGS.most(size)]);
    let input = primed(choices, rings, capacity(rings), 8);
    aimed(choices, input, SPELLS.most(size))
}

/// The same game on a board of fewer rings, as far as it fits.
fn cropped(input: &Input, rings: i32) -> Input {
    let mut input = Input {
        rings,
        ..input.clone()
    };
    input.line.truncate(capacity(rings));
    for spell in &mut input.spells {
        spell.reach = spell.reach.min(rings);
    }
    input
}

/// The game from a later spell on.
fn wound(input: &Input, spells: usize) -> Input {
    let (mut input, mut marbles) = (input.clone(), Marbles::of(input));
    for spell in input.spells.drain(..spells) {
        marbles.cast(spell);
    }
    input.line = marbles.line;
    input
}

/// The line without some of its marbles.
fn without(input: &Input, places: std::ops::Range<usize>) -> Input {
    let mut input = input.clone();
    input.line.drain(places);
    input.line = legal(input.line);
    input
}

/// Cutting rows and columns breaks the spiral, so the board loses rings, and the line its ends.
fn smaller(input: &Input) -> Vec<Input> {
    let (len, spells) = (input.line.len(), input.spells.len());
    let halves = |whole: usize| {
        std::iter::successors(Some(whole), |it| Some(it / 2)).take_while(|&it| it > 0)
    };
    let mut relatives = Vec::new();
    for rings in halves(input.rings as usize - 1).map(|fewer| input.rings - fewer as i32) {
        relatives.push(cropped(input, rings));
        // The line's outer end is kept in place of its inner one.
        relatives.push(cropped(
            &without(input, 0..len.saturating_sub(capacity(rings))),
            rings,
        ));
    }
    relatives.extend(halves(spells - 1).map(|done| wound(input, done)));
    for count in halves(len) {
        relatives.extend([len - count..len, 0..count].map(|places| without(input, places)));
    }
    relatives
}

fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
    let (mut input, len) = (input.clone(), input.line.len());
    let place = choices.edgy(0..=len);
    match choices.below(5) {
        0 => input.rings = (input.rings + choices.pick(&[-1, 1])).clamp(RINGS.min, RINGS.max),
        1 => input = wound(&input, choices.below(input.spells.len())),
        2 => input = without(&input, place..len.min(place + choices.range(1..=3))),
        3 => input.line.insert(place, choices.range(1..=3)),
        _ => input.line.iter_mut().for_each(|it| *it = *it % 3 + 1),
    }
    input.line = legal(input.line);
    Some(cropped(&input, input.rings))
}
