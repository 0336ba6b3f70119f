//! The ways in which people misread Array Operations.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "old-entries-remain",
    does: "Old entries stay behind the end of a line that became shorter.",
          "짧아진 줄의 뒤에 예전 값이 남습니다.",
    hint: "Set the whole old line to 0 before you write the new one.",
          "새 값을 쓰기 전에 예전 줄 전체를 0으로 지우세요." }
    list.variant(|rules| rules.clears = false);
    list.variant(|rules| (rules.clears, rules.shrinks) = (false, false));
    mistake! { list, "time-limit-off-by-one",
    does: "The last look comes after 99 operations, or after 101.",
          "연산을 99번 또는 101번 한 뒤에 마지막으로 확인합니다.",
    hint: "Seconds 0 to 100 count, both included. Only then is the answer -1.",
          "0초부터 100초까지 양 끝을 포함해 확인하고, 그래도 없을 때만 -1을 출력하세요." }
    for last in [LIMIT - 1, LIMIT + 1] {
        list.variant(move |rules| rules.last_second = last);
    }
    mistake! { list, "start-not-checked",
    does: "The array at the start is not looked at.",
          "처음 배열을 확인하지 않습니다.",
    hint: "Look at (r,c) before the first operation: the answer may be 0.",
          "첫 연산 전에 (r,c)를 확인하세요. 답이 0일 수도 있습니다." }
    list.variant(|rules| rules.first_second = 1);
    mistake! { list, "cell-outside-array",
    does: "Cell (r,c) is read while the array is smaller than that.",
          "배열이 (r,c)보다 작을 때도 그 칸을 읽습니다.",
    hint: "Compare r and c with the present rows and columns first.",
          "먼저 r과 c가 현재 행과 열의 수 안에 있는지 확인하세요." }
    list.variant(|rules| rules.checks_bounds = false);
    mistake! { list, "zeros-counted",
    does: "0 is counted like any other value.",
          "0도 다른 값처럼 셉니다.",
    hint: "Skip the zeros: they only fill the lines up.",
          "0은 빈자리를 채운 것뿐이니 건너뛰세요." }
    list.variant(|rules| rules.counts_zeros = true);
    mistake! { list, "stops-at-zero",
    does: "A line is read only up to its first 0.",
          "한 줄을 첫 번째 0까지만 읽습니다.",
    hint: "After the other operation, values can follow a 0. Use continue, not break.",
          "다른 방향의 연산 뒤에는 0 다음에도 값이 올 수 있습니다. break가 아니라 continue를 쓰세요." }
    list.variant(|rules| rules.stops_at_zero = true);
    mistake! { list, "sorted-by-value",
    does: "The pairs are ordered by value alone.",
          "값만으로 정렬합니다.",
    hint: "Order by the count first, and by value among equal counts.",
          "횟수를 먼저 비교하고, 횟수가 같을 때 값을 비교하세요." }
    list.variant(|rules| rules.key = |_, value| [value, 0]);
    mistake! { list, "ties-not-by-value",
    does: "Values with equal counts are not put in ascending order.",
          "횟수가 같은 값들을 오름차순으로 놓지 않습니다.",
    hint: "Sort by the pair (count, value), not by the count alone.",
          "횟수만이 아니라 (횟수, 값)을 기준으로 정렬하세요." }
    list.variant(|rules| rules.key = |count, _| [count, 0]);
    list.variant(|rules| rules.key = |count, value| [count, LIMIT - value]);
    mistake! { list, "count-before-value",
    does: "Each count is written before its value.",
          "횟수를 값보다 먼저 적습니다.",
    hint: "Sort by (count, value), but write the value first.",
          "정렬은 (횟수, 값)으로 하더라도 적을 때는 값이 먼저입니다." }
    list.variant(|rules| rules.count_first = true);
    mistake! { list, "square-takes-columns",
    does: "A square array gets operation C.",
          "행과 열의 수가 같을 때 C 연산을 합니다.",
    hint: "Operation R is for rows >= columns.",
          "행의 수 >= 열의 수이면 R 연산입니다." }
    list.variant(|rules| rules.picks_rows = |(rows, cols), _| rows > cols);
    mistake! { list, "operations-alternate",
    does: "Operations R and C simply take turns.",
          "R 연산과 C 연산을 무조건 번갈아 합니다.",
    hint: "Compare the rows and columns every second: the same operation may come twice.",
          "매초 행과 열의 수를 비교하세요. 같은 연산이 연달아 나올 수 있습니다." }
    list.variant(|rules| rules.picks_rows = |_, second| second % 2 == 1);
}
