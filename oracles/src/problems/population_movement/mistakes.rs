//! The ways in which people misread Population Movement.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "first-cell-change-missed",
    does: "The game stops on a day when only the cells that the searches start from change.",
          "탐색을 시작한 칸의 인구만 바뀌는 날에 이동이 없다고 보고 끝냅니다.",
    hint: "A day counts as soon as some union has two cells. If you look for a changed cell, look at the first one too.",
          "두 칸 이상인 연합이 하나라도 있으면 그날을 셉니다. 값이 바뀌었는지로 판단한다면 시작 칸도 확인하세요." }
    list.variant(|rules| rules.notices_first = false);
    mistake! { list, "touching-unions-merge",
    does: "Two unions that touch are merged, although the border between them is closed.",
          "사이의 국경이 닫혀 있는데도 맞닿은 두 연합을 하나로 합칩니다.",
    hint: "Do not flood over the cells that have some open border: test the difference at every step of the search.",
          "국경이 열린 칸을 표시해 두고 그 표시를 따라 탐색하면 안 됩니다. 한 칸 옮길 때마다 인구 차이를 확인하세요." }
    list.variant(|rules| rules.joins_touching = true);
    mistake! { list, "counts-unions",
    does: "Each union is counted as a day.",
          "연합 하나마다 하루로 셉니다.",
    hint: "Add 1 after the whole board has been searched, however many unions it had.",
          "연합이 몇 개든 땅 전체를 탐색한 뒤에 1만 더하세요." }
    list.variant(|rules| rules.counts = |unions| unions as i64);
    mistake! { list, "compares-with-first-cell",
    does: "A neighbour is compared with the cell that the search started from.",
          "이웃 칸의 인구를 탐색을 시작한 칸과 비교합니다.",
    hint: "Compare it with the cell just taken from the queue.",
          "방금 큐에서 꺼낸 칸과 비교하세요." }
    list.variant(|rules| rules.compares_with_first = true);
    mistake! { list, "moves-twice-a-day",
    does: "A cell that has already been averaged joins another union on the same day.",
          "이미 평균을 낸 칸이 같은 날 다른 연합에 또 들어갑니다.",
    hint: "Clear the visited marks once a day, and neither start from a visited cell nor step onto one.",
          "방문 표시는 하루에 한 번만 지우고, 방문한 칸에서는 탐색을 시작하지도, 그 칸으로 들어가지도 마세요." }
    for (starts, joins) in [(true, true), (true, false), (false, true)] {
        list.variant(move |rules| (rules.starts_again, rules.joins_again) = (starts, joins));
    }
    mistake! { list, "range-end-excluded",
    does: "A difference of exactly L or exactly R leaves the border closed.",
          "인구 차이가 정확히 L이거나 R일 때 국경을 열지 않습니다.",
    hint: "Both ends are included: L <= difference <= R.",
          "양 끝을 포함합니다. L <= 차이 <= R로 비교하세요." }
    for slack in [[1, 0], [0, -1], [1, -1]] {
        list.variant(move |rules| rules.slack = slack);
    }
    mistake! { list, "signed-difference",
    does: "The difference is taken with its sign, so a search only goes uphill or only downhill.",
          "인구 차이에 절댓값을 씌우지 않아 한쪽이 더 클 때만 국경이 열립니다.",
    hint: "Compare the absolute value of the difference with L and R.",
          "차이의 절댓값을 L, R과 비교하세요." }
    list.variant(|rules| rules.difference = |by| by);
    list.variant(|rules| rules.difference = |by| -by);
    mistake! { list, "average-rounded",
    does: "The average is rounded to the nearest whole number.",
          "평균을 반올림합니다.",
    hint: "Divide whole numbers, and drop the remainder.",
          "정수 나눗셈으로 소수점 아래를 버리세요." }
    list.variant(|rules| rules.share = |total, cells| (2 * total + cells) / (2 * cells));
    // Python's `round`.
    list.variant(|rules| {
        rules.share = |total, cells| (f64::from(total) / f64::from(cells)).round_ties_even() as i32
    });
    mistake! { list, "last-day-counted",
    does: "The day on which no border opens is counted too.",
          "국경이 하나도 열리지 않은 마지막 날까지 셉니다.",
    hint: "Leave the loop before adding the day.",
          "날짜를 더하기 전에 반복문을 빠져나오세요." }
    list.variant(|rules| rules.last_morning = 1);
    mistake! { list, "searches-right-and-down",
    does: "A search only goes right and down, and so splits a union that bends back.",
          "오른쪽과 아래쪽으로만 탐색해서, 왼쪽이나 위쪽으로 꺾인 연합을 쪼갭니다.",
    hint: "Two directions are enough to find every border, but a search needs all four.",
          "국경을 찾는 데는 두 방향이면 되지만, 연합을 탐색할 때는 네 방향을 모두 봐야 합니다." }
    list.variant(|rules| rules.ways = &[Dir::Right, Dir::Down]);

    list.nudge(|rules| rules.slack = [0, 1]);
    // With L = 1 this unites equal neighbours.
    list.nudge(|rules| rules.slack = [-1, 0]);
    list.nudge(|rules| rules.share = |total, cells| (total - 1) / cells);
    list.nudge(|rules| rules.ways = &[Dir::Right, Dir::Down, Dir::Left]);
    list.nudge(|rules| rules.ways = &[Dir::Up, Dir::Right, Dir::Down]);
}
