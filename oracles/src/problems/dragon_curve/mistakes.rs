//! The ways in which people misread Dragon Curve.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "position-not-advanced",
    does: "Every step is taken from the start point.",
          "모든 선분을 시작점에서부터 긋습니다.",
    hint: "Keep the current point, and move it with each direction of the list.",
          "현재 위치를 두고, 방향을 하나 읽을 때마다 그 위치를 옮기세요." }
    list.variant(|rules| rules.advances = false);
    mistake! { list, "generations-capped",
    does: "Curves stop growing before generation 10.",
          "커브를 10세대까지 만들지 못하고 도중에 멈춥니다.",
    hint: "g goes up to 10, which is 1024 steps. Build each generation from the one before it.",
          "g는 10까지이고, 그때 선분은 1024개입니다. 각 세대를 이전 세대로부터 만드세요." }
    list.variant(|rules| rules.generations = |generation| generation.min(3));
    list.variant(|rules| rules.generations = |generation| generation.min(9));
    mistake! { list, "generation-off-by-one",
    does: "Each curve is built one generation too far, or one too short.",
          "커브를 한 세대 더 만들거나 덜 만듭니다.",
    hint: "Generation 0 is one step, and the list is doubled exactly g times.",
          "0세대는 선분 하나이고, 방향 목록을 정확히 g번 두 배로 늘립니다." }
    list.variant(|rules| rules.generations = |generation| generation.saturating_sub(1));
    list.variant(|rules| rules.generations = |generation| generation + 1);
    mistake! { list, "last-squares-lost",
    does: "The squares that touch x = 100 or y = 100 are not counted.",
          "x = 100이나 y = 100에 닿는 정사각형을 세지 않습니다.",
    hint: "There are 101 by 101 points, and a square's top-left corner runs from 0 to 99.",
          "점은 101×101개이고, 정사각형의 왼쪽 위 꼭짓점은 0부터 99까지입니다." }
    for (row, col) in [(98, 98), (98, 99), (99, 98)] {
        list.variant(move |rules| rules.last_corner = Pos::new(row, col));
    }
    mistake! { list, "x-as-row",
    does: "x is taken for the row, and y for the column.",
          "x를 행으로, y를 열로 읽습니다.",
    hint: "x is the column: directions 0 and 2 change the first number of a line.",
          "x는 열입니다. 방향 0과 2는 각 줄의 첫 번째 수를 바꿉니다." }
    list.variant(|rules| rules.start = |start| Pos::new(start.col, start.row));
    mistake! { list, "y-grows-upwards",
    does: "Direction 1 raises y, and direction 3 lowers it.",
          "방향 1에서 y를 늘리고, 방향 3에서 y를 줄입니다.",
    hint: "y grows downwards, so direction 1 (up) is y - 1.",
          "y는 아래로 갈수록 커지므로, 방향 1(위)은 y - 1입니다." }
    list.variant(|rules| rules.headings.swap(1, 3));
    mistake! { list, "copy-not-reversed",
    does: "The turned directions are appended in their old order.",
          "돌린 방향들을 뒤집지 않고 원래 순서대로 붙입니다.",
    hint: "The copy is walked from the last point back, so read the list from its end.",
          "복사본은 끝점에서부터 거꾸로 따라가므로, 방향 목록을 뒤에서부터 읽으세요." }
    list.variant(|rules| rules.reverses = false);
    mistake! { list, "turns-the-wrong-way",
    does: "The copy's directions are turned by -1.",
          "복사본의 방향에 1을 더하지 않고 뺍니다.",
    hint: "The copy turns clockwise but is walked backwards, so each direction becomes (d + 1) % 4.",
          "시계 방향으로 돌린 복사본을 거꾸로 따라가므로, 각 방향은 (d + 1) % 4가 됩니다." }
    list.variant(|rules| rules.turn = 3);
    mistake! { list, "end-point-unmarked",
    does: "A curve's first or last point is not marked.",
          "커브의 시작점이나 끝점을 표시하지 않습니다.",
    hint: "A curve has one point more than steps: mark the start, and then the end of every step.",
          "점은 선분보다 하나 많습니다. 시작점을 표시한 뒤, 선분마다 도착한 점을 표시하세요." }
    list.variant(|rules| rules.marks_first = false);
    list.variant(|rules| rules.marks_last = false);
    mistake! { list, "sides-required",
    does: "A square counts only if curves run along its four sides.",
          "네 변이 모두 그려진 정사각형만 셉니다.",
    hint: "Only the four corners matter.",
          "네 꼭짓점만 보면 됩니다." }
    list.variant(|rules| rules.counts = is_outlined);
    mistake! { list, "one-curve-required",
    does: "A square counts only if one curve has all four corners.",
          "네 꼭짓점이 한 커브에 속한 정사각형만 셉니다.",
    hint: "Mark all the curves on one board, and count once, at the end.",
          "모든 커브를 한 배열에 표시하고, 마지막에 한 번만 세세요." }
    list.variant(|rules| {
        rules.counts = |corners| corners.iter().fold(!0, |all, it| all & it.curves) != 0;
    });
    mistake! { list, "visits-summed",
    does: "Visits are counted, and a point that is visited twice spoils the test of a square.",
          "방문 횟수를 세기 때문에, 두 번 지난 점이 있으면 정사각형 판정이 틀어집니다.",
    hint: "Set a point to 1 and do not add to it: a curve meets itself and others.",
          "점에 1을 더하지 말고 1을 대입하세요. 커브는 자신이나 다른 커브와 만납니다." }
    list.variant(|rules| rules.counts = |corners| corners.iter().all(|it| it.visits == 1));
    list.variant(|rules| rules.counts = |corners| visits(corners) == 4);

    list.nudge(|rules| rules.headings.rotate_left(1));
    list.nudge(|rules| rules.counts = |_| true);
}

fn visits(corners: [Point; 4]) -> u32 {
    corners.iter().map(|it| u32::from(it.visits)).sum()
}
