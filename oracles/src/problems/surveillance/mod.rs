//! Surveillance (15683): turn the cameras of an office so that the fewest cells stay unwatched.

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

problem!(Surveillance, ABOUT, answer: i64, search: line);

/// The cameras are set in reading order. Giving the next one its setting `s` leads from node `n`
/// to node `4n + 1 + s`. The search's steps are its nodes, and a replay counts the cameras.
#[derive(Debug, PartialEq)]
pub struct State {
    node: u64,
    /// A `bit` for each empty cell that is watched.
    watched: u64,
}

fn child(node: u64, setting: usize) -> u64 {
    4 * node + 1 + setting as u64
}

/// The settings that lead to a node.
fn way_to(mut node: u64) -> Vec<usize> {
    let mut way = Vec::new();
    while node > 0 {
        way.insert(0, (node - 1) as usize % 4);
        node = (node - 1) / 4;
    }
    way
}

fn bit(cell: Pos) -> u64 {
    1 << (8 * cell.row + cell.col)
}

fn bits(cells: impl Iterator<Item = Pos>) -> u64 {
    cells.map(bit).sum()
}

const ABOUT: About = About {
    id: "surveillance",
    number: 15683,
    title: Text::new("Surveillance", "감시"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N M`, the rows and columns of the office (1..8 each).",
        "사무실의 행과 열의 수 `N M` (각각 1..8).";
        "N lines of M values: 0 for an empty cell, 1 to 5 for a camera of that type, 6 for a wall. There are at most 8 cameras, and there may be none.",
        "N개의 줄에 M개의 값. 0은 빈칸, 1부터 5까지는 그 번호의 CCTV, 6은 벽입니다. CCTV는 최대 8대이고, 없을 수도 있습니다.";
    },
    rules: texts! {
        "A camera looks along its row or column. Type 1 looks one way, type 2 two opposite ways, type 3 two ways at a right angle, type 4 three ways, and type 5 all four.",
        "CCTV는 상하좌우 방향을 봅니다. 1번은 한 방향, 2번은 서로 반대인 두 방향, 3번은 직각을 이루는 두 방향, 4번은 세 방향, 5번은 네 방향을 봅니다.";
        "Each camera may be turned by quarter turns, independently of all the others.",
        "CCTV는 한 대씩 따로, 90도 단위로 돌려 놓을 수 있습니다.";
        "In each of its ways a camera watches every cell up to a wall or the edge of the office. It sees past other cameras, and past cells that they watch.",
        "CCTV는 보는 방향으로 벽이나 사무실 끝까지의 모든 칸을 감시합니다. 다른 CCTV나 이미 감시 중인 칸은 시야를 막지 않습니다.";
        "A blind spot is an empty cell that no camera watches. Walls and the cameras' own cells are never blind spots.",
        "어느 CCTV도 감시하지 않는 빈칸이 사각지대입니다. 벽과 CCTV가 있는 칸은 사각지대가 아닙니다.";
    },
    output: Text::new(
        "The fewest blind spots that the cameras can be set to leave (0..64).",
        "CCTV의 방향을 가장 잘 정했을 때 남는 사각지대의 수 (0..64).",
    ),
};
