//! Monomino Domino (19235) and Monomino Domino 2 (20061): every block drops into two wells, whose
//! full lines score. The two differ in what falls after a clear, so each input knows its [`Edition`].

mod fast;
mod input;
mod mistakes;
mod model;
mod reference;
mod scene;
mod shapes;
mod situations;

use banrye_kit::prelude::*;
use {input::*, model::*};

problem!(MonominoDomino, FIRST, answer: Vec<i64>, edition: Edition::First, arrays: scene::arrays);
problem!(MonominoDomino2, SECOND, answer: Vec<i64>, edition: Edition::Second, arrays: scene::arrays);

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    /// After a clear, every block falls as far as it can.
    First,
    /// After a clear, whole lines move to close the gap.
    Second,
}

const LINES: usize = 6;
const LANES: usize = 4;
/// The lines at the entrance that must be left empty.
const PALE: usize = 2;
/// Each block has so many step numbers. Its first is the drop, and the model takes those of the
/// others in which something happens.
const STEPS_PER_BLOCK: u64 = 16;

#[derive(Debug, PartialEq)]
pub struct State {
    /// Green, then blue.
    wells: [Well; 2],
    score: i64,
}

impl State {
    /// Only the first edition shows which tiles belong together.
    fn new(edition: Edition, wells: [Well; 2], score: i64) -> Self {
        let wells = match edition {
            Edition::First => wells,
            Edition::Second => wells.map(Well::unpaired),
        };
        Self { wells, score }
    }
}

/// Lines from the entrance to the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Well([[Tile; LANES]; LINES]);

/// A standing block behaves as two single tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tile {
    #[default]
    Empty,
    Single,
    /// The half of a lying block in the lower lane.
    Head,
    Tail,
}

const FIRST: About = About {
    id: "monomino-domino",
    number: 19235,
    title: Text::new("Monomino Domino", "모노미노도미노"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &["monomino-domino-2"],
    input: &[
        COUNT_LINE,
        BLOCK_LINES,
        UNCONFIRMED_COUNT,
        UNCONFIRMED_LIMITS,
    ],
    rules: &[BOARDS, DROPPING, SETTLING, CHAINS, OVERFLOWING],
    output: OUTPUT,
};

const SECOND: About = About {
    id: "monomino-domino-2",
    number: 20061,
    title: Text::new("Monomino Domino 2", "모노미노도미노 2"),
    time_limit_ms: 1000,
    memory_limit_mb: 512,
    siblings: &["monomino-domino"],
    input: &[COUNT_LINE, BLOCK_LINES],
    rules: &[BOARDS, DROPPING, SHIFTING, OVERFLOWING],
    output: OUTPUT,
};

const COUNT_LINE: Text = Text::new(
    "N, the number of blocks (1..10000).",
    "블록의 개수 N (1..10000).",
);
const BLOCK_LINES: Text = Text::new(
    "N lines `t x y`, with row x and column y counted from 0. Block t = 1 covers (x, y); t = 2 covers (x, y+1) too, and t = 3 covers (x+1, y) too. It lies within the red board.",
    "N개의 줄에 `t x y` (행 x와 열 y는 0부터). t = 1은 (x, y) 한 칸, t = 2는 (x, y)와 (x, y+1), t = 3은 (x, y)와 (x+1, y)를 차지하는 블록입니다. 블록은 빨간색 보드를 벗어나지 않습니다.",
);
const UNCONFIRMED_COUNT: Text = Text::new(
    "The range of N is taken from Monomino Domino 2, and is not confirmed for this problem.",
    "N의 범위는 모노미노도미노 2에서 가져온 것으로, 이 문제에서는 확인되지 않았습니다.",
);
const BOARDS: Text = Text::new(
    "The red board is rows and columns 0..3, and is only for aiming. The green board lies below it, in rows 4..9, and the blue one to its right, in columns 4..9. A line is a green row or a blue column. Lines 4 and 5 are pale, and line 9 is the far end.",
    "빨간색 보드는 0..3행, 0..3열이고 블록의 위치를 정하는 데만 씁니다. 그 아래 4..9행은 초록색 보드, 오른쪽 4..9열은 파란색 보드입니다. 초록색 보드의 행과 파란색 보드의 열을 줄이라고 하겠습니다. 4번과 5번 줄은 연한 칸이고, 9번 줄이 맨 끝입니다.",
);
const DROPPING: Text = Text::new(
    "One copy of each block slides down into the green board, and another right into the blue one. It moves in one piece, until any part meets a tile or the far end. The rest happens on each board by itself.",
    "블록을 놓으면 똑같은 블록이 하나는 아래의 초록색 보드로, 하나는 오른쪽의 파란색 보드로 갑니다. 블록은 통째로 움직이다가 어느 한 칸이라도 타일이나 보드의 끝에 닿으면 멈춥니다. 그다음 일은 두 보드에서 따로 일어납니다.",
);
const SETTLING: Text = Text::new(
    "All full lines are emptied at once, for 1 point each. Then every block, or what is left of it, slides towards the far end in one piece, as far as it can. Blocks that touch do not join.",
    "가득 찬 줄을 모두 한꺼번에 비우고, 한 줄에 1점을 얻습니다. 그다음 일부만 남은 것을 포함한 모든 블록이 각각 통째로, 끝 쪽으로 갈 수 있는 데까지 움직입니다. 맞닿은 블록끼리 합쳐지지는 않습니다.",
);
const CHAINS: Text = Text::new(
    "That is repeated for as long as some line is full.",
    "가득 찬 줄이 없어질 때까지 이를 반복합니다.",
);
const SHIFTING: Text = Text::new(
    "Every full line is deleted, for 1 point. Each line before it moves one line towards the far end, and keeps its pattern: no tile falls any further.",
    "가득 찬 줄은 모두 지우고, 한 줄에 1점을 얻습니다. 그보다 앞쪽의 줄은 모양 그대로 지운 줄의 수만큼 끝 쪽으로 밀립니다. 타일이 빈칸으로 더 떨어지지는 않습니다.",
);
const OVERFLOWING: Text = Text::new(
    "After that, if p of the pale lines hold a tile, the p lines at the far end are deleted, for no points, and all others move p lines towards it.",
    "그 뒤에 연한 두 줄 중 타일이 있는 줄이 p개이면, 맨 끝의 p줄을 점수 없이 지우고 나머지를 모두 p줄씩 끝 쪽으로 밉니다.",
);
const OUTPUT: Text = Text::new(
    "Two lines: the score, and the number of tiles left on the green and the blue board together (0..24).",
    "두 줄. 얻은 점수, 그리고 초록색과 파란색 보드에 남은 타일 수의 합 (0..24)입니다.",
);
