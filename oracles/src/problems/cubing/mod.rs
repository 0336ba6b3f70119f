//! Cubing (5373): the faces of a Rubik's cube are turned, and its top face is printed.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use std::array;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(Cubing, ABOUT, answer: String, arrays: scene::arrays);

/// A test case is a step for taking a solved cube, a step for each move, and a step for printing.
#[derive(Debug, PartialEq)]
pub struct State {
    cube: Cube,
    /// The nine letters, in the step that prints them.
    printed: Option<Face>,
}

impl State {
    fn new(cube: Cube, printed: Option<Face>) -> Self {
        Self { cube, printed }
    }
}

/// Colour letters, in reading order on the net.
type Face = [u8; 9];
/// The faces U, D, F, B, L and R.
type Cube = [Face; 6];

const ABOUT: About = About {
    id: "cubing",
    number: 5373,
    title: Text::new("Cubing", "큐빙"),
    time_limit_ms: 1000,
    memory_limit_mb: 128,
    siblings: &[],
    input: texts! {
        "T, the number of test cases (1..100). Each is a line with n (1..1000), and a line of n moves with spaces between them.",
        "테스트 케이스의 수 T (1..100). 케이스마다 첫 줄에 회전 횟수 n (1..1000), 다음 줄에 공백으로 구분한 회전 n개가 옵니다.";
        "A move is a face, U D F B L or R (up, down, front, back, left, right), and then + or - with no space.",
        "회전은 면을 나타내는 U D F B L R(위, 아래, 앞, 뒤, 왼쪽, 오른쪽) 중 한 글자에 + 또는 -를 붙여 씁니다.";
    },
    rules: texts! {
        "Every test case starts from a solved 3x3x3 cube: U is white (w), D yellow (y), F red (r), B orange (o), L green (g) and R blue (b).",
        "케이스마다 다 맞춰진 3x3x3 큐브에서 시작합니다. U는 흰색(w), D는 노란색(y), F는 빨간색(r), B는 주황색(o), L은 초록색(g), R은 파란색(b)입니다.";
        "A move is a quarter turn of its face: + is clockwise and - counter-clockwise, for someone who looks at that face from outside.",
        "회전은 한 면을 90도 돌립니다. 그 면을 바깥에서 마주 보았을 때 +는 시계 방향, -는 반시계 방향입니다.";
        "The face's own stickers turn, and so do the four strips of three stickers that touch it on the faces around.",
        "그 면의 칸들이 돌고, 이웃한 네 면에서 그 면에 맞닿은 세 칸짜리 줄도 함께 돕니다.";
        "The moves are made in order. The cube as a whole never turns.",
        "회전은 주어진 순서대로 합니다. 큐브 전체를 돌리는 일은 없습니다.";
    },
    output: Text::new(
        "For each test case, the top face as three lines of three letters. The line next to the back face is first, and each runs from the left face to the right.",
        "케이스마다 윗면의 색을 세 글자씩 세 줄로 출력합니다. 뒷면에 닿은 줄이 먼저이고, 각 줄은 왼쪽 면에서 오른쪽 면 방향으로 적습니다.",
    ),
};
