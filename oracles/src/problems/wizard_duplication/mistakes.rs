//! The ways in which people misread Duplication.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "start-marked-visited",
    does: "Fish on the shark's own cell do not count for a walk that returns there.",
          "상어가 출발한 칸으로 돌아오는 경로에서 그 칸의 물고기를 세지 않습니다.",
    hint: "Do not mark the start as visited: fish that could not swim may still be on it.",
          "출발한 칸을 방문한 것으로 표시하지 마세요. 움직이지 못한 물고기가 그 칸에 남아 있을 수 있습니다." }
    list.variant(|rules| rules.counts_start = false);
    mistake! { list, "stays-without-prey",
    does: "The shark does not walk when it can reach no fish.",
          "먹을 수 있는 물고기가 없으면 상어가 움직이지 않습니다.",
    hint: "Start the best worth at -1, so that the first walk is taken even if it is worth 0.",
          "최댓값을 -1에서 시작해, 0마리인 경우에도 첫 경로를 고르게 하세요." }
    list.variant(|rules| rules.walks_for_nothing = false);
    mistake! { list, "empty-cells-smell",
    does: "The shark leaves a smell on cells that had no fish.",
          "물고기가 없던 칸에도 냄새를 남깁니다.",
    hint: "Leave a smell only where a fish was eaten.",
          "물고기를 먹은 칸에만 냄새를 남기세요." }
    list.variant(|rules| rules.empty_cells_smell = true);
    mistake! { list, "eight-tries-mishandled",
    does: "A fish that is blocked in seven or eight directions is lost, doubled, or left facing another way.",
          "일곱 방향이나 여덟 방향이 막힌 물고기가 사라지거나, 둘이 되거나, 방향이 바뀐 채 남습니다.",
    hint: "Try all eight, and note with a flag whether one worked. If none did, keep the fish with its old direction.",
          "여덟 방향을 모두 시도하고, 움직였는지를 플래그로 기록하세요. 못 움직였으면 원래 방향 그대로 남깁니다." }
    list.variant(|rules| rules.trapped = None);
    list.variant(|rules| rules.trapped = Some(1));
    list.variant(|rules| rules.tries = 7);
    list.variant(|rules| rules.last_try_is_trapped = true);
    mistake! { list, "smell-off-by-one",
    does: "A smell lasts one round too few, or one too many.",
          "냄새가 사라지는 시점이 연습 한 번만큼 이르거나 늦습니다.",
    hint: "A smell from round t blocks fish in rounds t + 1 and t + 2. If you count down in the same round, start from 3.",
          "t번째 연습의 냄새는 t + 1번째와 t + 2번째에 물고기를 막습니다. 생긴 연습에서 바로 1을 뺀다면 3에서 시작하세요." }
    for rounds in [1, 3] {
        list.variant(move |rules| rules.smell_lasts = rounds);
    }
    mistake! { list, "smell-not-renewed",
    does: "A kill on a cell that already smells does not renew the smell.",
          "이미 냄새가 나는 칸에서 물고기를 먹어도 냄새를 새로 남기지 않습니다.",
    hint: "Set the cell's smell anew with every kill.",
          "물고기를 먹을 때마다 그 칸의 냄새를 처음 값으로 되돌리세요." }
    list.variant(|rules| rules.renews_smells = false);
    mistake! { list, "shark-blocks-row-and-column",
    does: "Fish avoid the shark's whole row and column.",
          "물고기가 상어가 있는 행과 열 전체를 피합니다.",
    hint: "`r != sr && c != sc` is too strict. Write `!(r == sr && c == sc)`.",
          "`r != sr && c != sc`는 너무 많이 막습니다. `!(r == sr && c == sc)`로 쓰세요." }
    list.variant(|rules| {
        rules.shark_blocks = |it, shark| it.row == shark.row || it.col == shark.col
    });
    mistake! { list, "never-turns-back",
    does: "The shark may not enter a cell again.",
          "상어가 지나온 칸에 다시 들어가지 못합니다.",
    hint: "A walk such as up, down, up is allowed. Use the visited marks only to count each cell once.",
          "위, 아래, 위 같은 경로도 됩니다. 방문 표시는 물고기를 한 번만 세는 데에만 쓰세요." }
    list.variant(|rules| rules.allows = |[_, first, _, third]| third != first);
    list.variant(|rules| {
        rules.allows = |[start, first, second, third]| third != first && second != start
    });
    mistake! { list, "cell-counted-twice",
    does: "The fish on a cell that is entered twice count twice.",
          "두 번 들어간 칸의 물고기를 두 번 셉니다.",
    hint: "The third step can return to the first cell, whose fish are gone by then.",
          "세 번째 걸음은 첫 번째 칸으로 돌아올 수 있고, 그때 그 칸의 물고기는 이미 없습니다." }
    list.variant(|rules| rules.counts_twice = true);
    mistake! { list, "copies-under-shark-lost",
    does: "Copies that appear on the shark's cell are removed.",
          "상어가 있는 칸에 생긴 복제를 없앱니다.",
    hint: "The shark eats only while it walks. Add all the copies afterwards.",
          "상어는 움직이는 동안에만 먹습니다. 복제는 그 뒤에 모두 더하세요." }
    list.variant(|rules| rules.copies_under_shark = false);
    mistake! { list, "fish-turn-clockwise",
    does: "A blocked fish turns clockwise.",
          "막힌 물고기가 시계 방향으로 돕니다.",
    hint: "The directions are numbered clockwise, so a fish tries d, d - 1, d - 2 and so on.",
          "방향 번호가 시계 방향이므로, 물고기는 d, d - 1, d - 2 순으로 시도합니다." }
    list.variant(|rules| rules.turn = 1);
    mistake! { list, "walks-misordered",
    does: "Of equally good walks, the shark does not take the first.",
          "먹는 수가 같은 경로 중 사전 순으로 가장 앞선 것을 고르지 않습니다.",
    hint: "Try the steps as up, left, down, right, and replace the best only by a strictly better walk.",
          "위, 왼쪽, 아래, 오른쪽 순으로 시도하고, 더 많이 먹는 경로일 때만 바꾸세요." }
    list.variant(|rules| rules.step_order.swap(1, 2));
    list.variant(|rules| rules.step_order = Dir::ALL);
    list.variant(|rules| rules.last_best_wins = true);

    list.nudge(|rules| rules.tries = 0);
    list.nudge(|rules| rules.shark_blocks = |_, _| false);
}
