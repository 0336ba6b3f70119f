//! Array Operations (17140): rows or columns are rewritten as the counts of their values.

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

problem!(ArrayOperations, ABOUT, answer: i64, arrays: scene::arrays);

/// A step is an operation.
type State = Grid<u8>;

const ABOUT: About = About {
    id: "array-operations",
    number: 17140,
    title: Text::new("Array Operations", "이차원 배열과 연산"),
    time_limit_ms: 500,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`r c k`: a row and a column, from (1,1) at the top left, and the value to wait for there (1..100 each). The cell may lie outside the array.",
        "`r c k`: 지켜볼 칸의 행과 열(왼쪽 위가 (1,1)), 그 칸에서 기다리는 값 (각각 1..100). 그 칸은 배열 밖일 수도 있습니다.";
        "3 lines of 3 values (1..100): the array at the start.",
        "3개의 줄에 3개의 값 (1..100): 처음 배열.";
    },
    rules: texts! {
        "To rewrite a line, count how often each value other than 0 occurs in it. Order the values by their count, and equal counts by value, the smallest first. The new line is value, count, value, count and so on: `5 0 2 5 7` becomes `2 1 7 1 5 2`.",
        "한 줄을 다시 쓸 때는 0이 아닌 값이 각각 몇 번 나오는지 셉니다. 횟수가 적은 순으로, 횟수가 같으면 값이 작은 순으로 놓고 값, 횟수, 값, 횟수 순서로 적습니다. `5 0 2 5 7`은 `2 1 7 1 5 2`가 됩니다.";
        "Every second, if there are at least as many rows as columns, all rows are rewritten from the left (operation R). Otherwise all columns are rewritten from the top (operation C).",
        "매초 행의 수가 열의 수 이상이면 모든 행을 왼쪽부터 다시 쓰고(R 연산), 그렇지 않으면 모든 열을 위쪽부터 다시 씁니다(C 연산).";
        "The array then fits its longest new line, and may shrink. Shorter lines are filled up with 0, and nothing of the old line remains. A line keeps only its first 100 entries.",
        "배열의 크기는 새로 쓴 줄 중 가장 긴 것에 맞춰지며 줄어들 수도 있습니다. 짧은 줄의 뒤는 0으로 채우고, 예전 값은 남지 않습니다. 한 줄에는 앞의 100개만 남깁니다.";
        "Cell (r,c) is looked at before the first operation and after each one. A cell outside the array holds nothing.",
        "(r,c) 칸은 첫 연산 전과 매 연산 뒤에 확인합니다. 배열 밖의 칸에는 아무 값도 없습니다.";
    },
    output: Text::new(
        "The first second at which (r,c) holds k (0..100), or -1 if it has not after 100 operations.",
        "(r,c)의 값이 처음으로 k가 되는 시각 (0..100). 연산을 100번 해도 되지 않으면 -1.",
    ),
};
