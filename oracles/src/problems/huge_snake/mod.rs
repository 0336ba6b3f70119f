//! Huge Snake (10875): a snake that only ever grows, on a board too large to hold in memory.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;
#[cfg(test)]
mod tests;
mod vary;
mod walker;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(HugeSnake, ABOUT, answer: i64, arrays: scene::arrays);

/// A step is a leg, with the turn after it. The body follows from the input and the head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    /// Once it is `dead`, the fatal cell.
    head: Pos,
    heading: Dir,
    second: i64,
    dead: bool,
}

const AT_START: State = State {
    head: START,
    heading: Dir::Right,
    second: 0,
    dead: false,
};

const ABOUT: About = About {
    id: "huge-snake",
    number: 10875,
    title: Text::new("Huge Snake", "뱀"),
    time_limit_ms: 1000,
    memory_limit_mb: 256,
    siblings: &["snake"],
    input: texts! {
        "L (1..10^8). Cells run from (-L,-L) to (L,L).",
        "L (1..10^8). 칸의 좌표는 (-L,-L)부터 (L,L)까지입니다.";
        "N, the number of turns (0..1000), then N lines `t dir`. t is the time since the previous turn (1..2*10^8); dir is L for counter-clockwise or R for clockwise.",
        "방향 전환 횟수 N (0..1000), 이어서 N개의 줄에 `t dir`. t는 직전 방향 전환부터 센 시간(1..2*10^8)이고, dir은 반시계 방향이면 L, 시계 방향이면 R입니다.";
    },
    rules: texts! {
        "The snake starts on (0,0), facing right. Every second its head enters the next cell, and its tail never moves.",
        "뱀은 (0,0)에서 오른쪽을 보고 출발합니다. 매초 머리가 다음 칸으로 들어가고, 꼬리는 움직이지 않습니다.";
        "After t cells it turns, which takes no time. When no turn is left it goes straight on.",
        "t칸을 간 뒤에 방향을 바꾸며, 여기에는 시간이 들지 않습니다. 방향 전환이 다 끝나면 계속 직진합니다.";
        "It dies when its head leaves the board or enters a cell of its body. That second counts.",
        "머리가 판 밖으로 나가거나 자기 몸이 있는 칸에 들어가면 죽습니다. 그 1초도 시간에 포함합니다.";
    },
    output: Text::new(
        "The second in which the snake dies. It can exceed 10^11.",
        "뱀이 죽는 시각. 10^11초를 넘을 수 있습니다.",
    ),
};
