//! The shapes of Gears. The answer shows one tooth of each gear, so the steered shapes keep the
//! gears linked, and most end with top teeth that differ from their neighbours.

use super::Gears;
use super::fast::Teeth;
use super::input::{Command, GEARS, Gear, Input, MAX_COMMANDS, TEETH};
use crate::choices::{Choices, Size};
use crate::problem::{Digits, Family, Shape};
use crate::text::Text;

pub(super) const SHAPES: &[Shape<Gears>] = &[
    Shape {
        id: "uniform",
        text: Text::new("every value drawn evenly", "모든 값을 고르게 뽑습니다"),
        make: |choices, size| {
            let gears = [(); GEARS].map(|()| any_gear(choices));
            let count = choices.range(size.of(1..=12, 13..=50, 51..=MAX_COMMANDS));
            let commands = (0..count).map(|_| any_command(choices)).collect();
            Input { gears, commands }
        },
    },
    Shape {
        id: "telling",
        text: Text::new(
            "ends so that a gear one tooth out changes the score",
            "어느 바퀴든 한 칸만 어긋나면 점수가 달라지게 끝납니다",
        ),
        make: |choices, size| telling(choices, size, |_, _| 0),
    },
    Shape {
        id: "chains",
        text: Text::new(
            "commands that turn many gears and leave them linked",
            "여러 바퀴를 돌리면서 맞물림이 이어지는 명령을 고릅니다",
        ),
        make: |choices, size| {
            telling(choices, size, |teeth, command| {
                let turning: i32 = teeth.spins(command).map(i32::abs).iter().sum();
                turning + teeth.after(command).links().count_ones() as i32
            })
        },
    },
    Shape {
        id: "one-way",
        text: Text::new(
            "winds one gear round and round in one direction",
            "한 바퀴를 한쪽 방향으로만 계속 감습니다",
        ),
        make: one_way,
    },
    Shape {
        id: "plain",
        text: Text::new(
            "gears of one pole, of nearly one pole, or of a repeating pattern",
            "극이 모두 같거나 거의 같거나 같은 무늬가 반복되는 바퀴를 씁니다",
        ),
        make: plain,
    },
];

fn gear_of(bits: u8) -> Gear {
    std::array::from_fn(|tooth| bits >> tooth & 1)
}

fn any_gear(choices: &mut Choices<'_>) -> Gear {
    gear_of(choices.range(0..=255))
}

fn command_of(number: usize) -> Command {
    let (gear, spin) = (number / 2, [1, -1][number % 2]);
    Command { gear, spin }
}

fn any_command(choices: &mut Choices<'_>) -> Command {
    command_of(choices.below(2 * GEARS))
}

fn count(choices: &mut Choices<'_>, size: Size) -> usize {
    match size {
        Size::Small => choices.scaled(1..=12),
        Size::Medium => choices.range(13..=50),
        Size::Max => MAX_COMMANDS - choices.pick(&[0, 0, 0, 0, 1, 35]),
    }
}

/// Each command is the best of a few by `merit`.
fn steer(
    choices: &mut Choices<'_>,
    gears: [Gear; GEARS],
    count: usize,
    merit: impl Fn(Teeth, Command) -> i32,
) -> Input {
    let mut teeth = Teeth::of(gears);
    let next = |_| {
        let drawn = [(); 3].map(|()| any_command(choices));
        let best = drawn
            .into_iter()
            .max_by_key(|&command| merit(teeth, command));
        let command = best.unwrap_or(drawn[0]);
        teeth = teeth.after(command);
        command
    };
    let commands = (0..count).map(next).collect();
    Input { gears, commands }
}

/// How many neighbours of the top teeth differ from them at the end.
fn contrast(input: &Input) -> u8 {
    let commands = input.commands.iter().copied();
    let gears = commands.fold(Teeth::of(input.gears), Teeth::after).gears();
    let differing = |gear: &Gear| (gear[0] ^ gear[1]) + (gear[0] ^ gear[TEETH - 1]);
    gears.iter().map(differing).sum()
}

/// The input with the most contrast, of a few.
fn most_telling(mut make: impl FnMut() -> Input) -> Input {
    let first = make();
    let others = (0..5).map(|_| make());
    others.fold(first, |best, other| {
        std::cmp::max_by_key(best, other, contrast)
    })
}

fn telling(choices: &mut Choices<'_>, size: Size, merit: fn(Teeth, Command) -> i32) -> Input {
    let count = count(choices, size);
    most_telling(|| {
        let gears = [(); GEARS].map(|()| any_gear(choices));
        steer(choices, gears, count, merit)
    })
}

fn one_way(choices: &mut Choices<'_>, size: Size) -> Input {
    let (count, wound) = (count(choices, size), any_command(choices));
    let repeats = choices.chance(1, 2);
    most_telling(|| {
        let gears = [(); GEARS].map(|()| any_gear(choices));
        if repeats {
            let commands = vec![wound; count];
            return Input { gears, commands };
        }
        steer(choices, gears, count, |teeth, command| {
            teeth.spins(command)[wound.gear] * wound.spin
        })
    })
}

fn plain(choices: &mut Choices<'_>, size: Size) -> Input {
    let gears = [(); GEARS].map(|()| {
        let any = choices.range(0..=255);
        let bits: u8 = choices.pick(&[0x00, 0x01, 0x03, 0x0f, 0x11, 0x33, 0x55, any, any]);
        gear_of(bits.rotate_left(choices.range(0..=7)) ^ choices.pick(&[0, 0xff]))
    });
    let count = count(choices, size);
    steer(choices, gears, count, |_, _| 0)
}

/// The mirror image, the opposite poles, the game wound forward, or one gear mounted differently.
pub(super) fn vary(input: &Input, choices: &mut Choices<'_>) -> Option<Input> {
    let mut input = input.clone();
    match choices.below(4) {
        0 => {
            input.gears.reverse();
            input.gears.iter_mut().for_each(|gear| gear[1..].reverse());
            for command in &mut input.commands {
                (command.gear, command.spin) = (GEARS - 1 - command.gear, -command.spin);
            }
        }
        1 => input.gears = input.gears.map(|gear| gear.map(|pole| 1 - pole)),
        2 => {
            let done = input.commands.drain(..=choices.below(input.commands.len()));
            input.gears = done.fold(Teeth::of(input.gears), Teeth::after).gears();
        }
        _ => input.gears[choices.below(GEARS)].rotate_left(choices.range(1..=TEETH - 1)),
    }
    (!input.commands.is_empty()).then_some(input)
}

pub(super) const FAMILY: Family<Gears> = Family {
    text: Text::new(
        "four gears 00010111 in every position, with every list of up to three commands",
        "00010111인 바퀴 네 개의 모든 회전 상태와 세 개 이하의 모든 명령 목록",
    ),
    len: 8_u64.pow(4) * (8 + 64 + 512),
    member,
};

fn member(mut digits: Digits) -> Option<Input> {
    let gears = [(); GEARS].map(|()| gear_of(0b1110_1000_u8.rotate_left(digits.take(8) as u32)));
    let mut commands = vec![command_of(digits.take(8))];
    // Numbering without a zero digit gives each list, of any length, one number.
    while digits.0 > 0 {
        digits.0 -= 1;
        commands.push(command_of(digits.take(8)));
    }
    Some(Input { gears, commands })
}
