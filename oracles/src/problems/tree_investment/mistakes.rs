//! The ways in which people misread Tree Investment.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "x-is-column",
    does: "A tree's x is taken for its column, and y for its row.",
          "나무의 x를 열로, y를 행으로 읽습니다.",
    hint: "Here x is the row, so the tree stands on A[x][y].",
          "이 문제에서는 x가 행입니다. 나무는 A[x][y] 칸에 있습니다." }
    list.variant(|rules| rules.swaps_axes = true);
    mistake! { list, "first-nutrient",
    does: "The cells do not start with 5 nutrient.",
          "처음 양분이 5가 아닙니다.",
    hint: "Fill the nutrient with 5, and keep A in an array of its own for the winters.",
          "양분 배열은 5로 채우고, A는 겨울에 쓸 별도의 배열에 두세요." }
    list.variant(|rules| rules.first_soil = |gain| gain);
    list.variant(|rules| rules.first_soil = |gain| gain + 5);
    list.variant(|rules| rules.first_soil = |_| 0);
    mistake! { list, "compost-every-year",
    does: "What a dead tree gives back is added again every year.",
          "죽은 나무가 남긴 양분이 해마다 다시 더해집니다.",
    hint: "Add it to the cell's nutrient and not to A, and forget the dead after each summer.",
          "A가 아니라 그 칸의 양분에 더하고, 여름이 지나면 죽은 나무 목록을 비우세요." }
    list.variant(|rules| rules.compost_returns = true);
    mistake! { list, "stops-at-first-death",
    does: "After the first tree of a cell starves, the older ones are not handled.",
          "한 칸에서 처음 굶어 죽는 나무가 나오면 그 뒤의 나무를 처리하지 않습니다.",
    hint: "All trees after it die too, and each gives back half its age.",
          "그 뒤의 나무도 모두 죽고, 각각 나이의 절반을 양분으로 남깁니다." }
    list.variant(|rules| rules.after_death = AfterDeath::Vanish);
    list.variant(|rules| rules.after_death = AfterDeath::Wait);
    mistake! { list, "compost-too-soon",
    does: "A dead tree becomes nutrient at once, and another feeds on it in the same spring.",
          "죽은 나무가 곧바로 양분이 되어 같은 봄에 다른 나무가 먹습니다.",
    hint: "Sum what the dead give back, and add it after all trees of the cell have had their turn.",
          "죽은 나무의 양분은 따로 모았다가 그 칸의 나무를 모두 처리한 뒤에 더하세요." }
    list.variant(|rules| rules.composts_at_once = true);
    mistake! { list, "oldest-feeds-first",
    does: "The oldest trees feed first.",
          "나이가 많은 나무부터 양분을 먹습니다.",
    hint: "Seedlings are the youngest: put them at the front of the list, or sort it again.",
          "새로 생긴 나무가 가장 어립니다. 목록의 맨 앞에 넣거나 다시 정렬하세요." }
    list.variant(|rules| rules.oldest_first = true);
    list.variant(|rules| (rules.oldest_first, rules.after_death) = (true, AfterDeath::Die));
    mistake! { list, "meal-off-by-one",
    does: "A tree needs, or takes, 1 more than its age.",
          "나무가 자기 나이보다 1 많은 양분을 필요로 하거나 먹습니다.",
    hint: "Nutrient equal to the age is enough. Subtract the age before you raise it.",
          "양분이 나이와 같아도 먹을 수 있습니다. 양분을 먼저 빼고 그다음에 나이를 올리세요." }
    for surcharge in [[1, 0], [0, 1], [1, 1]] {
        list.variant(move |rules| rules.surcharge = surcharge);
    }
    mistake! { list, "seeds-only-at-five",
    does: "Only trees of age 5 seed.",
          "나이가 정확히 5인 나무만 번식합니다.",
    hint: "Trees of age 10, 15 and so on seed too: test age % 5.",
          "나이가 10, 15인 나무도 번식합니다. 나이를 5로 나눈 나머지를 확인하세요." }
    list.variant(|rules| rules.seeds_at = |age| age == 5);
    mistake! { list, "four-neighbours",
    does: "Trees seed on four neighbours only.",
          "상하좌우 네 칸에만 번식합니다.",
    hint: "The diagonal neighbours get a seedling too.",
          "대각선 네 칸에도 나무가 생깁니다." }
    list.variant(|rules| rules.seeds_towards = |dir| !dir.is_diagonal());
    mistake! { list, "one-parent-per-cell",
    does: "A cell seeds once, however many of its trees are due.",
          "번식할 나무가 여러 그루여도 한 칸에서 한 번만 번식합니다.",
    hint: "Each tree puts its own seedling on each neighbour.",
          "나무 한 그루마다 주변 칸에 하나씩 만듭니다." }
    list.variant(|rules| rules.most_parents = 1);
    mistake! { list, "dead-trees-seed",
    does: "A tree that died in spring still seeds in autumn.",
          "봄에 죽은 나무가 가을에 번식합니다.",
    hint: "Remove the dead before autumn.",
          "죽은 나무는 가을이 오기 전에 목록에서 지우세요." }
    list.variant(|rules| rules.dead_seed = true);
    mistake! { list, "halves-the-sum",
    does: "The ages of a cell's dead are added before they are halved.",
          "한 칸에서 죽은 나무의 나이를 모두 더한 뒤에 2로 나눕니다.",
    hint: "Halve each age on its own, rounding down.",
          "나무마다 따로 2로 나누어 내림하세요." }
    list.variant(|rules| rules.halves_sum = true);

    list.nudge(|rules| rules.surcharge = [-1, 0]);
    list.nudge(|rules| rules.winter_extra = -1);
    list.nudge(|rules| rules.seeds_towards = Dir8::is_diagonal);
}
