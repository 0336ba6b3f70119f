//! The ways in which people misread the Rain Dance.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "wet-cells-forgotten",
    does: "A new cloud also forms where it has just rained.",
          "방금 비가 온 칸에도 새 구름이 생깁니다.",
    hint: "The clouds are gone, but remember their cells until the new clouds have formed.",
          "구름은 사라져도, 새 구름을 만들 때까지 그 칸들을 기억해 두세요." }
    list.variant(|rules| rules.spares = Spares::Nothing);
    mistake! { list, "negative-remainder",
    does: "A cloud that drifts far up or left gets a negative index.",
          "위나 왼쪽으로 멀리 간 구름의 인덱스가 음수가 됩니다.",
    hint: "s can be 25 times N, so adding N once is not enough. Use ((x % N) + N) % N.",
          "s는 N의 25배까지 되므로 N을 한 번 더해서는 모자랍니다. ((x % N) + N) % N으로 계산하세요." }
    list.variant(|rules| rules.wrap = |line, side| (line + side) % side);
    list.variant(|rules| rules.wrap = |line, side| line % side);
    mistake! { list, "stops-without-clouds",
    does: "The game ends as soon as there is no cloud.",
          "구름이 하나도 없으면 바로 끝냅니다.",
    hint: "Go on with the move: nothing is wet, so clouds form on the cells that were spared before.",
          "그래도 이동을 계속하세요. 비가 온 칸이 없으므로, 직전에 제외된 칸에서 구름이 생깁니다." }
    list.variant(|rules| rules.goes_on_without_clouds = false);
    mistake! { list, "diagonals-wrap",
    does: "The bonus counts cells across the edge of the board.",
          "물복사에서 격자 반대쪽의 칸까지 셉니다.",
    hint: "Only clouds wrap round. Skip a diagonal neighbour that is off the board.",
          "반대쪽으로 이어지는 것은 구름의 이동뿐입니다. 격자 밖의 대각선 칸은 건너뛰세요." }
    list.variant(|rules| rules.diagonals_wrap = true);
    mistake! { list, "bonus-before-all-rain",
    does: "A cell gets its bonus before the rain has fallen on its neighbours.",
          "이웃 칸에 비가 내리기 전에 물복사를 합니다.",
    hint: "Use two loops: first add 1 under every cloud, and only then count diagonals.",
          "반복문을 둘로 나누세요. 모든 구름 칸에 1을 더한 다음에 대각선을 셉니다." }
    for order in [Order::Listed, Order::ListedFromBottom, Order::Landed] {
        list.variant(move |rules| rules.one_pass = Some(order));
    }
    mistake! { list, "spares-cells-left",
    does: "No cloud forms on the cells that the clouds started from.",
          "구름이 출발한 칸에 새 구름을 만들지 않습니다.",
    hint: "Only the cells where the clouds landed are spared. Mark them after the drift.",
          "제외하는 칸은 구름이 도착한 칸뿐입니다. 이동한 뒤의 위치만 표시하세요." }
    list.variant(|rules| rules.spares = Spares::Left);
    list.variant(|rules| rules.spares = Spares::LeftAndWet);
    mistake! { list, "wet-marks-kept",
    does: "A cell that has been wet once never gets a cloud again.",
          "한 번 비가 온 칸에는 다시 구름이 생기지 않습니다.",
    hint: "Clear the marks of the wet cells in every move.",
          "비가 온 칸의 표시를 이동할 때마다 지우세요." }
    list.variant(|rules| rules.spares = Spares::EverWet);
    mistake! { list, "two-is-not-enough",
    does: "No cloud forms on a cell that holds exactly 2.",
          "물이 정확히 2인 칸에 구름을 만들지 않습니다.",
    hint: "The test is >= 2.",
          "조건은 2 이상(>= 2)입니다." }
    list.variant(|rules| rules.least_for_cloud = 3);
    mistake! { list, "last-clouds-missing",
    does: "No clouds form in the last move.",
          "마지막 이동에서는 구름을 만들지 않습니다.",
    hint: "Clouds form at the end of each move, and the last ones take their water too.",
          "구름은 매 이동의 끝에 생기고, 마지막 구름도 물을 가져갑니다." }
    list.variant(|rules| rules.last_clouds_form = false);

    list.nudge(|rules| rules.veer = 1);
    list.nudge(|rules| rules.wrap = |line, side| line.clamp(0, side - 1));
    list.nudge(|rules| rules.least_damp = 0);
    list.nudge(|rules| rules.least_damp = 2);
    list.nudge(|rules| rules.least_for_cloud = 1);
}
