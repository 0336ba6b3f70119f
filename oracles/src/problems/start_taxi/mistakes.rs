//! The ways in which people misread Start Taxi.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "destination-assumed-in-reach",
    does: "A destination that is walled off is reached all the same.",
          "벽에 막힌 목적지에도 도착한 것으로 칩니다.",
    hint: "The search leaves -1 or 0 there, which is no distance. Test for it, and print -1.",
          "탐색이 그 칸에 남긴 -1이나 0은 거리가 아닙니다. 따로 검사해서 -1을 출력하세요." }
    for distance in [-1, 0] {
        list.variant(move |rules| rules.lost_ride = Some(distance));
    }
    mistake! { list, "first-found-is-fetched",
    does: "Of equally near passengers, the first that the search finds is fetched.",
          "거리가 같은 승객 중 탐색에서 먼저 만난 승객을 태웁니다.",
    hint: "No order of directions gives the right tie. Collect all at the least distance, and compare row and column.",
          "방향 순서를 어떻게 정해도 동점이 올바로 가려지지 않습니다. 최단 거리의 승객을 모두 모아 행과 열을 비교하세요." }
    // The order that is most often right comes first.
    let likeliest = [Dir::Up, Dir::Left, Dir::Right, Dir::Down];
    let others = Dir::orders().into_iter().filter(|&it| it != likeliest);
    for order in std::iter::once(likeliest).chain(others) {
        list.variant(move |rules| {
            rules.search_order = order;
            rules.rank = |it| (it.found as i32, 0);
        });
    }
    mistake! { list, "ties-misordered",
    does: "Ties go by the column first, or by the order of the input.",
          "거리가 같을 때 열 번호나 입력 순서를 먼저 봅니다.",
    hint: "Compare (distance, row, column), in that order.",
          "(거리, 행, 열) 순으로 비교하세요." }
    list.variant(|rules| rules.rank = |it| (it.cell.col, it.cell.row));
    list.variant(|rules| rules.rank = |it| (it.passenger as i32, 0));
    list.variant(|rules| rules.rank = |it| (it.cell.row, it.passenger as i32));
    mistake! { list, "walls-overlooked",
    does: "A distance is taken as the difference of rows plus that of columns.",
          "거리를 행의 차이와 열의 차이의 합으로 계산합니다.",
    hint: "Walls force detours. Search both for the nearest passenger and for the ride.",
          "벽이 있으면 돌아가야 합니다. 승객을 고를 때도, 목적지까지 갈 때도 탐색으로 거리를 구하세요." }
    for (choice, approach, ride) in [
        (true, false, false),
        (false, false, true),
        (true, true, false),
        (true, true, true),
    ] {
        list.variant(move |rules| {
            (rules.straight_choice, rules.straight_approach) = (choice, approach);
            rules.straight_ride = ride;
        });
    }
    mistake! { list, "stranded-passenger-ignored",
    does: "The fuel is printed although a passenger cannot be reached.",
          "태우러 갈 수 없는 승객이 남았는데도 연료를 출력합니다.",
    hint: "Count the deliveries: with fewer than M, the answer is -1.",
          "내려 준 승객을 세어, M명보다 적으면 -1을 출력하세요." }
    list.variant(|rules| rules.fails_when_stranded = false);
    mistake! { list, "empty-tank-fails",
    does: "Reaching a destination with exactly 0 fuel counts as a failure.",
          "연료가 정확히 0이 되며 목적지에 닿은 것을 실패로 봅니다.",
    hint: "Fail only if the fuel would fall below 0.",
          "연료가 0보다 작아질 때만 실패입니다." }
    list.variant(|rules| rules.needs = |approach, ride| approach + ride + 1);
    mistake! { list, "served-passenger-stays",
    does: "A passenger who has been delivered is fetched again.",
          "이미 내려 준 승객을 다시 태우러 갑니다.",
    hint: "Take a passenger off the map when the taxi picks them up.",
          "승객을 태울 때 지도에서 지우세요." }
    list.variant(|rules| rules.removes_served = false);
    mistake! { list, "own-cell-missed",
    does: "A passenger on the taxi's own cell is not seen.",
          "택시가 서 있는 칸의 승객을 보지 못합니다.",
    hint: "Test the search's first cell too. It can hold a passenger at the start, and after any delivery.",
          "탐색의 시작 칸도 검사하세요. 처음에도, 승객을 내려 준 직후에도 그 칸에 승객이 있을 수 있습니다." }
    for sees in [[false, false], [false, true], [true, false]] {
        list.variant(move |rules| rules.sees_own_cell = sees);
    }
    mistake! { list, "refills-before-check",
    does: "The refill pays for the ride that earns it.",
          "목적지에서 받을 연료를 미리 더해 놓고 모자라는지 봅니다.",
    hint: "First test that the fuel covers both the approach and the ride, and only then refill.",
          "태우러 가는 거리와 태우고 가는 거리만큼 연료가 있는지 먼저 확인하고, 그다음에 충전하세요." }
    list.variant(|rules| rules.needs = |approach, _| approach);
    mistake! { list, "approach-refilled",
    does: "The way to the passenger is refilled too.",
          "승객을 태우러 간 거리까지 충전해 줍니다.",
    hint: "The refill is twice the ride alone.",
          "충전량은 승객을 태우고 달린 거리의 두 배입니다." }
    list.variant(|rules| rules.refill = |approach, ride| 2 * (approach + ride));
    mistake! { list, "tank-capped",
    does: "The fuel never rises above what it was at the start.",
          "연료가 처음 양을 넘지 못하게 합니다.",
    hint: "The tank has no limit.",
          "연료통에는 한도가 없습니다." }
    list.variant(|rules| rules.is_capped = true);

    list.nudge(|rules| rules.rank = |it| (-it.cell.row, -it.cell.col));
    list.nudge(|rules| rules.refill = |_, ride| 2 * ride - 1);
    list.nudge(|rules| rules.needs = |approach, ride| approach + ride - 1);
}
