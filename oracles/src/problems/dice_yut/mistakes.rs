//! The ways in which people misread Dice Yut Game.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "last-cell-per-route",
    does: "Pieces that come by different routes can stand on 40 together.",
          "서로 다른 길로 온 말들이 40점 칸에 함께 설 수 있습니다.",
    hint: "The outer track and the shortcuts end on one and the same cell 40. Compare cells, and not routes with their indices.",
          "바깥 길과 지름길은 모두 같은 40점 칸으로 이어집니다. 길과 그 안의 순서가 아니라 칸 자체를 비교하세요." }
    list.variant(|rules| rules.copy_of_last = |route| route.min(1));
    list.variant(|rules| rules.copy_of_last = |route| route);
    mistake! { list, "middle-not-shared",
    does: "Pieces from different shortcuts can stand together on 25, 30 or 35.",
          "서로 다른 지름길로 온 말들이 25, 30, 35점 칸에 함께 설 수 있습니다.",
    hint: "From 25 on, the three shortcuts are one way. Give every cell of the board one number of its own.",
          "25점 칸부터는 세 지름길이 하나의 길입니다. 판의 모든 칸에 고유한 번호를 하나씩 붙이세요." }
    list.variant(|rules| rules.copy_of_middle = |route| route);
    list.variant(|rules| {
        (rules.copy_of_middle, rules.copy_of_last) = (|route| route, |route| route)
    });
    mistake! { list, "equal-points-block",
    does: "A cell counts as taken when a piece stands on another cell with the same points.",
          "점수가 같은 다른 칸에 말이 있어도 막힌 것으로 봅니다.",
    hint: "16, 22, 24, 26, 28 and 30 each occur twice, outside and inside. Points do not identify a cell.",
          "16, 22, 24, 26, 28, 30은 바깥과 안쪽에 하나씩 있습니다. 점수로는 칸을 구별할 수 없습니다." }
    let all: &[i64] = &[16, 22, 24, 26, 28, 30];
    for twins in [all, &all[..5], &[16], &[22], &[24], &[26, 28], &[30]] {
        list.variant(move |rules| rules.twins = twins);
        // A roll of 5 leads from one 30 to the other.
        if twins.contains(&30) {
            list.variant(move |rules| (rules.twins, rules.blocks_itself) = (twins, false));
        }
    }
    mistake! { list, "inner-30-is-blue",
    does: "A piece on the inner 30 takes the shortcut of the outer 30.",
          "안쪽 30점 칸의 말도 바깥 30점 칸의 지름길로 갑니다.",
    hint: "The 30 between 25 and 35 is not blue. Tell the blue cells by their place, and not by their points.",
          "25와 35 사이의 30은 파란 칸이 아닙니다. 파란 칸인지는 점수가 아니라 위치로 판단하세요." }
    list.variant(|rules| rules.inner_30_is_blue = true);
    list.variant(|rules| (rules.inner_30_is_blue, rules.blocks_itself) = (true, false));
    mistake! { list, "blocked-pick-passes",
    does: "A roll can be spent on a piece that is blocked, which stays where it is.",
          "막힌 말을 골라도 제자리에 둔 채 다음 주사위로 넘어갑니다.",
    hint: "A roll cannot be passed. If the cell is taken, give up that line of play instead of going on with no points.",
          "주사위는 건너뛸 수 없습니다. 칸이 막혔으면 0점으로 이어 가지 말고 그 경우를 버리세요." }
    list.variant(|rules| rules.spends_on_blocked = true);
    list.variant(|rules| (rules.spends_on_blocked, rules.spends_on_finished) = (true, true));
    mistake! { list, "finished-piece-picked",
    does: "A roll can be spent on a piece that has finished.",
          "이미 도착한 말도 고를 수 있습니다.",
    hint: "Picking a finished piece amounts to skipping a roll. Leave such pieces out of the choice.",
          "도착한 말을 고르면 주사위 하나를 건너뛰는 셈입니다. 도착한 말은 후보에서 빼세요." }
    list.variant(|rules| rules.spends_on_finished = true);
    mistake! { list, "shortcut-when-passing",
    does: "A piece that only passes a blue cell takes its shortcut.",
          "파란 칸을 지나가기만 해도 지름길로 갑니다.",
    hint: "Only the first step of a move can enter a shortcut. Test for a blue cell once, before the loop.",
          "지름길로는 이동의 첫걸음에서만 들어갑니다. 파란 칸인지는 반복문 앞에서 한 번만 검사하세요." }
    list.variant(|rules| rules.shortcut = Shortcut::AlsoWhenPassing);
    mistake! { list, "shortcut-optional",
    does: "A piece on a blue cell may also stay on the outer track.",
          "파란 칸에서 출발하는 말이 바깥 길로도 갈 수 있습니다.",
    hint: "The shortcut is compulsory. The only choice in this game is which piece moves.",
          "지름길은 선택이 아니라 필수입니다. 고를 수 있는 것은 어느 말을 옮길지뿐입니다." }
    list.variant(|rules| rules.shortcut = Shortcut::Optional);
    mistake! { list, "finish-blocks",
    does: "A piece on the finish keeps the others from finishing.",
          "도착 칸에 말이 있으면 다른 말이 도착하지 못합니다.",
    hint: "The finish takes any number of pieces. Leave it out of the test for a taken cell.",
          "도착 칸에는 말이 몇 개든 들어갈 수 있습니다. 겹침 검사에서 도착 칸은 빼세요." }
    list.variant(|rules| rules.blocks = |cell| cell != START);
    mistake! { list, "finish-pays",
    does: "A move that goes beyond 40 still scores 40.",
          "40점 칸을 넘어가는 이동에도 40점을 줍니다.",
    hint: "The finish is a cell of its own after 40, and has no points.",
          "도착 칸은 40점 칸 다음에 있는 별도의 칸이고 점수가 없습니다." }
    list.variant(|rules| rules.finish_points = |_| POINTS[LAST]);
    list.variant(|rules| rules.finish_points = |from| if from == LAST { 0 } else { POINTS[LAST] });
    mistake! { list, "exact-finish",
    does: "A piece cannot finish with steps to spare.",
          "눈이 남은 거리보다 크면 도착 칸에 들어가지 못합니다.",
    hint: "A roll that is too high takes the piece to the finish all the same.",
          "도착 칸까지의 거리보다 큰 눈이 나와도 말은 도착 칸으로 갑니다." }
    list.variant(|rules| rules.overshoots = false);
    mistake! { list, "pieces-share-cells",
    does: "A move may end on another piece.",
          "다른 말이 있는 칸에서도 이동을 마칠 수 있습니다.",
    hint: "Before a move, compare the cell where it would end with those of the other three pieces.",
          "옮기기 전에, 이동을 마칠 칸을 나머지 세 말의 칸과 비교하세요." }
    list.variant(|rules| rules.blocks = |_| false);

    list.nudge(|rules| rules.points = |cell| POINTS[cell] + 1);
    list.nudge(|rules| rules.steps = |roll| roll + 1);
    list.nudge(|rules| rules.steps = |roll| roll - 1);
}
