//! The ways in which people misread Shark Middle School.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "rainbows-stay-visited",
    does: "A rainbow block counts only for the first group that reaches it.",
          "무지개 블록이 처음 닿은 그룹에만 들어갑니다.",
    hint: "After each search, clear the visited marks of its rainbow blocks.",
          "탐색이 끝날 때마다 무지개 블록의 방문 표시를 지우세요." }
    list.variant(|rules| rules.shares_rainbows = false);
    mistake! { list, "anchor-is-last-block",
    does: "Ties are broken by a group's last normal block.",
          "그룹의 마지막 일반 블록을 기준 블록으로 삼습니다.",
    hint: "The anchor is the first one in reading order. Scan forwards, and start no search from a visited block.",
          "기준 블록은 행과 열이 가장 작은 일반 블록입니다. 앞에서부터 훑고, 방문한 블록에서는 탐색을 다시 시작하지 마세요." }
    list.variant(|rules| rules.anchor = |group| group.last_normal);
    mistake! { list, "rainbow-anchor",
    does: "A rainbow block can be a group's anchor.",
          "무지개 블록도 기준 블록이 됩니다.",
    hint: "Choose the anchor among the normal blocks only.",
          "기준 블록은 일반 블록 중에서만 고르세요." }
    list.variant(|rules| {
        rules.anchor = |group| group.cells.iter().copied().fold(group.anchor, Pos::min)
    });
    mistake! { list, "lone-block-scores",
    does: "A lone block is removed as a group.",
          "블록 하나도 그룹으로 보고 없앱니다.",
    hint: "The game ends when the largest group has fewer than 2 blocks.",
          "가장 큰 그룹의 블록이 2개 미만이면 끝내세요." }
    list.variant(|rules| rules.least_blocks = 1);
    mistake! { list, "rainbow-count-misused",
    does: "Of two groups of one size, the one with more rainbow blocks is not preferred.",
          "크기가 같을 때 무지개 블록이 많은 그룹을 먼저 고르지 않습니다.",
    hint: "Compare blocks, rainbow blocks, anchor row and anchor column, and take the largest.",
          "블록 수, 무지개 블록 수, 기준 블록의 행, 열 순서로 비교해 가장 큰 것을 고르세요." }
    list.variant(|rules| rules.tie_break = |_, at| [0, at.row, at.col]);
    list.variant(|rules| rules.tie_break = |rainbows, at| [-rainbows, at.row, at.col]);
    mistake! { list, "anchor-order",
    does: "The last tie does not go to the largest row and then the largest column.",
          "마지막 동점에서 행이 큰 것, 그다음 열이 큰 것을 고르지 않습니다.",
    hint: "The anchor is the smallest within a group, but between groups the largest wins. In a forward scan, compare with >=.",
          "그룹 안에서는 가장 작은 칸이 기준이지만 그룹끼리는 기준이 큰 쪽이 이깁니다. 앞에서부터 훑는다면 >=로 비교하세요." }
    list.variant(|rules| rules.tie_break = |rainbows, at| [rainbows, -at.row, -at.col]);
    list.variant(|rules| rules.tie_break = |rainbows, at| [rainbows, at.row, -at.col]);
    list.variant(|rules| rules.tie_break = |rainbows, at| [rainbows, at.col, at.row]);
    mistake! { list, "black-blocks-fall",
    does: "Black blocks fall too.",
          "검은색 블록도 떨어집니다.",
    hint: "A black block stays where it is, even with nothing under it.",
          "검은색 블록은 아래가 비어 있어도 그 자리에 있습니다." }
    list.variant(|rules| rules.black_falls = true);
    mistake! { list, "falls-through-black",
    does: "Blocks fall past black blocks.",
          "블록이 검은색 블록을 통과해 떨어집니다.",
    hint: "A black block is a new floor for all above it.",
          "검은색 블록은 그 위에 있는 블록의 바닥 역할을 합니다." }
    list.variant(|rules| rules.black_stops = false);
    mistake! { list, "emptied-cell-is-block",
    does: "An emptied cell is taken for a rainbow block or a black one.",
          "비운 칸을 무지개 블록이나 검은색 블록으로 취급합니다.",
    hint: "0 and -1 are both taken: mark empty cells with another value, such as -2.",
          "0과 -1은 이미 쓰이는 값입니다. 빈칸은 -2 같은 다른 값으로 표시하세요." }
    for block in [RAINBOW, BLACK] {
        list.variant(move |rules| rules.emptied = block);
    }
    mistake! { list, "rainbows-alone-score",
    does: "Rainbow blocks alone make a group.",
          "무지개 블록만으로도 그룹이 됩니다.",
    hint: "Start a search from normal blocks only.",
          "탐색은 일반 블록에서만 시작하세요." }
    list.variant(|rules| rules.rainbows_alone = true);
    mistake! { list, "turns-clockwise",
    does: "The board turns clockwise.",
          "격자를 시계 방향으로 돌립니다.",
    hint: "Counted from 0, (r,c) goes to (N-1-c,r).",
          "0부터 세면 (r,c)는 (N-1-c,r)로 갑니다." }
    list.variant(|rules| rules.turn = Symmetry::CLOCKWISE);
    mistake! { list, "one-fall-missing",
    does: "The blocks fall only once in a round.",
          "중력이 한 차례에 한 번만 작용합니다.",
    hint: "They fall before the turn, and again after it.",
          "돌리기 전에 한 번, 돌린 뒤에 또 한 번 작용합니다." }
    for falls in [[true, false], [false, true]] {
        list.variant(move |rules| rules.falls = falls);
    }

    list.nudge(|rules| rules.longest_fall = 1);
    list.nudge(|rules| rules.least_blocks = 3);
    list.nudge(|rules| {
        rules.anchor = |group| {
            let cols = group.cells.iter().map(|cell| cell.col);
            Pos::new(group.anchor.row, cols.fold(group.anchor.col, i32::min))
        }
    });
}
