//! The ways in which people misread Fine Dust.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "wind-starts-late",
    does: "The wind starts one column too far from the purifier.",
          "바람이 공기청정기에서 한 칸 더 떨어진 곳부터 불기 시작합니다.",
    hint: "The cell right beside the purifier is on the loop: its dust moves on, and it becomes 0.",
          "공기청정기 바로 옆 칸부터 바람이 지납니다. 그 칸의 먼지도 밀리고, 그 자리는 0이 됩니다." }
    for missed in [[1, 1], [1, 0], [0, 1]] {
        list.variant(move |rules| rules.missed_first = missed);
    }
    mistake! { list, "spreads-in-place",
    does: "Dust that a cell has just received spreads again in the same second.",
          "방금 받은 먼지가 그 1초 안에 또 확산합니다.",
    hint: "Work out every share from the old board, and add them up on a second one.",
          "확산량은 모두 이전 상태에서 계산하고, 결과는 별도의 배열에 더하세요." }
    // From 1 or 5 on, the cells to spread from are listed first, and their amounts read later.
    for least in [0, 1, 5] {
        list.variant(move |rules| rules.spreads_in_place_from = Some(least));
    }
    mistake! { list, "spreads-into-purifier",
    does: "Dust spreads into the purifier's cells.",
          "먼지가 공기청정기 칸으로도 확산합니다.",
    hint: "A cell beside the purifier neither gives it a share nor loses one. If the next board is a new array, write the two -1 into it.",
          "공기청정기 쪽으로는 먼지를 주지도, 그만큼 빼지도 않습니다. 다음 상태를 새 배열에 만든다면 -1 두 개도 옮겨 적으세요." }
    list.variant(|rules| rules.purifier_holds_until = 0);
    // The markers are lost with the first board or before it, and dust gathers in their place.
    for last in [1, 0] {
        list.variant(move |rules| {
            (rules.purifier_holds_until, rules.empties_purifier) = (last, false)
        });
    }
    mistake! { list, "purifier-in-total",
    does: "The purifier's two -1 are added to the total.",
          "공기청정기의 -1 두 개를 합계에 더합니다.",
    hint: "Sum only the positive cells, or add 2.",
          "양수인 칸만 더하거나, 합계에 2를 더하세요." }
    list.variant(|rules| rules.purifier_counts = -1);
    mistake! { list, "always-four-shares",
    does: "A cell at a wall loses four shares, although it gives fewer.",
          "벽에 붙은 칸에서도 네 방향만큼 먼지를 뺍니다.",
    hint: "Count the neighbours that really get a share, and subtract that many.",
          "실제로 확산한 방향의 수를 세어 그만큼만 빼세요." }
    list.variant(|rules| (rules.walls_hold, rules.purifier_holds_until) = (false, 0));
    list.variant(|rules| rules.walls_hold = false);
    mistake! { list, "outlet-not-cleared",
    does: "The cell beside the purifier keeps its dust after passing it on.",
          "공기청정기 옆 칸의 먼지를 밀고 난 뒤에도 그대로 둡니다.",
    hint: "After the shift, set the cell to the right of each purifier cell to 0.",
          "먼지를 민 뒤에 공기청정기 두 칸의 오른쪽 칸을 각각 0으로 만드세요." }
    list.variant(|rules| rules.outlet = [|own, _| own; 2]);
    for half in [1, 0] {
        list.variant(move |rules| rules.outlet[half] = |own, _| own);
    }
    mistake! { list, "dust-passes-purifier",
    does: "Dust that enters the purifier comes out on the other side.",
          "공기청정기로 들어간 먼지가 반대쪽으로 다시 나옵니다.",
    hint: "The loop is no plain rotation: drop the dust that reaches the purifier, and blow out 0.",
          "단순한 회전이 아닙니다. 공기청정기에 닿은 먼지는 버리고 0을 내보내세요." }
    list.variant(|rules| rules.outlet = [|_, taken| taken; 2]);

    list.nudge(|rules| rules.rounding = 1);
    list.nudge(|rules| rules.rounding = -1);
    for corner in 0..3 {
        list.nudge(move |rules| rules.lost_corner = Some(corner));
    }
    list.nudge(|rules| rules.missed_last = 1);
}
