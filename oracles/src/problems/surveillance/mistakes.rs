//! The ways in which people misread Surveillance.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "one-setting-per-type",
    does: "All cameras of one type are turned the same way.",
          "같은 번호의 CCTV를 모두 같은 방향으로 돌립니다.",
    hint: "Choose a setting for each camera, not for each type: two cameras of type 1 may look different ways.",
          "방향은 번호마다가 아니라 CCTV마다 따로 정하세요. 1번 CCTV 두 대가 서로 다른 쪽을 볼 수 있습니다." }
    list.variant(|rules| rules.choice = Choice::OnePerType);
    mistake! { list, "stops-at-camera",
    does: "A camera's view ends at another camera.",
          "다른 CCTV를 만나면 시야가 막힙니다.",
    hint: "Only a wall or the edge ends a ray. Step over a camera, and go on.",
          "시야는 벽이나 사무실 끝에서만 막힙니다. CCTV가 있는 칸은 건너뛰고 계속 나아가세요." }
    list.variant(|rules| rules.passes = |value| value == EMPTY);
    mistake! { list, "stops-at-watched-cell",
    does: "A camera's view ends at a cell that another camera already watches.",
          "다른 CCTV가 이미 감시하는 칸을 만나면 시야가 막힙니다.",
    hint: "Test for a wall, and not for a cell that is no longer 0: rays cross one another.",
          "칸이 0인지가 아니라 벽인지를 검사하세요. 시야는 서로 겹치거나 엇갈릴 수 있습니다." }
    list.variant(|rules| rules.passes_watched = false);
    list.variant(|rules| (rules.passes_watched, rules.passes) = (false, |value| value == EMPTY));
    mistake! { list, "sees-through-walls",
    does: "A camera watches the cells behind a wall.",
          "벽 너머의 칸까지 감시합니다.",
    hint: "At a wall, leave the loop with `break`. `continue` only skips the wall itself.",
          "벽을 만나면 `break`로 반복을 끝내세요. `continue`는 벽 한 칸만 건너뜁니다." }
    list.variant(|rules| rules.passes = |_| true);
    mistake! { list, "greedy-settings",
    does: "Each camera in turn takes the setting that watches the most new cells.",
          "CCTV마다 당장 가장 많은 칸을 감시하는 방향을 고릅니다.",
    hint: "A camera's own best may take cells that a later one would watch anyway. Try every combination: there are at most 65536.",
          "당장 가장 좋은 방향이 나중의 CCTV와 겹칠 수 있습니다. 많아야 65536가지이니 모든 조합을 시도하세요." }
    for takes_last in [false, true] {
        list.variant(move |rules| rules.choice = Choice::Greedy { takes_last });
    }
    mistake! { list, "setting-missing",
    does: "One setting of a type of camera is never tried.",
          "어떤 번호의 CCTV에서 방향 하나를 빠뜨립니다.",
    hint: "Types 1, 3 and 4 have four settings each, and type 2 has two. Type 3 includes left with up, which wraps round the list of directions.",
          "1번, 3번, 4번은 네 가지, 2번은 두 가지 방향이 있습니다. 3번에는 방향 배열의 끝과 처음을 잇는 왼쪽과 위쪽 조합도 있습니다." }
    for kind in [3, 4, 1, 2] {
        for setting in (0..settings(kind).len()).rev() {
            list.variant(move |rules| rules.missing = Some((kind, setting)));
        }
    }
    mistake! { list, "occupied-cells-counted",
    does: "Walls or the cameras' own cells are counted as blind spots.",
          "벽이나 CCTV가 있는 칸도 사각지대로 셉니다.",
    hint: "Count only the cells that hold 0 in the input and that no ray reaches.",
          "입력에서 0이고 어느 시야에도 들지 않는 칸만 세세요." }
    list.variant(|rules| rules.can_be_blind = |_| true);
    list.variant(|rules| rules.can_be_blind = |value| value != WALL);
    list.variant(|rules| rules.can_be_blind = |value| !is_camera(value));
    mistake! { list, "sides-swapped",
    does: "The test for the edge has N and M the wrong way round.",
          "범위를 검사할 때 N과 M을 바꿔 씁니다.",
    hint: "A row is below N, and a column below M. A square office hides the difference.",
          "행은 N보다, 열은 M보다 작아야 합니다. 정사각형 입력에서는 차이가 드러나지 않습니다." }
    list.variant(|rules| rules.swaps_sides = true);

    list.nudge(|rules| rules.length = |_| 0);
    list.nudge(|rules| rules.length = |cells| cells.saturating_sub(1));
}
