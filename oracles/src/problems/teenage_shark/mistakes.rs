//! The ways in which people misread Teenage Shark.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "first-fish-not-counted",
    does: "The fish on the top-left cell is left out of the score.",
          "왼쪽 위 칸에서 처음 먹은 물고기를 점수에 넣지 않습니다.",
    hint: "Begin the search with that fish's number as the score, and not with 0.",
          "탐색을 0점이 아니라 그 물고기의 번호에서 시작하세요." }
    list.variant(|rules| rules.counts_first = false);
    mistake! { list, "ending-not-recorded",
    does: "The best score is updated on only some of the ways in which a game ends.",
          "게임이 끝나는 경우 중 일부에서만 최댓값을 갱신합니다.",
    hint: "A game ends when the shark faces the edge, and also when only empty cells lie ahead. Update the best score after every meal.",
          "상어가 경계를 마주할 때도, 앞에 빈칸만 있을 때도 게임이 끝납니다. 물고기를 먹을 때마다 최댓값을 갱신하세요." }
    list.variant(|rules| rules.records = |ahead, _| ahead == 0);
    list.variant(|rules| rules.records = |ahead, _| ahead < 3);
    list.variant(|rules| rules.records = |_, empties| empties > 0);
    mistake! { list, "stops-at-empty-cell",
    does: "The shark cannot pass an empty cell.",
          "상어가 빈칸을 지나가지 못합니다.",
    hint: "The shark cannot stop on an empty cell, but it may cross one: `continue` there, and `break` only at the edge.",
          "빈칸에는 멈출 수 없을 뿐 지나갈 수는 있습니다. 빈칸에서는 `continue`하고 경계에서만 `break`하세요." }
    list.variant(|rules| rules.empty_cell = EmptyCell::Barrier);
    mistake! { list, "lands-on-empty-cell",
    does: "The shark may stop on an empty cell, and play on from there.",
          "상어가 빈칸에 멈췄다가 거기서 계속 움직일 수 있습니다.",
    hint: "The shark only goes to a cell that holds a fish. Without one ahead, the game is over.",
          "상어는 물고기가 있는 칸으로만 갑니다. 앞에 물고기가 없으면 끝입니다." }
    list.variant(|rules| rules.empty_cell = EmptyCell::Landing);
    mistake! { list, "short-reach",
    does: "The shark never goes three cells.",
          "상어가 세 칸 떨어진 곳으로는 가지 않습니다.",
    hint: "From one edge the shark can reach the other. Try the distances 1, 2 and 3.",
          "상어는 한쪽 끝에서 반대쪽 끝까지 갈 수 있습니다. 1, 2, 3칸을 모두 시도하세요." }
    list.variant(|rules| rules.reach = 2);
    list.variant(|rules| rules.reach = 1);
    mistake! { list, "nearest-fish-only",
    does: "The shark always eats the nearest fish ahead.",
          "상어가 항상 앞의 가장 가까운 물고기만 먹습니다.",
    hint: "The shark may pass over fish without eating them. Search on from every fish in its line.",
          "상어는 물고기를 먹지 않고 지나갈 수 있습니다. 같은 방향에 있는 물고기를 모두 시도하세요." }
    list.variant(|rules| rules.passes_fish = false);
    mistake! { list, "turn-not-kept",
    does: "A fish that turns to find its way keeps its old direction.",
          "물고기가 방향을 돌려 움직인 뒤에도 원래 방향을 유지합니다.",
    hint: "Store the direction in which the fish moved. It needs it next round, and the shark takes it over.",
          "실제로 움직인 방향을 저장하세요. 다음 이동에도 쓰이고 상어도 그 방향을 물려받습니다." }
    list.variant(|rules| rules.keeps_turn = false);
    mistake! { list, "turns-clockwise",
    does: "A blocked fish turns clockwise.",
          "막힌 물고기가 시계 방향으로 돕니다.",
    hint: "The directions 1 to 8 already run counter-clockwise, so a turn adds 1, and 8 is followed by 1.",
          "방향 1~8이 이미 반시계 순서입니다. 한 번 돌 때 1을 더하고, 8 다음은 1입니다." }
    list.variant(|rules| rules.turn = 1);
    mistake! { list, "directions-traded",
    does: "Two fish that trade places also trade directions.",
          "두 물고기가 자리를 바꿀 때 방향도 서로 바뀝니다.",
    hint: "A direction belongs to the fish, and not to the cell. Move it along with the number.",
          "방향은 칸이 아니라 물고기의 것입니다. 번호와 함께 옮기세요." }
    list.variant(|rules| rules.trades_directions = true);
    mistake! { list, "empty-cell-closed",
    does: "Fish cannot enter an empty cell, which is one that the shark has left.",
          "상어가 떠나서 비어 있는 칸에 물고기가 들어가지 못합니다.",
    hint: "Only the edge and the shark itself stop a fish. When the shark moves on, clear its mark from the old cell, and let fish enter empty cells.",
          "물고기를 막는 것은 경계와 상어뿐입니다. 상어가 이동하면 원래 칸의 표시를 지우고, 빈칸으로도 갈 수 있게 하세요." }
    list.variant(|rules| rules.enters_empty = false);
    mistake! { list, "moves-in-board-order",
    does: "The fish move in the order of their cells.",
          "물고기가 칸의 순서대로 움직입니다.",
    hint: "Go through the numbers 1 to 16, and look up where each fish is when its turn comes.",
          "번호 1부터 16까지 차례로, 그 물고기가 지금 어디 있는지 찾아서 옮기세요." }
    list.variant(|rules| rules.order = Order::Cells);
    list.variant(|rules| rules.order = Order::FirstCells);

    list.nudge(|rules| rules.tries = 0);
    list.nudge(|rules| rules.reach = 0);
    list.nudge(|rules| rules.records = |_, _| false);
}
