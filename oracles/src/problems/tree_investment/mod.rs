//! Tree Investment (16235): trees feed, starve and seed through the four seasons.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use std::mem::replace;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(TreeInvestment, ABOUT, answer: i64, arrays: scene::arrays);

/// Year `y` is two steps: spring and summer are step `2y - 1`, and autumn and winter step `2y`.
type State = Grid<Plot>;

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    soil: i64,
    /// The oldest first, and one for each age.
    cohorts: Vec<Cohort>,
}

/// The trees of one age on one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cohort {
    age: i64,
    count: i64,
}

fn living(field: &State) -> i64 {
    let cohorts = field.cells().iter().flat_map(|plot| &plot.cohorts);
    cohorts.map(|cohort| cohort.count).sum()
}

const ABOUT: About = About {
    id: "tree-investment",
    number: 16235,
    title: Text::new("Tree Investment", "나무 재테크"),
    time_limit_ms: 300,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N M K`: the field's side (1..10), the number of trees (1..N*N), and of years (1..1000).",
        "`N M K`: 땅의 한 변의 길이 (1..10), 나무의 수 (1..N*N), 햇수 (1..1000).";
        "N lines of N values: the table A, the nutrient that each cell gains every winter (1..100).",
        "N개의 줄에 N개의 값: 겨울마다 각 칸에 더해지는 양분의 표 A (1..100).";
        "M lines `x y z`: a tree's row x and column y, from (1,1) at the top left, and its age (1..10). No two start on one cell.",
        "M개의 줄에 `x y z`: 나무의 행 x와 열 y(왼쪽 위가 (1,1)), 나이 z (1..10). 처음에 두 나무가 같은 칸에 있지는 않습니다.";
    },
    rules: texts! {
        "Every cell starts with 5 nutrient, whatever A says, and may come to hold any number of trees. Each year has four seasons.",
        "모든 칸의 양분은 A와 상관없이 5로 시작하고, 한 칸에 나무가 몇 그루든 자랄 수 있습니다. 해마다 사계절이 지나갑니다.";
        "Spring: the trees of a cell feed from the youngest to the oldest. A tree takes as much nutrient as its age, and then grows a year older. If there is less than that, it takes nothing and dies.",
        "봄: 한 칸의 나무는 어린 것부터 양분을 먹습니다. 자기 나이만큼 먹은 뒤 나이가 1 늘어납니다. 양분이 나이보다 적으면 먹지 못하고 죽습니다.";
        "Summer: each tree that died in spring adds half its age, rounded down, to its cell, and is gone.",
        "여름: 봄에 죽은 나무는 한 그루마다 나이의 절반(내림)만큼 그 칸의 양분이 되고 사라집니다.";
        "Autumn: each tree whose age is now a multiple of 5 puts a tree of age 1 on each of its eight neighbours that is in the field.",
        "가을: 나이가 5의 배수인 나무는 한 그루마다 주변 여덟 칸 중 땅 안에 있는 칸에 나이 1인 나무를 하나씩 만듭니다.";
        "Winter: every cell gains its value of A.",
        "겨울: 모든 칸에 A의 값만큼 양분이 더해집니다.";
    },
    output: Text::new(
        "The number of living trees after K years. It may be 0.",
        "K년 뒤에 살아 있는 나무의 수. 0일 수도 있습니다.",
    ),
};
