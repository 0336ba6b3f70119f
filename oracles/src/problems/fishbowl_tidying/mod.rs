//! Fishbowl Tidying (23291): a row of bowls is rolled up and folded until their fish are level.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(FishbowlTidying, ABOUT, answer: i64, arrays: scene::arrays);

/// The piles from left to right, each from the floor up.
type State = Vec<Vec<i32>>;

/// A tidying's steps, from 1: the feeding, each turn of the roll, and then these.
const STEPS_PER_TIDYING: u64 = 32;
const FIRST_LEVELLING: u64 = 26;
const FIRST_ROW: u64 = 27;
const FOLDS: [u64; 2] = [28, 29];
const SECOND_LEVELLING: u64 = 30;
const SECOND_ROW: u64 = 31;

const ABOUT: About = About {
    id: "fishbowl-tidying",
    number: 23291,
    title: Text::new("Fishbowl Tidying", "어항 정리"),
    time_limit_ms: 2000,
    memory_limit_mb: 1024,
    siblings: &[],
    input: texts! {
        "`N K`: the number of bowls (4..100, a multiple of 4), and the difference that is allowed (0..10).",
        "`N K`: 어항의 수 (4..100, 4의 배수), 허용하는 차이 (0..10).";
        "N values: the fish in each bowl, from left to right (1..10000).",
        "N개의 값: 왼쪽부터 각 어항의 물고기 수 (1..10000).";
        ..UNCONFIRMED_LIMITS
    },
    rules: texts! {
        "The bowls are squares that stand in a row on the floor. While the most and the fewest fish in a bowl differ by more than K, do one whole tidying, as follows.",
        "어항은 정사각형이고 바닥에 한 줄로 놓여 있습니다. 물고기가 가장 많은 어항과 가장 적은 어항의 차이가 K보다 큰 동안, 다음의 정리를 처음부터 끝까지 한 번씩 합니다.";
        "Feed: every bowl with the fewest fish gets one more.",
        "물고기 넣기: 물고기가 가장 적은 어항 모두에 한 마리씩 넣습니다.";
        "Roll: put the first bowl on the second. Then lift all the piles of height 2 or more, turn them a quarter clockwise as one piece, and set it on the single bowls, flush with the first of them. Repeat for as long as the piece does not overhang; it may fit exactly.",
        "말기: 첫 어항을 둘째 어항 위에 올립니다. 그다음 높이가 2 이상인 더미를 모두 들어 통째로 시계 방향으로 90도 돌리고, 바닥에 남은 어항들 위에 왼쪽을 맞추어 올립니다. 오른쪽으로 튀어나오지 않는 동안 반복합니다. 딱 맞는 것은 올릴 수 있습니다.";
        "Level: between every two bowls that share a side, a fifth of their difference, rounded down, goes from the fuller to the emptier, all at once. Then flatten: make one row again, taking the piles from the left, and each from the floor up.",
        "조절: 변을 맞댄 두 어항마다 차이를 5로 나눈 몫만큼 많은 쪽에서 적은 쪽으로 옮깁니다. 모두 동시에 옮깁니다. 그다음 왼쪽 더미부터, 더미마다 아래에서 위 순서로 다시 한 줄로 놓습니다.";
        "Fold, twice: lift the left half, turn it by 180 degrees, and set it on the right half. That leaves N/4 piles of height 4. Then level and flatten again.",
        "접기: 왼쪽 절반을 들어 180도 돌려서 오른쪽 절반 위에 올리기를 두 번 합니다. 높이 4인 더미 N/4개가 됩니다. 그다음 다시 조절하고 한 줄로 놓습니다.";
        "For 12 bowls numbered in a row, the roll gives the piles `10 9 8 7`, `11 2 1 6`, `12 3 4 5`, and the folds `10 3 4 9`, `11 2 5 8`, `12 1 6 7`, each from the floor up.",
        "어항 12개에 차례로 번호를 붙이면, 말았을 때의 더미는 아래부터 `10 9 8 7`, `11 2 1 6`, `12 3 4 5`이고, 접었을 때는 `10 3 4 9`, `11 2 5 8`, `12 1 6 7`입니다.";
    },
    output: Text::new(
        "The number of tidyings. It is 0 if the bowls differ by at most K from the start, but accepted solutions disagree there, so no such input is tested.",
        "정리한 횟수. 처음부터 차이가 K 이하이면 0이지만, 이때는 정답 처리된 풀이끼리도 답이 갈리므로 그런 입력으로는 검사하지 않습니다.",
    ),
};
