//! What is New Game's alone: only the bottom piece of a stack moves, so stacks never split.

use super::mistakes::{flip_back_when_stuck, look_only_after_turn};
use super::reference::{self, Rules};
use super::situations::situations;
use super::{Edition, NewGame, What, about};
use crate::problem::{About, Mistake, Situation};
use crate::text::Text;

pub(crate) struct First;

impl Edition for First {
    const ABOUT: &'static About = &about::ABOUT;
    const RULES: Rules = reference::RULES;
    const SPLITS: bool = false;

    const MISTAKES: &'static [Mistake<NewGame>] = &[
        NewGame::PLAYS_TURN_1001,
        NewGame::MISSES_TURN_1000,
        NewGame::RED_IGNORED_AFTER_BOUNCE,
        ANY_PIECE_MOVES,
        NewGame::RED_REVERSES_WHOLE_CELL,
        NewGame::RED_REVERSED_WHEN_STUCK,
        NewGame::BOUNCE_NOT_SAVED,
        NewGame::OPPOSITE_IS_PLUS_TWO,
        NewGame::GIVES_UP_WITH_TURN,
        NewGame::EXACTLY_FOUR,
        NewGame::RIDERS_FLIPPED,
        NewGame::STEPS_ONTO_BLUE,
    ];

    #[rustfmt::skip]
    const SITUATIONS: &'static [Situation<NewGame>] = situations![NewGame;
        S::at("top-piece-skipped", "a piece on top of a stack is skipped", "더미 맨 위의 말이 차례를 건너뜁니다", |_, e| e.what == What::Skips && e.load == 1),
        S::at("middle-piece-skipped", "a piece in the middle of a stack is skipped", "더미 가운데의 말이 차례를 건너뜁니다", |_, e| e.what == What::Skips && e.load == 2),
        S::at("skipped-facing-obstacle", "a piece that faces blue or the edge is skipped, and does not turn", "파란색 칸이나 판 밖을 향한 말이 방향을 바꾸지 않고 차례를 건너뜁니다", |i, e| e.what == What::Skips && matches!(i.ground(e.to), Blue | Edge)),
    ];

    const MARATHONS: &'static [&'static str] = &[
        "6 4  1 0 0 0 0 0  0 0 0 1 2 0  0 1 1 2 0 1  1 0 0 2 1 0  1 1 0 2 1 1  1 1 1 2 1 1  5 5 1  4 6 3  4 1 4  4 3 1",
        "6 4  1 1 0 1 0 0  0 1 0 0 2 0  0 1 1 2 0 1  1 0 0 2 0 1  0 0 0 2 0 1  1 0 1 2 1 1  4 5 3  3 2 3  2 4 1  4 6 1",
    ];
}

const ANY_PIECE_MOVES: Mistake<NewGame> = Mistake {
    id: "any-piece-moves",
    text: Text::new(
        "A piece moves even when it is not at the bottom, as in New Game 2.",
        "새로운 게임 2처럼 맨 아래에 있지 않은 말도 움직입니다.",
    ),
    hint: Text::new(
        "Skip a piece unless it is at the bottom of its stack when its go comes.",
        "자기 차례에 더미의 맨 아래에 있지 않은 말은 건너뛰세요.",
    ),
    // Two habits that are harmless here start to show once stacks split.
    variants: &[
        let_any_piece_move,
        |rules| {
            let_any_piece_move(rules);
            look_only_after_turn(rules);
        },
        |rules| {
            let_any_piece_move(rules);
            flip_back_when_stuck(rules);
        },
        |rules| {
            let_any_piece_move(rules);
            look_only_after_turn(rules);
            flip_back_when_stuck(rules);
        },
    ],
};

fn let_any_piece_move(rules: &mut Rules) {
    rules.acts = |_, _| true;
}
