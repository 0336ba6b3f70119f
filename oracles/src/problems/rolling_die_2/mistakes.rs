//! The ways in which people misread Rolling a Die 2.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "heading-modulo-n",
    does: "The heading's number is taken modulo N, which is right only on a map of 4 rows.",
          "방향 번호를 4가 아니라 N으로 나눈 나머지로 계산해서, 행이 4개인 지도에서만 맞습니다.",
    hint: "There are four headings on any map. Write % 4 in the reversal and in both turns.",
          "지도의 크기와 상관없이 방향은 네 개입니다. 반대로 바꿀 때와 회전할 때 모두 % 4를 쓰세요." }
    let [four, rows]: [fn(i32) -> i32; 2] = [|_| 4, |rows| rows];
    for headings in [RULES.headings, Dir::ALL] {
        for modulus in [[four, rows], [rows, four], [rows, rows]] {
            list.variant(move |rules| (rules.headings, rules.modulus) = (headings, modulus));
        }
    }
    mistake! { list, "rings-out-of-step",
    does: "The die is kept as two rings of faces, and a roll updates only one of their two shared faces.",
          "주사위를 가로와 세로 두 고리로 저장하고, 구른 뒤 두 고리가 공유하는 두 면 중 하나만 맞춥니다.",
    hint: "The top and the bottom are in both rings. Copy both to the other ring after every roll.",
          "윗면과 바닥 면은 두 고리에 모두 들어 있습니다. 구를 때마다 두 면을 모두 다른 고리에 복사하세요." }
    list.variant(|rules| rules.rings.copies_top = false);
    for ring in [None, Some(Right), Some(Down)] {
        list.variant(move |Rules { rings, .. }| {
            (rings.copies_bottom, rings.read_from) = (false, ring)
        });
    }
    mistake! { list, "spin-lost",
    does: "The next bottom face is looked up from the present one alone, which loses the way that the die is turned.",
          "바닥 면만 기억하고 고정된 표로 다음 바닥 면을 정해서, 주사위가 돌아간 상태를 놓칩니다.",
    hint: "One bottom face allows four positions. Keep all six faces, and cycle four of them at each roll.",
          "바닥 면이 같아도 놓인 방향은 네 가지입니다. 여섯 면을 모두 저장하고 구를 때마다 네 면을 순환시키세요." }
    list.variant(|rules| rules.roll = |die, dir| die.rolled(dir).by_table(START.die, Down));
    list.variant(|rules| rules.roll = |die, dir| die.rolled(dir).by_table(START.die, Right));
    mistake! { list, "faces-misplaced",
    does: "The side faces start in the wrong places, or are cycled by another direction than the die moves in.",
          "옆면의 처음 배치가 틀렸거나, 주사위가 가는 방향과 다른 방향으로 면을 굴립니다.",
    hint: "From the start, a roll east puts 3 at the bottom, west 4, south 5 and north 2. Number the directions in one way everywhere.",
          "처음 상태에서 동쪽으로 구르면 3, 서쪽은 4, 남쪽은 5, 북쪽은 2가 바닥에 옵니다. 방향 번호는 어디서나 같게 쓰세요." }
    for sides in [[5, 3, 2, 4], [2, 4, 5, 3], [5, 4, 2, 3], [4, 5, 3, 2]] {
        list.variant(move |rules| rules.start.sides = sides);
    }
    // The moves are numbered clockwise, and the rolls east, west, north, south, or south before north.
    list.variant(|rules| rules.roll = |die, dir| die.rolled([Down, Right, Left, Up][dir as usize]));
    list.variant(|rules| rules.roll = |die, dir| die.rolled([Up, Right, Left, Down][dir as usize]));
    mistake! { list, "turns-wrong-way",
    does: "A turn leads to the wrong heading, as happens when the directions are not listed clockwise.",
          "회전한 뒤의 방향이 틀렸습니다. 방향 배열이 시계 방향 순서가 아니면 이렇게 됩니다.",
    hint: "List them as east, south, west, north. A larger bottom face takes the next, and a smaller one the previous.",
          "방향을 동, 남, 서, 북 순으로 두세요. 바닥 면이 더 크면 다음 방향, 더 작으면 이전 방향입니다." }
    list.variant(|rules| rules.quarters = |ordering| -(ordering as i32));
    mistake! { list, "reversal-half-done",
    does: "At an edge the die steps back, but its faces roll, or its next turn starts, from the old heading.",
          "가장자리에서 반대쪽으로 가기는 하지만, 면을 굴리거나 다음 방향을 정할 때 예전 방향을 씁니다.",
    hint: "Store the reversed heading first, and use it for the step, the faces and the turn.",
          "반대로 바꾼 방향을 먼저 저장하고, 이동과 면 굴리기와 회전에 모두 그 방향을 쓰세요." }
    for parts in [(false, true), (true, false), (false, false)] {
        list.variant(move |Rules { reversal, .. }| (reversal.faces_follow, reversal.lasts) = parts);
    }
    mistake! { list, "reversal-costs-a-move",
    does: "Reversing at an edge uses up a move.",
          "가장자리에서 방향을 반대로 바꾸는 데 이동 한 번을 씁니다.",
    hint: "Reverse and roll within one move. Each of the K moves enters a cell.",
          "방향을 바꾸고 같은 이동에서 바로 구르세요. K번의 이동 모두 새 칸에 도착합니다." }
    list.variant(|rules| rules.reversal.is_free = false);
    mistake! { list, "compares-wrong-face",
    does: "The cell is compared with the top face, or with the bottom face from before the roll.",
          "칸의 수를 윗면이나 구르기 전의 바닥 면과 비교합니다.",
    hint: "Roll first, and compare the face that then touches the map.",
          "먼저 구르고, 그때 지도에 닿아 있는 면과 비교하세요." }
    list.variant(|rules| rules.compared = |_, after| after.top);
    list.variant(|rules| rules.compared = |before, _| before.bottom);
    mistake! { list, "turns-when-equal",
    does: "The heading turns although the bottom face equals the cell's number.",
          "바닥 면과 칸의 수가 같을 때도 방향을 바꿉니다.",
    hint: "There are three cases: larger, smaller, and equal, which keeps the heading.",
          "클 때, 작을 때, 같을 때의 세 경우가 있고, 같으면 방향을 그대로 둡니다." }
    list.variant(|rules| rules.quarters = |ordering| ordering.then(Ordering::Less) as i32);
    list.variant(|rules| rules.quarters = |ordering| ordering.then(Ordering::Greater) as i32);
    mistake! { list, "region-scores-once",
    does: "A region scores in full only on the first visit.",
          "한 영역의 점수를 처음 들어갔을 때만 제대로 얻습니다.",
    hint: "Clear the visited marks before every search, or store each cell's score once and look it up.",
          "탐색할 때마다 방문 표시를 지우거나, 칸마다 점수를 미리 구해 두고 꺼내 쓰세요." }
    list.variant(|rules| rules.counted = |size, is_known| if is_known { 1 } else { size });
    list.variant(|rules| rules.counted = |size, is_known| if is_known { 0 } else { size });
    mistake! { list, "own-cell-miscounted",
    does: "The cell that the die is on is left out of its region, or counted twice.",
          "주사위가 놓인 칸을 영역의 크기에서 빠뜨리거나 두 번 셉니다.",
    hint: "Mark and count the cell that a search starts from, before looking at its neighbours.",
          "탐색을 시작하는 칸도 이웃을 보기 전에 방문 표시를 하고 개수에 넣으세요." }
    list.variant(|rules| rules.counted = |size, _| size - 1);
    // An unmarked start is found again from a neighbour, if it has one.
    list.variant(|rules| rules.counted = |size, _| size + usize::from(size > 1));
    list.variant(|rules| rules.counted = |size, _| size - usize::from(size == 1));

    list.nudge(|rules| rules.quarters = |_| 0);
    list.nudge(|rules| rules.roll = |die, dir| die.rolled(dir.opposite()));
    // A slip in one roll's cycle that the bottom does not show at once.
    list.nudge(|rules| rules.roll = |die, dir| die.rolled(dir).mirrored(dir));
}
