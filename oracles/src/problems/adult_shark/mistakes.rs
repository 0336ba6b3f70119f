//! The ways in which people misread Adult Shark.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "plays-second-1001",
    does: "Second 1001 is played too, and can be the answer.",
          "1001초까지 진행해서 1001을 답으로 출력하기도 합니다.",
    hint: "If two or more sharks are left after second 1000, the answer is -1.",
          "1000초가 끝났을 때 상어가 둘 이상 남아 있으면 답은 -1입니다." }
    list.variant(|rules| rules.last_second = LAST_SECOND + 1);
    mistake! { list, "misses-second-1000",
    does: "A game that ends in second 1000 gives -1.",
          "정확히 1000초에 끝나는 경우에 -1을 출력합니다.",
    hint: "Play second 1000, and test for the last shark before testing the limit.",
          "1000초도 진행하고, 시간 제한보다 상어가 하나 남았는지를 먼저 검사하세요." }
    list.variant(|rules| rules.last_second = LAST_SECOND - 1);
    // Other faults give -1 on every input too, so the name is of what they have in common.
    mistake! { list, "never-one-shark-left",
    does: "The game never comes down to one shark, most often because each marks its new cell before the next one chooses.",
          "상어가 한 마리만 남는 일이 없습니다. 다음 상어가 방향을 정하기 전에 새 칸에 냄새를 뿌릴 때 흔히 이렇게 됩니다.",
    hint: "Lay the new scents only after all sharks have moved. If you do, check that every shark moves, the first and the last too, and that expelled ones are counted.",
          "새 냄새는 모든 상어가 움직인 뒤에 뿌리세요. 이미 그렇게 했다면 1번부터 M번까지 모든 상어가 움직이는지, 쫓겨난 상어를 제대로 세는지 확인하세요." }
    list.variant(|rules| rules.marks_on_arrival = true);
    mistake! { list, "wipes-expelled-scents",
    does: "The scents of an expelled shark vanish with it.",
          "쫓겨난 상어의 냄새를 함께 지웁니다.",
    hint: "Leave them. They fade by their timers, like any others.",
          "그대로 두세요. 다른 냄새와 똑같이 시간이 다 되어야 사라집니다." }
    list.variant(|rules| rules.wipes_expelled = true);
    mistake! { list, "scent-not-renewed",
    does: "A shark that returns to its own scent leaves the old timer running.",
          "자기 냄새가 있는 칸으로 돌아와도 남은 시간을 k로 되돌리지 않습니다.",
    hint: "Every mark sets the timer to k. If scents wait in a queue, an old entry must not clear a newer scent.",
          "냄새를 뿌릴 때마다 남은 시간은 k가 됩니다. 냄새를 큐로 관리한다면 예전 항목이 새 냄새를 지우지 않게 하세요." }
    list.variant(|rules| rules.renews_scent = false);
    mistake! { list, "scent-off-by-one",
    does: "Scents last one second too few, or one too many.",
          "냄새가 1초 일찍 사라지거나 1초 더 남습니다.",
    hint: "The order is choose, move, fade, mark. A scent is then seen by exactly k choices.",
          "방향 정하기, 이동, 냄새 줄이기, 새 냄새 뿌리기 순입니다. 그러면 한 냄새는 정확히 k번의 이동에 영향을 줍니다." }
    for extra in [-1, 1] {
        list.variant(move |rules| rules.extra_lifetime = extra);
    }
    mistake! { list, "directions-misnumbered",
    does: "The numbers 1 to 4 stand for the wrong directions.",
          "방향 번호 1부터 4까지를 다른 방향으로 해석합니다.",
    hint: "1 is up, 2 down, 3 left and 4 right.",
          "1은 위, 2는 아래, 3은 왼쪽, 4는 오른쪽입니다." }
    for ways in [[Up, Left, Down, Right], [Up, Left, Right, Down]] {
        list.variant(move |rules| rules.ways = ways);
    }
    mistake! { list, "own-scent-before-free",
    does: "A shark takes its own scent although a cell with no scent comes later in its list.",
          "냄새가 없는 칸이 있는데도 우선순위가 앞선 자기 냄새 칸으로 갑니다.",
    hint: "Go through the whole list for a cell with no scent, and only then again for its own.",
          "우선순위 전체에서 냄새 없는 칸을 먼저 찾고, 없을 때만 다시 자기 냄새를 찾으세요." }
    list.variant(|rules| rules.own_scent_is_free = true);
    mistake! { list, "fallback-ignores-preferences",
    does: "With no free cell, a shark does not take the most wanted cell of its own scent.",
          "냄새 없는 칸이 없을 때, 자기 냄새 칸 중 우선순위가 가장 높은 칸을 고르지 않습니다.",
    hint: "Use the same list again, and stop at the first cell with its own scent.",
          "같은 우선순위를 다시 쓰고, 자기 냄새가 있는 첫 칸에서 멈추세요." }
    for fallback in [
        Fallback::WayBack,
        Fallback::Fixed(CODES),
        Fallback::LastPreference,
    ] {
        list.variant(move |rules| rules.fallback = fallback);
    }
    mistake! { list, "facing-not-updated",
    does: "A shark keeps its old facing after a move.",
          "이동한 뒤에도 상어가 보는 방향을 바꾸지 않습니다.",
    hint: "Store the way of every move, also of one onto its own scent.",
          "자기 냄새 칸으로 갈 때를 포함해, 이동할 때마다 그 방향을 저장하세요." }
    for turns in [[true, false], [false, false]] {
        list.variant(move |rules| rules.turns = turns);
    }
    mistake! { list, "wrong-shark-stays",
    does: "On a shared cell, the shark that stays is not always the smallest number.",
          "한 칸에 모인 상어 중 번호가 가장 작은 상어 말고 다른 상어가 남기도 합니다.",
    hint: "Compare the numbers whenever a shark arrives on a taken cell, and keep the smaller.",
          "이미 상어가 있는 칸에 도착할 때마다 번호를 비교해서 작은 쪽을 남기세요." }
    for winner in [Winner::Largest, Winner::LastToArrive, Winner::FirstToArrive] {
        list.variant(move |rules| rules.winner = winner);
    }
    mistake! { list, "one-loss-per-cell",
    does: "When three or four sharks meet, only one is counted as expelled.",
          "상어 서너 마리가 한 칸에 모여도 한 마리만 쫓겨난 것으로 셉니다.",
    hint: "Count every shark but the one that stays, or count those that are left.",
          "남는 한 마리를 뺀 나머지를 모두 세거나, 남은 상어의 수를 직접 세세요." }
    list.variant(|rules| rules.losses_counted = 1);
    mistake! { list, "loser-leaves-scent",
    does: "An expelled shark's scent is laid on the cell where it lost.",
          "쫓겨난 상어의 냄새가 쫓겨난 그 칸에 뿌려집니다.",
    hint: "Expel first. Only the sharks that are left mark their cells.",
          "먼저 쫓아내세요. 냄새는 남은 상어만 뿌립니다." }
    list.variant(|rules| rules.losers_mark = true);

    list.nudge(|rules| rules.losses_counted = 0);
    list.nudge(|rules| rules.turns = [false; 2]);
    list.nudge(|rules| rules.ways = [Down, Left, Up, Right]);
}
