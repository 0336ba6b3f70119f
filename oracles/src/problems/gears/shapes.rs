//! The shapes of Gears. The answer shows one tooth of each gear, so the steered shapes keep the
//! gears linked, and most end with top teeth that differ from their neighbours.

use super::{fast::Teeth, *};

pub fn all(list: &mut Shapes<Input>) {
    list.uniform(|choices, size| {
        let (gears, count) = (any_gears(choices), choices.range(LENGTH.of(size)));
        let commands = (0..count).map(|_| choices.pick(&all_commands())).collect();
        Input { gears, commands }
    });
    shapes! { list;
        "telling" => |choices, size| telling(choices, size, |_, _| 0),
            "ends so that a gear one tooth out changes the score",
            "어느 톱니바퀴든 한 칸만 어긋나면 점수가 달라지게 끝납니다";
        "chains" => |choices, size| telling(choices, size, linkage),
            "commands that turn many gears and leave them linked",
            "여러 톱니바퀴를 돌리면서 맞물림이 이어지는 명령을 고릅니다";
        "one-way" => one_way,
            "winds one gear round and round in one direction",
            "한 톱니바퀴를 한쪽으로만 계속 돌립니다";
        "plain" => plain,
            "gears of one pole, of nearly one pole, or of a repeating pattern",
            "극이 모두 같거나 거의 같거나 같은 무늬가 반복되는 톱니바퀴를 씁니다";
    }
    list.vary(vary);
    let family = (
        "four gears 00010111 in every position, with every list of up to three commands",
        "00010111인 톱니바퀴 네 개의 모든 회전 상태와 세 개 이하의 모든 명령 목록",
    );
    list.family(family, 8_u64.pow(4) * (8 + 64 + 512), |mut digits| {
        let gears = array::from_fn(|_| gear_of(0b1110_1000_u8.rotate_left(digits.take(8) as u32)));
        let commands = [
            vec![digits.pick(&all_commands())],
            digits.rest(&all_commands()),
        ]
        .concat();
        Some(Input { gears, commands })
    });
}

fn all_commands() -> [Command; 2 * GEARS] {
    array::from_fn(|number| Command {
        gear: number / 2,
        spin: [1, -1][number % 2],
    })
}

fn gear_of(bits: u8) -> Gear {
    array::from_fn(|tooth| bits >> tooth & 1)
}

fn any_gears(choices: &mut Choices) -> [Gear; GEARS] {
    array::from_fn(|_| gear_of(choices.range(0..=255)))
}

fn count(choices: &mut Choices, size: Size) -> usize {
    match size {
        Size::Small => choices.scaled(LENGTH.of(size)),
        Size::Medium => choices.range(LENGTH.of(size)),
        Size::Max => LENGTH.max - choices.pick(&[0, 0, 0, 0, 1, 35]),
    }
}

/// Each command is the best of a few by `merit`.
fn steer(
    choices: &mut Choices,
    gears: [Gear; GEARS],
    count: usize,
    merit: impl Fn(Teeth, Command) -> i32,
) -> Input {
    let (mut teeth, mut commands) = (Teeth::of(gears), Vec::new());
    for _ in 0..count {
        let command = best_of(3, || choices.pick(&all_commands()), |&it| merit(teeth, it));
        teeth = teeth.after(command);
        commands.push(command);
    }
    Input { gears, commands }
}

/// How many gears a command turns, and how many links it leaves.
fn linkage(teeth: Teeth, command: Command) -> i32 {
    let turning: i32 = teeth.spins(command).map(i32::abs).iter().sum();
    turning + teeth.after(command).links().count_ones() as i32
}

/// How many neighbours of the top teeth differ from them at the end.
fn contrast(input: &Input) -> u8 {
    let commands = input.commands.iter().copied();
    let gears = commands.fold(Teeth::of(input.gears), Teeth::after).gears();
    let differing = |gear: &Gear| (gear[0] ^ gear[1]) + (gear[0] ^ gear[TEETH - 1]);
    gears.iter().map(differing).sum()
}

fn telling(choices: &mut Choices, size: Size, merit: fn(Teeth, Command) -> i32) -> Input {
    let count = count(choices, size);
    let make = || {
        let gears = any_gears(choices);
        steer(choices, gears, count, merit)
    };
    best_of(6, make, contrast)
}

fn one_way(choices: &mut Choices, size: Size) -> Input {
    let (count, wound) = (count(choices, size), choices.pick(&all_commands()));
    let winds = |teeth: Teeth, command: Command| teeth.spins(command)[wound.gear] * wound.spin;
    let repeats = choices.chance(1, 2);
    let make = || {
        let (gears, commands) = (any_gears(choices), vec![wound; count]);
        if repeats {
            return Input { gears, commands };
        }
        steer(choices, gears, count, winds)
    };
    best_of(6, make, contrast)
}

fn plain(choices: &mut Choices, size: Size) -> Input {
    let gears = [(); GEARS].map(|()| {
        let any = choices.range(0..=255);
        let bits: u8 = choices.pick(&[0x00, 0x01, 0x03, 0x0f, 0x11, 0x33, 0x55, any, any]);
        gear_of(bits.rotate_left(choices.range(0..=7)) ^ choices.pick(&[0, 0xff]))
    });
    let count = count(choices, size);
    steer(choices, gears, count, |_, _| 0)
}

/// The mirror image, the opposite poles, the game wound forward, or one gear mounted differently.
fn vary(input: &Input, choices: &mut Choices) -> Option<Input> {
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
