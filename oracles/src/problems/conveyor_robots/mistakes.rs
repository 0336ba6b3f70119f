//! The ways in which people misread the conveyor belt.

use super::{reference::worn_out, *};

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "rider-not-unloaded",
    does: "A robot that the turn carries to position N is not taken off at once.",
          "회전으로 N번 위치에 온 로봇을 바로 내리지 않습니다.",
    hint: "Clear position N twice in every step: after the turn, and again after the walk.",
          "N번 위치는 한 단계에 두 번, 회전한 뒤와 로봇이 이동한 뒤에 각각 비우세요." }
    list.variant(|rules| rules.unloads_rider = false);
    for wraps in [false, true] {
        list.variant(move |rules| {
            (rules.unloads_rider, rules.robots_wrap) = (false, wraps);
            rules.unloading = Unloading::OnlyWalker;
        });
    }
    mistake! { list, "walker-not-unloaded",
    does: "A robot that walks to position N stays on the belt, and comes round again.",
          "스스로 N번 위치로 이동한 로봇을 내리지 않아, 그 로봇이 벨트를 돌아 다시 나타납니다.",
    hint: "Clear position N after the walk too, before the next turn carries the robot on.",
          "로봇이 이동한 뒤에도 N번 위치를 비우세요. 그대로 두면 다음 회전에 실려 갑니다." }
    for wraps in [false, true] {
        list.variant(move |rules| {
            (rules.unloading, rules.robots_wrap) = (Unloading::Nobody, wraps)
        });
    }
    mistake! { list, "stops-only-at-k",
    does: "The belt stops only when exactly K plates are worn out.",
          "내구도가 0인 칸이 정확히 K개일 때만 멈춥니다.",
    hint: "Several plates can wear out in one step, so the count can jump past K. Test with >=.",
          "한 단계에 여러 칸이 0이 되면 개수가 K를 건너뜁니다. >=로 비교하세요." }
    list.variant(|rules| rules.stops = |count, quota| count == quota);
    mistake! { list, "robots-do-not-ride",
    does: "The turn moves the durabilities, and leaves the robots where they are.",
          "회전할 때 내구도만 옮기고 로봇은 제자리에 둡니다.",
    hint: "A robot moves with its plate. Shift both arrays in the turn.",
          "로봇은 자기 칸과 함께 움직입니다. 회전할 때 두 배열을 모두 미세요." }
    list.variant(|rules| rules.robots_ride = false);
    mistake! { list, "turns-backwards",
    does: "The durabilities are turned the wrong way.",
          "내구도를 반대 방향으로 회전시킵니다.",
    hint: "The last plate comes to the front: position 2N goes to 1, and 1 to 2.",
          "맨 뒤의 칸이 맨 앞으로 옵니다. 2N번은 1번으로, 1번은 2번으로 갑니다." }
    list.variant(|rules| rules.turn = |durability| durability.rotate_left(1));
    mistake! { list, "loads-before-first-turn",
    does: "A robot is loaded before the first turn.",
          "첫 회전을 하기 전에 로봇을 올립니다.",
    hint: "The belt starts empty. Each step turns first, and loads after the walk.",
          "처음에는 로봇이 없습니다. 각 단계는 회전으로 시작하고, 로봇은 이동이 끝난 뒤에 올립니다." }
    list.variant(|rules| rules.loads_before_start = true);
    mistake! { list, "walk-starts-late",
    does: "The robot at position N-1 never walks.",
          "N-1번 위치의 로봇을 이동시키지 않습니다.",
    hint: "Start the walk at position N-1, which is index N-2 when counted from 0.",
          "이동은 N-1번 위치부터 살핍니다. 0부터 세면 인덱스 N-2입니다." }
    list.variant(|rules| rules.overlooked = 1);
    mistake! { list, "newest-walks-first",
    does: "The robots walk from position 1 upwards, the newest first.",
          "1번 위치 쪽의 로봇, 즉 나중에 올린 로봇부터 이동시킵니다.",
    hint: "Go from position N-1 down to 1, so that each robot moves once and makes room for the next.",
          "N-1번 위치에서 1번 쪽으로 살펴야 로봇이 한 번씩만 움직이고 뒤의 로봇에게 자리를 내줍니다." }
    list.variant(|rules| rules.order = Order::NewestFirstAndAgain);
    list.variant(|rules| rules.order = Order::NewestFirst);
    mistake! { list, "walks-into-robot",
    does: "A robot walks onto a plate that holds another.",
          "다른 로봇이 있는 칸으로도 이동합니다.",
    hint: "A robot that a worn-out plate has stopped blocks the one behind it. Test for both.",
          "내구도가 0인 칸 앞에서 멈춘 로봇은 뒤의 로봇을 막습니다. 내구도와 로봇을 모두 확인하세요." }
    list.variant(|rules| rules.robots_block = false);
    mistake! { list, "enters-worn-plate",
    does: "A robot walks onto a plate of durability 0, or is loaded on one.",
          "내구도가 0인 칸으로 로봇이 이동하거나, 그런 칸에 로봇을 올립니다.",
    hint: "Both need a durability of 1 or more on the plate that the robot arrives on.",
          "이동할 때도 올릴 때도 로봇이 도착하는 칸의 내구도가 1 이상이어야 합니다." }
    for least in [(0, 1), (1, 0), (0, 0), (i16::MIN, 1), (1, i16::MIN)] {
        let enters = move |rules: &mut Rules| (rules.least_to_enter, rules.least_to_load) = least;
        list.variant(both(enters, |rules| rules.count = spent));
        if least == (0, 1) || least == (1, i16::MIN) {
            list.variant(enters);
        }
    }
    mistake! { list, "counts-top-only",
    does: "Worn-out plates are counted on the top side only.",
          "내구도가 0인 칸을 윗면에서만 셉니다.",
    hint: "Count all 2N plates.",
          "2N개의 칸을 모두 세세요." }
    list.variant(|rules| rules.count = |_, plates| worn_out(&plates[..plates.len() / 2]));
    mistake! { list, "counts-plate-again",
    does: "A worn-out plate is counted again in later steps.",
          "이미 센 내구도 0인 칸을 다음 단계에서 또 셉니다.",
    hint: "Count afresh from 0 in every step, or add 1 only at the moment that a plate reaches 0.",
          "단계마다 0부터 새로 세거나, 내구도가 0이 되는 순간에만 1을 더하세요." }
    list.variant(|rules| rules.count = |before, plates| before + worn_out(plates));
    mistake! { list, "turn-wears-plates",
    does: "A plate loses durability for carrying a robot through the turn.",
          "회전할 때도 로봇이 실린 칸의 내구도를 줄입니다.",
    hint: "Only walking onto a plate and being loaded on it wear it.",
          "내구도는 로봇이 그 칸으로 이동할 때와 그 칸에 로봇을 올릴 때만 줄어듭니다." }
    list.variant(|rules| rules.ride_wear = 1);
    mistake! { list, "last-walk-is-free",
    does: "The walk onto position N costs no durability.",
          "N번 위치로 이동할 때는 내구도를 줄이지 않습니다.",
    hint: "The robot enters that plate before it is taken off, so the plate loses 1.",
          "로봇은 그 칸에 들어간 다음에 내리므로 내구도가 1 줄어듭니다." }
    list.variant(|rules| rules.exit_wear = 0);
    mistake! { list, "step-off-by-one",
    does: "The step that is printed is one too small or one too large.",
          "출력하는 단계가 1 작거나 1 큽니다.",
    hint: "The first step is step 1. Print the step whose test stopped the belt.",
          "첫 단계는 1단계입니다. 검사에서 벨트가 멈춘 바로 그 단계를 출력하세요." }
    for first in [0, 2] {
        list.variant(move |rules| rules.first_round = first);
    }

    list.nudge(|rules| rules.least_to_enter = 2);
    list.nudge(|rules| rules.least_to_enter = i16::MAX);
    list.nudge(|rules| rules.least_to_load = 2);
    list.nudge(|rules| rules.least_to_load = 0);
    list.nudge(|rules| rules.stops = |count, quota| count > quota);
    list.nudge(|rules| rules.stops = |count, quota| count + 1 >= quota);
}

/// Counts the plates at 0 or below, as a counter that is raised on reaching 0 does.
fn spent(_: usize, durability: &[i16]) -> usize {
    durability.iter().filter(|&&left| left <= 0).count()
}
