//! New Game (17780) and New Game 2 (17837): numbered pieces cross a coloured board and pile up
//! until four share a cell. The two differ in one rule, so each input knows its [`Edition`].

mod fast;
mod input;
mod mistakes;
mod model;
mod preview;
mod reference;
mod scene;
mod shapes;
mod situations;
#[cfg(test)]
mod tests;
mod vary;

use banrye_kit::prelude::*;
use {input::Colour::*, input::*, model::*};

problem!(NewGame, FIRST, answer: i64, edition: Edition::First, arrays: scene::arrays);
problem!(NewGame2, SECOND, answer: i64, edition: Edition::Second, arrays: scene::arrays);

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    /// Only the bottom piece of a stack moves.
    First,
    /// Every piece moves, so stacks split.
    Second,
}

/// A step is one piece's go, used or not, so a turn is K steps.
#[derive(Debug, Default, PartialEq)]
pub struct State([Option<Place>; MAX_PIECES]);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    cell: Pos,
    /// How many pieces are underneath.
    level: u8,
    heading: Heading,
}

impl State {
    /// The pieces that are in the stacks of these cells.
    fn of(cells: impl Iterator<Item = Pos>, stacks: &Stacks, pieces: &[Piece]) -> Self {
        let mut state = Self::default();
        for cell in cells {
            for (level, &piece) in (0..).zip(&stacks[cell]) {
                let heading = pieces[piece].heading;
                state.0[piece] = Some(Place {
                    cell,
                    level,
                    heading,
                });
            }
        }
        state
    }
}

const FIRST: About = About {
    id: "new-game",
    number: 17780,
    title: Text::new("New Game", "새로운 게임"),
    time_limit_ms: 500,
    memory_limit_mb: 512,
    siblings: &["new-game-2"],
    input: INPUT,
    rules: &[BOTTOM_ACTS, BOUNCING, MOVING, ENDING],
    output: OUTPUT,
};

const SECOND: About = About {
    id: "new-game-2",
    number: 17837,
    title: Text::new("New Game 2", "새로운 게임 2"),
    time_limit_ms: 500,
    memory_limit_mb: 512,
    siblings: &["new-game"],
    input: INPUT,
    rules: &[ALL_ACT, BOUNCING, MOVING, ENDING],
    output: OUTPUT,
};

const INPUT: &[Text] = texts! {
    "N, the side of the board (4..12), and K, the number of pieces (4..10).",
    "체스판의 크기 N (4..12), 말의 개수 K (4..10).";
    "N lines of N colours: 0 is white, 1 red and 2 blue.",
    "N개의 줄에 칸의 색 N개씩. 0은 흰색, 1은 빨간색, 2는 파란색입니다.";
    "K lines `row col direction`, piece 1 first. Cells count from 1, all differ, and may have any colour. Direction 1 is right, 2 left, 3 up and 4 down.",
    "K개의 줄에 1번 말부터 `행 열 방향` (행과 열은 1부터). 시작 칸은 모두 다르고 어떤 색이든 될 수 있습니다. 방향은 1이 오른쪽, 2가 왼쪽, 3이 위쪽, 4가 아래쪽입니다.";
};
const BOTTOM_ACTS: Text = Text::new(
    "In each turn, pieces 1 to K act in order. One that is not at the bottom of its stack at that moment is skipped.",
    "매 턴 1번 말부터 K번 말까지 차례로 움직입니다. 자기 차례에 맨 아래에 있지 않은 말은 건너뜁니다.",
);
const ALL_ACT: Text = Text::new(
    "In each turn, pieces 1 to K act in order, wherever they are in their stacks. Those underneath stay behind.",
    "매 턴 1번 말부터 K번 말까지, 더미의 어디에 있든 차례로 움직입니다. 아래에 있던 말은 그 칸에 남습니다.",
);
const BOUNCING: Text = Text::new(
    "Facing a blue cell or the edge, the piece turns round; its riders do not. If that way is blocked too, it stays, and keeps the new direction.",
    "앞이 파란색 칸이거나 판 밖이면 그 말만 방향을 반대로 바꿉니다. 반대쪽도 막혀 있으면 바뀐 방향 그대로 제자리에 머뭅니다.",
);
const MOVING: Text = Text::new(
    "Otherwise it and all above it go on top of the next cell's stack: in the same order on white, and reversed on red, after a bounce too. Pieces already there keep their order.",
    "막혀 있지 않으면 위에 업힌 말들과 함께 다음 칸의 맨 위로 올라갑니다. 흰색 칸에서는 순서가 그대로이고, 빨간색 칸에서는 방향을 바꾼 직후라도 순서가 뒤집힙니다. 원래 있던 말의 순서는 바뀌지 않습니다.",
);
const ENDING: Text = Text::new(
    "The game ends as soon as a cell holds four or more pieces.",
    "한 칸에 말이 4개 이상 쌓이는 순간 게임이 끝납니다.",
);
const OUTPUT: Text = Text::new(
    "The turn in which the game ends (1..1000), or -1 if it is still going after turn 1000.",
    "게임이 끝나는 턴의 번호 (1..1000). 1000번째 턴까지 끝나지 않으면 -1.",
);
