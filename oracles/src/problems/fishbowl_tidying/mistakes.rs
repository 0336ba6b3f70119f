//! The ways in which people misread Fishbowl Tidying.

use super::*;

pub fn all(list: &mut Mistakes<Rules>) {
    mistake! { list, "exact-fit-refused",
    does: "The roll stops when the lifted piece would fit exactly.",
          "들어 올린 덩어리가 딱 맞게 올라가는데도 말기를 멈춥니다.",
    hint: "Roll on while the piece's height is at most the number of single bowls. Try N = 4, 12 and 16.",
          "덩어리의 높이가 바닥에 남은 어항 수 이하이면 계속 마세요. N = 4, 12, 16으로 확인해 보세요." }
    list.variant(|rules| rules.spare_bowls = 1);
    mistake! { list, "feeds-only-first",
    does: "Only the first bowl with the fewest fish is fed.",
          "물고기가 가장 적은 어항 중 첫 번째에만 물고기를 넣습니다.",
    hint: "Find the minimum first, and then add 1 to every bowl that has it.",
          "최솟값을 먼저 구한 뒤, 그 값인 어항 모두에 1을 더하세요." }
    list.variant(|rules| rules.most_fed = 1);
    mistake! { list, "rolls-counter-clockwise",
    does: "The lifted piece is turned counter-clockwise.",
          "들어 올린 덩어리를 반시계 방향으로 돌립니다.",
    hint: "Clockwise, the rightmost pile becomes the lowest layer, with its floor bowl on the left.",
          "시계 방향으로 돌리면 가장 오른쪽 더미가 맨 아래 층이 되고, 그 바닥 어항이 왼쪽에 옵니다." }
    list.variant(|rules| rules.rolls_clockwise = false);
    mistake! { list, "fold-half-turned",
    does: "The lifted half of a fold is flipped one way only.",
          "접을 때 들어 올린 절반을 한 방향으로만 뒤집습니다.",
    hint: "A turn by 180 degrees reverses both the order of the piles and each pile.",
          "180도 돌리면 더미의 좌우 순서와 각 더미의 위아래가 모두 뒤집힙니다." }
    list.variant(|rules| rules.fold_upends = false);
    list.variant(|rules| rules.fold_mirrors = false);
    mistake! { list, "levels-in-place",
    does: "Fish that have just moved change what the next pair of bowls exchanges.",
          "방금 옮긴 물고기가 다음 두 어항의 이동량에 영향을 줍니다.",
    hint: "Work out every amount from the old counts, and add them up in a second array.",
          "이동량은 모두 이전 값으로 계산하고, 결과는 별도의 배열에 더하세요." }
    list.variant(|rules| rules.levels_at_once = false);
    mistake! { list, "pairs-levelled-twice",
    does: "Each pair of bowls exchanges its fish twice.",
          "이웃한 두 어항 사이에서 물고기를 두 번씩 옮깁니다.",
    hint: "Four directions meet each pair from both sides. Move fish only from the fuller one.",
          "네 방향을 보면 같은 쌍을 양쪽에서 만납니다. 더 많은 쪽에서 볼 때만 옮기세요." }
    list.variant(|rules| rules.flows = [|more| more / 5 * 2; 2]);
    mistake! { list, "air-takes-fish",
    does: "Fish go into the empty space above the single bowls.",
          "바닥에 남은 어항 위의 빈 공간으로도 물고기를 옮깁니다.",
    hint: "Mark the cells without a bowl, and skip them.",
          "어항이 없는 칸은 따로 표시해 두고 건너뛰세요." }
    list.variant(|rules| rules.air_is_bowls = true);
    mistake! { list, "negative-difference-floored",
    does: "A negative difference is rounded down, so that one fish too many moves.",
          "음수인 차이를 내림해서 물고기를 한 마리 더 옮깁니다.",
    hint: "In Python, -6 // 5 is -2. Divide the absolute difference.",
          "파이썬에서 -6 // 5는 -2입니다. 차이의 절댓값을 나누세요." }
    let floors: [fn(i32) -> i32; 2] = [|more| more.div_euclid(5), |more| -(-more).div_euclid(5)];
    for (across, up) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        list.variant(move |rules| rules.flows = [floors[across], floors[up]]);
    }
    mistake! { list, "flattens-in-wrong-order",
    does: "The bowls are laid out layer by layer, or each pile from its top.",
          "어항을 층별로, 또는 더미의 위에서부터 늘어놓습니다.",
    hint: "Take the piles from left to right, and each from the floor up.",
          "왼쪽 더미부터, 더미마다 아래에서 위 순서로 놓으세요." }
    list.variant(|rules| {
        rules.flatten = |piles| {
            piles
                .iter()
                .flat_map(|it| it.iter().rev())
                .copied()
                .collect()
        };
    });
    list.variant(|rules| rules.flatten = |piles| layers(piles, 0..piles[0].len()));
    list.variant(|rules| rules.flatten = |piles| layers(piles, (0..piles[0].len()).rev()));
    mistake! { list, "difference-of-k-refused",
    does: "Tidying goes on at a difference of exactly K.",
          "차이가 정확히 K일 때도 정리를 계속합니다.",
    hint: "Stop when max - min <= K.",
          "최댓값 - 최솟값 <= K이면 멈추세요." }
    list.variant(|rules| rules.leeway = -1);

    list.nudge(|rules| rules.most_fed = 0);
    list.nudge(|rules| rules.flows = [|more| more / 6; 2]);
    list.nudge(|rules| rules.flows = [|more| (more + more.signum()) / 5; 2]);
}

fn layers(piles: &State, levels: impl Iterator<Item = usize>) -> Vec<i32> {
    let layer = |level: usize| piles.iter().filter_map(move |pile| pile.get(level));
    levels.flat_map(layer).copied().collect()
}
