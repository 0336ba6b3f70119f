//! Dragon Curve (15685): curves that double by turning mark the points of a lattice.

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

problem!(DragonCurve, ABOUT, answer: i64, arrays: scene::arrays);

/// Each generation of each curve is a step, and the count is the last. A point's row is its y.
#[derive(Debug, PartialEq)]
pub struct State {
    /// Row by row.
    marked: Vec<Pos>,
    /// The curve that is being drawn, from its start.
    walk: Vec<Pos>,
    /// The top-left corners of the squares that have been counted, row by row.
    squares: Vec<Pos>,
}

/// One more generation than a curve can have, for solutions that build one too many.
const STEPS_PER_CURVE: u64 = GENERATION.max as u64 + 2;
const COUNTING_STEP: u64 = CURVES.max as u64 * STEPS_PER_CURVE + 1;

fn step_of(curve: usize, generation: u32) -> u64 {
    curve as u64 * STEPS_PER_CURVE + u64::from(generation) + 1
}

const ABOUT: About = About {
    id: "dragon-curve",
    number: 15685,
    title: Text::new("Dragon Curve", "드래곤 커브"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N`: the number of curves (1..20).",
        "`N`: 커브의 수 (1..20).";
        "N lines `x y d g`: the start (0..100 each), the first direction (0 right, 1 up, 2 left, 3 down) and the generation (0..10). x grows to the right, and y downwards.",
        "N개의 줄에 `x y d g`: 시작점 (각각 0..100), 시작 방향 (0 오른쪽, 1 위, 2 왼쪽, 3 아래), 세대 (0..10). x는 오른쪽으로, y는 아래로 갈수록 커집니다.";
        "Every point of every curve has both coordinates in 0..100. Curves may cross and overlap.",
        "모든 커브의 모든 점은 두 좌표가 0..100 안에 있습니다. 커브끼리 겹치거나 교차할 수 있습니다.";
    },
    rules: texts! {
        "A curve of generation 0 is one step of length 1 from its start, in direction d.",
        "0세대 커브는 시작점에서 d 방향으로 길이 1만큼 간 선분입니다.";
        "The next generation is the curve so far, followed by a copy of it that is turned a quarter clockwise about its last point, and walked backwards from there.",
        "다음 세대는 지금까지의 커브를 끝점을 중심으로 시계 방향으로 90도 돌려서, 그 끝점에 이어 붙인 것입니다.";
        "So its directions are the old ones, and then the old ones in reverse order, each plus 1 modulo 4. For d = 0 they are `0`, `0 1`, `0 1 2 1`, `0 1 2 1 2 3 2 1` and so on.",
        "즉 지금까지의 방향들 뒤에, 그것을 거꾸로 읽으며 1씩 더한(4로 나눈 나머지) 방향들이 붙습니다. d = 0이면 `0`, `0 1`, `0 1 2 1`, `0 1 2 1 2 3 2 1` 순으로 자랍니다.";
        "Every point that a curve visits is marked, its first and last included.",
        "커브가 지나는 점은 시작점과 끝점까지 모두 표시합니다.";
        "A square of side 1 counts if its four corners are marked. Its sides need not be drawn, and its corners may belong to different curves.",
        "네 꼭짓점이 모두 표시된 1×1 정사각형을 셉니다. 변은 그려져 있지 않아도 되고, 꼭짓점마다 다른 커브에 속해도 됩니다.";
    },
    output: Text::new(
        "How many of the 100 by 100 squares count.",
        "100×100개의 정사각형 중 조건을 만족하는 것의 개수.",
    ),
};
