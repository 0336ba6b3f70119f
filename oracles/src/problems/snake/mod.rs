//! Snake (3190): a snake eats apples and follows a list of turns until it hits something.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;
mod walker;

use std::collections::{BTreeSet, VecDeque};

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(Snake, ABOUT, answer: i64, arrays: scene::arrays);

/// A step is a second. After the fatal one the snake is shown where it was, and `dead`.
#[derive(Debug, PartialEq)]
pub struct State {
    /// Tail first.
    body: Vec<Pos>,
    heading: Dir,
    /// Those left, row by row.
    apples: Vec<Pos>,
    dead: bool,
}

impl State {
    fn new(body: Vec<Pos>, heading: Dir, mut apples: Vec<Pos>, dead: bool) -> Self {
        apples.sort_unstable();
        Self {
            body,
            heading,
            apples,
            dead,
        }
    }
}

const ABOUT: About = About {
    id: "snake",
    number: 3190,
    title: Text::new("Snake", "뱀"),
    time_limit_ms: 1000,
    memory_limit_mb: 128,
    siblings: &["huge-snake"],
    input: texts! {
        "N, the side of the board (2..100).",
        "보드의 크기 N (2..100).";
        "K, the number of apples (0..100), then K lines `row col`, counted from 1. Apples all differ, and none is on (1,1).",
        "사과의 개수 K (0..100), 이어서 K개의 줄에 `행 열` (1부터). 사과의 위치는 모두 다르고 (1,1)에는 없습니다.";
        "L, the number of turns (1..100), then L lines `X C`. X is a second counted from the start (1..10000, increasing); C is L for left or D for right.",
        "방향 전환 횟수 L (1..100), 이어서 L개의 줄에 `X C`. X는 시작부터 센 시각(1..10000, 증가하는 순서)이고, C는 왼쪽이면 L, 오른쪽이면 D입니다.";
    },
    rules: texts! {
        "The snake is one cell long, on (1,1), facing right. Every second its head enters the next cell.",
        "길이 1인 뱀이 (1,1)에서 오른쪽을 보고 출발합니다. 매초 머리가 다음 칸으로 들어갑니다.";
        "If that cell is off the board or part of the snake, its tail included, the game is over.",
        "그 칸이 보드 밖이거나 꼬리를 포함한 자기 몸이면 게임이 끝납니다.";
        "An apple there is eaten, and the snake grows. Otherwise the tail leaves its cell.",
        "그 칸에 사과가 있으면 먹어 없애고 몸이 길어집니다. 없으면 꼬리가 한 칸 따라옵니다.";
        "After the move of second X the snake turns. When no turn is left it goes straight on.",
        "X초의 이동을 마친 뒤에 방향을 바꿉니다. 방향 전환이 다 끝나면 계속 직진합니다.";
    },
    output: Text::new(
        "The second in which the game ends (2..10000).",
        "게임이 끝나는 시각 (2..10000초).",
    ),
};
