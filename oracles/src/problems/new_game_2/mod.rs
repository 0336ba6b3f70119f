//! New Game 2 (17837): New Game, but every piece moves, wherever it is in its stack.

mod mistakes;
#[cfg(test)]
mod tests;

use super::new_game::reference::{self, Rules};
use super::new_game::situations::situations;
use super::new_game::{Edition, Stacking, about};
use crate::problem::{About, Mistake, Situation};
use crate::text::Text;

pub(crate) type NewGame2 = Stacking<Second>;

pub(crate) struct Second;

impl Edition for Second {
    const ABOUT: &'static About = &About {
        id: "new-game-2",
        number: 17837,
        title: Text::new("New Game 2", "새로운 게임 2"),
        time_limit_ms: 500,
        memory_limit_mb: 512,
        siblings: &["new-game"],
        input: about::INPUT,
        rules: &[
            Text::new(
                "In each turn, pieces 1 to K act in order, wherever they are in their stacks. Those underneath stay behind.",
                "매 턴 1번 말부터 K번 말까지, 더미의 어디에 있든 차례로 움직입니다. 아래에 있던 말은 그 칸에 남습니다.",
            ),
            about::BOUNCING,
            about::MOVING,
            about::ENDING,
        ],
        output: about::OUTPUT,
    };

    const RULES: Rules = Rules {
        acts: |_, _| true,
        ..reference::RULES
    };
    const SPLITS: bool = true;
    const MISTAKES: &'static [Mistake<NewGame2>] = mistakes::MISTAKES;

    #[rustfmt::skip]
    const SITUATIONS: &'static [Situation<NewGame2>] = situations![NewGame2;
        S::over("still-turn-then-ends", "a whole turn leaves every piece on its cell, and yet the game ends", "한 턴이 지나도 모든 말이 제자리인데 그 뒤에 게임이 끝납니다", |g| g.ends_though_cells_recur(|r| r.earlier + 1 == r.later)),
        S::over("only-order-differs-then-ends", "a position recurs but for the order within stacks, and yet the game ends", "쌓인 순서만 다른 상태가 다시 나온 뒤에 게임이 끝납니다", |g| g.ends_though_cells_recur(|r| r.same_directions)),
        S::at("top-leaves-one", "a piece walks off another", "말이 다른 말 하나를 남겨 두고 떠납니다", |_, e| e.moves() && e.level == 1 && e.load == 1),
        S::at("top-leaves-two", "a piece walks off two others", "말이 다른 말 2개를 남겨 두고 떠납니다", |_, e| e.moves() && e.level == 2),
        S::at("middle-leaves-onto-white", "a middle piece carries the top one onto white", "가운데 말이 맨 위의 말을 업고 흰색 칸에 들어갑니다", |_, e| e.carries() && e.level > 0 && !e.reversed),
        S::at("middle-leaves-onto-red", "a middle piece carries the top one onto red", "가운데 말이 맨 위의 말을 업고 빨간색 칸에 들어갑니다", |_, e| e.carries() && e.level > 0 && e.reversed),
        S::at("rider-bounces", "a piece that stands on another bounces", "다른 말 위에 있는 말이 방향을 바꿔 이동합니다", |_, e| e.moves() && e.level > 0 && e.bounce.is_some()),
        S::at("rider-stuck", "a piece that stands on another is blocked on both sides", "다른 말 위에 있는 말이 양쪽 모두 막혀 있습니다", |_, e| e.stays() && e.level > 0),
        S::at("ends-by-split", "a piece that leaves others behind ends the game", "더미에서 갈라져 나온 말이 게임을 끝냅니다", |_, e| e.ends() && e.level > 0),
    ];

    const MARATHONS: &'static [&'static str] = &[
        "4 4  0 0 0 0  2 2 0 0  0 0 0 0  0 0 0 0  3 1 1  2 2 2  2 3 3  4 4 1",
        "4 4  0 0 0 0  2 2 1 0  0 1 0 0  0 0 0 0  3 2 3  3 4 4  1 2 2  1 3 1",
        "4 4  0 0 0 0  0 1 0 0  0 0 0 0  0 2 0 1  2 2 3  3 4 3  3 2 1  2 1 4",
    ];
}
