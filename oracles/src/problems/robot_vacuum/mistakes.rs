//! The ways in which people misread Robot Vacuum.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "looks-before-turning",
    does: "The robot looks straight ahead before its first left turn.",
          "왼쪽으로 돌기 전에 정면을 먼저 봅니다.",
    hint: "Turn first, then look: the order is left, behind, right, and only then ahead.",
          "먼저 돌고 나서 앞 칸을 보세요. 순서는 왼쪽, 뒤, 오른쪽이고 정면이 마지막입니다." }
    list.variant(|rules| rules.turns_before_looking = 0);
    list.variant(|rules| (rules.turns_before_looking, rules.turns_after_advance) = (0, 1));
    mistake! { list, "advances-onto-clean",
    does: "After a turn the robot advances even onto a clean cell.",
          "회전한 뒤 앞 칸이 이미 청소한 칸이어도 전진합니다.",
    hint: "Advance only if the cell ahead is dirty. Otherwise stay, and turn again.",
          "앞 칸이 청소하지 않은 칸일 때만 전진하세요. 아니면 제자리에서 다시 돌아야 합니다." }
    list.variant(|rules| rules.enters = |floor| floor != Wall);
    mistake! { list, "advances-into-wall",
    does: "After a turn the robot advances even into a wall.",
          "회전한 뒤 앞 칸이 벽이어도 전진합니다.",
    hint: "Test the cell ahead before you change the position: it must be floor, and dirty.",
          "위치를 바꾸기 전에 앞 칸을 검사하세요. 벽이 아니고 아직 청소하지 않은 칸이어야 합니다." }
    list.variant(|rules| rules.enters = |_| true);
    list.variant(|rules| rules.enters = |floor| floor != Clean);
    list.variant(|rules| {
        rules.enters = |floor| floor != Clean;
        rules.cleans = |floor| floor != Clean;
    });
    mistake! { list, "retries-without-turning",
    does: "When the cell on the left is not dirty, the robot looks at it again without turning.",
          "왼쪽 칸으로 갈 수 없을 때 회전하지 않고 같은 칸을 다시 봅니다.",
    hint: "Store the new heading after every turn, also when the robot does not advance.",
          "전진하지 못하더라도 회전할 때마다 방향을 갱신하세요." }
    list.variant(|rules| rules.turns_between_looks = 0);
    list.variant(|rules| rules.sees_dirt = sees_dirt_after_one_turn);
    mistake! { list, "turns-right",
    does: "The robot turns right instead of left.",
          "왼쪽이 아니라 오른쪽으로 돕니다.",
    hint: "The headings 0 to 3 run clockwise, so a left turn is (d + 3) % 4.",
          "방향 0~3은 시계 방향 순서이므로 왼쪽 회전은 (d + 3) % 4입니다." }
    list.variant(turn_right);
    mistake! { list, "headings-counter-clockwise",
    does: "The headings 0 to 3 are taken to run counter-clockwise.",
          "방향 0~3을 반시계 방향 순서로 해석합니다.",
    hint: "Check the direction table: 0 is row - 1, 1 is column + 1, 2 is row + 1, 3 is column - 1.",
          "방향 배열을 확인하세요. 0은 행 - 1, 1은 열 + 1, 2는 행 + 1, 3은 열 - 1입니다." }
    list.variant(|rules| rules.headings = [Up, Left, Down, Right]);
    list.variant(both(turn_right, |rules| {
        rules.headings = [Up, Left, Down, Right]
    }));
    list.variant(both(turn_right, |rules| {
        rules.headings = [Left, Down, Right, Up]
    }));
    mistake! { list, "reverse-flips-heading",
    does: "The robot turns round when it reverses.",
          "후진할 때 바라보는 방향까지 뒤집습니다.",
    hint: "Use the opposite direction only to find the cell behind, and leave d as it is.",
          "반대 방향은 뒤 칸을 구할 때만 쓰고 d는 그대로 두세요." }
    list.variant(|rules| rules.after_reverse = Dir::opposite);
    mistake! { list, "clean-blocks-reverse",
    does: "A clean cell stops the robot from reversing, as a wall does.",
          "청소한 칸을 벽처럼 취급해 후진하지 못합니다.",
    hint: "Mark clean cells with a value other than 1, and stop only at a real wall.",
          "청소한 칸은 1이 아닌 값으로 표시하고, 뒤가 진짜 벽일 때만 멈추세요." }
    list.variant(|rules| rules.blocks = |floor| floor != Dirty);
    mistake! { list, "cleans-all-reachable",
    does: "The search goes on after the robot has stopped, and counts all the floor in reach.",
          "로봇이 멈춘 뒤에도 탐색을 이어 가서 닿을 수 있는 칸을 모두 셉니다.",
    hint: "The robot takes one path. Return right after the recursive call, and try no other direction.",
          "로봇의 경로는 하나입니다. 재귀 호출이 끝나면 다른 방향을 보지 말고 바로 return하세요." }
    list.variant(|rules| rules.after_stop = flood);
    mistake! { list, "counts-cell-again",
    does: "A clean cell is counted again when the robot reverses onto it.",
          "후진해서 들어간 칸을 또 셉니다.",
    hint: "Add to the count only if the cell is still dirty.",
          "아직 청소하지 않은 칸일 때만 개수를 늘리세요." }
    list.variant(|rules| rules.cleans = |floor| floor != Wall);

    list.nudge(|rules| rules.sees_dirt = |_, _| false);
    list.nudge(|rules| rules.turns_before_looking = 2);
    list.nudge(|rules| rules.turns_after_advance = 1);
    list.nudge(|rules| rules.after_reverse = Dir::clockwise);
    list.nudge(|rules| rules.blocks = |_| false);
}

fn turn_right(rules: &mut Rules) {
    rules.turn = Dir::clockwise;
}

fn sees_dirt_after_one_turn(room: &State, rules: &Rules) -> bool {
    beside(room, (rules.turn)(room.heading)) == Dirty
}

/// Cleans all the dirt that is joined to a clean cell.
fn flood(room: &mut State) {
    let mut reached: Vec<Pos> = room.floor.find(|&floor| floor == Clean).collect();
    while let Some(cell) = reached.pop() {
        for next in cell.neighbours() {
            if room.floor.get(next) == Some(&Dirty) {
                room.floor[next] = Clean;
                room.cleaned += 1;
                reached.push(next);
            }
        }
    }
}
