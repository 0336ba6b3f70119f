//! Robot Vacuum (14503): a robot turns left towards dirt, and reverses when there is none.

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

use banrye_kit::prelude::{Dir::*, *};
use {input::Floor::*, input::*, model::*};

problem!(RobotVacuum, ABOUT, answer: i64, arrays: scene::arrays);

/// A step is a move by one cell, with the turns before it and the cleaning after it.
/// In the last step the robot only finds that it is `stopped`.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    floor: Grid<Floor>,
    robot: Pos,
    heading: Dir,
    cleaned: i64,
    stopped: bool,
}

const ABOUT: About = About {
    id: "robot-vacuum",
    number: 14503,
    title: Text::new("Robot Vacuum", "로봇 청소기"),
    time_limit_ms: 2000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N M`, the rows and columns of the room (3..50 each).",
        "방의 행과 열의 수 `N M` (각각 3..50).";
        "`r c d`, the robot's row and column, counted from 0, and its heading: 0 up, 1 right, 2 down, 3 left.",
        "로봇의 행과 열(0부터), 바라보는 방향 `r c d`. 방향은 0이 위, 1이 오른쪽, 2가 아래, 3이 왼쪽입니다.";
        "N lines of M values: 0 for dirty floor, 1 for a wall. The outer ring is all wall, and the robot stands on floor.",
        "N개의 줄에 M개의 값. 0은 더러운 바닥, 1은 벽입니다. 가장자리는 모두 벽이고 로봇은 바닥에 있습니다.";
    },
    rules: texts! {
        "Whenever the robot stands on dirt, it cleans that cell.",
        "로봇은 서 있는 칸이 더러우면 그 칸을 청소합니다.";
        "If one of its four neighbours is dirty, it turns left, again and again until it faces dirt, and moves there. It always turns before it looks, so the cell ahead comes last.",
        "상하좌우에 더러운 칸이 있으면 그런 칸을 마주 볼 때까지 왼쪽으로 돈 뒤 그 칸으로 갑니다. 항상 먼저 돌고 나서 보므로 정면은 맨 마지막에 봅니다.";
        "If none is dirty, it reverses by one cell and keeps its heading. Clean cells do not block it.",
        "더러운 칸이 없으면 방향을 유지한 채 한 칸 후진합니다. 청소한 칸으로도 후진할 수 있습니다.";
        "If it would reverse into a wall, it stops for good, whatever dirt is left.",
        "후진할 칸이 벽이면 더러운 칸이 남아 있어도 그대로 멈춥니다.";
    },
    output: Text::new(
        "The number of cells cleaned (1..2304).",
        "청소한 칸의 수 (1..2304).",
    ),
};
