//! Spinning Discs (17822): concentric discs turn, and equal neighbours on them are erased.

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

problem!(SpinningDiscs, ABOUT, answer: i64, arrays: scene::arrays);

/// A row for each disc, with 0 for a blank. Command `t` is two steps: the turn is step `2t - 1`, and
/// the erasing or adjusting step `2t`.
type State = Grid<i32>;

/// The sum of these numbers, and how many are not blank.
fn sum_and_count(numbers: &[i32]) -> (i32, i32) {
    let count = numbers.iter().filter(|&&number| number != 0).count();
    (numbers.iter().sum(), count as i32)
}

const ABOUT: About = About {
    id: "spinning-discs",
    number: 17822,
    title: Text::new("Spinning Discs", "원판 돌리기"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N M T`: the number of discs and of places on each (2..50 each), and of commands (1..50).",
        "`N M T`: 원판의 수와 원판 하나에 있는 자리의 수 (각각 2..50), 회전 횟수 (1..50).";
        "N lines of M numbers (1..1000): discs 1 to N from the innermost, each with its places 1 to M in clockwise order.",
        "N개의 줄에 M개의 수 (1..1000). 가장 안쪽인 1번 원판부터 N번 원판까지, 1번부터 M번 자리의 수를 시계 방향으로 적습니다.";
        "T lines `x d k`: x is 2..N; d is 0 for clockwise or 1 for counter-clockwise; k is 1..M-1.",
        "T개의 줄에 `x d k`. x는 2..N, d는 시계 방향이면 0, 반시계 방향이면 1, k는 1..M-1입니다.";
    },
    rules: texts! {
        "A place neighbours the two beside it on its disc, where places M and 1 are neighbours too, and the same place on the next disc inwards and outwards. Disc N does not wrap round to disc 1.",
        "한 자리는 같은 원판의 양옆 자리(M번과 1번 자리도 이웃입니다)와, 바로 안쪽과 바깥쪽 원판의 같은 번호 자리에 이웃합니다. N번 원판 다음이 다시 1번 원판으로 이어지지는 않습니다.";
        "A command turns every disc whose number is a multiple of x by k places. Clockwise by 1, `1 2 3 4` becomes `4 1 2 3`.",
        "명령 하나는 번호가 x의 배수인 원판을 모두 k칸 돌립니다. 시계 방향으로 1칸 돌리면 `1 2 3 4`는 `4 1 2 3`이 됩니다.";
        "After each turn, all numbers that have an equal neighbour are erased at once. Their places stay blank, turn with their discs, and match nothing.",
        "돌린 뒤에는 이웃과 값이 같은 수를 모두 한꺼번에 지웁니다. 지운 자리는 계속 빈 채로 원판과 함께 돌고, 어떤 자리와도 같다고 보지 않습니다.";
        "If that erases nothing, take the exact mean of the numbers left on all discs. Each number above it falls by 1, each below it grows by 1, and one equal to it stays. With no number left, nothing happens.",
        "지운 수가 없으면 모든 원판에 남은 수의 평균을 소수까지 정확히 구합니다. 평균보다 큰 수는 1 줄고, 작은 수는 1 늘고, 같은 수는 그대로입니다. 남은 수가 없으면 아무 일도 없습니다.";
    },
    output: Text::new(
        "The sum of the numbers left after all commands (0..2500000).",
        "모든 명령이 끝난 뒤 남은 수의 합 (0..2500000).",
    ),
};
