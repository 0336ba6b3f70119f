//! Fishing King (17143): an angler walks along a pool, and catches from each column in turn, while
//! the sharks swim to and fro and eat each other.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use std::{cmp::Reverse, mem::replace};

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(FishingKing, ABOUT, answer: i64, arrays: scene::arrays);

/// Column `c`, from 1, is two steps: the catch is step `2c - 1`, and the swim is step `2c`.
#[derive(Debug, PartialEq)]
pub struct State {
    /// Largest first.
    sharks: Vec<Shark>,
    total: i64,
}

impl State {
    fn new(sharks: impl Iterator<Item = Shark>, total: i64) -> Self {
        let mut sharks: Vec<Shark> = sharks.collect();
        sharks.sort_unstable_by_key(|shark| Reverse(shark.size));
        Self { sharks, total }
    }
}

const ABOUT: About = About {
    id: "fishing-king",
    number: 17143,
    title: Text::new("Fishing King", "낚시왕"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`R C M`: the pool's rows and columns (2..100 each), and the number of sharks (0..R*C).",
        "`R C M`: 격자의 행과 열의 수 (각각 2..100), 상어의 수 (0..R*C).";
        "M lines `r c s d z`: row and column from 1, speed (0..1000), direction (1 up, 2 down, 3 right, 4 left) and size (1..10000). No two sharks share a cell or a size.",
        "M개의 줄에 `r c s d z`. 행과 열(1부터), 속력(0..1000), 방향(1 위, 2 아래, 3 오른쪽, 4 왼쪽), 크기(1..10000)입니다. 위치나 크기가 같은 상어는 없습니다.";
    },
    rules: texts! {
        "The angler visits columns 1 to C. At each he first catches the topmost shark of the column, if it has one. Then the sharks swim.",
        "낚시왕은 1열부터 C열까지 차례로 갑니다. 각 열에서 먼저 맨 위의 상어 한 마리를 잡고, 그다음에 상어들이 움직입니다.";
        "A shark swims as many cells as its speed. Where the next cell is off the pool, it turns round at no cost, and keeps the new direction.",
        "상어는 속력만큼의 칸을 갑니다. 다음 칸이 격자 밖이면 이동 횟수를 쓰지 않고 방향을 반대로 바꾸며, 바뀐 방향은 계속 유지됩니다.";
        "Sharks pass through each other. Once all have swum, only the largest on each cell is left, and it does not grow.",
        "움직이는 도중에는 서로 부딪히지 않습니다. 모두 움직인 뒤 각 칸에서 가장 큰 상어만 남고, 크기는 그대로입니다.";
    },
    output: Text::new(
        "The sum of the sizes of the sharks caught.",
        "잡은 상어 크기의 합.",
    ),
};
