//! The ways in which people misread Goodbye, Heater!

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "corners-cool-twice",
    does: "The four corners lose 2 degrees.",
          "네 모서리 칸이 2도씩 내려갑니다.",
    hint: "A loop over the rows and one over the columns both visit the corners. Leave them out of one.",
          "행을 도는 반복문과 열을 도는 반복문이 모서리를 두 번 지납니다. 한쪽에서는 빼세요." }
    list.variant(|rules| rules.corner_loss = 2);
    mistake! { list, "warms-once-per-route",
    does: "A cell is warmed once for each route that reaches it.",
          "바람이 닿는 길의 수만큼 칸을 여러 번 데웁니다.",
    hint: "Mark the cells that this heater has warmed.",
          "그 온풍기가 이미 데운 칸을 표시해 두세요." }
    list.variant(|rules| rules.warms_per_route = true);
    mistake! { list, "heaters-share-visited",
    does: "A cell that one heater has warmed is skipped by the next.",
          "한 온풍기가 데운 칸을 다음 온풍기가 건너뜁니다.",
    hint: "Clear the visited marks for each heater.",
          "방문 표시는 온풍기마다 새로 만드세요." }
    list.variant(|rules| rules.shares_visited = true);
    mistake! { list, "diagonal-order",
    does: "The wind may take a diagonal by going forward first.",
          "바람이 대각선 칸으로 갈 때 옆이 아니라 앞으로 먼저 갑니다.",
    hint: "Test the wall beside the cell, and then the wall in front of that neighbour.",
          "옆 칸과의 벽을 먼저 확인하고, 그 옆 칸의 앞쪽 벽을 확인하세요." }
    list.variant(|rules| rules.diagonals = [false, true]);
    list.variant(|rules| rules.diagonals = [true, true]);
    mistake! { list, "wind-misses-a-wall",
    does: "For heaters of one direction, one of the wind's wall tests is missing.",
          "한 방향의 온풍기에서 바람의 벽 검사 하나가 빠져 있습니다.",
    hint: "Each direction has five tests: one straight on, and two for each diagonal. The replay shows which wall is crossed.",
          "방향마다 검사가 다섯 번 필요합니다. 직진에 한 번, 두 대각선에 두 번씩입니다. 어느 벽을 넘는지는 리플레이에서 볼 수 있습니다." }
    for dir in HEADINGS {
        let diagonal = Hand::BOTH.map(|hand| [Leg::Sideways(hand), Leg::AfterSideways(hand)]);
        for &leg in diagonal.as_flattened().iter().chain(&[Leg::Straight]) {
            list.variant(move |rules| rules.blind = Some((dir, leg)));
        }
    }
    mistake! { list, "wall-has-one-side",
    does: "A wall blocks only from the cell that the input names.",
          "벽을 입력에 적힌 칸 쪽에서만 검사합니다.",
    hint: "Record each wall for both of its cells.",
          "벽은 양쪽 칸 모두에 기록하세요." }
    list.variant(|rules| rules.walls_two_sided = false);
    mistake! { list, "one-wall-per-cell",
    does: "A cell's second wall replaces its first.",
          "한 칸의 두 번째 벽이 첫 번째 벽을 덮어씁니다.",
    hint: "A cell may have a wall above it and one to its right. Keep a flag for each side.",
          "한 칸에 위쪽 벽과 오른쪽 벽이 함께 있을 수 있습니다. 방향마다 따로 저장하세요." }
    list.variant(|rules| rules.one_wall_per_cell = true);
    mistake! { list, "wall-below",
    does: "A wall with t = 0 is put below its cell.",
          "t = 0인 벽을 그 칸의 아래쪽에 세웁니다.",
    hint: "It lies between (x,y) and (x-1,y).",
          "그 벽은 (x,y)와 (x-1,y) 사이에 있습니다." }
    list.variant(|rules| rules.first_kind = Dir::Down);
    mistake! { list, "heater-numbers",
    does: "The heaters' numbers stand for other directions.",
          "온풍기 번호를 다른 방향으로 읽습니다.",
    hint: "Here 1 is right, 2 left, 3 up and 4 down.",
          "이 문제에서는 1이 오른쪽, 2가 왼쪽, 3이 위쪽, 4가 아래쪽입니다." }
    list.variant(|rules| rules.headings = [Dir::Right, Dir::Left, Dir::Down, Dir::Up]);
    list.variant(|rules| rules.headings = [Dir::Up, Dir::Down, Dir::Right, Dir::Left]);
    mistake! { list, "mixes-in-place",
    does: "Mixing uses temperatures that have already changed in this round.",
          "이미 조절된 온도로 다음 칸의 조절량을 계산합니다.",
    hint: "Add up the changes in a second array, and apply them at the end.",
          "변화량은 별도의 배열에 모았다가 마지막에 더하세요." }
    list.variant(|rules| rules.mixes_in_place = true);
    mistake! { list, "mixes-twice",
    does: "Each pair of cells is mixed twice, once from each side.",
          "두 칸 사이의 조절을 양쪽에서 한 번씩, 두 번 합니다.",
    hint: "Handle a pair only from its warmer cell, or look only right and down.",
          "온도가 높은 칸에서만 처리하거나, 오른쪽과 아래쪽만 보세요." }
    list.variant(|rules| rules.mixings = 2);
    mistake! { list, "mixes-through-walls",
    does: "The air mixes through walls.",
          "벽을 사이에 둔 칸끼리도 온도를 조절합니다.",
    hint: "Walls stop the mixing as well as the wind.",
          "벽은 바람뿐 아니라 온도 조절도 막습니다." }
    list.variant(|rules| rules.mixes_through_walls = true);
    mistake! { list, "negative-difference-floored",
    does: "A negative difference is rounded away from 0, so a degree too many moves.",
          "음수인 온도 차를 내림해서 1도가 더 옮겨 갑니다.",
    hint: "In Python, -1 // 4 is -1. Divide the absolute difference.",
          "파이썬에서 -1 // 4는 -1입니다. 온도 차의 절댓값을 나누세요." }
    list.variant(|rules| rules.flow = |difference| difference.div_euclid(4));
    list.variant(|rules| rules.flow = |difference| -(-difference).div_euclid(4));
    mistake! { list, "cools-below-zero",
    does: "Cells on the rim cool below 0.",
          "가장자리 칸의 온도가 0 아래로 내려갑니다.",
    hint: "Only a cell at 1 or more loses a degree.",
          "온도가 1 이상인 칸만 내려갑니다." }
    list.variant(|rules| rules.coldest = i32::MIN);
    mistake! { list, "reads-before-cooling",
    does: "The watched cells are read before the rim cools.",
          "가장자리가 식기 전에 온도를 조사합니다.",
    hint: "Reading is the last thing in a round.",
          "조사는 라운드의 맨 마지막에 합니다." }
    list.variant(|rules| rules.reads_before_cooling = true);
    mistake! { list, "round-limit",
    does: "Round 100 is not played, or a test that does not end prints 100.",
          "100라운드를 하지 않거나, 끝나지 않았을 때 100을 출력합니다.",
    hint: "A test that ends in round 100 prints 100, and one that has not ended by then prints 101.",
          "100라운드에 끝나면 100이고, 그때까지 끝나지 않으면 101입니다." }
    list.variant(|rules| rules.last_round = ROUNDS - 1);
    list.variant(|rules| rules.gives_up_with = ROUNDS);
}
