//! Marble Escape 2 (13460): the fewest tilts that drop the red marble into the hole, and not the blue.

mod depths;
mod fast;
mod input;
mod line;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(MarbleEscape, ABOUT, answer: i64, search: line);

/// The most tilts that count.
const LIMIT: i64 = 10;
const NO_WAY: i64 = -1;

/// A step is a tilt. The search numbers them as it tries them: breadth first, clockwise from up.
#[derive(Debug, PartialEq)]
pub struct State {
    marbles: Marbles,
    /// Where they were, and the tilt that has moved them.
    tilt: Option<(Marbles, Dir)>,
}

impl State {
    fn at(marbles: Marbles, tilt: Option<(Marbles, Dir)>) -> Self {
        Self { marbles, tilt }
    }
}

const ABOUT: About = About {
    id: "marble-escape",
    number: 13460,
    title: Text::new("Marble Escape 2", "구슬 탈출 2"),
    time_limit_ms: 2000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N M`, the rows and columns of the board (3..10 each).",
        "보드의 행과 열의 수 `N M` (각각 3..10).";
        "N lines of M characters without spaces: `#` wall, `.` floor, `O` the hole, `R` the red marble, `B` the blue one. The outer ring is all wall, and O, R and B occur once each.",
        "공백 없이 M글자씩 N개의 줄. `#`은 벽, `.`은 빈칸, `O`는 구멍, `R`은 빨간 구슬, `B`는 파란 구슬입니다. 가장자리는 모두 벽이고 O, R, B는 하나씩 있습니다.";
    },
    rules: texts! {
        "A move tilts the board up, down, left or right. Both marbles roll until a wall or the other marble stops them.",
        "한 번에 보드를 상하좌우 중 한쪽으로 기울입니다. 두 구슬은 벽이나 다른 구슬에 막힐 때까지 구릅니다.";
        "A marble that reaches the hole drops at once, and blocks nothing any more.",
        "구멍에 닿은 구슬은 곧바로 빠지고, 그 뒤로는 다른 구슬을 막지 않습니다.";
        "A tilt is judged when nothing moves any more. It succeeds if red has dropped and blue has not.",
        "구슬이 모두 멈춘 뒤에 판정합니다. 빨간 구슬만 빠졌으면 성공입니다.";
        "If blue has dropped, with red or without, that sequence of tilts fails. Other sequences still count.",
        "파란 구슬이 빠지면 빨간 구슬이 함께 빠졌더라도 그 방법은 실패입니다. 다른 방법으로는 성공할 수 있습니다.";
    },
    output: Text::new(
        "The fewest tilts that succeed (1..10), or -1 if ten are not enough.",
        "성공하는 데 필요한 최소 기울이기 횟수 (1..10). 10번 안에 성공할 수 없으면 -1.",
    ),
};
