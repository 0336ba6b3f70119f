//! The ways in which people misread Gears.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "compares-after-turning",
    does: "A gear is turned before its pole is compared with the next gear's.",
          "톱니바퀴를 먼저 돌린 뒤에 옆 톱니바퀴와 극을 비교합니다.",
    hint: "Decide every gear's direction first, and turn them afterwards. A snapshot must be a deep copy.",
          "모든 톱니바퀴의 회전 방향을 먼저 정한 다음에 돌리세요. 상태를 복사해 둔다면 깊은 복사여야 합니다." }
    list.variant(|rules| rules.has_turned = |_| true);
    list.variant(|rules| rules.has_turned = |walk| !at_driver(walk));
    list.variant(|rules| rules.has_turned = at_driver);
    list.variant(|rules| rules.has_turned = |walk| !at_driver(walk) || walk.side == RIGHT);
    list.variant(|rules| rules.has_turned = |walk| !at_driver(walk) || walk.side == LEFT);
    list.variant(|rules| rules.has_turned = |walk| at_driver(walk) && walk.side == RIGHT);
    list.variant(|rules| rules.has_turned = |walk| at_driver(walk) && walk.side == LEFT);
    mistake! { list, "equal-poles-drive",
    does: "Equal poles are taken to turn the neighbour.",
          "맞닿은 극이 같을 때 옆 톱니바퀴를 돌립니다.",
    hint: "The neighbour turns only if the touching poles differ. Equal poles do nothing.",
          "맞닿은 극이 서로 다를 때만 옆 톱니바퀴가 돕니다. 같으면 돌지 않습니다." }
    list.variant(|rules| rules.drives = |inner, outer| inner == outer);
    list.variant(|rules| rules.drives = |_, _| true);
    mistake! { list, "touching-teeth-swapped",
    does: "Teeth 2 and 6 are mixed up when neighbours are compared.",
          "옆 톱니바퀴와 비교할 때 2번 톱니와 6번 톱니를 혼동합니다.",
    hint: "Whichever way you walk, compare tooth 2 of the left gear with tooth 6 of the right gear.",
          "어느 쪽으로 전파하든 왼쪽 톱니바퀴의 2번 톱니와 오른쪽 톱니바퀴의 6번 톱니를 비교하세요." }
    list.variant(|rules| rules.touching.reverse());
    list.variant(|rules| rules.touching = [(RIGHT_TOOTH, LEFT_TOOTH); 2]);
    list.variant(|rules| rules.touching = [(LEFT_TOOTH, RIGHT_TOOTH); 2]);
    mistake! { list, "passes-still-gear",
    does: "The turn spreads past a gear that stays still.",
          "돌지 않는 톱니바퀴 너머로도 회전을 전달합니다.",
    hint: "Leave the loop for that side at the first pair of equal poles.",
          "같은 극을 만나면 그쪽 방향의 반복문을 바로 끝내세요." }
    list.variant(|rules| rules.passes_still = Some(|walk| walk.inner = walk.outer));
    list.variant(|rules| {
        rules.passes_still = Some(|walk| (walk.inner, walk.spin) = (walk.outer, -walk.spin))
    });
    // The last gear that turned is compared with the one after the still one.
    list.variant(|rules| rules.passes_still = Some(|_| {}));
    mistake! { list, "direction-shared",
    does: "The second side starts from the direction that the first side ended with.",
          "한쪽으로 전파하며 바뀐 방향을 반대쪽에서 그대로 이어 씁니다.",
    hint: "Set the direction back to the command's before you walk the other side.",
          "반대쪽으로 전파하기 전에 방향 변수를 명령의 방향으로 되돌리세요." }
    list.variant(|rules| rules.restarts = false);
    list.variant(|rules| (rules.restarts, rules.sides) = (false, &[RIGHT, LEFT]));
    mistake! { list, "direction-not-flipped",
    does: "The direction is not reversed at each gear.",
          "톱니바퀴를 하나 건널 때마다 방향을 뒤집지 않습니다.",
    hint: "Each gear turns against the neighbour that drives it, so the directions alternate.",
          "각 톱니바퀴는 자기를 돌리는 바로 옆 톱니바퀴와 반대로 돕니다. 방향이 번갈아 바뀌어야 합니다." }
    list.variant(|rules| rules.pass_on = |walk| -walk.command.spin);
    list.variant(|rules| rules.pass_on = |walk| walk.spin);
    mistake! { list, "shifts-wrong-way",
    does: "The teeth are shifted the wrong way.",
          "톱니를 반대쪽으로 밉니다.",
    hint: "Clockwise moves the last character to the front; counter-clockwise moves the first to the back.",
          "시계 방향은 마지막 글자를 맨 앞으로, 반시계 방향은 첫 글자를 맨 뒤로 옮깁니다." }
    list.variant(|rules| rules.shift = |spin| -spin);
    list.variant(|rules| rules.shift = |spin| -spin.abs());
    list.variant(|rules| rules.shift = i32::abs);
    mistake! { list, "leading-zeros-lost",
    does: "A gear is read as a number, and loses its leading zeros.",
          "톱니바퀴를 정수로 읽어서 앞쪽의 0이 사라집니다.",
    hint: "Read each gear as a string of exactly 8 characters.",
          "톱니바퀴는 8글자 문자열로 읽으세요." }
    list.variant(|rules| rules.mount = |gears| Ok(gears.map(padded_digits)));
    list.variant(|rules| rules.mount = |gears| Ok(gears.map(digits)));
    list.variant(|rules| rules.mount = digits_with_all_contacts_read);

    list.nudge(|rules| rules.sides = &[LEFT]);
    list.nudge(|rules| rules.sides = &[RIGHT]);
    list.nudge(|rules| rules.drives = |_, _| true);
    list.nudge(|rules| rules.pass_on = |walk| walk.spin);
    list.nudge(|rules| rules.shift = |_| 0);
}

fn at_driver(walk: &Walk) -> bool {
    walk.inner == walk.command.gear
}

/// A gear as it prints after being read as a number.
fn digits(gear: Gear) -> VecDeque<u8> {
    let first = gear.iter().position(|&pole| pole == 1);
    gear[first.unwrap_or(TEETH - 1)..].iter().copied().collect()
}

/// The digits fill an array of eight from its start.
fn padded_digits(gear: Gear) -> VecDeque<u8> {
    digits(gear)
        .into_iter()
        .chain([0; TEETH])
        .take(TEETH)
        .collect()
}

/// All three contacts are compared, whichever gears turn.
fn digits_with_all_contacts_read(gears: [Gear; GEARS]) -> Result<Train, Halt> {
    let train = gears.map(digits);
    let touch = |pair: &[VecDeque<u8>]| pair[0].len() > RIGHT_TOOTH && pair[1].len() > LEFT_TOOTH;
    train
        .windows(2)
        .all(touch)
        .then_some(train)
        .ok_or(Halt::Crash)
}
