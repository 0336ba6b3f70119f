//! Merge Tiles (12100): the largest tile that five moves of 2048 can make.

mod chain;
mod event;
mod fast;
mod input;
mod line;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(MergeTiles, ABOUT, answer: i64, search: line);

/// The board, and the move that has led to it. In the search, moving along `dir` from step `n` is
/// step `4n + 1 + dir`. A replay counts its moves from 1.
#[derive(Debug, PartialEq)]
pub struct State(Grid<u32>, Option<Dir>);

/// The move that leads to a step of the search.
fn last_move(step: u64) -> Option<Dir> {
    (step > 0).then(|| Dir::ALL[(step - 1) as usize % 4])
}

const ABOUT: About = About {
    id: "merge-tiles",
    number: 12100,
    title: Text::new("Merge Tiles", "2048 (Easy)"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "N, the side of the board (1..20).",
        "보드의 크기 N (1..20).";
        "N lines of N values: 0 for an empty cell, or a tile of 2, 4, 8, ..., 1024. There is at least one tile.",
        "N개의 줄에 N개의 값. 빈칸은 0, 블록은 2, 4, 8, ..., 1024입니다. 블록은 적어도 하나 있습니다.";
    },
    rules: texts! {
        "A move slides every tile as far as it goes towards one of the four edges. No new tile ever appears.",
        "한 번 이동하면 모든 블록이 네 방향 중 한쪽 끝까지 밀립니다. 새 블록은 생기지 않습니다.";
        "Two equal tiles that meet become one of twice the value, which does not merge again in that move.",
        "값이 같은 두 블록이 만나면 두 배 값의 블록 하나가 됩니다. 합쳐진 블록은 그 이동에서 다시 합쳐지지 않습니다.";
        "Of three equal tiles in a line, the two nearer that edge merge.",
        "같은 블록 세 개가 늘어서 있으면 이동하는 쪽의 두 개가 합쳐집니다.";
        "Up to five moves are made, and a direction may be repeated.",
        "최대 다섯 번 이동하며, 같은 방향으로 연달아 이동해도 됩니다.";
    },
    output: Text::new(
        "The largest tile that can be on the board (2..32768).",
        "얻을 수 있는 가장 큰 블록 (2..32768).",
    ),
};
