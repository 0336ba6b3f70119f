//! The ways in which people misread Fishing King.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "bounce-wastes-step",
    does: "Turning round at a wall uses up a step.",
          "벽에서 방향을 바꿀 때 이동 횟수를 하나 씁니다.",
    hint: "Turn, and take that same step the new way. A shark that has stepped off the pool comes back by two cells.",
          "방향을 바꾼 뒤 그 한 칸도 새 방향으로 가야 합니다. 이미 격자 밖으로 나갔다면 두 칸을 되돌아오세요." }
    let wastes_step = |rules: &mut Rules| rules.turns_for_free = false;
    let twice_the_length = |rules: &mut Rules| rules.period = |pool, dir| 2 * pool.length(dir);
    list.variant(wastes_step);
    // Every step is taken. With the two wasted ones, a trip is then twice the length.
    list.variant(both(wastes_step, twice_the_length));
    mistake! { list, "meets-before-all-swim",
    does: "A shark fights one that has yet to swim away.",
          "아직 움직이지 않은 상어와 충돌을 처리합니다.",
    hint: "Move the sharks onto a second, empty grid: they meet only where they all end up.",
          "상어를 비어 있는 새 격자로 옮기세요. 충돌은 모두 움직인 뒤의 위치에서만 일어납니다." }
    list.variant(|rules| rules.waits_for_all = false);
    list.variant(|rules| (rules.waits_for_all, rules.row_by_row) = (false, true));
    mistake! { list, "wrong-period",
    does: "The speed is reduced by the wrong period.",
          "속력을 잘못된 주기로 나눈 나머지를 씁니다.",
    hint: "A shark is back, facing the same way, after 2*(R-1) steps up and down, or 2*(C-1) sideways.",
          "상어가 같은 자리, 같은 방향으로 돌아오는 주기는 세로가 2*(R-1), 가로가 2*(C-1)입니다." }
    list.variant(twice_the_length);
    list.variant(|rules| rules.period = |pool, dir| 2 * pool.length(dir) - 1);
    list.variant(|rules| rules.period = Input::length);
    list.variant(|rules| rules.period = |pool, dir| pool.length(dir) - 1);
    list.variant(|rules| rules.period = |pool, dir| pool.period(dir.clockwise()));
    list.variant(|rules| rules.period = |pool, _| 2 * (pool.rows - 1));
    list.variant(|rules| rules.period = |pool, _| 2 * (pool.cols - 1));
    mistake! { list, "left-right-swapped",
    does: "Direction 3 is read as left, and 4 as right.",
          "방향 3을 왼쪽으로, 4를 오른쪽으로 읽습니다.",
    hint: "The order is up, down, right, left.",
          "방향의 순서는 위, 아래, 오른쪽, 왼쪽입니다." }
    list.variant(|rules| rules.swaps_sides = true);
    mistake! { list, "turn-forgotten",
    does: "A shark starts every round in its first direction.",
          "벽에서 바뀐 방향을 저장하지 않아 매번 처음 방향으로 출발합니다.",
    hint: "Store the direction with the new position after each swim.",
          "이동이 끝나면 새 위치와 함께 방향도 저장하세요." }
    list.variant(|rules| rules.keeps_turn = false);
    mistake! { list, "last-arrival-wins",
    does: "The last shark to reach a cell keeps it, whatever its size.",
          "크기와 상관없이 나중에 도착한 상어가 칸을 차지합니다.",
    hint: "Compare sizes before writing a shark onto a cell that has one.",
          "이미 상어가 있는 칸에 쓰기 전에 크기를 비교하세요." }
    let last_wins = |rules: &mut Rules| rules.beats = |_, _| true;
    list.variant(last_wins);
    list.variant(both(last_wins, |rules| rules.row_by_row = true));
    list.variant(both(last_wins, |rules| rules.holder_dies = false));
    mistake! { list, "eaten-shark-lives",
    does: "An eaten shark stays in the list, and swims on.",
          "잡아먹힌 상어가 목록에 남아 계속 움직입니다.",
    hint: "Mark the smaller shark dead in both cases: when it was there first, and when it arrives.",
          "작은 상어가 먼저 와 있던 경우와 나중에 온 경우 모두 죽은 것으로 표시하세요." }
    list.variant(|rules| (rules.holder_dies, rules.newcomer_dies) = (false, false));
    list.variant(|rules| rules.holder_dies = false);
    list.variant(|rules| rules.newcomer_dies = false);
    mistake! { list, "caught-shark-lives",
    does: "A caught shark stays in the list, and swims on.",
          "낚시왕이 잡은 상어가 목록에 남아 계속 움직입니다.",
    hint: "Take a caught shark off the list as well as off the grid.",
          "잡은 상어는 격자뿐 아니라 목록에서도 지우세요." }
    list.variant(|rules| rules.catch_dies = false);
    mistake! { list, "catches-whole-column",
    does: "Every shark in the angler's column is caught.",
          "낚시왕이 있는 열의 상어를 모두 잡습니다.",
    hint: "Stop at the first shark from the top.",
          "위에서부터 처음 만난 상어 한 마리만 잡고 멈추세요." }
    list.variant(|rules| rules.catch = |column| column);
    mistake! { list, "swims-before-catch",
    does: "The sharks swim before the first catch.",
          "첫 낚시보다 상어의 이동을 먼저 합니다.",
    hint: "In each round the angler catches first, and the sharks swim afterwards.",
          "매초 낚시왕이 먼저 잡고, 그다음에 상어가 움직입니다." }
    list.variant(|rules| rules.head_start = true);

    list.nudge(|rules| rules.catch = |_| &[]);
    list.nudge(|rules| rules.catch = |column| &column[column.len().saturating_sub(1)..]);
    list.nudge(|rules| rules.beats = |_, _| false);
    list.nudge(|rules| rules.extra_steps = [0, 1]);
    list.nudge(|rules| rules.extra_steps = [1, 0]);
}
