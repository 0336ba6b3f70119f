//! Rolling a Die 2 (23288): a die steers itself over a map, and scores the regions that it enters.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use std::cmp::Ordering;

use banrye_kit::prelude::{Dir::*, *};
use {input::*, model::*};

problem!(RollingDie2, ABOUT, answer: i64, arrays: scene::arrays);

/// A step is a move, with the turn that ends it. North is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct State {
    cell: Pos,
    heading: Dir,
    die: Die,
    score: i64,
}

const START: State = State {
    cell: Pos::new(0, 0),
    heading: Right,
    die: Die {
        top: 1,
        bottom: 6,
        sides: [2, 3, 5, 4],
    },
    score: 0,
};

const ABOUT: About = About {
    id: "rolling-die-2",
    number: 23288,
    title: Text::new("Rolling a Die 2", "주사위 굴리기 2"),
    time_limit_ms: 2000,
    memory_limit_mb: 1024,
    siblings: &["rolling-die"],
    input: texts! {
        "`N M K`: the map's rows and columns (2..20 each), and the number of moves (1..1000).",
        "`N M K`: 지도의 행과 열의 수 (각각 2..20), 이동 횟수 (1..1000).";
        "N lines of M numbers (1..9), the northern row first, each from west to east.",
        "북쪽 행부터 N개의 줄에 M개의 수 (1..9). 각 줄은 서쪽에서 동쪽 순서입니다.";
    },
    rules: texts! {
        "The die starts on the north-west cell, heading east. Its top is 1, its bottom 6, its north 2, its south 5, its east 3 and its west 4. No number of the die or the map ever changes.",
        "주사위는 북서쪽 끝 칸에서 동쪽을 향해 출발합니다. 윗면은 1, 바닥 면은 6, 북쪽 면은 2, 남쪽 면은 5, 동쪽 면은 3, 서쪽 면은 4입니다. 주사위와 지도의 수는 바뀌지 않습니다.";
        "In each of K moves, the die tips over one edge onto the next cell along its heading. If that cell is off the map, the heading is reversed first, within the same move, and stays reversed.",
        "K번의 이동마다 주사위는 이동 방향의 옆 칸으로 한 번 구릅니다. 그 칸이 지도 밖이면 이동 방향을 반대로 바꾼 뒤 같은 이동에서 구르고, 바뀐 방향은 그대로 유지됩니다.";
        "The cell that it enters scores its number times the size of its region: the cells of that number that are connected to it through their sides, itself included. A cell scores in full on every visit.",
        "도착한 칸의 수에 그 칸이 속한 영역의 크기를 곱한 만큼 점수를 얻습니다. 영역은 상하좌우로 이어진 같은 수의 칸들이고, 도착한 칸도 포함합니다. 같은 칸에 다시 와도 점수를 그대로 얻습니다.";
        "Then, if the bottom face is larger than the cell's number, the heading turns a quarter clockwise (east, south, west, north). If it is smaller, the heading turns counter-clockwise, and if they are equal, it stays. The die itself does not turn.",
        "그다음 바닥 면의 수가 칸의 수보다 크면 이동 방향을 시계 방향(동, 남, 서, 북 순)으로, 작으면 반시계 방향으로 90도 바꾸고, 같으면 그대로 둡니다. 이때 주사위 자체는 돌지 않습니다.";
    },
    output: Text::new(
        "The sum of the scores of all K moves.",
        "K번의 이동에서 얻은 점수의 합.",
    ),
};
