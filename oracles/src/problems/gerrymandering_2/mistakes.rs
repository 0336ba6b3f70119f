//! The ways in which people misread Gerrymandering 2.

use super::reference::{fewest, most};
use super::{Dir::*, *};

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "edge-plans-skipped",
    does: "Plans that touch an edge of the city are never tried.",
          "도시의 가장자리에 닿는 방법을 시도하지 않습니다.",
    hint: "A corner may lie on the edge. Counting from 0, the limits are x >= 0, y - d1 >= 0, y + d2 < N and x + d1 + d2 < N.",
          "꼭짓점은 가장자리에 있어도 됩니다. 0부터 센다면 조건은 x >= 0, y - d1 >= 0, y + d2 < N, x + d1 + d2 < N입니다." }
    for edges in [&[Up, Left][..], &[Up], &[Left], &[Right], &[Down]] {
        in_both_readings(list, move |rules| {
            for &edge in edges {
                rules.margins[edge as usize] = 1;
            }
        });
    }
    mistake! { list, "corner-outside",
    does: "Plans count although a corner is outside the city.",
          "꼭짓점이 도시 밖에 있는 방법도 셉니다.",
    hint: "Test all the corners. Counting from 1, x + d1 + d2 <= N, y - d1 >= 1 and y + d2 <= N.",
          "꼭짓점을 모두 검사하세요. 1부터 센다면 x + d1 + d2 <= N, y - d1 >= 1, y + d2 <= N입니다." }
    for (edge, beyond) in [(Down, SIDE.max), (Down, 1), (Right, 1), (Left, 1)] {
        in_both_readings(list, move |rules| rules.margins[edge as usize] = -beyond);
    }
    mistake! { list, "overlap-falls-to-5",
    does: "Beside a long, thin district 5, cells in the ranges of two districts are counted with district 5.",
          "5번 선거구가 가늘고 길 때, 두 선거구의 범위에 모두 드는 칸을 5번으로 셉니다.",
    hint: "A later range paints over an earlier one, so a scan that stops where the label changes stops too soon. Scan up to the outline.",
          "나중에 칠한 범위가 앞의 것을 덮어써서, 번호가 바뀔 때까지만 훑으면 너무 일찍 멈춥니다. 경계선을 만날 때까지 훑으세요." }
    for overlap in [Overlap::PaintedUpwards, Overlap::PaintedDownwards] {
        list.variant(move |rules| rules.overlap = overlap);
    }
    mistake! { list, "border-line-misplaced",
    does: "The cells in line with a corner go to the wrong district.",
          "꼭짓점에서 바깥으로 곧게 이어지는 칸들을 다른 선거구에 넣습니다.",
    hint: "Check each < and <=. The cells above the top corner are district 1's, right of the right one 2's, left of the left one 3's, and below the bottom one 4's.",
          "<와 <=를 하나씩 확인하세요. 위 꼭짓점의 위쪽은 1번, 오른쪽 꼭짓점의 오른쪽은 2번, 왼쪽 꼭짓점의 왼쪽은 3번, 아래 꼭짓점의 아래쪽은 4번입니다." }
    for corner in 0..4 {
        for is_taken in [true, false] {
            in_both_readings(list, move |rules| {
                rules.owner_has_line[corner] = false;
                rules.neighbour_has_line[corner] = is_taken;
            });
        }
        list.variant(move |rules| rules.neighbour_has_line[corner] = true);
    }
    mistake! { list, "inside-not-filled",
    does: "District 5 is only the outline.",
          "경계선만 5번 선거구로 칩니다.",
    hint: "The cells inside the outline belong to district 5 too.",
          "경계선 안쪽의 칸도 5번 선거구입니다." }
    list.variant(|rules| (rules.fills_inside, rules.overlap) = (false, Overlap::LowerNumber));
    mistake! { list, "fill-leaks-at-tips",
    does: "In the rows of the top and the bottom corner, district 5 runs on to the right edge.",
          "위 꼭짓점과 아래 꼭짓점의 행에서 5번 선거구가 오른쪽 끝까지 번집니다.",
    hint: "Those two rows have only one cell of the outline. Fill only the rows between them.",
          "그 두 행에는 경계선이 한 칸뿐입니다. 그 사이의 행만 채우세요." }
    in_both_readings(list, |rules| rules.tips_leak = true);
    mistake! { list, "district-5-left-out",
    does: "District 5 is left out of the largest or the smallest population.",
          "인구의 최댓값이나 최솟값을 구할 때 5번 선거구를 빠뜨립니다.",
    hint: "Compare all five districts.",
          "다섯 선거구를 모두 비교하세요." }
    let scores: [fn(Totals) -> i32; 3] = [
        |it| most(&it[..4]) - fewest(&it[..4]),
        |it| most(&it[..4]) - fewest(&it),
        |it| most(&it) - fewest(&it[..4]),
    ];
    for score in scores {
        in_both_readings(list, move |rules| rules.score = score);
    }
    mistake! { list, "district-0-counted",
    does: "The smallest population is always 0.",
          "인구의 최솟값이 항상 0이 됩니다.",
    hint: "If the sums are kept at indices 1 to 5, leave index 0 out of the minimum.",
          "합을 1번부터 5번 칸에 둔다면, 최솟값을 구할 때 0번 칸을 빼세요." }
    in_both_readings(list, |rules| rules.score = |it| most(&it));

    list.nudge(|rules| rules.score = |it| reference::spread(it) + 1);
}

/// Both usual readings of the overlap are right on every input that is tested. With a mistake,
/// another plan may win, and then they differ.
fn in_both_readings(
    list: &mut Mistakes<Rules>,
    patch: impl Fn(&mut Rules) + Copy + Send + Sync + 'static,
) {
    list.variant(patch);
    list.variant(both(patch, |rules: &mut Rules| {
        rules.overlap = Overlap::LowerNumber;
    }));
}
