//! Rolling a Die (14499): a die rolls over a map, trading numbers with the cells that it lands on.

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use banrye_kit::prelude::{Dir::*, *};
use {input::*, model::*};

problem!(RollingDie, ABOUT, answer: Vec<i64>, arrays: scene::arrays);

/// A step is a command, carried out or skipped.
#[derive(Debug, PartialEq)]
pub struct State {
    map: Grid<u8>,
    cell: Pos,
    die: Die,
    /// Lines so far.
    printed: usize,
}

impl State {
    fn new(map: &Grid<u8>, cell: Pos, die: Die, printed: usize) -> Self {
        Self {
            map: map.clone(),
            cell,
            die,
            printed,
        }
    }
}

const ABOUT: About = About {
    id: "rolling-die",
    number: 14499,
    title: Text::new("Rolling a Die", "주사위 굴리기"),
    time_limit_ms: 2000,
    memory_limit_mb: 512,
    siblings: &["rolling-die-2"],
    input: texts! {
        "`N M x y K`: the map's rows and columns (1..20 each), the die's row x and column y, counted from 0, and the number of commands (1..1000).",
        "`N M x y K`. 지도의 행과 열의 수(각각 1..20), 주사위의 행 x와 열 y(0부터), 명령의 수(1..1000)입니다.";
        "N lines of M numbers (0..9), the northern row first. The die's cell holds 0.",
        "북쪽 행부터 N개의 줄에 M개의 수 (0..9). 주사위가 놓인 칸은 0입니다.";
        "One line of K commands: 1 east, 2 west, 3 north, 4 south.",
        "한 줄에 K개의 명령. 1은 동쪽, 2는 서쪽, 3은 북쪽, 4는 남쪽입니다.";
    },
    rules: texts! {
        "All six faces start as 0. A command tips the die over one edge, onto the next cell.",
        "처음에는 여섯 면이 모두 0입니다. 명령을 받으면 주사위가 그쪽 옆 칸으로 한 번 구릅니다.";
        "A command that would take the die off the map is skipped: nothing moves, changes or is printed.",
        "지도 밖으로 나가게 되는 명령은 건너뜁니다. 움직이지도, 값이 바뀌지도, 출력하지도 않습니다.";
        "If the die lands on 0, the cell takes the bottom face's number, and the face keeps it.",
        "도착한 칸이 0이면 바닥 면의 수가 그 칸에 복사되고 바닥 면은 그대로입니다.";
        "Otherwise the bottom face takes the cell's number, and the cell becomes 0.",
        "0이 아니면 칸의 수가 바닥 면으로 옮겨지고 그 칸은 0이 됩니다.";
    },
    output: Text::new(
        "The top face after each command that is carried out, one to a line. There may be no line at all.",
        "수행한 명령마다 윗면의 수를 한 줄에 하나씩. 출력이 아예 없을 수도 있습니다.",
    ),
};
