//! Gerrymandering 2 (17779): a tilted rectangle cuts a city into five districts, as evenly as it can.

mod doubt;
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

problem!(Gerrymandering2, ABOUT, answer: i64, search: line);

/// The tilted rectangle: its top corner, and how far its sides run down-left and down-right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    top: Pos,
    d1: i32,
    d2: i32,
}

impl Plan {
    /// Indexed by `Dir`.
    #[inline]
    fn corners(self) -> [Pos; 4] {
        let (left, right) = (Pos::new(self.d1, -self.d1), Pos::new(self.d2, self.d2));
        let top = self.top;
        [top, top + right, top + left + right, top + left]
    }

    /// Its step in the search, and its choice in a line.
    fn number(self) -> u64 {
        let digits = [self.top.row, self.top.col, self.d1, self.d2];
        digits.iter().fold(0, |all, digit| all * SIDE.max + digit) as u64
    }

    fn numbered(number: usize) -> Self {
        let digit = |place: u32| number as i32 / SIDE.max.pow(place) % SIDE.max;
        Self {
            top: Pos::new(digit(3), digit(2)),
            d1: digit(1),
            d2: digit(0),
        }
    }
}

/// The populations of districts 1 to 5.
type Totals = [i32; 5];

/// The search takes a step for each plan. A replay shows one plan's districts, and then its score.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    totals: Totals,
    score: Option<i32>,
    /// Row by row. Only a replay has it.
    map: Vec<RowMap>,
}

impl State {
    fn scored(totals: Totals, score: i32) -> Self {
        Self {
            totals,
            score: Some(score),
            map: Vec::new(),
        }
    }
}

const ABOUT: About = About {
    id: "gerrymandering-2",
    number: 17779,
    title: Text::new("Gerrymandering 2", "게리맨더링 2"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &[],
    input: texts! {
        "`N`: the city's side (5..20).",
        "`N`: 도시의 크기 (5..20).";
        "N lines of N values: each cell's population (1..100). Cell (r,c) is in row r and column c, counted from 1 at the top left.",
        "N개의 줄에 N개의 값: 각 칸의 인구 (1..100). (r,c)는 r행 c열의 칸이고, 왼쪽 위가 (1,1)입니다.";
    },
    rules: texts! {
        "A plan is a row x, a column y, and two lengths d1 and d2 of at least 1. It draws a tilted rectangle with the corners top (x, y), left (x+d1, y-d1), right (x+d2, y+d2) and bottom (x+d1+d2, y-d1+d2). All four must be in the city, and may be on its edge.",
        "행 x, 열 y와 1 이상인 길이 d1, d2를 정하면 기울어진 직사각형이 하나 그려집니다. 꼭짓점은 위 (x, y), 왼쪽 (x+d1, y-d1), 오른쪽 (x+d2, y+d2), 아래 (x+d1+d2, y-d1+d2)입니다. 네 꼭짓점은 모두 도시 안에 있어야 하고, 가장자리에 닿아도 됩니다.";
        "District 5 is the rectangle's outline, and all that is inside it.",
        "직사각형의 경계선과 그 안쪽이 5번 선거구입니다.";
        "From each corner a straight line of cells runs outwards to the city's edge. The four lines part the other cells into district 1 at the top left, 2 at the top right, 3 at the bottom left and 4 at the bottom right.",
        "각 꼭짓점에서 도시의 가장자리까지 바깥쪽으로 곧게 이어지는 칸들이 나머지를 넷으로 나눕니다. 왼쪽 위가 1번, 오른쪽 위가 2번, 왼쪽 아래가 3번, 오른쪽 아래가 4번 선거구입니다.";
        "The line above the top corner belongs to district 1, that right of the right corner to 2, that left of the left corner to 3, and that below the bottom corner to 4.",
        "위 꼭짓점의 위쪽 칸들은 1번, 오른쪽 꼭짓점의 오른쪽 칸들은 2번, 왼쪽 꼭짓점의 왼쪽 칸들은 3번, 아래 꼭짓점의 아래쪽 칸들은 4번 선거구에 속합니다.";
        "A plan's score is the largest population of the five districts, less the smallest.",
        "다섯 선거구 중 인구가 가장 많은 곳과 가장 적은 곳의 차이가 그 방법의 인구 차이입니다.";
        "Many accepted solutions take the cells outside district 5 by ranges: 1 is r < x+d1 and c <= y, 2 is r <= x+d2 and c > y, 3 is r >= x+d1 and c < y-d1+d2, and 4 is r > x+d2 and c >= y-d1+d2. Beside a long, thin rectangle these overlap, and solutions settle that in different ways. No input is tested on which it changes the answer.",
        "정답 처리된 많은 풀이는 5번 밖의 칸을 범위로 나눕니다. 1번은 r < x+d1이고 c <= y, 2번은 r <= x+d2이고 c > y, 3번은 r >= x+d1이고 c < y-d1+d2, 4번은 r > x+d2이고 c >= y-d1+d2입니다. 직사각형이 가늘고 길면 이 범위들이 겹치고, 겹친 칸의 처리는 풀이마다 다릅니다. 그 때문에 답이 갈리는 입력으로는 검사하지 않습니다.";
    },
    output: Text::new(
        "The smallest score of any plan.",
        "모든 방법 중 가장 작은 인구 차이.",
    ),
};
