//! The ways in which people misread Gears.

use std::collections::VecDeque;

use super::Gears;
use super::input::{Gear, LEFT_TOOTH, RIGHT_TOOTH, TEETH};
use super::reference::{Side, Walk};
use crate::probe::Halt;
use crate::problem::{Mistake, Patch};
use crate::text::Text;

pub(super) const MISTAKES: &[Mistake<Gears>] = &[
    Mistake {
        id: "compares-after-turning",
        text: Text::new(
            "A gear is turned before its pole is compared with the next gear's.",
            "바퀴를 먼저 돌린 뒤에 옆 바퀴와 극을 비교합니다.",
        ),
        hint: Text::new(
            "Decide every gear's direction first, and turn them afterwards. A snapshot must be a deep copy.",
            "모든 바퀴의 회전 방향을 먼저 정한 다음에 돌리세요. 상태를 복사해 둔다면 깊은 복사여야 합니다.",
        ),
        variants: &[
            |rules| rules.has_turned = |_| true,
            |rules| rules.has_turned = |walk| !at_driver(walk),
            |rules| rules.has_turned = at_driver,
            |rules| rules.has_turned = |walk| !at_driver(walk) || walk.side == Side::Right,
            |rules| rules.has_turned = |walk| !at_driver(walk) || walk.side == Side::Left,
            |rules| rules.has_turned = |walk| at_driver(walk) && walk.side == Side::Right,
            |rules| rules.has_turned = |walk| at_driver(walk) && walk.side == Side::Left,
        ],
    },
    Mistake {
        id: "equal-poles-drive",
        text: Text::new(
            "Equal poles are taken to turn the neighbour.",
            "맞닿은 극이 같을 때 옆 바퀴를 돌립니다.",
        ),
        hint: Text::new(
            "The neighbour turns only if the touching poles differ. Equal poles do nothing.",
            "맞닿은 극이 서로 다를 때만 옆 바퀴가 돕니다. 같으면 돌지 않습니다.",
        ),
        variants: &[
            |rules| rules.drives = |inner, outer| inner == outer,
            |rules| rules.drives = |_, _| true,
        ],
    },
    Mistake {
        id: "touching-teeth-swapped",
        text: Text::new(
            "Teeth 2 and 6 are mixed up when neighbours are compared.",
            "옆 바퀴와 비교할 때 2번 톱니와 6번 톱니를 혼동합니다.",
        ),
        hint: Text::new(
            "Whichever way you walk, compare tooth 2 of the left gear with tooth 6 of the right gear.",
            "어느 쪽으로 전파하든 왼쪽 바퀴의 2번 톱니와 오른쪽 바퀴의 6번 톱니를 비교하세요.",
        ),
        variants: &[
            |rules| {
                rules.touching = |side| match side {
                    Side::Left => (RIGHT_TOOTH, LEFT_TOOTH),
                    Side::Right => (LEFT_TOOTH, RIGHT_TOOTH),
                }
            },
            |rules| rules.touching = |_| (RIGHT_TOOTH, LEFT_TOOTH),
            |rules| rules.touching = |_| (LEFT_TOOTH, RIGHT_TOOTH),
        ],
    },
    Mistake {
        id: "passes-still-gear",
        text: Text::new(
            "The turn spreads past a gear that stays still.",
            "돌지 않는 바퀴 너머로도 회전을 전달합니다.",
        ),
        hint: Text::new(
            "Leave the loop for that side at the first pair of equal poles.",
            "같은 극을 만나면 그쪽 방향의 반복문을 바로 끝내세요.",
        ),
        variants: &[
            |rules| {
                rules.passes_still = |walk| {
                    walk.inner = walk.outer;
                    true
                }
            },
            |rules| {
                rules.passes_still = |walk| {
                    (walk.inner, walk.spin) = (walk.outer, -walk.spin);
                    true
                }
            },
            // The last gear that turned is compared with the one after the still one.
            |rules| rules.passes_still = |_| true,
        ],
    },
    Mistake {
        id: "direction-shared",
        text: Text::new(
            "The second side starts from the direction that the first side ended with.",
            "한쪽으로 전파하며 바뀐 방향을 반대쪽에서 그대로 이어 씁니다.",
        ),
        hint: Text::new(
            "Set the direction back to the command's before you walk the other side.",
            "반대쪽으로 전파하기 전에 방향 변수를 명령의 방향으로 되돌리세요.",
        ),
        variants: &[
            |rules| rules.restart = |_| {},
            |rules| {
                rules.restart = |_| {};
                rules.sides = &[Side::Right, Side::Left];
            },
        ],
    },
    Mistake {
        id: "direction-not-flipped",
        text: Text::new(
            "The direction is not reversed at each gear.",
            "바퀴를 하나 건널 때마다 방향을 뒤집지 않습니다.",
        ),
        hint: Text::new(
            "Each gear turns against the neighbour that drives it, so the directions alternate.",
            "각 바퀴는 자기를 돌리는 바로 옆 바퀴와 반대로 돕니다. 방향이 번갈아 바뀌어야 합니다.",
        ),
        variants: &[
            |rules| rules.pass_on = |walk| -walk.command.spin,
            |rules| rules.pass_on = |walk| walk.spin,
        ],
    },
    Mistake {
        id: "shifts-wrong-way",
        text: Text::new(
            "The teeth are shifted the wrong way.",
            "톱니를 반대쪽으로 밉니다.",
        ),
        hint: Text::new(
            "Clockwise moves the last character to the front; counter-clockwise moves the first to the back.",
            "시계 방향은 마지막 글자를 맨 앞으로, 반시계 방향은 첫 글자를 맨 뒤로 옮깁니다.",
        ),
        variants: &[
            |rules| rules.shift = |spin| -spin,
            |rules| rules.shift = |spin| -spin.abs(),
            |rules| rules.shift = i32::abs,
        ],
    },
    Mistake {
        id: "leading-zeros-lost",
        text: Text::new(
            "A gear is read as a number, and loses its leading zeros.",
            "톱니바퀴를 정수로 읽어서 앞쪽의 0이 사라집니다.",
        ),
        hint: Text::new(
            "Read each gear as a string of exactly 8 characters.",
            "톱니바퀴는 8글자 문자열로 읽으세요.",
        ),
        variants: &[
            // The digits fill an array of eight from its start.
            |rules| {
                rules.mount = |gears| {
                    let mut train = gears.map(digits);
                    train.iter_mut().for_each(|gear| gear.resize(TEETH, 0));
                    Ok(train)
                }
            },
            |rules| rules.mount = |gears| Ok(gears.map(digits)),
            // All three contacts are compared, whichever gears turn.
            |rules| {
                rules.mount = |gears| {
                    let train = gears.map(digits);
                    let touch = |pair: &[VecDeque<u8>]| {
                        pair[0].len() > RIGHT_TOOTH && pair[1].len() > LEFT_TOOTH
                    };
                    let complete = train.windows(2).all(touch);
                    complete.then_some(train).ok_or(Halt::Crash)
                }
            },
        ],
    },
];

pub(super) const NUDGES: &[Patch<Gears>] = &[
    |rules| rules.sides = &[Side::Left],
    |rules| rules.sides = &[Side::Right],
    |rules| rules.drives = |_, _| true,
    |rules| rules.pass_on = |walk| walk.spin,
    |rules| rules.shift = |_| 0,
];

fn at_driver(walk: &Walk) -> bool {
    walk.inner == walk.command.gear
}

/// A gear as it prints after being read as a number.
fn digits(gear: Gear) -> VecDeque<u8> {
    let first = gear.iter().position(|&pole| pole == 1);
    gear[first.unwrap_or(TEETH - 1)..].iter().copied().collect()
}
