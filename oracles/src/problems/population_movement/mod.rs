//! Population Movement (16234): neighbouring countries of similar size unite and share their people.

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

problem!(PopulationMovement, ABOUT, answer: i64, arrays: scene::arrays);

/// A step is a day. The model also shows the last one, on which nobody moves.
#[derive(Debug, PartialEq)]
pub struct State {
    people: Grid<i32>,
    /// The cells that were in a union on that day.
    united: Grid<bool>,
    days: i64,
}

const ABOUT: About = About {
    id: "population-movement",
    number: 16234,
    title: Text::new("Population Movement", "인구 이동"),
    time_limit_ms: 2000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N L R`: the board's side (1..50), and the least and the greatest difference that opens a border (1 <= L <= R <= 100).",
        "`N L R`: 땅의 한 변의 길이 (1..50), 국경이 열리는 인구 차이의 최솟값과 최댓값 (1 <= L <= R <= 100).";
        "N lines of N populations (0..100), one for each cell. People move on at most 2000 days.",
        "N개의 줄에 각 칸의 인구 N개 (0..100). 인구 이동이 2000일을 넘는 입력은 없습니다.";
    },
    rules: texts! {
        "Each morning, the border between two cells that share a side opens if their populations differ by at least L and at most R. If no border opens, the game is over.",
        "매일 아침, 변을 맞댄 두 칸의 인구 차이가 L 이상 R 이하이면 그 사이의 국경이 열립니다. 열리는 국경이 하나도 없으면 끝납니다.";
        "Cells that can reach each other through open borders form a union. Two unions that merely touch stay apart.",
        "열린 국경만 지나서 오갈 수 있는 칸들이 하나의 연합입니다. 맞닿아 있기만 한 두 연합은 서로 다른 연합입니다.";
        "Every cell of a union gets the union's total divided by its number of cells, rounded down. The remainder is lost.",
        "연합에 속한 각 칸의 인구는 연합의 총인구를 칸 수로 나눈 값(내림)이 됩니다. 나머지는 버립니다.";
        "All unions move on the same day, by that morning's populations. Then all borders close.",
        "모든 연합은 그날 아침의 인구를 기준으로 같은 날에 이동하고, 그 뒤에 국경이 모두 닫힙니다.";
    },
    output: Text::new(
        "The number of days on which people moved (0..2000).",
        "인구 이동이 일어난 날의 수 (0..2000).",
    ),
};
